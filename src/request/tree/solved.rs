//! A game tree with its values, and the legends and details that those call for.

use super::{
    grower::{Branch, COUNTED},
    node::Node,
};
use crate::{
    analysis::Convention,
    document::{
        EdgeStyle, Extra, Figure, Tree,
        tree::{Applies, Extras, root},
    },
    language::words::count,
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

    fn any(&self, has: fn(&Node) -> bool) -> bool {
        self.graph.node_weights().any(has)
    }

    /// How a win, a draw and a loss are scored, in a game that has no score of its own.
    fn scoring(&self) -> (bool, String) {
        let [first, second] = [Player::First, Player::Second].map(|player| self.root().position.player_name(player));
        (self.root().position.setup().convention == Convention::Scored, t!("legend-scoring", first, second))
    }

    fn blank(&self) -> (bool, String) {
        let is_root_given = self.root().value.is_some() && self.root().hidden > 0;
        (self.args.blank, if is_root_given { t!("legend-root-given") } else { t!("legend-blank") })
    }

    fn out_of_reach(&self) -> (bool, String) {
        (self.any(|node| node.is_out_of_reach), t!("legend-out-of-reach"))
    }

    /// One player's strategy shows only that a score can be had, and not that nothing better can.
    fn strategy(&self) -> (bool, String) {
        let sentence = match (self.kind, self.root().mover_name()) {
            (Kind::Score, Some(mover)) => t!("legend-strategy-score", mover),
            _ => t!("legend-strategy"),
        };
        (self.args.strategy, sentence)
    }

    fn text_legend(&self) -> Vec<String> {
        let (is_scored, is_puzzle) = (self.kind.has_score(), self.kind.is_puzzle());
        let has_best = self.graph.edge_weights().any(|edge| edge.label.is_best);
        those_that_apply([
            self.scoring(),
            (is_scored, t!("legend-score")),
            (!is_scored && !is_puzzle, t!("legend-players", first = self.root().mover_name().unwrap_or_default())),
            (self.root().position.setup().is_misere(), t!("winner-misere")),
            (has_best, if is_puzzle { t!("legend-leads") } else { t!("legend-best") }),
            self.blank(),
            self.out_of_reach(),
            (self.is_merged, t!("legend-merged")),
            self.strategy(),
            (!is_puzzle && self.any(|node| node.is_cut), t!("legend-cut")),
            (is_scored && !self.args.blank && self.args.cutoffs, t!("legend-window")),
            (self.any(|node| node.bound.is_some()), t!("legend-bound")),
            (!self.is_complete, t!("legend-hidden")),
        ])
    }

    fn picture_legend(&self) -> Vec<(Applies, String)> {
        let (is_scored, is_puzzle) = (self.kind.has_score(), self.kind.is_puzzle());
        let has_grundy = self.any(|node| node.grundy.is_some() || (node.is_impartial && node.is_blank()));
        let has_outcomes = self.any(|node| node.grundy.is_none() && (!node.is_impartial || node.value.is_some()));
        let has_best = self.graph.edge_weights().any(|edge| edge.label.style == EdgeStyle::Best);
        let has_lengths =
            self.any(|node| node.length > Some(0) || node.length_rule == LengthRule::Suspense || node.is_blank());
        let steps =
            if self.root().length_rule == LengthRule::Suspense { t!("sign-steps-stalling") } else { t!("sign-steps") };
        let always = |(applies, sentence): (bool, String)| (applies, (Applies::Always, sentence));
        let of_values = [
            self.blank(),
            self.out_of_reach(),
            self.scoring(),
            (is_puzzle, t!("sign-solutions")),
            (is_scored, t!("sign-score")),
            (has_grundy, if self.args.blank { t!("sign-grundy-blank") } else { t!("sign-grundy") }),
            (has_outcomes && !is_scored && !is_puzzle, t!("sign-outcome")),
            (self.root().position.setup().is_misere(), t!("sign-misere")),
            (has_best, if is_puzzle { t!("sign-leads") } else { t!("sign-best") }),
        ];
        let of_details = [
            (!is_puzzle, (Applies::WithMarkedFigures, t!("sign-mark"))),
            (has_lengths, (Applies::With(Extra::Steps), steps)),
        ];
        let of_search = [
            (self.args.cutoffs, t!("sign-order")),
            (self.any(|node| node.visit.is_some_and(|visit| visit.window.is_some())), t!("sign-window")),
            (self.any(|node| node.bound.is_some()), t!("sign-bound")),
            (self.any(|node| node.is_cut), if is_puzzle { t!("sign-rejected") } else { t!("sign-cut") }),
            (self.is_merged, t!("legend-merged")),
        ];
        those_that_apply(of_values.map(always).into_iter().chain(of_details).chain(of_search.map(always)))
    }

    fn left_out(&self) -> Vec<String> {
        let moves = count(self.graph.node_weights().map(|node| node.hidden).sum::<usize>());
        let is_uncounted = self.any(|node| node.hidden == COUNTED);
        let hidden = if is_uncounted { t!("left-out-many", moves) } else { t!("left-out", moves) };
        those_that_apply([self.strategy(), (!self.is_complete, hidden)])
    }

    fn extras(&self, figure: &Figure) -> Extras {
        let (is_scored, is_puzzle) = (self.kind.has_score(), self.kind.is_puzzle());
        let (is_sum, is_given) = (matches!(figure, Figure::Parts(_)), matches!(figure, Figure::Tree(..)));
        let is_uncluttered = !self.is_merged || self.graph.edge_count() <= UNCLUTTERED_EDGES;
        let has_parts = self.any(|node| !node.parts.is_empty());
        let names_moves = self.graph.edge_weights().any(|edge| edge.label.says_more_than_position());
        Extras {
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
        }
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
            is_given: matches!(figure, Figure::Tree(..)),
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
