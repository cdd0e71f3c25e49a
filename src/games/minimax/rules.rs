//! A move goes down to a child, and a leaf is the final score.

use crate::{document::figure::ScoreTree, games::prelude::*};

pub struct Minimax;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub tree: Rc<ScoreTree>,
    pub mover: Player,
}

impl State for Node {}

impl Node {
    pub fn new(tree: Rc<ScoreTree>, mover: Player) -> Node {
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
            !text.starts_with("child") && children.iter().any(|child| child.score == Some(number as i64));
        if could_be_score || !(1..=children.len()).contains(&number) { None } else { Some(number - 1) }
    }

    fn figure(&self, node: &Node) -> Figure {
        Figure::Tree(node.tree.clone(), node.mover)
    }

    fn exercise(&self, _: &Node, rng: &mut Rng) -> Option<Node> {
        let widths =
            rng.choice([&[2, 3][..], &[3, 2], &[3, 3], &[2, 2, 2], &[4, 3], &[3, 2, 2], &[2, 2, 3], &[2; 4]])?;
        Some(Node::new(super::random::tree(widths, rng), Player::First))
    }
}
