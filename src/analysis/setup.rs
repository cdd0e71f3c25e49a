//! What holds for every position of a game: its name, how it is played, and how it is described.

use super::variant::Variant;
use crate::search::Kind;

/// A game as the user asked for it.
#[derive(Clone)]
pub struct Setup {
    /// As it is typed, with its parameter.
    pub name: String,
    /// What a move is, in words, with the parameter filled in.
    pub rules: String,
    /// The profile's hint, or one with the parameter filled in.
    pub hint: String,
    pub convention: Convention,
    pub order: Order,
    /// How the input was understood, where a reader may doubt it: what a file held, or which game a name means.
    pub what_was_read: Option<String>,
    pub profile: Profile,
    /// Its positions are listed only as they are needed, so it may have cycles that have not been seen.
    pub is_on_demand: bool,
}

/// How the end of a game is counted.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    /// As its rules say.
    Normal,
    /// Whoever cannot move wins.
    Misere,
    /// A win for the first player scores 1, a draw 0, and a win for the second -1.
    Scored,
}

/// The side from which a search goes through a node's children.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Order {
    #[default]
    Left,
    Right,
}

/// A game's constants. Its entry in the registry states those that differ from `Profile::USUAL`.
#[derive(Clone, Copy)]
pub struct Profile {
    pub winner: Winner,
    /// A game can end with no winner.
    pub has_draws: bool,
    /// The names of the first and the second player, if not A and B, or MAX and MIN.
    pub players: Option<[&'static str; 2]>,
    /// Where to start thinking, without giving the answer away.
    pub hint: fn() -> String,
    /// Its working and its hint are about the Grundy value, and not only about who wins.
    pub explains_grundy_value: bool,
    /// Why the Sprague-Grundy theorem does not cover it, if it does not.
    pub outside_theorem: fn() -> String,
    /// The sentence on its length under best play.
    pub length_in_words: fn(u64) -> String,
    /// The most moves that `explain` lists one by one.
    pub moves_listed: usize,
    /// The searches that can be traced, the default first.
    pub variants: fn(Kind) -> Vec<Variant>,
    /// The experiments that its `Teach::study` runs.
    pub studies: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Winner {
    LastMover,
    /// Whoever makes the last move loses. The rules are then played misère, with or without the flag.
    Misere,
    /// The game has an ending of its own, which this sentence states.
    Own(fn() -> String),
}

impl Convention {
    pub fn misere_if(is_misere: bool) -> Convention {
        if is_misere { Convention::Misere } else { Convention::Normal }
    }
}

impl Profile {
    pub const USUAL: Profile = Profile {
        winner: Winner::LastMover,
        has_draws: false,
        players: None,
        hint: || t!("general-hint"),
        explains_grundy_value: false,
        outside_theorem: || t!("general-outside"),
        length_in_words: |steps| t!("measure-length", steps),
        moves_listed: 12,
        variants: Variant::usual,
        studies: &[],
    };
}

impl Setup {
    /// For normal play.
    pub fn new(name: impl Into<String>, rules: String, profile: Profile) -> Self {
        let (name, hint) = (name.into(), (profile.hint)());
        Setup {
            name,
            rules,
            hint,
            convention: Convention::Normal,
            order: Order::Left,
            what_was_read: None,
            profile,
            is_on_demand: false,
        }
    }

    /// The same game under another convention, for which its hints and searches do not hold.
    pub fn under(&self, convention: Convention) -> Setup {
        let Profile { winner, has_draws, players, .. } = self.profile;
        let winner = if convention == Convention::Misere { Winner::Misere } else { winner };
        let profile = Profile { winner, has_draws, players, ..Profile::USUAL };
        Setup { convention, hint: (profile.hint)(), profile, ..self.clone() }
    }

    pub fn is_misere(&self) -> bool {
        self.convention == Convention::Misere
    }

    /// Its name without the parameter.
    pub fn base_name(&self) -> &str {
        self.name.split_once(':').map_or(&self.name, |(base, _)| base)
    }

    /// What must follow the game and the position on a command line.
    pub fn flags(&self) -> &'static str {
        match self.order {
            Order::Right => " --order right",
            Order::Left if self.is_misere() => " --misere",
            Order::Left => "",
        }
    }
}
