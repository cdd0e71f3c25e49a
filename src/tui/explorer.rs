//! A game tree of any size, opened a node at a time.

use super::{Action, Canvas, Key, Screen, canvas::split_bottom, move_cursor};
use crate::{
    document::{Role, Text, figure::window, tree::root},
    error::Result,
    render::text::{INDENT_LEVELS, node_line},
    request::ExploredTree,
};
use petgraph::graph::NodeIndex;
use std::ops::Range;

pub struct Explorer {
    tree: ExploredTree,
    rows: Vec<Row>,
    at: usize,
    height: usize,
}

struct Row {
    node: NodeIndex,
    depth: usize,
    kind: RowKind,
    text: Text,
}

#[derive(Clone, Copy, PartialEq)]
enum RowKind {
    Leaf,
    Closed,
    Open,
    /// It stands for the moves of its node that are not listed yet.
    More,
}

impl Explorer {
    pub fn new(tree: ExploredTree) -> Result<Self> {
        let mut explorer = Explorer { tree, rows: Vec::new(), at: 0, height: 1 };
        explorer.rows.push(explorer.row(root())?);
        explorer.open()?;
        Ok(explorer)
    }

    fn row(&self, node: NodeIndex) -> Result<Row> {
        let (edge, label) = self.tree.labels(node)?;
        let kind = if self.tree.is_over(node) { RowKind::Leaf } else { RowKind::Closed };
        Ok(Row { node, depth: self.tree.depth(node), kind, text: node_line(edge.as_ref(), &label, true) })
    }

    /// Opens the row; on one that is open already, goes down into it.
    fn open(&mut self) -> Result<()> {
        let Row { node, kind, .. } = self.rows[self.at];
        let children = match kind {
            RowKind::Leaf => return Ok(()),
            RowKind::Open => {
                self.at += 1;
                return Ok(());
            }
            RowKind::Closed if !self.tree.children(node).is_empty() => self.tree.children(node),
            RowKind::Closed | RowKind::More => self.tree.grow(node)?,
        };
        let mut rows = children.into_iter().map(|child| self.row(child)).collect::<Result<Vec<Row>>>()?;
        if self.tree.has_more(node)? {
            let text = spans![Role::Faint.span(t!("explorer-more"))];
            rows.push(Row { node, depth: self.tree.depth(node) + 1, kind: RowKind::More, text });
        }
        if kind == RowKind::More {
            self.rows.splice(self.at..=self.at, rows);
        } else {
            self.rows[self.at].kind = RowKind::Open;
            self.rows.splice(self.at + 1..self.at + 1, rows);
        }
        Ok(())
    }

    fn reveal(&mut self) -> Result<()> {
        let Row { node, kind, .. } = self.rows[self.at];
        if kind != RowKind::More {
            self.tree.reveal(node)?;
            self.rows[self.at].text = self.row(node)?.text;
        }
        Ok(())
    }

    fn descendants(&self) -> Range<usize> {
        let below = self.rows[self.at + 1..].iter().take_while(|row| row.depth > self.rows[self.at].depth);
        self.at + 1..self.at + 1 + below.count()
    }

    /// Closes the row; on one that is closed already, goes up to its parent.
    fn close(&mut self) {
        if self.rows[self.at].kind == RowKind::Open {
            self.rows[self.at].kind = RowKind::Closed;
            self.rows.drain(self.descendants());
        } else {
            self.at = self.rows[..self.at].iter().rposition(|row| row.depth < self.rows[self.at].depth).unwrap_or(0);
        }
    }

    fn follow_best(&mut self) -> Result<()> {
        if self.rows[self.at].kind == RowKind::Closed {
            self.open()?;
        }
        let parent = self.rows[self.at].node;
        for at in self.descendants() {
            let Row { node, kind, .. } = self.rows[at];
            let is_child = kind != RowKind::More && self.tree.parent(node) == Some(parent);
            if is_child && self.tree.position(parent).is_optimal(self.tree.position(node))? {
                self.at = at;
                break;
            }
        }
        Ok(())
    }

    fn line(&self, at: usize) -> Text {
        let row = &self.rows[at];
        let cursor = Role::Mark.span(if at == self.at { "▶ " } else { "  " });
        let sign = match row.kind {
            RowKind::Leaf => " ",
            RowKind::Closed | RowKind::More => "+",
            RowKind::Open => "-",
        };
        let level = if row.depth > INDENT_LEVELS { format!("[{}] ", row.depth) } else { String::new() };
        let indent = Role::Faint.span(format!("{}{level}{sign} ", "│ ".repeat(row.depth.min(INDENT_LEVELS))));
        [spans![cursor, indent], row.text.clone()].concat()
    }
}

impl Screen for Explorer {
    fn key(&mut self, key: Key) -> Result<Action> {
        match key {
            Key::Esc | Key::Char('q') => return Ok(Action::Close),
            Key::Right | Key::Enter | Key::Char('l' | ' ') => self.open()?,
            Key::Left | Key::Char('h') => self.close(),
            Key::Char('b') if !self.tree.is_blank() => self.follow_best()?,
            Key::Char('v') => self.reveal()?,
            key => self.at = move_cursor(key, self.at, self.rows.len() - 1, self.height),
        }
        Ok(Action::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let body = canvas.title(&self.tree.position(root()).title(40), &t!("explorer-title"));
        let node = self.rows[self.at].node;
        let figure = self.tree.position(node).figure_after(self.tree.parent(node).map(|it| self.tree.position(it)));
        let picture = canvas.options.figure(&figure, usize::from(body.height) / 2);
        let [list, below] = split_bottom(body, picture.len() + 1);
        self.height = list.height.into();
        canvas.lines(list, window(self.rows.len(), self.at, self.height).map(|at| self.line(at)));
        let below = canvas.pane(below, &self.tree.legend());
        canvas.lines(below, picture);
    }

    fn keys(&self) -> Vec<(&'static str, String)> {
        vec![
            ("↑ ↓", t!("key-choose")),
            ("→", t!("key-open")),
            ("←", t!("key-fold")),
            if self.tree.is_blank() { ("v", t!("key-reveal")) } else { ("b", t!("key-best")) },
            ("q", t!("key-close")),
        ]
    }
}
