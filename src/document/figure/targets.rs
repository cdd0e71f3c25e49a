//! The parts of a figure that can be tapped. Those of a move are found by comparing the figures before and after it,
//! so no game has to name them.

use super::{Figure, List, PileLayout, Piles, cell::shared_ends, graphs::EdgeState};
use std::{fmt, ops::Range, rc::Rc};

/// Its name is made of numbers, so that it is safe wherever it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Target(String);

impl Target {
    /// A pile, a cell of a row, a node of a graph, or a child of a tree's root.
    pub fn item(index: impl fmt::Display) -> Target {
        Target(index.to_string())
    }

    /// A counter of a pile, a cell of a list, or a square in a row of a board.
    pub fn within(outer: usize, inner: impl fmt::Display) -> Target {
        Target(format!("{outer}.{inner}"))
    }

    pub fn edge([one, other]: [u64; 2]) -> Target {
        Target(format!("{}-{}", one.min(other), one.max(other)))
    }

    pub fn in_part(&self, part: usize) -> Target {
        Target(format!("{part}/{self}"))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn counters(figure: &Piles, pile: usize, places: Range<u64>) -> Vec<Target> {
    let places = if figure.piles[pile].size <= Piles::COUNTED { places } else { 0..0 };
    places.map(|place| Target::within(pile, place)).chain([Target::item(pile)]).collect()
}

/// Counters leave from the end of a pile, or from between the two parts of one that is split.
fn piles(before: &Piles, after: &Piles) -> Vec<Vec<Target>> {
    let (old, new) = (&before.piles, &after.piles);
    let taken: Vec<(usize, Range<u64>)> = if old.len() == new.len() {
        (0..old.len()).map(|pile| (pile, new[pile].size..old[pile].size)).filter(|(_, it)| !it.is_empty()).collect()
    } else {
        let (pile, end) = shared_ends(new, old);
        let Some(size) = old.get(pile).map(|pile| pile.size) else { return Vec::new() };
        match new[pile..new.len() - end] {
            // A split that takes nothing is made at the first counter of its second part.
            [left, right] => vec![(pile, left.size..size.saturating_sub(right.size).max(left.size + 1))],
            _ => vec![(pile, 0..size)],
        }
    };
    let mut ways = vec![taken.iter().flat_map(|(pile, places)| counters(before, *pile, places.clone())).collect()];
    // A row of pins has no end that comes first.
    if let ([(pile, places)], PileLayout::InLine) = (&taken[..], before.layout) {
        let size = old[*pile].size;
        ways.push(counters(before, *pile, size.saturating_sub(places.end)..size - places.start));
    }
    ways.dedup();
    ways
}

/// The cells that a move takes away, or else those that it changes.
fn lists(marked: &[List]) -> Vec<Target> {
    let cells = || marked.iter().enumerate().flat_map(|(list, it)| it.cells.iter().map(move |cell| (list, cell)));
    let takes_any = cells().any(|(_, (_, cell))| cell.gone);
    let touched = cells().filter(|(_, (_, cell))| if takes_any { cell.gone } else { cell.marked });
    touched.map(|(list, (place, _))| Target::within(list, place)).collect()
}

impl Figure {
    /// Each way to show, on this figure, the move that leads to `after`.
    pub fn targets_of_move(&self, after: &Figure) -> Vec<Vec<Target>> {
        match (self, after) {
            (Figure::Captioned(before, _), after) => before.targets_of_move(after),
            (before, Figure::Captioned(after, _)) => before.targets_of_move(after),
            (Figure::Piles(before), Figure::Piles(after)) => piles(before, after),
            (Figure::Parts(before), Figure::Parts(after)) if before.len() == after.len() => {
                let mut ways = vec![Vec::new()];
                for (index, (old, new)) in before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new) {
                    let own = old.figure.targets_of_move(&new.figure);
                    let both = |(way, own): (&Vec<Target>, &Vec<Target>)| {
                        way.iter().cloned().chain(own.iter().map(|target| target.in_part(index))).collect()
                    };
                    ways = itertools::iproduct!(&ways, &own).map(both).collect();
                }
                ways
            }
            (Figure::Tree(before, _), Figure::Tree(after, _)) => {
                let child = before.children.iter().position(|child| Rc::ptr_eq(child, after));
                vec![Vec::from_iter(child.map(Target::item))]
            }
            _ => vec![after.clone().changed_from(self).marked_targets()],
        }
    }

    fn marked_targets(&self) -> Vec<Target> {
        match self {
            Figure::Row(row) => row.marked.iter().map(|places| Target::item(places.start)).collect(),
            Figure::Lists(marked) => lists(marked),
            Figure::Grid(grid) => {
                let squares = itertools::iproduct!(0..grid.rows.len(), 0..grid.columns());
                let marked = squares.filter(|&(row, column)| grid.rows[row][column].marked);
                marked.map(|(row, column)| Target::within(row, column)).collect()
            }
            Figure::Digraph(nodes) => (0..nodes.len()).filter(|&it| nodes[it].cell.marked).map(Target::item).collect(),
            Figure::Rooted(graph) => {
                let removed = graph.edges.iter().filter(|(_, state)| *state == EdgeState::Removed);
                removed.map(|(ends, _)| Target::edge(*ends)).collect()
            }
            _ => Vec::new(),
        }
    }
}
