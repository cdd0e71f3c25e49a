//! What a request runs with, and how it opens its position.

use super::args::Subject;
use crate::{
    analysis::{GameSize, Position, Recording},
    error::Result,
    games,
    host::{self, files::Files, scripts::Script},
    language::words::count,
    random::Rng,
};

pub struct Context<'a> {
    pub files: &'a Files,
    /// For a command that names no seed of its own.
    pub seed: Option<u64>,
    /// For `--input -`. A cell has none.
    pub standard_input: Option<&'a str>,
}

impl Context<'_> {
    /// The files that a command may read, with its `--set`.
    pub(super) fn files_for(&self, subject: &Subject) -> Result<Files> {
        if !subject.settings.is_empty() && !subject.scripts().into_iter().any(games::is_python_file) {
            bail!("flag-needs-python", flag = "--set");
        }
        Ok(self.files.setting(&subject.settings))
    }

    /// The Python file that a flag needs.
    pub(super) fn script(&self, subject: &Subject, flag: &str) -> Result<Script> {
        if !games::is_python_file(&subject.game) {
            bail!("flag-needs-python", flag);
        }
        self.files_for(subject)?.script(&subject.game)
    }

    pub(super) fn open(&self, subject: &Subject) -> Result<Position> {
        subject.apply_flags(&games::open(&subject.game, &subject.position, &self.files_for(subject)?)?)
    }

    /// A Python game is listed whole only if it is no more than `size`.
    pub(super) fn open_on_demand(&self, subject: &Subject, size: GameSize) -> Result<Position> {
        let position = games::open_on_demand(&subject.game, &subject.position, &self.files_for(subject)?)?;
        subject.apply_flags(&position)?.listed_whole_if_within(size)
    }

    pub(super) fn open_or_example(&self, subject: &Subject) -> Result<Position> {
        subject.apply_flags(&games::open_or_example(&subject.game, &subject.position, &self.files_for(subject)?)?)
    }

    pub(super) fn rng(&self, seed: Option<u64>) -> Rng {
        Rng::with_seed(seed.or(self.seed).unwrap_or_else(|| host::current().seed()))
    }
}

pub fn at_most<T: PartialOrd + std::fmt::Display>(flag: &str, value: T, most: T) -> Result<T> {
    if value > most {
        return Err(over_limit!("flag-limit", flag, most = count(most)));
    }
    Ok(value)
}

pub fn call_limit(calls: Option<u64>) -> Result<u64> {
    at_most("--max-calls", calls.unwrap_or(Recording::CALLS), host::current().search_limits().calls)
}
