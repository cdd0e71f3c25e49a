//! The settings between two `---` lines at the very top of a file. Anywhere else, such a line is a rule.

use super::source::Source;
use crate::{
    error::Error,
    language::typed,
    notebook::lesson::{Located, Place},
};
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::ops::Range;

const FORMAT: u64 = 1;

/// The key and the value of a line such as `format: "1" # ours`.
fn setting(line: &str) -> Option<[String; 2]> {
    let line = typed::plain(line);
    let (key, value) = line.split('#').next()?.split_once(':')?;
    Some([key, value].map(|part| part.trim().trim_matches(['"', '\'']).into()))
}

/// Where the block is, and whether a blank line follows its opening. The parser would take that opening for a rule,
/// so it reads the text without those lines.
fn find_block(text: &str) -> Option<(Range<usize>, bool)> {
    let rest = text.trim_start().split_once('\n')?.1;
    let blank: usize = rest.split_inclusive('\n').take_while(|line| line.trim().is_empty()).map(str::len).sum();
    let closed_up = [&text[..text.len() - rest.len()], &rest[blank..]].concat();
    match Parser::new_ext(&closed_up, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter().next()? {
        (Event::Start(Tag::MetadataBlock(_)), block) => Some((block.start..block.end + blank, blank > 0)),
        _ => None,
    }
}

/// Checks the version, and cuts the front matter out. There is a warning if it reads like prose.
pub fn take(source: &mut Source) -> Located<Option<(Error, Place)>> {
    let Some((block, is_spaced)) = find_block(&source.text) else { return Ok(None) };
    let text = &source.text[block.clone()];
    let place = |index: usize| Place { line: source.place(block.start).line + index, column: 1 };
    let top_level = text.lines().enumerate().filter(|(_, line)| !line.starts_with(char::is_whitespace));
    let settings: Vec<_> = top_level.filter_map(|(index, line)| Some((setting(line)?, place(index)))).collect();
    // A section between two rules is no front matter. A `#` line could be its heading or a comment.
    let first = text.lines().skip(1).find(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let has_our_keys = settings.iter().any(|([key, _], _)| key == "format" || key == "title");
    if first.and_then(setting).is_none() || text.contains("\n```") || (is_spaced && !has_our_keys) {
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
