//! A case of several lists, taken apart into its groups of lines and put together again.

use crate::{contest::Case, language::words::join};

/// Lines that each hold a count and so many numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    One,
    /// The number of lines comes first.
    Counted,
    /// A line with only a 0 comes last.
    UntilZero,
}

/// The numbers of each line, without its count.
pub type Lines<'a> = Vec<&'a [u64]>;

/// None if the counts do not fit the numbers.
pub fn split<'a>(groups: &[Group], mut case: &'a [u64]) -> Option<Vec<Lines<'a>>> {
    let mut split = Vec::new();
    for &group in groups {
        let wanted = match group {
            Group::One => 1,
            Group::Counted => *case.split_off_first()?,
            Group::UntilZero => u64::MAX,
        };
        let mut lines = Lines::new();
        while (lines.len() as u64) < wanted {
            let count = *case.split_off_first()? as usize;
            if group == Group::UntilZero && count == 0 {
                break;
            }
            lines.push(case.split_off(..count)?);
        }
        split.push(lines);
    }
    if case.is_empty() { Some(split) } else { None }
}

/// The lines of the input, each with its count.
fn with_counts(groups: &[Group], split: &[Vec<impl AsRef<[u64]>>]) -> Vec<Vec<u64>> {
    let mut all = Vec::new();
    for (&group, lines) in groups.iter().zip(split) {
        if group == Group::Counted {
            all.push(vec![lines.len() as u64]);
        }
        all.extend(lines.iter().map(|line| [&[line.as_ref().len() as u64], line.as_ref()].concat()));
        if group == Group::UntilZero {
            all.push(vec![0]);
        }
    }
    all
}

pub fn case(groups: &[Group], split: &[Vec<impl AsRef<[u64]>>]) -> Case {
    with_counts(groups, split).concat()
}

pub(super) fn write(groups: &[Group], case: &[u64]) -> String {
    let lines = with_counts(groups, &split(groups, case).unwrap_or_default());
    join(lines.iter().map(|line| join(line, " ")), "\n")
}

/// The case with half of a group or of a line left out, or with one line or number left out.
pub fn simpler(groups: &[Group], whole: &[u64]) -> Vec<Case> {
    const TRIED: usize = 12;
    fn shorter<T: Clone>(list: &[T]) -> Vec<Vec<T>> {
        let (front, back) = list.split_at(list.len() / 2);
        let without = |index: usize| [&list[..index], &list[index + 1..]].concat();
        [front.to_vec(), back.to_vec()].into_iter().chain((0..list.len()).rev().take(TRIED).map(without)).collect()
    }
    let (split, mut simpler) = (split(groups, whole).unwrap_or_default(), Vec::new());
    for (group, lines) in split.iter().enumerate() {
        let mut add = |lines: Lines| {
            simpler.push(case(groups, &[&split[..group], &[lines], &split[group + 1..]].concat()));
        };
        for fewer in shorter(lines) {
            add(fewer);
        }
        for (index, line) in lines.iter().enumerate().take(TRIED) {
            for numbers in shorter(line) {
                add([&lines[..index], &[&numbers[..]], &lines[index + 1..]].concat());
            }
        }
    }
    simpler
}
