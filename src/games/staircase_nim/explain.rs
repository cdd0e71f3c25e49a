//! The staircase with its odd stairs marked.

use super::{StaircaseNim, rules::on_stairs};
use crate::{
    analysis::{tables::Grid, xor},
    games::{piles::Piles, prelude::*},
};

const LISTED: usize = 12;

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(StaircaseNim)?, sizes.last(6, Grid::SIDE)?);
    let two_stairs = |first: u64, second: u64| game.position(Piles::from_slice(&[first, second]));
    let heads = [1, 2].map(|stair| t!("head-stair", stair));
    let grid = Grid::new(["stair_1", "stair_2"], 0..=to, 0..=to, &two_stairs).with_heads(heads);
    grid.table(t!("stairs-grid"), sizes.columns)
}

impl Teach for StaircaseNim {
    fn explain(&self, stairs: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        let mut figure = on_stairs(stairs);
        for pile in figure.piles.iter_mut().step_by(2) {
            pile.marked = true;
        }
        report.add(Figure::Piles(figure));
        let odd: Vec<u64> = StaircaseNim::odd(stairs).collect();
        report.say(t!("stairs-odd", odd = words::first(&odd, LISTED, ", ")));
        xor::explain(&odd, report);
        report.fact("odd-stairs", words::first(&odd, LISTED, ","));
        if StaircaseNim::xor(stairs) != 0 && stairs.len() > 1 {
            report.say(t!("stairs-raise"));
        }
        Ok(())
    }
}
