//! A check stops a program at its fault. This finds out what a judge, who has no checks, would see.

use super::{Cause, Failure, Finding, Hunt, Verdict};
use crate::error::Result;

pub fn follow_up(hunt: &Hunt, finding: Finding) -> Result<Finding> {
    // A stack that overflows has already been tried without the checks.
    let cause = match finding.failure.blame {
        Some(blame) if hunt.program.has_checks() && blame.cause != Cause::TooDeep => blame.cause,
        _ => return Ok(finding),
    };
    let unchecked = hunt.with(hunt.program.without_checks());
    if let Some(plain) = unchecked.run(&finding.failure.cases)? {
        return Ok(Finding { failure: combined(finding.failure, plain), ..finding });
    }
    // The first overflow often does no harm, and a student is better convinced by one that does.
    if cause == Cause::Overflow
        && hunt.options.replay.is_none()
        && let Some(plain) = failure_at_an_edge(&unchecked)?
    {
        let checked = hunt.run(&plain.cases)?.filter(|checked| checked.blame.is_some());
        return Ok(Finding::of(match checked {
            Some(checked) => combined(checked, plain),
            None => plain,
        }));
    }
    let failure = Failure { actual: finding.failure.expected.clone(), ..finding.failure };
    Ok(Finding { failure, is_lucky: true, ..finding })
}

fn failure_at_an_edge(hunt: &Hunt) -> Result<Option<Failure>> {
    let source = hunt.source;
    for cases in source.inputs(source.edges()) {
        if let Some(failure) = hunt.run(&cases)? {
            return Ok(Some(hunt.shrunk(failure)?.0));
        }
    }
    Ok(None)
}

/// The cause that the check names, with what the plain build printed.
fn combined(checked: Failure, plain: Failure) -> Failure {
    // An overflow can make a loop endless, and on a quick machine an endless loop overflows its counter.
    let is_overflow = checked.blame.is_some_and(|blame| blame.cause == Cause::Overflow);
    let verdict = if is_overflow && plain.verdict == Verdict::Timeout { Verdict::Timeout } else { checked.verdict };
    // A flood is left out, since it is no answer.
    let actual = if plain.verdict == Verdict::Flood { checked.actual.clone() } else { plain.actual };
    Failure { verdict, actual, ..checked }
}
