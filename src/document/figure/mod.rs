//! A position as data that can be drawn. Games make figures, and each renderer draws them its own way.

mod bush;
mod change;
mod scores;

pub use bush::{Bush, Fate, Shoot};
pub use scores::ScoreTree;

use crate::search::Player;
use std::{ops::Range, rc::Rc};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Row(Row),
    Piles(Piles),
    Cards(Vec<Hand>),
    Grid(Grid),
    Graph(Vec<Node>),
    Slots(Slots),
    Ends(Ends),
    Bush(Bush),
    /// A tree with scores at its leaves, and the player at its root.
    Tree(Rc<ScoreTree>, Player),
    /// Games that stand side by side.
    Parts(Vec<Part>),
    /// Text that a user's own game has made, whose columns matter.
    Lines(Lines),
    /// A position that has no picture but its name.
    Name(String),
}

/// What a cell of a row or a grid holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Blank,
    Letter(char),
    Heads,
    Tails,
    Piece,
    /// A square that can be taken away, and one that cannot.
    Square,
    Poison,
    /// The squares of a chess board: an empty one, a queen, and one where a queen may not go.
    Open,
    Queen,
    Rejected,
}

/// Cells in a line, counted from 0. Only the filled ones are listed, since there may be 10^18.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub len: u64,
    /// From left to right.
    pub filled: Vec<(u64, Face)>,
    /// What all the other cells show.
    pub unfilled: Face,
    /// Pieces slide towards a wall at the left end.
    pub wall: bool,
    pub marked: Vec<Range<u64>>,
}

/// What piles are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Counter {
    #[default]
    Stone,
    /// Pins stand in one row, and a gap in it parts two piles.
    Pin,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piles {
    pub piles: Vec<Pile>,
    pub counter: Counter,
    /// The most that the next move may take, in a game where that changes.
    pub limit: Option<u64>,
    /// Each pile lies a stair higher than the one before.
    pub on_stairs: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pile {
    pub size: u64,
    /// The stones that have just left it.
    pub taken: u64,
    pub marked: bool,
}

/// Numbers that lie together under one label: a hand, or a deck.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub label: String,
    pub cards: Vec<u64>,
    /// The cards that have just left its front.
    pub taken: Vec<u64>,
    pub marked: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    /// Cells past the end of a short row are blank.
    pub rows: Vec<Vec<Face>>,
    /// Each a row and a column, from 0.
    pub marked: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    pub lines: Vec<Vec<char>>,
    /// Each a line and a column, from 0.
    pub marked: Vec<(usize, usize)>,
}

/// Numbers in a line, which a search decides on from left to right.
#[derive(Clone, Debug, PartialEq)]
pub struct Slots {
    pub slots: Vec<Slot>,
    /// If the numbers that are chosen are added up.
    pub sum: Option<Sum>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slot {
    pub number: Option<u64>,
    pub standing: Standing,
    pub marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    Open,
    Chosen,
    Skipped,
    Rejected,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sum {
    pub now: u128,
    pub target: u64,
}

/// Numbers in a line, which are taken from its two ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ends {
    pub numbers: Vec<i64>,
    /// The number that has just left the left end, or the right one.
    pub taken: [Option<i64>; 2],
    /// The first player's total so far, less the other's.
    pub lead: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub name: String,
    pub tokens: usize,
    pub successors: Vec<String>,
    pub marked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What follows the part's number; it may be empty.
    pub name: String,
    pub figure: Figure,
    pub marked: bool,
}

impl Figure {
    pub fn piles(sizes: &[u64]) -> Figure {
        Figure::Piles(Piles::of(sizes))
    }

    /// What it shows that the written position does not.
    pub fn remark(&self) -> Option<String> {
        match self {
            Figure::Slots(Slots { sum: Some(sum), .. }) => Some(t!("picture-sum", sum = sum.now)),
            _ => None,
        }
    }

    /// What the signs in its drawing mean, where they need saying.
    pub fn legend(&self) -> Option<String> {
        let Figure::Bush(bush) = self else { return None };
        Some(bush.key().join(" ")).filter(|legend| !legend.is_empty())
    }

    pub fn is_leaf(&self) -> bool {
        matches!(self, Figure::Tree(tree, _) if tree.score.is_some())
    }

    pub fn grid(rows: Vec<Vec<Face>>) -> Figure {
        Figure::Grid(Grid { rows, marked: Vec::new() })
    }
}

impl Row {
    pub fn face(&self, cell: u64) -> Face {
        match self.filled.binary_search_by_key(&cell, |&(cell, _)| cell) {
            Ok(index) => self.filled[index].1,
            Err(_) => self.unfilled,
        }
    }

    pub fn is_marked(&self, cell: u64) -> bool {
        self.marked.iter().any(|cells| cells.contains(&cell))
    }
}

impl Piles {
    pub fn of(sizes: &[u64]) -> Piles {
        Piles { piles: sizes.iter().map(|&size| Pile { size, ..Pile::default() }).collect(), ..Piles::default() }
    }
}

impl Hand {
    pub fn new(label: impl Into<String>, cards: &[u64]) -> Hand {
        Hand { label: label.into(), cards: cards.to_vec(), taken: Vec::new(), marked: 0..0 }
    }
}

impl Slot {
    pub fn new(number: u64, standing: Standing) -> Slot {
        Slot { number: Some(number), standing, marked: false }
    }
}

impl Grid {
    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn face(&self, row: usize, column: usize) -> Face {
        self.rows.get(row).and_then(|cells| cells.get(column)).copied().unwrap_or(Face::Blank)
    }
}

impl Lines {
    pub fn of(lines: &[String]) -> Lines {
        Lines { lines: lines.iter().map(|line| line.trim_end().chars().collect()).collect(), marked: Vec::new() }
    }

    pub fn columns(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn letter(&self, line: usize, column: usize) -> char {
        self.lines.get(line).and_then(|letters| letters.get(column)).copied().unwrap_or(' ')
    }
}

impl Part {
    pub fn new(name: impl Into<String>, figure: Figure) -> Part {
        Part { name: name.into(), figure, marked: false }
    }
}
