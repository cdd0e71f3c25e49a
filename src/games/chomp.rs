//! Chomp: eat a square of a chocolate bar, with all that is right of it and below it. No formula is known.

use crate::{
    document::figure::{Cell, Grid, Shade},
    games::prelude::*,
};

pub static ENTRY: Entry = Entry::new("chomp", "4 4 4", || t!("chomp-rules"), open);

const CHOMP_ROWS: usize = 32;
const CHOMP_COLUMNS: u64 = 255;

struct Chomp;

/// The length of each row, from the top. The rows below the bar have length 0.
type Bar = [u8; CHOMP_ROWS];

/// A row and a column, from 0.
type Square = (usize, u8);

fn open(spec: &Spec) -> Result<Position> {
    let lengths = spec.numbers()?;
    if lengths.len() > CHOMP_ROWS || lengths.iter().any(|&length| length > CHOMP_COLUMNS) {
        bail!("chomp-size", rows = CHOMP_ROWS, columns = CHOMP_COLUMNS);
    }
    if lengths[0] == 0 {
        bail!("chomp-poison");
    }
    let mut bar = [0; CHOMP_ROWS];
    for (row, &length) in lengths.iter().enumerate() {
        if row > 0 && length > lengths[row - 1] {
            bail!("chomp-longer", row = row + 1, length, above = lengths[row - 1]);
        }
        bar[row] = length as u8;
    }
    spec.position(Chomp, bar)
}

fn rows(bar: &Bar) -> &[u8] {
    let count = bar.iter().position(|&length| length == 0).unwrap_or(CHOMP_ROWS);
    &bar[..count]
}

impl Game for Chomp {
    type State = Bar;
    type Move = Square;

    /// Every square but the poisoned one, at the top left.
    fn moves(&self, bar: &Bar) -> Result<impl Iterator<Item = Square>> {
        let squares = (0..rows(bar).len()).flat_map(|row| (0..bar[row]).map(move |column| (row, column)));
        Ok(squares.skip(1))
    }

    fn play(&self, bar: &Bar, &(row, column): &Square) -> Bar {
        let mut after = *bar;
        for length in &mut after[row..] {
            *length = column.min(*length);
        }
        after
    }
}

impl Notation for Chomp {
    fn write(&self, bar: &Bar) -> String {
        words::join(rows(bar), " ")
    }

    fn name_move(&self, _: &Bar, (row, column): &Square) -> String {
        format!("r{}c{}", row + 1, column + 1)
    }

    fn figure(&self, bar: &Bar) -> Figure {
        let chocolate = Cell::new('■').symbol("").shade(Shade::Tan);
        let mut squares: Vec<_> = rows(bar).iter().map(|&length| vec![chocolate.clone(); length.into()]).collect();
        squares[0][0] = Cell::new('×').symbol("").shade(Shade::Black);
        Figure::Grid(Grid::new(squares))
    }
}
