//! The classic games at the sizes that contests ask for.

use crate::measure::{Sheet, cost, lines};

/// A tree's name, and the parent of each node.
type Shape = (&'static str, fn(usize) -> usize);

const SHAPES: [Shape; 3] =
    [("path", |node| node - 1), ("star", |_| 0), ("random tree", |node| fastrand::usize(..node))];

pub fn run(sheet: &mut Sheet) {
    fastrand::seed(1);
    let growth = SHAPES.map(|(name, parent)| {
        let tree = |edges: usize| lines(edges, |edge| format!("{}-{}", parent(edge + 1), edge + 1));
        let [small, large] = [10_000, 100_000].map(|size| cost("explain hackenbush -", &tree(size), 5).seconds);
        (name, large / small)
    });
    sheet.worst("explain hackenbush, 100,000 edges against 10,000", growth, "times", 15.0);

    let row = lines(5000, |_| fastrand::i64(-1_000_000_000..=1_000_000_000).to_string());
    sheet.within("explain ends, 5,000 numbers", cost("explain ends -", &row, 3).megabytes, 64.0, "MB", 1.0);
}
