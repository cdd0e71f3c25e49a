//! A call as a node of a tree.

use super::{
    call_result::CallResult,
    recorded::Recursion,
    run::{CallId, Exit},
};
use crate::document::{NodeLabel, NodeStyle, NodeValue, Note, Role};
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
pub struct NodeOptions {
    pub has_ended: bool,
    /// Its result is for a class to fill in.
    pub is_blank: bool,
    /// Calls that are made again share a node, so none is marked.
    pub is_merged: bool,
}

fn value(result: &CallResult) -> NodeValue {
    match result.exit {
        Exit::Unfinished => NodeValue::Pending,
        Exit::Returned | Exit::Cached if result.result.is_empty() => NodeValue::None,
        Exit::Returned | Exit::Cached if result.result.chars().count() <= 3 => NodeValue::Number(result.result.clone()),
        Exit::Returned | Exit::Cached if result.number().is_some() && result.result.len() <= 8 => {
            NodeValue::Number(result.result.clone())
        }
        Exit::Returned | Exit::Cached => NodeValue::Phrase(result.shortened(28)),
        Exit::Yielded | Exit::Raised => {
            NodeValue::Phrase(CallResult { result: result.shortened(24), ..*result }.ending())
        }
    }
}

impl Recursion {
    /// A call's result as its node tells it.
    pub fn node_result(&self, call: CallId, options: NodeOptions) -> CallResult {
        let mut result = self.result(call);
        result.is_repeat &= !options.is_merged;
        if options.is_blank && result.exit != Exit::Raised && !self.returns_nothing(call) {
            result.result = "____".into();
        }
        result
    }

    fn returns_nothing(&self, call: CallId) -> bool {
        self.returns_nothing[self.run.call(call).function as usize]
    }

    /// What a picture needs to say of its nodes.
    pub fn picture_legend(&self) -> Vec<String> {
        let has_results = self.state.first_calls.iter().any(|&call| !self.returns_nothing(call));
        let results = has_results.then(|| t!("sign-result"));
        self.board_legend().into_iter().chain(results).chain(self.notes_beside(&self.boards.in_nodes)).collect()
    }

    pub fn node(self: &Rc<Self>, call: CallId, options: NodeOptions) -> NodeLabel {
        let (mut result, recursion) = (self.node_result(call, options), self.clone());
        if self.returns_nothing(call) && result.exit != Exit::Raised {
            result.result.clear();
        }
        let mut label = NodeLabel {
            figure: Rc::new(move || recursion.node_figure(call)),
            is_abridged: true,
            value: if self.returns_nothing(call) { NodeValue::None } else { NodeValue::Pending },
            ..NodeLabel::new(self.name(call))
        };
        label.notes.extend(result.remark().map(|remark| Note::new("", remark)));
        label.style = match result.exit {
            Exit::Raised if options.has_ended => NodeStyle::Loss,
            Exit::Cached => NodeStyle::Cached,
            _ if result.is_repeat => NodeStyle::Repeated,
            _ => NodeStyle::Plain,
        };
        if options.has_ended {
            let ending = if result.exit == Exit::Unfinished { t!("call-unfinished") } else { result.ending() };
            label.value = value(&result);
            label.caption = result.role().span(format!("{ending} {}", result.remark_in_brackets()).trim());
            let collected = self.outputs(call).into_iter().chain(self.collected_by(call)).filter(|_| !options.is_blank);
            label.notes.extend(collected.map(|change| Note::new(change, "").with_role(Role::Faint)));
        }
        label
    }
}
