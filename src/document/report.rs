//! What a reader is told, and the named results behind it.

use super::{Block, Table, Trace, Tree};
use crate::search::Value;
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone, Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    /// Named results that a lesson may claim or quote. They do not depend on the language.
    pub facts: BTreeMap<String, String>,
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
