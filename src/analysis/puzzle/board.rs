//! A puzzle's board: the choices made so far. Most are written after the puzzle and a slash: `8 / 1 5 8`.
//!
//! A search that forgets to undo leaves several at one level, and those are joined by `+`.

use crate::{
    document::Figure,
    error::Result,
    language::{typed, words},
    limits,
    random::Rng,
    search::{Budget, Puzzle, State},
};
use std::{
    fmt::Debug,
    hash::{Hash, Hasher},
    rc::Rc,
};

/// One choice. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pick {
    pub level: usize,
    pub option: usize,
}

/// A choice that a puzzle does not allow.
pub struct Rejection {
    pub name: String,
    pub reason: String,
    /// The board with the choice, and a mark on what is in its way.
    pub figure: Figure,
}

/// One puzzle. The defaults suit one that is a number n, with n levels and the options 1 to n.
pub trait Rules: Debug {
    /// How many choices fill the board.
    fn levels(&self) -> usize;

    /// How many there are to choose from at each level.
    fn options(&self) -> usize {
        self.levels()
    }

    /// What a choice adds to the board's `sum`.
    fn amount(&self, _pick: Pick) -> u128 {
        0
    }

    /// False only if no solution can have this choice together with those already made.
    fn allows(&self, board: &Board, pick: Pick) -> bool;

    /// The open level with the fewest allowed options, if the puzzle has the search `fewest`.
    fn most_constrained(&self, _board: &Board) -> Option<usize> {
        None
    }

    /// Asked only of a full board.
    fn is_solution(&self, board: &Board) -> bool;

    /// The puzzle without its choices, as it is typed.
    fn problem(&self) -> String {
        self.levels().to_string()
    }

    /// How an option is written after the slash.
    fn symbol(&self, option: usize) -> String {
        (option + 1).to_string()
    }

    /// The puzzle with its choices, as it is typed.
    fn write(&self, board: &Board) -> String {
        let at_level = |level: usize| {
            let picks = board.picks.iter().filter(|pick| pick.level == level);
            words::join(picks.map(|pick| self.symbol(pick.option)), "+")
        };
        match board.level() {
            0 => self.problem(),
            levels => format!("{} / {}", self.problem(), words::join((0..levels).map(at_level), " ")),
        }
    }

    fn name(&self, pick: Pick) -> String;

    /// A typed choice at any level, if the levels may be filled in any order.
    fn read_any(&self, _text: &str) -> Option<Pick> {
        None
    }

    fn figure(&self, board: &Board) -> Figure;

    /// Why a choice is not allowed, in words and as a figure.
    fn objection(&self, board: &Board, pick: Pick) -> (String, Figure);

    /// The ways to complete a board that has no fault, found sooner than by `backtrack`.
    fn count(&self, board: &Board, budget: &mut Budget) -> Result<u64>;

    /// A fresh board that is small enough to solve by hand.
    fn exercise(&self, rng: &mut Rng) -> Board;

    /// A solution, as people would write it down.
    fn answer(&self, board: &Board) -> String {
        words::join(board.picks.iter().map(|pick| self.symbol(pick.option)), " ")
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub(super) rules: Rc<dyn Rules>,
    /// In the order in which they were made.
    pub picks: Vec<Pick>,
    /// Of their amounts. Forty of the largest numbers would overflow 64 bits.
    pub sum: u128,
    /// The level with the fewest options is filled next, and not the lowest.
    is_fewest_first: bool,
}

impl Puzzle for Board {
    type Choice = Pick;

    fn levels(&self) -> usize {
        self.rules.levels()
    }

    fn choices(&self, level: usize) -> impl Iterator<Item = Pick> + use<> {
        let most_constrained = if self.is_fewest_first { self.rules.most_constrained(self) } else { None };
        let level = most_constrained.unwrap_or(level);
        (0..self.rules.options()).map(move |option| Pick { level, option })
    }

    fn allows(&self, pick: Pick) -> bool {
        self.rules.allows(self, pick)
    }

    fn make(&mut self, pick: Pick) {
        self.sum += self.rules.amount(pick);
        self.picks.push(pick);
    }

    fn undo(&mut self, pick: Pick) {
        self.sum -= self.rules.amount(pick);
        self.picks.pop();
    }

    fn is_solution(&self) -> bool {
        self.rules.is_solution(self)
    }
}

impl Board {
    pub fn new(rules: Rc<dyn Rules>, picks: Vec<Pick>) -> Board {
        Board { sum: picks.iter().map(|&pick| rules.amount(pick)).sum(), rules, picks, is_fewest_first: false }
    }

    pub fn fewest_first(&self) -> Board {
        Board { is_fewest_first: true, ..self.clone() }
    }

    /// A bit for each level that has a choice. No puzzle has more than 128.
    fn filled(&self) -> u128 {
        self.picks.iter().fold(0, |filled, pick| filled | 1 << pick.level)
    }

    /// How many levels have a choice.
    pub fn level(&self) -> usize {
        self.filled().count_ones() as usize
    }

    pub fn open_levels(&self) -> impl Iterator<Item = usize> + use<> {
        let filled = self.filled();
        (0..self.levels()).filter(move |level| filled >> level & 1 == 0)
    }

    pub fn as_answer(&self) -> String {
        self.rules.answer(self)
    }

    /// The first choice that was not allowed, with the board as it stood then.
    pub(super) fn first_fault(&self) -> Option<(Board, Pick)> {
        let mut replayed = Board::new(self.rules.clone(), Vec::new());
        for &pick in &self.picks {
            if !replayed.allows(pick) {
                return Some((replayed, pick));
            }
            replayed.make(pick);
        }
        None
    }

    /// What is wrong with the first choice that was not allowed.
    pub fn fault(&self) -> Option<Rejection> {
        let (before, pick) = self.first_fault()?;
        let (reason, mut figure) = self.rules.objection(&before, pick);
        // A figure that stopped at the fault would leave out the choices that came after it.
        if before.picks.len() + 1 < self.picks.len() {
            figure = self.rules.figure(self);
        }
        Some(Rejection { name: self.rules.name(pick), reason, figure })
    }

    /// What is wrong with a choice that is not allowed.
    pub fn rejection(&self, pick: Pick) -> Rejection {
        let (mut reason, figure) = self.rules.objection(self, pick);
        // The board as it would be if all that should have been undone had been.
        let latest = |level| self.picks.iter().copied().rfind(|pick| pick.level == level);
        if !self.is_fewest_first
            && Board::new(self.rules.clone(), (0..pick.level).filter_map(latest).collect()).allows(pick)
        {
            reason = t!("puzzle-leftover", reason);
        }
        Rejection { name: self.rules.name(pick), reason, figure }
    }
}

impl State for Board {
    fn bytes(&self) -> usize {
        // Only choices that were never undone make it long.
        size_of_val(self.picks.get(self.levels()..).unwrap_or_default())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.picks == other.picks
            && (Rc::ptr_eq(&self.rules, &other.rules) || self.rules.problem() == other.rules.problem())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.picks.hash(hasher);
    }
}

/// A choice as it is typed, with its level.
type Word = (usize, String);

/// The numbers before the slash, and the words after it.
pub fn read(text: &str) -> Result<(Vec<u64>, Vec<Word>)> {
    let text = typed::plain(text).to_lowercase();
    let (puzzle, choices) = text.split_once('/').unwrap_or((&text, ""));
    let mut words = Vec::new();
    for (level, item) in typed::items(choices, true)?.into_iter().enumerate() {
        words.extend(item.split('+').map(|word| (level, word.to_string())));
    }
    if words.len() > limits::PUZZLE_CHOICES {
        return Err(over_limit!("puzzle-choices", most = limits::PUZZLE_CHOICES));
    }
    Ok((typed::numbers(puzzle)?, words))
}

/// A puzzle that is one number n, at most `most`, with n levels and the options 1 to n.
pub fn read_numbered(text: &str, most: usize) -> Result<(usize, Vec<Pick>)> {
    let (numbers, words) = read(text)?;
    let size = match numbers[..] {
        [size] if (1..=most as u64).contains(&size) => size as usize,
        _ => bail!("puzzle-size", most),
    };
    let mut picks = Vec::new();
    for (level, word) in words {
        let option = typed::number(&word)?;
        if level >= size {
            bail!("puzzle-too-many", levels = size);
        }
        if !(1..=size as u64).contains(&option) {
            bail!("puzzle-option", option, size);
        }
        picks.push(Pick { level, option: option as usize - 1 });
    }
    Ok((size, picks))
}
