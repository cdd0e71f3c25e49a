//! A command's output as data, with roles but no colours or widths.

pub mod figure;
mod listing;
#[macro_use]
mod table;
#[macro_use]
mod text;
mod block;
mod card;
mod label;
mod maths;
mod picture_options;
pub mod printed;
mod program;
mod result;
mod trace;
pub mod tree;

pub use block::{Block, CellKind, CellOutput, Folded, Handout, Marker, Nest, QuizCard, verbatim_lines};
pub use card::{AnswerField, CardKind, Collection, Numbers, QuizOption};
pub use figure::Figure;
pub use label::{EdgeLabel, EdgeStyle, NodeLabel, NodeState, NodeStyle, NodeValue, Note, Visit};
pub use listing::{Listing, first_token};
pub use maths::{Maths, Setting};
pub use picture_options::{Direction, Extra, NotAPage, Page, PictureOptions};
pub use program::Program;
pub use result::{CommandResult, Content, Facts, Fits, Report, ValueTable, Values, Working};
pub use table::{Chart, ChartKind, Data, PileRow, Repeat, RowPile, Series, Spot, Table, TableStep, ValueGrid};
pub use text::{Footnote, Image, Inline, Role, Span, Text, Wrapper, plain_text, push_char};
pub use trace::{
    Folding, Frame, Jump, Landmark, LineKind, LogLine, OutlineRow, Overview, StackFrame, Totals, Trace, TraceShape,
    Variable,
};
pub use tree::{Animation, Timeline, Tree};
