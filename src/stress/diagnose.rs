//! From the first failure to what the student is told.

use super::{
    crash_site::Cause,
    program::Termination,
    shrink::shrink,
    stress_run::StressRun,
    verdict::{self, Failure, Verdict},
};
use crate::{
    contest::{Case, Pitfall},
    error::Result,
    random::Rng,
};
use std::slice::from_ref;

/// Runs spent on telling whether a program has a known pitfall.
const PROBE_RUNS: usize = 6;

/// What was found out about a failure.
#[derive(Default)]
pub struct Diagnosis {
    /// Every smaller case was tried, and passed.
    pub is_smallest: bool,
    pub pitfall: Option<&'static Pitfall>,
    /// Only a check fails: without it the answer is right.
    pub passes_without_checks: bool,
    /// The build with checks is right, and only the one that a judge would make is wrong.
    pub passes_with_checks: bool,
    /// The fault is there whatever the size of `long`.
    pub is_long_harmless: bool,
    /// What to type after `grundy stress` for each other format that the program fits.
    pub fits: Vec<String>,
}

/// Shrinks a failure, looks for a pitfall behind it, and tries it on the build that a judge would make.
pub fn diagnose(stress: &StressRun, failure: Failure) -> Result<(Failure, Diagnosis)> {
    // The failure may be the plain build's. A check may name its cause, or the checked build may not have it.
    let is_unchecked =
        stress.program.has_checks() && failure.crash_site.is_none() && failure.verdict != Verdict::Timeout;
    let checked = if is_unchecked { stress.run(&failure.cases)? } else { Some(failure.clone()) };
    let passes_with_checks = checked.is_none();
    let stress = if passes_with_checks { &stress.without_checks() } else { stress };
    let (failure, is_smallest) = shrink(stress, checked.unwrap_or(failure))?;
    let pitfall = recognise_pitfall(stress, &failure)?;
    as_a_judge_sees_it(stress, failure, Diagnosis { pitfall, is_smallest, passes_with_checks, ..Diagnosis::default() })
}

/// One wrong yes or no fits any fault, so a pitfall must also predict the answers on other cases.
fn recognise_pitfall(stress: &StressRun, failure: &Failure) -> Result<Option<&'static Pitfall>> {
    let (generator, problem) = (stress.generator, stress.generator.problem);
    let predicts = |pitfall: &Pitfall, cases: &[Case], output: &str| {
        let predicted: Option<Vec<_>> = cases.iter().map(|case| (pitfall.answer)(case)).collect();
        predicted.is_some_and(|answers| answers.iter().flat_map(|answer| answer.lines()).eq(verdict::lines(output)))
    };
    let suspects = generator.profile.pitfalls.iter().filter(|pitfall| {
        failure.verdict == Verdict::WrongAnswer && predicts(pitfall, &failure.cases, &failure.actual)
    });
    'suspects: for pitfall in suspects {
        let known =
            generator.small().take(1200).chain(generator.edge_cases()).filter(|case| (pitfall.answer)(case).is_some());
        let (mut wrong, mut right): (Vec<Case>, Vec<Case>) = known.partition(|case| {
            problem.output(from_ref(case)).is_ok_and(|right| !predicts(pitfall, from_ref(case), &right))
        });
        let mut rng = Rng::with_seed(stress.seed);
        rng.shuffle(&mut wrong);
        rng.shuffle(&mut right);
        let probes = |cases: Vec<Case>| generator.inputs(cases.into_iter()).take(PROBE_RUNS);
        for cases in probes(wrong).chain(probes(right)) {
            let run = stress.program.run(&problem.input(&cases)?, problem.output(&cases)?.len())?;
            // A program that is also slow says nothing either way.
            if run.end == Termination::Exited && !predicts(pitfall, &cases, &run.stdout) {
                continue 'suspects;
            }
            if matches!(run.end, Termination::TimedOut(_)) {
                break;
            }
        }
        return Ok(Some(pitfall));
    }
    Ok(None)
}

/// What becomes of a fault at which a compiler's check has stopped the program, when there are no checks.
fn as_a_judge_sees_it(stress: &StressRun, failure: Failure, diagnosis: Diagnosis) -> Result<(Failure, Diagnosis)> {
    // A stack that overflows has already been tried without the checks.
    let cause = match failure.crash_site {
        Some(crash_site) if stress.program.has_checks() && crash_site.cause != Cause::TooDeep => crash_site.cause,
        _ => return Ok((failure, diagnosis)),
    };
    let unchecked = stress.without_checks();
    if let Some(plain) = unchecked.run(&failure.cases)? {
        return Ok((combined(failure, plain), diagnosis));
    }
    // The first overflow often does no harm, and a student is better convinced by one that does.
    if cause == Cause::Overflow
        && stress.replay.is_none()
        && let Some(plain) = failure_at_an_edge(&unchecked)?
    {
        let failure = match stress.run(&plain.cases)? {
            Some(checked) if checked.crash_site.is_some() => combined(checked, plain),
            _ => plain,
        };
        return Ok((failure, Diagnosis::default()));
    }
    let failure = Failure { actual: failure.expected.clone(), ..failure };
    Ok((failure, Diagnosis { passes_without_checks: true, ..diagnosis }))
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
