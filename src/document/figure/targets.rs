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

/// The counters that a move takes from each pile: those at its end, or those between the two parts of a split. Also
/// says whether the move is the same from the pile's other end.
fn moved_counters(before: &Piles, after: &Piles) -> (Vec<(usize, Range<u64>)>, bool) {
    let (old, new, is_row) = (&before.piles, &after.piles, before.layout == PileLayout::InLine);
    if old.len() == new.len() {
        let taken = (0..old.len()).map(|pile| (pile, new[pile].size..old[pile].size));
        return (taken.filter(|(_, places)| !places.is_empty()).collect(), is_row);
    }
    let (pile, end) = shared_ends(new, old);
    let Some(size) = old.get(pile).map(|pile| pile.size) else { return (Vec::new(), false) };
    match new[pile..new.len() - end] {
        [left, right] => (vec![(pile, left.size..size.saturating_sub(right.size).max(left.size))], true),
        _ => (vec![(pile, 0..size)], is_row),
    }
}

fn piles(before: &Piles, after: &Piles) -> Vec<Vec<Target>> {
    let (moved, has_mirror_image) = moved_counters(before, after);
    let ([(pile, places)], true) = (&moved[..], has_mirror_image) else {
        return vec![moved.into_iter().flat_map(|(pile, places)| counters(before, pile, places)).collect()];
    };
    let size = before.piles[*pile].size;
    let way = |Range { start, end }| match end - start {
        // A split that takes none moves its second part away.
        0 => start..size,
        // The counter that is chosen: the middle one of three, or else the one at the end of the row.
        2 if before.takes_neighbours && start == 0 => 0..1,
        2 | 3 if before.takes_neighbours => start + 1..start + 2,
        _ => start..end,
    };
    let mut ways = vec![way(places.clone()), way(size - places.end..size - places.start)];
    if before.takes_neighbours && size == 2 {
        ways[1] = 1..2;
    }
    ways.dedup();
    ways.into_iter().map(|places| counters(before, *pile, places)).collect()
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
