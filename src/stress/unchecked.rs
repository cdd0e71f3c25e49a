//! What a judge would see of a fault at which a compiler's check has stopped the program.

use super::{Cause, Diagnosis, Failure, StressRun, Verdict, shrink::shrink};
use crate::error::Result;

pub fn follow_up(stress: &StressRun, diagnosis: Diagnosis) -> Result<Diagnosis> {
    // A stack that overflows has already been tried without the checks.
    let cause = match diagnosis.failure.crash_site {
        Some(crash_site) if stress.program.has_checks() && crash_site.cause != Cause::TooDeep => crash_site.cause,
        _ => return Ok(diagnosis),
    };
    let unchecked = stress.without_checks();
    if let Some(plain) = unchecked.run(&diagnosis.failure.cases)? {
        return Ok(Diagnosis { failure: combined(diagnosis.failure, plain), ..diagnosis });
    }
    // The first overflow often does no harm, and a student is better convinced by one that does.
    if cause == Cause::Overflow
        && stress.replay.is_none()
        && let Some(plain) = failure_at_an_edge(&unchecked)?
    {
        let checked = stress.run(&plain.cases)?.filter(|checked| checked.crash_site.is_some());
        return Ok(Diagnosis::of(match checked {
            Some(checked) => combined(checked, plain),
            None => plain,
        }));
    }
    let failure = Failure { actual: diagnosis.failure.expected.clone(), ..diagnosis.failure };
    Ok(Diagnosis { failure, passes_without_checks: true, ..diagnosis })
}

fn failure_at_an_edge(stress: &StressRun) -> Result<Option<Failure>> {
    let generator = stress.generator;
    for cases in generator.inputs(generator.edge_cases()) {
        if let Some(failure) = stress.run(&cases)? {
            return Ok(Some(shrink(stress, failure)?.0));
        }
    }
    Ok(None)
}

/// The cause that the check names, with what the plain build printed.
fn combined(checked: Failure, plain: Failure) -> Failure {
    // An overflow can make a loop endless, and on a quick machine an endless loop overflows its counter.
    let is_overflow = checked.crash_site.is_some_and(|crash_site| crash_site.cause == Cause::Overflow);
    let verdict = if is_overflow && plain.verdict == Verdict::Timeout { Verdict::Timeout } else { checked.verdict };
    // A flood is left out, since it is no answer.
    let actual = if plain.verdict == Verdict::OutputLimit { checked.actual.clone() } else { plain.actual };
    Failure { verdict, actual, ..checked }
}
