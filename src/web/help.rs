//! `--help` in a page, where there is no shell to ask.

use crate::{
    document::{Block, Role},
    language::{catalogue, words::join},
    request::Request,
};
use clap::{Arg, Command, Subcommand, builder::StyledStr};

/// English help is in the doc comments; other languages have it in their catalogue.
fn translated(key: String, english: Option<&StyledStr>) -> String {
    catalogue::lookup(&key, &[]).or(english.map(ToString::to_string)).unwrap_or_default()
}

fn about(command: &Command) -> Block {
    let about = translated(format!("help-{}", command.get_name()), command.get_about());
    Block::bullet(spans![Role::Code.span(command.get_name()), " ", about])
}

fn flag(arg: &Arg) -> Option<Block> {
    let mut usage = format!("--{}", arg.get_long()?);
    if arg.get_action().takes_values() {
        let values = join(arg.get_possible_values().iter().map(|value| value.get_name()), "|");
        usage += &format!(" {}", if values.is_empty() { join(arg.get_value_names()?, " ") } else { values });
    }
    Some(Block::bullet(spans![
        Role::Code.span(usage),
        " ",
        translated(format!("help-arg-{}", arg.get_id()), arg.get_help())
    ]))
}

/// The flags of a command, or else the commands. None if the line does not ask for help.
pub fn help(line: &str) -> Option<Vec<Block>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.first() != Some(&"help") && !words.iter().any(|word| ["--help", "—help", "–help", "-h"].contains(word))
    {
        return None;
    }
    let commands = Request::augment_subcommands(Command::new("grundy"));
    Some(match words.iter().find_map(|word| commands.find_subcommand(word)) {
        Some(command) => command.get_arguments().filter_map(flag).collect(),
        None => commands.get_subcommands().map(about).chain([Block::say(t!("page-help"))]).collect(),
    })
}
