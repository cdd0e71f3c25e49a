//! `stress`, from its flags to its exit code.

mod advice;
mod effort;
mod report;

use super::{Ending, args::StressArgs, console::Console, progress};
use crate::{
    contest::{Case, ListedProblem, Problem},
    error::{Error, Result},
    games::problems::{self, Chosen},
    render::Format,
    stress::{self, Conclusion, Effort, Finding, Hunt, Long, Options, Program, Source, Tried},
    system::{inputs, signals},
};

/// All that a hunt has to tell.
struct Hunted<'a> {
    args: &'a StressArgs,
    chosen: &'a Chosen,
    program: Program,
    conclusion: Conclusion,
    effort: Effort,
    tried: Tried,
    tried_all_small: bool,
    finding: Option<Finding>,
    /// What to type after `grundy stress` for each other format that the program fits.
    fits: Vec<String>,
    /// The fault is there whatever the size of `long`.
    is_long_harmless: bool,
}

/// Whether the source fails on these cases too when it is built as it stands.
fn fails_unchanged(args: &StressArgs, chosen: &Chosen, cases: &[Case]) -> Result<bool> {
    let Some(Ok(built)) = args.source.as_ref().map(|source| stress::build(source, false)).transpose()? else {
        return Ok(false);
    };
    Ok(stress::run_and_mark(&*chosen.problem, &Program::of_source(built, args.timeout), cases)?.is_some())
}

fn replayed(problem: &dyn Problem, input: &str) -> Result<Vec<Case>> {
    let cases = problem.cases(&advice::unfold(input)).map_err(|error| error.at("--replay"))?;
    if cases.is_empty() || !cases.iter().all(|case| problem.allows(case)) {
        bail!("replay-invalid", source = problem.source());
    }
    Ok(cases)
}

fn hunt<'a>(args: &'a StressArgs, chosen: &'a Chosen, program: Program, options: &Options) -> Result<Hunted<'a>> {
    let source = Source::new(&*chosen.problem, options.max_size);
    let hunt = Hunt { source: &source, program: program.clone(), options };
    let (conclusion, tried) = stress::search(&hunt)?;
    let (mut finding, mut fits) = (None, Vec::new());
    if let Conclusion::Fault(failure) = &conclusion {
        // With luck, a program for another format passes the sample.
        if options.replay.is_none() && tried.runs <= 2 {
            fits = advice::other_formats(&program.hurried(), chosen, args)?;
        }
        let failure = (**failure).clone();
        finding = Some(if fits.is_empty() { hunt.examine(failure)? } else { Finding::of(failure) });
    }
    let is_long_harmless = match (&finding, &program.built) {
        (Some(finding), Some(built)) if built.long == Long::Narrowed => {
            fails_unchanged(args, chosen, &finding.failure.cases)?
        }
        _ => false,
    };
    let (effort, tried_all_small) = (source.effort(), source.lists_all_small());
    Ok(Hunted { args, chosen, program, conclusion, effort, tried, tried_all_small, finding, fits, is_long_harmless })
}

pub fn stress(args: StressArgs, console: &Console) -> Result<Ending> {
    let chosen = problems::choose(&args.game, &args.flags)?;
    console.format()?.unwrap_or(Format::Text).among(&[Format::Text, Format::Json, Format::Markdown, Format::Html])?;
    let replay = args.replay.as_ref().map(|input| replayed(&*chosen.problem, input)).transpose()?;
    let options = Options { time: args.time, seed: args.seed, max_size: args.max_size, replay };
    args.program.iter().for_each(|word| inputs::note(word.as_ref()));
    signals::defer();
    let built = args
        .source
        .as_ref()
        .map(|source| stress::build(source, chosen.listed.is_some_and(ListedProblem::is_on_windows)));
    signals::check()?;
    let program = match built.transpose()? {
        Some(built) => built.map(|built| Program::of_source(built, args.timeout)),
        None => Ok(Program::of_command(args.program.clone(), args.timeout)),
    };
    let (report, ending) = match program {
        Err(complaints) => (report::not_built(&args, &chosen, &complaints), Ending::FoundFault),
        Ok(program) => {
            let hunted = progress::during(|| hunt(&args, &chosen, program, &options))?;
            let ending = match hunted.conclusion {
                Conclusion::Pass => Ending::Done,
                Conclusion::Fault(_) => Ending::FoundFault,
                Conclusion::OutOfTime | Conclusion::TooFewCases => Ending::Inconclusive,
            };
            (hunted.report()?, ending)
        }
    };
    match console.report(&report, &args.game) {
        Ok(()) | Err(Error::ClosedPipe) => Ok(ending),
        Err(error) => Err(error),
    }
}
