//! A game in which moves score. The result is the first player's total less the second's.

use super::{
    standing::{Located, Standing},
    without_arrow,
};
use crate::{
    analysis::{Notation, Profile, Teach, Theory, Winner},
    document::{Data, Figure, Report, Role, Spot, Table, TableStep, ValueTable},
    error::Result,
    language::words::{self, count},
    limits,
    python::{rules::Rules, values},
    random::Rng,
    search::{Game, Kind, Player, State, Value},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

const LISTED: usize = 6;

pub struct WithScores {
    rules: Rc<Rules>,
    /// By position: the mover's total less the other's, from there on.
    scores: Vec<i64>,
    order: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scored {
    run: u32,
    position: u32,
    standing: Standing,
}

/// Its points, and the position that it leaves.
type Move = (i64, u32);

impl State for Scored {}

impl WithScores {
    pub const PROFILE: Profile = Profile {
        winner: Winner::Own(|| t!("python-score-winner")),
        outside_theorem: || t!("python-outside-score"),
        ..Profile::USUAL
    };

    pub fn new(rules: Rc<Rules>, order: Vec<u32>) -> Result<WithScores> {
        let scores = values::scores(&rules.graph, &order).ok_or_else(|| error!("python-overflow"))?;
        Ok(WithScores { rules, scores, order })
    }

    pub fn state(&self, position: u32, standing: Standing) -> Scored {
        Scored { run: self.rules.run, position, standing }
    }

    /// A row for each position of the file, whatever was scored on the way to it.
    pub fn worked(&self, positions: &[u32]) -> Result<(Table, Data)> {
        if positions.len() > limits::TABLE_ROWS {
            bail!("working-too-large", rows = count(limits::TABLE_ROWS), moves = count(limits::PYTHON_MOVES));
        }
        let header = spans![t!("head-position"), t!("head-successors"), t!("head-points-less"), t!("head-lead")];
        let (mut table, mut data) = (Table::new(header, []), Vec::new());
        let row_of: FxHashMap<u32, usize> = positions.iter().copied().zip(0..).collect();
        for (row, &position) in positions.iter().enumerate() {
            let moves: Vec<Move> = self.moves(&self.state(position, Standing::START))?.collect();
            let (name, score) = (self.rules.name(position), self.scores[position as usize]);
            let (mut names, mut sums, mut worths) = (Vec::new(), Vec::new(), Vec::new());
            for &(points, after) in &moves {
                let rest = self.scores[after as usize];
                names.push(self.rules.name(after));
                sums.push(if rest < 0 { format!("{points} - ({rest})") } else { format!("{points} - {rest}") });
                worths.push(points - rest);
            }
            let short: Vec<String> = names.iter().take(LISTED + 1).map(|name| words::clip(name, 30)).collect();
            let lists = [&short, &sums].map(|list| Role::Plain.list(list, LISTED, "; "));
            let first = Role::Plain.unbroken(words::clip(&name, 30));
            table.rows.push([vec![first], lists.to_vec(), vec![Role::Strong.span(score)]].concat());
            let rows = moves.iter().filter_map(|(_, after)| row_of.get(after).copied());
            let successors = rows.filter(|&other| other < row).map(Spot::row).collect();
            let sentence = if moves.is_empty() { t!("row-no-points", name) } else { t!("row-lead", name, score) };
            data.push(fields![name, score, names, worths]);
            table.steps.push(TableStep {
                at: Spot::row(row),
                name,
                value: Value::whole_score(score),
                successors,
                sentence,
            });
        }
        Ok((table, Data::of(&["position", "score", "successors", "values"], data)))
    }
}

impl Game for WithScores {
    type State = Scored;
    type Move = Move;
    const KIND: Kind = Kind::Score;

    fn moves(&self, state: &Scored) -> Result<impl Iterator<Item = Move>> {
        let mut seen = FxHashSet::default();
        self.rules.fetch(state.position)?;
        Ok(self
            .rules
            .moves(state.position)
            .map(|(points, parts)| (points, parts[0]))
            .filter(move |&mv| seen.insert(mv)))
    }

    fn play(&self, state: &Scored, &(points, after): &Move) -> Scored {
        self.state(after, Standing { mover: state.standing.mover.other(), lead: state.standing.plus(points) })
    }

    fn ending(&self, state: &Scored) -> Result<Option<Value>> {
        // A game that is not listed whole has not been checked for this.
        if state.standing.lead.unsigned_abs() >= 1 << 62 && self.order.is_empty() {
            return Err(error!("python-overflow").at(&self.rules.script.name));
        }
        self.rules.fetch(state.position)?;
        Ok(self.rules.ending(state.position).map(|_| Value::whole_score(state.standing.lead)))
    }

    fn player(&self, state: &Scored) -> Option<Player> {
        Some(state.standing.mover)
    }
}

impl Located for WithScores {
    fn locate(state: &Scored) -> (&[u32], Standing) {
        (std::slice::from_ref(&state.position), state.standing)
    }
}

impl Theory for WithScores {
    fn value(&self, state: &Scored) -> Option<Value> {
        Some(Value::whole_score(state.standing.plus(self.scores[state.position as usize])))
    }
}

impl Notation for WithScores {
    fn write(&self, state: &Scored) -> String {
        let (name, Standing { mover, lead }) = (self.rules.name(state.position), state.standing);
        match mover {
            _ if state.standing == Standing::START => name,
            Player::First => format!("{name} @max{lead:+}"),
            Player::Second => format!("{name} @min{lead:+}"),
        }
    }

    fn name_move(&self, _: &Scored, &(points, after): &Move) -> String {
        format!("{points:+} {}", words::move_to(&self.rules.name(after)))
    }

    /// By the position that it leaves, or by its points with their sign, if only one move fits.
    fn read_move(&self, state: &Scored, text: &str) -> Option<Move> {
        let is_meant =
            |&(points, after): &Move| self.rules.name(after) == without_arrow(text) || format!("{points:+}") == text;
        let mut meant = self.moves(state).ok()?.filter(is_meant);
        meant.next().filter(|_| meant.next().is_none())
    }

    fn figure(&self, state: &Scored) -> Figure {
        self.rules.figure(state.position).unwrap_or_else(|| Figure::Name(self.write(state)))
    }

    fn exercise(&self, _: &Scored, rng: &mut Rng) -> Option<Scored> {
        Some(self.state(self.rules.any_position(rng)?, Standing::START))
    }
}

impl Teach for WithScores {
    fn table(&self, state: &Scored) -> Option<Result<ValueTable>> {
        Some(self.worked(&self.order).map(|(table, data)| {
            let mut report = Report::from(vec![table.into()]);
            report.note(t!("python-lead-note"));
            report.fact("positions", self.order.len());
            report.fact("score", state.standing.plus(self.scores[state.position as usize]));
            ValueTable::new(report, data)
        }))
    }
}
