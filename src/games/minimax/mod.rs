//! Minimax on a tree that is given whole, as in a textbook or an exam.

mod order;
mod parse;

use crate::{analysis::GivenNode as Node, document::figure::ScoreTree, games::prelude::*};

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
    let root = parse::tree(&typed::plain(&spec.text()), read_random)?;
    let setup = Setup { rules: t!("minimax-rules"), ..spec.setup.clone() };
    Ok(LoadedGame::with_theory(setup, Minimax).position(root))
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
    let mut level: Vec<Rc<ScoreTree>> =
        scores[..leaves].iter().map(|&score| ScoreTree::leaf(None, score.into())).collect();
    for &width in widths.iter().rev() {
        level = level.chunks(width).map(|children| ScoreTree::fork(None, children.to_vec())).collect();
    }
    level.swap_remove(0)
}

/// A move goes down to a child, and a leaf is the final score.
struct Minimax;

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

    fn write_in_list(&self, node: &Node) -> String {
        node.tree.name.clone().unwrap_or_else(|| self.write(node))
    }

    fn name_move(&self, node: &Node, &index: &usize) -> String {
        let child = &node.tree.children[index];
        let is_unique = |score| node.tree.children.iter().filter(|other| other.score == Some(score)).count() == 1;
        match (&child.name, child.score) {
            (Some(name), _) => name.clone(),
            (None, Some(score)) if node.tree.name.is_some() && is_unique(score) => t!("minimax-leaf", score),
            _ => t!("minimax-child", number = index + 1),
        }
    }

    fn names_moves_by_result(&self, node: &Node) -> bool {
        let is_named = node.tree.name.is_some();
        node.tree.children.iter().all(|child| child.name.is_some() || (is_named && child.score.is_some()))
    }

    /// A bare number is a leaf's score, or else a child's place.
    fn read_move(&self, node: &Node, text: &str) -> Option<usize> {
        let children = &node.tree.children;
        if let Ok(score) = typed::score(text.trim_start_matches("leaf").trim())
            && let Some(leaf) = children.iter().position(|child| child.score == Some(score))
        {
            return Some(leaf);
        }
        let number = text.trim_start_matches("child").trim().parse::<usize>().ok()?;
        if (1..=children.len()).contains(&number) { Some(number - 1) } else { None }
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

impl Teach for Minimax {
    fn study(&self, node: &Node, at: &Position, _: &str, _: u64, report: &mut Report) -> Result<()> {
        order::study(node, at, report)
    }
}
