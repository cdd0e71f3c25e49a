//! The patterns that decide a board, and a matcher that follows all of them a cell at a time.

use super::rules::Cell;
use std::ops::Range;

/// What a board holds. Each overrides those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Found {
    Nothing,
    /// The trapper, moving first, can force a trap.
    Pattern,
    /// One move completes `LOL`.
    Threat,
    Lol,
}

pub const CHAIN: &str = "chain";

/// Each also stands for its mirror image. The nearer to a trap, the earlier.
pub const PATTERNS: [&str; 9] =
    ["L..L", "L...L", "L...OO", "L....O", "L.....", "OO.......OO", "OO........", ".........", CHAIN];

/// A chain is one of these, then `O.O`, any number of `.......O.O`, and the mirror image of one of these.
pub const CHAIN_ENDS: [&str; 3] = ["L...", "OO.......", "........"];

/// Every board is read as if it had this on both sides.
pub const PADDING: [Cell; 2] = [Cell::O; 2];

/// One cell of one pattern: a state of a nondeterministic automaton.
struct Node {
    cell: Cell,
    /// Empty at the pattern's last cell.
    next: Vec<u8>,
    found: Found,
    name: &'static str,
}

#[derive(Default)]
pub struct Matcher {
    nodes: Vec<Node>,
    starts: Vec<u8>,
}

/// The matcher after some cells: what it has found, and the nodes that partial matches expect next.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatcherState {
    pub found: Found,
    expected: Vec<u8>,
}

pub struct Match {
    pub found: Found,
    pub name: &'static str,
    pub cells: Range<usize>,
}

impl Match {
    /// The pattern's place in `PATTERNS`, or 0 for a threat or `LOL`.
    pub fn rank(&self) -> usize {
        PATTERNS.iter().position(|name| *name == self.name).unwrap_or(0)
    }
}

fn mirrored(text: &str) -> String {
    text.chars().rev().collect()
}

impl Matcher {
    pub fn new(patterns: &[&'static str]) -> Self {
        let mut matcher = Matcher::default();
        let endings = [("LOL", Found::Lol), ("L.L", Found::Threat), ("LO.", Found::Threat)];
        for (name, found) in endings.into_iter().chain(patterns.iter().map(|&name| (name, Found::Pattern))) {
            let mut texts = vec![name.to_string(), mirrored(name)];
            texts.dedup();
            let starts: Vec<u8> = if name == CHAIN {
                matcher.add_chain()
            } else {
                texts.iter().map(|text| matcher.add(text, &[], found, name)).collect()
            };
            matcher.starts.extend(starts);
        }
        matcher
    }

    /// Adds a run of cells that goes on to `then`, and returns its first node.
    fn add(&mut self, text: &str, then: &[u8], found: Found, name: &'static str) -> u8 {
        let first = self.nodes.len() as u8;
        for (index, cell) in text.chars().filter_map(Cell::from_char).enumerate() {
            let next = if index + 1 < text.len() { vec![first + index as u8 + 1] } else { then.to_vec() };
            self.nodes.push(Node { cell, next, found, name });
        }
        first
    }

    fn add_chain(&mut self) -> Vec<u8> {
        let rights = CHAIN_ENDS.map(|end| self.add(&mirrored(end), &[], Found::Pattern, CHAIN));
        let link = self.add("O.O", &rights, Found::Pattern, CHAIN);
        let again = self.add(".......", &[link], Found::Pattern, CHAIN);
        self.nodes[link as usize + 2].next.push(again);
        CHAIN_ENDS.map(|end| self.add(end, &[link], Found::Pattern, CHAIN)).to_vec()
    }

    pub fn start(&self) -> MatcherState {
        self.pad(&MatcherState { found: Found::Nothing, expected: Vec::new() })
    }

    pub fn pad(&self, state: &MatcherState) -> MatcherState {
        PADDING.iter().fold(state.clone(), |state, &cell| self.read(&state, cell))
    }

    pub fn read(&self, state: &MatcherState, cell: Cell) -> MatcherState {
        let (mut found, mut expected) = (state.found, Vec::new());
        let nodes = state.expected.iter().chain(&self.starts).map(|&node| &self.nodes[node as usize]);
        for node in nodes.filter(|node| node.cell == cell) {
            if node.next.is_empty() {
                found = found.max(node.found);
            }
            expected.extend(&node.next);
        }
        // Matches that could find nothing new are dropped, which keeps the states few.
        expected.retain(|&node: &u8| self.nodes[node as usize].found > found);
        expected.sort_unstable();
        expected.dedup();
        MatcherState { found, expected }
    }

    /// The match that matters most, and of those the leftmost.
    pub fn locate(&self, cells: &[Cell]) -> Option<Match> {
        let mut best: Option<Match> = None;
        let (mut active, mut next) = (Vec::<(u8, usize)>::new(), Vec::new());
        for (index, &cell) in PADDING.iter().chain(cells).chain(&PADDING).enumerate() {
            active.extend(self.starts.iter().map(|&node| (node, index)));
            for (node, start) in active.drain(..) {
                let node = &self.nodes[node as usize];
                if node.cell != cell {
                    continue;
                }
                for &then in &node.next {
                    next.retain(|other: &(u8, usize)| other.0 != then);
                    next.push((then, start));
                }
                if node.next.is_empty() {
                    let cells = start.saturating_sub(PADDING.len())..cells.len().min(index + 1 - PADDING.len());
                    let found = Match { found: node.found, name: node.name, cells };
                    let weight = |found: &Match| (found.found, std::cmp::Reverse(found.rank()));
                    if best.as_ref().is_none_or(|best| weight(&found) > weight(best)) {
                        best = Some(found);
                    }
                }
            }
            std::mem::swap(&mut active, &mut next);
        }
        best
    }
}
