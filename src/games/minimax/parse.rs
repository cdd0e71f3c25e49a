//! Nested lists to a tree. Every error names its column.

use crate::{document::figure::ScoreTree, error::Place, games::prelude::*};

const MINIMAX_DEPTH: usize = 100;
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// A bracket that has not been closed yet.
struct List {
    column: usize,
    opening: char,
    children: Vec<Rc<ScoreTree>>,
}

/// Each bracket, comma and word, with its column.
fn tokens(text: &str) -> Vec<(usize, String)> {
    let is_sign = |c: char| OPENING.contains(&c) || CLOSING.contains(&c) || c == ',';
    let (mut tokens, mut is_in_word): (Vec<(usize, String)>, _) = (Vec::new(), false);
    for (column, c) in (1..).zip(text.chars()) {
        match tokens.last_mut() {
            _ if c.is_whitespace() => {}
            Some((_, word)) if is_in_word && !is_sign(c) => word.push(c),
            _ => tokens.push((column, c.into())),
        }
        is_in_word = !c.is_whitespace() && !is_sign(c);
    }
    tokens
}

fn close(list: Option<List>, bracket: char) -> Result<Rc<ScoreTree>> {
    let Some(list) = list else { bail!("minimax-unopened", bracket) };
    if OPENING.iter().position(|&c| c == list.opening) != CLOSING.iter().position(|&c| c == bracket) {
        bail!("minimax-mismatch", bracket, opening = list.opening, column = list.column);
    }
    if list.children.is_empty() {
        bail!("minimax-empty");
    }
    Ok(ScoreTree::fork(list.children))
}

fn leaf(word: &str) -> Result<Rc<ScoreTree>> {
    // In 1,000 the comma would part two leaves.
    if word.len() == 3 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) {
        bail!("minimax-thousands", word);
    }
    Ok(ScoreTree::leaf(typed::score(word)?))
}

/// Columns count from the start of `text`, of which the first `skipped` characters have been read already.
pub fn tree(text: &str, skipped: usize) -> Result<Rc<ScoreTree>> {
    let (mut open, mut whole, mut last): (Vec<List>, _, _) = (Vec::new(), None, ' ');
    for (column, token) in tokens(text).into_iter().filter(|&(column, _)| column > skipped) {
        let sign = token.chars().next().unwrap_or(' ');
        let before = std::mem::replace(&mut last, sign);
        let node = match sign {
            _ if CLOSING.contains(&sign) => close(open.pop(), sign),
            _ if whole.is_some() => Err(error!("minimax-after-end")),
            ',' if before == ',' || before == ' ' || OPENING.contains(&before) => Err(error!("minimax-comma")),
            ',' => continue,
            _ if !OPENING.contains(&sign) => leaf(&token),
            _ if open.len() == MINIMAX_DEPTH => Err(over_limit!("minimax-depth", most = MINIMAX_DEPTH)),
            opening => {
                open.push(List { column, opening, children: Vec::new() });
                continue;
            }
        };
        let node = node.map_err(|error| error.within(Place::Column(column)))?;
        if node.leaves > limits::PARTS {
            return Err(over_limit!("minimax-leaves", most = words::count(limits::PARTS)));
        }
        match open.last_mut() {
            Some(list) => list.children.push(node),
            None => whole = Some(node),
        }
    }
    match (open.last(), whole) {
        (Some(list), _) => Err(error!("minimax-unclosed", bracket = list.opening).within(Place::Column(list.column))),
        (None, Some(tree)) => Ok(tree),
        (None, None) => bail!("minimax-missing"),
    }
}
