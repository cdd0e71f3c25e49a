//! Whether a program that fails at once was written for some other format.

use super::{
    Program,
    generator::CaseGenerator,
    program::Termination,
    verdict::{self, lines},
};
use crate::{
    contest::{Case, Problem},
    error::Result,
};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// A program fits a problem if it is right on the sample, and on so many small cases or runs.
const CASES: usize = 60;
const RUNS: usize = 12;

fn small_inputs(problem: &dyn Problem) -> Vec<Vec<Case>> {
    let generator = CaseGenerator::new(problem, None);
    generator.inputs(generator.small().take(CASES)).take(RUNS).collect()
}

/// Whether two problems differ in how they are read or in the words of their answers, and not only in their rules.
pub fn looks_different(one: &dyn Problem, other: &dyn Problem) -> Result<bool> {
    let reads_alike =
        one.profile().format.zip(other.profile().format).is_some_and(|(one, other)| one.reads_like(other));
    let words = |problem: &dyn Problem| -> Result<Vec<String>> {
        let cases = [problem.sample()?, small_inputs(problem).into_iter().next().unwrap_or_default()].concat();
        let without_numbers = |line: &str| line.replace(|c: char| c.is_ascii_digit() || c == '-', "");
        Ok(problem.output(&cases)?.lines().map(without_numbers).collect())
    };
    let theirs = words(other)?;
    Ok(!reads_alike || words(one)?.iter().all(|word| !theirs.contains(word)))
}

pub fn fits(program: &Program, problem: &dyn Problem) -> Result<bool> {
    let sample = Some(problem.sample()?).filter(|sample| !sample.is_empty());
    for cases in sample.into_iter().chain(std::iter::once_with(|| small_inputs(problem)).flatten()) {
        if verdict::run_and_check(problem, program, &cases)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// If a program is right but for its words: the word that it prints for each of the problem's.
pub fn own_words(program: &Program, problem: &dyn Problem) -> Result<Option<FxHashMap<String, String>>> {
    let mut words = FxHashMap::default();
    for cases in small_inputs(problem) {
        let expected = problem.output(&cases)?;
        let run = program.run(&problem.input(&cases)?, expected.len())?;
        let (printed, right) = (lines(&run.stdout), lines(&expected));
        if run.end != Termination::Exited || printed.len() != right.len() {
            return Ok(None);
        }
        for (printed, right) in printed.into_iter().zip(right) {
            if printed.is_empty()
                || printed.contains(',')
                || words.entry(right.to_string()).or_insert(printed.to_string()) != printed
            {
                return Ok(None);
            }
        }
    }
    Ok(if words.len() > 1 && words.values().all_unique() { Some(words) } else { None })
}
