//! What a command has found.

use super::{Block, Chart, Data, Page, Table, Trace, Tree};
use crate::{error::Result, search::Value};
use std::{collections::BTreeMap, rc::Rc};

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
/// What a result will be written as. That decides how much of it is worked out.
#[derive(Clone, Copy)]
pub enum Medium {
    Text,
    /// A program wants all the data, and none of the prose.
    Data,
    /// A tree grows for as long as this says that it fits its page.
    Picture(fn(&Tree) -> Result<bool>),
}

impl Medium {
    pub fn is_data(self) -> bool {
        matches!(self, Medium::Data)
    }
}
