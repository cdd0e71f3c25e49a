//! Minimax on a tree that is given whole, as in a textbook or an exam.

mod parse;

use crate::{
    analysis::{AnyEvent, Watcher, budgets},
    document::{Totals, figure::ScoreTree},
    games::prelude::*,
    search::{Event, Memo, Score, Window, minimax},
};

pub static ENTRY: Entry = Entry {
    aliases: &["alpha-beta", "极大极小"],
    lesson: "alpha-beta",
    numbers: Numbers::None,
    profile: Profile {
        winner: Winner::Own(|| t!("minimax-winner")),
        hint: || t!("minimax-hint"),
        outside_theorem: || t!("minimax-outside"),
        studies: &["order"],
        ..Profile::USUAL
    },
    ..Entry::new("minimax", "[[3,12,8],[2,4,6],[14,5,2]]", || t!("minimax-about"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text()).to_lowercase();
    let mover = if text.trim_start().starts_with("min") { Player::Second } else { Player::First };
    let rest = text.trim_start();
    let rest = rest.strip_prefix("min").or(rest.strip_prefix("max")).unwrap_or(rest);
    let tree = match rest.trim_start().strip_prefix("random") {
        Some(numbers) => read_random(numbers)?,
        None => parse::tree(&text, text.chars().count() - rest.chars().count())?,
    };
    let setup = Setup { rules: t!("minimax-rules"), ..spec.setup.clone() };
    Ok(LoadedGame::with_theory(setup, Minimax).position(Node::new(tree, mover)))
}

/// From the numbers after the word `random`: a seed, and perhaps a width and a depth.
fn read_random(text: &str) -> Result<Rc<ScoreTree>> {
    let (seed, width, depth) = match typed::numbers(text)?[..] {
        [seed] => (seed, 3, 2),
        [seed, width, depth] if width >= 2 && depth >= 1 => (seed, width, depth),
        _ => bail!("minimax-random"),
    };
    if width.checked_pow(depth.min(64) as u32).is_none_or(|leaves| leaves > limits::PARTS as u64) {
        return Err(over_limit!("minimax-leaves", most = words::count(limits::PARTS)));
    }
    Ok(random_tree(&vec![width as usize; depth as usize], &mut Rng::with_seed(seed)))
}

/// Each node at depth d has `widths[d]` children. No two leaves are equal, so a score names its leaf.
fn random_tree(widths: &[usize], rng: &mut Rng) -> Rc<ScoreTree> {
    let leaves: usize = widths.iter().product();
    let range = leaves.max(20) as i64;
    let mut scores: Vec<i64> = (-range / 4..range).collect();
    rng.shuffle(&mut scores);
    let mut level: Vec<Rc<ScoreTree>> = scores[..leaves].iter().map(|&score| ScoreTree::leaf(score.into())).collect();
    for &width in widths.iter().rev() {
        level = level.chunks(width).map(|children| ScoreTree::fork(children.to_vec())).collect();
    }
    level.swap_remove(0)
}

/// A move goes down to a child, and a leaf is the final score.
struct Minimax;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Node {
    tree: Rc<ScoreTree>,
    mover: Player,
}

impl State for Node {}

impl Node {
    fn new(tree: Rc<ScoreTree>, mover: Player) -> Node {
        // Nobody moves at a leaf, so equal scores are equal positions.
        let mover = if tree.score.is_some() { Player::First } else { mover };
        Node { tree, mover }
    }
}

impl Game for Minimax {
    type State = Node;
    /// The child's place, from 0.
    type Move = usize;
    const KIND: Kind = Kind::Score;

    fn moves(&self, node: &Node) -> Result<impl Iterator<Item = usize>> {
        Ok(0..node.tree.children.len())
    }

    fn play(&self, node: &Node, &child: &usize) -> Node {
        Node::new(node.tree.children[child].clone(), node.mover.other())
    }

    fn ending(&self, node: &Node) -> Result<Option<Value>> {
        Ok(node.tree.score.map(Value::Score))
    }

    fn player(&self, node: &Node) -> Option<Player> {
        Some(node.mover)
    }
}

impl Notation for Minimax {
    fn write(&self, node: &Node) -> String {
        format!("{}{}", if node.mover == Player::Second { "min " } else { "" }, node.tree)
    }

    fn respell(&self, typed: &str) -> String {
        typed.replace(['[', ']'], " | ")
    }

    fn name_move(&self, _: &Node, child: &usize) -> String {
        t!("minimax-child", number = child + 1)
    }

    /// A bare number is a child's place, unless it is also a leaf's score.
    fn read_move(&self, node: &Node, text: &str) -> Option<usize> {
        let children = &node.tree.children;
        let number = text.trim_start_matches("child").trim().parse::<usize>().ok()?;
        let could_be_score =
            !text.starts_with("child") && children.iter().any(|child| child.score == Some(Score::from(number as i64)));
        if could_be_score || !(1..=children.len()).contains(&number) { None } else { Some(number - 1) }
    }

    fn figure(&self, node: &Node) -> Figure {
        Figure::Tree(node.tree.clone(), node.mover)
    }

    fn exercise(&self, _: &Node, rng: &mut Rng) -> Option<Node> {
        let widths =
            rng.choice([&[2, 3][..], &[3, 2], &[3, 3], &[2, 2, 2], &[4, 3], &[3, 2, 2], &[2, 2, 3], &[2; 4]])?;
        Some(Node::new(random_tree(widths, rng), Player::First))
    }
}

impl Theory for Minimax {}

/// A longer tree would crowd the numbers out of the table.
const WRITTEN: usize = 44;

/// The tree with every mover's best children first, or else last; and its score.
fn sorted(tree: &Rc<ScoreTree>, mover: Player, best_first: bool) -> (Rc<ScoreTree>, Score) {
    if let Some(score) = tree.score {
        return (tree.clone(), score);
    }
    let mut children: Vec<_> = tree.children.iter().map(|child| sorted(child, mover.other(), best_first)).collect();
    let highest_first = (mover == Player::First) == best_first;
    children.sort_by_key(|&(_, score)| if highest_first { -score } else { score });
    let score = children[if best_first { 0 } else { children.len() - 1 }].1;
    (ScoreTree::fork(children.into_iter().map(|(child, _)| child).collect()), score)
}

impl Teach for Minimax {
    /// What the order of the moves does to alpha-beta: the same tree, with each node's children sorted.
    fn study(&self, node: &Node, _: &str, _: u64, report: &mut Report) -> Result<()> {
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
            let (node, mut leaves) = (Node::new(tree, node.mover), 0);
            let mut count_leaves = |event: AnyEvent| {
                leaves += usize::from(matches!(event, Event::End(_)));
                Ok(())
            };
            let mut watcher =
                Watcher { budget: budgets::full(), totals: Totals::default(), recorder: Some(&mut count_leaves) };
            let score = minimax(&Minimax, &node, Some(Window::OPEN), &mut Memo::off(), &mut watcher)?;
            let calls = watcher.budget.calls;
            let seen = Role::Strong.span(words::count(leaves));
            let mut row = spans![description, score, seen, words::count(calls)];
            if is_short {
                row.insert(1, Role::Plain.unbroken(Minimax.write(&node)));
            }
            table.rows.push(row);
            report.fact(format!("leaves.{name}"), leaves);
            report.fact(format!("calls.{name}"), calls);
            report.fact("score", score.key());
        }
        report.fact("leaves", node.tree.leaves);
        report.add(table);
        report.note(t!("order-note", leaves = words::count(node.tree.leaves)));
        Ok(())
    }
}
