//! `stress`, from its flags to its exit code.

mod advice;
mod coverage;
mod outcome;
mod report;

use super::{Ending, args::StressArgs, console::Console, progress};
use crate::{
    contest::{Case, ListedProblem, Problem},
    error::{Error, Result},
    games::{self, SelectedProblem},
    render::Format,
    stress::{self, CaseGenerator, Conclusion, LongWidth, Program, SearchResult, StressRun},
    system::{inputs, signals},
};
use outcome::StressOutcome;

/// Whether the source fails on these cases too when it is built as it stands.
fn fails_unchanged(args: &StressArgs, selected: &SelectedProblem, cases: &[Case]) -> Result<bool> {
    let Some(Ok(built)) = args.source.as_ref().map(|source| stress::build(source, false)).transpose()? else {
        return Ok(false);
    };
    Ok(stress::run_and_check(&*selected.problem, &Program::of_source(built, args.timeout), cases)?.is_some())
}

fn replayed(problem: &dyn Problem, input: &str) -> Result<Vec<Case>> {
    let cases = problem.cases(&advice::unescape_input(input)).map_err(|error| error.at("--replay"))?;
    if cases.is_empty() || !cases.iter().all(|case| problem.allows(case)) {
        bail!("replay-invalid", source = problem.source());
    }
    Ok(cases)
}

fn test_program<'a>(
    args: &'a StressArgs,
    selected: &'a SelectedProblem,
    program: Program,
    replay: Option<&[Case]>,
) -> Result<StressOutcome<'a>> {
    let generator = CaseGenerator::new(&*selected.problem, args.max_size);
    let stress =
        StressRun { generator: &generator, program: program.clone(), time: args.time, seed: args.seed, replay };
    let SearchResult { mut conclusion, quota, tried } = stress::search(&stress)?;
    let (mut fits, mut is_long_harmless) = (Vec::new(), false);
    if let Conclusion::Fault(diagnosis) = &mut conclusion {
        // With luck, a program for another format passes the sample.
        if replay.is_none() && tried.runs <= 2 {
            fits = advice::other_formats(&program.with_short_timeout(), selected, args)?;
        }
        if fits.is_empty() {
            **diagnosis = stress::diagnose(&stress, diagnosis.failure.clone())?;
        }
        if program.built.as_ref().is_some_and(|built| built.long == LongWidth::Narrowed) {
            is_long_harmless = fails_unchanged(args, selected, &diagnosis.failure.cases)?;
        }
    }
    let tried_all_small = generator.lists_all_small();
    Ok(StressOutcome { args, selected, program, conclusion, quota, tried, tried_all_small, fits, is_long_harmless })
}

pub fn stress(args: StressArgs, console: &Console) -> Result<Ending> {
    let selected = games::choose(&args.game, &args.flags)?;
    console.format()?.unwrap_or(Format::Text).among(&[Format::Text, Format::Json, Format::Markdown, Format::Html])?;
    let replay = args.replay.as_ref().map(|input| replayed(&*selected.problem, input)).transpose()?;
    args.program.iter().for_each(|word| inputs::note(word.as_ref()));
    signals::defer();
    let built = args
        .source
        .as_ref()
        .map(|source| stress::build(source, selected.listed.is_some_and(ListedProblem::is_on_windows)));
    signals::check()?;
    let program = match built.transpose()? {
        Some(built) => built.map(|built| Program::of_source(built, args.timeout)),
        None => Ok(Program::of_command(args.program.clone(), args.timeout)),
    };
    let (report, ending) = match program {
        Err(compiler_errors) => (report::not_built(&args, &selected, &compiler_errors), Ending::FoundFault),
        Ok(program) => {
            let outcome = progress::during(|| test_program(&args, &selected, program, replay.as_deref()))?;
            let ending = match outcome.conclusion {
                Conclusion::Pass => Ending::Done,
                Conclusion::Fault(_) => Ending::FoundFault,
                Conclusion::OutOfTime | Conclusion::TooFewCases => Ending::Inconclusive,
            };
            (outcome.report()?, ending)
        }
    };
    match console.report(&report, &args.game) {
        Ok(()) | Err(Error::ClosedPipe) => Ok(ending),
        Err(error) => Err(error),
    }
}
