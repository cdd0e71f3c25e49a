//! Tic-tac-toe: X and O take turns to mark a square, and three in a line win.

use crate::{
    document::figure::{Cell, Grid},
    games::prelude::*,
};

pub static ENTRY: Entry = Entry {
    numbers: Numbers::None,
    profile: Profile {
        winner: Winner::Own(|| t!("tictactoe-winner")),
        has_draws: true,
        players: Some(["X", "O"]),
        ..Profile::USUAL
    },
    ..Entry::new("tictactoe", ".../.../...", || t!("tictactoe-rules"), open)
};

struct TicTacToe;

/// `X`, `O` or `.` for each square, row by row.
type Board = [char; 9];

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn count(board: &Board, mark: char) -> usize {
    board.iter().filter(|&&square| square == mark).count()
}

fn has_line(board: &Board, mark: char) -> bool {
    LINES.iter().any(|line| line.iter().all(|&square| board[square] == mark))
}

fn open(spec: &Spec) -> Result<Position> {
    let text = TicTacToe.respell(&typed::plain(&spec.text())).to_uppercase();
    let rows: Vec<&str> = text.split(['/', ' ', '\'']).filter(|row| !row.is_empty()).collect();
    if let Some(mark) = rows.concat().chars().find(|&mark| !"XO.".contains(mark)) {
        bail!("tictactoe-mark", mark);
    }
    let board: Board = match rows.concat().chars().collect::<Vec<char>>().try_into() {
        Ok(board) if rows.iter().all(|row| row.len() == rows[0].len()) => board,
        _ => bail!("tictactoe-shape"),
    };
    match (count(&board, 'X'), count(&board, 'O')) {
        (x, o) if x != o && x != o + 1 => bail!("tictactoe-counts", x, o),
        _ if has_line(&board, 'X') && has_line(&board, 'O') => bail!("tictactoe-both"),
        (x, o) if x == o && has_line(&board, 'X') => bail!("tictactoe-after-end", winner = 'X', other = 'O'),
        (x, o) if x > o && has_line(&board, 'O') => bail!("tictactoe-after-end", winner = 'O', other = 'X'),
        _ => spec.position(TicTacToe, board),
    }
}

impl Game for TicTacToe {
    type State = Board;
    type Move = usize;
    const KIND: Kind = Kind::Outcome;

    fn moves(&self, board: &Board) -> Result<impl Iterator<Item = usize>> {
        let is_over = self.ending(board)?.is_some();
        Ok((0..9).filter(move |&square| !is_over && board[square] == '.'))
    }

    fn play(&self, board: &Board, &square: &usize) -> Board {
        let mut after = *board;
        after[square] = if self.player(board) == Some(Player::First) { 'X' } else { 'O' };
        after
    }

    fn ending(&self, board: &Board) -> Result<Option<Value>> {
        // A line can only be that of the player who has just moved.
        if has_line(board, 'X') || has_line(board, 'O') {
            return Ok(Some(Value::LOSS));
        }
        Ok(if board.contains(&'.') { None } else { Some(Value::DRAW) })
    }

    fn player(&self, board: &Board) -> Option<Player> {
        Some(if count(board, 'X') == count(board, 'O') { Player::First } else { Player::Second })
    }
}

impl Notation for TicTacToe {
    fn write(&self, board: &Board) -> String {
        words::join(board.chunks(3).map(String::from_iter), "/")
    }

    fn respell(&self, typed: &str) -> String {
        typed.replace(['_', '*', '-'], ".")
    }

    fn name_move(&self, _: &Board, square: &usize) -> String {
        format!("r{}c{}", square / 3 + 1, square % 3 + 1)
    }

    fn figure(&self, board: &Board) -> Figure {
        let cell = |&mark: &char| if mark == '.' { Cell::blank('.') } else { Cell::new(mark) };
        Figure::Grid(Grid::new(board.chunks(3).map(|row| row.iter().map(cell).collect()).collect()))
    }
}
