//! What a command has found, and the forms that it can take.

use super::{Block, Chart, Data, Page, Report, Trace, Tree};
use crate::error::Result;
use serde_json::Value as Json;
use std::rc::Rc;

/// Each form is derived when it is asked for, so no command needs to know its output format.
pub trait CommandResult {
    /// The first block of the report, if it is known long before the rest.
    fn headline(&self) -> Option<Block> {
        None
    }

    fn report(&self) -> Result<Report>;

    fn rows(&self) -> Result<Option<Data>> {
        Ok(None)
    }

    fn json(&self) -> Result<Option<Content>> {
        Ok(self.rows()?.map(Content::Rows))
    }

    fn picture(&self, _fits: Fits) -> Result<Option<Content>> {
        Ok(None)
    }

    /// How a program of the user's has failed, in the form that was last derived.
    fn fault(&self) -> Option<Block> {
        None
    }
}

/// Whether a tree can be read on its page.
pub type Fits = fn(&Tree) -> Result<bool>;

/// One form of a result, ready to be written.
pub enum Content {
    Blocks(Vec<Block>),
    Object(Json),
    /// A line of JSON for each step.
    Events(Rc<dyn Trace>),
    Rows(Data),
    Tree(Rc<Tree>),
    Chart(Chart, Page),
}

/// The values of a table, from which its data and its charts derive.
pub trait Values {
    fn data(&self) -> Result<Data>;

    /// The best first.
    fn charts(&self) -> Result<Vec<Chart>> {
        Ok(Vec::new())
    }
}

/// A table: its values, and what a reader is shown of them.
pub struct ValueTable {
    pub report: Report,
    pub values: Box<dyn Values>,
}

/// A result that is one JSON object, and what a reader is told of it.
pub struct ObjectResult {
    pub report: Report,
    pub object: Json,
}

impl Values for Data {
    fn data(&self) -> Result<Data> {
        Ok(self.clone())
    }
}

impl ValueTable {
    pub fn new(report: impl Into<Report>, values: impl Values + 'static) -> ValueTable {
        ValueTable { report: report.into(), values: Box::new(values) }
    }
}

impl CommandResult for Report {
    fn report(&self) -> Result<Report> {
        Ok(self.clone())
    }
}

impl CommandResult for ValueTable {
    fn report(&self) -> Result<Report> {
        Ok(self.report.clone())
    }

    fn rows(&self) -> Result<Option<Data>> {
        self.values.data().map(Some)
    }
}

impl CommandResult for ObjectResult {
    fn report(&self) -> Result<Report> {
        Ok(self.report.clone())
    }

    fn json(&self) -> Result<Option<Content>> {
        Ok(Some(Content::Object(self.object.clone())))
    }
}
