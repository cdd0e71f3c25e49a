//! The backward intervals of p beside the forward intervals of n.

use super::{
    rules::{Multiplication, Race},
    theory::opening_values,
};
use crate::{
    document::{Chart, Series, Values},
    games::prelude::*,
};
use std::ops::RangeInclusive;
use unicode_width::UnicodeWidthStr;

const WORKED: u64 = 20;
const LINE_COLUMNS: usize = 74;

fn interval<T: PartialEq + fmt::Display>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} - {}", range.start(), range.end())
    }
}

/// The targets that are won from p, then those lost, and so on: times 9 and times 2 in turn.
fn forward(p: u64) -> impl Iterator<Item = RangeInclusive<u128>> {
    [9, 2].into_iter().cycle().scan(u128::from(p), |bound, factor| {
        let below = std::mem::replace(bound, *bound * factor);
        Some(below + 1..=*bound)
    })
}

impl Teach for Multiplication {
    fn explain(&self, &race: &Race, _: &Position, report: &mut Report) -> Result<()> {
        let rows = race.intervals().len();
        report.fact("rows", rows);
        if rows == 0 {
            return Ok(());
        }
        report.say(t!("multiplication-both", p = race.p, n = race.n));
        let body =
            race.intervals().into_iter().zip(forward(race.p)).zip(1..).map(|((back, ahead), row): (_, usize)| {
                let (role, odd) = (Role::Mark.when(row == rows), row % 2 == 1);
                let factor: u64 = if odd { 9 } else { 2 };
                spans![row, factor, role.span(interval(&back)), role.span(interval(&ahead)), Outcome::win_if(odd)]
            });
        let header = spans![t!("head-row"), t!("head-by"), t!("head-backward"), t!("head-forward"), t!("head-result")];
        report.add(Table::new(header, body));
        report.add(number_line(race));
        report.note(t!("number-line"));
        report.say(t!("multiplication-parity", rows));
        Ok(())
    }

    fn case(&self, race: &Race) -> Option<Case> {
        if race.p == 1 { Some(vec![race.n]) } else { None }
    }
}

/// The intervals of p from left to right, up to n. Of a long line, only the start is drawn.
fn number_line(race: Race) -> Block {
    let (mut starts, mut line) = (String::new(), Text::new());
    let mut end = race.n.to_string();
    for (index, interval) in race.intervals().into_iter().enumerate().rev() {
        let (start, outcome) = (interval.start().to_string(), Outcome::win_if(index % 2 == 0));
        let columns = (start.len() + 1).max(10);
        if starts.len() + columns + end.len() > LINE_COLUMNS {
            end = "…".into();
            break;
        }
        starts += &format!("{start:columns$}");
        let name = format!(" {outcome} ");
        let rest = "─".repeat(columns - 2 - name.width());
        let tick = if line.is_empty() { "├─" } else { "┼─" };
        line.extend(spans![tick, Role::of(Value::Outcome(outcome)).span(name), rest]);
    }
    line.push("┤".into());
    Block::Picture(vec![spans![starts + &end], line])
}

pub fn targets(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let game = spec.load(Multiplication)?;
    let opening = |n| game.position(Race { n, p: 1 });
    if spec.setup.is_misere() {
        return tables::outcomes(2, sizes, &opening);
    }
    let to = sizes.last(6000, limits::TABLE_VALUES)?.max(2);
    let mut report = Report::default();
    if to <= WORKED || sizes.working {
        let positions: Vec<Position> = (2..=to.min(limits::TABLE_ROWS as u64 + 2)).map(opening).collect();
        report.add(tables::worked("n p".into(), &positions, sizes.columns)?);
    }
    show_runs(to, &mut report);
    Ok(ValueTable::new(report, Openings { to }))
}

/// The Grundy values of the targets from 2 up.
struct Openings {
    to: u64,
}

impl Values for Openings {
    fn data(&self) -> Result<Data> {
        let values = opening_values(self.to);
        let row = move |index: usize| fields![index + 2, values[index + 2], Outcome::win_if(values[index + 2] != 0)];
        Ok(Data { columns: vec!["n", "grundy", "outcome"], len: self.to as usize - 1, row: Rc::new(row) })
    }

    fn charts(&self) -> Result<Vec<Chart>> {
        let values = opening_values(self.to);
        let grundy = Rc::new(move |n: u64| values[n as usize].into());
        Ok(vec![Chart::Plot(Series { sizes: 2..=self.to, grundy, period: None })])
    }
}

/// The runs of targets that have one winner.
fn show_runs(to: u64, report: &mut Report) {
    let mut runs = Vec::new();
    for run in forward(1).take_while(|run| *run.start() <= to.into()) {
        let (first, last) = (*run.start() as u64, to.min(*run.end() as u64));
        runs.push((first..=last, Race { n: first, p: 1 }.outcome()));
    }
    for outcome in [Outcome::Win, Outcome::Loss] {
        let own = runs.iter().filter(|run| run.1 == outcome).map(|run| interval(&run.0).replace(' ', ""));
        report.fact(outcome.key(), words::join(own, ","));
    }
    let rows = runs.iter().map(|(run, outcome)| spans![interval(run), *outcome]);
    report.add(Table::new(spans!["n", t!("head-for-first")], rows));
}
