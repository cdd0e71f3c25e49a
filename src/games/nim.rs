//! Nim: take any number of stones from one pile.
//!
//! Bouton's theorem: the Grundy value is the xor of the piles.

use crate::{analysis::tables::Formula, games::prelude::*};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-2234", "matches-game", "尼姆博弈", "尼姆游戏", "nim博弈", "nim游戏"],
    lesson: "nim",
    table: Some(table),
    profile: Profile { hint: || t!("nim-hint"), studies: &["marking"], ..Profile::USUAL },
    ..Entry::new("nim", "3 4 5", || t!("nim-rules"), |spec| Ok(spec.load(NIM)?.position(spec.numbers()?.into())))
};

pub struct Nim {
    /// The most piles of an exercise, and its largest pile.
    pub exercise_size: (usize, u64),
}

pub const NIM: Nim = Nim { exercise_size: (4, 12) };

#[derive(Clone, Copy)]
pub struct Move {
    pub pile: usize,
    /// The stones that stay in it.
    pub left: u64,
}

impl Game for Nim {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Ok((0..piles.len()).flat_map(|pile| (0..piles[pile]).map(move |left| Move { pile, left })))
    }

    #[inline(always)]
    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        piles::with(piles, mv.pile, mv.left)
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }

    #[inline(always)]
    fn packed_key(&self, piles: &Piles) -> Option<u64> {
        piles::packed(piles)
    }

    fn fewest_positions(&self, piles: &Piles) -> Option<u64> {
        Some(piles::count_within(piles.iter().copied()))
    }

    fn parts(&self, piles: &Piles) -> Vec<Piles> {
        piles::as_parts(piles)
    }
}

impl Notation for Nim {
    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        piles::name_move(piles, mv.pile, &[mv.left])
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        let (pile, left) = piles::read_decrease(piles, text)?;
        Some(Move { pile, left })
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let (most_piles, largest) = self.exercise_size;
        Some(piles::random_piles(rng, most_piles, largest))
    }
}

impl Nim {
    pub fn xor(piles: &[u64]) -> Nimber {
        piles.iter().map(|&pile| Nimber(pile)).sum()
    }
}

impl Theory for Nim {
    fn grundy(&self, piles: &Piles) -> Option<Nimber> {
        Some(Nim::xor(piles))
    }

    /// One pile must make the whole difference, and can do so only by getting smaller.
    fn moves_to<'a>(&'a self, piles: &'a Piles, target: Nimber) -> Option<Moves<'a, Nim>> {
        let Nimber(difference) = Nim::xor(piles) + target;
        let wanted = (0..piles.len()).map(move |pile| Move { pile, left: piles[pile] ^ difference });
        Some(Box::new(wanted.filter(|mv| mv.left < piles[mv.pile])))
    }
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let nim = spec.load(NIM)?;
    let formula = Formula { grundy: Rc::new(|n| n), largest_at: &|to| to, period: None, usual: 10 };
    formula.table(sizes, &|n| nim.position(Piles::from_slice(&[n])))
}

impl Teach for Nim {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("nim-columns"));
        xor::explain(piles, report);
        Ok(())
    }

    fn study(&self, piles: &Piles, _: &Position, _: &str, _: u64, report: &mut Report) -> Result<()> {
        let options = |pile: u64| (0..pile).map(|left| vec![left]).collect();
        tables::marked_successors(piles.iter().copied().max().unwrap_or(0), &options, report);
        Ok(())
    }
}
