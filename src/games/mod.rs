//! The games. Each has a folder or a file, and one line in `GAMES`.

mod abs;
mod bash;
mod chomp;
mod coins;
mod cutting;
mod ends;
mod entry;
mod euclid;
mod every_sg;
mod fibonacci;
mod georgia_and_bob;
pub mod graph;
mod hackenbush;
mod heaps;
mod lasker;
mod lol;
mod minimax;
mod misere_nim;
mod moore;
mod multiplication;
mod nim;
mod one_from_each;
mod permutations;
mod piles;
mod prelude;
pub mod problems;
mod python;
mod queens;
mod sequences;
mod several;
mod splits;
mod staircase_nim;
mod subset_sum;
mod sum;
mod tictactoe;
mod wythoff;

#[cfg(test)]
mod demo_tests;
#[cfg(test)]
pub mod tests;

pub use entry::{Entry, Spec};
pub use sum::examples;

use crate::{
    analysis::Position,
    contest::ListedProblem,
    error::Result,
    host::{files::Files, scripts::is_script},
    language::{typed, unknown, words},
};

pub static GAMES: &[&Entry] = &[
    &lol::ENTRY,
    &abs::ENTRY,
    &nim::ENTRY,
    &georgia_and_bob::ENTRY,
    &euclid::ENTRY,
    &every_sg::ENTRY,
    &fibonacci::ENTRY,
    &multiplication::ENTRY,
    &heaps::SUBTRACTION,
    &heaps::OCTAL,
    &heaps::KAYLES,
    &heaps::DAWSON,
    &heaps::SPLIT,
    &bash::ENTRY,
    &wythoff::ENTRY,
    &misere_nim::ENTRY,
    &staircase_nim::ENTRY,
    &moore::ENTRY,
    &lasker::ENTRY,
    &coins::ENTRY,
    &hackenbush::ENTRY,
    &ends::ENTRY,
    &one_from_each::ENTRY,
    &cutting::ENTRY,
    &graph::ENTRY,
    &tictactoe::ENTRY,
    &chomp::ENTRY,
    &minimax::ENTRY,
    &queens::ENTRY,
    &subset_sum::ENTRY,
    &permutations::ENTRY,
];

/// A game as the user named it: `nim`, `poj-1704`, `subtraction:1,3,4`.
pub struct Named<'a> {
    pub entry: &'static Entry,
    parameter: &'a str,
    /// If it was named by a problem, whose cases are then its positions.
    pub problem: Option<&'static ListedProblem>,
}

fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |name| str::chars(name).filter(|letter| !"-_ ".contains(*letter));
    letters(a).eq(letters(b))
}

/// The game and the parameter that a name such as `mock-turtles` stands for.
fn nicknamed(name: &str) -> Option<Named<'static>> {
    GAMES.iter().find_map(|&entry| {
        let (_, parameter) = entry.nicknames.iter().find(|(nickname, _)| is_same_name(nickname, name))?;
        Some(Named { entry, parameter, problem: None })
    })
}

/// `bash` for `bash:3`.
pub fn without_parameter(name: &str) -> &str {
    name.split_once(':').map_or(name, |(base, _)| base)
}

/// The game with this name or alias, however it is hyphenated.
pub fn entry(name: &str) -> Option<&'static Entry> {
    GAMES.iter().copied().find(|entry| entry.names().any(|known| is_same_name(known, name)))
}

/// Whether a game's name is that of a Python file, and not that of a game that reads one.
pub fn is_own(name: &str) -> bool {
    is_script(name) && name.split_once(':').is_none_or(|(base, _)| entry(base).is_none())
}

pub fn is_problem_number(name: &str) -> bool {
    let is_lettered = name.strip_prefix("dp-").is_some_and(|letter| letter.len() == 1);
    is_lettered || name.starts_with(char::is_alphabetic) && name.chars().filter(char::is_ascii_digit).count() >= 3
}

/// The lesson of a game or a problem, which needs no parameter here.
pub fn lesson(name: &str) -> Option<&'static str> {
    let name = without_parameter(name);
    problems::named(name).map(problems::lesson).or_else(|| Some(entry(name)?.lesson))
}

pub fn find(name: &str) -> Result<Named<'_>> {
    let (base, parameter) = name.split_once([':', '：']).unwrap_or((name, ""));
    let base = typed::plain(base).trim().to_lowercase();
    if is_own(name) {
        return Ok(Named { entry: &python::ENTRY, parameter: name, problem: None });
    }
    if let Some(contest) = problems::named(&base) {
        if !parameter.is_empty() {
            let example = format!("{} {}", contest.name, contest.format.shape.in_words(&contest.example()?));
            bail!("parameter-extra", game = contest.name, example);
        }
        let parameter = contest.game.split_once(':').map_or("", |(_, parameter)| parameter);
        return Ok(Named { entry: problems::entry_of(contest), parameter, problem: Some(contest) });
    }
    let Some(entry) = entry(&base) else {
        // The next number in an archive is some other problem altogether.
        if is_problem_number(&base) {
            bail!("problem-unknown", name = words::clip(&base, 40));
        }
        let names = GAMES.iter().map(|entry| entry.name).chain(GAMES.iter().flat_map(|entry| entry.other_names()));
        return Err(unknown(t!("kind-game"), &base, names.filter(|name| !is_problem_number(name))));
    };
    if let Some(named) = nicknamed(&base) {
        if !parameter.is_empty() {
            bail!("parameter-extra", game = base, example = format!("{base} {}", entry.example));
        }
        return Ok(named);
    }
    match (entry.parameter, parameter) {
        (Some(_), "") => bail!("parameter-missing", game = entry.name, example = entry.usage()),
        (None, extra) if !extra.is_empty() => bail!("parameter-extra", game = entry.name, example = entry.usage()),
        _ => Ok(Named { entry, parameter, problem: None }),
    }
}

impl Named<'_> {
    pub fn spec<'a>(&'a self, words: &'a [String], files: &'a Files) -> Spec<'a> {
        let name = if self.parameter.is_empty() {
            self.entry.name.into()
        } else if is_own(self.parameter) && self.entry.parameter.is_none() {
            self.parameter.into()
        } else {
            format!("{}:{}", self.entry.name, self.parameter)
        };
        Spec { setup: self.entry.setup(name), parameter: self.parameter, words, files }
    }

    /// Whether the game's parameter comes with each case of the problem.
    pub fn lacks_parameter(&self) -> bool {
        self.entry.parameter.is_some() && self.parameter.is_empty()
    }

    pub fn open(&self, words: &[String], files: &Files) -> Result<Position> {
        if let Some(contest) = self.problem {
            return (contest.position)(contest, &contest.typed_case(&words.join(" "))?, usize::MAX);
        }
        if words.iter().all(|word| word.trim().is_empty()) {
            if self.entry.parameter.is_none() && is_own(self.parameter) {
                let example = format!("{} {}", words::quote(self.parameter), self.entry.example);
                bail!("python-position-missing", example);
            }
            bail!("position-missing", example = self.entry.usage());
        }
        (self.entry.open)(&self.spec(words, files))
    }
}

/// A position of one game, or of a sum of games joined by `+`.
pub fn open(game: &str, words: &[String], files: &Files) -> Result<Position> {
    match sum::words_of(game, words) {
        Some(words) => sum::open(&words, files),
        None => find(game)?.open(words, files),
    }
}

/// As `open`, but the game's own example stands in for a missing position.
pub fn open_or_example(game: &str, words: &[String], files: &Files) -> Result<Position> {
    if !words.is_empty() {
        return open(game, words, files);
    }
    let named = find(game)?;
    if let Some(contest) = named.problem {
        return (contest.position)(contest, &contest.example()?, usize::MAX);
    }
    let example = if named.entry.picks_example { "" } else { named.entry.example };
    let example: Vec<String> = example.split_whitespace().map(String::from).collect();
    (named.entry.open)(&named.spec(&example, files))
}

/// The listed problem with this name, or the one that a game's name stands for.
pub fn contest(name: &str) -> Result<&'static ListedProblem> {
    let base = without_parameter(name);
    if let Some(entry) = entry(&base.to_lowercase()).filter(|entry| entry.contest.is_none()) {
        return Err(problems::none_for(entry));
    }
    let named = find(name)?;
    named.problem.or(named.entry.contest).ok_or_else(|| problems::none_for(named.entry))
}
