//! The calls of a user's recursion as the source of a tree.

use super::{
    grower::{Branch, COUNTED, Grower, Source, tree_json},
    slide::Slide,
    solved::those_that_apply,
};
use crate::{
    analysis::trace::{CallResult, Exit, RecursionTrace},
    document::{Block, CommandResult, Content, EdgeLabel, Fits, NodeLabel, Note, Report, Trace, Tree, tree::Applies},
    error::Result,
    request::{
        args::TreeArgs,
        trace::{recursion_facts, recursion_fault},
    },
};
use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use serde_json::json;

pub struct Calls {
    /// With its results as the tree tells them.
    trace: RecursionTrace,
    /// By call: those that it made.
    children: Vec<Vec<u32>>,
    /// By call: the first with the same arguments and result. For a cache hit, that worked the result out.
    first_equal: Vec<u32>,
    args: TreeArgs,
}

impl Calls {
    pub fn new(mut trace: RecursionTrace, args: &TreeArgs) -> Result<Calls> {
        let (mut children, mut first_equal) = (vec![Vec::new(); trace.log.calls.len()], Vec::new());
        let mut firsts = FxHashMap::default();
        for (index, (call, result)) in (0..).zip(trace.log.calls.iter().zip(&trace.results)) {
            if let Some(parent) = call.parent {
                children[parent as usize].push(index);
            }
            first_equal.push(*firsts.entry((call.position, &result.result)).or_insert(index));
        }
        for result in &mut trace.results {
            if args.merge {
                result.same_as = None;
            }
            if args.blank && result.exit != Exit::Raised {
                result.result = "____".into();
            }
        }
        Ok(Calls { trace, children, first_equal, args: TreeArgs { style: args.style.checked()?, ..args.clone() } })
    }

    fn result(&self, call: u32) -> &CallResult {
        &self.trace.results[call as usize]
    }

    fn hidden(&self, grown: &Grower<u32>, node: NodeIndex) -> usize {
        self.children[grown.graph[node] as usize].len() - grown.graph.edges(node).count()
    }

    fn is_complete(&self, grown: &Grower<u32>) -> bool {
        let is_all_on_record = self.trace.totals.left_out(self.trace.len()).is_none();
        is_all_on_record && grown.graph.node_indices().all(|node| self.hidden(grown, node) == 0)
    }

    fn label(&self, grown: &Grower<u32>, node: NodeIndex) -> NodeLabel {
        let hidden = match self.hidden(grown, node) {
            0 => None,
            COUNTED.. => Some(Note::new(t!("calls-many-hidden", n = COUNTED), "(+…)")),
            n => Some(Note::new(t!("calls-hidden", n), format!("(+{n})"))),
        };
        NodeLabel { hidden, ..self.result(grown.graph[node]).label(self.trace.log.position(grown.graph[node]), true) }
    }
}

impl Source<u32> for Calls {
    fn root(&self) -> u32 {
        0
    }

    fn children(&self, &call: &u32, skipped: usize, most: usize) -> Result<Vec<(Branch, u32)>> {
        let numbered = self.children[call as usize].iter().enumerate().skip(skipped).take(most);
        let branch = |index| Branch { label: EdgeLabel::default(), index: Some(index) };
        Ok(numbered.map(|(index, &child)| (branch(index), child)).collect())
    }

    fn canonical(&self, &call: &u32) -> u32 {
        self.first_equal[call as usize]
    }

    fn tree(&self, grown: &Grower<u32>) -> Result<Tree> {
        let graph = grown.graph.map(|node, _| self.label(grown, node), |_, branch| branch.label.clone());
        let any = |has: fn(&CallResult) -> bool| grown.graph.node_weights().any(|&call| has(self.result(call)));
        let marks = those_that_apply([
            (any(|call| call.same_as.is_some() && call.exit != Exit::Cached), t!("legend-again")),
            (any(|call| call.exit == Exit::Cached), t!("legend-cached")),
            (any(|call| call.exit == Exit::Unfinished), t!("legend-unfinished")),
            (grown.is_merged, t!("legend-calls-merged")),
        ]);
        let hides_calls = graph.node_weights().any(|node| node.hidden.is_some());
        Ok(Tree {
            title: self.trace.title.clone(),
            graph,
            is_complete: self.is_complete(grown),
            is_merged: grown.is_merged,
            text_legend: [marks.clone(), those_that_apply([(hides_calls, t!("legend-calls-hidden"))])].concat(),
            picture_legend: [t!("sign-result")].into_iter().chain(marks).map(|it| (Applies::Always, it)).collect(),
            left_out: those_that_apply([(hides_calls, t!("left-out-calls"))]),
            style: self.args.style.clone(),
            ..Tree::default()
        })
    }
}

impl CommandResult for Calls {
    fn report(&self) -> Result<Report> {
        let mut report = Grower::as_asked(self, &self.args)?.report()?;
        recursion_facts(&self.trace, &mut report);
        if self.trace.stop.is_some() || !self.args.blank {
            report.add(Block::Paragraph(vec![self.trace.overview().summary]));
        }
        Ok(report)
    }

    fn json(&self) -> Result<Option<Content>> {
        let (grown, mut nodes) = (&Grower::as_asked(self, &self.args)?, Vec::new());
        for node in grown.graph.node_indices() {
            let (position, result) = (self.trace.log.position(grown.graph[node]), self.result(grown.graph[node]));
            let mut object =
                json!({ "id": node.index(), "position": position, "complete": self.hidden(grown, node) == 0 });
            result.add_to(&mut object);
            object["repeated"] = result.same_as.is_some().into();
            nodes.push(object);
        }
        Ok(Some(Content::Object(tree_json(&self.trace.title, self.is_complete(grown), nodes, &grown.graph))))
    }

    fn picture(&self, fits: Fits) -> Result<Option<Content>> {
        Slide { source: self, fits, may_merge_unasked: false }.picture(&self.args).map(Some)
    }

    fn fault(&self) -> Option<Block> {
        recursion_fault(&self.trace)
    }
}
