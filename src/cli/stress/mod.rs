//! `stress`, from its flags to its exit code.

mod advice;
mod coverage;
mod report;

use super::{Ending, args::StressArgs, console::Console, progress};
use crate::{
    contest::{Case, ListedProblem, Problem},
    error::{Error, Result},
    games::{self, SelectedProblem},
    language::shell,
    render::Format,
    stress::{self, CaseGenerator, Conclusion, Diagnosis, LongWidth, Program, Search, StressRun, run_and_check},
    system::{atomic, signals},
};
use report::StressReport;

/// The program, or what the compiler has to say against it.
fn program(args: &StressArgs, is_for_windows: bool) -> Result<std::result::Result<Program, String>> {
    Ok(match &args.source {
        Some(source) => stress::build(source, is_for_windows)?.map(|built| Program::of_source(built, args.timeout)),
        None => Ok(Program::of_command(args.program.clone(), args.timeout)),
    })
}

fn replayed(problem: &dyn Problem, input: &str) -> Result<Vec<Case>> {
    let cases = problem.cases(&shell::unescape_input(input)).map_err(|error| error.at("--replay"))?;
    if cases.is_empty() || !cases.iter().all(|case| problem.allows(case)) {
        bail!("replay-invalid", source = problem.profile().source);
    }
    Ok(cases)
}

fn test<'a>(stress: &'a StressRun, args: &StressArgs, selected: &SelectedProblem) -> Result<(Search<'a>, Diagnosis)> {
    let mut search = Search::run(stress)?;
    let mut diagnosis = Diagnosis::default();
    if let Conclusion::Fault(failure) = &mut search.conclusion {
        // With luck, a program for another format passes the sample.
        if stress.replay.is_none() && search.tried.runs <= 2 {
            diagnosis.fits = advice::other_formats(&stress.program.with_short_timeout(), selected, args)?;
        }
        if diagnosis.fits.is_empty() {
            (*failure, diagnosis) = stress::diagnose(stress, failure.clone())?;
        }
        if stress.program.built.as_ref().is_some_and(|built| built.long == LongWidth::Narrowed)
            && let Ok(unchanged) = program(args, false)?
        {
            diagnosis.is_long_harmless = run_and_check(&*selected.problem, &unchanged, &failure.cases)?.is_some();
        }
    }
    Ok((search, diagnosis))
}

pub fn stress(args: StressArgs, console: &Console) -> Result<Ending> {
    let selected = games::choose(&args.game, &args.flags)?;
    console.format()?.unwrap_or(Format::Text).among(&[Format::Text, Format::Json, Format::Markdown, Format::Html])?;
    let replay = args.replay.as_ref().map(|input| replayed(&*selected.problem, input)).transpose()?;
    args.program.iter().for_each(|word| atomic::note_input(word.as_ref()));
    signals::defer();
    let built = program(&args, selected.listed.is_some_and(ListedProblem::is_on_windows));
    signals::check()?;
    let report = StressReport::new(&args, &selected);
    let (report, ending) = match built? {
        Err(compiler_errors) => (report.not_built(&compiler_errors), Ending::FoundFault),
        Ok(program) => {
            let generator = &CaseGenerator::new(&*selected.problem, args.max_size);
            let stress = StressRun { generator, program, time: args.time, seed: args.seed, replay: replay.as_deref() };
            let (search, diagnosis) = progress::during(|| test(&stress, &args, &selected))?;
            let ending = match search.conclusion {
                Conclusion::Pass => Ending::Done,
                Conclusion::Fault(_) => Ending::FoundFault,
                Conclusion::OutOfTime | Conclusion::TooFewCases => Ending::Inconclusive,
            };
            (report.tested(&search, &diagnosis)?, ending)
        }
    };
    match console.report(&report, &args.game) {
        Ok(()) | Err(Error::ClosedPipe) => Ok(ending),
        Err(error) => Err(error),
    }
}
