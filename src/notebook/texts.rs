//! The texts of the built-in lessons and templates. No cell reads them, so the engine of a page is built without.

use crate::language::Lang;
use include_dir::{Dir, include_dir};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons/en");
static CHINESE: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons/zh");

/// In the current language.
pub fn file(name: &str) -> Option<&'static str> {
    let folder = match Lang::current() {
        Lang::En => &ENGLISH,
        Lang::Zh => &CHINESE,
    };
    folder.get_file(name)?.contents_utf8()
}
