//! Zeckendorf's sum, built a term at a time, and the table over stones and limit.

use super::{
    rules::{FibonacciNim, Pile},
    theory::zeckendorf,
};
use crate::{analysis::tables::Grid, games::prelude::*};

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
        stones.push(role.span(format!("{} ", "o".repeat(width))));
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

    fn case(&self, pile: &Pile) -> Option<Case> {
        if pile.limit + 1 == pile.stones { Some(vec![pile.stones]) } else { None }
    }
}
