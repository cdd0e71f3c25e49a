//! The score under best play, from the leads.

use super::{
    leads::Leads,
    rules::{Ends, Row},
};
use crate::games::prelude::*;

impl Ends {
    /// What the player to move will gain on the other from the numbers that are left.
    pub fn lead(&self, row: &Row) -> i64 {
        let mut leads = self.leads.borrow_mut();
        if let Some(lead) = leads.get(&row.all, &row.left) {
            return lead;
        }
        *leads = Leads::new(&row.all, &row.left);
        leads.whole()
    }
}

impl Theory for Ends {
    fn value(&self, row: &Row) -> Option<Value> {
        Some(Value::Score(row.with_gain(self.lead(row))))
    }
}
