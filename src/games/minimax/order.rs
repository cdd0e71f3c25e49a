//! What the order of the moves does to alpha-beta: the same tree, with each node's children sorted.

use crate::{
    analysis::{Algorithm, AnyEvent, GivenNode, Order, Variant, Watcher, budgets},
    document::{Totals, figure::ScoreTree},
    games::prelude::*,
    search::Event,
};

/// A longer tree would crowd the numbers out of the table.
const WRITTEN: usize = 44;

/// The tree with every mover's best children on the left, or else on the right; and its score.
fn sorted(tree: &Rc<ScoreTree>, mover: Player, best_on_left: bool) -> (Rc<ScoreTree>, Score) {
    if let Some(score) = tree.score {
        return (tree.clone(), score);
    }
    let mut children: Vec<_> = tree.children.iter().map(|child| sorted(child, mover.other(), best_on_left)).collect();
    let highest_first = (mover == Player::First) == best_on_left;
    children.sort_by_key(|&(_, score)| if highest_first { -score } else { score });
    let score = children[if best_on_left { 0 } else { children.len() - 1 }].1;
    (ScoreTree::fork(tree.name.clone(), children.into_iter().map(|(child, _)| child).collect()), score)
}

pub fn study(node: &GivenNode, at: &Position, report: &mut Report) -> Result<()> {
    let starts_left = at.setup().order == Order::Left;
    let orders = [
        ("best", t!("order-best"), sorted(&node.tree, node.mover, starts_left).0),
        ("given", t!("order-given"), node.tree.clone()),
        ("worst", t!("order-worst"), sorted(&node.tree, node.mover, !starts_left).0),
    ];
    let is_short = at.text().len() <= WRITTEN;
    let header = spans![t!("head-order"), t!("head-score"), t!("head-leaves-seen"), t!("head-calls")];
    let mut table = Table::new(header, []);
    if is_short {
        table.header.insert(1, t!("head-tree").into());
    }
    for (name, description, tree) in orders {
        let (position, mut leaves) = (at.with_state(&GivenNode::new(tree, node.mover)), 0);
        let mut count_leaves = |event: AnyEvent| {
            leaves += usize::from(matches!(event, Event::End(_)));
            Ok(())
        };
        let mut watcher =
            Watcher { budget: budgets::full(), totals: Totals::default(), recorder: Some(&mut count_leaves) };
        let score = position.search(Variant::new("alpha-beta", Algorithm::AlphaBeta), &mut watcher)?;
        let calls = watcher.budget.calls;
        let mut row = spans![description, score.number(), Role::Strong.span(words::count(leaves)), words::count(calls)];
        if is_short {
            row.insert(1, Role::Plain.unbroken(position.text()));
        }
        table.rows.push(row);
        report.fact(format!("leaves.{name}"), leaves);
        report.fact(format!("calls.{name}"), calls);
        report.value_fact(score);
    }
    report.fact("leaves", node.tree.leaves);
    report.add(table);
    report.note(t!("order-note", leaves = words::count(node.tree.leaves)));
    if !starts_left {
        report.note(t!("order-note-right"));
    }
    Ok(())
}
