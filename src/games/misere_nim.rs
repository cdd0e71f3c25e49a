//! Misère Nim: whoever takes the last stone loses.

use crate::games::{
    nim::{Move, Nim},
    prelude::*,
};

pub static ENTRY: Entry = Entry {
    aliases: &["anti-nim", "misère-nim", "anti-sg", "反nim", "反常nim", "反尼姆博弈"],
    lesson: "classics",
    table: Some(table),
    profile: Profile {
        winner: Winner::Misere,
        hint: || t!("misere-hint"),
        outside_theorem: || t!("misere-outside"),
        ..Profile::USUAL
    },
    ..Entry::new("misere-nim", "1 1 3", || t!("nim-rules"), |spec| spec.open_piles(MisereNim))
};

struct MisereNim;

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let game = spec.load(MisereNim)?;
    tables::outcomes(0, sizes, &|n| game.position(Piles::from_slice(&[n])))
}

impl Game for MisereNim {
    type State = Piles;
    type Move = Move;
    const KIND: Kind = Kind::Outcome;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Nim.moves(piles)
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        Nim.play(piles, mv)
    }

    fn ending(&self, piles: &Piles) -> Result<Option<Value>> {
        let other_player_took_the_last = piles.iter().all(|&pile| pile == 0);
        Ok(if other_player_took_the_last { Some(Value::WIN) } else { None })
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        Nim.canonical(piles)
    }
}

impl Notation for MisereNim {
    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        Nim.name_move(piles, mv)
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        Nim.read_move(piles, text)
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Nim.figure(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        Some(piles::random_piles(rng, 5, 4))
    }
}

fn large_piles(piles: &[u64]) -> usize {
    piles.iter().filter(|&&pile| pile > 1).count()
}

/// Whether the player to move wins: as in Nim while some pile has more than one stone, and then the opposite.
pub fn wins(piles: &[u64]) -> bool {
    let wins_nim = Nim::xor(piles) != Nimber::ZERO;
    if large_piles(piles) > 0 { wins_nim } else { !wins_nim }
}

impl Theory for MisereNim {
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(wins(piles))))
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, Self>> {
        if large_piles(piles) > 1 {
            return Nim.moves_to(piles, Nimber::ZERO);
        }
        let pile = piles.iter().position(|&pile| pile > 1)?;
        Some(Box::new([Move { pile, left: 0 }, Move { pile, left: 1 }].into_iter()))
    }
}

impl Teach for MisereNim {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        let ones = piles.iter().filter(|&&pile| pile == 1).count();
        match large_piles(piles) {
            0 => report.say(t!("misere-ones", ones)),
            1 => report.say(t!("misere-one-large", ones)),
            _ => {
                report.say(t!("misere-as-nim"));
                xor::explain(piles, report);
            }
        }
        Ok(())
    }
}
