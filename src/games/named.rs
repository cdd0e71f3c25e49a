//! A game or a problem, as the user has named it.

use super::{
    Entry, Spec, problems,
    registry::{GAMES, entry, is_compiled_file, is_python_file, is_same_name, without_parameter},
};
use crate::{
    analysis::Position,
    contest::ListedProblem,
    error::Result,
    host::files::Files,
    language::{shell, typed, unknown, words},
    python,
};

/// A game as the user named it: `nim`, `poj-1704`, `subtraction:1,3,4`.
pub struct Named<'a> {
    pub entry: &'static Entry,
    parameter: &'a str,
    /// If it was named by a problem, whose cases are then its positions.
    pub problem: Option<&'static ListedProblem>,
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
    if is_compiled_file(name) {
        bail!("program-no-game", file = name);
    }
    if is_python_file(name) {
        return Ok(Named { entry: &PYTHON_FILE, parameter: name, problem: None });
    }
    if let Some(problem) = problems::named(&base) {
        if !parameter.is_empty() {
            let example = format!("{} {}", problem.name, problem.format.shape.in_words(&problem.example()?));
            bail!("parameter-extra", game = problem.name, example);
        }
        let parameter = problem.game.split_once(':').map_or("", |(_, parameter)| parameter);
        return Ok(Named { entry: problems::entry_of(problem), parameter, problem: Some(problem) });
    }
    let Some(entry) = entry(&base) else {
        // The next number in an archive is some other problem altogether.
        if is_problem_number(&base) {
            bail!("problem-unknown", name = words::clip(&base, 40));
        }
        let names = GAMES.iter().map(|entry| entry.name).chain(GAMES.iter().flat_map(|entry| entry.other_names()));
        return Err(unknown(t!("kind-game"), &base, names.filter(|name| !is_problem_number(name))));
    };
    if let Some((_, implied)) = entry.nicknames.iter().find(|(nickname, _)| is_same_name(nickname, &base)) {
        if !parameter.is_empty() {
            bail!("parameter-extra", game = base, example = format!("{base} {}", entry.example));
        }
        return Ok(Named { entry, parameter: implied, problem: None });
    }
    match (entry.parameter, parameter) {
        (Some(_), "") => bail!("parameter-missing", game = entry.name, example = entry.usage()),
        (None, extra) if !extra.is_empty() => bail!("parameter-extra", game = entry.name, example = entry.usage()),
        _ => Ok(Named { entry, parameter, problem: None }),
    }
}

impl Named<'_> {
    pub fn spec<'a>(&'a self, words: &'a [String], files: &'a Files) -> Spec<'a> {
        let mut spec = self.entry.spec(self.parameter, words, files);
        if self.entry.parameter.is_none() && is_python_file(self.parameter) {
            spec.setup.name = self.parameter.into();
        }
        spec
    }

    /// Whether the game's parameter comes with each case of the problem.
    pub fn lacks_parameter(&self) -> bool {
        self.entry.parameter.is_some() && self.parameter.is_empty()
    }

    /// The game's own example, or the problem's.
    pub fn example(&self, files: &Files) -> Result<Position> {
        if let Some(problem) = self.problem {
            return (problem.position)(problem, &problem.example()?, usize::MAX);
        }
        let example = if self.entry.picks_example { "" } else { self.entry.example };
        let example: Vec<String> = example.split_whitespace().map(String::from).collect();
        (self.entry.open)(&self.spec(&example, files))
    }

    pub fn open(&self, words: &[String], files: &Files) -> Result<Position> {
        if let Some(problem) = self.problem {
            return (problem.position)(problem, &problem.typed_case(&words.join(" "))?, usize::MAX);
        }
        if words.iter().all(|word| word.trim().is_empty()) {
            if self.entry.parameter.is_none() && is_python_file(self.parameter) {
                let example = format!("{} {}", shell::quote(self.parameter), self.entry.example);
                bail!("python-position-missing", example);
            }
            bail!("position-missing", example = self.entry.usage());
        }
        (self.entry.open)(&self.spec(words, files))
    }
}

/// The listed problem with this name, or the one that a game's name stands for.
pub fn contest(name: &str) -> Result<&'static ListedProblem> {
    let base = without_parameter(name);
    if let Some(entry) = entry(&base.to_lowercase()).filter(|entry| problems::of_game(entry).is_none()) {
        return Err(problems::none_for(entry));
    }
    let named = find(name)?;
    named.problem.or(problems::of_game(named.entry)).ok_or_else(|| problems::none_for(named.entry))
}

/// A game from the user's own Python file. It is found by its name's ending, so it has no line in the registry.
static PYTHON_FILE: Entry = Entry {
    picks_example: true,
    lesson: "your-game",
    table: Some(|spec, sizes| python::table(spec.files.script(spec.parameter)?, sizes, spec.setup.convention)),
    ..Entry::new("FILE.py", "10", String::new, |spec| {
        python::open(spec.files.script(spec.parameter)?, spec.text().trim())
    })
};
