//! The strip and its slides.

use crate::{
    document::figure::{Cell, Row},
    games::prelude::*,
};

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
