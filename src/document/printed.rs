//! What the user's programs print. It is kept for the front end, so that it cannot mix with a result or corrupt a screen.

use super::Block;
use crate::limits;
use std::cell::RefCell;

thread_local!(static PRINTED: RefCell<Vec<(String, Vec<u8>)>> = const { RefCell::new(Vec::new()) });

pub fn keep(file: &str, bytes: &[u8]) {
    PRINTED.with_borrow_mut(|printed| {
        let index = printed.iter().position(|(name, _)| name == file).unwrap_or_else(|| {
            printed.push((file.into(), Vec::new()));
            printed.len() - 1
        });
        let kept = &mut printed[index].1;
        kept.extend(bytes.iter().take(limits::PRINTED_BYTES - kept.len()));
    });
}

/// All that was printed since this was last asked.
pub fn take() -> Vec<Block> {
    let mut blocks = Vec::new();
    for (file, bytes) in PRINTED.take() {
        let is_cut = bytes.len() >= limits::PRINTED_BYTES;
        blocks.push(Block::Note(if is_cut { t!("python-printed-more", file) } else { t!("python-printed", file) }));
        blocks.push(Block::verbatim(&String::from_utf8_lossy(&bytes)));
    }
    blocks
}
