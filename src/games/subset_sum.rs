//! Subset sum: which of the items add up to the target?

use crate::{
    analysis::puzzle::{self, Board, Pick, Rules},
    document::figure::{Caption, Cell, Shade},
    games::prelude::*,
    search::{Budget, Puzzle},
};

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
    let mut board = empty(numbers[0], &numbers[1..]);
    for (level, word) in words {
        if level >= board.levels() {
            bail!("puzzle-too-many", levels = board.levels());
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

const TAKE: usize = 0;
const SKIP: usize = 1;

/// A pick's level is the item's place in the list, and its option is `TAKE` or `SKIP`.
#[derive(Debug)]
struct Subset {
    target: u64,
    items: Vec<u64>,
}

fn empty(target: u64, items: &[u64]) -> Board {
    Board::new(Rc::new(Subset { target, items: items.to_vec() }), Vec::new())
}

impl Subset {
    /// An item is bare until it is decided on: then `[3]` is taken and `(3)` skipped.
    fn cells(&self, board: &Board) -> Vec<Cell> {
        let cell = |(level, item): (usize, &u64)| {
            // An item whose taking was never undone is still in the sum.
            let is = |option| board.picks.contains(&Pick { level, option });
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

impl Rules for Subset {
    fn levels(&self) -> usize {
        self.items.len()
    }

    fn options(&self) -> usize {
        2
    }

    fn amount(&self, pick: Pick) -> u128 {
        if pick.option == TAKE { self.items[pick.level].into() } else { 0 }
    }

    /// No item is negative, so a sum that has passed the target cannot come back to it.
    fn allows(&self, board: &Board, pick: Pick) -> bool {
        board.sum + self.amount(pick) <= self.target.into()
    }

    fn is_solution(&self, board: &Board) -> bool {
        board.sum == self.target.into()
    }

    fn problem(&self) -> String {
        format!("{} {}", self.target, words::join(self.items.iter(), " "))
    }

    fn symbol(&self, option: usize) -> String {
        if option == TAKE { "y" } else { "n" }.into()
    }

    fn name(&self, pick: Pick) -> String {
        let item = self.items[pick.level];
        if pick.option == TAKE { t!("subset-take", item) } else { t!("subset-skip", item) }
    }

    fn figure(&self, board: &Board) -> Figure {
        self.with_sum(&self.cells(board), board.sum)
    }

    fn objection(&self, board: &Board, pick: Pick) -> (String, Figure) {
        let (sum, amount, mut cells) = (board.sum, self.amount(pick), self.cells(board));
        cells[pick.level] = Cell::rejected(self.items[pick.level]);
        let total = sum + amount;
        (t!("subset-passed", sum, amount, total, target = self.target), self.with_sum(&cells, total))
    }

    /// By meeting in the middle: each half of the items has at most 2^20 sums.
    fn count(&self, board: &Board, _: &mut Budget) -> Result<u64> {
        let (items, target) = (&self.items[board.level()..], self.target - board.sum as u64);
        let (left, right) = items.split_at(items.len() / 2);
        let right = sums(right, target);
        let mut count = 0;
        for sum in sums(left, target) {
            let wanted = target - sum;
            count += right.partition_point(|&other| other <= wanted) - right.partition_point(|&other| other < wanted);
        }
        Ok(count as u64)
    }

    fn exercise(&self, rng: &mut Rng) -> Board {
        let mut items: Vec<u64> = (1..=12).collect();
        rng.shuffle(&mut items);
        items.truncate(rng.usize(3..=6));
        let (largest, all) = (items.iter().copied().max().unwrap_or(0), items.iter().sum::<u64>());
        empty(rng.u64(largest..=largest.max(all * 2 / 3)), &items)
    }

    fn answer(&self, board: &Board) -> String {
        let mut taken = Vec::new();
        for pick in board.picks.iter().filter(|pick| pick.option == TAKE) {
            let item = self.items[pick.level];
            // Equal items are told apart by their places.
            let has_twin = self.items.iter().filter(|&&other| other == item).count() > 1;
            taken.push(if has_twin { format!("{item} (#{})", pick.level + 1) } else { item.to_string() });
        }
        format!("{{{}}}", taken.join(", "))
    }
}

/// The sum of each subset, up to `most`, in order.
fn sums(items: &[u64], most: u64) -> Vec<u64> {
    let mut sums = vec![0];
    for item in items {
        let with_item: Vec<u64> = sums.iter().map(|sum| sum + item).take_while(|&sum| sum <= most).collect();
        sums.extend(with_item);
        // This sort finds the two runs that are in order, and only merges them.
        sums.sort();
    }
    sums
}
