//! A game in which each move leaves one position. It may have an ending of its own, and cycles.

use super::{
    standing::{Located, Standing},
    without_arrow,
};
use crate::{
    analysis::{Notation, Profile, Teach, Theory, Winner},
    document::Figure,
    error::Result,
    language::words,
    python::{rules::Rules, values},
    random::Rng,
    search::{Game, Kind, Nimber, Outcome, Value},
};
use rustc_hash::FxHashSet;
use std::rc::Rc;

pub struct Plain {
    rules: Rc<Rules>,
    has_cycles: bool,
    has_own_ending: bool,
    can_end_drawn: bool,
    /// By position. Empty where the game has none, or where a retrograde search must find them.
    grundy_values: Vec<Nimber>,
    /// Who wins at each position, and in how many moves. Empty if there are cycles.
    outcomes: Vec<(Outcome, u32)>,
}

/// The run of the file, and the position's index in it.
type PositionId = [u32; 2];

impl Plain {
    /// `order` is none if the game has cycles, and empty if it is not listed whole.
    pub fn new(rules: Rc<Rules>, order: Option<&[u32]>) -> Plain {
        let graph = &rules.graph;
        let can_end_drawn = rules.about.ends_drawn || graph.ends_in(&[Outcome::Draw]).is_some();
        let has_own_ending = can_end_drawn || rules.about.ends_won || graph.ends_in(&[Outcome::Win]).is_some();
        Plain {
            has_cycles: order.is_none(),
            has_own_ending,
            can_end_drawn,
            grundy_values: match order {
                Some(order) if !has_own_ending => values::grundy_values(graph, order),
                _ => Vec::new(),
            },
            outcomes: order.map(|order| values::outcomes(graph, order, false)).unwrap_or_default(),
            rules,
        }
    }

    pub fn profile(&self) -> Profile {
        let winner = if self.has_own_ending { Winner::Own(|| t!("python-own-ending")) } else { Winner::LastMover };
        let profile = Profile { winner, has_draws: self.can_end_drawn, ..Profile::USUAL };
        if self.has_cycles {
            Profile { hint: || t!("cycles-hint"), outside_theorem: || t!("cycles-outside"), ..profile }
        } else {
            Profile { outside_theorem: || t!("python-outside-ending"), ..profile }
        }
    }
}

impl Game for Plain {
    type State = PositionId;
    type Move = u32;
    const MAY_HAVE_CYCLES: bool = true;

    fn moves(&self, &[_, position]: &PositionId) -> Result<impl Iterator<Item = u32>> {
        let mut seen = FxHashSet::default();
        self.rules.fetch(position)?;
        Ok(self.rules.moves(position).map(|(_, parts)| parts[0]).filter(move |&after| seen.insert(after)))
    }

    fn play(&self, &[run, _]: &PositionId, &after: &u32) -> PositionId {
        [run, after]
    }

    fn ending(&self, &[_, position]: &PositionId) -> Result<Option<Value>> {
        self.rules.fetch(position)?;
        Ok(self.rules.ending(position).map(Value::Outcome))
    }

    fn kind(&self) -> Kind {
        if self.has_cycles || self.has_own_ending { Kind::Outcome } else { Kind::Impartial }
    }

    fn has_cycles(&self) -> bool {
        self.has_cycles
    }
}

impl Located for Plain {
    fn locate(state: &PositionId) -> (&[u32], Standing) {
        (&state[1..], Standing::START)
    }
}

impl Theory for Plain {
    fn value(&self, &[_, position]: &PositionId) -> Option<Value> {
        self.outcomes.get(position as usize).map(|&(outcome, _)| Value::Outcome(outcome))
    }

    fn length(&self, &[_, position]: &PositionId) -> Option<u64> {
        self.outcomes.get(position as usize).map(|&(_, length)| length.into())
    }

    fn grundy(&self, &[_, position]: &PositionId) -> Option<Nimber> {
        self.grundy_values.get(position as usize).copied()
    }

    fn in_misere_play(&self) -> Option<Rc<dyn Theory<Plain>>> {
        let graph = &self.rules.graph;
        let outcomes = values::outcomes(graph, &graph.order().ok()?, true);
        Some(Rc::new(Plain { rules: self.rules.clone(), grundy_values: Vec::new(), outcomes, ..*self }))
    }
}

impl Notation for Plain {
    fn write(&self, &[_, position]: &PositionId) -> String {
        self.rules.name(position)
    }

    fn name_move(&self, _: &PositionId, &after: &u32) -> String {
        words::move_to(&self.rules.name(after))
    }

    fn names_moves_by_result(&self, _: &PositionId) -> bool {
        true
    }

    /// Letter case may matter here, so an exact match comes first.
    fn read_move(&self, at: &PositionId, text: &str) -> Option<u32> {
        self.moves(at).ok()?.find(|&after| self.rules.name(after) == without_arrow(text))
    }

    fn figure(&self, at: &PositionId) -> Figure {
        self.rules.figure(at[1]).unwrap_or_else(|| Figure::Name(self.write(at)))
    }

    fn exercise(&self, &[run, _]: &PositionId, rng: &mut Rng) -> Option<PositionId> {
        Some([run, self.rules.any_position(rng)?])
    }
}

impl Teach for Plain {}
