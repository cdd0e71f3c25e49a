//! What may really be wrong with a program that fails, and the commands to type next.

use crate::{
    cli::args::StressArgs,
    error::Result,
    games::{self, SelectedProblem, problems},
    host::{files, scripts::is_script},
    language::{
        shell::{escape_input, quote},
        words,
    },
    limits,
    stress::{Program, format_detection, redirection},
};
use std::{
    path::Path,
    time::{Duration, Instant},
};

/// Problems on other games are tried for no longer than this.
const OTHER_GAMES: Duration = Duration::from_secs(2);
/// A longer input is repeated by its seed, which is easier to copy.
const REPLAYED_BYTES: usize = 300;
/// A longer input does not go on a command line.
pub const TRACED_BYTES: usize = 2000;

fn listed_formats(program: &Program, selected: &SelectedProblem, game: &str) -> Result<Vec<String>> {
    let (own, others): (Vec<_>, Vec<_>) = problems::all().partition(|it| problems::entry_of(it).name == game);
    let (started, mut names) = (Instant::now(), Vec::new());
    for (index, contest) in own.iter().chain(&others).enumerate() {
        if index >= own.len() && (!names.is_empty() || started.elapsed() > OTHER_GAMES) {
            break;
        }
        let is_another = selected.listed.is_none_or(|listed| listed.name != contest.name);
        if is_another
            && format_detection::fits(program, *contest)?
            && format_detection::looks_different(&*selected.problem, *contest)?
        {
            names.push(contest.name.to_string());
        }
    }
    Ok(names)
}

/// What to type after `grundy stress` for each other format in which the program is right.
pub fn other_formats(program: &Program, selected: &SelectedProblem, args: &StressArgs) -> Result<Vec<String>> {
    let listed = listed_formats(program, selected, games::find(&args.game)?.entry.name)?;
    let Some(format) = selected.problem.profile().format.filter(|_| listed.is_empty()) else { return Ok(listed) };
    // No listed problem fits, so try the same game in another layout, with whatever words the program prints.
    let game = selected.listed.map_or(args.game.as_str(), |contest| contest.game);
    for (mut flags, other) in games::in_other_layouts(game, &args.flags) {
        if flags.cases != Some(format.layout)
            && let Some(own) = format_detection::own_words(program, &*other)?
        {
            flags.answers = Some(words::join(["win", "loss", "draw"].iter().map_while(|word| own.get(*word)), ","));
            return Ok(vec![format!("{}{}", quote(game), flags.command_line())]);
        }
    }
    Ok(Vec::new())
}

/// For a program that prints nothing: the sentence on where its output has gone, if that can be seen.
pub fn lost_output(program: &Program) -> Option<String> {
    let in_source = |file: &str, text: &str| {
        let (word, line) = redirection(text, is_script(file))?;
        Some(t!("stress-redirects", file, line, word))
    };
    if let Some(built) = &program.built {
        return in_source(&built.file, &built.text);
    }
    if let Some(file) = source_in(&program.command) {
        return in_source(file, &files::read(Path::new(file), limits::SOURCE_BYTES).ok()?);
    }
    // A built program still has the names of the library's functions that it calls.
    let path = Some(Path::new(&program.command[0])).filter(|path| path.components().count() > 1)?;
    let is_small = path.metadata().ok()?.len() <= limits::FILE_BYTES as u64;
    let calls = is_small && std::fs::read(path).ok()?.windows(7).any(|bytes| bytes == b"freopen");
    if calls { Some(t!("stress-redirects-built", file = path.display())) } else { None }
}

/// The program, as it was given.
pub fn program_words(args: &StressArgs) -> String {
    match &args.source {
        Some(source) => quote(&source.to_string_lossy()),
        None => format!("-- {}", words::join(args.program.iter().map(|word| quote(word)), " ")),
    }
}

pub fn repeat_command(args: &StressArgs, selected: &SelectedProblem, input: &str) -> String {
    let can_replay = selected.problem.profile().format.is_some() && input.len() <= REPLAYED_BYTES;
    let how = if can_replay {
        format!("--replay {}", quote(&escape_input(input)))
    } else {
        let size = args.max_size.map(|size| format!(" --max-size {size}")).unwrap_or_default();
        let time = args.time.map(|time| format!(" --time {}", time.as_secs_f64())).unwrap_or_default();
        format!("--seed {}{time}{size}", args.seed)
    };
    let timeout = args.timeout.map(|timeout| format!(" --timeout {}", timeout.as_secs_f64())).unwrap_or_default();
    format!("grundy stress {} {how}{timeout} {}", selected.typed, program_words(args))
}

/// The command that shows the program's own calls on an input. None if its source is not known.
pub fn trace_command(args: &StressArgs, input: &str) -> Option<String> {
    let source = args.source.as_ref().map(|path| path.to_string_lossy().into()).or(source_in(&args.program).cloned())?;
    let line = escape_input(input);
    let given =
        if input.len() <= TRACED_BYTES { format!("--input-text {}", quote(&line)) } else { "--input input.txt".into() };
    Some(format!("grundy trace {} {given}", quote(&source)))
}

/// The source file that a command runs as it is, with no build.
fn source_in(command: &[String]) -> Option<&String> {
    command.iter().find(|word| is_script(word) || word.ends_with(".java"))
}
