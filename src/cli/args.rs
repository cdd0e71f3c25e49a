//! The commands that no cell may run.

use super::console::Console;
use crate::{
    analysis::Order,
    contest::FormatFlags,
    notebook::worksheet::Difficulty,
    request::{Ask, Request, setting},
};
use clap::{Args, Parser, Subcommand};
use std::{path::PathBuf, time::Duration};

/// A notebook for game theory in the terminal
#[derive(Parser)]
#[command(name = "grundy", bin_name = "grundy", version, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub console: Console,
}

#[derive(Subcommand)]
pub enum Command {
    /// Step through a lesson; off a terminal, print all of it
    Learn(LearnArgs),
    #[command(flatten)]
    Request(Request),
    /// Answer a contest's input in the contest's exact format
    Judge {
        /// A problem from `grundy problems`, a game, or a Python file
        #[arg(id = "problem", value_name = "PROBLEM")]
        game: String,
        /// The input [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        flags: FormatFlags,
    },
    /// Find a small input on which your program is wrong
    Stress(StressArgs),
    /// Print a contest solution, or another whole program from the lessons
    Solution {
        /// A game from `grundy games`, or a problem from `grundy problems`
        #[arg(id = "game_or_problem", value_name = "GAME")]
        game: String,
        /// Which program, such as plain, memo or table [default: the contest solution]
        #[arg(long = "variant", id = "which_program", value_name = "NAME")]
        variant: Option<String>,
    },
    /// Write a lesson as a web page or as Markdown
    Export(ExportArgs),
    /// Write a sheet of exercises, fresh or your own, and a separate key
    Worksheet(WorksheetArgs),
    /// Pages read and quiz results: your own, or a class's as one CSV
    Progress(ProgressArgs),
    /// Start a lesson or a game of your own
    New {
        /// The file to create: Markdown for a lesson, Python for a game
        #[arg(id = "new_file", value_name = "FILE.md|FILE.py")]
        file: PathBuf,
    },
    /// Run every cell of a lesson, and check its claims
    Check {
        /// Lessons or files [default: the whole course, in both languages]
        #[arg(value_name = "FILE.md")]
        files: Vec<String>,
        /// Let the lesson run its Python files, which are programs
        #[arg(long)]
        trust: bool,
    },
    /// List the games, with an example of each
    Games,
    /// List the contest problems, with their games and lessons
    Problems,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct LearnArgs {
    /// A lesson's name, or a Markdown file
    #[arg(value_name = "LESSON|FILE.md")]
    pub lesson: Option<String>,
    /// Line by line, for screen readers and simple terminals
    #[arg(long)]
    pub plain: bool,
    /// Open on this page
    #[arg(long, value_name = "N")]
    pub page: Option<usize>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let the lesson run its Python files, which are programs
    #[arg(long)]
    pub trust: bool,
}

#[derive(Args)]
pub struct ExportArgs {
    /// A lesson's name, or a Markdown file
    #[arg(value_name = "LESSON|FILE.md", required_unless_present = "all")]
    pub lesson: Option<String>,
    /// The whole course with an index, into the folder that -o names
    #[arg(long, conflicts_with = "lesson")]
    pub all: bool,
    /// The engine that makes pages live [default: grundy.wasm beside this program]
    #[arg(long, value_name = "FILE.wasm")]
    pub engine: Option<PathBuf>,
    /// Leave the engine out: cells are only recorded
    #[arg(long = "static", id = "static", conflicts_with = "engine")]
    pub is_static: bool,
    /// Let the lesson run its Python files, which are programs
    #[arg(long)]
    pub trust: bool,
}

#[derive(Args)]
pub struct WorksheetArgs {
    /// Games from `grundy games`, with + for a sum; or a game and a position; or a lesson's file
    #[arg(required = true, value_name = "GAME")]
    pub games: Vec<String>,
    /// Misère play: whoever cannot move wins
    #[arg(long, alias = "misère")]
    pub misere: bool,
    /// Replace a top-level name of a Python file
    #[arg(long = "set", value_name = "NAME=LITERAL", value_parser = setting)]
    pub settings: Vec<(String, String)>,
    /// The side from which a minimax tree is searched
    #[arg(long, value_enum, ignore_case = true, value_name = "SIDE", default_value = "left")]
    pub order: Order,
    /// The kinds of question, with commas between them [default: winner]
    #[arg(long = "ask", value_name = "KIND", value_enum, value_delimiter = ',')]
    pub asks: Vec<Ask>,
    /// How much work each exercise is [default: rising]
    #[arg(long, value_enum, value_name = "LEVEL")]
    pub difficulty: Option<Difficulty>,
    /// How many exercises [default: 8, or as many as there are]
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where the key goes [default: beside -o, as NAME-key; else after the sheet]
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// Let the lesson run its Python files, which are programs
    #[arg(long)]
    pub trust: bool,
}

#[derive(Args)]
pub struct ProgressArgs {
    /// Students' progress files, or folders of them [default: your own]
    #[arg(id = "progress_files", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A row for each quiz, and not for each lesson
    #[arg(long)]
    pub quizzes: bool,
}

#[derive(Args)]
pub struct StressArgs {
    /// A problem from `grundy problems`, a game, or a Python file
    #[arg(id = "problem", value_name = "PROBLEM")]
    pub game: String,
    /// Your source file, in C, C++, Java or Python
    #[arg(value_name = "SOURCE", required_unless_present = "program", conflicts_with = "program")]
    pub source: Option<PathBuf>,
    /// Look for a fault for this long, in place of a set number of cases
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// The CPU time that one run may take, beyond start-up [default: 2; 6 for Java or Python source]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// The longest board or list, and the largest number
    #[arg(long, value_name = "N")]
    pub max_size: Option<u64>,
    /// Run only this input, with / for each line break
    #[arg(long, value_name = "INPUT")]
    pub replay: Option<String>,
    /// Or a built program and its arguments, run with no shell
    #[arg(last = true, value_name = "COMMAND")]
    pub program: Vec<String>,
    #[command(flatten)]
    pub flags: FormatFlags,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("not from 0 to 86400 seconds")
}
