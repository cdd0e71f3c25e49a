//! One value that is followed through a recursion, and how it changes.

use super::{
    listing::has_name,
    run::{CallId, Exit, Moment, Run, TextId},
    selection::{Selection, Visit},
    shape::Shape,
    value,
    variation::is_passed_on,
};
use indexmap::IndexSet;

/// So many changes of one value are enough to see whether it only grows.
const CHANGES_TRIED: usize = 5000;
/// So many of its different values are enough to see its shape.
const SAMPLES: usize = 2000;
/// The ways to add to a variable `N`.
const ADDITIONS: [&str; 10] = [
    "N = self.N +",
    "N = N +",
    "N +=",
    "N+=",
    "N++;",
    "++N;",
    "N.append(",
    "N.add(",
    "N.push_back(",
    "N.emplace_back(",
];

pub enum Source {
    Variable(usize),
    /// By function: its place among the parameters.
    Parameter(Vec<Option<usize>>),
}

/// A shared variable, or the parameters of one name.
pub struct Tracked {
    /// Its place in `State::tracked`.
    pub index: usize,
    pub name: String,
    source: Source,
    /// It changes while a recursive call is open.
    pub changes: bool,
    /// The functions of the outermost calls in which it does.
    pub changes_under: IndexSet<u32>,
    /// Nothing is ever taken back, as with a counter, a memo or a list of solutions.
    pub only_grows: bool,
    /// It is a counter or a list of solutions, which the recursion never reads.
    pub is_output: bool,
    /// All calls share it: it is a variable, or a list or the like that each call passes on as it is.
    pub is_shared: bool,
    /// It is a variable that is shown at every call.
    pub is_watched: bool,
    /// Its first values, and the shape that those have in common.
    pub samples: IndexSet<TextId>,
    pub shape: Option<Shape>,
}

/// Whether code does nothing with a variable but add to it. One that is also read, such as a bound, steers the search.
fn is_only_added_to(code: &str, name: &str) -> bool {
    let additions = ADDITIONS.map(|it| it.replace('N', name));
    let is_read =
        |line: &str| has_name(&additions.iter().fold(line.into(), |line: String, it| line.replace(it, "")), name);
    !code.lines().filter(|line| !line.contains("global ") && !line.contains("nonlocal ")).any(is_read)
}

impl Tracked {
    pub fn new(index: usize, name: String, source: Source) -> Tracked {
        Tracked {
            index,
            name,
            source,
            changes: false,
            changes_under: IndexSet::new(),
            only_grows: true,
            is_output: false,
            is_shared: true,
            is_watched: false,
            samples: IndexSet::new(),
            shape: None,
        }
    }

    /// Without the object that it is a field of.
    pub fn name_in_code(&self) -> &str {
        self.name.split('@').next().and_then(|name| name.rsplit('.').next()).unwrap_or_default()
    }

    /// If it counts the changes of a variable that its text does not show: that variable's name.
    pub fn hidden_part_of(&self) -> Option<&str> {
        self.name.strip_suffix(value::MORE)
    }

    pub fn is_variable(&self) -> bool {
        matches!(self.source, Source::Variable(_))
    }

    /// Its place among the parameters of a call.
    pub fn place_in(&self, run: &Run, call: CallId) -> Option<usize> {
        let Source::Parameter(places) = &self.source else { return None };
        places[run.call(call).function as usize]
    }

    /// Its value at a moment of a call.
    pub fn at(&self, run: &Run, call: CallId, moment: Moment) -> TextId {
        match self.source {
            Source::Variable(index) => run.item(moment.shared, index),
            Source::Parameter(_) => self.place_in(run, call).map_or(0, |place| run.item(moment.locals, place)),
        }
    }

    /// Whether a user may mean it by `name`: `path` will do for `self.path`.
    pub fn is_called(&self, name: &str) -> bool {
        let name = name.trim_start_matches("this.").trim_start_matches("this->");
        self.name == name || self.name.split(['.', '@']).any(|part| part == name)
    }

    /// Its value as a call begins or ends. 0 where that tells nothing.
    fn at_visit(&self, run: &Run, visit: Visit) -> TextId {
        match visit {
            Visit::Entry(call) => self.at(run, call, run.call(call).entry),
            Visit::Exit(call) => {
                let (made, text) = (run.call(call), self.at(run, call, run.call(call).exit));
                // A call may do as it likes with its own copy of a number.
                let is_own = !self.is_variable() && !value::is_compound(run.text(text));
                if made.ending == Exit::Unfinished || made.is_cut || is_own { 0 } else { text }
            }
        }
    }

    pub fn follow(&mut self, run: &Run, selection: &Selection, code: &str, may_be_larger: bool) {
        let (mut last, mut changes) = (0, 0);
        for visit in selection.visits(run) {
            let (Visit::Entry(call) | Visit::Exit(call), now) = (visit, self.at_visit(run, visit));
            let Some(outermost) = selection.recursion(call) else { continue };
            // What happens between two recursions is none of their doing.
            if visit == Visit::Entry(outermost) {
                last = 0;
            } else if let Some(place) = self.place_in(run, call).filter(|_| visit == Visit::Entry(call)) {
                self.is_shared = self.is_shared && is_passed_on(run, call, place);
            }
            if now == 0 || now == last {
                continue;
            }
            if self.samples.len() < SAMPLES {
                self.samples.insert(now);
            }
            if last != 0 || self.hidden_part_of().is_some() && visit != Visit::Entry(outermost) {
                changes += 1;
                self.changes_under.insert(run.call(outermost).function);
                if self.only_grows && changes <= CHANGES_TRIED {
                    self.only_grows = value::changes(run.text(last), run.text(now)).iter().all(|it| it.is_growth());
                }
            }
            last = now;
        }
        let samples: Vec<&str> = self.samples.iter().map(|&text| run.text(text)).collect();
        let is_collection = samples.first().is_some_and(|text| value::is_compound(text));
        self.changes = changes > 0;
        self.only_grows &= self.changes && self.is_shared && self.hidden_part_of().is_none();
        self.is_output = self.only_grows && is_only_added_to(code, self.name_in_code());
        self.only_grows &= is_collection || self.is_output;
        self.shape = Shape::of(&samples, may_be_larger);
    }
}
