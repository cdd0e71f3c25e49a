//! Minimax on a tree that is given whole, as in a textbook or an exam.

mod order;
mod parse;
mod random;
mod rules;

use crate::games::prelude::*;
use rules::{Minimax, Node};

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
        Some(numbers) => random::read(numbers)?,
        None => parse::tree(&text, text.chars().count() - rest.chars().count())?,
    };
    let setup = Setup { rules: t!("minimax-rules"), ..spec.setup.clone() };
    Ok(LoadedGame::with_theory(setup, Minimax).position(Node::new(tree, mover)))
}

impl Theory for Minimax {}

impl Teach for Minimax {
    fn study(&self, node: &Node, _: &str, _: u64, report: &mut Report) -> Result<()> {
        order::study(node, report)
    }
}
