//! A position and its game in words and as a figure.

use super::{Position, Winner};
use crate::{document::Figure, error::Result, language::words, search::Player};

impl Position {
    /// Short enough for a sentence or a table.
    pub fn brief(&self) -> String {
        words::clip(&self.text(), 40)
    }

    /// The game, with the flag that says how it is played.
    pub fn game_title(&self) -> String {
        format!("{}{}", self.game(), self.setup().flags())
    }

    /// The game and the position as they are typed, with the position cut to `most` characters.
    pub fn title(&self, most: usize) -> String {
        format!("{} {}{}", self.game(), words::clip(&self.text(), most), self.setup().flags())
    }

    /// For data. A program knows a graph's nodes by their ids, where a reader sees their labels.
    pub fn for_programs(&self) -> Position {
        self.renamed_for_programs().unwrap_or_else(|| self.clone())
    }

    pub fn who_wins(&self) -> String {
        let ending = match self.setup().profile.winner {
            Winner::LastMover => t!("winner-last"),
            Winner::Misere => t!("winner-misere"),
            Winner::Own(sentence) => sentence(),
        };
        if self.rules().has_cycles() { t!("winner-endless", ending) } else { ending }
    }

    /// All that a player must be told: what a move is, and who wins.
    pub fn rules_in_words(&self) -> String {
        t!("rules-and-winner", rules = self.setup().rules, winner = self.who_wins())
    }

    pub fn has_draws(&self) -> bool {
        self.setup().profile.has_draws || self.rules().has_cycles()
    }

    pub fn player_name(&self, player: Player) -> &'static str {
        let usual = if self.kind().has_score() { ["MAX", "MIN"] } else { ["A", "B"] };
        self.setup().profile.players.unwrap_or(usual)[player as usize]
    }

    /// Who is to move, if the game has a score and is not over: MAX is the first player.
    pub fn side(&self) -> Result<Option<Player>> {
        Ok(if self.kind().has_score() && !self.is_over()? { self.rules().player() } else { None })
    }

    /// Its figure, with a mark on what the move from `before` has changed.
    pub fn figure_after(&self, before: Option<&Position>) -> Figure {
        match (self.fault(), before) {
            (Some(fault), _) => fault.figure,
            (None, Some(before)) => self.figure().changed_from(&before.figure()),
            (None, None) => self.figure(),
        }
    }
}
