//! The pieces that a page or a result is made of.

use super::{
    AnswerField, CardKind, Figure, Footnote, Inline, Listing, QuizOption, Role, Span, Table, Text, Trace, Tree, Wrapper,
};
use std::rc::Rc;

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
    /// A position, and its author's drawing of it in characters, for views that have only those.
    Sketch(Rc<Figure>, Vec<Text>),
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
    Cell(Rc<CellOutput>),
    /// The position, as a dialogue shows it again when it changes. A page keeps it in view, and so leaves this out.
    Restated(Vec<Block>),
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

/// A question or a game as a page shows it.
#[derive(Clone)]
pub struct QuizCard {
    pub kind: CardKind,
    pub question: Vec<Block>,
    /// Each stronger than the one before.
    pub hints: Vec<Vec<Block>>,
    pub options: Vec<QuizOption>,
    /// Where the answer is typed, if it can be.
    pub field: Option<AnswerField>,
    pub solution: Vec<Block>,
}

pub struct CellOutput {
    /// What progress is filed under.
    pub key: String,
    pub command: String,
    pub kind: CellKind,
    /// The command line, and then the output.
    pub blocks: Vec<Block>,
}

/// What a live page can do with a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellKind {
    /// It can be edited and run, as the next two can.
    Plain,
    /// Its picture can be saved.
    Picture,
    Game,
    /// It needs a program or a file that a page does not have.
    Recorded,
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
        Block::Picture(verbatim_lines(text))
    }
}

pub fn verbatim_lines(text: &str) -> Vec<Text> {
    text.lines().map(|line| vec![line.replace('\t', "    ").into()]).collect()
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
