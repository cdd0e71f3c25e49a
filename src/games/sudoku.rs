//! Sudoku: fill in the blanks so that no row, column or box has a digit twice.

use crate::{
    analysis::{
        Algorithm, Variant,
        puzzle::{self, Board, Pick, Rules},
    },
    document::figure::{Cell, Grid},
    games::prelude::*,
    search::{Budget, Puzzle},
};

pub static ENTRY: Entry = Entry {
    aliases: &["数独"],
    lesson: "backtracking",
    numbers: Numbers::None,
    profile: Profile {
        variants: |kind| {
            let mut variants = (puzzle::PROFILE.variants)(kind);
            variants.insert(1, Variant::new("fewest", Algorithm::FewestFirst));
            variants
        },
        ..puzzle::PROFILE
    },
    ..Entry::new("sudoku", "..../..21/.2.4/34.2", || t!("sudoku-rules"), open)
};

/// Each cell's digit less one, in reading order.
type Digits = Vec<Option<usize>>;

fn read(text: &str) -> Result<Digits> {
    let text = typed::plain(text);
    let is_ruling = |c: char| c.is_whitespace() || "|+-,[]\"'".contains(c);
    let rows: Vec<Vec<char>> = text.split('/').map(|row| row.chars().filter(|&c| !is_ruling(c)).collect()).collect();
    let rows: Vec<&[char]> = rows.iter().map(Vec::as_slice).filter(|row| !row.is_empty()).collect();
    let size = match rows[..] {
        [cells] if [16, 81].contains(&cells.len()) => cells.len().isqrt(),
        [cells] => bail!("sudoku-cells", cells = cells.len()),
        _ if [4, 9].contains(&rows.len()) => rows.len(),
        _ => bail!("sudoku-rows", rows = rows.len()),
    };
    if let Some(index) = rows.iter().position(|row| rows.len() > 1 && row.len() != size) {
        bail!("sudoku-row", row = index + 1, cells = rows[index].len(), size);
    }
    let digit = |(cell, sign): (usize, char)| match sign.to_digit(10) {
        Some(digit @ 1..) if digit as usize <= size => Ok(Some(digit as usize - 1)),
        _ if ".0_*".contains(sign) => Ok(None),
        _ => Err(error!("sudoku-digit", sign, cell = name(size, cell), size)),
    };
    rows.concat().into_iter().enumerate().map(digit).collect()
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(puzzle::position(&spec.setup, board(read(&spec.text())?)))
}

/// A digit that clashes with an earlier one counts as a choice, so that the clash is shown like any other.
fn board(digits: Digits) -> Board {
    let mut sudoku = Sudoku { size: digits.len().isqrt(), given: vec![None; digits.len()], ..Sudoku::default() };
    let mut picks = Vec::new();
    for (cell, digit) in digits.iter().enumerate().filter_map(|(cell, digit)| Some((cell, (*digit)?))) {
        if sudoku.candidates(&sudoku.used_by_given, cell) >> digit & 1 == 1 {
            sudoku.given[cell] = Some(digit);
            sudoku.used_by_given = sudoku.with_digit(sudoku.used_by_given, cell, digit);
        } else {
            picks.push(Pick { level: sudoku.blanks.len(), option: digit });
            sudoku.blanks.push(cell);
        }
    }
    sudoku.blanks.extend((0..digits.len()).filter(|&cell| digits[cell].is_none()));
    Board::new(Rc::new(sudoku), picks)
}

fn name(size: usize, cell: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

/// For each row, column and box, a bit for each digit that it has.
type Used = [u16; 27];

/// A pick's level is the index of its cell among the blanks, and its option is one less than the digit.
#[derive(Debug, Default)]
struct Sudoku {
    size: usize,
    given: Digits,
    used_by_given: Used,
    blanks: Vec<usize>,
}

impl Sudoku {
    /// The cell's row, column and box, as indices into `Used`.
    fn groups(&self, cell: usize) -> [usize; 3] {
        // Each size has a line of its own, since the processor divides far sooner by a constant.
        let (row, column, square) = match self.size {
            4 => (cell / 4, cell % 4, cell / 8 * 2 + cell % 4 / 2),
            _ => (cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3),
        };
        [row, 9 + column, 18 + square]
    }

    fn with_digit(&self, mut used: Used, cell: usize, digit: usize) -> Used {
        for group in self.groups(cell) {
            used[group] |= 1 << digit;
        }
        used
    }

    fn used(&self, board: &Board) -> Used {
        let mut used = self.used_by_given;
        for pick in &board.picks {
            used = self.with_digit(used, self.blanks[pick.level], pick.option);
        }
        used
    }

    /// A bit for each digit that clashes with none.
    fn candidates(&self, used: &Used, cell: usize) -> u16 {
        let [row, column, square] = self.groups(cell);
        !(used[row] | used[column] | used[square]) & ((1 << self.size) - 1)
    }

    fn digits(&self, board: &Board) -> Digits {
        let mut digits = self.given.clone();
        board.picks.iter().for_each(|pick| digits[self.blanks[pick.level]] = Some(pick.option));
        digits
    }

    fn text(&self, digits: &Digits) -> String {
        let sign = |digit: &Option<usize>| digit.map_or('.', |digit| char::from(b'1' + digit as u8));
        words::join(digits.chunks(self.size).map(|row| String::from_iter(row.iter().map(sign))), "/")
    }

    fn grid(&self, board: &Board) -> Grid {
        let draw = |(digit, given): (Option<usize>, &Option<usize>)| match digit {
            None => Cell::blank('.'),
            Some(digit) => Cell::new(digit + 1).role(if given.is_some() { Role::Strong } else { Role::Source }),
        };
        let cells: Vec<Cell> = self.digits(board).into_iter().zip(&self.given).map(draw).collect();
        Grid { boxes: Some(self.size.isqrt()), ..Grid::new(cells.chunks(self.size).map(Vec::from).collect()) }
    }

    /// The ways to fill these cells, always taking the one with the fewest candidates next.
    fn count_by_masks(&self, blanks: &mut [usize], used: Used, budget: &mut Budget) -> Result<u64> {
        // A call looks at every blank, so it counts as several.
        budget.enter_call(1 + blanks.len() / 4)?;
        let fewest = (0..blanks.len()).min_by_key(|&index| self.candidates(&used, blanks[index]).count_ones());
        let Some(fewest) = fewest else {
            budget.leave_call();
            return Ok(1);
        };
        blanks.swap(0, fewest);
        let (cell, mut count) = (blanks[0], 0);
        for digit in (0..self.size).filter(|digit| self.candidates(&used, cell) >> digit & 1 == 1) {
            count += self.count_by_masks(&mut blanks[1..], self.with_digit(used, cell, digit), budget)?;
        }
        budget.leave_call();
        Ok(count)
    }
}

impl Rules for Sudoku {
    fn levels(&self) -> usize {
        self.blanks.len()
    }

    fn options(&self) -> usize {
        self.size
    }

    fn allows(&self, board: &Board, pick: Pick) -> bool {
        self.candidates(&self.used(board), self.blanks[pick.level]) >> pick.option & 1 == 1
    }

    fn most_constrained(&self, board: &Board) -> Option<usize> {
        let used = self.used(board);
        board.open_levels().min_by_key(|&level| self.candidates(&used, self.blanks[level]).count_ones())
    }

    /// With as many cells as digits, a row, a column or a box that has every digit has none twice.
    fn is_solution(&self, board: &Board) -> bool {
        let mut used = Used::default();
        for (cell, digit) in self.digits(board).into_iter().enumerate() {
            used = digit.map_or(used, |digit| self.with_digit(used, cell, digit));
        }
        used.iter().filter(|digits| digits.count_ones() as usize == self.size).count() == 3 * self.size
    }

    fn problem(&self) -> String {
        self.text(&self.given)
    }

    fn write(&self, board: &Board) -> String {
        self.text(&self.digits(board))
    }

    /// With spaces, so that a line breaks between rows.
    fn answer(&self, board: &Board) -> String {
        self.write(board).replace('/', " ")
    }

    fn name(&self, pick: Pick) -> String {
        format!("{}={}", name(self.size, self.blanks[pick.level]), pick.option + 1)
    }

    /// A player may fill any blank, and not only the one that the search would.
    fn read_any(&self, text: &str) -> Option<Pick> {
        let [row, column, digit] = typed::numbers_in(text)[..] else { return None };
        let index = |number: u64| (1..=self.size as u64).contains(&number).then(|| number as usize - 1);
        let cell = index(row)? * self.size + index(column)?;
        Some(Pick { level: self.blanks.iter().position(|&blank| blank == cell)?, option: index(digit)? })
    }

    fn figure(&self, board: &Board) -> Figure {
        Figure::Grid(self.grid(board))
    }

    fn objection(&self, board: &Board, pick: Pick) -> (String, Figure) {
        let (cell, digit, mut grid) = (self.blanks[pick.level], pick.option + 1, self.grid(board));
        let given = (0..self.given.len()).filter(|&other| self.given[other] == Some(pick.option));
        let chosen = board.picks.iter().filter(|other| other.option == pick.option);
        let same_digit: Vec<usize> = given.chain(chosen.map(|other| self.blanks[other.level])).collect();
        let clash_in = |kind: usize| {
            let other = same_digit.iter().find(|&&other| self.groups(other)[kind] == self.groups(cell)[kind]);
            other.map(|&other| (kind, other))
        };
        let (kind, other) = (0..3).find_map(clash_in).unwrap_or((0, cell));
        grid.rows[other / self.size][other % self.size] = Cell { marked: true, ..Cell::new(digit).role(Role::Strong) };
        grid.rows[cell / self.size][cell % self.size] = Cell { marked: true, ..Cell::new(digit).role(Role::Loss) };
        let other = name(self.size, other);
        let reason = match kind {
            0 => t!("sudoku-in-row", digit, other),
            1 => t!("sudoku-in-column", digit, other),
            _ => t!("sudoku-in-box", digit, other),
        };
        (reason, Figure::Grid(grid))
    }

    fn count(&self, board: &Board, budget: &mut Budget) -> Result<u64> {
        let mut blanks: Vec<usize> = board.open_levels().map(|level| self.blanks[level]).collect();
        self.count_by_masks(&mut blanks, self.used(board), budget)
    }

    /// A few digits at random on the small board.
    fn exercise(&self, rng: &mut Rng) -> Board {
        let (mut filled, count) = (board(vec![None; 16]), rng.usize(4..=7));
        for level in rng.choose_multiple(0..16, count) {
            let allowed: Vec<Pick> = filled.choices(level).filter(|&pick| filled.allows(pick)).collect();
            rng.choice(allowed).into_iter().for_each(|pick| filled.make(pick));
        }
        let mut digits = vec![None; 16];
        filled.picks.iter().for_each(|pick| digits[pick.level] = Some(pick.option));
        let board = board(digits);
        // A blank that nothing fits is seen at a glance.
        let has_choice = |level| board.choices(level).any(|pick| board.allows(pick));
        if (0..board.levels()).all(has_choice) { board } else { self.exercise(rng) }
    }
}
