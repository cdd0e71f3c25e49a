//! `solve` and `explain`.

use super::{
    Context,
    args::{ExplainArgs, Measure, Method, SolveArgs, Subject},
    solutions, verdict,
};
use crate::{
    analysis::{BestMoves, Position, Rest, Successor},
    document::{Block, Medium, Report},
    error::{Result, within_reach},
    language::words,
    limits,
    search::{Kind, Nimber, Outcome, State, Value},
    system::files::Place,
};
use serde::Serialize;

const BRIEF_MOVES: usize = 10;

/// What the solver found. Its JSON, its facts and its sentences all come from this.
#[derive(Serialize)]
struct Solution {
    game: String,
    position: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    misere: bool,
    outcome: Option<Outcome>,
    score: Option<i64>,
    grundy: Option<Nimber>,
    steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_solutions: Option<Vec<String>>,
    best_moves: Vec<BestMove>,
    best_moves_complete: bool,
    #[serde(skip)]
    value: Value,
    #[serde(skip)]
    best: BestMoves,
    #[serde(skip)]
    first: Vec<Position>,
}

#[derive(Serialize)]
struct BestMove {
    #[serde(rename = "move")]
    name: String,
    position: String,
}

/// Each move of such a position takes a pass over it, and a line to print.
fn is_long(position: &Position) -> bool {
    position.weight() > 100
}

impl Solution {
    fn of(position: &Position) -> Result<Solution> {
        let value = position.value()?;
        let best = position.best_moves(if is_long(position) { 10 } else { limits::BEST_MOVES })?;
        let listed = |choice: &Successor| BestMove { name: choice.name(), position: choice.after.text() };
        let first = if position.kind() == Kind::Puzzle { solutions::first(position)? } else { Vec::new() };
        Ok(Solution {
            game: position.game().into(),
            position: position.text(),
            misere: position.setup().is_misere(),
            outcome: value.outcome(),
            score: value.score(),
            grundy: position.grundy()?,
            steps: position.length()?,
            solutions: value.solutions(),
            first_solutions: value.solutions().map(|_| first.iter().map(|solution| solution.text()).collect()),
            best_moves: best.moves.iter().map(listed).collect(),
            best_moves_complete: best.rest == Rest::None,
            value,
            best,
            first,
        })
    }

    /// Puts it in the facts and the JSON.
    fn record(&self, report: &mut Report) {
        report.json = Some(serde_json::json!(self));
        report.value_fact(self.value);
        if let Some(grundy) = self.grundy {
            report.fact("grundy", grundy);
        }
        if let Some(steps) = self.steps {
            report.fact("steps", steps);
        }
        if self.best_moves_complete {
            report.fact("best-moves", self.best_moves.len());
        }
        report.fact("leaves", words::first(self.best.moves.iter().map(|choice| choice.after.brief()), 20, "; "));
    }

    fn best_in_words(&self, position: &Position, is_brief: bool) -> Result<String> {
        if is_brief && self.best.moves.len() > BRIEF_MOVES {
            let first = BestMoves { moves: self.best.moves[..BRIEF_MOVES].to_vec(), rest: Rest::More };
            return verdict::best_moves(position, &first);
        }
        verdict::best_moves(position, &self.best)
    }

    /// The Grundy value and the length, where there is something to say of them.
    fn measures(&self, position: &Position, hidden: &[Measure]) -> Option<Block> {
        let mut sentences = Vec::new();
        match self.grundy {
            _ if hidden.contains(&Measure::Grundy) => {}
            Some(grundy) => sentences.push(t!("measure-grundy", grundy)),
            None if position.kind() == Kind::Impartial => sentences.push(t!("measure-unknown")),
            None => {}
        }
        if let Some(steps @ 1..) = self.steps.filter(|_| !hidden.contains(&Measure::Steps)) {
            sentences.push((position.setup().profile.length_in_words)(steps));
        }
        if sentences.is_empty() { None } else { Some(Block::say(sentences.join(" "))) }
    }
}

fn moves_and_line(position: &Position, report: &mut Report) -> Result<()> {
    let most = position.setup().profile.moves_listed;
    let moves = position.rules().count_moves(most + 1)?;
    if moves == 0 {
        return Ok(());
    }
    if moves > most || is_long(position) {
        report.note(t!("moves-not-listed"));
    } else if let Some(table) = within_reach(verdict::move_table(position))? {
        report.add(table);
    } else {
        report.note(t!("moves-not-searched"));
    }
    report.blocks.extend(within_reach(verdict::best_line(position))?.into_iter().flatten());
    Ok(())
}

fn begin(position: &Position, context: &Context) -> Result<Report> {
    let headline = verdict::headline(position)?;
    (context.first_block)(&headline)?;
    Ok(vec![headline].into())
}

/// A lesson's claims name the nodes of a graph by their ids, as a program does, even where labels are shown.
fn record_ids(subject: &Subject, position: &Position, context: &Context, report: &mut Report) -> Result<()> {
    if position.setup().what_was_read.is_some() && context.files.place != Place::Anywhere {
        Solution::of(&Context { medium: Medium::Data, ..*context }.open(subject)?)?.record(report);
    }
    Ok(())
}

pub fn solve(args: &SolveArgs, context: &Context) -> Result<Report> {
    let mut position = context.open(&args.subject)?;
    if args.method == Method::Search {
        position = position.without_theory();
    }
    let mut report = begin(&position, context)?;
    let solution = Solution::of(&position)?;
    solution.record(&mut report);
    record_ids(&args.subject, &position, context, &mut report)?;
    if position.kind() == Kind::Puzzle {
        if let Some(fault) = position.fault() {
            report.say(t!("puzzle-fault", mv = fault.name, reason = fault.reason));
        }
        solutions::list(&position, &solution.first, &mut report)?;
        if !args.brief {
            report.blocks.extend(solutions::draw_first(&solution.first));
        }
        return Ok(report);
    }
    report.blocks.extend(verdict::what_was_read(&position));
    report.blocks.extend(solution.measures(&position, &args.hidden));
    // A search that was asked for is there to check the answer, and is spared the rest.
    if !args.brief && !context.medium.is_data() && args.method == Method::Theory {
        moves_and_line(&position, &mut report)?;
    }
    report.say(solution.best_in_words(&position, args.brief)?);
    Ok(report)
}

pub fn explain(args: &ExplainArgs, context: &Context) -> Result<Report> {
    let position = context.open(&args.subject)?;
    let mut report = begin(&position, context)?;
    report.blocks.extend(verdict::misere_note(&position));
    report.blocks.extend(verdict::what_was_read(&position));
    work(&position, args.brief, &mut report)?;
    record_ids(&args.subject, &position, context, &mut report)?;
    Ok(report)
}

fn work(position: &Position, brief: bool, report: &mut Report) -> Result<()> {
    position.teaching().explain(position, report)?;
    let solution = Solution::of(position)?;
    solution.record(report);
    if position.kind() == Kind::Puzzle {
        return solutions::list(position, &solution.first, report);
    }
    if !brief {
        moves_and_line(position, report)?;
    }
    report.say(solution.best_in_words(position, brief)?);
    Ok(())
}

/// What `explain --brief` says.
pub fn worked_solution(position: &Position) -> Result<Report> {
    let mut report = Report::from(vec![verdict::headline(position)?]);
    work(position, true, &mut report)?;
    Ok(report)
}
