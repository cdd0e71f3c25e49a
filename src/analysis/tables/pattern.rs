//! Periods that are observed in a row of values. None of them is proved.

use crate::{document::Report, language::words::count, search::Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    /// The first n of the periodic part.
    pub start: u64,
    pub length: u64,
}

/// For each length from 1 up, how far back from the end it holds. This is the Z-algorithm, run backwards.
pub fn candidates<T: Copy + PartialEq>(values: &[T]) -> impl Iterator<Item = Period> {
    let len = values.len();
    let back = move |index: usize| values[len - 1 - index];
    let mut matched = vec![0u32; len];
    let (mut left, mut right) = (0, 0);
    (1..len).map(move |length| {
        let mut same = if length < right { (matched[length - left] as usize).min(right - length) } else { 0 };
        while length + same < len && back(same) == back(length + same) {
            same += 1;
        }
        if length + same > right {
            (left, right) = (length, length + same);
        }
        matched[length] = same as u32;
        Period { start: (len - length - same) as u64, length: length as u64 }
    })
}

/// The period that explains the most, if it covers half the table and occurs three times.
pub fn seen<T: Copy + PartialEq>(values: &[T]) -> Option<Period> {
    let len = values.len() as u64;
    candidates(values)
        .filter(|period| period.start <= len / 2 && period.start + 3 * period.length <= len)
        .min_by_key(|period| period.start)
}

/// A period over which every value grows by the same step, and that step.
pub fn seen_with_step(values: &[i64]) -> Option<(Period, i64)> {
    let differences: Vec<i64> = values.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let period = seen(&differences)?;
    Some((period, values[(period.start + period.length) as usize] - values[period.start as usize]))
}

/// The sentence on the values of the sizes from `first` on. Its facts go in the report.
pub fn describe(values: &[Value], first: u64, report: &mut Report) -> String {
    let numbers: Vec<i64> = values.iter().filter_map(|value| value.number().whole()).collect();
    let horizon = count(first + values.len() as u64 - 1);
    let found = seen(&numbers).map(|period| (period, 0)).or_else(|| seen_with_step(&numbers));
    let fact = |number: Option<i64>| number.map_or("none".into(), |number| number.to_string());
    report.fact("period", fact(found.map(|(period, _)| period.length as i64)));
    report.fact("period-start", fact(found.map(|(period, _)| (first + period.start) as i64)));
    report.fact("period-step", fact(found.map(|(_, step)| step)));
    report.fact("proved", false);
    let winners: Option<Vec<_>> = values.iter().map(|value| value.outcome()).collect();
    match (found, winners.as_deref().and_then(seen)) {
        (Some((Period { start, length }, 0)), _) => t!("seen-period", horizon, length, start = count(first + start)),
        (Some((Period { start, length }, step)), _) => {
            t!("seen-step", horizon, length, start = count(first + start), step)
        }
        (None, Some(Period { start, length })) if length > 1 => {
            t!("seen-winners", horizon, length, start = count(first + start))
        }
        (None, _) => t!("seen-nothing", horizon),
    }
}

/// Says where the losses end, if the list of them was cut short.
pub fn last_loss(last: u64, horizon: u64, is_cut: bool, report: &mut Report) {
    report.fact("last-loss", last);
    if is_cut {
        report.say(t!("seen-last-loss", last = count(last), horizon = count(horizon)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn laskers_nim_grows_by_4_every_4() {
        let values = [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11, 13, 14, 16, 15];
        assert_eq!(seen(&values), None);
        assert_eq!(seen_with_step(&values), Some((Period { start: 1, length: 4 }, 4)));
    }

    #[test]
    fn a_period_must_come_round_three_times() {
        assert_eq!(seen(&[0, 1, 2, 0, 1, 2, 0, 1]), None);
        assert_eq!(seen(&[9, 0, 1, 2, 0, 1, 2, 0, 1, 2]), Some(Period { start: 1, length: 3 }));
        assert_eq!(seen_with_step(&[5]), None);
    }
}
