//! The largest input of each problem that goes by a name of its own, against half a second and 128 MB.

use crate::measure::{Sheet, cost, lines};
use itertools::Itertools;
use std::ops::RangeInclusive;

const BILLION: u64 = 1_000_000_000;
/// Where a statement sets no number of cases, or allows more than this, the input is of this size.
const BYTES: usize = 20_000_000;

fn numbers(count: usize, range: RangeInclusive<u64>) -> String {
    (0..count).map(|_| fastrand::u64(range.clone())).join(" ")
}

fn list(count: usize, range: RangeInclusive<u64>) -> String {
    format!("{count}\n{}", numbers(count, range))
}

fn counted(cases: usize, mut case: impl FnMut() -> String) -> String {
    format!("{cases}\n{}", lines(cases, |_| case()))
}

fn filled(bytes: usize, mut case: impl FnMut() -> String) -> String {
    let mut input = String::new();
    loop {
        let next = case() + "\n";
        if input.len() + next.len() > bytes {
            return input;
        }
        input += &next;
    }
}

fn s_nim(largest: usize) -> String {
    let set = fastrand::choose_multiple(1..=largest, 100).iter().join(" ");
    format!("100 {set}\n{}", counted(100, || list(100, 0..=10_000)))
}

fn complete_graph() -> String {
    let successors = lines(1000, |node| format!("{} {}", 999 - node, (node + 1..1000).join(" ")));
    format!("1000\n{successors}{}0", lines(100, |_| list(10, 0..=999)))
}

fn word() -> String {
    (0..8).map(|_| fastrand::alphabetic()).collect()
}

/// The same numbers as one case, and as a case each.
fn piles(name: &str) -> [(&str, String); 2] {
    [(name, counted(1, || list(200_000, 1..=BILLION))), (name, counted(200_000, || list(1, 1..=BILLION)))]
}

/// `bytes` is the size of an input whose statement does not limit it.
pub fn inputs(bytes: usize) -> Vec<(&'static str, String)> {
    let mut inputs = vec![
        ("cses-1729", format!("1000000 100\n1 {}", (1..100).map(|member| 2 * member + 1).join(" "))),
        ("cses-2207", counted(100_000, || numbers(1, 1..=1_000_000))),
        ("cses-1097", list(5000, 0..=BILLION)),
        ("dp-k", format!("100 100000\n{}", (0..100).map(|member| 2 * member + 1).join(" "))),
        ("dp-l", list(3000, 1..=BILLION)),
        ("agc017-d", format!("100000\n{}", lines(99_999, |edge| format!("{} {}", edge + 2, edge + 1)))),
        ("abc209-e", counted(200_000, word)),
        ("hdu-1846", counted(100, || numbers(2, 1..=1000))),
        ("hdu-1847", filled(bytes, || numbers(1, 1..=1000))),
        ("hdu-1848", filled(bytes, || numbers(3, 1..=1000))),
        ("hdu-1850", filled(bytes, || list(100, 1..=1_000_000))),
        ("hdu-1907", counted(474, || list(47, 1..=4747))),
        ("hdu-1527", filled(bytes, || numbers(2, 0..=BILLION))),
        ("hdu-1536", filled(bytes, || s_nim(300))),
        ("hdu-1536", filled(bytes, || s_nim(10_000))),
        ("hdu-1524", filled(bytes, complete_graph)),
        ("hdu-3032", counted(2, || list(950_000, 1..=i32::MAX as u64))),
        ("hdu-3537", filled(bytes, || list(100, 0..=99_999_999))),
        ("poj-2311", filled(bytes, || numbers(2, 2..=200))),
        ("luogu-p2197", counted(10, || list(10_000, 0..=9999))),
        ("luogu-p1290", counted(6, || "1836311903 1134903170".into())),
        ("luogu-p1219", "13".into()),
    ];
    inputs.extend(["cses-1730", "cses-1098", "cses-1099", "cses-2208"].into_iter().flat_map(piles));
    inputs
}

pub fn run(sheet: &mut Sheet) {
    fastrand::seed(1);
    let costs =
        inputs(BYTES).iter().map(|(name, input)| (*name, cost(&format!("judge {name}"), input, 5))).collect_vec();
    sheet.worst("time", costs.iter().map(|(name, used)| (name, used.seconds)), "s", 0.5);
    sheet.worst("memory", costs.iter().map(|(name, used)| (name, used.megabytes)), "MB", 128.0);
}
