//! A game from the user's own Python file. It is found by its name's ending, so it has no line in the registry.

use crate::{games::prelude::*, python};

pub static ENTRY: Entry = Entry {
    picks_example: true,
    lesson: "your-game",
    table: Some(|spec, sizes| python::table(spec.files.script(spec.parameter)?, sizes, spec.setup.convention)),
    ..Entry::new("FILE.py", "10", String::new, open)
};

fn open(spec: &Spec) -> Result<Position> {
    python::open(spec.files.script(spec.parameter)?, spec.text().trim())
}
