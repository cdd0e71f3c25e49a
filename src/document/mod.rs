//! What a command has to say, with meanings but no colours or widths.

mod chart;
pub mod figure;
mod listing;
#[macro_use]
mod table;
#[macro_use]
mod text;
mod animation;
mod label;
mod maths;
mod program;
mod prose;
mod quiz;
mod style;
mod syntax;
mod trace;
pub mod tree;

pub use animation::{Animation, Timeline};
pub use chart::{Chart, ChartKind, PileRow, Repeat, RowPile, Series, ValueGrid};
pub use figure::Figure;
pub use label::{EdgeLabel, EdgeStyle, NodeLabel, NodeState, NodeStyle, NodeValue, Note, Visit};
pub use listing::Listing;
pub use maths::{Maths, Setting};
pub use program::Program;
pub use prose::{Footnote, Image, ImageFile, Inline, Marker, Nest, Wrapper};
pub use quiz::{Collection, Numbers, QuizCard, QuizOption};
pub use style::{Direction, Extra, Medium, NotAPage, Page, Style};
pub use table::{Align, Data, Spot, Table, TableStep};
pub use text::{Role, Span, Text, plain_text};
pub use trace::{
    Folding, Frame, Jump, Landmark, LineKind, LogLine, OutlineRow, Overview, StackFrame, Totals, Trace, TraceShape,
};
pub use tree::Tree;

use crate::search::Value;
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone)]
pub enum Block {
    Heading(u8, Text),
    Paragraph(Text),
    /// A paragraph of a list that a command makes. The marker is empty after an item's first paragraph.
    Item {
        depth: usize,
        marker: String,
        text: Text,
    },
    /// A block of a lesson, inside lists and quotes: the outermost first.
    Nested(Vec<Nest>, Box<Block>),
    /// A line across the page.
    Rule,
    /// An aside: a legend, or what was left out.
    Note(String),
    /// Lines whose columns matter.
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
    /// Room to write so many lines by hand.
    Room(usize),
}

/// A choice that a puzzle does not allow.
pub struct Rejection {
    pub name: String,
    pub reason: String,
    /// The board with the choice, and a mark on what is in its way.
    pub figure: Figure,
}

pub struct Folded {
    pub summary: Text,
    /// What a reader who cannot unfold it is told, if it can be seen elsewhere.
    pub elsewhere: Option<String>,
    pub blocks: Vec<Block>,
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

/// All that one command found, for readers, for claims and for programs.
#[derive(Clone, Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    /// Named results that a lesson may claim or quote. They do not depend on the language.
    pub facts: BTreeMap<String, String>,
    pub json: Option<serde_json::Value>,
    pub data: Option<Data>,
    /// The ways to draw its table, the best first.
    pub charts: Vec<Chart>,
    pub page: Page,
    /// It shows a program of the user's that has failed.
    pub shows_fault: bool,
}

impl Report {
    pub fn add(&mut self, block: impl Into<Block>) {
        self.blocks.push(block.into());
    }

    pub fn say(&mut self, text: String) {
        self.add(Block::say(text));
    }

    pub fn note(&mut self, text: String) {
        self.add(Block::Note(text));
    }

    pub fn fact(&mut self, name: impl Into<String>, value: impl ToString) {
        self.facts.insert(name.into(), value.to_string());
    }

    /// The fact `outcome`, `score` or `solutions`.
    pub fn value_fact(&mut self, value: Value) {
        let name = match value {
            Value::Score(_) => "score",
            Value::Solutions(_) => "solutions",
            _ => "outcome",
        };
        self.fact(name, value.key());
    }

    pub fn trace(&self) -> Option<&Rc<dyn Trace>> {
        self.blocks.iter().find_map(|block| if let Block::Trace(trace) = block { Some(trace) } else { None })
    }

    pub fn tree(&self) -> Option<&Rc<Tree>> {
        self.blocks.iter().find_map(|block| if let Block::Tree(tree) = block { Some(tree) } else { None })
    }

    pub fn tables(&self) -> impl Iterator<Item = &Rc<Table>> {
        self.blocks.iter().filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None })
    }

    /// The first table that can be stepped through.
    pub fn worked_table(&self) -> Option<&Rc<Table>> {
        self.tables().find(|table| !table.steps.is_empty())
    }
}

impl From<Vec<Block>> for Report {
    fn from(blocks: Vec<Block>) -> Self {
        Report { blocks, ..Report::default() }
    }
}
