//! The calls that are shown, as a tree: those of recursive functions, those on the way to them, and those asked for.

use super::run::{Call, CallId, Exit, Function, Moment, Run};

#[derive(Clone, Copy, Default)]
struct Node {
    is_shown: bool,
    first_child: Option<CallId>,
    next_sibling: Option<CallId>,
    /// The outermost recursive call that it is part of, which may be itself.
    recursion: Option<CallId>,
}

pub struct Selection {
    nodes: Vec<Node>,
    pub root: CallId,
    /// The root stands for the whole expression or program, and is no call of a function.
    pub has_own_root: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    Entry(CallId),
    Exit(CallId),
}

fn is_wanted(function: &Function) -> bool {
    function.is_recursive || function.is_named
}

/// Gives a call the caller of its own caller, which is not shown.
fn skip_parent(call: &mut Call, parent: &Call) {
    call.parent = parent.parent;
    call.before = Moment { line: parent.before.line, locals: parent.before.locals, ..call.before };
    call.after = Moment { line: parent.before.line, locals: parent.before.locals, ..call.after };
}

impl Selection {
    /// None if there is no call to show. Several outermost calls get a root named `whole`.
    /// The calls of a whole program that only lead to a recursion, such as `main`, are left out.
    pub fn of(run: &mut Run, with_callers: bool, whole: &str) -> Option<Selection> {
        let mut nodes = vec![Node::default(); run.calls.len()];
        let mut leads: Vec<bool> = run.functions.iter().map(|function| function.leads_to_recursion).collect();
        for (index, call) in run.calls.iter().enumerate().rev() {
            let function = &run.functions[call.function as usize];
            // Here `is_shown` says only that a recursive call is at or below it.
            if let Some(parent) = call.parent.filter(|_| function.is_recursive || nodes[index].is_shown) {
                nodes[parent as usize].is_shown = true;
                leads[run.call(parent).function as usize] = true;
            }
        }
        for index in 0..run.calls.len() {
            if let Some(parent) = run.calls[index].parent.filter(|&parent| !nodes[parent as usize].is_shown) {
                let parent = *run.call(parent);
                skip_parent(&mut run.calls[index], &parent);
            }
            let (call, function) = (&run.calls[index], run.function_of(index as CallId));
            let around = call.parent.and_then(|parent| nodes[parent as usize].recursion);
            let is_on_the_way = leads[call.function as usize] && (with_callers || around.is_some());
            nodes[index].is_shown = is_wanted(function) || is_on_the_way;
            nodes[index].recursion = around.or(is_wanted(function).then_some(index as CallId));
        }
        let is_root = |&index: &usize| nodes[index].is_shown && run.calls[index].parent.is_none();
        let roots: Vec<usize> = (0..nodes.len()).filter(is_root).collect();
        let has_own_root = roots.len() > 1 || run.unrecorded.calls > 0 && !run.calls[*roots.first()?].is_cut;
        let root = if has_own_root { run.calls.len() } else { *roots.first()? } as CallId;
        if has_own_root {
            add_root(run, &roots, whole);
            nodes.push(Node { is_shown: true, ..Node::default() });
        }
        for index in (0..nodes.len()).rev() {
            if let Some(parent) = run.calls[index].parent.filter(|_| nodes[index].is_shown) {
                nodes[index].next_sibling = nodes[parent as usize].first_child.replace(index as CallId);
            }
        }
        Some(Selection { nodes, root, has_own_root })
    }

    pub fn is_shown(&self, call: CallId) -> bool {
        self.nodes[call as usize].is_shown
    }

    /// Whether it is a call of a function, and not a root of our own.
    pub fn is_real(&self, call: CallId) -> bool {
        !(self.has_own_root && call == self.root)
    }

    /// The calls of functions, in the order made.
    pub fn calls(&self) -> impl Iterator<Item = CallId> {
        (0..self.nodes.len() as CallId).filter(|&call| self.is_shown(call) && self.is_real(call))
    }

    pub fn recursion(&self, call: CallId) -> Option<CallId> {
        self.nodes[call as usize].recursion
    }

    /// Whether a recursive call is open when it is made.
    pub fn is_inner(&self, call: CallId) -> bool {
        self.recursion(call).is_some_and(|outermost| outermost != call)
    }

    pub fn next_sibling(&self, call: CallId) -> Option<CallId> {
        self.nodes[call as usize].next_sibling
    }

    pub fn children(&self, call: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(self.nodes[call as usize].first_child, |&child| self.next_sibling(child))
    }

    /// Each call's entry and exit, in order.
    pub fn visits<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = Visit> + 'a {
        std::iter::successors(Some(Visit::Entry(self.root)), |visit| match *visit {
            Visit::Entry(call) => Some(self.children(call).next().map_or(Visit::Exit(call), Visit::Entry)),
            Visit::Exit(call) => self.next_sibling(call).map(Visit::Entry).or(run.call(call).parent.map(Visit::Exit)),
        })
    }
}

fn add_root(run: &mut Run, roots: &[usize], name: &str) {
    let (first, last) = (run.calls[roots[0]], run.calls[roots[roots.len() - 1]]);
    let root = run.calls.len() as CallId;
    for call in roots.iter().map(|&index| index as CallId) {
        let call = &mut run.calls[call as usize];
        call.parent = Some(root);
        for moment in [&mut call.before, &mut call.after] {
            (moment.line, moment.locals) = (0, 0);
        }
    }
    run.calls.push(Call {
        function: run.functions.len() as u32,
        entry: Moment { shared: first.entry.shared, ..Moment::default() },
        exit: Moment { shared: last.exit.shared, ..Moment::default() },
        ending: if last.ending == Exit::Unfinished { Exit::Unfinished } else { Exit::Returned },
        is_cut: run.unrecorded.calls > 0,
        ..Call::default()
    });
    run.functions.push(Function { name: name.into(), ..Function::default() });
}
