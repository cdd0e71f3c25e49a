//! The settings between two `---` lines at the very top of a file. Anywhere else, such a line is a rule.

use super::source::Source;
use crate::{
    error::Error,
    language::typed,
    notebook::{fence::Located, lesson::Place},
};
use pulldown_cmark::{Event, Options, Parser, Tag};

const FORMAT: u64 = 1;

/// The key and the value of a line such as `format: "1" # ours`.
fn setting(line: &str) -> Option<[String; 2]> {
    let line = typed::plain(line);
    let (key, value) = line.split('#').next()?.split_once(':')?;
    Some([key, value].map(|part| part.trim().trim_matches(['"', '\'']).into()))
}

/// Checks the version, and cuts the front matter out. There is a warning if it reads like prose.
pub fn take(source: &mut Source) -> Located<Option<(Error, Place)>> {
    let mut events = Parser::new_ext(&source.text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter();
    let Some((Event::Start(Tag::MetadataBlock(_)), block)) = events.next() else { return Ok(None) };
    let text = &source.text[block.clone()];
    let place = |index: usize| Place { line: source.place(block.start).line + index, column: 1 };
    let top_level = text.lines().enumerate().filter(|(_, line)| !line.starts_with(char::is_whitespace));
    let settings: Vec<_> = top_level.filter_map(|(index, line)| Some((setting(line)?, place(index)))).collect();
    // A section between two rules is no front matter. A `#` line could be its heading or a comment.
    let first = text.lines().skip(1).find(|line| !line.starts_with('#'));
    if first.and_then(setting).is_none() || text.contains("\n```") {
        return Ok(None);
    }
    for ([key, version], place) in &settings {
        // Other tools have a `format` too, but theirs is a name.
        let is_ours = key == "format" && version.starts_with(|c: char| c.is_ascii_digit());
        if is_ours && version.trim_end_matches(".0").parse() != Ok(FORMAT) {
            return Err((error!("lesson-format", version, known = FORMAT), *place));
        }
    }
    let reads_like_prose = !settings.iter().any(|([key, _], _)| key.starts_with(|c: char| c.is_ascii_lowercase()));
    let warning = reads_like_prose.then(|| (error!("front-matter-or-prose"), place(1)));
    source.replace(&[block], "");
    Ok(warning)
}
