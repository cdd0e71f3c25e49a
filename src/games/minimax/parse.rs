//! Nested lists to a tree. Every error names its column.

use crate::{
    analysis::GivenNode,
    document::figure::ScoreTree,
    error::{Error, Place},
    games::prelude::*,
};
use rustc_hash::FxHashMap;
use std::{iter::Peekable, vec};

const MINIMAX_DEPTH: usize = 100;
const NAME_LETTERS: usize = 20;
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// Between a leaf's name and its score.
const EQUALS: [char; 2] = ['=', ':'];

/// A bracket, a sign or a word.
struct Token {
    column: usize,
    text: String,
}

impl Token {
    fn error(&self, error: Error) -> Error {
        error.within(Place::Column(self.column))
    }

    /// The player, if it is `max` or `min`.
    fn player(&self) -> Option<Player> {
        match self.text.to_lowercase().as_str() {
            "max" => Some(Player::First),
            "min" => Some(Player::Second),
            _ => None,
        }
    }

    fn is_name(&self) -> bool {
        self.text.starts_with(char::is_alphabetic) && typed::score(&self.text).is_err()
    }

    fn score(&self) -> Result<Score> {
        let word = &self.text;
        // In 1,000 the comma would part two leaves.
        if word.len() == 3 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(error!("minimax-thousands", word)));
        }
        typed::score(word).map_err(|error| self.error(error))
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let is_sign = |c: char| OPENING.contains(&c) || CLOSING.contains(&c) || EQUALS.contains(&c) || c == ',';
    let (mut tokens, mut is_in_word): (Vec<Token>, _) = (Vec::new(), false);
    for (column, c) in (1..).zip(text.chars()) {
        match tokens.last_mut() {
            _ if c.is_whitespace() => {}
            Some(word) if is_in_word && !is_sign(c) => word.text.push(c),
            _ => tokens.push(Token { column, text: c.into() }),
        }
        is_in_word = !c.is_whitespace() && !is_sign(c);
    }
    tokens
}

struct Parser {
    tokens: Peekable<vec::IntoIter<Token>>,
    /// The column of each name so far, in small letters, since an answer may be typed in either case.
    names: FxHashMap<String, usize>,
    has_commas: bool,
}

impl Parser {
    fn next_if_among(&mut self, signs: &[char]) -> Option<Token> {
        self.tokens.next_if(|token| token.text.starts_with(signs))
    }

    /// The node that begins with `first`.
    fn node(&mut self, first: Token, mover: Player, depth: usize) -> Result<Rc<ScoreTree>> {
        match first.text.as_str() {
            "," => Err(first.error(error!("minimax-comma"))),
            bracket if bracket.starts_with(CLOSING) => Err(first.error(error!("minimax-unopened", bracket))),
            bracket if bracket.starts_with(OPENING) => self.list(None, &first, mover, depth),
            word if !first.is_name() => {
                let (score, end) = (first.score()?, first.column + word.chars().count());
                // Exams number their nodes, too.
                if self.has_commas
                    && self.tokens.peek().is_some_and(|next| next.column == end && next.text.starts_with(OPENING))
                {
                    return Err(first.error(error!("minimax-number-name", word)));
                }
                Ok(ScoreTree::leaf(None, score))
            }
            name => {
                if let Some(opening) = self.next_if_among(&OPENING) {
                    let name = self.name(&first, mover)?;
                    return self.list(name, &opening, mover, depth);
                }
                match self.next_if_among(&EQUALS).and_then(|_| self.tokens.next()) {
                    Some(list) if list.text.starts_with(OPENING) => {
                        let name = self.name(&first, mover)?;
                        self.list(name, &list, mover, depth)
                    }
                    Some(score) => Ok(ScoreTree::leaf(self.name(&first, mover)?, score.score()?)),
                    None => Err(first.error(error!("minimax-bare-name", name = words::clip(name, NAME_LETTERS)))),
                }
            }
        }
    }

    /// None for `max` or `min`, which only say who moves.
    fn name(&mut self, token: &Token, mover: Player) -> Result<Option<String>> {
        let name = words::clip(&token.text, NAME_LETTERS);
        if let Some(player) = token.player() {
            return if player == mover { Ok(None) } else { Err(token.error(error!("minimax-turn", name))) };
        }
        if !token.text.chars().all(|c| c.is_alphanumeric() || "_-'".contains(c)) || name != token.text {
            return Err(token.error(error!("minimax-name", name, most = NAME_LETTERS)));
        }
        match self.names.insert(name.to_lowercase(), token.column) {
            Some(column) => Err(token.error(error!("minimax-name-twice", name, column))),
            None => Ok(Some(name)),
        }
    }

    /// The children, up to the bracket that closes `opening`.
    fn list(&mut self, name: Option<String>, opening: &Token, mover: Player, depth: usize) -> Result<Rc<ScoreTree>> {
        if depth == MINIMAX_DEPTH {
            return Err(opening.error(over_limit!("minimax-depth", most = MINIMAX_DEPTH)));
        }
        let (mut children, mut leaves) = (Vec::new(), 0);
        let closing = loop {
            let token = self.tokens.next();
            let token = token.ok_or_else(|| opening.error(error!("minimax-unclosed", bracket = opening.text)))?;
            if token.text.starts_with(CLOSING) {
                break token;
            }
            let child = self.node(token, mover.other(), depth + 1)?;
            leaves += child.leaves;
            if leaves > limits::PARTS {
                return Err(over_limit!("minimax-leaves", most = words::count(limits::PARTS)));
            }
            children.push(child);
            self.next_if_among(&[',']);
        };
        let kind = |token: &Token, brackets: [char; 3]| brackets.iter().position(|&c| token.text.starts_with(c));
        if kind(opening, OPENING) != kind(&closing, CLOSING) {
            let (bracket, column) = (&closing.text, opening.column);
            return Err(closing.error(error!("minimax-mismatch", bracket, opening = opening.text, column)));
        }
        if children.is_empty() {
            return Err(closing.error(error!("minimax-empty")));
        }
        Ok(ScoreTree::fork(name, children))
    }
}

/// A tree, perhaps after `max` or `min`. `random` makes one from the text that follows that word.
pub fn tree(text: &str, random: fn(&str) -> Result<Rc<ScoreTree>>) -> Result<GivenNode> {
    let mut parser = Parser {
        tokens: tokens(text).into_iter().peekable(),
        names: FxHashMap::default(),
        has_commas: text.contains(','),
    };
    let mover = parser.tokens.next_if(|token| token.player().is_some()).and_then(|token| token.player());
    let mover = mover.unwrap_or(Player::First);
    let first = parser.tokens.next().ok_or_else(|| error!("minimax-missing"))?;
    if first.text.eq_ignore_ascii_case("random") {
        let rest: String = text.chars().skip(first.column - 1 + first.text.len()).collect();
        return Ok(GivenNode::new(random(&rest)?, mover));
    }
    let tree = parser.node(first, mover, 0)?;
    match parser.tokens.next() {
        None => Ok(GivenNode::new(tree, mover)),
        Some(rest) if rest.text.starts_with(CLOSING) => {
            Err(rest.error(error!("minimax-unopened", bracket = rest.text)))
        }
        Some(rest) => Err(rest.error(error!("minimax-after-end"))),
    }
}
