//! Georgia and Bob: slide a piece left along a strip, never onto or past another.
//!
//! Pair the pieces from the right. The gaps inside the pairs are piles of Nim.

use crate::{
    analysis::tables::Grid,
    document::figure::{Cell, Row},
    games::prelude::*,
};

pub static ENTRY: Entry = Entry {
    aliases: &["poj-1704", "georgia-and-bob"],
    lesson: "staircase",
    table: Some(table),
    profile: Profile { hint: || t!("staircase-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("staircase", "1 5 6 7", || t!("staircase-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    // Readers take the name `staircase` for Staircase Nim, so the answer says which game it is.
    let setup = Setup { what_was_read: Some(t!("staircase-read-as")), ..spec.setup.clone() };
    Ok(Spec { setup, ..spec.clone() }.load(GeorgiaAndBob)?.position(Strip::new(&spec.numbers()?)?))
}

pub struct GeorgiaAndBob;

/// The occupied squares, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strip(pub Piles);

#[derive(Clone, Copy)]
pub struct Slide {
    pub piece: usize,
    pub to: u64,
}

impl State for Strip {
    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

impl Strip {
    pub fn new(squares: &[u64]) -> Result<Strip> {
        let mut squares = Piles::from(squares);
        squares.sort_unstable();
        if squares.first() == Some(&0) {
            bail!("staircase-zero");
        }
        if let Some(pair) = squares.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("staircase-shared", square = pair[0]);
        }
        Ok(Strip(squares))
    }

    /// The square of the piece to the left, or 0 for the edge.
    pub fn stop(&self, piece: usize) -> u64 {
        if piece == 0 { 0 } else { self.0[piece - 1] }
    }
}

impl Game for GeorgiaAndBob {
    type State = Strip;
    type Move = Slide;

    fn moves(&self, strip: &Strip) -> Result<impl Iterator<Item = Slide>> {
        let slides = |piece| (strip.stop(piece) + 1..strip.0[piece]).map(move |to| Slide { piece, to });
        Ok((0..strip.0.len()).flat_map(slides))
    }

    fn play(&self, strip: &Strip, slide: &Slide) -> Strip {
        let mut after = strip.clone();
        after.0[slide.piece] = slide.to;
        after
    }
}

impl Notation for GeorgiaAndBob {
    fn write(&self, strip: &Strip) -> String {
        words::join(&strip.0, " ")
    }

    fn name_move(&self, strip: &Strip, slide: &Slide) -> String {
        format!("{}→{}", strip.0[slide.piece], slide.to)
    }

    fn read_move(&self, strip: &Strip, text: &str) -> Option<Slide> {
        let (piece, to) = piles::read_decrease(&strip.0, text)?;
        if to > strip.stop(piece) { Some(Slide { piece, to }) } else { None }
    }

    fn figure(&self, strip: &Strip) -> Figure {
        let piece = Cell::new('●').role(Role::Strong);
        let filled = strip.0.iter().map(|&square| (square - 1, piece.clone())).collect();
        let row = Row::new(strip.0.last().copied().unwrap_or(0), filled, Cell::blank('·'));
        Figure::Row(Row { wall: true, sparse: true, ..row })
    }

    fn exercise(&self, _: &Strip, rng: &mut Rng) -> Option<Strip> {
        let pieces = rng.usize(3..=6);
        Strip::new(&rng.choose_multiple(1..=16, pieces)).ok()
    }
}

impl Strip {
    /// The empty squares to a piece's left.
    pub fn gap(&self, piece: usize) -> u64 {
        self.0[piece] - self.stop(piece) - 1
    }

    /// The right-hand piece of each pair.
    pub fn pairs(&self) -> impl Iterator<Item = usize> + use<> {
        ((self.0.len() + 1) % 2..self.0.len()).step_by(2)
    }

    pub fn xor(&self) -> u64 {
        xor::total(self.pairs().map(|piece| self.gap(piece)))
    }

    /// The slide that gives a pair this gap. Its right-hand piece narrows the gap, and its left-hand one widens it.
    fn slide_to_gap(&self, right: usize, wanted: u64) -> Option<Slide> {
        let gap = self.gap(right);
        let piece = if wanted < gap { right } else { right.checked_sub(1)? };
        let distance = gap.abs_diff(wanted);
        if distance == 0 || distance > self.gap(piece) {
            return None;
        }
        Some(Slide { piece, to: self.0[piece] - distance })
    }
}

impl Theory for GeorgiaAndBob {
    fn grundy(&self, strip: &Strip) -> Option<Nimber> {
        Some(Nimber(strip.xor()))
    }

    fn moves_to<'a>(&'a self, strip: &'a Strip, Nimber(target): Nimber) -> Option<Moves<'a, GeorgiaAndBob>> {
        let difference = strip.xor() ^ target;
        Some(Box::new(strip.pairs().filter_map(move |right| strip.slide_to_gap(right, strip.gap(right) ^ difference))))
    }
}

const DRAWN_SQUARES: u64 = 24;
const LISTED_PAIRS: usize = 12;

fn draw_strip(strip: &Strip) -> Option<Vec<Text>> {
    let last = strip.0.last().copied().filter(|&last| last <= DRAWN_SQUARES)?;
    let numbers: String = (1..=last).map(|square| format!("{square:>3}")).collect();
    let square = |square| if strip.0.contains(&square) { Role::Strong.span("  ●") } else { Role::Faint.span("  ·") };
    Some(vec![
        spans![" ", Role::Faint.span(numbers)],
        std::iter::once("│".into()).chain((1..=last).map(square)).collect(),
    ])
}

fn brackets(strip: &Strip) -> Text {
    let (mut line, mut column) = (Vec::new(), 0);
    for piece in strip.pairs() {
        let (from, to) = (strip.stop(piece) as usize * 3, strip.0[piece] as usize * 3);
        let inside = to - from - 1;
        line.extend(spans![" ".repeat(from - column), Role::Mark.span(format!("└{:─^inside$}┘", strip.gap(piece)))]);
        column = to + 1;
    }
    line
}

pub fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (game, to) = (spec.load(GeorgiaAndBob)?, sizes.last(6, Grid::SIDE)?);
    let two_pieces =
        |outer: u64, inner: u64| game.position(Strip([outer + 1, outer + inner + 2].into_iter().collect()));
    let grid =
        Grid::new(["outer", "inner"], 0..=to, 0..=to, &two_pieces).with_heads([t!("head-outer"), t!("head-inner")]);
    grid.table(t!("staircase-grid"), sizes.columns)
}

impl Teach for GeorgiaAndBob {
    fn explain(&self, strip: &Strip, _: &Position, report: &mut Report) -> Result<()> {
        report.say(if strip.0.len() % 2 == 1 { t!("staircase-odd") } else { t!("staircase-even") });
        let gaps: Vec<u64> = strip.pairs().map(|piece| strip.gap(piece)).collect();
        if let Some(mut lines) = draw_strip(strip) {
            lines.push(brackets(strip));
            report.add(Block::Picture(lines));
        } else {
            let left = |piece| if piece == 0 { t!("staircase-edge") } else { strip.stop(piece).to_string() };
            let row = |piece| spans![left(piece), strip.0[piece], strip.gap(piece)];
            let rows = strip.pairs().take(LISTED_PAIRS).map(row);
            report.add(Table::new(spans![t!("head-left"), t!("head-right"), t!("head-gap")], rows));
            if gaps.len() > LISTED_PAIRS {
                report.note(t!("pairs-cut", shown = LISTED_PAIRS, pairs = gaps.len()));
            }
        }
        report.say(t!("staircase-as-nim"));
        xor::explain(&gaps, report);
        report.fact("gaps", words::first(&gaps, LISTED_PAIRS, ","));
        if strip.xor() != 0 {
            report.say(t!("staircase-widen", sum = strip.xor()));
        }
        Ok(())
    }
}
