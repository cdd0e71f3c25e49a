//! The flags that describe the format of a problem that is not listed.

use super::{Answer, Layout};
use crate::{
    analysis::Position,
    error::Result,
    language::shell,
    search::{Kind, Outcome, Value},
};

#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "For a problem that is not listed")]
pub struct FormatFlags {
    /// How the input holds its cases: one, after their count, to its end, or up to a 0
    #[arg(long, value_enum, value_name = "LAYOUT", ignore_case = true)]
    pub cases: Option<Layout>,
    /// What to print when the player to move wins, loses or draws
    #[arg(long, value_name = "WIN,LOSS[,DRAW]", allow_hyphen_values = true)]
    pub answers: Option<String>,
    /// Each case has this many numbers, and no count
    #[arg(long, id = "case_piles", value_name = "N")]
    pub piles: Option<usize>,
    /// Misère play: whoever cannot move wins
    #[arg(long, alias = "misère")]
    pub misere: bool,
}

impl FormatFlags {
    /// The flags as they are typed, each after a space.
    pub fn command_line(&self) -> String {
        let flags = [
            self.cases.map(|layout| format!(" --cases {}", layout.key())),
            self.answers.as_ref().map(|answers| format!(" --answers {}", shell::quote(answers))),
            self.piles.map(|piles| format!(" --piles {piles}")),
            if self.misere { Some(" --misere".into()) } else { None },
        ];
        flags.into_iter().flatten().collect()
    }
}

/// The words for a win, a loss and perhaps a draw. There are none if the answer is a number.
#[derive(Clone, Default)]
pub struct AnswerWords(pub Vec<String>);

impl AnswerWords {
    pub fn parse(text: &str) -> Result<AnswerWords> {
        let words: Vec<String> = text.split([',', '，']).map(|word| word.trim().into()).collect();
        if !(2..=3).contains(&words.len()) || words.iter().any(|word| word.is_empty() || word.contains('\n')) {
            bail!("answers-form");
        }
        Ok(AnswerWords(words))
    }

    /// Refuses words that do not suit the game.
    pub fn check(&self, example: &Position) -> Result<()> {
        match (example.kind(), self.0.len()) {
            (Kind::Score | Kind::Puzzle, 0) => Ok(()),
            (Kind::Score | Kind::Puzzle, _) => bail!("answers-number", game = example.game()),
            (_, 0) => bail!("answers-missing"),
            _ => Ok(()),
        }
    }

    pub fn of(&self, value: Value) -> Result<Answer> {
        let index = match value.outcome() {
            Some(Outcome::Win) => 0,
            Some(Outcome::Loss) => 1,
            Some(Outcome::Draw) => 2,
            None => return Ok(value.number().to_string().into()),
        };
        Ok(self.0.get(index).ok_or_else(|| error!("answers-draw"))?.clone().into())
    }
}
