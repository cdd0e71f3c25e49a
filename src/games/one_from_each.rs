//! Take one stone from each of any piles that you choose.

use crate::{
    analysis::tables::Grid,
    games::{
        multi_pile::{self, Changes},
        nim::Move,
        prelude::*,
    },
};
use itertools::Itertools;

pub static ENTRY: Entry = Entry {
    lesson: "patterns",
    table: Some(table),
    profile: Profile { hint: || t!("skim-hint"), ..Profile::USUAL },
    ..Entry::new("skim", "1 2 3", || t!("skim-rules"), |spec| spec.open_piles(OneFromEach))
};

pub struct OneFromEach;

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(OneFromEach)?, sizes.last(6, Grid::SIDE)?);
    let grid = Grid::new(["x", "y"], 0..=to, 0..=to, &|x, y| game.position(Piles::from_slice(&[x, y])));
    grid.table(t!("skim-grid"), sizes.columns)
}

fn one_from_each(piles: &Piles, chosen: impl IntoIterator<Item = usize>) -> Changes {
    chosen.into_iter().map(|pile| Move { pile, left: piles[pile] - 1 }).collect()
}

impl Game for OneFromEach {
    type State = Piles;
    type Move = Changes;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Changes>> {
        // The first subset is the empty one.
        Ok(multi_pile::not_empty(piles).powerset().skip(1).map(|chosen| one_from_each(piles, chosen)))
    }

    fn play(&self, piles: &Piles, changes: &Changes) -> Piles {
        multi_pile::play(piles, changes)
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }
}

impl Notation for OneFromEach {
    fn name_move(&self, piles: &Piles, changes: &Changes) -> String {
        multi_pile::name(piles, changes)
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Changes> {
        multi_pile::read(piles, text)
            .filter(|changes| changes.iter().all(|change| change.left + 1 == piles[change.pile]))
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        Some(piles::random_piles(rng, 3, 6))
    }
}

impl OneFromEach {
    pub fn odd_piles(piles: &[u64]) -> impl Iterator<Item = usize> {
        (0..piles.len()).filter(|&pile| piles[pile] % 2 == 1)
    }
}

impl Theory for OneFromEach {
    /// From piles that are all even, the other player copies each move.
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(OneFromEach::odd_piles(piles).next().is_some())))
    }

    fn effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, OneFromEach>> {
        Some(Box::new(std::iter::once(one_from_each(piles, OneFromEach::odd_piles(piles)))))
    }
}

impl Teach for OneFromEach {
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
