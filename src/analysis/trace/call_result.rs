//! How one call of a user's function went.

use crate::{
    document::{NodeLabel, NodeStyle, NodeValue, Note, Role},
    language::words::clip,
};
use serde_json::{Value as Json, json};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Exit {
    /// It had not ended when the record did.
    #[default]
    Unfinished,
    Returned,
    /// `functools.cache` had the result, so the function did not run.
    Cached,
    /// A generator gave one value. Each time that it resumes counts as a call.
    Yielded,
    Raised,
}

#[derive(Clone, Debug, Default)]
pub struct CallResult {
    pub exit: Exit,
    /// The value, or the name of the exception.
    pub result: String,
    /// The number of the first call with the same arguments, if this is not it.
    pub same_as: Option<u32>,
}

impl CallResult {
    /// The result, if it is a whole number.
    pub fn number(&self) -> Option<i64> {
        self.result.parse().ok()
    }

    /// What follows the call: `= 5`, or `raises ValueError`.
    pub fn ending(&self) -> String {
        let result = clip(&self.result, 60);
        match self.exit {
            Exit::Unfinished => String::new(),
            Exit::Returned | Exit::Cached => format!("= {result}"),
            Exit::Yielded => t!("call-yields", result),
            Exit::Raised => t!("call-raises", result),
        }
    }

    /// That it was a cache hit, or else that it was made before.
    fn remark(&self) -> Option<String> {
        match self.exit {
            Exit::Cached => Some(t!("call-cached")),
            _ => self.same_as.map(|_| t!("call-again")),
        }
    }

    pub fn remark_in_brackets(&self) -> String {
        self.remark().map(|text| t!("in-brackets", text)).unwrap_or_default()
    }

    pub fn role(&self) -> Role {
        Role::Error.when(self.exit == Exit::Raised)
    }

    fn value(&self) -> NodeValue {
        match self.exit {
            Exit::Unfinished => NodeValue::Pending,
            Exit::Returned | Exit::Cached if self.result.chars().count() <= 8 => NodeValue::Number(self.result.clone()),
            Exit::Returned | Exit::Cached => NodeValue::Phrase(clip(&self.result, 24)),
            Exit::Yielded | Exit::Raised => NodeValue::Phrase(clip(&self.ending(), 30)),
        }
    }

    /// The call's node, before or after it has ended.
    pub fn label(&self, call: &str, has_ended: bool) -> NodeLabel {
        let mut label = NodeLabel { value: NodeValue::Pending, ..NodeLabel::new(call) };
        label.notes.extend(self.remark().map(|remark| Note::new("", remark)));
        label.style = match self.exit {
            Exit::Raised if has_ended => NodeStyle::Loss,
            Exit::Cached => NodeStyle::Cached,
            _ if self.same_as.is_some() => NodeStyle::Repeated,
            _ => NodeStyle::Plain,
        };
        if has_ended {
            label.value = self.value();
            label.caption = self.role().span(format!("{} {}", self.ending(), self.remark_in_brackets()).trim());
        }
        label
    }

    /// Adds its fields to a JSON object.
    pub fn add_to(&self, object: &mut Json) {
        let result_if = |is_so: bool| if is_so { json!(self.result) } else { Json::Null };
        object["value"] = self.number().into();
        object["result"] = result_if(!matches!(self.exit, Exit::Unfinished | Exit::Raised));
        object["exception"] = result_if(self.exit == Exit::Raised);
        object["cached"] = (self.exit == Exit::Cached).into();
    }
}
