//! Trees drawn at random. No two leaves are equal, so a score names its leaf.

use crate::{document::figure::ScoreTree, games::prelude::*};

/// Each node at depth d has `widths[d]` children.
pub fn tree(widths: &[usize], rng: &mut Rng) -> Rc<ScoreTree> {
    let leaves: usize = widths.iter().product();
    let range = leaves.max(20) as i64;
    let mut scores: Vec<i64> = (-range / 4..range).collect();
    rng.shuffle(&mut scores);
    let mut level: Vec<Rc<ScoreTree>> = scores[..leaves].iter().map(|&score| ScoreTree::leaf(score)).collect();
    for &width in widths.iter().rev() {
        level = level.chunks(width).map(|children| ScoreTree::fork(children.to_vec())).collect();
    }
    level.swap_remove(0)
}

/// From the numbers after the word `random`: a seed, and perhaps a width and a depth.
pub fn read(text: &str) -> Result<Rc<ScoreTree>> {
    let (seed, width, depth) = match typed::numbers(text)?[..] {
        [seed] => (seed, 3, 2),
        [seed, width, depth] if width >= 2 && depth >= 1 => (seed, width, depth),
        _ => bail!("minimax-random"),
    };
    if width.checked_pow(depth.min(64) as u32).is_none_or(|leaves| leaves > limits::PARTS as u64) {
        return Err(over_limit!("minimax-leaves", most = words::count(limits::PARTS)));
    }
    Ok(tree(&vec![width as usize; depth as usize], &mut Rng::with_seed(seed)))
}
