//! `solve` and `explain`.

use super::{
    Context,
    args::{ExplainArgs, Method, SolveArgs},
    extras, verdict,
};
use crate::{
    analysis::{BestMoves, GameSize, Position, Rest, Successor},
    document::{Block, CommandResult, Content, Fits, Report, Table, Working},
    error::{Result, within_reach},
    language::words,
    limits,
    search::{State, Value},
};
use serde_json::{Value as Json, json};
use std::rc::Rc;

const BRIEF_MOVES: usize = 10;
/// Finding each solution of a puzzle takes a count at every level, so only a few are listed.
const SOLUTIONS_LISTED: usize = 6;

/// What the solver found. Its JSON, its facts and its sentences all come from this.
struct Solution {
    value: Value,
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
        Ok(Solution { value, best, first })
    }

    fn json(&self, position: &Position) -> Result<Json> {
        let mut object = json!({ "game": position.game(), "position": position.text() });
        if position.setup().is_misere() {
            object["misere"] = true.into();
        }
        object["outcome"] = json!(self.value.outcome());
        object["score"] = json!(self.value.score());
        object["grundy"] = json!(position.grundy()?);
        object["steps"] = json!(position.length()?);
        if let Some(solutions) = self.value.solutions() {
            object["solutions"] = solutions.into();
            object["first_solutions"] = self.first.iter().map(Position::text).collect();
        }
        let best_move = |successor: &Successor| json!({ "move": successor.name(), "position": successor.after.text() });
        object["best_moves"] = self.best.moves.iter().map(best_move).collect();
        object["best_moves_complete"] = (self.best.rest == Rest::None).into();
        Ok(object)
    }

    fn add_facts(&self, position: &Position, report: &mut Report) {
        report.value_fact(self.value);
        let position = position.clone();
        report.more_facts = Some(Rc::new(move |name| extras::facts(&position, name)));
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
}

fn add_moves_and_line(position: &Position, best: &BestMoves, report: &mut Report) -> Result<()> {
    let most = position.setup().profile.moves_listed;
    let moves = position.rules().count_moves(most + 1)?;
    if moves == 0 {
        return Ok(());
    }
    if moves > most || is_long(position) {
        report.note(t!("moves-not-listed"));
    } else if !matches!(best.rest, Rest::OutOfReach(_))
        && let Some(table) = within_reach(verdict::move_table(position))?
    {
        report.add(table);
    } else {
        report.note(t!("moves-not-searched"));
    }
    report.blocks.extend(within_reach(verdict::best_line(position))?.into_iter().flatten());
    Ok(())
}

#[derive(Clone, Copy)]
enum Asked<'a> {
    Solve(&'a SolveArgs),
    Explain(&'a ExplainArgs),
}

pub struct SolveResult<'a> {
    position: Position,
    asked: Asked<'a>,
}

impl<'a> SolveResult<'a> {
    pub fn solve(args: &'a SolveArgs, context: &Context) -> Result<Self> {
        let position = match args.method {
            Method::Search => context.open(&args.subject)?.without_theory(),
            Method::Theory => context.open_on_demand(&args.subject, GameSize::NONE)?,
        };
        Ok(SolveResult { position, asked: Asked::Solve(args) })
    }

    pub fn explain(args: &'a ExplainArgs, context: &Context) -> Result<Self> {
        Ok(SolveResult {
            position: context.open_on_demand(&args.subject, GameSize::NONE)?,
            asked: Asked::Explain(args),
        })
    }

    /// The solution, and the position with as much of a Python game listed as the text is worth.
    fn solve_for_reader(&self) -> Result<(Position, Solution)> {
        let size = match self.asked {
            Asked::Explain(_) => GameSize::ANY,
            Asked::Solve(args) if extras::are_shown(&self.position, args) => GameSize::MOMENT,
            Asked::Solve(_) => GameSize::NONE,
        };
        let position = self.position.listed_whole_if_within(size)?;
        let solution = Solution::of(&position)?;
        // The search of one of the moves may have met a cycle, and listed the game whole after all.
        match position.solver().in_whole_game(GameSize::NONE)? {
            Some(whole) => Ok((whole.clone(), Solution::of(&whole)?)),
            None => Ok((position, solution)),
        }
    }
}

impl CommandResult for SolveResult<'_> {
    fn headline(&self) -> Result<Option<Block>> {
        verdict::headline(&self.position).map(Some)
    }

    fn report(&self) -> Result<Report> {
        let ((position, solution), mut report) = (&self.solve_for_reader()?, Report::default());
        report.add(verdict::headline(position)?);
        match self.asked {
            Asked::Solve(args) => add_answer(position, solution, args, &mut report)?,
            Asked::Explain(args) => {
                report.blocks.extend(verdict::misere_note(position));
                report.blocks.extend(verdict::what_was_read(position));
                add_working(position, solution, args.brief, &mut report)?;
            }
        }
        Ok(report)
    }

    fn picture(&self, _: Fits) -> Result<Option<Content>> {
        let Asked::Explain(args) = self.asked else { return Ok(None) };
        let ((position, solution), mut report) = (self.solve_for_reader()?, Report::default());
        position.teaching().explain(&position, &mut report)?;
        let mut conclusion = Vec::from_iter(position.setup().is_misere().then(|| t!("sign-misere")));
        conclusion.push(verdict::without_subject(solution.value));
        if solution.value != Value::LOSS && !position.kind().is_puzzle() {
            conclusion.push(solution.best_in_words(&position, true)?);
        }
        Ok(Some(Content::Working(Working { blocks: report.blocks, conclusion, page: args.page })))
    }

    fn json(&self) -> Result<Option<Content>> {
        let position = self.position.listed_whole_if_within(GameSize::ANY)?.for_programs();
        // The search for the Grundy value also finds who wins, here and after each move.
        position.grundy()?;
        Ok(Some(Content::Object(Solution::of(&position)?.json(&position)?)))
    }
}

fn add_answer(position: &Position, solution: &Solution, args: &SolveArgs, report: &mut Report) -> Result<()> {
    solution.add_facts(position, report);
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
    report.blocks.extend(extras::sentences(position, args)?);
    // `--method search` only checks the answer, so it lists no moves.
    if !args.brief && args.method == Method::Theory {
        add_moves_and_line(position, &solution.best, report)?;
    }
    report.say(solution.best_in_words(position, args.brief)?);
    Ok(())
}

pub fn add_explanation(position: &Position, brief: bool, report: &mut Report) -> Result<()> {
    add_working(position, &Solution::of(position)?, brief, report)
}

fn add_working(position: &Position, solution: &Solution, brief: bool, report: &mut Report) -> Result<()> {
    position.teaching().explain(position, report)?;
    solution.add_facts(position, report);
    if position.kind().is_puzzle() {
        return solution.list_solutions(position, report);
    }
    if !brief {
        add_moves_and_line(position, &solution.best, report)?;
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
