//! The table over stretches, and the choice between the two ends.

use super::{Ends, Row, leads::by_length};
use crate::{
    document::{Spot, TableStep},
    games::prelude::*,
};

/// The longest row that has a table, and the longest whose table `explain` draws.
const TABLE_NUMBERS: usize = 100;
const DRAWN_NUMBERS: usize = 8;

/// A negative number is bracketed where it is subtracted.
fn subtraction(a: i64, b: i64) -> String {
    if b < 0 { format!("{a} − ({b})") } else { format!("{a} − {b}") }
}

/// A row for each first number and a column for each last one, filled in from the diagonal outwards.
fn triangle(numbers: &[i64]) -> (Table, Data) {
    let mut leads = Vec::new();
    by_length(numbers, |of_length| leads.push(of_length.to_vec()));
    let len = numbers.len();
    let header = std::iter::once("i \\ j".into()).chain((1..=len).map(Span::from)).collect();
    let blank = |first: usize| std::iter::once(first.into()).chain((0..len).map(|_| "".into())).collect();
    let (mut table, mut rows) = (Table { grid: true, ..Table::new(header, (1..=len).map(blank)) }, Vec::new());
    for length in 1..=len {
        for (first, &lead) in leads[length].iter().enumerate() {
            let last = first + length - 1;
            let name = format!("lead({}, {})", first + 1, last + 1);
            let (successors, sentence) = if length == 1 {
                (Vec::new(), t!("ends-one", name, lead))
            } else {
                let left = subtraction(numbers[first], leads[length - 1][first + 1]);
                let right = subtraction(numbers[last], leads[length - 1][first]);
                let rests = vec![Spot::cell(first + 1, last + 1), Spot::cell(first, last)];
                (rests, format!("{name} = max({left}, {right}) = {lead}"))
            };
            table.rows[first][last + 1] = Role::Strong.when(length == len).span(lead);
            let at = Spot::cell(first, last + 1);
            table.steps.push(TableStep { at, name, value: Value::whole_score(lead), successors, sentence });
            rows.push(fields![first + 1, last + 1, lead]);
        }
    }
    (table, Data::of(&["first", "last", "lead"], rows))
}

impl Ends {
    fn table_of(&self, row: &Row) -> Result<ValueTable> {
        if row.left.len() > TABLE_NUMBERS {
            return Err(over_limit!("ends-table-large", most = TABLE_NUMBERS));
        }
        let (table, data) = triangle(row.numbers());
        let mut report = Report::from(vec![self.figure(row).into(), Block::say(t!("ends-table")), table.into()]);
        self.add_facts(row, &mut report);
        report.value_fact(Value::whole_score(row.with_gain(self.lead(row))));
        Ok(ValueTable::new(report, data))
    }

    /// What each player gets from the numbers that are left: the one to move, and the other.
    fn totals(&self, row: &Row) -> [i64; 2] {
        let sum: i64 = row.numbers().iter().sum();
        [(sum + self.lead(row)) / 2, (sum - self.lead(row)) / 2]
    }

    fn add_facts(&self, row: &Row, report: &mut Report) {
        report.fact("lead", self.lead(row));
        report.fact("totals", words::join(self.totals(row), ","));
    }
}

impl Teach for Ends {
    fn explain(&self, row: &Row, _: &Position, report: &mut Report) -> Result<()> {
        report.add(self.figure(row));
        self.add_facts(row, report);
        if row.left.is_empty() {
            return Ok(());
        }
        if (2..=DRAWN_NUMBERS).contains(&row.left.len()) {
            report.say(t!("ends-table"));
            report.add(Table { steps: Vec::new(), ..triangle(row.numbers()).0 });
        }
        report.say(t!("ends-choice"));
        let lead = self.lead(row);
        let mut choices = Table::new(spans![t!("head-move"), t!("head-their-lead"), t!("head-your-lead")], []);
        for end in self.moves(row)? {
            let (taken, rest) = (row.at(end), self.lead(&self.play(row, &end)));
            let working =
                Role::Mark.when(taken - rest == lead).span(format!("{} = {}", subtraction(taken, rest), taken - rest));
            choices.rows.push(spans![self.name_move(row, &end), rest, working]);
        }
        report.add(choices);
        let [mine, theirs] = self.totals(row);
        report.say(t!("ends-totals", sum = mine + theirs, lead, mine, theirs));
        if row.mover == Player::Second || row.lead != 0 {
            let player = ["MAX", "MIN"][row.mover as usize];
            report.say(t!("ends-so-far", before = row.lead, player, score = row.with_gain(lead)));
        }
        Ok(())
    }

    fn table(&self, row: &Row) -> Option<Result<ValueTable>> {
        Some(self.table_of(row))
    }
}
