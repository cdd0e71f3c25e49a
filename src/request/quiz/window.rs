//! The question of alpha and beta at one node of a given tree.

use super::trees;
use crate::{
    analysis::Position,
    document::NodeLabel,
    error::Result,
    language::unknown,
    search::{Score, Window},
};

/// A node, and the window with which the search enters it.
pub struct Entry {
    pub name: String,
    pub window: Window,
    /// The same of its parent, if that has a name.
    parent: Option<(String, Window)>,
}

fn named_window(node: &NodeLabel) -> Option<(String, Window)> {
    node.given_name.clone().zip(node.visit?.window)
}

/// With no name, it takes a node whose window takes the most work: closed at most ends, and then visited last.
pub fn entry(position: &Position, name: Option<&str>) -> Result<Entry> {
    let graph = trees::searched(position)?.graph;
    let named = || graph.node_indices().filter_map(|node| Some((node, graph[node].given_name.as_ref()?)));
    let work = |node: &NodeLabel| {
        let (visit, window) = (node.visit?, node.visit?.window?);
        let closed_ends = [window.alpha, window.beta].into_iter().filter(|end| !end.is_infinite()).count();
        Some((node.style.side().is_some(), closed_ends, visit.order))
    };
    let chosen = match name {
        Some(name) => named().find(|(_, known)| known.to_lowercase() == name.to_lowercase()),
        None => named().max_by_key(|&(node, _)| work(&graph[node])),
    };
    let (node, name) =
        chosen.ok_or_else(|| unknown(t!("kind-node-name"), name.unwrap_or(""), named().map(|it| it.1)))?;
    let (name, window) = named_window(&graph[node]).ok_or_else(|| error!("window-pruned", name))?;
    let parent = graph.neighbors_directed(node, petgraph::Incoming).find_map(|parent| named_window(&graph[parent]));
    Ok(Entry { name, window, parent })
}

impl Entry {
    pub fn hint(&self) -> Option<String> {
        let (parent, Window { alpha, beta }) = self.parent.clone()?;
        Some(t!("hint-window", parent, alpha, beta, name = self.name))
    }

    pub fn reason(&self) -> String {
        t!("reason-window", name = self.name, alpha = self.window.alpha, beta = self.window.beta)
    }
}

/// Which end is wrong, without giving the right one.
pub fn fault(given: &[Score], right: &[Score]) -> String {
    match (given[0] == right[0], given[1] == right[1]) {
        (true, _) => t!("wrong-beta"),
        (_, true) => t!("wrong-alpha"),
        _ => t!("wrong-window"),
    }
}

/// `α = 3, β = 5` as `3, 5`. In the other order it stays as it is, and is not understood.
pub fn without_labels(line: &str) -> String {
    let line = line.to_lowercase().replace("alpha", "α").replace("beta", "β");
    if line.trim_start().starts_with('α') { line.replace(['α', 'β', '='], " ") } else { line }
}
