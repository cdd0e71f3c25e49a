//! `solve` and `explain`.

use super::{
    Context,
    args::{Measure, Method, SolveArgs, Subject},
    verdict,
};
use crate::{
    analysis::{BestMoves, Position, Rest, Successor},
    document::{Block, CommandResult, Content, Report, Table},
    error::{Result, within_reach},
    language::words,
    limits,
    search::{Nimber, State, Value},
};
use serde_json::{Value as Json, json};

const BRIEF_MOVES: usize = 10;
/// Finding each solution of a puzzle takes a count at every level, so only a few are listed.
const SOLUTIONS_LISTED: usize = 6;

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
        let first = if position.puzzle().is_some() { position.first_solutions(SOLUTIONS_LISTED)? } else { Vec::new() };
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

    fn list_solutions(&self, position: &Position, report: &mut Report) -> Result<()> {
        if self.first.is_empty() || position.is_over()? {
            return Ok(());
        }
        let row = |(number, solution): (usize, &Position)| {
            spans![number, solution.puzzle().map(|board| board.as_answer()).unwrap_or_default()]
        };
        report.add(Table::new(spans!["#", t!("head-solution")], (1..).zip(&self.first).map(row)));
        if self.value != Value::Solutions(self.first.len() as u64) {
            report.note(t!("solutions-first", n = self.first.len()));
        }
        Ok(())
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

impl<'a> SolveResult<'a> {
    pub fn new(subject: &Subject, is_brief: bool, solve: Option<&'a SolveArgs>, context: &Context) -> Result<Self> {
        let mut position = context.open(subject)?;
        if solve.is_some_and(|args| args.method == Method::Search) {
            position = position.without_theory();
        }
        Ok(SolveResult { headline: verdict::headline(&position)?, position, solve, is_brief })
    }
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
        solution.list_solutions(position, report)?;
        if !args.brief
            && let Some(first) = solution.first.first()
        {
            if solution.first.len() > 1 {
                report.say(t!("solutions-drawn"));
            }
            report.add(first.figure());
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

pub fn add_explanation(position: &Position, brief: bool, report: &mut Report) -> Result<()> {
    position.teaching().explain(position, report)?;
    let solution = Solution::of(position)?;
    solution.add_facts(report);
    if position.kind().is_puzzle() {
        return solution.list_solutions(position, report);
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
