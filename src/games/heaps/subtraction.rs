//! The set of a subtraction game, and its Grundy values.

use crate::{
    games::{
        prelude::*,
        sequences::{fibonacci_numbers, primes},
    },
    language::unknown,
};
use std::collections::BTreeSet;

const SUBTRACTION_MEMBER: u64 = 1_000_000;

type Sequence = fn(u64) -> Vec<u64>;

/// Its keyword, its members up to a number, and its name in a sentence.
type NamedSequence = (&'static str, Sequence, fn() -> String);

const NAMED: [NamedSequence; 4] = [
    ("squares", |most| (1..=most.isqrt()).map(|root| root * root).collect(), || t!("sequence-squares")),
    ("primes", primes, || t!("sequence-primes")),
    ("fibonacci", fibonacci_numbers, || t!("sequence-fibonacci")),
    ("powers-of-2", powers_of_two, || t!("sequence-powers")),
];
const ITEMS_NAMED: usize = 20;

fn powers_of_two(most: u64) -> Vec<u64> {
    (0..64).map(|power| 1 << power).take_while(|&n| n <= most).collect()
}

/// `text` is already plain.
pub fn items(text: &str) -> Vec<&str> {
    text.split([',', ' ', '{', '}', '[', ']']).filter(|item| !item.is_empty()).collect()
}

pub struct Set {
    text: String,
    /// In order. Those of an infinite sequence are added by `extend_to`.
    pub members: Vec<u64>,
    infinite_sequences: Vec<Sequence>,
}

impl Set {
    pub fn parse(text: &str) -> Result<Set> {
        let text = typed::plain(text).to_lowercase();
        // The shell ends the set at its first space, and the rest would be taken for piles.
        if text.trim_end().ends_with(',') || text.matches(['{', '[']).count() != text.matches(['}', ']']).count() {
            bail!("subtraction-cut", text = words::clip(&text, 40));
        }
        let items = items(&text);
        let (mut members, mut infinite_sequences, mut in_words) = (BTreeSet::new(), Vec::new(), Vec::new());
        for &item in &items {
            if item.starts_with(|c: char| c.is_alphabetic()) {
                let named = NAMED.iter().find(|named| named.0 == item);
                let (_, sequence, name) =
                    named.ok_or_else(|| unknown(t!("kind-sequence"), item, NAMED.map(|named| named.0)))?;
                infinite_sequences.push(*sequence);
                in_words.push(format!("{} ({})", name(), words::first(sequence(100), 4, ", ")));
                continue;
            }
            let (low, high) = item.split_once('-').filter(|(low, _)| !low.is_empty()).unwrap_or((item, item));
            let [low, high] = [low, high].map(|end| typed::number_up_to(end, SUBTRACTION_MEMBER));
            let range = low?..=high?;
            if *range.start() == 0 || range.is_empty() {
                bail!("subtraction-item", item);
            }
            members.extend(range);
            in_words.push(item.to_string());
        }
        if items.is_empty() {
            bail!("subtraction-empty");
        }
        Ok(Set {
            text: words::first(in_words, ITEMS_NAMED, ", "),
            members: members.into_iter().collect(),
            infinite_sequences,
        })
    }

    pub fn extend_to(&mut self, most: u64) {
        self.members.extend(self.infinite_sequences.iter().flat_map(|sequence| sequence(most)));
        self.members.sort_unstable();
        self.members.dedup();
    }

    /// The largest member, if there is one.
    pub fn largest(&self) -> Option<u64> {
        self.members.last().copied().filter(|_| self.infinite_sequences.is_empty())
    }

    pub fn in_words(&self) -> String {
        t!("subtraction-in-words", set = self.text)
    }
}

/// Works out values in order. With long ranges in the set it slides a window, not a loop, over each.
pub struct Subtractor {
    members: Vec<u32>,
    /// The ranges, where sliding pays.
    ranges: Option<Vec<(usize, usize)>>,
    /// Looping: the last n to see each value. Sliding: how often each value is in the windows.
    tally: Vec<u32>,
    absent: BTreeSet<u32>,
}

impl Subtractor {
    pub fn new(set: &Set) -> Self {
        let members: Vec<u32> = set.members.iter().map(|&member| member as u32).collect();
        let ranges: Vec<_> =
            members.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0] as usize, run[run.len() - 1] as usize)).collect();
        let ranges = (ranges.len() * 32 < members.len()).then_some(ranges);
        let absent = if ranges.is_some() { (0..=members.len() as u32).collect() } else { BTreeSet::new() };
        Subtractor { tally: vec![0; members.len() + 1], members, ranges, absent }
    }

    /// The value that follows `values`, and the work that it took.
    pub fn next(&mut self, values: &[u32]) -> (u32, u64) {
        let n = values.len();
        let Some(ranges) = &self.ranges else {
            let usable = &self.members[..self.members.partition_point(|&member| member as usize <= n)];
            let stamp = n as u32 + 1;
            for &member in usable {
                self.tally[values[n - member as usize] as usize] = stamp;
            }
            return (self.tally.iter().take_while(|&&seen| seen == stamp).count() as u32, usable.len() as u64 + 1);
        };
        for &(low, high) in ranges {
            if let Some(entering) = n.checked_sub(low).map(|at| values[at]) {
                self.tally[entering as usize] += 1;
                self.absent.remove(&entering);
            }
            if let Some(leaving) = n.checked_sub(high + 1).map(|at| values[at]) {
                self.tally[leaving as usize] -= 1;
                self.absent.extend((self.tally[leaving as usize] == 0).then_some(leaving));
            }
        }
        (self.absent.first().copied().unwrap_or(0), ranges.len() as u64 * 32)
    }
}
