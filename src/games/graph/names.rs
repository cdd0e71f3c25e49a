//! What the nodes are called. Each has an id, and in DOT perhaps a label. Where those clash, it is `LABEL@ID`.

use crate::{
    games::prelude::*,
    language::{shell, unknown},
};
use indexmap::IndexSet;
use petgraph::graph::NodeIndex;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Names {
    ids: IndexSet<Box<str>, FxBuildHasher>,
    labels: FxHashMap<NodeIndex, String>,
    by_label: FxHashMap<String, Vec<NodeIndex>>,
}

/// People are shown labels, and programs get ids.
#[derive(Clone, Copy)]
pub enum Naming {
    Labels,
    Ids,
}

/// The name in Unicode's composed form (NFC), since an `é` may be saved as one character or as two.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

impl Names {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// The node with this id, which may be a new one.
    pub fn add(&mut self, id: &str) -> NodeIndex {
        NodeIndex::new(self.ids.insert_full(composed(id).into()).0)
    }

    pub fn id(&self, node: NodeIndex) -> &str {
        &self.ids[node.index()]
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.ids.iter().map(Box::as_ref)
    }

    pub fn has(&self, id: &str) -> bool {
        self.with_id(&composed(id)).is_some()
    }

    fn with_id(&self, id: &str) -> Option<NodeIndex> {
        self.ids.get_index_of(id).map(NodeIndex::new)
    }

    /// A node keeps the first label that it is given.
    pub fn set_label(&mut self, node: NodeIndex, label: &str) {
        let label = composed(label).into_owned();
        if !label.is_empty() && label != self.id(node) && !self.labels.contains_key(&node) {
            self.by_label.entry(label.clone()).or_default().push(node);
            self.labels.insert(node, label);
        }
    }

    /// The id stands in for a missing label.
    fn label(&self, node: NodeIndex) -> &str {
        self.labels.get(&node).map_or(self.id(node), |label| label)
    }

    fn qualified_name(&self, node: NodeIndex) -> String {
        format!("{}@{}", self.label(node), self.id(node))
    }

    /// The nodes that a word could mean.
    fn candidates(&self, word: &str) -> impl Iterator<Item = NodeIndex> {
        self.by_label.get(word).into_iter().flatten().copied().chain(self.with_id(word))
    }

    pub fn name(&self, node: NodeIndex, naming: Naming) -> String {
        let name = match naming {
            Naming::Labels => self.label(node),
            Naming::Ids => self.id(node),
        };
        if self.candidates(name).nth(1).is_none() { name.into() } else { self.qualified_name(node) }
    }

    fn find_exactly(&self, word: &str) -> Result<Option<NodeIndex>> {
        let mut candidates = self.candidates(word);
        match (candidates.next(), candidates.next()) {
            (Some(_), Some(_)) => {
                let nodes =
                    words::first(self.candidates(word).map(|node| shell::quote(&self.qualified_name(node))), 6, ", ");
                bail!("graph-clash", word, nodes)
            }
            (Some(node), None) => Ok(Some(node)),
            (None, _) => {
                let mut by_id = word.match_indices('@').filter_map(|(at, _)| self.with_id(&word[at + 1..]));
                Ok(by_id.find(|&node| self.qualified_name(node) == word))
            }
        }
    }

    fn find(&self, word: &str) -> Result<Option<NodeIndex>> {
        match self.find_exactly(&composed(word))? {
            Some(node) => Ok(Some(node)),
            None => self.find_exactly(&composed(&typed::plain(word))),
        }
    }

    /// The nodes that one argument names: a name as it stands, or else a list of them.
    pub fn nodes_in(&self, word: &str) -> Result<Vec<NodeIndex>> {
        let known = || (0..self.len().min(1000)).map(|node| self.name(NodeIndex::new(node), Naming::Labels));
        let missing = |name: &str| unknown(t!("kind-node"), name, known());
        if let Some(node) = self.find(word)? {
            return Ok(vec![node]);
        }
        let mut nodes = Vec::new();
        for name in shell::split(word).ok_or_else(|| missing(word))? {
            if let Some(node) = self.find(&name)? {
                nodes.push(node);
                continue;
            }
            for part in typed::plain(&name).split([',', '[', ']', ' ']).filter(|part| !part.is_empty()) {
                nodes.push(self.find(part)?.ok_or_else(|| missing(part))?);
            }
        }
        Ok(nodes)
    }
}
