//! Take one stone from each of any piles that you choose.

use super::{multi_pile::MultiPile, nim::Move};
use crate::{analysis::tables::Grid, games::prelude::*};

pub static ENTRY: Entry = Entry {
    lesson: "patterns",
    table: Some(table),
    profile: Profile { hint: || t!("skim-hint"), ..Profile::USUAL },
    ..Entry::new("skim", "1 2 3", || t!("skim-rules"), open)
};

pub struct OneFromEach;

fn load(spec: &Spec) -> Result<Rc<LoadedGame<MultiPile>>> {
    spec.load_with(Rc::new(MultiPile { most_piles: u64::MAX, most_stones: 1 }), Rc::new(OneFromEach))
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(load(spec)?.position(spec.numbers()?.into()))
}

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (load(spec)?, sizes.last(6, Grid::SIDE)?);
    let grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| game.position(Piles::from_slice(&[x, y])));
    grid.table(t!("skim-grid"), sizes.columns)
}

impl OneFromEach {
    pub fn odd_piles(piles: &[u64]) -> impl Iterator<Item = usize> {
        (0..piles.len()).filter(|&pile| piles[pile] % 2 == 1)
    }
}

impl Theory<MultiPile> for OneFromEach {
    /// From piles that are all even, the other player copies each move.
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(OneFromEach::odd_piles(piles).next().is_some())))
    }

    fn effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, MultiPile>> {
        let changes = OneFromEach::odd_piles(piles).map(|pile| Move { pile, left: piles[pile] - 1 });
        Some(Box::new(std::iter::once(changes.collect())))
    }
}

impl Teach<MultiPile> for OneFromEach {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        let mut figure = crate::document::figure::Piles::of(piles);
        for pile in OneFromEach::odd_piles(piles) {
            figure.piles[pile].marked = true;
        }
        report.add(Figure::Piles(figure));
        report.say(t!("skim-copy"));
        if OneFromEach::odd_piles(piles).next().is_some() {
            report.say(t!("skim-odd"));
        }
        Ok(())
    }
}
