//! A game's line in the registry.

use crate::{
    analysis::{Convention, LoadedGame, Notation, Position, Profile, Setup, Teach, Theory, tables::Sizes},
    contest::Numbers,
    document::ValueTable,
    error::Result,
    host::files::Files,
    language::typed,
};
use std::rc::Rc;

/// What the user typed after the command.
#[derive(Clone)]
pub struct Spec<'a> {
    pub setup: Setup,
    /// What follows the colon in the game's name.
    pub parameter: &'a str,
    pub words: &'a [String],
    pub files: &'a Files,
}

type SizeTable = fn(&Spec, Sizes) -> Result<ValueTable>;

pub struct Entry {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// An example of what follows the colon, if anything does.
    pub parameter: Option<&'static str>,
    /// Names that stand for the game with one parameter, and that parameter.
    pub nicknames: &'static [(&'static str, &'static str)],
    /// An example of a position, as it is typed.
    pub example: &'static str,
    /// The example may not suit another parameter, so `open` picks a position when it is given none.
    pub picks_example: bool,
    pub lesson: &'static str,
    /// What a move is, but not who wins. A game with a parameter says here what that means.
    pub rules: fn() -> String,
    pub open: fn(&Spec) -> Result<Position>,
    /// The table of sizes up to `--to`. A game with none shows all that its example can reach.
    pub table: Option<SizeTable>,
    pub numbers: Numbers,
    pub profile: Profile,
}

impl Entry {
    /// An entry from the fields that every game must give. The others have defaults.
    pub const fn new(
        name: &'static str,
        example: &'static str,
        rules: fn() -> String,
        open: fn(&Spec) -> Result<Position>,
    ) -> Entry {
        Entry {
            name,
            aliases: &[],
            parameter: None,
            nicknames: &[],
            example,
            picks_example: false,
            lesson: "mex",
            rules,
            open,
            table: None,
            numbers: Numbers::Any,
            profile: Profile::USUAL,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.other_names())
    }

    pub fn other_names(&self) -> impl Iterator<Item = &'static str> {
        self.aliases.iter().copied().chain(self.nicknames.iter().map(|&(nickname, _)| nickname))
    }

    /// The game's setup for normal play.
    pub fn setup(&self, name: impl Into<String>) -> Setup {
        Setup::new(name, (self.rules)(), self.profile)
    }

    pub fn spec<'a>(&self, parameter: &'a str, words: &'a [String], files: &'a Files) -> Spec<'a> {
        let name = if parameter.is_empty() { self.name.into() } else { format!("{}:{parameter}", self.name) };
        Spec { setup: self.setup(name), parameter, words, files }
    }

    /// The game as typed, with a parameter if it needs one.
    pub fn example_game(&self) -> String {
        match self.parameter {
            Some(parameter) => format!("{}:{parameter}", self.name),
            None => self.name.into(),
        }
    }

    /// The game and a position, as typed.
    pub fn usage(&self) -> String {
        format!("{} {}", self.example_game(), self.example)
    }
}

impl Spec<'_> {
    /// A position of a game that has only its rules.
    pub fn position<G: Notation>(&self, game: G, state: G::State) -> Result<Position> {
        Ok(LoadedGame::of_rules(self.setup.clone(), game).position(state))
    }

    /// A game with a theory, to make positions of.
    pub fn load<G: Notation + Theory + Teach>(&self, game: G) -> Result<Rc<LoadedGame<G>>> {
        let game = Rc::new(game);
        self.load_with(game.clone(), game)
    }

    /// As `load`, for rules that serve several games, each with a theory of its own.
    pub fn load_with<G: Notation>(
        &self,
        game: Rc<G>,
        theory: Rc<impl Theory<G> + Teach<G> + 'static>,
    ) -> Result<Rc<LoadedGame<G>>> {
        let normal = Setup { convention: Convention::Normal, ..self.setup.clone() };
        LoadedGame::new(normal, game, Some(theory.clone()), theory).under(self.setup.convention)
    }

    pub fn text(&self) -> String {
        self.words.join(" ")
    }

    pub fn numbers(&self) -> Result<Vec<u64>> {
        at_least_one(typed::numbers(&self.text())?)
    }

    /// A parameter that is a number from 1 up. The game is then named by that number, and has these rules.
    pub fn with_number(&self, rules: fn(u64) -> String) -> Result<(Self, u64)> {
        let game = self.setup.base_name();
        let number = typed::number(typed::plain(self.parameter).trim()).map_err(|error| error.at(&self.setup.name))?;
        if number == 0 {
            bail!("parameter-zero", game);
        }
        let setup = Setup { name: format!("{game}:{number}"), rules: rules(number), ..self.setup.clone() };
        Ok((Spec { setup, ..self.clone() }, number))
    }

    pub fn two_piles(&self) -> Result<[u64; 2]> {
        let numbers = self.numbers()?;
        numbers[..].try_into().map_err(|_| error!("two-piles", n = numbers.len()))
    }
}

pub fn at_least_one(numbers: Vec<u64>) -> Result<Vec<u64>> {
    if numbers.is_empty() {
        bail!("no-numbers");
    }
    Ok(numbers)
}
