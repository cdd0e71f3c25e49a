//! Lasker's Nim: take from a pile, or split it in two.
//!
//! The values are those of Nim, except that 3 and 4 trade places, as do 7 and 8, and so on.

use crate::{
    analysis::tables::Formula,
    games::{
        prelude::*,
        splits::{Move, Parts},
    },
};

pub static ENTRY: Entry = Entry {
    aliases: &["laskers-nim", "lasker-nim", "multi-sg", "multi-nim"],
    lesson: "disguises",
    table: Some(table),
    profile: Profile { hint: || t!("lasker-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("lasker", "2 5 7", || t!("lasker-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    Ok(spec.load(Lasker)?.position(spec.piles_that_split()?.into()))
}

struct Lasker;

fn options(stones: u64) -> impl Iterator<Item = Parts> {
    let takings = (0..stones).map(|left| [0, left]);
    let splits = (1..=stones / 2).map(move |part| [part, stones - part]);
    takings.chain(splits)
}

impl Game for Lasker {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Ok((0..piles.len()).flat_map(|pile| options(piles[pile]).map(move |parts| Move { pile, parts })))
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        mv.play(piles)
    }

    fn canonical(&self, piles: &Piles) -> Piles {
        piles::canonical(piles)
    }

    fn parts(&self, piles: &Piles) -> Vec<Piles> {
        piles::as_parts(piles)
    }
}

impl Notation for Lasker {
    fn write_in_list(&self, piles: &Piles) -> String {
        words::join(piles, "+")
    }

    fn in_table(&self, piles: &Piles) -> Piles {
        self.canonical(piles)
    }

    fn name_move(&self, piles: &Piles, mv: &Move) -> String {
        mv.name(piles)
    }

    fn read_move(&self, piles: &Piles, text: &str) -> Option<Move> {
        let (mv, stones) = Move::read(piles, text)?;
        let is_legal = if mv.parts[0] == 0 { stones < piles[mv.pile] } else { stones == piles[mv.pile] };
        if is_legal { Some(mv) } else { None }
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        Some(piles::random_piles(rng, 3, 8))
    }
}

/// The game's length is searched for only with so few stones, since they can be split in many ways.
const SEARCHED_STONES: u64 = 40;

/// The Grundy value of one pile. The function is its own inverse, so it also gives the pile that has a value.
pub fn grundy(stones: u64) -> u64 {
    match stones % 4 {
        0 if stones > 0 => stones - 1,
        3 => stones + 1,
        _ => stones,
    }
}

/// Every number whose ones are among those of `mask`, from 0 up.
fn submasks(mask: u64) -> impl Iterator<Item = u64> {
    let next = move |&last: &u64| if last == mask { None } else { Some(last.wrapping_sub(mask) & mask) };
    std::iter::successors(Some(0), next)
}

/// The splits into values u ≤ v whose xor is `target`, where u ends in these two bits.
///
/// Those bits tell how far u + v is from the number of stones, and u + v = (u xor v) + 2 × (u and v). So the ones that u
/// and v share are known, and each other one of the target may go to either.
fn splits(stones: u64, target: u64, last_bits: u64) -> Option<impl Iterator<Item = Parts>> {
    let excess = |bits: u64| [1, 0, 0, -1][bits as usize % 4];
    let sum = stones.checked_add_signed(excess(last_bits) + excess(last_bits ^ target))?;
    let shared = sum.checked_sub(target)? / 2;
    if sum != target + 2 * shared || shared & target != 0 || shared % 4 != last_bits & !target {
        return None;
    }
    let values = submasks(target & !3).map(move |some| shared | some | last_bits);
    let smaller = values.take_while(move |&u| u <= u ^ target).filter(|&u| u > 0);
    Some(smaller.map(move |u| {
        let (a, b) = (grundy(u), grundy(u ^ target));
        [a.min(b), a.max(b)]
    }))
}

impl Theory for Lasker {
    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(grundy(pile[0]))))
    }

    fn length_effort(&self, piles: &Piles) -> Effort {
        let stones = piles.iter().fold(0, |total: u64, &pile| total.saturating_add(pile));
        if stones <= SEARCHED_STONES { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Result<Option<Moves<'a, Lasker>>> {
        let (stones, Nimber(target)) = (piles[pile], target);
        let taking = Some([0, grundy(target)]).filter(|&[_, left]| left < stones);
        let splitting = (0..4).filter_map(move |last_bits| splits(stones, target, last_bits)).flatten();
        Ok(Some(Box::new(taking.into_iter().chain(splitting).map(move |parts| Move { pile, parts }))))
    }
}

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let lasker = spec.load(Lasker)?;
    let largest_at = |to: u64| (to.saturating_sub(1)..=to).max_by_key(|&n| grundy(n)).unwrap_or(to);
    let formula = Formula { grundy: Rc::new(grundy), largest_at: &largest_at, period: None, usual: 12 };
    formula.table(sizes, &|n| lasker.position(Piles::from_slice(&[n])))
}

fn reason(stones: u64) -> String {
    let remainder = stones % 4;
    match grundy(stones) {
        _ if stones == 0 => t!("lasker-empty"),
        value if value > stones => t!("lasker-more", remainder),
        value if value < stones => t!("lasker-less", remainder),
        _ => t!("lasker-same", remainder),
    }
}

impl Teach for Lasker {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("lasker-values"));
        let values: Vec<u64> = piles.iter().map(|&pile| grundy(pile)).collect();
        let part = |index: usize| [piles[index].to_string(), reason(piles[index])];
        xor::explain_parts(t!("head-pile"), &values, &part, report);
        if piles.len() > 1 && xor::total(values) != 0 {
            report.say(t!("lasker-reach"));
        }
        Ok(())
    }
}
