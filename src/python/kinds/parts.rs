//! A game in which a move may leave several independent parts, or none.

use super::{
    standing::{Located, Standing},
    without_arrow,
};
use crate::{
    analysis::{Moves, Notation, Position, Profile, Teach, Theory, by_successors, xor},
    document::{Figure, Report, Role, Table, figure::Part},
    error::Result,
    language::words,
    python::{
        notation,
        rules::{Indices, Rules},
        values,
    },
    random::Rng,
    search::{Game, Nimber, State},
};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::rc::Rc;

const EXPLAINED_PARTS: usize = 12;

pub struct WithParts {
    rules: Rc<Rules>,
    grundy_values: Vec<Nimber>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    run: u32,
    parts: Indices,
}

/// The place of a part, and what is left of it.
type Move = (usize, Indices);

impl State for Parts {
    fn bytes(&self) -> usize {
        self.parts.bytes()
    }
}

impl WithParts {
    pub const PROFILE: Profile = Profile { hint: || t!("python-parts-hint"), ..Profile::USUAL };

    pub fn new(rules: Rc<Rules>, order: &[u32]) -> WithParts {
        WithParts { grundy_values: values::grundy_values(&rules.graph, order), rules }
    }

    pub fn state(&self, parts: &[u32]) -> Parts {
        Parts { run: self.rules.run, parts: parts.into() }
    }

    fn value_of(&self, parts: &[u32]) -> Nimber {
        parts.iter().map(|&part| self.grundy_values[part as usize]).sum()
    }

    /// Equal parts are alike, so only the first of them moves. The order of what is left makes no other move.
    fn moves_in(&self, state: &Parts, place: usize) -> impl Iterator<Item = Move> {
        let (part, mut seen) = (state.parts[place], FxHashSet::default());
        let is_first = !state.parts[..place].contains(&part);
        let moves = self.rules.moves(part).take_while(move |_| is_first);
        moves.filter(move |(_, left)| seen.insert(sorted(left))).map(move |(_, left)| (place, left))
    }

    /// Among other parts, `2,3` is easier to make out than `2 3`, and it reads back the same.
    fn name_in_sum(&self, part: u32) -> String {
        let name = self.rules.name(part);
        if name.split(' ').all(|word| word.parse::<i64>().is_ok()) {
            notation::with_commas(name.split(' '))
        } else {
            name
        }
    }

    fn write_parts(&self, parts: &[u32]) -> String {
        match parts {
            [] => "Sum()".into(),
            [only] => self.rules.name(*only),
            _ => words::join(parts.iter().map(|&part| self.name_in_sum(part)), " + "),
        }
    }
}

fn sorted(parts: &[u32]) -> Indices {
    let mut parts = Indices::from(parts);
    parts.sort_unstable();
    parts
}

/// The parts on each side of a move's arrow, in any order, and with commas or spaces between their numbers.
fn unordered_parts(mv: &str) -> Vec<Vec<String>> {
    let normalized = |part: &str| words::join(part.replace([',', '(', ')'], " ").split_whitespace(), " ");
    mv.split('→').map(|side| side.split('+').map(normalized).sorted().collect()).collect()
}

impl Game for WithParts {
    type State = Parts;
    type Move = Move;

    fn moves(&self, state: &Parts) -> Result<impl Iterator<Item = Move>> {
        state.parts.iter().try_for_each(|&part| self.rules.fetch(part))?;
        Ok((0..state.parts.len()).flat_map(|place| self.moves_in(state, place)))
    }

    /// A part with no move is shown when it is made, and then cleared away.
    fn play(&self, state: &Parts, (place, left): &Move) -> Parts {
        let mut after = self.state(&[]);
        for (index, &part) in state.parts.iter().enumerate() {
            if index == *place {
                after.parts.extend_from_slice(left);
            } else if self.rules.ending(part).is_none() {
                after.parts.push(part);
            }
        }
        after
    }

    fn canonical(&self, state: &Parts) -> Parts {
        self.state(&sorted(&state.parts))
    }

    /// A part with no move makes no difference to any search.
    fn memo_key(&self, state: &Parts) -> Parts {
        let mut key = self.canonical(state);
        key.parts.retain(|part| self.rules.ending(*part).is_none());
        key
    }

    fn parts(&self, state: &Parts) -> Vec<Parts> {
        state.parts.iter().map(|&part| self.state(&[part])).collect()
    }
}

impl Located for WithParts {
    fn locate(state: &Parts) -> (&[u32], Standing) {
        (&state.parts, Standing::START)
    }
}

impl Theory for WithParts {
    fn grundy(&self, state: &Parts) -> Option<Nimber> {
        Some(self.value_of(&state.parts))
    }

    fn moves_to<'a>(&'a self, state: &'a Parts, target: Nimber) -> Option<Moves<'a, Self>> {
        let change = self.value_of(&state.parts) + target;
        let hits = move |(place, left): &Move| self.value_of(left) == self.value_of(&[state.parts[*place]]) + change;
        Some(Box::new((0..state.parts.len()).flat_map(|place| self.moves_in(state, place)).filter(hits)))
    }
}

impl Notation for WithParts {
    fn write(&self, state: &Parts) -> String {
        self.write_parts(&state.parts)
    }

    fn in_table(&self, state: &Parts) -> Parts {
        self.canonical(state)
    }

    fn name_move(&self, state: &Parts, (place, left): &Move) -> String {
        match state.parts.len() {
            1 => words::move_to(&self.write_parts(left)),
            _ => format!("{} → {}", self.name_in_sum(state.parts[*place]), self.write_parts(left)),
        }
    }

    fn names_moves_by_result(&self, state: &Parts) -> bool {
        state.parts.len() == 1
    }

    fn read_move(&self, state: &Parts, text: &str) -> Option<Move> {
        let normalized = |text: &str| without_arrow(&text.replace("->", "→")).replace(" + ", "+").replace(" → ", "→");
        let (typed, name) = (normalized(text), |mv: &Move| normalized(&self.name_move(state, mv)));
        let exact = self.moves(state).ok()?.find(|mv| name(mv) == typed);
        exact.or_else(|| self.moves(state).ok()?.find(|mv| unordered_parts(&name(mv)) == unordered_parts(&typed)))
    }

    fn figure(&self, state: &Parts) -> Figure {
        let figures: Option<Vec<Figure>> = state.parts.iter().map(|&part| self.rules.figure(part)).collect();
        match figures {
            Some(mut figures) if figures.len() == 1 => figures.remove(0),
            Some(figures) if !figures.is_empty() => {
                Figure::Parts(figures.into_iter().map(|figure| Part::new("", figure)).collect())
            }
            _ => Figure::Name(self.write(state)),
        }
    }

    fn exercise(&self, _: &Parts, rng: &mut Rng) -> Option<Parts> {
        Some(self.state(&[self.rules.any_position(rng)?]))
    }
}

impl Teach for WithParts {
    fn explain(&self, state: &Parts, at: &Position, report: &mut Report) -> Result<()> {
        if state.parts.len() < 2 {
            return by_successors(at, report);
        }
        report.say(t!("sum-parts"));
        let mut table = Table::new(spans![t!("head-part"), "SG"], []);
        for &part in state.parts.iter().take(EXPLAINED_PARTS) {
            table.rows.push(spans![words::clip(&self.rules.name(part), 50), Role::Strong.span(self.value_of(&[part]))]);
        }
        report.add(table);
        if state.parts.len() > EXPLAINED_PARTS {
            report.note(t!("rows-cut", n = EXPLAINED_PARTS));
        }
        xor::explain(&state.parts.iter().map(|&part| self.value_of(&[part]).0).collect::<Vec<_>>(), report);
        Ok(())
    }
}
