//! What programs with well-known faults print, beside the right answer.

use super::{args::Subject, verdict::marked};
use crate::{
    analysis::Position,
    contest::{Case, ListedProblem, Pitfall, Problem},
    document::{Block, Report, Role, Span, Table},
    error::{Error, Result},
    games::{self, problems},
    language::{unknown, words},
    random::Rng,
};
use pulldown_cmark::Alignment;

/// Random cases that are tried at each size.
const TRIES: usize = 300;
const SIZES: [u64; 8] = [2, 3, 4, 5, 6, 8, 12, 40];

/// Those that are named, or else all.
fn chosen(contest: &ListedProblem, names: &[String]) -> Result<Vec<&'static Pitfall>> {
    let all = || contest.pitfalls.iter();
    if let Some(name) = names.iter().find(|name| all().all(|pitfall| pitfall.name != *name)) {
        return Err(unknown(t!("kind-pitfall"), name, all().map(|pitfall| pitfall.name)));
    }
    Ok(all().filter(|pitfall| names.is_empty() || names.iter().any(|name| name == pitfall.name)).collect())
}

/// A sum begins with the name of its first game, so the name that was typed does not tell.
fn has_pitfalls_for(contest: &ListedProblem, position: &Position) -> bool {
    !contest.pitfalls.is_empty() && problems::entry_of(contest).name == position.setup().base_name()
}

/// The problem that was named, or the one that the game's name stands for, if it has pitfalls.
pub fn contest_of(subject: &Subject, position: &Position) -> Option<&'static ListedProblem> {
    games::contest(&subject.game).ok().filter(|contest| !subject.misere && has_pitfalls_for(contest, position))
}

pub fn none_for(subject: &Subject, position: &Position) -> Error {
    let with_some = problems::all().filter(|contest| has_pitfalls_for(contest, position));
    let problems = words::join(with_some.map(|contest| contest.name), ", ");
    if problems.is_empty() || subject.misere {
        return error!("game-no-pitfalls", game = position.game_title());
    }
    error!("pitfalls-of-problems", game = position.game_title(), problems)
}

pub fn case_of(contest: &ListedProblem, subject: &Subject, position: &Position) -> Result<Option<Case>> {
    if games::find(&subject.game)?.problem.is_none() {
        return Ok(position.teaching().case());
    }
    let typed = subject.position.join(" ");
    if typed.is_empty() { contest.example() } else { contest.typed_case(&typed) }.map(Some)
}

/// An answer of several lines, on one.
fn in_cell(answer: &str) -> String {
    words::clip(&answer.replace('\n', " "), 200)
}

/// What each program prints for one case. The report gets only the facts.
pub fn on_case(contest: &ListedProblem, case: &[u64], names: &[String], report: &mut Report) -> Result<Table> {
    let right = (contest.answer)(case)?;
    let mut table = Table::new(
        spans![t!("head-program"), t!("head-fault"), t!("head-prints")],
        [spans![t!("pitfall-right"), "-", Role::Strong.span(in_cell(&right))]],
    );
    for pitfall in chosen(contest, names)? {
        let Some(answer) = (pitfall.answer)(case) else { continue };
        table.rows.push(spans![pitfall.name, (pitfall.describe)(), marked(in_cell(&answer), answer == right)]);
        report.fact(format!("pitfall.{}", pitfall.name), if answer == right { "right" } else { "wrong" });
    }
    Ok(table)
}

/// A small case on which the pitfall goes wrong. One that shows only at the limits is found among the edge cases.
fn failing_case(contest: &ListedProblem, pitfall: &Pitfall) -> Option<Case> {
    let smallest_failing = |mut cases: Vec<Case>| {
        cases.sort_by_key(|case| (case.len(), case.iter().copied().max(), case.clone()));
        cases.dedup();
        cases.into_iter().filter(|case| contest.allows(case)).find(|case| {
            (pitfall.answer)(case).is_some_and(|answer| (contest.answer)(case).is_ok_and(|right| right != answer))
        })
    };
    let mut rng = Rng::with_seed(1);
    let mut at_size = |size: u64| smallest_failing((0..TRIES).map(|_| contest.random_case(&mut rng, size)).collect());
    SIZES.into_iter().find_map(&mut at_size).or_else(|| smallest_failing(contest.edge_cases()))
}

pub fn each_at_fault(contest: &ListedProblem, names: &[String], report: &mut Report) -> Result<()> {
    let header = spans![t!("head-program"), t!("head-position"), t!("head-prints"), t!("pitfall-right")];
    let mut table = Table { align: vec![Alignment::Left; 4], ..Table::new(header, []) };
    let mut faults = Vec::new();
    for pitfall in chosen(contest, names)? {
        let Some(case) = failing_case(contest, pitfall) else { continue };
        let (printed, position) = ((pitfall.answer)(&case).unwrap_or_default(), contest.format.shape.in_words(&case));
        let (printed, right) = (Role::Error.span(in_cell(&printed)), in_cell(&contest.answer(&case)?));
        // A long case must leave room for the other columns.
        let shown: Span = if position.len() > 24 { position.as_str().into() } else { Role::Plain.unbroken(&position) };
        table.rows.push(spans![pitfall.name, shown, printed, right]);
        let text = spans![Role::Strong.span(pitfall.name), t!("pitfall-is", fault = (pitfall.describe)())];
        faults.push(Block::bullet(text));
        report.fact(format!("pitfall.{}", pitfall.name), "wrong");
        report.fact(format!("position.{}", pitfall.name), position);
    }
    report.blocks.extend(faults);
    report.add(table);
    Ok(())
}
