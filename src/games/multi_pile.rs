//! The rules of the games in which a move takes from several piles at once: `5→2 3→0`.

use super::nim::Move;
use crate::games::prelude::*;
use itertools::Itertools;

pub struct MultiPile {
    /// The most piles that a move takes from.
    pub most_piles: u64,
    /// The most stones that it takes from each.
    pub most_stones: u64,
}

/// The piles that change, from left to right.
pub type Changes = Vec<Move>;

impl MultiPile {
    /// The next way to lower the same piles, which are in order of size, that leaves them in order.
    fn next_in_order(&self, piles: &Piles, changes: &Changes) -> Option<Changes> {
        let raised = changes.iter().rposition(|change| change.left + 1 < piles[change.pile])?;
        let (mut next, left) = (changes.clone(), changes[raised].left + 1);
        for change in &mut next[raised..] {
            change.left = left.max(piles[change.pile].saturating_sub(self.most_stones));
        }
        Some(next)
    }
}

impl Game for MultiPile {
    type State = Piles;
    type Move = Changes;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Changes>> {
        let not_empty = move || (0..piles.len()).filter(move |&pile| piles[pile] > 0);
        let most = self.most_piles.min(not_empty().count() as u64) as usize;
        let choices_of_piles = (1..=most).flat_map(move |count| not_empty().combinations(count));
        let moves_in = move |pile: usize| {
            (piles[pile].saturating_sub(self.most_stones)..piles[pile]).map(move |left| Move { pile, left })
        };
        Ok(choices_of_piles.flat_map(move |chosen| chosen.into_iter().map(moves_in).multi_cartesian_product()))
    }

    /// Of equal piles it takes from the first, and it never leaves a larger pile with less than a smaller one.
    fn distinct_moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Changes>> {
        let by_size: Rc<[usize]> =
            (0..piles.len()).filter(|&pile| piles[pile] > 0).sorted_by_key(|&pile| piles[pile]).collect();
        let (count, sizes) = (by_size.len(), by_size.clone());
        let choices =
            (1..=self.most_piles.min(count as u64)).flat_map(move |most| (0..count).combinations(most as usize));
        let skips_none = move |places: &Vec<usize>| {
            let follows_equal = |place: usize| place > 0 && piles[sizes[place - 1]] == piles[sizes[place]];
            (0..places.len()).all(|at| !follows_equal(places[at]) || at > 0 && places[at - 1] + 1 == places[at])
        };
        Ok(choices.filter(skips_none).flat_map(move |places| {
            let least = |pile: usize| Move { pile, left: piles[pile].saturating_sub(self.most_stones) };
            let first: Changes = places.into_iter().map(|place| least(by_size[place])).collect();
            std::iter::successors(Some(first), |changes| self.next_in_order(piles, changes))
        }))
    }

    fn play(&self, piles: &Piles, changes: &Changes) -> Piles {
        let mut after = piles.clone();
        for change in changes {
            after[change.pile] = change.left;
        }
        after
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
}

impl Notation for MultiPile {
    /// A pile's number is given where its size may not tell it from another.
    fn name_move(&self, piles: &Piles, changes: &Changes) -> String {
        const COMPARED: usize = 20;
        let name = |change: &Move| match changes.len() {
            ..=COMPARED => piles::name_move(piles, change.pile, &[change.left]),
            _ => format!("#{} {}→{}", change.pile + 1, piles[change.pile], change.left),
        };
        words::join(changes.iter().map(name), " ")
    }

    /// A change without a number is to the first pile of its size that is free.
    fn read_move(&self, piles: &Piles, text: &str) -> Option<Changes> {
        let text = text.replace("->", " ").replace(['→', ',', ';'], " ");
        let (mut typed, mut changes) = (text.split_whitespace().peekable(), Changes::new());
        let mut is_changed = vec![false; piles.len()];
        while typed.peek().is_some() {
            let number = typed.next_if(|word| word.starts_with('#'));
            let (size, left): (u64, u64) = (typed.next()?.parse().ok()?, typed.next()?.parse().ok()?);
            let pile = match number {
                Some(number) => number[1..].parse::<usize>().ok()?.checked_sub(1)?,
                None => (0..piles.len()).find(|&pile| piles[pile] == size && !is_changed[pile])?,
            };
            if piles.get(pile) != Some(&size) || left >= size || size - left > self.most_stones || is_changed[pile] {
                return None;
            }
            is_changed[pile] = true;
            changes.push(Move { pile, left });
        }
        changes.sort_by_key(|change| change.pile);
        if (1..=self.most_piles).contains(&(changes.len() as u64)) { Some(changes) } else { None }
    }

    fn figure(&self, piles: &Piles) -> Figure {
        Figure::piles(piles)
    }

    fn exercise(&self, _: &Piles, rng: &mut Rng) -> Option<Piles> {
        if self.most_stones == 1 {
            return Some(piles::random_piles(rng, 3, 6));
        }
        let count = self.most_piles.min(3) + rng.u64(1..=2);
        let largest = if count <= 3 { 7 } else { 4 };
        Some((0..count).map(|_| rng.u64(1..=largest)).collect())
    }
}
