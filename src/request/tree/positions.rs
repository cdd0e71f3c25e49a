//! A game's positions as the source of a tree, and solving those that are grown.

use super::{
    allowance::Allowance,
    cutoffs::PrunedSearch,
    grower::{Branch, COUNTED, Grower, Source, tree_json},
    node::Node,
    slide::Slide,
    solved::SolvedTree,
};
use crate::{
    analysis::{Effort, GameSize, Position, Successor},
    document::{CommandResult, Content, EdgeLabel, EdgeStyle, Extra, Fits, Report, Tree},
    error::{Result, within_reach},
    host::monitor,
    request::{args::TreeArgs, verdict},
    search::{Kind, LengthRule, Outcome, Player, State, Value},
};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use std::cell::{Cell, RefCell};

/// A whole game of at most so many nodes gets its lengths unasked.
const SMALL_TREE: usize = 100;

pub struct Positions {
    root: Position,
    pub args: TreeArgs,
    /// With `--cutoffs`: the latest run of that search.
    search: RefCell<Option<PrunedSearch>>,
    allowance: Cell<Option<Allowance>>,
}

/// Who moves at each node if the players take turns. None where that depends on the path.
fn turns(graph: &DiGraph<Position, Branch>) -> Vec<Option<Player>> {
    let mut turns = vec![None; graph.node_count()];
    let mut is_reached = vec![false; graph.node_count()];
    turns[0] = Some(Player::First);
    for node in petgraph::algo::toposort(graph, None).unwrap_or_default() {
        let next = turns[node.index()].map(Player::other);
        for child in graph.neighbors(node).map(NodeIndex::index) {
            turns[child] = if is_reached[child] && turns[child] != next { None } else { next };
            is_reached[child] = true;
        }
    }
    turns
}

/// A short search may fail at a node whose drawn moves decide it. The last nodes are the deepest.
fn fill_in_from_moves(graph: &mut DiGraph<Node, Branch>) {
    for node in graph.node_indices().rev() {
        if !graph[node].is_out_of_reach || !graph[node].position.kind().has_outcomes() {
            continue;
        }
        let results: Vec<_> = graph.neighbors(node).map(|child| Some(-graph[child].value?.outcome()?)).collect();
        let are_all_known = graph[node].hidden == 0 && !results.contains(&None);
        if let Some(best) = results.into_iter().flatten().max().filter(|&best| are_all_known || best == Outcome::Win) {
            (graph[node].value, graph[node].is_out_of_reach) = (Some(Value::Outcome(best)), false);
        }
    }
}

fn branch(index: Option<usize>, successor: Successor) -> (Branch, Position) {
    (Branch { label: successor.edge(), index }, successor.after)
}

impl Positions {
    pub fn new(position: Position, args: &TreeArgs) -> Result<Positions> {
        if args.strategy && position.kind().is_puzzle() {
            bail!("strategy-one-player");
        }
        let root = if args.cutoffs { PrunedSearch::root(position, args.variant.as_deref())? } else { position };
        let args = TreeArgs { style: args.style.checked()?, ..args.clone() };
        Ok(Positions { root, args, search: RefCell::default(), allowance: Cell::default() })
    }

    /// That of the root, for a reader.
    pub fn allowance(&self) -> Result<Allowance> {
        let allowance = self.allowance.get().map_or_else(|| Allowance::of_root(&self.root), Ok)?;
        self.allowance.set(Some(allowance));
        Ok(allowance)
    }

    /// In a strategy, the player who has something to prove needs only one move.
    fn needs_one_move(&self, position: &Position) -> Result<bool> {
        Ok(match position.kind() {
            _ if !self.args.strategy => false,
            Kind::Score => position.rules().player() == self.root.rules().player(),
            Kind::Impartial | Kind::Outcome | Kind::Puzzle => position.value()? == Value::WIN,
        })
    }

    /// The edge of a move. A star would give values away, so a blank tree has none.
    pub fn edge(&self, graph: &DiGraph<Node, Branch>, edge: EdgeIndex) -> Result<EdgeLabel> {
        let edge = &graph.raw_edges()[edge.index()];
        let (from, to) = (&graph[edge.source()], &graph[edge.target()]);
        let is_best = match from.value.zip(to.value) {
            Some(values) if !self.args.blank => verdict::is_starred_given(values, &from.position, &to.position)?,
            _ => false,
        };
        let style = match (from.bound, to.bound) {
            _ if to.is_cut => EdgeStyle::Skipped,
            // Under a bound, the search has not found out which move is best.
            (None, None) if is_best => EdgeStyle::Best,
            _ => EdgeStyle::Plain,
        };
        Ok(EdgeLabel { is_best, style, ..edge.weight.label.clone() })
    }

    fn blank_nodes(&self, graph: &DiGraph<Position, Branch>) -> Result<DiGraph<Node, Branch>> {
        let mut nodes = DiGraph::new();
        for (index, turn) in graph.node_indices().zip(turns(graph)) {
            let (position, drawn) = (&graph[index], graph.edges(index).count());
            let mut node = Node::blank(position, turn)?;
            if drawn == 0 || !self.needs_one_move(position)? {
                node.hidden = position.rules().count_moves(drawn + COUNTED)? - drawn;
            }
            nodes.add_node(node);
        }
        for edge in graph.raw_edges() {
            nodes.add_edge(edge.source(), edge.target(), edge.weight.clone());
        }
        Ok(nodes)
    }

    /// With `--cutoffs`, tells each node what the search did there. The newest nodes lie no deeper than `depth`.
    pub fn mark_search(&self, graph: &mut DiGraph<Node, Branch>, depth: usize) -> Result<()> {
        if !self.args.cutoffs {
            return Ok(());
        }
        let mut latest = self.search.borrow_mut();
        let search = match &mut *latest {
            Some(search) if search.depth > depth => search,
            latest => latest.insert(PrunedSearch::new(&self.root, self.args.variant.as_deref(), depth)?),
        };
        search.mark(graph, !self.args.blank)
    }

    fn solve(&self, grown: &Grower<Position>, with_lengths: bool, allowance: Allowance) -> Result<SolvedTree<'_>> {
        let (args, mut graph) = (&self.args, self.blank_nodes(&grown.graph)?);
        let (count, is_complete) = (graph.node_count(), graph.node_weights().all(|node| node.hidden == 0));
        let with_lengths = with_lengths || (is_complete && !args.strategy && count <= SMALL_TREE);
        let mut place = 0;
        for (index, node) in graph.node_weights_mut().enumerate() {
            monitor::report(index as u64, count as u64)?;
            let drawn = grown.graph.edges(NodeIndex::new(index)).count();
            let allowance = allowance.at_place(place);
            // A node that takes no search leaves its share to the later ones.
            place += usize::from(allowance.is_short || !matches!(node.position.solver().effort(), Effort::None));
            if args.blank {
                node.fill_in_givens(drawn, allowance)?;
            } else {
                node.solve(with_lengths, allowance)?;
                node.add_working(allowance.extras)?;
            }
        }
        if !args.blank {
            fill_in_from_moves(&mut graph);
        }
        self.mark_search(&mut graph, grown.depth)?;
        for edge in graph.edge_indices() {
            graph[edge].label = self.edge(&graph, edge)?;
        }
        Ok(SolvedTree { graph, kind: self.root.kind(), is_complete, is_merged: grown.is_merged, args })
    }
}

impl Source<Position> for Positions {
    fn root(&self) -> Position {
        self.root.clone()
    }

    fn children(&self, position: &Position, skipped: usize, most: usize) -> Result<Vec<(Branch, Position)>> {
        if self.needs_one_move(position)? {
            let best = position.perfect_move()?.map(|best| branch(None, best));
            return Ok(best.into_iter().skip(skipped).take(most).collect());
        }
        let numbered = (skipped..).zip(position.rules().moves(skipped)?.take(most).map(|mv| position.successor(mv)));
        Ok(numbered.map(|(index, successor)| branch(Some(index), successor)).collect())
    }

    /// The first moves, but with a best one among them.
    fn some_children(&self, position: &Position, most: usize) -> Result<Vec<(Branch, Position)>> {
        let mut children = self.children(position, 0, most)?;
        if self.args.blank || children.is_empty() {
            return Ok(children);
        }
        let (allowance, mut drawn) = (self.allowance()?, children.iter().map(|(_, child)| child));
        let missing = if allowance.is_short {
            let is_won = allowance.at_place(usize::from(*position != self.root)).value(position)? == Some(Value::WIN);
            let best = if is_won { position.perfect_move()? } else { None };
            best.filter(|best| drawn.all(|child| *child != best.after))
        } else if within_reach(position.has_optimal_among(drawn))? == Some(false) {
            position.best_moves(1)?.moves.pop()
        } else {
            None
        };
        if let Some(best) = missing {
            children.pop();
            children.push(branch(None, best));
        }
        Ok(children)
    }

    fn canonical(&self, position: &Position) -> Position {
        position.rules().canonical()
    }

    fn weight(&self) -> usize {
        self.root.weight()
    }

    fn tree(&self, grown: &Grower<Position>) -> Result<Tree> {
        let (args, hides) = (&self.args, |extra: Extra| self.args.style.hide.contains(&extra));
        let wants_lengths = args.style.show.contains(&Extra::Steps);
        let mut solved = self.solve(grown, wants_lengths, self.allowance()?)?;
        // A search that cuts off finds only who wins. So does a class that is shown only some of the moves.
        let is_outcome_only = args.cutoffs || (args.blank && args.strategy);
        for node in solved.graph.node_weights_mut() {
            if is_outcome_only || hides(Extra::Grundy) {
                node.forget_grundy_value();
            }
            if (is_outcome_only && !wants_lengths) || hides(Extra::Steps) {
                (node.length, node.length_rule) = (None, LengthRule::Remoteness);
            }
            if let Some(visit) = &mut node.visit {
                visit.order.take_if(|_| hides(Extra::Order));
                visit.window.take_if(|_| hides(Extra::Window));
            }
            if hides(Extra::Mex) {
                node.mex_set = None;
            }
        }
        Ok(solved.tree())
    }
}

impl CommandResult for Positions {
    fn report(&self) -> Result<Report> {
        let mut report = Grower::as_asked(self, &self.args)?.report()?;
        if let Some(value) = self.allowance()?.value(&self.root)? {
            report.value_fact(value);
        }
        Ok(report)
    }

    fn json(&self) -> Result<Option<Content>> {
        let root = self.root.listed_whole_if_within(GameSize::ANY)?.for_programs();
        let renamed =
            Positions { root, args: self.args.clone(), search: RefCell::default(), allowance: Cell::default() };
        let solved = renamed.solve(&Grower::as_asked(&renamed, &self.args)?, true, renamed.allowance()?.for_data())?;
        let nodes = solved.graph.node_weights().enumerate().map(|(id, node)| node.json(id, self.args.cutoffs));
        let title = renamed.root.title(40);
        Ok(Some(Content::Object(tree_json(&title, solved.is_complete, nodes.collect(), &solved.graph))))
    }

    fn picture(&self, fits: Fits) -> Result<Option<Content>> {
        // No two boards of a puzzle are equal.
        Slide { source: self, fits, may_merge_unasked: self.root.puzzle().is_none() }.picture(&self.args).map(Some)
    }
}
