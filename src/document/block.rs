//! The pieces that a page or a result is made of.

use super::{Figure, Footnote, Inline, Listing, Role, Span, Table, Text, Trace, Tree, Wrapper};
use crate::search::Score;
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone)]
pub enum Block {
    Heading(u8, Text),
    Paragraph(Text),
    /// A block inside lists and quotes: the outermost first.
    Nested(Vec<Nest>, Box<Block>),
    /// A line across the page.
    Rule,
    /// An aside: a legend, or what was left out.
    Note(String),
    /// Preformatted lines.
    Picture(Vec<Text>),
    Figure(Rc<Figure>),
    Listing(Listing),
    Table(Rc<Table>),
    Trace(Rc<dyn Trace>),
    Tree(Rc<Tree>),
    /// A cell's command line.
    Command(String),
    /// A line to be copied, which must not be wrapped.
    Unbroken(String),
    Quiz(Rc<QuizCard>),
    /// A command and its output, which a page sets apart from the prose.
    Cell(Vec<Block>),
    /// Kept out of sight until it is asked for.
    Folded(Rc<Folded>),
    /// Blank lines, for an answer written by hand.
    Room(usize),
}

/// One of the quotes, list items and footnotes that a block is inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Nest {
    pub marker: Marker,
    /// The block is the first in it.
    pub opens: bool,
    /// It is a list's item, with no blank line before it.
    pub is_tight: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Marker {
    Quote,
    /// With its number if it has one, and with whether it is ticked if it is in a checklist.
    Item {
        number: Option<u64>,
        ticked: Option<bool>,
    },
    Choice(char),
    Footnote(Footnote),
}

pub struct Folded {
    pub summary: Text,
    /// Where else to find the contents, for a view that cannot unfold them.
    pub elsewhere: Option<String>,
    pub blocks: Vec<Block>,
}

/// A question with every reply worked out, for pages that have no solver.
pub struct QuizCard {
    pub question: Vec<Block>,
    /// Each stronger than the one before.
    pub hints: Vec<Vec<Block>>,
    pub options: Vec<QuizOption>,
    /// The answer, if it is to be typed and not chosen.
    pub numbers: Option<Numbers>,
    pub solution: Vec<Block>,
}

pub struct Numbers {
    /// Sorted, unless they are a list.
    pub values: Vec<Score>,
    pub collection: Collection,
    /// Names, in small letters, that may be typed in place of some of the values. One with none makes an answer wrong.
    pub names: BTreeMap<String, Option<Vec<String>>>,
    pub how_to_type: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    List,
    /// Their order does not count, and nor does a repeat.
    Set,
    /// Their order does not count, but a repeat does.
    Bag,
}

pub struct QuizOption {
    pub label: String,
    pub right: bool,
    pub reply: String,
}

/// A lesson or a worksheet, ready to be written out. Each page begins with its heading.
#[derive(Default)]
pub struct Handout {
    pub title: String,
    pub pages: Vec<Vec<Block>>,
    /// Files beside this one: a label, and a name.
    pub links: Vec<(String, String)>,
    /// A worksheet or its key: it is meant for paper, where no page of it may be split.
    pub is_sheet: bool,
}

impl Marker {
    /// As plain text.
    pub fn text(&self) -> String {
        match self {
            Marker::Quote => ">".into(),
            Marker::Item { number, ticked } => {
                let bullet = number.map_or("-".into(), |number| format!("{number}."));
                match ticked {
                    None => bullet,
                    Some(true) => bullet + " [x]",
                    Some(false) => bullet + " [ ]",
                }
            }
            Marker::Choice(letter) => format!("{letter}."),
            Marker::Footnote(footnote) => format!("[{}]", footnote.number),
        }
    }
}

impl Folded {
    pub fn title(summary: &[Span], is_open: bool) -> Block {
        let summary = Inline::Wrapped(Wrapper::Strong, summary.to_vec());
        Block::Paragraph(spans![if is_open { "▾ " } else { "▸ " }, summary])
    }
}

impl Handout {
    pub fn new(title: impl Into<String>, pages: Vec<Vec<Block>>) -> Handout {
        Handout { title: title.into(), pages, ..Handout::default() }
    }
}

impl Block {
    pub fn say(text: impl Into<String>) -> Block {
        Block::Paragraph(vec![Span::from(text.into())])
    }

    pub fn styled(role: Role, text: impl Into<String>) -> Block {
        Block::Paragraph(vec![role.span(text.into())])
    }

    pub fn error(error: &crate::error::Error) -> Block {
        Block::styled(Role::Error, t!("error", error))
    }

    pub fn heading(level: u8, text: impl Into<String>) -> Block {
        Block::Heading(level, vec![Span::from(text.into())])
    }

    /// An item of a list that a command makes.
    pub fn bullet(text: Text) -> Block {
        let nest = Nest { marker: Marker::Item { number: None, ticked: None }, opens: true, is_tight: true };
        Block::Nested(vec![nest], Box::new(Block::Paragraph(text)))
    }

    /// Text shown line for line, as it is.
    pub fn verbatim(text: &str) -> Block {
        Block::Picture(text.lines().map(|line| vec![line.replace('\t', "    ").into()]).collect())
    }
}

impl From<Figure> for Block {
    fn from(figure: Figure) -> Self {
        Block::Figure(Rc::new(figure))
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Block::Table(Rc::new(table))
    }
}
