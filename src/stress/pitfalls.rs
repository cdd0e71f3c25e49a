//! Whether a program that fails has one of its problem's well-known faults.

use super::{
    program::Termination,
    stress_run::StressRun,
    verdict::{self, Failure, Verdict},
};
use crate::{
    contest::{Case, Pitfall},
    error::Result,
};
use std::slice::from_ref;

/// Runs spent on telling whether a program has a known pitfall.
const PROBE_RUNS: usize = 6;

/// One wrong yes or no fits any fault, so a pitfall must also predict the answers on other cases.
pub fn recognise(stress: &StressRun, failure: &Failure) -> Result<Option<&'static Pitfall>> {
    let (generator, problem) = (stress.generator, stress.generator.problem);
    let predicts = |pitfall: &Pitfall, cases: &[Case], output: &str| {
        let predicted: Option<Vec<_>> = cases.iter().map(|case| (pitfall.answer)(case)).collect();
        predicted.is_some_and(|answers| answers.iter().flat_map(|answer| answer.lines()).eq(verdict::lines(output)))
    };
    let suspects = problem.pitfalls().iter().filter(|pitfall| {
        failure.verdict == Verdict::WrongAnswer && predicts(pitfall, &failure.cases, &failure.actual)
    });
    'suspects: for pitfall in suspects {
        let known =
            generator.small().take(1200).chain(generator.edge_cases()).filter(|case| (pitfall.answer)(case).is_some());
        let (mut wrong, mut right): (Vec<Case>, Vec<Case>) = known.partition(|case| {
            problem.output(from_ref(case)).is_ok_and(|right| !predicts(pitfall, from_ref(case), &right))
        });
        let mut rng = fastrand::Rng::with_seed(stress.seed);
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
