//! Marks one run as a judge would, but says what kind of wrong it is.

use super::{
    blame::Blame,
    program::{End, Program, Run},
    time_limit::Overrun,
};
use crate::{
    contest::{Case, Problem},
    error::Result,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    WrongFormat,
    Crash,
    Timeout,
    Flood,
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub cases: Vec<Case>,
    /// The first case whose answer is wrong, and the line or the letter of that answer. None if nothing shows which.
    pub culprit: Option<(usize, usize)>,
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    /// How a crash ended.
    pub status: String,
    /// A time-out came while the program was not computing.
    pub was_waiting: bool,
    pub blame: Option<Blame>,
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
fn gist(output: &str, words: &[String]) -> Vec<String> {
    let wants_numbers = words.iter().all(|word| is_number(word));
    let is_answer = |token: &String| if wants_numbers { is_number(token) } else { words.binary_search(token).is_ok() };
    unlabelled(output).flat_map(tokens).filter(is_answer).collect()
}

/// Each answer is told by its first word, and the sample shows them all.
fn answer_words(problem: &dyn Problem, expected: &str) -> Result<Vec<String>> {
    let sample = problem.output(&problem.sample()?)?;
    let mut words: Vec<String> =
        unlabelled(&sample).chain(unlabelled(expected)).filter_map(|line| tokens(line).next()).collect();
    words.sort();
    words.dedup();
    Ok(words)
}

fn first_difference<T: PartialEq>(said: &[T], meant: &[T]) -> usize {
    (0..meant.len()).find(|&index| said.get(index) != meant.get(index)).unwrap_or(0)
}

/// The case that an output's line belongs to, and the part of its answer.
fn locate(problem: &dyn Problem, cases: &[Case], mut line: usize, said: &str) -> Result<Option<(usize, usize)>> {
    for (index, answer) in problem.answers(cases)?.iter().enumerate() {
        match if answer.is_empty() { 0 } else { answer.split('\n').count() } {
            1 if line == 0 => return Ok(Some((index, first_difference(said.as_bytes(), answer.as_bytes())))),
            count if line < count => return Ok(Some((index, line))),
            count => line -= count,
        }
    }
    Ok(None)
}

pub fn run_and_mark(problem: &dyn Problem, program: &Program, cases: &[Case]) -> Result<Option<Failure>> {
    let (input, expected) = (problem.input(cases)?, problem.output(cases)?);
    let run = program.run(&input, expected.len())?;
    mark(problem, cases, expected, run)
}

pub fn mark(problem: &dyn Problem, cases: &[Case], expected: String, run: Run) -> Result<Option<Failure>> {
    let (actual, wanted) = (lines(&run.stdout), lines(&expected));
    if run.end == End::Exited && actual == wanted {
        return Ok(None);
    }
    let words = answer_words(problem, &expected)?;
    let (said, meant) = (gist(&run.stdout, &words), gist(&expected, &words));
    // A row of letters may have been printed with spaces, or one letter a line.
    let is_respaced = !words.iter().any(|word| is_number(word))
        && tokens(&run.stdout).collect::<String>() == tokens(&expected).collect::<String>();
    // An answer such as "true 5" is told by more than its first word.
    let numbers = gist(&expected, &[]);
    let is_same = said == meant && (numbers.is_empty() || gist(&run.stdout, &[]) == numbers);
    let (verdict, status) = match run.end {
        End::Crashed(status) => (Verdict::Crash, status.to_string()),
        End::TimedOut(_) => (Verdict::Timeout, String::new()),
        End::Flooded => (Verdict::Flood, String::new()),
        End::Exited if !meant.is_empty() && (is_same || is_respaced && numbers.is_empty()) => {
            (Verdict::WrongFormat, String::new())
        }
        End::Exited => (Verdict::WrongAnswer, String::new()),
    };
    // A crash or a time-out loses buffered answers, so only a wrong answer points at its case.
    let culprit = if verdict == Verdict::WrongAnswer {
        let has_word_a_line = said.len() == actual.len() && meant.len() == wanted.len();
        let is_in_step = actual.len() == wanted.len() && (!has_word_a_line || said == meant);
        let line = if is_in_step { first_difference(&actual, &wanted) } else { first_difference(&said, &meant) };
        locate(problem, cases, line, actual.get(line).unwrap_or(&""))?
    } else {
        None
    };
    let culprit = culprit.or(if cases.len() == 1 { Some((0, usize::MAX)) } else { None });
    let was_waiting = run.end == End::TimedOut(Overrun::Waiting);
    let Run { stdout: actual, stderr, blame, .. } = run;
    Ok(Some(Failure { verdict, cases: cases.to_vec(), culprit, expected, actual, stderr, status, was_waiting, blame }))
}
