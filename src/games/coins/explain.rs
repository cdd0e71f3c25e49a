//! The row taken apart into rows with one head each.

use super::{
    head_values::HeadValues,
    rules::{Coins, Row},
};
use crate::games::prelude::*;

const DRAWN_COINS: u64 = 20;
const LISTED_HEADS: usize = 12;

impl Coins {
    fn as_sum_of_heads(&self, row: &Row) -> Block {
        let len = row.letters.max(row.last_head());
        let line = |sign: &str, is_head: &dyn Fn(u64) -> bool| -> Text {
            let coin = |place| if is_head(place) { Role::Strong.span("  H") } else { Role::Faint.span("  T") };
            std::iter::once(sign.into()).chain((1..=len).map(coin)).collect()
        };
        let numbers: String = (1..=len).map(|place| format!("{place:>3}")).collect();
        let mut lines = vec![spans![" ", Role::Faint.span(numbers)], line(" ", &|place| row.is_head(place))];
        for (index, &head) in row.heads.iter().enumerate() {
            let mut alone = line(if index == 0 { "=" } else { "+" }, &|place| place == head);
            alone.push(Role::Mark.span(format!("   SG {}", self.head_values.value(head))));
            lines.push(alone);
        }
        Block::Picture(lines)
    }

    fn values_in_words(&self) -> String {
        match self.head_values {
            HeadValues::Single => t!("coins-single"),
            HeadValues::Turtles => t!("coins-turtles"),
            HeadValues::MockTurtles => t!("coins-mock"),
            HeadValues::Ruler => t!("coins-powers"),
            HeadValues::Tabled(_) => t!("coins-tabled"),
        }
    }
}

impl Teach for Coins {
    fn explain(&self, row: &Row, _: &Position, report: &mut Report) -> Result<()> {
        if row.heads.is_empty() {
            report.add(self.figure(row));
            report.say(t!("coins-none"));
            return Ok(());
        }
        report.say(t!("coins-apart", values = self.values_in_words()));
        let values: Vec<u64> = row.heads.iter().map(|&head| self.head_values.value(head)).collect();
        if row.letters.max(row.last_head()) > DRAWN_COINS {
            let rows = row.heads.iter().zip(&values).map(|(&head, value)| spans![head, Role::Strong.span(value)]);
            report.add(Table::new(spans![t!("head-head"), "SG"], rows.take(LISTED_HEADS)));
            if values.len() > LISTED_HEADS {
                report.note(t!("parts-cut", shown = LISTED_HEADS, parts = words::count(values.len())));
            }
        } else {
            report.add(self.as_sum_of_heads(row));
        }
        if values.len() > 1 {
            xor::explain(&values, report);
        }
        report.fact("head-values", words::first(&values, LISTED_HEADS, ","));
        Ok(())
    }
}
