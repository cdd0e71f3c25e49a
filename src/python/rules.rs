//! A Python file that is running as a game: what it says of itself, and what only it can tell about a position.

use super::{
    graph::{Graph, Move},
    process::Process,
};
use crate::{
    document::{Figure, figure::Lines},
    error::{Error, Limit, Result},
    host::scripts::Script,
    limits,
    random::Rng,
    search::Outcome,
};
use itertools::Either;
use rustc_hash::FxHashMap;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value as Json, json};
use smallvec::SmallVec;
use std::{
    cell::RefCell,
    rc::Rc,
    sync::atomic::{AtomicU32, Ordering},
};

/// Names are fetched so many at a time, since a view mostly wants neighbours.
const NAMES: u32 = 16;

static RUNS: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Deserialize)]
pub struct GameInfo {
    /// The parameters of `moves` that have no default.
    pub parameters: Vec<String>,
    /// It has `*piles`.
    pub takes_any: bool,
    /// The file mentions `Gain`, though the positions at hand may have no move that scores.
    pub scores: bool,
    /// It mentions `Sum`.
    pub sums: bool,
    /// No move and no ending can be of a kind that these fields miss, such as a `Sum` from another module.
    pub is_kind_stated: bool,
    /// Its `end` mentions `WIN`, or `DRAW`.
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

/// The parts of a position.
pub type Indices = SmallVec<[u32; 3]>;

/// The positions that have been listed one by one, in a game that is not listed whole.
#[derive(Default)]
struct Fetched {
    graph: Graph,
    /// By position: its place in that graph.
    places: FxHashMap<u32, u32>,
}

pub struct Rules {
    pub script: Script,
    pub about: GameInfo,
    /// Empty unless the game is listed whole.
    pub graph: Graph,
    fetched: RefCell<Fetched>,
    /// Each run of a file numbers its positions afresh, so two are equal only if this is too.
    pub run: u32,
    /// How many names are fetched at a time.
    pub names_at_once: u32,
    process: Rc<RefCell<Process>>,
    names: RefCell<FxHashMap<u32, Vec<String>>>,
    drawings: RefCell<FxHashMap<u32, Vec<String>>>,
}

/// The limit that the game as a whole has reached, if that is the error.
pub fn size_limit(error: &Error) -> Option<Limit> {
    let Error::Refused(refusal) = error else { return None };
    match refusal.message {
        "python-positions" => Some(Limit::States(limits::PYTHON_POSITIONS)),
        "python-moves" => Some(Limit::Moves(limits::PYTHON_MOVES)),
        "python-bytes" => Some(Limit::Bytes(limits::PYTHON_POSITION_BYTES)),
        _ => None,
    }
}

fn parts_of(text: &str) -> Vec<&str> {
    text.split(" + ").map(str::trim).filter(|&part| part != "Sum()").collect()
}

impl Rules {
    pub fn load(script: Script) -> Result<Rules> {
        let mut process = Process::start(&script)?;
        let about = process.ask(&script, json!({ "task": "load" }), &mut |_| Ok(()))?;
        Ok(Rules::new(script, about, Rc::new(RefCell::new(process)), RUNS.fetch_add(1, Ordering::Relaxed)))
    }

    fn new(script: Script, about: GameInfo, process: Rc<RefCell<Process>>, run: u32) -> Rules {
        let (graph, fetched, names, drawings) = Default::default();
        Rules { script, about, graph, fetched, run, names_at_once: NAMES, process, names, drawings }
    }

    /// The same run, with all its positions.
    pub fn with_graph(&self, graph: Graph) -> Rules {
        Rules { graph, ..Rules::new(self.script.clone(), self.about.clone(), self.process.clone(), self.run) }
    }

    pub fn ask<T: DeserializeOwned>(&self, request: Json) -> Result<T> {
        self.process.borrow_mut().ask(&self.script, request, &mut |_| Ok(()))
    }

    /// Calls a method of `child/on_demand.py`. The positions that it lists are added to `graph`.
    pub fn call<T: DeserializeOwned>(&self, method: &str, arguments: Json, mut graph: Option<&mut Graph>) -> Result<T> {
        let request = json!({ "task": "on-demand", "method": method, "arguments": arguments });
        self.process.borrow_mut().ask(&self.script, request, &mut |words| {
            graph.iter_mut().for_each(|graph| graph.read(words));
            Ok(())
        })
    }

    /// The parts of a typed position, with nothing listed.
    pub fn start(&self, text: &str) -> Result<Indices> {
        let parts: Vec<u32> = self.call("start", json!([parts_of(text)]), None)?;
        if !parts.is_empty() {
            self.check_show()?;
        }
        Ok(parts.into())
    }

    /// Has Python list a position's moves, unless they are known. `moves` and `ending` need that done.
    pub fn fetch(&self, position: u32) -> Result<()> {
        if position < self.graph.len() || self.fetched.borrow().places.contains_key(&position) {
            return Ok(());
        }
        let Fetched { graph, places } = &mut *self.fetched.borrow_mut();
        if graph.words() > limits::PYTHON_MOVES {
            return Err(Error::OutOfReach(Limit::Moves(limits::PYTHON_MOVES)));
        }
        let first = graph.len();
        let listed: Vec<u32> = self
            .call("list_from", json!([position]), Some(graph))
            .map_err(|error| size_limit(&error).map_or(error, Error::OutOfReach))?;
        if graph.has_gain && !self.about.scores || graph.has_sum && (!self.about.sums || self.about.scores) {
            return Err(error!("python-kind-hidden").at(&self.script.name));
        }
        places.extend(listed.into_iter().zip(first..));
        Ok(())
    }

    /// The points of each move, and the parts that it leaves.
    pub fn moves(&self, position: u32) -> impl Iterator<Item = (i64, Indices)> {
        let owned = |mv: Move| (mv.points, mv.parts.into());
        if position < self.graph.len() {
            return Either::Left(self.graph.moves(position).map(owned));
        }
        let Fetched { graph, places } = &*self.fetched.borrow();
        Either::Right(graph.moves(places[&position]).map(owned).collect::<Vec<_>>().into_iter())
    }

    /// The result for the player to move, if the game is known to be over.
    pub fn ending(&self, position: u32) -> Option<Outcome> {
        if position < self.graph.len() {
            return self.graph.ending(position);
        }
        let Fetched { graph, places } = &*self.fetched.borrow();
        graph.ending(*places.get(&position)?)
    }

    /// A position at random. None unless the game is listed whole.
    pub fn any_position(&self, rng: &mut Rng) -> Option<u32> {
        (self.graph.len() > 0).then(|| rng.u32(..self.graph.len()))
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
        let reply = self.process.borrow_mut().ask(&self.script, request, &mut |words| {
            graph.read(words);
            Ok(())
        })?;
        if self.graph.len() > 0 {
            self.check_show()?;
        }
        Ok(reply)
    }

    /// A fault in `show` is best found at the start, while it can still be an error.
    fn check_show(&self) -> Result<()> {
        if self.about.has_show { self.drawing(0).map(drop) } else { Ok(()) }
    }

    /// A position as it is typed.
    pub fn name(&self, position: u32) -> String {
        // The positions after one that is fetched by itself may yet be taken back.
        let (first, end) = match position - position % self.names_at_once {
            first if position < self.graph.len() => (first, self.graph.len().min(first + self.names_at_once)),
            _ => (position, position + 1),
        };
        let mut names = self.names.borrow_mut();
        let fetch = || self.ask(json!({ "task": "names", "range": [first, end] }));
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
