//! Fibonacci Nim: take at most twice what the other player just took.
//!
//! The player to move wins exactly when they may take the smallest term of Zeckendorf's sum.

use super::sequences::fibonacci_numbers;
use crate::{analysis::tables::Grid, document::figure::Caption, games::prelude::*};

pub static ENTRY: Entry = Entry {
    aliases: &["hdu-2516", "fibonacci-nim"],
    lesson: "fibonacci",
    table: Some(table),
    numbers: Numbers::Exactly(1),
    profile: Profile { hint: || t!("fibonacci-hint"), ..Profile::USUAL },
    ..Entry::new("fibonacci", "17", || t!("fibonacci-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let pile = match spec.numbers()?[..] {
        [stones] => Pile::opening(stones)?,
        [stones, 0] if stones > 0 => bail!("fibonacci-limit"),
        [stones, limit] => Pile::new(stones, limit),
        _ => bail!("fibonacci-numbers"),
    };
    Ok(spec.load(FibonacciNim)?.position(pile))
}

pub struct FibonacciNim;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    pub stones: u64,
    /// The most that may be taken, never more than there is.
    pub limit: u64,
}

impl State for Pile {}

impl Pile {
    pub fn new(stones: u64, limit: u64) -> Pile {
        Pile { stones, limit: limit.min(stones) }
    }

    /// The first move may take any number, but not all.
    pub fn opening(stones: u64) -> Result<Pile> {
        if stones < 2 {
            bail!("fibonacci-small", stones);
        }
        Ok(Pile::new(stones, stones - 1))
    }
}

impl Game for FibonacciNim {
    type State = Pile;
    /// The stones taken.
    type Move = u64;

    fn moves(&self, pile: &Pile) -> Result<impl Iterator<Item = u64>> {
        Ok(1..=pile.limit)
    }

    fn play(&self, pile: &Pile, &taken: &u64) -> Pile {
        Pile::new(pile.stones - taken, 2 * taken)
    }
}

impl Notation for FibonacciNim {
    fn write(&self, pile: &Pile) -> String {
        format!("{} {}", pile.stones, pile.limit)
    }

    fn name_move(&self, _: &Pile, taken: &u64) -> String {
        t!("fibonacci-take", taken)
    }

    fn read_move(&self, pile: &Pile, text: &str) -> Option<u64> {
        piles::read_number(text).filter(|taken| (1..=pile.limit).contains(taken))
    }

    fn figure(&self, pile: &Pile) -> Figure {
        let brief = if pile.stones == 0 { None } else { Some(t!("picture-limit", limit = pile.limit)) };
        let caption = Caption { text: t!("figure-limit", limit = pile.limit), brief, is_summary: false };
        Figure::piles(&[pile.stones]).captioned(caption)
    }

    fn exercise(&self, _: &Pile, rng: &mut Rng) -> Option<Pile> {
        let stones = rng.u64(6..=40);
        Some(Pile::new(stones, if rng.bool() { stones - 1 } else { 2 * rng.u64(1..=4) }))
    }

    fn case(&self, pile: &Pile) -> Option<Case> {
        if pile.limit + 1 == pile.stones { Some(vec![pile.stones]) } else { None }
    }
}

/// `n` as a sum of Fibonacci numbers, no two of them neighbours, largest first.
fn zeckendorf(mut n: u64) -> Vec<u64> {
    let mut terms = Vec::new();
    for term in fibonacci_numbers(n).into_iter().rev() {
        if term <= n {
            terms.push(term);
            n -= term;
        }
    }
    terms
}

impl Pile {
    pub fn outcome(&self) -> Outcome {
        Outcome::win_if(zeckendorf(self.stones).last().is_some_and(|&smallest| smallest <= self.limit))
    }
}

impl Theory for FibonacciNim {
    fn value(&self, pile: &Pile) -> Option<Value> {
        Some(Value::Outcome(pile.outcome()))
    }

    /// A winning move leaves the larger terms of the sum, so it takes some number of the smallest.
    fn good_moves<'a>(&'a self, pile: &'a Pile) -> Option<Moves<'a, FibonacciNim>> {
        let (mut moves, mut taken) = (Vec::new(), 0);
        for term in zeckendorf(pile.stones).into_iter().rev() {
            taken += term;
            if taken <= pile.limit {
                moves.push(taken);
            }
        }
        Some(Box::new(moves.into_iter()))
    }
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(FibonacciNim)?, sizes.last(13, Grid::SIDE)?.max(2));
    let grid = Grid::new(["n", "limit"], 1..=to, 1..=to, &|stones, limit| game.position(Pile::new(stones, limit)));
    let grid = grid.with_heads(["n".into(), t!("head-limit")]);
    let mut report = Report::default();
    grid.show_values(sizes.columns, &mut report)?;
    let openings: Vec<u64> = grid.losses()?.into_iter().filter(|&[n, limit]| limit + 1 == n).map(|[n, _]| n).collect();
    report.say(if openings.is_empty() {
        t!("fibonacci-no-opening")
    } else {
        t!("fibonacci-openings", losing = words::join(&openings, ", "))
    });
    report.fact("losing", words::join(&openings, ","));
    Ok(ValueTable::new(report, grid))
}

const DRAWN_STONES: u64 = 60;

/// The stones in a row, a group for each term, with the smallest marked.
fn groups(terms: &[u64]) -> Block {
    let (mut stones, mut sizes) = (Text::new(), Text::new());
    for (index, &term) in terms.iter().enumerate() {
        let (role, width) = (Role::Mark.when(index + 1 == terms.len()), term as usize);
        stones.push(role.span(format!("{} ", "●".repeat(width))));
        sizes.push(role.span(format!("{term:^width$} ")));
    }
    Block::Picture(vec![stones, sizes])
}

impl Teach for FibonacciNim {
    fn explain(&self, pile: &Pile, _: &Position, report: &mut Report) -> Result<()> {
        let (terms, limit) = (zeckendorf(pile.stones), pile.limit);
        let Some(&smallest) = terms.last() else { return Ok(()) };
        report.say(t!("fibonacci-greedy"));
        let rows = terms.iter().scan(pile.stones, |rest, &term| {
            *rest -= term;
            Some(spans![*rest + term, Role::Mark.when(*rest == 0).span(term), *rest])
        });
        report.add(Table::new(spans![t!("head-stones"), t!("head-term"), t!("head-rest")], rows));
        report.add(Block::styled(Role::Strong, format!("{} = {}", pile.stones, words::join(&terms, " + "))));
        if pile.stones <= DRAWN_STONES {
            report.add(groups(&terms));
        }
        report.say(match terms[..] {
            _ if smallest > limit => t!("fibonacci-out-of-reach", smallest, limit),
            [.., next, _] => t!("fibonacci-in-reach", smallest, limit, reply = 2 * smallest, next),
            _ => t!("fibonacci-take-all"),
        });
        report.fact("terms", words::join(&terms, "+"));
        Ok(())
    }
}
