//! Green Hackenbush: cut an edge, and what is no longer joined to the ground falls.
//!
//! The colon principle: an edge with a value g on top is worth g + 1, and branches at one node xor.
//!
//! The fusion principle: the nodes of a cycle may be fused. Its edges are then loops, each worth 1.

mod explain;
mod spanning;

pub use spanning::Edge;

use crate::{
    analysis::{sum::pair_up, tables::Grid},
    document::figure::RootedGraph,
    games::prelude::*,
};
use itertools::Itertools;
use spanning::{SpanningTree, grounded};

/// To find the winning moves, each edge on a cycle is tried, and each try goes over the whole graph.
const EDGES_WITH_CYCLES: usize = 2_000;

pub static ENTRY: Entry = Entry {
    aliases: &["green-hackenbush", "tree-game", "树上删边", "树上删边游戏", "树的删边游戏", "删边游戏"],
    lesson: "trees",
    table: Some(table),
    numbers: Numbers::None,
    profile: Profile { hint: || t!("hackenbush-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("hackenbush", "0-1 0-2 2-3 2-4 4-5", || t!("hackenbush-rules"), open)
};

/// Edges such as `0-1`, or a chain of them, `0-1-2`. A `0` alone is the bare ground.
fn parse(text: &str) -> Result<Edges> {
    let text = typed::plain(text).replace('—', "-");
    let text = words::join(text.split('-').map(str::trim).filter(|side| !side.is_empty()), "-");
    let mut edges = Edges::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty()) {
        let nodes: Result<Vec<u64>> = word.split('-').map(typed::number).collect();
        match nodes {
            Ok(nodes) if nodes.len() > 1 => edges.extend(nodes.windows(2).map(|pair| [pair[0], pair[1]])),
            Ok(_) if text == "0" => {}
            _ => bail!("hackenbush-edge", word = words::clip(word, 30)),
        }
    }
    typed::check_parts(edges.len())?;
    Ok(edges)
}

fn open(spec: &Spec) -> Result<Position> {
    let text = spec.text();
    let edges = parse(&text)?;
    if text.trim().starts_with('-') || text.trim().ends_with('-') || (edges.is_empty() && !text.contains(['0', '０']))
    {
        bail!("hackenbush-edge", word = words::clip(text.trim(), 30));
    }
    if let Some(floating) = grounded(&edges).iter().position(|is_grounded| !is_grounded) {
        bail!("hackenbush-loose", edge = words::join(edges[floating], "-"));
    }
    if edges.len() > EDGES_WITH_CYCLES && SpanningTree::of(&edges).has_cycles() {
        let (most, edges) = (words::count(EDGES_WITH_CYCLES), words::count(edges.len()));
        return Err(over_limit!("hackenbush-cycles", most, edges));
    }
    Ok(spec.load(Hackenbush)?.position(edges))
}

pub struct Hackenbush;

pub type Edges = Vec<Edge>;

fn undirected(&[a, b]: &Edge) -> Edge {
    [a.min(b), a.max(b)]
}

impl Game for Hackenbush {
    type State = Edges;
    /// The index of the edge to cut.
    type Move = usize;

    /// Edges between the same two nodes are alike, so only the first of them is cut.
    fn moves(&self, edges: &Edges) -> Result<impl Iterator<Item = usize>> {
        Ok((0..edges.len()).unique_by(|&index| undirected(&edges[index])))
    }

    fn play(&self, edges: &Edges, &cut: &usize) -> Edges {
        let mut after = edges.clone();
        after.remove(cut);
        let mut is_grounded = grounded(&after).into_iter();
        after.retain(|_| is_grounded.next() == Some(true));
        after
    }

    fn memo_key(&self, edges: &Edges) -> Edges {
        edges.iter().map(undirected).sorted().collect()
    }
}

impl Notation for Hackenbush {
    fn write(&self, edges: &Edges) -> String {
        if edges.is_empty() { "0".into() } else { words::join(edges.iter().map(|[a, b]| format!("{a}-{b}")), " ") }
    }

    fn name_move(&self, edges: &Edges, &cut: &usize) -> String {
        t!("hackenbush-cut", edge = words::join(edges[cut], "-"))
    }

    fn read_move(&self, edges: &Edges, text: &str) -> Option<usize> {
        let [a, b] = typed::numbers_in(text)[..] else { return None };
        edges.iter().position(|edge| undirected(edge) == undirected(&[a, b]))
    }

    fn figure(&self, edges: &Edges) -> Figure {
        Figure::Rooted(RootedGraph::of(edges))
    }

    /// A forest in which each shape of tree stands an even number of times.
    fn is_symmetric(&self, edges: &Edges) -> bool {
        let tree = SpanningTree::of(edges);
        // The shapes of the branches on each node, in brackets.
        let mut branches = vec![Vec::<String>::new(); tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            if let Some((below, _)) = node.below {
                let shape = format!("({})", branches[index].iter().sorted().join(""));
                branches[below].push(shape);
            }
        }
        !tree.has_cycles() && pair_up(&branches[0])
    }

    /// A tree, with one more edge if the example has a cycle.
    fn exercise(&self, example: &Edges, rng: &mut Rng) -> Option<Edges> {
        let last = rng.u64(4..=7);
        let mut edges: Edges = (1..=last).map(|node| [rng.u64(node.saturating_sub(3)..node), node]).collect();
        if SpanningTree::of(example).has_cycles() {
            edges.push([rng.u64(0..last), last]);
        }
        Some(edges)
    }
}

/// The game's length is searched for only with so few edges.
const SEARCHED_EDGES: usize = 12;

pub struct NodeValues {
    pub tree: SpanningTree,
    pub fused: Vec<usize>,
    /// The Grundy value of all that stands on each node.
    pub on: Vec<u64>,
}

impl NodeValues {
    pub fn of(edges: &[Edge]) -> NodeValues {
        let tree = SpanningTree::of(edges);
        let (fused, mut on) = (tree.fused(), vec![0; tree.nodes.len()]);
        for &[node, _] in &tree.non_tree_edges {
            on[node] ^= 1;
        }
        for (node, below, _) in tree.branches().rev() {
            on[below] ^= with_edge(on[node], fused[node] != node);
        }
        NodeValues { tree, fused, on }
    }

    fn is_on_cycle(&self, node: usize) -> bool {
        self.fused[node] != node
    }

    /// For each edge, whether cutting it may leave `target`. That is exact, except that every edge on a cycle may.
    fn may_leave(&self, target: u64, edges: usize) -> Vec<bool> {
        let mut may_leave = vec![true; edges];
        // What would have to stand on each node, if nothing else changed.
        let mut wanted = vec![None; self.on.len()];
        wanted[0] = Some(target);
        for (node, below, edge) in self.tree.branches() {
            let others = self.on[below] ^ with_edge(self.on[node], self.is_on_cycle(node));
            let branch = wanted[below].map(|wanted| wanted ^ others);
            if self.is_on_cycle(node) {
                wanted[node] = branch.map(|branch| branch ^ 1);
            } else {
                may_leave[edge] = branch == Some(0);
                wanted[node] = branch.and_then(|branch| branch.checked_sub(1));
            }
        }
        may_leave
    }
}

/// What an edge is worth with this value on top of it.
fn with_edge(value: u64, is_on_cycle: bool) -> u64 {
    if is_on_cycle { value ^ 1 } else { value + 1 }
}

pub fn grundy(edges: &[Edge]) -> u64 {
    NodeValues::of(edges).on[0]
}

impl Theory for Hackenbush {
    fn grundy(&self, edges: &Edges) -> Option<Nimber> {
        Some(Nimber(grundy(edges)))
    }

    fn effort(&self, edges: &Edges) -> Effort {
        if edges.len() <= SEARCHED_EDGES { Effort::Quick } else { Effort::None }
    }

    fn moves_to<'a>(&'a self, edges: &'a Edges, target: Nimber) -> Option<Moves<'a, Hackenbush>> {
        let may_leave = NodeValues::of(edges).may_leave(target.0, edges.len());
        Some(Box::new(self.moves(edges).ok()?.filter(move |&edge| may_leave[edge])))
    }
}

/// The longest arm of a fork in the table.
const ARM: u64 = 30;

/// Forks: one edge from the ground, and two stalks on top of it.
fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(Hackenbush)?, sizes.last(6, ARM)?);
    let stalk =
        |first: u64, len: u64| (first..first + len).map(move |node| [if node == first { 1 } else { node - 1 }, node]);
    let fork =
        |a: u64, b: u64| game.position([[0, 1]].into_iter().chain(stalk(2, a)).chain(stalk(2 + to, b)).collect());
    Grid::new(["a", "b"], 0..=to, 0..=to, &fork).table(t!("hackenbush-grid"), sizes.columns)
}
