//! A position of any game. This is all that the views know of games.

use super::{BestMoves, Rejection, Setup, Variant, Watcher, Winner};
use crate::{
    document::{EdgeLabel, Figure, Report},
    error::Result,
    language::{typed, words},
    search::{Game, Kind, Nimber, Pace, Player, State, Value},
};
use fastrand::Rng;
use std::{
    any::Any,
    fmt,
    hash::{Hash, Hasher},
    ops::Deref,
    rc::Rc,
};

/// A typed move is compared with this many moves, unless the game can read it itself.
const MOVES_COMPARED: usize = 20_000;
/// Random play, for an exercise, picks among this many moves and goes on for as many.
const RANDOM_MOVES: usize = 1000;

#[derive(Clone)]
pub struct Position(Rc<dyn AnyPosition>);

/// A move, and where it leads.
#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub after: Position,
}

impl Choice {
    /// The move, as an edge of a tree.
    pub fn edge(&self) -> EdgeLabel {
        let repeats_position = words::is_move_to(&self.label, &self.after.text());
        EdgeLabel { name: words::clip(&self.label, 60), repeats_position, ..EdgeLabel::default() }
    }
}

pub type Choices<'a> = Box<dyn Iterator<Item = Choice> + 'a>;

/// A game's traits and its solver, without their types. The methods mean what they do there.
pub trait AnyPosition {
    fn setup(&self) -> &Setup;

    // `State`
    fn state(&self) -> &dyn Any;
    fn has_state(&self, state: &dyn Any) -> bool;
    fn hash_state(&self, hasher: &mut dyn Hasher);
    fn with_state(&self, state: &dyn Any) -> Position;
    fn bytes(&self) -> usize;
    fn weight(&self) -> usize;

    // `Game`
    fn kind(&self) -> Kind;
    fn has_cycles(&self) -> bool;
    fn pace(&self) -> Pace;
    fn player(&self) -> Option<Player>;
    fn ending(&self) -> Result<Option<Value>>;
    fn count_moves(&self, most: usize) -> Result<usize>;
    /// The moves after the first `skipped`, which are not played.
    fn moves_from(&self, skipped: usize) -> Result<Choices<'_>>;
    fn canonical(&self) -> Position;
    fn parts(&self) -> Vec<Position>;

    // `Notation`
    fn text(&self) -> String;
    fn text_in_list(&self) -> String;
    /// The form in which a table lists it.
    fn in_table(&self) -> Position;
    fn respell(&self, typed: &str) -> String;
    fn name_move(&self, mv: &dyn Any) -> String;
    fn rejection(&self, mv: &dyn Any) -> Option<Rejection>;
    fn read_move(&self, text: &str) -> Option<Choice>;
    fn figure(&self) -> Figure;
    fn winner(&self) -> Winner;
    fn has_draws(&self) -> bool;
    fn players(&self) -> [&'static str; 2];
    fn own_exercise(&self, rng: &mut Rng) -> Option<Position>;

    // `Solver`
    fn value(&self) -> Result<Value>;
    fn grundy(&self) -> Result<Option<Nimber>>;
    /// Only if those of all that can follow are within reach too. A loss alone shows just that this one is 0.
    fn worked_out_grundy(&self) -> Result<Option<Nimber>>;
    fn steps(&self) -> Result<Option<u64>>;
    fn best_moves(&self, most: usize) -> Result<BestMoves<Choice>>;
    fn perfect_move(&self) -> Result<Option<Choice>>;
    fn candidates_to(&self, grundy: Nimber) -> Result<Choices<'_>>;
    /// The same position, in misère play.
    fn misere(&self) -> Result<Position>;
    /// The same position, with its result as a score for the first player.
    fn scored(&self) -> Position;
    /// Whether there is a shortcut past the search for this position.
    fn has_theory(&self) -> bool;
    /// The same position, with a solver that knows only the rules.
    fn without_theory(&self) -> Position;

    // `Teach`
    fn explain(&self, at: &Position, report: &mut Report) -> Result<()>;
    fn explains_grundy_value(&self) -> bool;
    fn hint(&self) -> String;
    fn length_in_words(&self, steps: u64) -> String;
    fn moves_listed(&self) -> usize;
    fn own_table(&self) -> Option<Result<Report>>;
    fn studies(&self) -> &'static [&'static str];
    fn study(&self, name: &str, calls: u64, report: &mut Report) -> Result<()>;
    fn with_rejected(&self) -> Option<Position>;
    fn fault(&self) -> Option<Rejection>;
    fn as_answer(&self) -> Option<String>;
    fn case(&self) -> Option<Vec<u64>>;
    fn outside_theorem(&self) -> String;
    fn taught_variants(&self) -> Vec<Variant>;
    fn search(&self, variant: Variant, watcher: &mut Watcher) -> Result<Value>;
}

/// Typed text, without the differences that do not matter.
fn squeezed(text: &str) -> String {
    let text = text.to_lowercase().replace('→', "->");
    words::join(text.split([' ', ',']).filter(|word| !word.is_empty()), " ")
}

impl Position {
    pub(super) fn new(position: impl AnyPosition + 'static) -> Self {
        Position(Rc::new(position))
    }

    /// The game's name, as it is typed.
    pub fn game(&self) -> &str {
        &self.setup().name
    }

    pub fn who_wins(&self) -> String {
        let ending = match self.winner() {
            Winner::LastMover => t!("winner-last"),
            Winner::Misere => t!("winner-misere"),
            Winner::Own(sentence) => sentence,
        };
        if self.has_cycles() { t!("winner-endless", ending) } else { ending }
    }

    /// All that a player must be told: what a move is, and who wins.
    pub fn rules_in_words(&self) -> String {
        t!("rules-and-winner", rules = self.setup().rules, winner = self.who_wins())
    }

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

    /// Its figure, with a mark on what the move from `before` has changed.
    pub fn figure_after(&self, before: Option<&Position>) -> Figure {
        if let Some(fault) = self.fault() {
            return fault.figure;
        }
        match before {
            Some(before) => self.figure().changed_from(&before.figure()),
            None => self.figure(),
        }
    }

    pub fn moves(&self) -> Result<Choices<'_>> {
        self.moves_from(0)
    }

    pub fn is_over(&self) -> Result<bool> {
        Ok(self.ending()?.is_some())
    }

    /// Who is to move, if the game has a score and is not over: MAX is the first player.
    pub fn side(&self) -> Result<Option<Player>> {
        Ok(if self.kind() == Kind::Score && !self.is_over()? { self.player() } else { None })
    }

    /// The value with as much as the game's lesson shows of it: the step, or the Grundy value.
    pub fn full_value(&self) -> Result<Value> {
        let value = self.value()?;
        if self.pace() == Pace::Hurry {
            return Ok(self.grundy()?.map_or(value, Value::Grundy));
        }
        match (value.outcome(), self.steps()?) {
            (Some(outcome), Some(steps)) => Ok(Value::Steps(outcome, steps)),
            _ => Ok(value),
        }
    }

    /// Whether the move from here to `after` keeps the best result.
    pub fn is_optimal(&self, after: &Position) -> Result<bool> {
        Ok(self.value()?.is_kept_by(after.value()?))
    }

    pub fn has_optimal_among<'a>(&self, successors: impl IntoIterator<Item = &'a Position>) -> Result<bool> {
        for after in successors {
            if self.is_optimal(after)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Best play from here to the end, or its first `most` moves.
    pub fn best_line(&self, most: usize) -> Result<Vec<Choice>> {
        let mut line: Vec<Choice> = Vec::new();
        while line.len() < most {
            let at = line.last().map_or(self, |last| &last.after);
            let Some(choice) = at.perfect_move()? else { break };
            // A drawn game would go round the same positions again.
            let has_come_round =
                self.has_cycles() && line.iter().rev().skip(1).step_by(2).any(|it| it.after == choice.after);
            line.push(choice);
            if has_come_round {
                break;
            }
        }
        Ok(line)
    }

    /// In a puzzle: its first solutions, in the order in which backtracking finds them.
    pub fn first_solutions(&self, most: usize) -> Result<Vec<Position>> {
        let mut found = Vec::new();
        if self.ending()? == Some(Value::Solutions(1)) {
            found.push(self.clone());
        }
        for choice in self.moves()? {
            if found.len() < most && self.is_optimal(&choice.after)? {
                found.extend(choice.after.first_solutions(most - found.len())?);
            }
        }
        Ok(found)
    }

    fn find_move(&self, is_meant: impl Fn(&Choice) -> bool) -> Result<Option<Choice>> {
        Ok(self.moves()?.take(1 + MOVES_COMPARED / self.weight()).find(is_meant))
    }

    /// The move with this name.
    pub fn named_move(&self, text: &str) -> Result<Option<Choice>> {
        if self.is_over()? {
            return Ok(None);
        }
        let plain = typed::plain(text);
        if let Some(choice) = self.read_move(text).or_else(|| self.read_move(&plain)) {
            return Ok(Some(choice));
        }
        let name = squeezed(&plain);
        self.find_move(|choice| squeezed(&choice.label) == name)
    }

    /// A move as typed: by its name, or by the position that it leaves.
    pub fn typed_move(&self, text: &str) -> Result<Option<Choice>> {
        let plain = typed::plain(text.trim());
        if !plain.starts_with('=')
            && let Some(choice) = self.named_move(text.trim())?
        {
            return Ok(Some(choice));
        }
        let left = squeezed(&self.respell(plain.trim_start_matches('=')));
        self.find_move(|choice| squeezed(&self.respell(&choice.after.text())) == left)
    }

    pub fn random_move(&self, rng: &mut Rng) -> Result<Option<Choice>> {
        match self.count_moves(1 + RANDOM_MOVES / self.weight())? {
            0 => Ok(None),
            moves => Ok(self.moves_from(rng.usize(..moves))?.next()),
        }
    }

    /// A fresh position of the same game: one of the game's own making, or else one from a random game.
    pub fn exercise(&self, rng: &mut Rng) -> Result<Position> {
        if let Some(exercise) = self.own_exercise(rng) {
            return Ok(exercise);
        }
        let (mut at, mut with_a_choice) = (self.clone(), Vec::new());
        for _ in 0..RANDOM_MOVES {
            let Some(choice) = at.random_move(rng)? else { break };
            at = choice.after;
            if at.count_moves(2)? == 2 {
                with_a_choice.push(at.clone());
            }
        }
        Ok(rng.choice(with_a_choice).unwrap_or_else(|| self.clone()))
    }
}

impl Deref for Position {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// Equal as written. To disregard the order of piles and the like, compare `canonical` forms.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.has_state(other.state()) && self.game() == other.game()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash_state(hasher);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.title(200))
    }
}

/// Any game, with its positions as the states. A move is the position that it leaves.
pub struct ByPositions;

impl State for Position {
    fn bytes(&self) -> usize {
        (**self).bytes()
    }
}

impl Game for ByPositions {
    type State = Position;
    type Move = Position;

    fn moves(&self, position: &Position) -> Result<impl Iterator<Item = Position>> {
        Ok(position.moves()?.map(|choice| choice.after))
    }

    fn play(&self, _: &Position, after: &Position) -> Position {
        after.clone()
    }

    fn ending(&self, position: &Position) -> Result<Option<Value>> {
        position.ending()
    }

    fn canonical(&self, position: &Position) -> Position {
        position.canonical()
    }
}
