//! What a command has found, and the forms that it can take.

use super::{Block, Chart, Data, Page, Table, Trace, Tree};
use crate::{error::Result, search::Value};
use serde_json::Value as Json;
use std::{collections::BTreeMap, rc::Rc};

/// Each form is derived when it is asked for, so no command needs to know its output format.
pub trait CommandResult {
    /// The first block of the report, if it is known long before the rest.
    fn headline(&self) -> Result<Option<Block>> {
        Ok(None)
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
    Working(Working),
}

/// A worked solution, to be drawn on one page.
pub struct Working {
    pub blocks: Vec<Block>,
    /// A few short sentences, the most needed first.
    pub conclusion: Vec<String>,
    pub page: Page,
}

/// Named results that a lesson may claim or quote. They do not depend on the language.
pub type Facts = BTreeMap<String, String>;

/// Works out more facts, with the one of this name among them if there is one.
pub type MoreFacts = Rc<dyn Fn(&str) -> Result<Facts>>;

/// What a reader is told, and the named results behind it.
#[derive(Clone, Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    pub facts: Facts,
    /// For those that take more work than the blocks did.
    pub more_facts: Option<MoreFacts>,
    /// The same result for programs, if it is one JSON object.
    pub object: Option<Json>,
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

    /// The facts, with the one of this name among them if there is one.
    pub fn facts_with(&self, name: &str) -> Result<Facts> {
        let mut facts = self.facts.clone();
        if let Some(more) = self.more_facts.as_ref().filter(|_| !facts.contains_key(name)) {
            facts.extend(more(name)?);
        }
        Ok(facts)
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

    fn json(&self) -> Result<Option<Content>> {
        Ok(self.object.clone().map(Content::Object))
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
