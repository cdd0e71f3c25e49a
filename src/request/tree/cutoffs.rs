//! What the game's pruning search, really run, does at each node: nothing at all, for those that it cuts off.

use super::{grower::Branch, node::Node};
use crate::{
    analysis::{Position, Recording, trace::SearchTrace},
    document::{Visit, tree::root},
    error::{Error, Result},
    language::unknown,
    limits,
    search::Value,
};
use petgraph::{graph::DiGraph, visit::EdgeRef};

/// One run serves all the trees that are tried for a picture, for as long as it goes deep enough.
pub struct PrunedSearch {
    trace: SearchTrace,
    /// The moves ahead that are on record.
    pub depth: usize,
}

impl PrunedSearch {
    /// The position as the search with cut-offs sees it. That is the game's first such search, unless one is named.
    pub fn root(position: Position, variant: Option<&str>) -> Result<Position> {
        let searches: Vec<_> = position.variants().into_iter().filter(|search| search.only_prunes()).collect();
        let Some(search) = searches.iter().find(|search| variant.is_none_or(|name| search.name == name)) else {
            let names = searches.iter().map(|search| search.name);
            return Err(unknown(t!("kind-variant"), variant.unwrap_or_default(), names));
        };
        Ok(position.as_searched_by(*search)?.with_rejected())
    }

    /// Records three more levels than `depth` if it can, since the cut-offs of the deepest nodes happen further down.
    pub fn new(root: &Position, variant: Option<&str>, depth: usize) -> Result<Self> {
        match PrunedSearch::run(root, variant, depth + 3) {
            Err(Error::Refused(_)) => PrunedSearch::run(root, variant, depth),
            deeper => deeper,
        }
    }

    fn run(root: &Position, variant: Option<&str>, depth: usize) -> Result<Self> {
        let first = root.variants().into_iter().find(|search| search.only_prunes()).map(|search| search.name);
        let trace = root.record(variant.or(first), Recording { depth, ..Recording::first(limits::TRACE_EVENTS) })?;
        if trace.log.result(0).is_none() {
            bail!("cutoffs-too-large");
        }
        Ok(PrunedSearch { trace, depth })
    }

    /// Windows and bounds give values away, so they come only `with_values`.
    fn visit(&self, call: u32, node: &mut Node, with_values: bool) {
        let (trace, recorded) = (&self.trace, self.trace.log.call(call));
        let mut visit = Visit { order: Some(recorded.number as usize), window: None, closed: None };
        let cutoff = trace.cutoff(call, usize::MAX);
        if with_values {
            node.has_cutoff = cutoff.is_some();
            visit.window = trace.window(recorded.entered as usize);
            visit.closed = cutoff.and_then(|at| trace.window(at));
            node.bound = trace.bound(call).zip(trace.log.result(call).and_then(Value::score));
        }
        (node.visit, node.is_cut) = (Some(visit), false);
    }

    /// Tells each node of a tree what the search did there.
    pub fn mark(&self, graph: &mut DiGraph<Node, Branch>, with_values: bool) -> Result<()> {
        graph.node_weights_mut().for_each(|node| node.is_cut = true);
        let mut waiting = vec![(0, root())];
        while let Some((call, node)) = waiting.pop() {
            self.visit(call, &mut graph[node], with_values);
            let calls = self.trace.log.children(call);
            for edge in graph.edges(node) {
                let (before, after) = (&graph[node].position, &graph[edge.target()].position);
                let index = match edge.weight().index {
                    Some(index) => Some(before.turn_of_move(index)),
                    None => before.searched_moves(0)?.take(calls.len()).position(|it| it.after == *after),
                };
                waiting.extend(index.and_then(|index| *calls.get(index)?).map(|call| (call, edge.target())));
            }
        }
        Ok(())
    }
}
