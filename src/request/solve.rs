//! `solve` and `explain`.

use super::{
    Context,
    args::{ExplainArgs, Measure, Method, SolveArgs},
    solutions, verdict,
};
use crate::{
    analysis::{BestMoves, Position, Rest, Successor},
    document::{Block, CommandResult, Content, Report},
    error::{Result, within_reach},
    language::words,
    limits,
    search::{Nimber, State, Value},
};
use serde_json::{Value as Json, json};

const BRIEF_MOVES: usize = 10;

/// What the solver found. Its JSON, its facts and its sentences all come from this.
struct Solution {
    value: Value,
    grundy: Option<Nimber>,
    length: Option<u64>,
    best: BestMoves,
    /// In a puzzle: the first solutions.
    first: Vec<Position>,
}

/// Each move of a long position takes a pass over it, and a line to print.
fn is_long(position: &Position) -> bool {
    position.weight() > 100
}

impl Solution {
    fn of(position: &Position) -> Result<Solution> {
        let value = position.value()?;
        let best = position.best_moves(if is_long(position) { 10 } else { limits::BEST_MOVES })?;
        let first = if position.puzzle().is_some() { solutions::first(position)? } else { Vec::new() };
        Ok(Solution { value, grundy: position.grundy()?, length: position.length()?, best, first })
    }

    fn json(&self, position: &Position) -> Json {
        let mut object = json!({ "game": position.game(), "position": position.text() });
        if position.setup().is_misere() {
            object["misere"] = true.into();
        }
        object["outcome"] = json!(self.value.outcome());
        object["score"] = json!(self.value.score());
        object["grundy"] = json!(self.grundy);
        object["steps"] = json!(self.length);
        if let Some(solutions) = self.value.solutions() {
            object["solutions"] = solutions.into();
            object["first_solutions"] = self.first.iter().map(Position::text).collect();
        }
        let best_move = |successor: &Successor| json!({ "move": successor.name(), "position": successor.after.text() });
        object["best_moves"] = self.best.moves.iter().map(best_move).collect();
        object["best_moves_complete"] = (self.best.rest == Rest::None).into();
        object
    }

    fn add_facts(&self, report: &mut Report) {
        report.value_fact(self.value);
        if let Some(grundy) = self.grundy {
            report.fact("grundy", grundy);
        }
        if let Some(steps) = self.length {
            report.fact("steps", steps);
        }
        if self.best.rest == Rest::None {
            report.fact("best-moves", self.best.moves.len());
        }
        // A lesson's claims name a graph's nodes by their ids, as a program does.
        let leaves = self.best.moves.iter().map(|successor| successor.after.for_programs().brief());
        report.fact("leaves", words::first(leaves, 20, "; "));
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
            None if position.kind().has_grundy_values() => sentences.push(t!("measure-unknown")),
            None => {}
        }
        if let Some(steps @ 1..) = self.length.filter(|_| !hidden.contains(&Measure::Steps)) {
            sentences.push((position.setup().profile.length_in_words)(steps));
        }
        if sentences.is_empty() { None } else { Some(Block::say(sentences.join(" "))) }
    }
}

fn add_moves_and_line(position: &Position, report: &mut Report) -> Result<()> {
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

/// The result of `solve`, or without its arguments that of `explain`.
pub struct SolveResult<'a> {
    position: Position,
    headline: Block,
    solve: Option<&'a SolveArgs>,
    is_brief: bool,
}

pub fn solve<'a>(args: &'a SolveArgs, context: &Context) -> Result<SolveResult<'a>> {
    let mut position = context.open(&args.subject)?;
    if args.method == Method::Search {
        position = position.without_theory();
    }
    Ok(SolveResult { headline: verdict::headline(&position)?, position, solve: Some(args), is_brief: args.brief })
}

pub fn explain<'a>(args: &ExplainArgs, context: &Context) -> Result<SolveResult<'a>> {
    let position = context.open(&args.subject)?;
    Ok(SolveResult { headline: verdict::headline(&position)?, position, solve: None, is_brief: args.brief })
}

impl CommandResult for SolveResult<'_> {
    fn headline(&self) -> Option<Block> {
        Some(self.headline.clone())
    }

    fn report(&self) -> Result<Report> {
        let (position, mut report) = (&self.position, Report::from(vec![self.headline.clone()]));
        match self.solve {
            Some(args) => add_answer(position, args, &mut report)?,
            None => {
                report.blocks.extend(verdict::misere_note(position));
                report.blocks.extend(verdict::what_was_read(position));
                add_explanation(position, self.is_brief, &mut report)?;
            }
        }
        Ok(report)
    }

    fn json(&self) -> Result<Option<Content>> {
        let position = self.position.for_programs();
        Ok(Some(Content::Object(Solution::of(&position)?.json(&position))))
    }
}

fn add_answer(position: &Position, args: &SolveArgs, report: &mut Report) -> Result<()> {
    let solution = Solution::of(position)?;
    solution.add_facts(report);
    if let Some(puzzle) = position.puzzle() {
        if let Some(fault) = puzzle.fault() {
            report.say(t!("puzzle-fault", mv = fault.name, reason = fault.reason));
        }
        solutions::list(position, &solution.first, report)?;
        if !args.brief {
            report.blocks.extend(solutions::draw_first(&solution.first));
        }
        return Ok(());
    }
    report.blocks.extend(verdict::what_was_read(position));
    report.blocks.extend(solution.measures(position, &args.hidden));
    // `--method search` only checks the answer, so it lists no moves.
    if !args.brief && args.method == Method::Theory {
        add_moves_and_line(position, report)?;
    }
    report.say(solution.best_in_words(position, args.brief)?);
    Ok(())
}

fn add_explanation(position: &Position, brief: bool, report: &mut Report) -> Result<()> {
    position.teaching().explain(position, report)?;
    let solution = Solution::of(position)?;
    solution.add_facts(report);
    if position.kind().is_puzzle() {
        return solutions::list(position, &solution.first, report);
    }
    if !brief {
        add_moves_and_line(position, report)?;
    }
    report.say(solution.best_in_words(position, brief)?);
    Ok(())
}

/// What `explain --brief` says.
pub fn worked_solution(position: &Position) -> Result<Report> {
    let mut report = Report::from(vec![verdict::headline(position)?]);
    add_explanation(position, true, &mut report)?;
    Ok(report)
}
