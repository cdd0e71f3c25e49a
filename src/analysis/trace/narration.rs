//! A search in words.

use super::{call_log::StepKind, search_log::SearchTrace};
use crate::{
    analysis::Order,
    document::{NodeStyle, Role, Span},
    error::Limit,
    language::words::{self, count},
    search::{Value, Window},
};

impl SearchTrace {
    /// A call's position or its name, with MAX or MIN where that applies.
    pub fn subject(&self, call: u32) -> String {
        let name = self.position(call).given_name().unwrap_or_else(|| self.log.position(call).into());
        match NodeStyle::of(None, self.log.call(call).side).side() {
            Some(side) => format!("{name} ({side})"),
            None => name,
        }
    }

    /// The move that a call follows from. The root has none.
    pub fn move_to(&self, call: u32) -> Option<&str> {
        let call = self.log.call(call);
        call.parent.map(|_| self.log.text(call.mv))
    }

    /// The move of a `Try` step.
    pub fn tried_move(&self, at: usize) -> &str {
        self.log.text(self.log.tried(at).map_or(self.log.last_move, |call| self.log.call(call).mv))
    }

    /// What the move of a `Try` step leaves, if the record ends on that step.
    fn unrecorded_result(&self, at: usize) -> String {
        let position = self.position(self.log.steps[at].call).with_rejected();
        position.named_move(self.tried_move(at)).ok().flatten().map_or("…".into(), |it| it.after.brief())
    }

    fn returned(&self, at: usize) -> String {
        self.log.steps[at].value.map(Value::returned).unwrap_or_default()
    }

    fn child_returned(&self, at: usize) -> String {
        let Some(child) = self.log.steps[at].child.and_then(|child| self.log.result(child)) else {
            return String::new();
        };
        let (got, best) = (child.returned(), self.returned(at));
        match (child, self.window(at)) {
            (Value::Outcome(_), _) => t!("take-negated", got, mine = child.for_mover().returned(), best),
            (Value::Grundy(_), _) => t!("take-set", got, set = words::set(self.mex_set(at))),
            (Value::Solutions(_), _) => t!("take-count", got, count = best),
            (_, Some(Window { alpha, beta })) => t!("take-window", got, best, alpha, beta),
            _ => t!("take-best", got, best),
        }
    }

    fn result_in_words(&self, at: usize) -> String {
        let step = &self.log.steps[at];
        if let Some(bound) = self.bound(step.call) {
            return t!("returned-bound", bound, score = self.returned(at));
        }
        match step.value {
            Some(Value::Grundy(value)) if step.child.is_some() => {
                format!("mex {} = {value}", words::set(self.mex_set(at)))
            }
            Some(Value::Outcome(outcome)) => format!("{} ({outcome})", outcome as i8),
            _ => self.returned(at),
        }
    }

    /// The choice that a `Reject` step turns down, and why.
    fn rejected(&self, at: usize) -> (String, String) {
        self.rejection(at).map(|rejection| (rejection.name, rejection.reason)).unwrap_or_default()
    }

    /// Step `at` in a few words, for one line of a call tree.
    pub fn brief(&self, at: usize) -> Span {
        let step = &self.log.steps[at];
        let role = step.value.map_or(Role::Plain, Role::of);
        let value = || self.result_in_words(at);
        match step.kind {
            StepKind::Call => Role::Strong.span(self.subject(step.call)),
            StepKind::Try => match self.log.tried(at).filter(|&call| self.position(call).given_name().is_some()) {
                Some(named) => t!("brief-try", mv = self.subject(named)).into(),
                None => t!("brief-try", mv = self.tried_move(at)).into(),
            },
            StepKind::Reject => {
                let (mv, reason) = self.rejected(at);
                Role::Faint.span(t!("brief-reject", mv, reason))
            }
            StepKind::End if step.value == Some(Value::Solutions(0)) => role.span(t!("brief-no-solution")),
            StepKind::End if self.is_puzzle() => Role::Win.span(t!("brief-solution", number = self.solutions(at))),
            StepKind::End if self.is_given_tree() => role.span(t!("brief-leaf", value = value())),
            StepKind::End => role.span(t!("brief-end", value = value())),
            StepKind::MemoHit => role.span(t!("brief-memo", value = value())),
            StepKind::ChildReturned => self.child_returned(at).into(),
            StepKind::Undo => Role::Faint.span(t!("brief-undo", position = self.log.text(step.position))),
            StepKind::Cutoff => Role::Mark.span(match self.window(at) {
                Some(Window { alpha, beta }) if self.skipped(step.call, at).moves.is_empty() => {
                    t!("brief-prune-nothing", alpha, beta)
                }
                Some(Window { alpha, beta }) => t!("brief-prune", alpha, beta),
                None => t!("brief-cutoff"),
            }),
            StepKind::Return => role.span(t!("brief-return", value = value())),
        }
    }

    /// Step `at` as a sentence that stands alone.
    pub fn sentence(&self, at: usize) -> String {
        let step = &self.log.steps[at];
        let (position, value) = (self.subject(step.call), || self.result_in_words(at));
        match step.kind {
            StepKind::Call if self.is_puzzle() => t!("step-complete", position),
            StepKind::Call if at == 0 && self.start.setup().order == Order::Right => {
                format!("{} {}", t!("step-call", position), t!("step-from-right"))
            }
            StepKind::Call => t!("step-call", position),
            StepKind::Try if self.is_given_tree() => {
                let after = self.log.tried(at).map(|call| self.subject(call));
                t!("step-down", after = after.unwrap_or_else(|| self.unrecorded_result(at)))
            }
            StepKind::Try => {
                let (mv, after) = (self.tried_move(at), self.log.tried(at).map(|call| self.log.position(call).into()));
                let after = after.unwrap_or_else(|| self.unrecorded_result(at));
                if self.is_puzzle() { t!("step-choose", mv, after) } else { t!("step-try", mv, after) }
            }
            StepKind::Reject => {
                let (mv, reason) = self.rejected(at);
                t!("step-reject", mv, reason)
            }
            StepKind::End if step.value == Some(Value::Solutions(0)) => t!("step-no-solution", position),
            StepKind::End if self.is_puzzle() => t!("step-solution", position, number = self.solutions(at)),
            StepKind::End if self.is_given_tree() => t!("step-leaf", value = value()),
            StepKind::End => t!("step-end", position, value = value()),
            StepKind::MemoHit => t!("step-memo", position, value = value()),
            StepKind::ChildReturned => t!("step-take", position, what = self.child_returned(at)),
            StepKind::Undo if self.is_puzzle() => t!("step-take-back", position = self.log.text(step.position)),
            StepKind::Undo => t!("step-undo", position = self.log.text(step.position)),
            StepKind::Cutoff => match self.window(at) {
                Some(Window { alpha, beta }) if self.skipped(step.call, at).moves.is_empty() => {
                    t!("step-prune-nothing", alpha, beta)
                }
                Some(Window { alpha, beta }) => t!("step-prune", alpha, beta),
                None => t!("step-cutoff"),
            },
            StepKind::Return => t!("step-return", position, value = value()),
        }
    }

    /// What a call has found, as of its step `at`. A result reads `= 4`, or `≤ 4` if it is only a bound.
    pub fn found(&self, at: usize) -> String {
        let step = &self.log.steps[at];
        match (step.value, self.bound(step.call)) {
            (None, _) => String::new(),
            (Some(value), Some(bound)) if step.kind.returns() => format!("{bound} {}", value.returned()),
            (Some(value), None) if step.kind.returns() => format!("= {}", value.returned()),
            (Some(Value::Grundy(_)), _) => words::set(self.mex_set(at)),
            (Some(best), _) => best.so_far(),
        }
    }

    /// The summary mentions cut-offs and a memo only if the search had any.
    pub fn summary(&self) -> String {
        let (totals, calls) = (self.totals, count(self.totals.calls));
        let Some(value) = totals.value else {
            return match self.stopped_by {
                None | Some(Limit::Calls(_)) => t!("trace-stopped", calls),
                Some(limit) => t!("trace-stopped-by", calls, limit),
            };
        };
        let mut sentences = vec![t!("trace-totals", value, calls)];
        if totals.cutoffs > 0 {
            sentences.push(t!("trace-cutoffs", cutoffs = count(totals.cutoffs)));
        }
        if totals.rejections > 0 {
            sentences.push(t!("trace-rejections", rejections = count(totals.rejections)));
        }
        if totals.memo_hits > 0 {
            sentences.push(t!("trace-hits", hits = count(totals.memo_hits)));
        }
        sentences.join(" ")
    }

    /// What the symbols in its pictures mean.
    pub fn legend(&self) -> Vec<String> {
        let values = match self.log.steps.iter().find_map(|step| step.value) {
            _ if self.window(0).is_some() => t!("animation-window"),
            Some(Value::Solutions(_)) => t!("sign-solutions"),
            Some(Value::Outcome(_)) => t!("animation-outcome"),
            Some(Value::Grundy(_)) => t!("sign-grundy"),
            Some(Value::Length(..)) => t!("sign-outcome"),
            Some(Value::Score(_)) => t!("sign-score"),
            None => return vec![t!("animation-current")],
        };
        let seen = self.is_given_tree().then(|| t!("animation-seen"));
        let skipped = (self.totals.cutoffs > 0).then(|| t!("sign-cut"));
        [Some(values), Some(t!("animation-current")), seen, skipped].into_iter().flatten().collect()
    }
}
