//! Named nodes, each with a cell and its arrows.

use super::cell::Cell;
use std::collections::BTreeMap;

/// A large graph may list only the nodes whose cells are not blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub name: String,
    pub cell: Cell,
    pub successors: Vec<String>,
}

pub(super) fn mark(now: &mut Vec<Node>, before: &[Node]) {
    let blank = Cell::new("");
    let mut unmatched: BTreeMap<&str, &Node> = before.iter().map(|old| (old.name.as_str(), old)).collect();
    for node in now.iter_mut() {
        node.cell.mark(unmatched.remove(node.name.as_str()).map_or(&blank, |old| &old.cell));
    }
    for old in unmatched.into_values() {
        now.push(Node { cell: Cell { marked: true, gone: true, ..blank.clone() }, ..old.clone() });
    }
}
