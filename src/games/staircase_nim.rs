//! Staircase Nim: stones go down a staircase, one stair at a time.
//!
//! The odd stairs are piles of Nim, and the even ones do not count.

use crate::{
    analysis::tables::Grid,
    document::figure,
    games::{
        entry::at_least_one,
        nim::{Move, NIM},
        prelude::*,
    },
};

/// All the stones may meet on one stair, so it is their total that is limited.
const STONES: u64 = 9 * limits::NUMBER;

pub static ENTRY: Entry = Entry {
    aliases: &["stair-nim", "stair-game", "阶梯博弈", "阶梯nim"],
    lesson: "disguises",
    table: Some(table),
    profile: Profile { hint: || t!("stairs-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("staircase-nim", "2 1 3 4", || t!("stairs-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let stairs = at_least_one(typed::numbers_up_to(&spec.text(), STONES)?)?;
    if stairs.iter().fold(0, |total: u64, &stones| total.saturating_add(stones)) > STONES {
        return Err(over_limit!("stairs-total", most = words::count(STONES)));
    }
    Ok(spec.load(StaircaseNim)?.position(stairs.into()))
}

/// A state is the stones on each stair, from the lowest up.
pub struct StaircaseNim;

impl Game for StaircaseNim {
    type State = Piles;
    type Move = Move;

    fn moves(&self, stairs: &Piles) -> Result<impl Iterator<Item = Move>> {
        NIM.moves(stairs)
    }

    /// What leaves the lowest stair leaves the game.
    fn play(&self, stairs: &Piles, mv: &Move) -> Piles {
        let mut after = NIM.play(stairs, mv);
        if mv.pile > 0 {
            after[mv.pile - 1] += stairs[mv.pile] - mv.left;
        }
        after
    }
}

impl Notation for StaircaseNim {
    fn name_move(&self, stairs: &Piles, mv: &Move) -> String {
        format!("#{} {}→{}", mv.pile + 1, stairs[mv.pile], mv.left)
    }

    /// The stair's number may be left out if no other stair has as many stones.
    fn read_move(&self, stairs: &Piles, text: &str) -> Option<Move> {
        let mv = NIM.read_move(stairs, text)?;
        let alike = stairs.iter().filter(|&&stones| stones == stairs[mv.pile]).count();
        if alike == 1 || text.starts_with('#') { Some(mv) } else { None }
    }

    fn figure(&self, stairs: &Piles) -> Figure {
        Figure::Piles(on_stairs(stairs))
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        let mut stairs = piles::random_piles(rng, 4, 4);
        stairs.push(rng.u64(1..=3));
        Some(stairs)
    }
}

fn on_stairs(stairs: &[u64]) -> figure::Piles {
    figure::Piles { layout: figure::PileLayout::Rising, ..figure::Piles::of(stairs) }
}

impl StaircaseNim {
    /// The stones on stairs 1, 3, 5, …
    fn odd(stairs: &[u64]) -> impl Iterator<Item = u64> {
        stairs.iter().copied().step_by(2)
    }

    pub fn xor(stairs: &[u64]) -> u64 {
        xor::total(StaircaseNim::odd(stairs))
    }
}

/// The move that leaves so many stones on an odd stair: some go down from it, or some come down to it.
fn move_to_leave(stairs: &[u64], pile: usize, wanted: u64) -> Option<Move> {
    if wanted < stairs[pile] {
        return Some(Move { pile, left: wanted });
    }
    let left = stairs.get(pile + 1)?.checked_sub(wanted - stairs[pile])?;
    if wanted > stairs[pile] { Some(Move { pile: pile + 1, left }) } else { None }
}

impl Theory for StaircaseNim {
    fn grundy(&self, stairs: &Piles) -> Option<Nimber> {
        Some(Nimber(StaircaseNim::xor(stairs)))
    }

    fn effort(&self, stairs: &Piles) -> Effort {
        piles::effort(stairs)
    }

    fn moves_to<'a>(&'a self, stairs: &'a Piles, Nimber(target): Nimber) -> Option<Moves<'a, StaircaseNim>> {
        let difference = StaircaseNim::xor(stairs) ^ target;
        let odd = (0..stairs.len()).step_by(2);
        Some(Box::new(odd.filter_map(move |pile| move_to_leave(stairs, pile, stairs[pile] ^ difference))))
    }
}

const LISTED: usize = 12;

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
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
