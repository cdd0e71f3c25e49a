//! Subset sum: which of the items add up to the target?

mod halves;
mod rules;

use crate::{
    analysis::puzzle::{self, Board, Pick},
    document::figure::{Slot, Slots, Standing, Sum},
    games::prelude::*,
    search::{Budget, Puzzle},
};
use rules::{SKIP, Subset, TAKE};

const SUBSET_ITEMS: usize = 40;

pub static ENTRY: Entry = Entry {
    aliases: &["subsets", "子集和"],
    lesson: "backtracking",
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
    fn slots(&self) -> Slots {
        let mut slots: Vec<Slot> = self.items.iter().map(|&item| Slot::new(item, Standing::Open)).collect();
        for pick in &self.decided {
            let slot = &mut slots[pick.level];
            // An item whose taking was never undone is still in the sum.
            if slot.standing != Standing::Chosen {
                slot.standing = if pick.option == TAKE { Standing::Chosen } else { Standing::Skipped };
            }
        }
        Slots { slots, sum: Some(Sum { now: self.sum, target: self.target }) }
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
        Figure::Slots(self.slots())
    }

    fn objection(&self, pick: Pick) -> (String, Figure) {
        let (sum, amount, mut slots) = (self.sum, self.amount(pick), self.slots());
        slots.slots[pick.level] = Slot { marked: true, ..Slot::new(self.items[pick.level], Standing::Rejected) };
        slots.sum = Some(Sum { now: sum + amount, target: self.target });
        (t!("subset-passed", sum, amount, total = sum + amount, target = self.target), Figure::Slots(slots))
    }

    fn count(&self, _: &mut Budget) -> Result<u64> {
        Ok(halves::count(&self.items[self.level()..], self.target - self.sum as u64))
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
