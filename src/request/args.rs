//! The commands that the shell and a lesson cell share.

use super::usage_error;
use crate::{
    analysis::{Convention, Order, Position},
    document::{ChartKind, Page, PictureOptions},
    error::Result,
    games,
    language::{shell, typed, words},
};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

#[derive(Clone, Debug, Subcommand)]
pub enum Request {
    /// Who wins, and the best moves
    Solve(SolveArgs),
    /// The worked solution, step by step
    Explain(ExplainArgs),
    /// The recursion, call by call
    Trace(TraceArgs),
    /// Values with their mex sets: of sizes up to N, or of all that a position can reach
    Table(TableArgs),
    /// The game tree
    Tree(TreeArgs),
    /// Searches or pitfalls side by side
    Compare(CompareArgs),
    /// A question that the solver marks
    Quiz(QuizArgs),
    /// A game against the solver, or between two people
    Play(PlayArgs),
}

#[derive(Clone, Debug, Default, Args)]
pub struct Subject {
    /// A game from `grundy games`, or a Python file; for trace and tree, also C, C++ or Java
    #[arg(id = "game_or_file", value_name = "GAME")]
    pub game: String,
    /// The position; join games with + for a sum; - reads it from standard input
    #[arg(allow_negative_numbers = true)]
    pub position: Vec<String>,
    /// Misère play: whoever cannot move wins
    #[arg(long, alias = "misère")]
    pub misere: bool,
    /// The side from which a minimax tree is searched
    #[arg(long, value_enum, ignore_case = true, value_name = "SIDE", default_value = "left")]
    pub order: Order,
    /// Replace a top-level name of a Python file
    #[arg(long = "set", value_name = "NAME=LITERAL", value_parser = setting)]
    pub settings: Vec<(String, String)>,
}

/// Which positions of a Python game to go through, with `--to`.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct RangeArgs {
    /// The smallest size, in a Python game [default: 0]
    #[arg(long, value_name = "N", value_parser = number, conflicts_with = "position")]
    pub from: Option<u64>,
    /// How many numbers make a position of a Python game [default: one for each parameter; 3 for *piles]
    #[arg(long, value_name = "N", conflicts_with = "position")]
    pub piles: Option<usize>,
}

pub fn setting(text: &str) -> std::result::Result<(String, String), String> {
    let parts = text.split_once('=').map(|(name, value)| (name.trim().to_string(), value.trim().to_string()));
    parts.filter(|(name, _)| !name.is_empty()).ok_or_else(|| t!("setting-form"))
}

impl Subject {
    /// The programs that it names.
    pub fn scripts(&self) -> Vec<&str> {
        let after_plus = self.position.windows(2).filter(|pair| pair[0] == "+").map(|pair| &pair[1]);
        let first = if self.game == "sum" { self.position.first() } else { Some(&self.game) };
        let is_program = |word: &&str| games::is_python_file(word) || games::is_compiled_file(word);
        first.into_iter().chain(after_plus).map(String::as_str).filter(is_program).collect()
    }

    pub fn convention(&self) -> Convention {
        Convention::misere_if(self.misere)
    }

    /// The position, to be played and searched as the flags say.
    pub fn apply_flags(&self, position: &Position) -> Result<Position> {
        position.under(self.convention())?.searched_from(self.order)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Method {
    Theory,
    Search,
}

/// What a page of a lesson may have no use for, or not have defined yet.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Measure {
    Grundy,
    Steps,
    Period,
    Working,
}

#[derive(Clone, Debug, Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Answer by the theory, or by a search of the rules alone
    #[arg(long, value_enum, default_value = "theory")]
    pub method: Method,
    /// Leave these out of the text, with commas between them
    #[arg(long = "hide", id = "measures", value_enum, value_name = "WHAT", value_delimiter = ',')]
    pub hidden: Vec<Measure>,
    /// Leave out the game's length, the table of moves and the line of play, and list few moves
    #[arg(long)]
    pub brief: bool,
}

#[derive(Clone, Debug, Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Leave out the table of moves and the line of play, and list few moves
    #[arg(long)]
    pub brief: bool,
    /// The page to fit: a shape such as 4:3, or a4 or a4-landscape
    #[arg(long = "page", id = "page_shape", value_name = "SHAPE", help_heading = "Pictures")]
    #[arg(default_value = "16:9", value_parser = Page::parse)]
    pub page: Page,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Your own recursion")]
pub struct RecordArgs {
    /// Record this call of a function in a Python file, such as "fib(5)"
    #[arg(long, value_name = "CALL", conflicts_with_all = ["position", "misere", "order"])]
    pub call: Option<String>,
    /// Run the whole program with this file as its input; - is standard input
    #[arg(long, value_name = "FILE")]
    pub input: Option<String>,
    /// The same, with the input on one line and / for each line break
    #[arg(long, value_name = "TEXT", conflicts_with = "input", allow_hyphen_values = true)]
    pub input_text: Option<String>,
    /// Show these variables at every call, with commas between them [default: those that change]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub watch: Vec<String>,
    /// Record these functions too, such as a helper that rejects a choice
    #[arg(long = "function", value_name = "NAME", value_delimiter = ',')]
    pub functions: Vec<String>,
}

impl RecordArgs {
    /// Whether the command is about a program's own calls, and not a game.
    pub fn applies_to(&self, subject: &Subject) -> bool {
        self.call.is_some()
            || self.input.is_some()
            || self.input_text.is_some()
            || games::is_compiled_file(&subject.game)
    }

    /// Those that were given.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--call", self.call.is_some()),
            ("--input", self.input.is_some()),
            ("--input-text", self.input_text.is_some()),
            ("--watch", !self.watch.is_empty()),
            ("--function", !self.functions.is_empty()),
        ];
        flags.into_iter().filter(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }
}

#[derive(Clone, Debug, Default, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Which search to run, such as plain, cutoff or memo
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// Show this many events [default: 200; 1000000 in JSON and the stepper]
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// Show only this many moves ahead
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
    /// Stop a search after this many calls [default: 1000000]
    #[arg(long, value_name = "N", value_parser = number)]
    pub max_calls: Option<u64>,
    /// Step through it on the full screen
    #[arg(long)]
    pub step: bool,
    /// Draw a picture of each step into this folder, as svg, dot, png or pdf
    #[arg(long, value_name = "DIR", conflicts_with = "step")]
    pub frames: Option<PathBuf>,
    #[command(flatten)]
    pub record: RecordArgs,
    #[command(flatten)]
    pub style: PictureOptions,
}

#[derive(Clone, Debug, Args)]
pub struct TableArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// The largest size
    #[arg(long, value_name = "N", value_parser = number, conflicts_with = "position", allow_negative_numbers = true)]
    pub to: Option<u64>,
    #[command(flatten)]
    pub range: RangeArgs,
    /// Only the last value, the largest, and the period if one is proved
    #[arg(long, conflicts_with_all = ["position", "working", "step"])]
    pub summary: bool,
    /// Successors and mex sets on every row, also in CSV and JSON
    #[arg(long)]
    pub working: bool,
    /// Leave these out of the text, with commas between them
    #[arg(long = "hide", id = "measures", value_enum, value_name = "WHAT", value_delimiter = ',')]
    pub hidden: Vec<Measure>,
    /// Step through it on the full screen
    #[arg(long)]
    pub step: bool,
    /// How to draw it as a picture [default: the way that suits it]
    #[arg(long, value_enum, value_name = "KIND", conflicts_with = "summary", help_heading = "Pictures")]
    pub picture: Option<ChartKind>,
    /// The page to fit: a shape such as 4:3, or a4 or a4-landscape
    #[arg(long = "page", id = "page_shape", value_name = "SHAPE", help_heading = "Pictures")]
    #[arg(default_value = "16:9", value_parser = Page::parse)]
    pub page: Page,
}

#[derive(Clone, Debug, Default, Args)]
pub struct TreeArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Show only this many moves ahead
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
    /// The most nodes to draw [default: 40, or what fits in a picture; 1000 with --depth]
    #[arg(long, value_name = "N")]
    pub max_nodes: Option<usize>,
    /// Let equal positions share a node
    #[arg(long)]
    pub merge: bool,
    /// Only the moves that prove the result
    #[arg(long)]
    pub strategy: bool,
    /// Hide the values, for a class to fill in
    #[arg(long)]
    pub blank: bool,
    /// Show the search with cut-offs: its order, its windows, and in grey what it skips
    #[arg(long, conflicts_with = "merge")]
    pub cutoffs: bool,
    /// Which search with cut-offs to show, such as alpha-beta
    #[arg(long = "variant", id = "pruning_search", value_name = "NAME", requires = "cutoffs")]
    pub variant: Option<String>,
    /// Walk it by key on the full screen
    #[arg(long)]
    pub explore: bool,
    #[command(flatten)]
    pub record: RecordArgs,
    #[command(flatten)]
    pub style: PictureOptions,
}

#[derive(Clone, Debug, Args)]
pub struct CompareArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Only these searches, with commas between them
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',', conflicts_with = "study")]
    pub variants: Vec<String>,
    /// One experiment: variants, pitfalls, guess, or one of the game's own
    #[arg(long, value_name = "NAME")]
    pub study: Option<String>,
    /// The largest size at which to check a guess
    #[arg(long = "to", id = "guess_to", value_name = "N", value_parser = number, conflicts_with = "position")]
    pub to: Option<u64>,
    #[command(flatten)]
    pub range: RangeArgs,
    /// Only these pitfalls, with commas between them
    #[arg(long = "pitfall", value_name = "NAME", value_delimiter = ',', requires = "study")]
    pub pitfalls: Vec<String>,
    /// Stop a search after this many calls [default: 1000000]
    #[arg(long, value_name = "N", value_parser = number)]
    pub max_calls: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Ask {
    Winner,
    Move,
    #[value(alias = "sg")]
    Grundy,
    Mex,
    #[value(alias = "length", alias = "step")]
    Steps,
    Table,
    Tree,
    Pruned,
    #[value(alias = "alpha-beta")]
    Window,
    Solutions,
}

#[derive(Clone, Debug, Args)]
pub struct QuizArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// The kind of question
    #[arg(long, value_enum, default_value = "winner")]
    pub ask: Ask,
    /// The node whose alpha and beta are asked [default: one that takes some work]
    #[arg(long, value_name = "NAME")]
    pub node: Option<String>,
    /// Answer by the theory, or by a search of the rules alone
    #[arg(long, value_enum, default_value = "theory")]
    pub method: Method,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Opponent {
    Perfect,
    Weak,
    Human,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum First {
    #[value(alias = "you", alias = "human")]
    Me,
    #[value(alias = "solver", alias = "computer")]
    Opponent,
}

#[derive(Clone, Debug, Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Who plays the other side
    #[arg(long, value_enum, default_value = "perfect")]
    pub opponent: Opponent,
    /// Who moves first
    #[arg(long, value_enum, default_value = "me")]
    pub first: First,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn number(text: &str) -> std::result::Result<u64, String> {
    typed::number(&typed::plain(text)).map_err(|error| error.to_string())
}

#[derive(Parser)]
#[command(name = "grundy", no_binary_name = true, disable_help_flag = true, disable_help_subcommand = true)]
struct Cell {
    #[command(subcommand)]
    request: Request,
}

/// A phone or a word processor makes a long dash of the two hyphens of a flag.
fn with_two_hyphens(line: &str) -> String {
    let mut line = line.to_string();
    if line.contains(['—', '–']) {
        for flag in Cell::command().get_subcommands().flat_map(|it| it.get_arguments()).filter_map(|it| it.get_long()) {
            line = line
                .replace(&format!(" —{flag}"), &format!(" --{flag}"))
                .replace(&format!(" –{flag}"), &format!(" --{flag}"));
        }
    }
    line
}

impl Request {
    /// Reads a cell as a shell would, but expands nothing. A leading `grundy` is allowed.
    pub fn parse(line: &str) -> Result<Request> {
        let Some(words) = shell::split(&typed::plain(&with_two_hyphens(line))) else {
            bail!("cell-quote");
        };
        let words = words.strip_prefix(&["grundy".to_string()]).unwrap_or(&words);
        let cell = Cell::try_parse_from(words).map_err(|error| usage_error(&error, &Cell::command()))?;
        if let Request::Trace(TraceArgs { frames: Some(_), .. }) = cell.request {
            bail!("cell-frames");
        }
        Ok(cell.request)
    }

    pub fn subject(&self) -> Subject {
        self.clone().subject_mut().clone()
    }

    /// For the file that its result is written to.
    pub fn title(&self) -> String {
        let subject = self.subject();
        let title = words::clip(&format!("{} {}", subject.game, subject.position.join(" ")), 60);
        format!("{}{}", title.trim(), if subject.misere { " --misere" } else { "" })
    }

    pub fn subject_mut(&mut self) -> &mut Subject {
        match self {
            Request::Solve(SolveArgs { subject, .. })
            | Request::Explain(ExplainArgs { subject, .. })
            | Request::Trace(TraceArgs { subject, .. })
            | Request::Table(TableArgs { subject, .. })
            | Request::Tree(TreeArgs { subject, .. })
            | Request::Compare(CompareArgs { subject, .. })
            | Request::Quiz(QuizArgs { subject, .. })
            | Request::Play(PlayArgs { subject, .. }) => subject,
        }
    }

    /// Its flags for recording a program, if that is what it does.
    pub fn recording(&self) -> Option<&RecordArgs> {
        match self {
            Request::Trace(TraceArgs { record, subject, .. }) | Request::Tree(TreeArgs { record, subject, .. }) => {
                Some(record).filter(|record| record.applies_to(subject))
            }
            _ => None,
        }
    }

    /// Refuses the flags that make sense only for a game.
    pub fn check_recording(&self) -> Result<()> {
        let flag = match self {
            _ if self.recording().is_none() => return Ok(()),
            Request::Trace(TraceArgs { variant: Some(_), .. }) => "--variant",
            Request::Tree(TreeArgs { strategy: true, .. }) => "--strategy",
            Request::Tree(TreeArgs { cutoffs: true, .. }) => "--cutoffs",
            Request::Tree(TreeArgs { explore: true, .. }) => "--explore",
            _ => return Ok(()),
        };
        bail!("flag-needs-game", flag)
    }

    /// A game from its position, as `play` starts one with no flags.
    pub fn played(&self) -> Request {
        Request::Play(PlayArgs { subject: self.subject(), opponent: Opponent::Perfect, first: First::Me, seed: None })
    }

    /// Whether it asks for the stepper or the explorer.
    pub fn wants_screen(&self) -> bool {
        matches!(
            self,
            Request::Trace(TraceArgs { step: true, .. })
                | Request::Table(TableArgs { step: true, .. })
                | Request::Tree(TreeArgs { explore: true, .. })
        )
    }

    /// The same request for a stepper, if it has steps. A trace then keeps all that it can.
    pub fn stepped(&self) -> Option<Request> {
        let trace = match self.clone() {
            Request::Trace(args) if !args.step => TraceArgs { limit: None, ..args },
            Request::Tree(TreeArgs { record, subject, .. }) if record.applies_to(&subject) => {
                TraceArgs { record, subject, ..TraceArgs::default() }
            }
            request @ (Request::Trace(_) | Request::Table(_)) => return Some(request),
            _ => return None,
        };
        Some(Request::Trace(TraceArgs { step: true, ..trace }))
    }
}
