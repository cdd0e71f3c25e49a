//! Positions of a Python game, and their moves. A position is known by its index.
//!
//! There may be tens of millions of moves, so they are kept as the 32-bit words that `child/rules.py` sends.

use crate::search::Outcome;
use std::slice;

const SUM: u32 = 0x8000_0000;
const GAIN: u32 = 0xC000_0000;
/// This and the three words above it end a position: it goes on, or it is won, lost or drawn.
const END: u32 = 0xFFFF_FFFC;

#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub points: i64,
    /// The positions that it leaves: one, unless it leaves a sum.
    pub parts: &'a [u32],
}

#[derive(Default)]
pub struct Graph {
    words: Vec<u32>,
    /// Where the words of each position end.
    ends: Vec<u32>,
    /// What `end` returned for each position.
    endings: Vec<Option<Outcome>>,
    /// Whether any move is of that kind. A sum that was typed counts too.
    pub has_sum: bool,
    pub has_gain: bool,
}

impl Graph {
    /// Adds some whole positions.
    pub fn read(&mut self, bytes: &[u8]) {
        let mut words = bytes.as_chunks::<4>().0.iter().map(|&word| u32::from_ne_bytes(word));
        while let Some(word) = words.next() {
            if word >= END {
                let ending = [None, Some(Outcome::Win), Some(Outcome::Loss), Some(Outcome::Draw)];
                self.endings.push(ending[(word - END) as usize]);
                self.ends.push(self.words.len() as u32);
                continue;
            }
            self.words.push(word);
            if word == GAIN {
                self.has_gain = true;
                self.words.extend(words.by_ref().take(3));
            } else if word >= SUM {
                self.has_sum = true;
            }
        }
    }

    pub fn len(&self) -> u32 {
        self.ends.len() as u32
    }

    /// About as many as it has moves.
    pub fn words(&self) -> usize {
        self.words.len()
    }

    fn words_of(&self, position: u32) -> &[u32] {
        let start = position.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.words[start as usize..self.ends[position as usize] as usize]
    }

    pub fn moves(&self, position: u32) -> Moves<'_> {
        Moves(self.words_of(position))
    }

    /// The result for the player to move, if the game is over.
    pub fn ending(&self, position: u32) -> Option<Outcome> {
        if self.words_of(position).is_empty() {
            Some(self.endings[position as usize].unwrap_or(Outcome::Loss))
        } else {
            None
        }
    }

    /// The first position at which `end` returned one of these.
    pub fn ends_in(&self, outcomes: &[Outcome]) -> Option<u32> {
        let found = self.endings.iter().position(|ending| ending.is_some_and(|outcome| outcomes.contains(&outcome)));
        found.map(|position| position as u32)
    }

    /// Every position after all that its moves leave. If there is no such order, a position on a cycle.
    pub fn order(&self) -> Result<Vec<u32>, u32> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            NotYet,
            Open,
            Done,
        }
        let (mut visits, mut order) = (vec![Visit::NotYet; self.ends.len()], Vec::new());
        // A stack of our own, since a game may be millions of moves long. It has the moves that are left to try.
        let mut path: Vec<(u32, Moves)> = Vec::new();
        for start in 0..self.len() {
            if visits[start as usize] == Visit::NotYet {
                visits[start as usize] = Visit::Open;
                path.push((start, self.moves(start)));
            }
            while let Some((position, moves)) = path.last_mut() {
                let mut rest = moves.clone();
                let Some(mv) = rest.next() else {
                    visits[*position as usize] = Visit::Done;
                    order.push(*position);
                    path.pop();
                    continue;
                };
                match mv.parts.iter().find(|&&part| visits[part as usize] != Visit::Done) {
                    None => *moves = rest,
                    Some(&part) if visits[part as usize] == Visit::Open => return Err(part),
                    Some(&part) => {
                        visits[part as usize] = Visit::Open;
                        path.push((part, self.moves(part)));
                    }
                }
            }
        }
        Ok(order)
    }
}

#[derive(Clone)]
pub struct Moves<'a>(&'a [u32]);

impl<'a> Iterator for Moves<'a> {
    type Item = Move<'a>;

    #[inline]
    fn next(&mut self) -> Option<Move<'a>> {
        let (first, rest) = self.0.split_first()?;
        let (points, parts, rest) = match *first {
            ..SUM => (0, slice::from_ref(first), rest),
            GAIN => (i64::from(rest[1]) << 32 | i64::from(rest[0]), &rest[2..3], &rest[3..]),
            sum => (0, &rest[..(sum - SUM) as usize], &rest[(sum - SUM) as usize..]),
        };
        self.0 = rest;
        Some(Move { points, parts })
    }
}

#[cfg(test)]
pub mod tests {
    use crate::python::graph::*;

    /// For each position, its moves: the points, and the parts that are left.
    pub fn graph(positions: &[Vec<(i64, Vec<u32>)>]) -> Graph {
        let mut words = Vec::new();
        for moves in positions {
            for (points, parts) in moves {
                match parts[..] {
                    [to] if *points != 0 => words.extend([GAIN, *points as u32, (points >> 32) as u32, to]),
                    [to] => words.push(to),
                    _ => words.extend([SUM + parts.len() as u32].iter().chain(parts)),
                }
            }
            words.push(END);
        }
        let mut graph = Graph::default();
        graph.read(&words.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<u8>>());
        graph
    }

    #[test]
    fn moves_of_each_kind_read_back() {
        // The points -4 are the very word that ends a position.
        let moves = vec![(0, vec![1]), (-4, vec![1]), (0, vec![]), (0, vec![1, 1]), (1 << 40, vec![1])];
        let graph = graph(&[moves.clone(), Vec::new()]);
        assert_eq!(graph.moves(0).map(|mv| (mv.points, mv.parts.to_vec())).collect::<Vec<_>>(), moves);
        assert_eq!((graph.ending(0), graph.ending(1), graph.order()), (None, Some(Outcome::Loss), Ok(vec![1, 0])));
    }

    #[test]
    fn a_cycle_through_one_part_of_a_sum_is_found() {
        assert_eq!(graph(&[vec![(0, vec![1])], vec![(0, vec![2, 1])], vec![]]).order(), Err(1));
    }
}
