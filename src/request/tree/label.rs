//! The label of a position in a game tree.

use super::{
    grower::COUNTED,
    node::{HiddenValues, Node},
};
use crate::{
    analysis::Position,
    document::{Extra, NodeLabel, NodeState, NodeStyle, NodeValue, Note, Role},
    language::{
        OutcomeNotation,
        words::{self, tight_set},
    },
    search::{LengthRule, Value},
};
use std::rc::Rc;

impl Node {
    fn value_in_picture(&self) -> NodeValue {
        match (self.bound, self.grundy, self.value) {
            (Some((bound, score)), ..) => NodeValue::Number(format!("{bound} {score}")),
            (_, Some(grundy), Some(outcome)) if OutcomeNotation::is_pn() => {
                NodeValue::Number(format!("{outcome} {grundy}"))
            }
            (_, Some(grundy), _) => NodeValue::Number(grundy.to_string()),
            (_, _, Some(value @ (Value::Score(_) | Value::Solutions(_)))) => NodeValue::Number(value.returned()),
            (_, _, Some(value)) => NodeValue::Word(value.to_string()),
            (_, _, None) if self.is_out_of_reach => NodeValue::Word("?".into()),
            (_, _, None) if self.is_impartial => NodeValue::BlankForNumber,
            (_, _, None) => NodeValue::BlankForWord,
        }
    }

    /// Who moves, and what the position is worth to them.
    fn caption(&self) -> String {
        let value = match (self.bound, self.value) {
            (_, Some(Value::Solutions(0))) if self.is_over => return t!("caption-dead-end"),
            (_, Some(Value::Solutions(_))) if self.is_over => return t!("caption-solution"),
            (_, Some(Value::Solutions(count))) => return t!("caption-solutions", count = words::count(count)),
            (Some((bound, score)), _) => t!("value-score", score = format!("{bound} {score}")),
            (None, Some(value)) => value.to_string(),
            (None, None) if self.is_out_of_reach => "?".into(),
            (None, None) => "____".into(),
        };
        match (self.mover_name(), self.is_over) {
            (None, true) => t!("caption-end", value),
            (None, false) => value,
            (Some(mover), true) => t!("caption-over", mover, value),
            (Some(mover), false) => t!("caption", mover, value),
        }
    }

    fn xor_note(&self, shows_working: bool) -> Option<Note> {
        let is_shown = shows_working && !self.parts.is_empty() && !self.is_over;
        if is_shown { Some(Note::new("", words::join(&self.parts, "⊕")).shown_with(Extra::Xor)) } else { None }
    }

    fn grundy_note(&self, shows_working: bool) -> Option<Note> {
        let note = match (self.grundy, self.mex_set.clone()) {
            (Some(grundy), Some(set)) => {
                let in_picture = if shows_working { format!("mex{}", tight_set(set.clone())) } else { String::new() };
                Note::new(format!("SG {grundy} = mex {}", words::set(set)), in_picture)
            }
            (Some(grundy), None) => Note::new(format!("SG {grundy}"), ""),
            (None, _) if !self.is_impartial || self.is_out_of_reach => return None,
            (None, _) if self.value.is_some() => Note::new(t!("tree-unknown"), ""),
            (None, _) => Note::new("SG __ = mex {______}", "mex{______}"),
        };
        Some(note.shown_with(Extra::Mex))
    }

    /// Text has the length only in a game that is about lengths.
    fn length_note(&self) -> Option<Note> {
        let note = match (self.length_rule, self.length) {
            _ if self.is_out_of_reach => return None,
            (LengthRule::Suspense, Some(length)) => {
                Note::new(self.length_rule.in_words(length), self.length_rule.in_words(length))
            }
            (LengthRule::Remoteness, Some(length @ 1..)) => Note::new("", self.length_rule.in_words(length)),
            (LengthRule::Suspense, None) if self.value.is_none() => {
                Note::new(self.length_rule.in_words("__"), self.length_rule.in_words("___"))
            }
            (LengthRule::Remoteness, None) if self.value.is_none() => Note::new("", self.length_rule.in_words("___")),
            _ => return None,
        };
        Some(note.shown_with(Extra::Steps))
    }

    /// A picture has the number of hidden moves in brackets, so that it does not read as added to the number above.
    fn hidden_note(&self) -> Option<Note> {
        let values = match (self.hidden, &self.hidden_values) {
            (0, _) => return None,
            (COUNTED, _) => return Some(Note::new(t!("tree-many-hidden", n = COUNTED), "(+…)")),
            (n, None) => return Some(Note::new(t!("tree-hidden", n), format!("(+{n})"))),
            (_, Some(HiddenValues::Grundy(set))) => t!("others-grundy", set = words::set(set.clone())),
            (_, Some(HiddenValues::Best(value))) => t!("others-best", value),
        };
        let in_text = t!("hidden-with-values", moves = t!("tree-hidden", n = self.hidden), others = values);
        Some(Note::new(in_text, format!("(+{} {values})", self.hidden)).with_role(Role::Plain))
    }

    /// Its figure marks the move from `parent`. On a blank tree, a value that is given comes without its working.
    pub fn label(&self, parent: Option<&Position>, is_blank_tree: bool) -> NodeLabel {
        let (position, parent) = (self.position.clone(), parent.cloned());
        let (is_puzzle, shows_working) = (position.kind().is_puzzle(), !is_blank_tree && !self.is_cut);
        let role = if self.is_cut { Role::Faint } else { self.value.map_or(Role::Plain, Role::of) };
        let (value, caption, remark) = match position.fault() {
            Some(fault) => (NodeValue::None, t!("puzzle-rejected", reason = fault.reason), None),
            None if is_puzzle => (self.value_in_picture(), self.caption(), position.figure().remark()),
            None => (self.value_in_picture(), self.caption(), None),
        };
        let notes = [self.xor_note(shows_working), self.grundy_note(shows_working), self.length_note()];
        let side = self.mover.filter(|_| position.kind().has_score());
        NodeLabel {
            position: position.text(),
            given_name: position.given_name(),
            is_abridged: false,
            figure: Rc::new(move || position.figure_after(parent.as_ref())),
            remark,
            mover: self.mover_name(),
            value,
            caption: role.span(caption),
            notes: notes.into_iter().flatten().collect(),
            visit: self.visit,
            hidden: self.hidden_note(),
            style: NodeStyle::of(self.grundy.map(Value::Grundy).or(self.value), side),
            state: match (self.is_cut, is_puzzle) {
                (false, _) => NodeState::Idle,
                (true, false) => NodeState::Skipped,
                (true, true) => NodeState::Rejected,
            },
        }
    }
}
