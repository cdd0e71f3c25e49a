//! A Python file that is running as a game: what it says of itself, and what only it can tell about a position.

use super::{graph::Graph, process::Process};
use crate::{
    document::{Figure, figure::Lines},
    error::Result,
    host::scripts::Script,
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value as Json, json};
use std::{
    cell::RefCell,
    sync::atomic::{AtomicU32, Ordering},
};

/// Names are fetched so many at a time, since a view mostly wants neighbours.
const NAMES: u32 = 16;

static RUNS: AtomicU32 = AtomicU32::new(0);

#[derive(Deserialize)]
pub struct GameInfo {
    /// The parameters of `moves` that have no default.
    pub parameters: Vec<String>,
    /// It has `*piles`.
    pub takes_any: bool,
    /// The file mentions `Gain`, though the positions at hand may have no move that scores.
    pub scores: bool,
    /// Its `end` mentions `WIN`, or of `DRAW`.
    pub ends_won: bool,
    pub ends_drawn: bool,
    /// The characters outside ASCII that its strings have.
    pub letters: String,
    has_show: bool,
    pub has_guess: bool,
    /// The docstring of `moves`, or else of the file.
    pub rules: String,
    pub example: Option<String>,
}

/// The parts of each position that was asked for, and the steps that the listing took.
type Listing = (Vec<Vec<u32>>, u64);

pub struct Rules {
    pub script: Script,
    pub about: GameInfo,
    pub graph: Graph,
    /// Each run of a file numbers its positions afresh, so two are equal only if this is too.
    pub run: u32,
    /// How many names are fetched at a time.
    pub names_at_once: u32,
    process: RefCell<Process>,
    names: RefCell<FxHashMap<u32, Vec<String>>>,
    drawings: RefCell<FxHashMap<u32, Vec<String>>>,
}

fn parts_of(text: &str) -> Vec<&str> {
    text.split(" + ").map(str::trim).filter(|&part| part != "Sum()").collect()
}

impl Rules {
    pub fn load(script: Script) -> Result<Rules> {
        let mut process = Process::start(&script)?;
        let about = process.ask(&script, json!({ "task": "load" }), &mut |_| Ok(()))?;
        let (run, process, graph) = (RUNS.fetch_add(1, Ordering::Relaxed), RefCell::new(process), Graph::default());
        Ok(Rules {
            script,
            about,
            graph,
            run,
            names_at_once: NAMES,
            process,
            names: RefCell::default(),
            drawings: RefCell::default(),
        })
    }

    pub fn ask<T: DeserializeOwned>(&self, request: Json) -> Result<T> {
        self.process.borrow_mut().ask(&self.script, request, &mut |_| Ok(()))
    }

    /// Adds to the graph all that some typed positions can reach. None if `most` steps were too few.
    pub fn explore_texts(&mut self, texts: &[String], most: Option<u64>) -> Result<Option<Listing>> {
        let texts: Vec<Vec<&str>> = texts.iter().map(|text| parts_of(text)).collect();
        let listing = self.explore(json!({ "task": "explore", "texts": texts, "steps": most }))?;
        self.graph.has_sum |= listing.is_some() && texts.iter().any(|parts| parts.len() != 1);
        Ok(listing)
    }

    /// The request has `texts`, or the `sizes` of a table.
    pub fn explore(&mut self, request: Json) -> Result<Option<Listing>> {
        // The last block of names may be about to grow.
        self.names.get_mut().remove(&(self.graph.len() - self.graph.len() % self.names_at_once));
        let graph = &mut self.graph;
        let reply = self.process.get_mut().ask(&self.script, request, &mut |words| {
            graph.read(words);
            Ok(())
        })?;
        // A fault in `show` is best found now, while it can still be an error.
        if self.about.has_show && self.graph.len() > 0 {
            self.drawing(0)?;
        }
        Ok(reply)
    }

    /// A position as it is typed.
    pub fn name(&self, position: u32) -> String {
        let first = position - position % self.names_at_once;
        let mut names = self.names.borrow_mut();
        let fetch =
            || self.ask(json!({ "task": "names", "range": [first, self.graph.len().min(first + self.names_at_once)] }));
        let names = names.entry(first).or_insert_with(|| fetch().unwrap_or_default());
        // Only a process that was cancelled or has died cannot say.
        names.get((position - first) as usize).cloned().unwrap_or_else(|| format!("#{position}"))
    }

    fn drawing(&self, position: u32) -> Result<Vec<String>> {
        if let Some(lines) = self.drawings.borrow().get(&position) {
            return Ok(lines.clone());
        }
        let lines: Vec<String> = self.ask(json!({ "task": "show", "index": position }))?;
        self.drawings.borrow_mut().insert(position, lines.clone());
        Ok(lines)
    }

    /// What `show` makes of a position, if the file has it.
    pub fn figure(&self, position: u32) -> Option<Figure> {
        if !self.about.has_show {
            return None;
        }
        Some(match self.drawing(position) {
            Ok(lines) => Figure::Lines(Lines::of(&lines)),
            Err(error) => Figure::Name(t!("error", error)),
        })
    }
}
