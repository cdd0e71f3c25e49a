//! The programs under `lessons/solutions/`, as a lesson or a command names them.

use crate::{
    contest::{ListedProblem, Problem},
    document::{Block, Folded, Listing, Program},
    error::Result,
    games,
    host::files::Files,
    language::Code,
};
use std::rc::Rc;

/// The variant that stands for a game's contest solution.
pub const SOLUTION: &str = "solution";

/// With no variant, the program of the game's first search.
pub fn program(game: &str, variant: Option<&str>, files: &Files) -> Result<Program> {
    if variant == Some(SOLUTION) {
        let name = games::problems::key(games::contest(game)?);
        return Program::in_folder(name).ok_or_else(|| error!("io-missing").at(name));
    }
    if let Some(contest) = games::problems::named(game).filter(|_| variant.is_none()) {
        return program(contest.name, Some(SOLUTION), files);
    }
    // A program is found without the game's parameter, which it has built in.
    let entry = games::entry(games::without_parameter(game));
    let own = entry.zip(variant).and_then(|(entry, variant)| Program::in_folder(&format!("{}/{variant}", entry.name)));
    match own {
        Some(program) => Ok(program),
        None => games::open_or_example(game, &[], files)?.program(variant),
    }
}

fn sample(contest: &ListedProblem) -> Result<Vec<Block>> {
    let output = contest.output(&contest.sample()?)?;
    let (input_title, output_title) = (Block::Note(t!("sample-input")), Block::Note(t!("sample-output")));
    Ok(vec![input_title, Block::verbatim(contest.sample), output_title, Block::verbatim(&output)])
}

/// The contest's sample, the whole program folded, and the command that tests one's own.
pub fn blocks(game: &str, variant: Option<&str>, with_sample: bool, files: &Files) -> Result<Vec<Block>> {
    let (code, program) = (Code::current(), program(game, variant.or(Some(SOLUTION)), files)?);
    let flag = variant.map(|variant| format!(" --variant {variant}")).unwrap_or_default();
    let command = format!("grundy solution {game}{flag} --code {}", code.key());
    let folded = Block::Folded(Rc::new(Folded {
        summary: spans![t!("program-summary", game = format!("{game}{flag}"), language = code.name())],
        elsewhere: Some(t!("program-folded", command)),
        blocks: vec![Block::Listing(Listing::code(code.key(), &program.source()))],
    }));
    let Ok(contest) = games::contest(game) else { return Ok(vec![folded]) };
    let flags = program.stress_flags().map(|flags| format!(" {flags}")).unwrap_or_default();
    let stress = Block::Command(format!("stress {game}{flags} {}", code.file()));
    if !with_sample {
        return Ok(vec![stress, folded]);
    }
    Ok([sample(contest)?, vec![Block::say(t!("solution-stress")), stress, folded]].concat())
}
