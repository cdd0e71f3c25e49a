//! Checks one run's output as a judge would, and gives a verdict that says what went wrong.

use super::{
    crash_site::CrashSite,
    program::{Program, Run, Termination},
};
use crate::{
    contest::{Case, Problem},
    error::Result,
};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    WrongFormat,
    Crash,
    Timeout,
    OutputLimit,
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub cases: Vec<Case>,
    /// The first case whose answer is wrong, and the line or the letter of that answer. None if nothing shows which.
    pub wrong_case: Option<(usize, usize)>,
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub end: Termination,
    pub crash_site: Option<CrashSite>,
}

/// The lines of an output, without what judges ignore.
pub fn lines(output: &str) -> Vec<&str> {
    output.trim_end().lines().map(str::trim_end).collect()
}

fn tokens(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|token| !token.is_empty()).map(str::to_lowercase)
}

fn is_number(token: &str) -> bool {
    token.parse::<i64>().is_ok()
}

/// What stands before a colon is a prompt or a label, as in "Case 2: -1".
fn unlabelled(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter_map(|line| line.rsplit([':', '：']).next())
}

/// What an output answers, whatever is around it: its numbers, or else the words that tell answers apart.
fn answer_tokens(output: &str, words: &FxHashSet<String>) -> Vec<String> {
    let wants_numbers = words.iter().all(|word| is_number(word));
    let is_answer = |token: &String| if wants_numbers { is_number(token) } else { words.contains(token) };
    unlabelled(output).flat_map(tokens).filter(is_answer).collect()
}

/// Each answer is told by its first word, and the sample shows them all.
fn answer_words(problem: &dyn Problem, expected: &str) -> Result<FxHashSet<String>> {
    let sample = problem.output(&problem.sample()?)?;
    Ok(unlabelled(&sample).chain(unlabelled(expected)).filter_map(|line| tokens(line).next()).collect())
}

fn first_difference<T: PartialEq>(printed: &[T], right: &[T]) -> usize {
    (0..right.len()).find(|&index| printed.get(index) != right.get(index)).unwrap_or(0)
}

/// The case that an output's line belongs to, and the part of its answer.
fn locate(problem: &dyn Problem, cases: &[Case], mut line: usize, printed: &str) -> Result<Option<(usize, usize)>> {
    for (index, answer) in problem.answers(cases)?.iter().enumerate() {
        match if answer.is_empty() { 0 } else { answer.split('\n').count() } {
            1 if line == 0 => return Ok(Some((index, first_difference(printed.as_bytes(), answer.as_bytes())))),
            count if line < count => return Ok(Some((index, line))),
            count => line -= count,
        }
    }
    Ok(None)
}

pub fn run_and_check(problem: &dyn Problem, program: &Program, cases: &[Case]) -> Result<Option<Failure>> {
    let (input, expected) = (problem.input(cases)?, problem.output(cases)?);
    let run = program.run(&input, expected.len())?;
    check_output(problem, cases, expected, run)
}

pub fn check_output(problem: &dyn Problem, cases: &[Case], expected: String, run: Run) -> Result<Option<Failure>> {
    let (actual, wanted) = (lines(&run.stdout), lines(&expected));
    if run.end == Termination::Exited && actual == wanted {
        return Ok(None);
    }
    let words = answer_words(problem, &expected)?;
    let (printed, right) = (answer_tokens(&run.stdout, &words), answer_tokens(&expected, &words));
    // A row of letters may have been printed with spaces, or one letter a line.
    let is_respaced = !words.iter().any(|word| is_number(word))
        && tokens(&run.stdout).collect::<String>() == tokens(&expected).collect::<String>();
    // An answer such as "true 5" is told by more than its first word.
    let [numbers, printed_numbers] = [&expected, &run.stdout].map(|it| answer_tokens(it, &FxHashSet::default()));
    let is_same = printed == right && (numbers.is_empty() || printed_numbers == numbers);
    let verdict = match run.end {
        Termination::Crashed(_) => Verdict::Crash,
        Termination::TimedOut(_) => Verdict::Timeout,
        Termination::OutputLimit => Verdict::OutputLimit,
        Termination::Exited if !right.is_empty() && (is_same || is_respaced && numbers.is_empty()) => {
            Verdict::WrongFormat
        }
        Termination::Exited => Verdict::WrongAnswer,
    };
    // A crash or a time-out loses buffered answers, so only a wrong answer points at its case.
    let wrong_case = if verdict == Verdict::WrongAnswer {
        let has_word_a_line = printed.len() == actual.len() && right.len() == wanted.len();
        let is_in_step = actual.len() == wanted.len() && (!has_word_a_line || printed == right);
        let line = if is_in_step { first_difference(&actual, &wanted) } else { first_difference(&printed, &right) };
        locate(problem, cases, line, actual.get(line).unwrap_or(&""))?
    } else {
        None
    };
    let wrong_case = wrong_case.or(if cases.len() == 1 { Some((0, usize::MAX)) } else { None });
    let Run { stdout: actual, stderr, end, crash_site, .. } = run;
    Ok(Some(Failure { verdict, cases: cases.to_vec(), wrong_case, expected, actual, stderr, end, crash_site }))
}
