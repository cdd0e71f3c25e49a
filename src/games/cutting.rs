//! Cutting paper: cut a sheet in two along a grid line, leaving no strip that is one square wide.

use crate::{
    analysis::tables::Grid,
    document::figure,
    games::{entry::at_least_one, prelude::*},
};
use smallvec::SmallVec;

/// The longest side of a sheet. The time for the table of values grows with its cube.
const SIDE: u64 = 500;
const EXERCISE_SIDE: u64 = 7;
const DRAWN_SHEETS: usize = 6;
const DRAWN_SIDE: u64 = 10;

pub static ENTRY: Entry = Entry {
    lesson: "sums",
    numbers: Numbers::Exactly(2),
    table: Some(table),
    profile: Profile { hint: || t!("cutting-halves"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("cutting", "4x6", || t!("cutting-rules"), open)
};

/// A sheet's width and height.
type Sheet = [u64; 2];
type Sheets = SmallVec<[Sheet; 3]>;

pub struct Cutting {
    /// The Grundy value of each sheet, by width and height.
    values: Vec<Vec<Nimber>>,
}

#[derive(Clone, Copy)]
pub struct Cut {
    sheet: usize,
    halves: [Sheet; 2],
}

fn check_sides(sides: &[u64]) -> Result<()> {
    match sides.iter().find(|side| !(2..=SIDE).contains(side)) {
        Some(side) => Err(over_limit!("cutting-side", side, most = SIDE)),
        None => Ok(()),
    }
}

fn open(spec: &Spec) -> Result<Position> {
    let sides = at_least_one(typed::numbers(&typed::plain(&spec.text()).replace(['x', 'X', '×', '+'], " "))?)?;
    let (sheets, []) = sides.as_chunks() else { bail!("cutting-pairs") };
    check_sides(&sides)?;
    let reach = sides.iter().copied().fold(EXERCISE_SIDE, u64::max);
    Ok(spec.load(Cutting::new(reach))?.position(Sheets::from_slice(sheets)))
}

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let to = sizes.last(10, Grid::SIDE)?.max(2);
    let game = spec.load(Cutting::new(to))?;
    let sheet = |width, height| game.position(Sheets::from_slice(&[[width, height]]));
    Grid::new(["w", "h"], 2..=to, 2..=to, &sheet).table(t!("cutting-grid"), sizes.columns)
}

fn cuts([width, height]: Sheet) -> impl Iterator<Item = [Sheet; 2]> {
    let down = (2..=width / 2).map(move |part| [[part, height], [width - part, height]]);
    let across = (2..=height / 2).map(move |part| [[width, part], [width, height - part]]);
    down.chain(across)
}

fn name([width, height]: Sheet) -> String {
    format!("{width}x{height}")
}

impl Cutting {
    pub fn new(reach: u64) -> Cutting {
        let mut game = Cutting { values: vec![vec![Nimber::ZERO; reach as usize + 1]; reach as usize + 1] };
        for width in 2..=reach {
            for height in 2..=reach {
                let grundy = Nimber::mex(&game.options([width, height]).collect::<Vec<_>>());
                game.values[width as usize][height as usize] = grundy;
            }
        }
        game
    }

    pub fn value_of(&self, [width, height]: Sheet) -> Nimber {
        self.values[width as usize][height as usize]
    }

    fn options(&self, sheet: Sheet) -> impl Iterator<Item = Nimber> {
        cuts(sheet).map(|[a, b]| self.value_of(a) + self.value_of(b))
    }
}

impl Game for Cutting {
    type State = Sheets;
    type Move = Cut;

    fn moves(&self, sheets: &Sheets) -> Result<impl Iterator<Item = Cut>> {
        Ok((0..sheets.len()).flat_map(|sheet| cuts(sheets[sheet]).map(move |halves| Cut { sheet, halves })))
    }

    fn play(&self, sheets: &Sheets, cut: &Cut) -> Sheets {
        sheets[..cut.sheet].iter().chain(&cut.halves).chain(&sheets[cut.sheet + 1..]).copied().collect()
    }

    fn canonical(&self, sheets: &Sheets) -> Sheets {
        let mut sorted = sheets.clone();
        sorted.sort_unstable();
        sorted
    }

    fn parts(&self, sheets: &Sheets) -> Vec<Sheets> {
        piles::as_parts(sheets)
    }
}

impl Notation for Cutting {
    fn write(&self, sheets: &Sheets) -> String {
        words::join(sheets.iter().copied().map(name), " ")
    }

    fn write_in_list(&self, sheets: &Sheets) -> String {
        words::join(sheets.iter().copied().map(name), "+")
    }

    fn in_table(&self, sheets: &Sheets) -> Sheets {
        self.canonical(sheets)
    }

    fn name_move(&self, sheets: &Sheets, cut: &Cut) -> String {
        let sheet = sheets[cut.sheet];
        let is_alone = sheets.iter().filter(|&&other| other == sheet).count() == 1;
        let number = if is_alone { String::new() } else { format!("#{} ", cut.sheet + 1) };
        format!("{number}{}→{}", name(sheet), words::join(cut.halves.map(name), "+"))
    }

    fn figure(&self, sheets: &Sheets) -> Figure {
        if sheets.len() > DRAWN_SHEETS || sheets.iter().flatten().any(|&side| side > DRAWN_SIDE) {
            return Figure::Name(self.write(sheets));
        }
        let square = figure::Cell::new('■').symbol("").shade(figure::Shade::Tan);
        let part = |&[width, height]: &Sheet| {
            let grid = figure::Grid::new(vec![vec![square.clone(); width as usize]; height as usize]);
            figure::Part::new(name([width, height]), Figure::Grid(grid))
        };
        Figure::Parts(sheets.iter().map(part).collect())
    }

    fn exercise(&self, _: &Sheets, rng: &mut Rng) -> Option<Sheets> {
        // All the cuts of one small sheet are equally good, so a choice takes a second one.
        let count = rng.usize(1..=2);
        Some((0..count).map(|_| [rng.u64(2..=5), rng.u64(4..=EXERCISE_SIDE)]).collect())
    }
}

impl Theory for Cutting {
    fn grundy_of_part(&self, sheet: &Sheets) -> Result<Option<Nimber>> {
        Ok(Some(self.value_of(sheet[0])))
    }

    fn effort(&self, sheets: &Sheets) -> Effort {
        const SEARCHED_SQUARES: u64 = 100;
        let squares: u64 = sheets.iter().map(|[width, height]| width * height).sum();
        if squares <= SEARCHED_SQUARES { Effort::Quick } else { Effort::None }
    }

    fn moves_in_part<'a>(&'a self, sheets: &'a Sheets, sheet: usize, target: Nimber) -> Option<Moves<'a, Cutting>> {
        let hits = cuts(sheets[sheet]).filter(move |&[a, b]| self.value_of(a) + self.value_of(b) == target);
        Some(Box::new(hits.map(move |halves| Cut { sheet, halves })))
    }
}

impl Teach for Cutting {
    fn explain(&self, sheets: &Sheets, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("cutting-halves"));
        let values: Vec<u64> = sheets.iter().map(|&sheet| self.value_of(sheet).0).collect();
        let part = |index: usize| [name(sheets[index]), format!("mex {}", words::set(self.options(sheets[index])))];
        xor::explain_parts(t!("head-sheet"), &values, &part, report);
        Ok(())
    }
}
