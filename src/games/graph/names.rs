//! What the nodes are called. Each has an id, and in DOT perhaps a label. Where those clash, it is `LABEL@ID`.

use crate::{
    games::prelude::*,
    language::{shell, unknown},
};
use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;
use std::{borrow::Cow, collections::BTreeMap};
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Names {
    ids: Vec<Rc<str>>,
    by_id: FxHashMap<Rc<str>, NodeIndex>,
    labels: BTreeMap<NodeIndex, Rc<str>>,
    by_label: FxHashMap<Rc<str>, Vec<NodeIndex>>,
    /// By naming: the names that are not simply the ids.
    shown: [FxHashMap<NodeIndex, Rc<str>>; 2],
}

/// People are shown labels, and programs get ids.
#[derive(Clone, Copy)]
pub enum Naming {
    Labels,
    Ids,
}

/// The name in Unicode's composed form (NFC), since an `é` may be saved as one character or as two.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

impl Names {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn add(&mut self, id: &str) -> NodeIndex {
        let (id, node): (Rc<str>, _) = (id.into(), NodeIndex::new(self.ids.len()));
        self.ids.push(id.clone());
        self.by_id.insert(id, node);
        node
    }

    pub fn id(&self, node: NodeIndex) -> &str {
        &self.ids[node.index()]
    }

    pub fn with_id(&self, id: &str) -> Option<NodeIndex> {
        self.by_id.get(id).copied()
    }

    pub fn set_label(&mut self, node: NodeIndex, label: &str) {
        if label.is_empty() || label == self.id(node) {
            self.labels.remove(&node);
        } else {
            self.labels.insert(node, label.into());
        }
    }

    fn qualified_name(&self, node: NodeIndex) -> String {
        format!("{}@{}", self.labels.get(&node).map_or(self.id(node), |label| label), self.id(node))
    }

    /// The nodes that a word could mean.
    fn candidates(&self, word: &str) -> impl Iterator<Item = NodeIndex> {
        self.by_label.get(word).into_iter().flatten().copied().chain(self.with_id(word))
    }

    /// Chooses the name that each node is shown by. It must be called once the whole file is read.
    pub fn resolve_clashes(&mut self) {
        for (&node, label) in &self.labels {
            self.by_label.entry(label.clone()).or_default().push(node);
        }
        let clashing: Vec<NodeIndex> = self.by_label.keys().filter_map(|label| self.with_id(label)).collect();
        for node in self.labels.keys().copied().chain(clashing) {
            let id = &self.ids[node.index()];
            for (naming, name) in [(Naming::Labels, self.labels.get(&node).unwrap_or(id)), (Naming::Ids, id)] {
                let name = if self.candidates(name).nth(1).is_none() {
                    name.clone()
                } else {
                    self.qualified_name(node).into()
                };
                self.shown[naming as usize].insert(node, name);
            }
        }
    }

    pub fn name(&self, node: NodeIndex, naming: Naming) -> &str {
        self.shown[naming as usize].get(&node).map_or(self.id(node), |name| name)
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
