//! The shared variables of a program as they stand, while its records are read.

use super::{
    interner::Interner,
    run::{Function, TextId, Variable},
    value::{MORE, Value},
};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Variables {
    pub all: Vec<Variable>,
    pub values: Vec<TextId>,
    by_name: FxHashMap<String, usize>,
    /// For each variable that holds an object, the variables that are its fields.
    fields: FxHashMap<String, Vec<usize>>,
    /// The object whose fields were last taken as variables.
    receiver: TextId,
}

impl Variables {
    fn index(&mut self, name: &str, is_receivers: bool) -> usize {
        let Some(&index) = self.by_name.get(name) else {
            self.by_name.insert(name.into(), self.all.len());
            self.all.push(Variable { name: name.into(), is_receivers });
            self.values.push(0);
            return self.all.len() - 1;
        };
        self.all[index].is_receivers &= is_receivers;
        index
    }

    /// An object's fields are variables of their own, since some of them change and others never do.
    pub fn set(&mut self, name: &str, text: &str, texts: &mut Interner<u8>) {
        for index in self.fields.remove(name).unwrap_or_default() {
            self.values[index] = 0;
        }
        let (whole, fields) = (self.index(name, false), Value::fields(text));
        self.values[whole] = if fields.is_empty() { texts.add(text.as_bytes()) } else { 0 };
        for (field, value) in fields {
            let index = self.index(&format!("{name}.{field}"), false);
            self.values[index] = texts.add(value.as_bytes());
            self.fields.entry(name.into()).or_default().push(index);
        }
    }

    /// The same for the object that a method is called on.
    pub fn take_fields(&mut self, receiver: TextId, method: &Function, texts: &mut Interner<u8>) {
        if std::mem::replace(&mut self.receiver, receiver) != receiver {
            let object = String::from_utf8_lossy(texts.get(receiver)).into_owned();
            for (field, value) in Value::fields(&object) {
                let index = self.index(&method.field_name(field), true);
                self.values[index] = texts.add(value.as_bytes());
            }
        }
    }

    /// The count of the changes that a variable's text does not show is a variable of its own, whose name ends in `…`.
    pub fn count_hidden_change(&mut self, name: &str, texts: &mut Interner<u8>) {
        let index = self.index(&format!("{name}{MORE}"), false);
        let count: u64 = String::from_utf8_lossy(texts.get(self.values[index])).parse().unwrap_or(0);
        self.values[index] = texts.add((count + 1).to_string().as_bytes());
    }
}
