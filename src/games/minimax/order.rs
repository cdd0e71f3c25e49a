//! What the order of the moves does to alpha-beta: the same tree, with each node's children sorted.

use super::rules::{Minimax, Node};
use crate::{
    analysis::budgets,
    document::figure::ScoreTree,
    games::prelude::*,
    search::{Budget, Event, Memo, Observer, Window, minimax},
};

/// A longer tree would crowd the numbers out of the table.
const WRITTEN: usize = 44;

struct Counter {
    budget: Budget,
    leaves: usize,
}

impl Observer<Node, usize> for Counter {
    fn see(&mut self, event: Event<Node, usize>) -> Result<()> {
        if let Event::End(_) = event {
            self.leaves += 1;
        }
        self.budget.see(event)
    }
}

/// The tree with every mover's best children first, or else last; and its score.
fn sorted(tree: &Rc<ScoreTree>, mover: Player, best_first: bool) -> (Rc<ScoreTree>, i64) {
    if let Some(score) = tree.score {
        return (tree.clone(), score);
    }
    let mut children: Vec<_> = tree.children.iter().map(|child| sorted(child, mover.other(), best_first)).collect();
    let highest_first = (mover == Player::First) == best_first;
    children.sort_by_key(|&(_, score)| if highest_first { -score } else { score });
    let score = children[if best_first { 0 } else { children.len() - 1 }].1;
    (ScoreTree::fork(children.into_iter().map(|(child, _)| child).collect()), score)
}

pub fn study(node: &Node, report: &mut Report) -> Result<()> {
    let orders = [
        ("best", t!("order-best"), sorted(&node.tree, node.mover, true).0),
        ("given", t!("order-given"), node.tree.clone()),
        ("worst", t!("order-worst"), sorted(&node.tree, node.mover, false).0),
    ];
    let is_short = Minimax.write(node).len() <= WRITTEN;
    let mut table =
        Table::new(spans![t!("head-order"), t!("head-score"), t!("head-leaves-seen"), t!("head-calls")], []);
    if is_short {
        table.header.insert(1, t!("head-tree").into());
    }
    for (name, description, tree) in orders {
        let (node, mut counter) = (Node::new(tree, node.mover), Counter { budget: budgets::full(), leaves: 0 });
        let score = minimax(&Minimax, &node, Some(Window::OPEN), &mut Memo::off(), &mut counter)?;
        let seen = Role::Strong.span(words::count(counter.leaves));
        let mut row = spans![description, score, seen, words::count(counter.budget.calls)];
        if is_short {
            row.insert(1, Role::Plain.unbroken(Minimax.write(&node)));
        }
        table.rows.push(row);
        report.fact(format!("leaves.{name}"), counter.leaves);
        report.fact(format!("calls.{name}"), counter.budget.calls);
        report.fact("score", score);
    }
    report.fact("leaves", node.tree.leaves);
    report.add(table);
    report.note(t!("order-note", leaves = words::count(node.tree.leaves)));
    Ok(())
}
