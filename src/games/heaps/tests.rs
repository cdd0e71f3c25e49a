//! The fast tables and the periods, against the plain mex loop.

use super::{code::Code, pile_rule::Rule, rules::Heaps, sparse::Sparse, subtraction::Set};
use crate::{analysis::tables::pattern::Period, games::tests::seeded, language::words::join, search::Nimber};
use proptest::prelude::*;

fn octal(code: &str) -> Rule {
    Rule::Octal(Code::parse(code).unwrap())
}

fn plain(rule: &Rule, to: u64) -> Vec<Nimber> {
    let mut values: Vec<Nimber> = Vec::new();
    for pile in 0..=to {
        let options: Vec<Nimber> = rule.options(pile).map(|[a, b]| values[a as usize] + values[b as usize]).collect();
        values.push(Nimber::mex(&options));
    }
    values
}

/// This checks a proved period too, where the rule stops early and extends by it.
fn check(rule: Rule, to: u64) {
    let heaps = Heaps::new(rule, to).unwrap();
    assert_eq!((0..=to).map(|pile| heaps.values.of(pile)).collect::<Vec<_>>(), plain(&heaps.rule, to));
    for target in (0..4).map(Nimber) {
        let hits = heaps.rule.options(to).filter(|&[a, b]| heaps.values.of(a) + heaps.values.of(b) == target);
        assert!(heaps.options_to(to, target).eq(hits));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_octal_codes(code in "[04]\\.[0-7]{1,5}") {
        check(octal(&code), 1200);
    }

    #[test]
    fn random_subtraction_sets(members in prop::collection::vec((1..60u64, prop_oneof![Just(0u64), 0..150u64]), 1..4)) {
        let text = join(members.iter().map(|(low, more)| format!("{low}-{}", low + more)), ",");
        check(Rule::Subtraction(Set::parse(&text).unwrap()), 1500);
    }
}

/// These are long enough for a mask to be chosen: plain ones, and ones that alternate.
#[test]
fn sparse_spaces() {
    for code in ["0.16", "0.56", "0.127", "0.104", "0.106", "0.156", "0.356", "0.644", "0.165"] {
        check(octal(code), 6000);
    }
}

/// With no mask the method is the plain search, which the tests above tie to the mex loop.
#[test]
#[ignore = "slow"]
fn late_masks_change_no_value() {
    for code in [Code::unequal_split(), Code::parse("0.6").unwrap()] {
        let (mut unmasked, to) = (Sparse::new(&code), 60_000);
        unmasked.prepare(to + 1);
        let expected: Vec<u32> = (0..=to).map(|_| unmasked.next().unwrap().0).collect();
        assert!(Heaps::new(Rule::Octal(code), to as u64).unwrap().values.table == expected);
    }
}

#[test]
fn known_periods() {
    let known = [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.07", 53, 34),
        ("0.156", 3479, 349),
        ("0.356", 7315, 142),
        ("0.644", 3256, 442),
        ("0.165", 5181, 1550),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
    ];
    for (code, start, length) in known {
        let heaps = Heaps::new(octal(code), 10u64.pow(18)).unwrap();
        assert_eq!(heaps.values.period, Some(Period { start, length }), "{code}");
    }
}

#[test]
fn a_period_is_proved_only_once_the_bound_is_met() {
    let proved = |rule, to| Heaps::new(rule, to).unwrap().values.period.is_some();
    // 2 × 71 + 12 + 2 values are compared with those 12 later.
    assert_eq!([166, 167].map(|to| proved(octal("0.77"), to)), [false, true]);
    assert_eq!([16, 17].map(|to| proved(Rule::Subtraction(Set::parse("2,4,7").unwrap()), to)), [false, true]);
    assert!(!proved(Rule::Subtraction(Set::parse("powers-of-2").unwrap()), 5000));
}
