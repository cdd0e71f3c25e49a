//! The multiplication game: multiply p by 2 to 9, and be first to reach n.
//!
//! Working back from n, the intervals of p are won and lost in turn.

use crate::{
    contest::log_uniform,
    document::{Chart, Series, Values, figure::List},
    games::prelude::*,
};
use std::ops::RangeInclusive;
use unicode_width::UnicodeWidthStr;

pub static ENTRY: Entry = Entry {
    aliases: &["hdu-1517", "poj-2505", "uva-847"],
    lesson: "multiplication",
    table: Some(targets),
    numbers: Numbers::Exactly(1),
    profile: Profile { hint: || t!("multiplication-hint"), ..Profile::USUAL },
    ..Entry::new("multiplication", "162", || t!("multiplication-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text());
    let (n, p) = match typed::items(&text, false)?[..] {
        [n] => (typed::number(n)?, 1),
        // The last move may overshoot the largest n, and that position must read back.
        [n, p] => (typed::number(n)?, typed::number_up_to(p, limits::NUMBER * FACTORS.end())?),
        _ => bail!("multiplication-numbers"),
    };
    Ok(spec.load(Multiplication)?.position(Race::new(n, p)?))
}

const FACTORS: RangeInclusive<u64> = 2..=9;

pub struct Multiplication;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    pub n: u64,
    pub p: u64,
}

impl State for Race {}

impl Race {
    pub fn new(n: u64, p: u64) -> Result<Race> {
        if n < 2 {
            bail!("multiplication-small", n);
        }
        if p == 0 {
            bail!("multiplication-zero");
        }
        Ok(Race { n, p })
    }
}

impl Game for Multiplication {
    type State = Race;
    /// The factor.
    type Move = u64;

    /// Once p has reached n there is no move, so whoever got it there has won.
    fn moves(&self, race: &Race) -> Result<impl Iterator<Item = u64>> {
        Ok(FACTORS.filter(|_| race.p < race.n))
    }

    fn play(&self, race: &Race, factor: &u64) -> Race {
        Race { n: race.n, p: race.p * factor }
    }
}

impl Notation for Multiplication {
    fn write(&self, race: &Race) -> String {
        format!("{} {}", race.n, race.p)
    }

    fn name_move(&self, _: &Race, factor: &u64) -> String {
        format!("×{factor}")
    }

    fn read_move(&self, _: &Race, text: &str) -> Option<u64> {
        piles::read_number(text).filter(|factor| FACTORS.contains(factor))
    }

    fn figure(&self, race: &Race) -> Figure {
        Figure::Lists(vec![List::single("n", race.n), List::single("p", race.p)])
    }

    fn exercise(&self, _: &Race, rng: &mut Rng) -> Option<Race> {
        Some(Race { n: 9 + log_uniform(rng, 6000), p: 1 })
    }

    fn case(&self, race: &Race) -> Option<Case> {
        if race.p == 1 { Some(vec![race.n]) } else { None }
    }
}

impl Race {
    /// The intervals of p from n down to the one that holds this p: won, lost, won, and so on.
    pub fn intervals(self) -> Vec<RangeInclusive<u64>> {
        let (mut intervals, mut above) = (Vec::new(), self.n);
        while above > self.p {
            // A winner needs only the largest factor to get there. A loser is forced there even by the smallest.
            let divisor = if intervals.len() % 2 == 0 { FACTORS.end() } else { FACTORS.start() };
            let lowest = above.div_ceil(*divisor);
            intervals.push(lowest..=above - 1);
            above = lowest;
        }
        intervals
    }

    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.intervals().len() % 2 == 1)
    }
}

/// The Grundy value of each target up to `most`, with p = 1.
///
/// Multiplying p by k is the same as dividing the target by k and rounding up, so each follows from smaller ones.
fn opening_values(most: u64) -> Vec<u8> {
    let mut values = vec![0u8; most as usize + 1];
    for n in 2..=most {
        let options: Vec<Nimber> = FACTORS.map(|factor| Nimber(values[n.div_ceil(factor) as usize].into())).collect();
        values[n as usize] = Nimber::mex(&options).0 as u8;
    }
    values
}

impl Theory for Multiplication {
    fn value(&self, race: &Race) -> Option<Value> {
        Some(Value::Outcome(race.outcome()))
    }
}

#[cfg(test)]
#[test]
fn the_table_of_openings_agrees_with_search() {
    let values = opening_values(1_000_000);
    for n in (2..3000).chain((3000..=1_000_000).step_by(9973)) {
        let searched = crate::games::tests::position(&format!("multiplication {n}")).without_theory().grundy();
        assert_eq!(searched, Ok(Some(Nimber(values[n].into()))), "{n}");
    }
}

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
