//! From the first failure to what the student is told.

use super::{
    diagnosis::Diagnosis,
    pitfalls,
    shrink::shrink,
    stress_run::StressRun,
    unchecked,
    verdict::{Failure, Verdict},
};
use crate::error::Result;

/// Shrinks a failure, looks for a pitfall behind it, and tries it on the build that a judge would make.
pub fn diagnose(stress: &StressRun, failure: Failure) -> Result<Diagnosis> {
    // The failure may be the plain build's. A check may name its cause, or the checked build may not have it.
    let is_unchecked =
        stress.program.has_checks() && failure.crash_site.is_none() && failure.verdict != Verdict::Timeout;
    let checked = if is_unchecked { stress.run(&failure.cases)? } else { Some(failure.clone()) };
    let passes_with_checks = checked.is_none();
    let stress = if passes_with_checks { &stress.without_checks() } else { stress };
    let (failure, is_smallest) = shrink(stress, checked.unwrap_or(failure))?;
    let pitfall = pitfalls::recognise(stress, &failure)?;
    unchecked::follow_up(stress, Diagnosis { pitfall, is_smallest, passes_with_checks, ..Diagnosis::of(failure) })
}
