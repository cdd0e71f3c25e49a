//! A whole program under `lessons/solutions/`, and the listings that are cut from it.
//!
//! Comments in its source hold markers, which are never shown:
//! - `@part NAME` and `@end-part` go around what one listing shows.
//! - `@only VARIANT...` and `@end-only` go around lines that only some variants have, in a source that several share.
//! - Any others are the tags of the line that they end. The tag `@quiet` keeps a line out of listings.

use super::Listing;
use crate::{
    error::Result,
    host::files::embedded,
    language::{Code, Lang, unknown},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// `GAME` or `GAME/VARIANT`. A variant that is cut from its game's shared source has no such folder on disk.
    pub folder: String,
}

struct Line {
    text: &'static str,
    tags: Vec<&'static str>,
    part: Option<&'static str>,
    /// The variants that have this line, or none if they all do.
    only: Vec<&'static str>,
}

impl Line {
    fn is_listed_in(&self, part: Option<&str>) -> bool {
        self.part == part && !self.tags.contains(&"quiet")
    }
}

fn file(folder: &str, name: &str) -> Option<&'static str> {
    embedded(&format!("solutions/{folder}/{name}"))
}

fn parse(source: &'static str, code: Code) -> Vec<Line> {
    let marker = format!("{} @", code.comment_sign());
    let (mut lines, mut part, mut only) = (Vec::new(), None, Vec::new());
    for line in source.lines() {
        let (text, markers) = line.split_once(&marker).unwrap_or((line, ""));
        let tags: Vec<&str> = markers.split_whitespace().map(|tag| tag.trim_start_matches('@')).collect();
        match tags[..] {
            ["part", name] => part = Some(name),
            ["end-part"] => part = None,
            ["only", ref variants @ ..] => only = variants.to_vec(),
            ["end-only"] => only.clear(),
            _ => lines.push(Line { text: text.trim_end(), tags, part, only: only.clone() }),
        }
    }
    lines
}

/// The words of a line that is a comment.
fn comment(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(Code::current().comment_sign()).map(str::trim)
}

impl Program {
    pub fn in_folder(folder: &str) -> Option<Program> {
        let program = Program { folder: folder.into() };
        program.lines_in(Code::Cpp).is_some().then_some(program)
    }

    /// The program that shows a search which needs to know nothing of its game.
    pub fn of_search(search: &str) -> Option<Program> {
        let mut lines = embedded("solutions/searches.txt")?.lines().filter_map(|line| line.split_once(" = "));
        Program::in_folder(lines.find(|(name, _)| *name == search)?.1)
    }

    /// The flags with which it passes `stress`, if it does not reach the contest's limits.
    pub fn stress_flags(&self) -> Option<&'static str> {
        file(&self.folder, "stress.txt").map(str::trim)
    }

    fn game(&self) -> &str {
        self.folder.split_once('/').map_or(&self.folder, |(game, _)| game)
    }

    /// The lines of its own file, or else its lines of the shared source, if an `@only` there names it.
    fn lines_in(&self, code: Code) -> Option<Vec<Line>> {
        if let Some(source) = file(&self.folder, code.file()) {
            return Some(parse(source, code));
        }
        let (game, variant) = self.folder.split_once('/')?;
        let (_, extension) = code.file().split_once('.')?;
        let mut lines = parse(file(game, &format!("variants.{extension}"))?, code);
        lines.retain(|line| line.only.is_empty() || line.only.contains(&variant));
        lines.iter().any(|line| line.only.contains(&variant)).then_some(lines)
    }

    fn lines(&self) -> Vec<Line> {
        self.lines_in(Code::current()).unwrap_or_default()
    }

    /// A line, with its comment in the reader's language.
    fn translated(&self, text: &str) -> String {
        let Some(english) = comment(text).filter(|english| !english.is_empty()) else { return text.into() };
        let table = file(self.game(), &format!("{}.txt", Lang::current().code())).unwrap_or_default();
        let translation = table.lines().find_map(|line| line.strip_prefix(english)?.strip_prefix(" => "));
        translation.map_or(text.into(), |translation| text.replacen(english, translation.trim(), 1))
    }

    /// All of it, ready to be built.
    pub fn source(&self) -> String {
        self.lines().iter().map(|line| self.translated(line.text) + "\n").collect()
    }

    /// These lines as a listing, without the indent that they share.
    fn cut(&self, lines: &[Line]) -> Listing {
        let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
        let margin = lines.iter().filter(|line| !line.text.is_empty()).map(indent).min().unwrap_or(0);
        let mut listing = Listing::code(Code::current().key(), "");
        for line in lines {
            listing.tags.extend(line.tags.iter().map(|&tag| (tag, listing.lines.len())));
            listing.lines.push(self.translated(line.text.get(margin..).unwrap_or_default()));
        }
        listing
    }

    /// The part with this name, or else the first.
    pub fn listing(&self, part: Option<&str>) -> Result<Listing> {
        let mut lines = self.lines();
        let mut parts: Vec<&str> = lines.iter().filter_map(|line| line.part).collect();
        parts.dedup();
        if let Some(name) = part.filter(|name| !parts.contains(name)) {
            return Err(unknown(t!("kind-part"), name, parts));
        }
        let part = part.or(parts.first().copied());
        lines.retain(|line| line.is_listed_in(part));
        Ok(self.cut(&lines))
    }

    /// The recursive function, to stand beside the running search. A comment or a blank line is kept only if it has a tag.
    pub fn search(&self) -> Listing {
        let mut lines = self.lines();
        lines.retain(|line| {
            let is_code = !line.text.is_empty() && comment(line.text).is_none();
            line.is_listed_in(Some("search")) && (is_code || !line.tags.is_empty())
        });
        self.cut(&lines)
    }
}
