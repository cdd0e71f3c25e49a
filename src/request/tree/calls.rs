//! The calls of a user's recursion as the source of a tree.

use super::{
    grower::{Branch, COUNTED, Grower, Source, tree_json},
    slide::Slide,
    solved::those_that_apply,
};
use crate::{
    document::{
        Block, CommandResult, Content, EdgeLabel, Extra, Fits, NodeLabel, Note, Report, Tree,
        tree::{Applies, Extras},
    },
    error::Result,
    recursion::{Exit, NodeOptions, Recursion},
    request::{args::TreeArgs, recording},
};
use petgraph::graph::NodeIndex;
use serde_json::json;
use std::rc::Rc;

pub struct Calls {
    recursion: Rc<Recursion>,
    options: NodeOptions,
    args: TreeArgs,
}

impl Calls {
    pub fn new(recursion: Recursion, args: &TreeArgs) -> Result<Calls> {
        let options = NodeOptions { has_ended: true, is_blank: args.blank, is_merged: args.merge };
        Ok(Calls {
            recursion: recursion.into(),
            options,
            args: TreeArgs { style: args.style.checked()?, ..args.clone() },
        })
    }

    fn hidden(&self, grown: &Grower<u32>, node: NodeIndex) -> usize {
        let drawn = grown.graph.edges(node).count();
        self.recursion.children(grown.graph[node]).skip(drawn).take(COUNTED).count()
    }

    fn is_complete(&self, grown: &Grower<u32>) -> bool {
        self.recursion.left_out().is_none() && grown.graph.node_indices().all(|node| self.hidden(grown, node) == 0)
    }

    fn label(&self, grown: &Grower<u32>, node: NodeIndex) -> NodeLabel {
        let hidden = match self.hidden(grown, node) {
            0 => None,
            COUNTED.. => Some(Note::new(t!("calls-many-hidden", n = COUNTED), "(+…)")),
            n => Some(Note::new(t!("calls-hidden", n), format!("(+{n})"))),
        };
        NodeLabel { hidden, ..self.recursion.node(grown.graph[node], self.options) }
    }
}

impl Source<u32> for Calls {
    fn root(&self) -> u32 {
        self.recursion.root()
    }

    fn children(&self, &call: &u32, skipped: usize, most: usize) -> Result<Vec<(Branch, u32)>> {
        let numbered = self.recursion.children(call).enumerate().skip(skipped).take(most);
        let branch = |index| Branch { label: EdgeLabel::default(), index: Some(index) };
        Ok(numbered.map(|(index, child)| (branch(index), child)).collect())
    }

    /// For a cache hit, that is the call which worked the result out.
    fn canonical(&self, &call: &u32) -> u32 {
        self.recursion.earlier(call).unwrap_or(call)
    }

    fn tree(&self, grown: &Grower<u32>) -> Result<Tree> {
        let graph = grown.graph.map(|node, _| self.label(grown, node), |_, branch| branch.label.clone());
        let results = || grown.graph.node_weights().map(|&call| self.recursion.node_result(call, self.options));
        let marks = those_that_apply([
            (results().any(|call| call.is_repeat && call.exit != Exit::Cached), t!("legend-again")),
            (results().any(|call| call.exit == Exit::Cached), t!("legend-cached")),
            (grown.is_merged, t!("legend-calls-merged")),
        ]);
        let hides_calls = graph.node_weights().any(|node| node.hidden.is_some());
        let unfinished =
            those_that_apply([(results().any(|call| call.exit == Exit::Unfinished), t!("legend-unfinished"))]);
        let in_pictures = [self.recursion.picture_legend(), marks.clone(), unfinished].concat();
        Ok(Tree {
            title: self.recursion.title.clone(),
            graph,
            is_complete: self.is_complete(grown),
            is_merged: grown.is_merged,
            needs_figures: true,
            may_wrap: true,
            text_legend: [self.recursion.notes(), marks, those_that_apply([(hides_calls, t!("legend-calls-hidden"))])]
                .concat(),
            picture_legend: in_pictures.into_iter().map(|sentence| (Applies::Always, sentence)).collect(),
            left_out: those_that_apply([(hides_calls, t!("left-out-calls"))])
                .into_iter()
                .chain(self.recursion.left_out())
                .collect(),
            extras: Extras { required: vec![Extra::Legend], optional: Vec::new() },
            style: self.args.style.clone(),
            ..Tree::default()
        })
    }
}

impl CommandResult for Calls {
    fn report(&self) -> Result<Report> {
        let mut report = Grower::as_asked(self, &self.args)?.report()?;
        recording::add_facts(&self.recursion, &mut report);
        if self.recursion.stop.is_some() || !self.args.blank {
            report.add(Block::Paragraph(vec![self.recursion.summary()]));
        }
        Ok(report)
    }

    fn json(&self) -> Result<Option<Content>> {
        let (grown, mut nodes) = (&Grower::as_asked(self, &self.args)?, Vec::new());
        for node in grown.graph.node_indices() {
            let (call, is_complete) = (grown.graph[node], self.hidden(grown, node) == 0);
            let mut object =
                json!({ "id": node.index(), "position": self.recursion.position(call), "complete": is_complete });
            let result = self.recursion.node_result(call, self.options);
            result.add_to(&mut object);
            object["repeated"] = result.is_repeat.into();
            object["variables"] = self.recursion.variables(call);
            nodes.push(object);
        }
        Ok(Some(Content::Object(tree_json(&self.recursion.title, self.is_complete(grown), nodes, &grown.graph))))
    }

    fn picture(&self, fits: Fits) -> Result<Option<Content>> {
        Slide { source: self, fits, may_merge_unasked: false }.picture(&self.args).map(Some)
    }

    fn fault(&self) -> Option<Block> {
        recording::fault(&self.recursion)
    }
}
