//! How one call of a user's function went.

use super::{abridge::abridged, run::Exit};
use crate::document::Role;
use serde_json::{Value as Json, json};

#[derive(Clone, Debug, Default)]
pub struct CallResult {
    pub exit: Exit,
    /// The value, or the name of the exception. Empty for a `void` function.
    pub result: String,
    /// An earlier call was made in just the same way.
    pub is_repeat: bool,
}

impl CallResult {
    /// The result, if it is a whole number.
    pub fn number(&self) -> Option<i64> {
        self.result.parse().ok()
    }

    pub fn shortened(&self, most: usize) -> String {
        abridged(&self.result, most)
    }

    /// What follows the call: `= 5`, or `raises ValueError`.
    pub fn ending(&self) -> String {
        let result = self.shortened(60);
        match self.exit {
            Exit::Unfinished => String::new(),
            Exit::Returned | Exit::Cached if result.is_empty() => String::new(),
            Exit::Returned | Exit::Cached => format!("= {result}"),
            Exit::Yielded => t!("call-yields", result),
            Exit::Raised => t!("call-raises", result),
        }
    }

    /// That it was a cache hit, or else that it was made before.
    pub fn remark(&self) -> Option<String> {
        match self.exit {
            Exit::Cached => Some(t!("call-cached")),
            _ if self.is_repeat => Some(t!("call-again")),
            _ => None,
        }
    }

    pub fn remark_in_brackets(&self) -> String {
        self.remark().map(|text| t!("in-brackets", text)).unwrap_or_default()
    }

    pub fn role(&self) -> Role {
        Role::Error.when(self.exit == Exit::Raised)
    }

    /// Adds its fields to a JSON object.
    pub fn add_to(&self, object: &mut Json) {
        let result_if = |is_so: bool| if is_so && !self.result.is_empty() { json!(self.result) } else { Json::Null };
        object["value"] = self.number().into();
        object["result"] = result_if(!matches!(self.exit, Exit::Unfinished | Exit::Raised));
        object["exception"] = result_if(self.exit == Exit::Raised);
        object["cached"] = (self.exit == Exit::Cached).into();
    }
}
