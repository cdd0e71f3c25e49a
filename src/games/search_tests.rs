//! What makes the solver's searches quicker, against the plain rules; and how long it searches for an extra.

use crate::{
    analysis::{Patience, Position, Recording, budgets},
    games::{
        chomp::Chomp,
        heaps::{Heaps, Rule, code::Code},
        multi_pile::MultiPile,
        nim::NIM,
        piles::{self, Piles},
        tests::{position, seeded},
    },
    host::monitor::within_steps,
    search::{Game, Nimber},
};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

/// Checks the keys and the moves of all that can follow `start`, and returns how many positions those are.
fn check_shortcuts<G: Game>(game: &G, start: G::State) -> u64 {
    let (mut seen, mut waiting) = (HashSet::from([game.memo_key(&start)]), vec![start.clone()]);
    let mut by_packed_key = HashMap::new();
    while let Some(state) = waiting.pop() {
        let key_after = |mv| game.memo_key(&game.play(&state, &mv));
        let keys: HashSet<G::State> = game.moves(&state).unwrap().map(key_after).collect();
        assert_eq!(game.distinct_moves(&state).unwrap().map(key_after).collect::<HashSet<_>>(), keys, "{state:?}");
        for after in game.moves(&state).unwrap().map(|mv| game.play(&state, &mv)) {
            let (key, packed) = (game.memo_key(&after), game.packed_key(&after));
            assert_eq!(packed, game.packed_key(&key), "{after:?}");
            assert!(packed.is_none() || *by_packed_key.entry(packed).or_insert(key.clone()) == key, "{after:?}");
            if seen.insert(key) {
                waiting.push(after);
            }
        }
    }
    assert!(game.fewest_positions(&start) <= Some(seen.len() as u64), "{start:?}");
    seen.len() as u64
}

fn check_count<G: Game>(game: &G, start: G::State) {
    assert_eq!(game.fewest_positions(&start), Some(check_shortcuts(game, start.clone())), "{start:?}");
}

#[test]
fn the_shortcuts_of_games_on_piles_hold() {
    for piles in [&[7][..], &[3, 0, 9], &[4, 2, 4, 2], &[2, 3, 1, 3, 3, 1], &[1; 9]].map(Piles::from_slice) {
        check_count(&NIM, piles.clone());
        for (most_piles, most_stones) in [(1, u64::MAX), (2, u64::MAX), (4, u64::MAX), (u64::MAX, 1), (3, 2)] {
            check_count(&MultiPile { most_piles, most_stones }, piles.clone());
        }
    }
    let codes = ["0.77", "0.137", "0.4", "4.0", "0.0004", "0.33"].map(|code| Code::parse(code).unwrap());
    for rule in codes.into_iter().chain([Code::unequal_split()]).map(Rule::Octal).chain([Rule::Lasker]) {
        let game = Heaps::new(rule, 16).unwrap();
        (0..=16).for_each(|pile| _ = check_shortcuts(&game, Piles::from_slice(&[pile])));
        check_shortcuts(&game, Piles::from_slice(&[5, 6, 5]));
    }
}

#[test]
fn so_do_those_of_chomp() {
    for rows in [&[1][..], &[5; 5], &[34, 33, 2], &[32, 3, 3, 2, 2, 2, 2, 2, 2, 1], &[2; 32]] {
        check_count(&Chomp, std::array::from_fn(|row| rows.get(row).copied().unwrap_or(0)));
    }
}

/// Reads a key back into sorted piles.
fn unpacked(key: u64) -> Vec<u64> {
    let (mut bits, mut piles) = (&format!("{key:b}")[1..], Vec::new());
    while let Some(zeros) = bits.find('1') {
        let (step, rest) = bits.split_at(2 * zeros + 1);
        piles.push(piles.last().unwrap_or(&0) + u64::from_str_radix(step, 2).unwrap() - 1);
        bits = rest;
    }
    piles
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_packed_key_holds_the_piles(piles in prop::collection::vec((0..60_u32, any::<u64>()), 1..9)) {
        let piles: Vec<u64> = piles.iter().map(|(bits, number)| number % (2 << (bits / piles.len() as u32))).collect();
        if let Some(key) = piles::packed(&piles) {
            let mut sorted = piles::canonical(&piles).to_vec();
            sorted.retain(|&pile| pile > 0);
            prop_assert_eq!(unpacked(key), sorted);
        }
    }
}

fn calls_to_solve(at: &Position) -> u64 {
    let mut budget = budgets::full();
    at.solver().value(&mut budget).unwrap();
    budget.calls
}

#[test]
fn a_score_takes_no_more_calls_than_alpha_beta() {
    let at = position("minimax random 1 5 7");
    let traced = at.record(Some("alpha-beta"), Recording::first(0)).unwrap().totals;
    assert!(calls_to_solve(&at) <= traced.calls && traced.calls < 5_u64.pow(7) / 5);
    assert_eq!(at.value().ok(), traced.value);
}

#[test]
fn a_search_that_must_fail_is_not_started() {
    let (chomp, kayles) = (position(&format!("chomp{}", " 20".repeat(20))), position("kayles 100"));
    // Any long search reports its progress, and would be stopped here.
    assert_eq!(within_steps(0, || Ok((chomp.grundy()?, kayles.length()?))), Ok(Some(((None, None), 0))));
}

#[test]
fn what_is_found_does_not_depend_on_what_has_failed() {
    let root = position("moore:2 90 100 1000");
    let after = root.typed_move("1000→2 100→20").unwrap().unwrap().after;
    let alone = position(&format!("moore:2 {}", after.text()));
    let extras = |at: &Position, patience| (at.grundy_within(patience).unwrap(), at.length_within(patience).unwrap());
    assert_eq!((extras(&root, Patience::FULL), after.grundy_within(Patience::GLANCE)), ((None, None), Ok(None)));
    assert_eq!(extras(&after, Patience::MOMENT), extras(&alone, Patience::MOMENT));
    assert!(matches!(extras(&after, Patience::FULL), (Some(Nimber(1..)), Some(1..))));
    assert_eq!(extras(&after, Patience::FULL), extras(&alone, Patience::FULL));
}
