//! Subset sum: which of the items add up to the target?

mod meet_in_the_middle;
mod rules;

use crate::{
    analysis::puzzle::{self, Board, Pick},
    document::figure::{Caption, Cell, Shade},
    games::prelude::*,
    search::{Budget, Puzzle},
};
use rules::{SKIP, Subset, TAKE};

const SUBSET_ITEMS: usize = 40;

pub static ENTRY: Entry = Entry {
    aliases: &["subsets", "子集和"],
    lesson: "backtracking",
    profile: puzzle::PROFILE,
    ..Entry::new("subset-sum", "7 3 5 4 2", || t!("subset-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let (numbers, words) = puzzle::read(&spec.text())?;
    if !(2..=SUBSET_ITEMS + 1).contains(&numbers.len()) {
        return Err(over_limit!("subset-numbers", most = SUBSET_ITEMS));
    }
    let mut board = Subset::new(numbers[0], &numbers[1..]);
    for (level, word) in words {
        if level >= board.items.len() {
            bail!("puzzle-too-many", levels = board.items.len());
        }
        let option = match word.as_str() {
            "y" => TAKE,
            "n" => SKIP,
            _ => bail!("subset-choice", word = words::clip(&word, 30)),
        };
        board.make(Pick { level, option });
    }
    Ok(puzzle::position(&spec.setup, board))
}

impl Subset {
    /// An item is bare until it is decided on: then `[3]` is taken and `(3)` skipped.
    fn cells(&self) -> Vec<Cell> {
        let cell = |(level, item): (usize, &u64)| {
            // An item whose taking was never undone is still in the sum.
            let is = |option| self.decided.contains(&Pick { level, option });
            if is(TAKE) {
                Cell::boxed(item).role(Role::Strong).shade(Shade::Tan)
            } else if is(SKIP) {
                Cell::new(format!("({item})")).role(Role::Faint)
            } else {
                Cell::new(format!(" {item} ")).symbol(item)
            }
        };
        self.items.iter().enumerate().map(cell).collect()
    }

    fn with_sum(&self, cells: &[Cell], sum: u128) -> Figure {
        let target = self.target;
        let brief = if sum > target.into() { format!("{sum} > {target}") } else { t!("picture-sum", sum) };
        let caption = Caption { text: t!("figure-sum", sum, target), brief: Some(brief), is_summary: true };
        Figure::list(cells).captioned(caption)
    }
}

impl Board for Subset {
    fn picks(&self) -> &[Pick] {
        &self.decided
    }

    fn problem(&self) -> String {
        format!("{} {}", self.target, words::join(self.items.iter(), " "))
    }

    fn symbol(option: usize) -> String {
        if option == TAKE { "y" } else { "n" }.into()
    }

    fn name(&self, pick: Pick) -> String {
        let item = self.items[pick.level];
        if pick.option == TAKE { t!("subset-take", item) } else { t!("subset-skip", item) }
    }

    fn figure(&self) -> Figure {
        self.with_sum(&self.cells(), self.sum)
    }

    fn objection(&self, pick: Pick) -> (String, Figure) {
        let (sum, amount, mut cells) = (self.sum, self.amount(pick), self.cells());
        cells[pick.level] = Cell::rejected(self.items[pick.level]);
        let total = sum + amount;
        (t!("subset-passed", sum, amount, total, target = self.target), self.with_sum(&cells, total))
    }

    fn count(&self, _: &mut Budget) -> Result<u64> {
        Ok(meet_in_the_middle::count(&self.items[self.level()..], self.target - self.sum as u64))
    }

    fn exercise(rng: &mut Rng) -> Subset {
        let mut items: Vec<u64> = (1..=12).collect();
        rng.shuffle(&mut items);
        items.truncate(rng.usize(3..=6));
        let (largest, all) = (items.iter().copied().max().unwrap_or(0), items.iter().sum::<u64>());
        Subset::new(rng.u64(largest..=largest.max(all * 2 / 3)), &items)
    }

    fn answer(&self) -> String {
        let mut taken = Vec::new();
        for pick in self.decided.iter().filter(|pick| pick.option == TAKE) {
            let item = self.items[pick.level];
            // Equal items are told apart by their places.
            let has_twin = self.items.iter().filter(|&&other| other == item).count() > 1;
            taken.push(if has_twin { format!("{item} (#{})", pick.level + 1) } else { item.to_string() });
        }
        format!("{{{}}}", taken.join(", "))
    }
}
