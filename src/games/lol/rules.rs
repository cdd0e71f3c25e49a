//! The board and its moves.

use crate::{
    document::figure::{self, Row},
    games::prelude::*,
};
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};

const BOARD_CELLS: usize = 2_000_000;

pub struct Lol;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    Blank,
    L,
    O,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Board(pub SmallVec<[Cell; 24]>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub cell: usize,
    pub letter: Cell,
}

impl Cell {
    pub const ALL: [Cell; 3] = [Cell::Blank, Cell::L, Cell::O];
    pub const LETTERS: [Cell; 2] = [Cell::L, Cell::O];

    pub fn from_char(c: char) -> Option<Cell> {
        match c {
            '*' | '.' | '_' => Some(Cell::Blank),
            'L' | 'l' => Some(Cell::L),
            'O' | 'o' => Some(Cell::O),
            _ => None,
        }
    }

    pub fn symbol(self) -> char {
        ['.', 'L', 'O'][self as usize]
    }
}

impl Board {
    pub fn to_case(&self) -> Case {
        self.0.iter().map(|&cell| cell as u64).collect()
    }

    pub fn parse(text: &str) -> Result<Board> {
        let text = typed::plain(text);
        let mut cells = SmallVec::new();
        // The Windows command prompt leaves single quotes in place.
        for (index, c) in text.trim().trim_matches('\'').chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let column = index + 1;
            cells.push(match Cell::from_char(c) {
                Some(cell) => cell,
                None if c == '0' => bail!("lol-zero", column),
                None => bail!("lol-letter", column, c),
            });
        }
        if cells.is_empty() || cells.len() > BOARD_CELLS {
            return Err(over_limit!("lol-length", most = words::count(BOARD_CELLS), cells = words::count(cells.len())));
        }
        Ok(Board(cells))
    }

    pub fn empty(cells: usize) -> Board {
        Board(SmallVec::from_elem(Cell::Blank, cells))
    }

    pub fn part(&self, cells: std::ops::Range<usize>) -> Board {
        Board(SmallVec::from_slice(&self.0[cells]))
    }

    pub fn blanks(&self) -> usize {
        self.0.iter().filter(|&&cell| cell == Cell::Blank).count()
    }

    pub fn has_lol(&self) -> bool {
        self.0.windows(3).any(|three| matches!(three, [Cell::L, Cell::O, Cell::L]))
    }

    /// On a quiet board, whether a move gives the other player no win at once.
    pub fn is_safe(&self, mv: Move) -> bool {
        let start = mv.cell.saturating_sub(2);
        self.part(start..self.0.len().min(mv.cell + 3)).play(&Move { cell: mv.cell - start, ..mv }).is_quiet()
    }

    /// The moves in these cells, left to right and `L` first.
    pub fn moves_in(&self, cells: std::ops::Range<usize>) -> impl Iterator<Item = Move> {
        cells
            .filter(|&cell| self.0[cell] == Cell::Blank)
            .flat_map(|cell| [Move { cell, letter: Cell::L }, Move { cell, letter: Cell::O }])
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let cells = if self.has_lol() { 0 } else { self.0.len() };
        self.moves_in(0..cells)
    }

    pub fn play(&self, mv: &Move) -> Board {
        let mut board = self.clone();
        board.0[mv.cell] = mv.letter;
        board
    }

    pub fn row(&self) -> Row {
        let [l, o] = ['L', 'O'].map(figure::Cell::new);
        let letters = (0..).zip(&self.0).filter_map(|(place, cell)| match cell {
            Cell::L => Some((place, l.clone())),
            Cell::O => Some((place, o.clone())),
            Cell::Blank => None,
        });
        Row::new(self.0.len() as u64, letters.collect(), figure::Cell::blank('.').role(Role::Plain))
    }
}

impl State for Board {
    fn bytes(&self) -> usize {
        self.0.len()
    }
}

impl Game for Lol {
    type State = Board;
    type Move = Move;
    const KIND: Kind = Kind::Outcome;

    fn moves(&self, board: &Board) -> Result<impl Iterator<Item = Move>> {
        Ok(board.moves())
    }

    fn play(&self, board: &Board, mv: &Move) -> Board {
        board.play(mv)
    }

    fn ending(&self, board: &Board) -> Result<Option<Value>> {
        if board.has_lol() {
            // The other player has just completed `LOL`.
            Ok(Some(Value::LOSS))
        } else if board.0.contains(&Cell::Blank) {
            Ok(None)
        } else {
            Ok(Some(Value::DRAW))
        }
    }

    /// The board or its mirror image, whichever sorts first.
    fn memo_key(&self, board: &Board) -> Board {
        let mut key = board.clone();
        if board.0.iter().rev().lt(board.0.iter()) {
            key.0.reverse();
        }
        key
    }
}

impl Notation for Lol {
    fn write(&self, board: &Board) -> String {
        board.to_string()
    }

    fn respell(&self, typed: &str) -> String {
        typed.replace(['*', '_'], ".")
    }

    fn name_move(&self, _: &Board, mv: &Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, board: &Board, text: &str) -> Option<Move> {
        let letters: Vec<Cell> = text.chars().filter_map(Cell::from_char).filter(|&cell| cell != Cell::Blank).collect();
        let [letter] = letters[..] else { return None };
        let cell = usize::try_from(piles::read_number(text)?).ok()?.checked_sub(1)?;
        if board.0.get(cell) == Some(&Cell::Blank) { Some(Move { cell, letter }) } else { None }
    }

    fn figure(&self, board: &Board) -> Figure {
        Figure::Row(board.row())
    }

    fn exercise(&self, _: &Board, rng: &mut Rng) -> Option<Board> {
        let cell = |roll| match roll {
            0 | 1 => Cell::L,
            2 => Cell::O,
            _ => Cell::Blank,
        };
        loop {
            let board = Board((0..rng.usize(5..=9)).map(|_| cell(rng.usize(..8))).collect());
            if board.is_quiet() && (2..=6).contains(&board.blanks()) {
                return Some(board);
            }
        }
    }

    fn case(&self, board: &Board) -> Option<Case> {
        Some(board.to_case())
    }
}

// `Clone` and `Hash` are written out because the derived ones go cell by cell, and searches spend their time here.
impl Clone for Board {
    fn clone(&self) -> Self {
        Board(SmallVec::from_slice(&self.0))
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for chunk in self.0.chunks(30) {
            state.write_u64(chunk.iter().fold(1, |packed, &cell| packed << 2 | cell as u64));
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(|cell| cell.symbol()).collect::<String>())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter.symbol(), self.cell + 1)
    }
}
