//! Misère Nim: whoever takes the last stone loses.

use crate::games::{
    nim::{Move, NIM, Nim},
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
    ..Entry::new("misere-nim", "1 1 3", || t!("nim-rules"), open)
};

struct MisereNim;

fn load(spec: &Spec) -> Result<Rc<LoadedGame<Nim>>> {
    spec.load_with(Rc::new(Nim { exercise_size: (5, 4) }), Rc::new(MisereNim))
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(load(spec)?.position(spec.numbers()?.into()))
}

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let game = load(spec)?;
    tables::outcomes(0, sizes, &|n| game.position(Piles::from_slice(&[n])))
}

fn large_piles(piles: &[u64]) -> usize {
    piles.iter().filter(|&&pile| pile > 1).count()
}

/// Whether the player to move wins: as in Nim while some pile has more than one stone, and then the opposite.
pub fn wins(piles: &[u64]) -> bool {
    let wins_nim = Nim::xor(piles) != Nimber::ZERO;
    if large_piles(piles) > 0 { wins_nim } else { !wins_nim }
}

impl Theory<Nim> for MisereNim {
    fn value(&self, piles: &Piles) -> Option<Value> {
        Some(Value::Outcome(Outcome::win_if(wins(piles))))
    }

    fn good_moves<'a>(&'a self, piles: &'a Piles) -> Option<Moves<'a, Nim>> {
        if large_piles(piles) > 1 {
            return NIM.moves_to(piles, Nimber::ZERO);
        }
        let pile = piles.iter().position(|&pile| pile > 1)?;
        Some(Box::new([Move { pile, left: 0 }, Move { pile, left: 1 }].into_iter()))
    }
}

impl Teach<Nim> for MisereNim {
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
