//! Backtracking for one player: make a choice, search on, and undo it. There is only ever one board.

use super::{Event, Observer, Value};
use crate::error::Result;

/// A board that is filled in by one choice at each level.
pub trait Puzzle {
    type Choice: Copy;

    /// How many choices fill the board.
    fn levels(&self) -> usize;

    /// The list must not borrow the board, which changes while the search goes through it.
    fn choices(&self, level: usize) -> impl Iterator<Item = Self::Choice> + use<Self>;

    /// False only if no solution can have this choice together with those already made.
    fn allows(&self, choice: Self::Choice) -> bool;

    fn make(&mut self, choice: Self::Choice);

    /// Takes back the choice that was made last.
    fn undo(&mut self, choice: Self::Choice);

    /// Asked only of a full board.
    fn is_solution(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Makes every choice, and finds out only on a full board.
    CheckAtLeaves,
    /// Rejects a choice as soon as it cannot work.
    Prune,
    /// Prunes, but leaves each choice on the board. It is wrong on purpose.
    ForgetUndo,
}

/// The number of ways to complete a board that is filled up to `level`.
pub fn backtrack<P: Puzzle>(
    board: &mut P,
    level: usize,
    method: Method,
    observer: &mut impl Observer<P, P::Choice>,
) -> Result<u64> {
    observer.see(Event::Call(board))?;
    if level == board.levels() {
        let count = if board.is_solution() { 1 } else { 0 };
        observer.see(Event::End(Value::Solutions(count)))?;
        return Ok(count);
    }

    let mut count = 0;
    for choice in board.choices(level) {
        if method != Method::CheckAtLeaves && !board.allows(choice) {
            observer.see(Event::Reject(board, &choice))?;
            continue;
        }
        observer.see(Event::Try(board, &choice))?;
        board.make(choice);
        count += backtrack(board, level + 1, method, observer)?;
        observer.see(Event::ChildReturned(Value::Solutions(count)))?;

        if method != Method::ForgetUndo {
            board.undo(choice);
            observer.see(Event::Undo(board))?;
        }
    }

    observer.see(Event::Return(Value::Solutions(count)))?;
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{State, toys::budget};

    /// Rows of four bits in which no two ones are neighbours.
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    struct Bits(Vec<bool>);

    impl State for Bits {}

    impl Puzzle for Bits {
        type Choice = bool;

        fn levels(&self) -> usize {
            4
        }

        fn choices(&self, _: usize) -> impl Iterator<Item = bool> + use<> {
            [false, true].into_iter()
        }

        fn allows(&self, bit: bool) -> bool {
            !(bit && self.0.last() == Some(&true))
        }

        fn make(&mut self, bit: bool) {
            self.0.push(bit);
        }

        fn undo(&mut self, _: bool) {
            self.0.pop();
        }

        fn is_solution(&self) -> bool {
            !self.0.windows(2).any(|pair| pair == [true, true])
        }
    }

    /// The count, the calls, and how many bits are left on the board.
    fn search(method: Method) -> (u64, u64, usize) {
        let (mut board, mut budget) = (Bits::default(), budget());
        let count = backtrack(&mut board, 0, method, &mut budget).unwrap();
        (count, budget.calls, board.0.len())
    }

    #[test]
    fn pruning_saves_calls_and_the_board_is_left_as_it_was() {
        assert_eq!(search(Method::CheckAtLeaves), (8, 31, 0));
        assert_eq!(search(Method::Prune), (8, 19, 0));
    }

    #[test]
    fn without_the_undo_every_choice_stays_on_the_board() {
        assert_eq!(search(Method::ForgetUndo), (2, 6, 5));
    }
}
