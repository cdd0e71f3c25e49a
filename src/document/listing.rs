//! Code on show, with names for the lines that matter.

use super::{Text, syntax::Highlighter};

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub language: String,
    pub lines: Vec<String>,
    /// Those of its file that come before it, which its line numbers count.
    pub lines_above: usize,
    /// The names of each line that something refers to.
    pub tags: Vec<(&'static str, usize)>,
    pub marked: Vec<usize>,
}

impl Listing {
    pub fn code(language: &str, code: &str) -> Self {
        Listing {
            language: language.into(),
            lines: code.lines().map(|line| line.replace('\t', "    ")).collect(),
            ..Listing::default()
        }
    }

    /// Each line, with its keywords, literals and comments told apart.
    pub fn coloured(&self) -> impl Iterator<Item = Text> {
        let mut highlighter = Highlighter::new(&self.language);
        self.lines.iter().map(move |line| highlighter.line(line))
    }

    pub fn line_of(&self, tag: &str) -> Option<usize> {
        self.tags.iter().find(|(other, _)| *other == tag).map(|&(_, line)| line)
    }
}
