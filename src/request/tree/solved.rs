//! A game tree with its values, and the legends and details that those call for.

use super::{
    grower::{Branch, COUNTED},
    node::Node,
};
use crate::{
    analysis::{Convention, Order},
    document::{
        EdgeStyle, Extra, Figure, Tree,
        tree::{Applies, Extras, root},
    },
    language::{OutcomeNotation, words::count},
    request::args::TreeArgs,
    search::{Kind, LengthRule, Player},
};
use petgraph::graph::DiGraph;

/// In a merged tree with more edges, a label could belong to any of them, and large nodes add clutter.
const UNCLUTTERED_EDGES: usize = 12;

pub struct SolvedTree<'a> {
    pub graph: DiGraph<Node, Branch>,
    pub kind: Kind,
    pub is_complete: bool,
    pub is_merged: bool,
    pub args: &'a TreeArgs,
}

/// The items whose condition holds.
pub fn those_that_apply<T>(items: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    items.into_iter().filter(|(applies, _)| *applies).map(|(_, item)| item).collect()
}

impl SolvedTree<'_> {
    fn root(&self) -> &Node {
        &self.graph[root()]
    }

    fn is_given(&self) -> bool {
        self.root().position.given_tree().is_some()
    }

    fn any(&self, has: fn(&Node) -> bool) -> bool {
        self.graph.node_weights().any(has)
    }

    fn is_root_given(&self) -> bool {
        self.args.blank && self.root().value.is_some() && self.root().hidden > 0
    }

    fn text_legend(&self) -> Vec<String> {
        let (is_scored, is_puzzle) = (self.kind.has_score(), self.kind.is_puzzle());
        let has_best = self.graph.edge_weights().any(|edge| edge.label.is_best);
        let [first, second] = [Player::First, Player::Second].map(|player| self.root().position.player_name(player));
        // One player's strategy shows only that a score can be had, and not that nothing better can.
        let strategy = match (self.kind, self.root().mover_name()) {
            (Kind::Score, Some(mover)) => t!("legend-strategy-score", mover),
            _ => t!("legend-strategy"),
        };
        those_that_apply([
            (self.root().position.setup().convention == Convention::Scored, t!("legend-scoring", first, second)),
            (is_scored, t!("legend-score")),
            (!is_scored && !is_puzzle, t!("legend-players", first = self.root().mover_name().unwrap_or_default())),
            (self.kind.has_outcomes() && OutcomeNotation::is_pn(), t!("sign-pn")),
            (self.root().position.setup().is_misere(), t!("winner-misere")),
            (has_best, if is_puzzle { t!("legend-leads") } else { t!("legend-best") }),
            (self.args.blank, if self.is_root_given() { t!("legend-root-given") } else { t!("legend-blank") }),
            (self.any(|node| node.is_out_of_reach), t!("legend-out-of-reach")),
            (self.is_merged, t!("legend-merged")),
            (self.args.strategy, strategy),
            (!is_puzzle && self.any(|node| node.is_cut), t!("legend-cut")),
            (self.root().position.setup().order == Order::Right && self.args.cutoffs, t!("legend-from-right")),
            (
                is_scored && self.any(|node| node.visit.is_some_and(|it| it.order.is_some() && it.window.is_some())),
                t!("legend-order"),
            ),
            (self.any(|node| node.visit.is_some_and(|visit| visit.window.is_some())), t!("legend-window")),
            (self.any(|node| node.bound.is_some()), t!("legend-bound")),
            (!self.is_complete, t!("legend-hidden")),
        ])
    }

    /// The most needed first, since a caption has room for only a few.
    fn picture_legend(&self) -> Vec<(Applies, String)> {
        let (is_scored, is_puzzle, setup) =
            (self.kind.has_score(), self.kind.is_puzzle(), self.root().position.setup());
        let has_grundy = self.any(|node| node.grundy.is_some() || (node.is_impartial && node.is_blank()));
        let has_outcomes = self.any(|node| node.grundy.is_none() && (!node.is_impartial || node.value.is_some()));
        let has_best = self.graph.edge_weights().any(|edge| edge.label.style == EdgeStyle::Best);
        let has_lengths =
            self.any(|node| node.length > Some(0) || node.length_rule == LengthRule::Suspense || node.is_blank());
        let has_windows = self.any(|node| node.visit.is_some_and(|visit| visit.window.is_some()));
        let is_pn = self.kind.has_outcomes() && OutcomeNotation::is_pn();
        let steps =
            if self.root().length_rule == LengthRule::Suspense { t!("sign-steps-stalling") } else { t!("sign-steps") };
        let (first, always) = (self.root().position.player_name(Player::First), Applies::Always);
        let sentences = [
            (setup.is_misere(), always, t!("sign-misere")),
            (setup.order == Order::Right && self.args.cutoffs, always, t!("sign-from-right")),
            (self.is_root_given(), always, t!("sign-root-given")),
            (self.any(|node| node.is_out_of_reach), always, t!("sign-out-of-reach")),
            (setup.convention == Convention::Scored, always, t!("sign-scoring", first)),
            (is_puzzle, always, t!("sign-solutions")),
            (is_scored, always, t!("sign-score")),
            (is_pn, always, t!("sign-pn")),
            (has_grundy, always, t!("sign-grundy")),
            (has_outcomes && self.kind.has_outcomes() && !is_pn, always, t!("sign-outcome")),
            (self.any(|node| node.is_cut), always, if is_puzzle { t!("sign-rejected") } else { t!("sign-cut") }),
            (self.args.cutoffs, Applies::With(Extra::Order), t!("sign-order")),
            (has_windows, Applies::With(Extra::Window), t!("sign-window")),
            (self.any(|node| node.bound.is_some()), always, t!("sign-bound")),
            (has_best, always, if is_puzzle { t!("sign-leads") } else { t!("sign-best") }),
            (self.is_merged, always, t!("sign-merged")),
            (has_lengths, Applies::With(Extra::Steps), steps),
            (!is_puzzle, Applies::WithMarkedFigures, t!("sign-mark")),
        ];
        those_that_apply(sentences.map(|(holds, applies, sentence)| (holds, (applies, sentence))))
    }

    fn left_out(&self) -> Vec<String> {
        let moves = count(self.graph.node_weights().map(|node| node.hidden).sum::<usize>());
        let is_uncounted = self.any(|node| node.hidden == COUNTED);
        let hidden = if is_uncounted { t!("left-out-many", moves) } else { t!("left-out", moves) };
        let mover = self.root().mover_name().filter(|_| self.kind.has_score());
        let strategy = mover.map_or_else(|| t!("sign-strategy"), |mover| t!("sign-strategy-score", mover));
        those_that_apply([(self.args.strategy, strategy), (!self.is_complete, hidden)])
    }

    fn extras(&self, figure: &Figure) -> Extras {
        let (is_scored, is_puzzle) = (self.kind.has_score(), self.kind.is_puzzle());
        let (is_sum, is_given) = (matches!(figure, Figure::Parts(_)), self.is_given());
        let is_uncluttered = !self.is_merged || self.graph.edge_count() <= UNCLUTTERED_EDGES;
        let has_parts = self.any(|node| !node.parts.is_empty());
        let names_moves = self.graph.edge_weights().any(|edge| edge.label.says_more_than_position());
        // In a given tree, the leaves come before all else.
        let is_whole_and_given = is_given && self.is_complete;
        let of_search = [Extra::Window, Extra::Order, Extra::Legend];
        let mut extras = Extras {
            required: those_that_apply([
                (self.root().length_rule == LengthRule::Suspense, Extra::Steps),
                (self.args.blank, Extra::Mex),
            ]),
            optional: those_that_apply([
                (is_sum && has_parts, Extra::Xor),
                (self.any(|node| node.mex_set.is_some()), Extra::Mex),
                (is_uncluttered && !is_puzzle && !is_given && names_moves, Extra::Moves),
                (!is_scored && !is_puzzle && self.any(|node| !node.is_impartial), Extra::Players),
                (is_uncluttered && !is_sum && has_parts, Extra::Xor),
                (is_uncluttered && !self.args.blank && self.any(|node| node.length.is_some()), Extra::Steps),
            ]),
        };
        if is_whole_and_given { &mut extras.optional } else { &mut extras.required }.extend(of_search);
        extras
    }

    pub fn tree(&self) -> Tree {
        let label = |index, node: &Node| {
            // A shared node has no one move that led to it.
            let parent = self.graph.neighbors_directed(index, petgraph::Incoming).next().filter(|_| !self.is_merged);
            node.label(parent.map(|parent| &self.graph[parent].position), self.args.blank)
        };
        let figure = self.root().position.figure();
        Tree {
            title: self.root().position.title(40),
            graph: self.graph.map(label, |_, edge| edge.label.clone()),
            is_complete: self.is_complete,
            is_merged: self.is_merged,
            is_given: self.is_given(),
            needs_figures: false,
            may_wrap: false,
            text_legend: self.text_legend(),
            picture_legend: self.picture_legend(),
            left_out: self.left_out(),
            extras: self.extras(&figure),
            style: self.args.style.clone(),
        }
    }
}
