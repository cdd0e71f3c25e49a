//! The strip, with its pairs bracketed.

use super::rules::{GeorgiaAndBob, Strip};
use crate::{analysis::tables::Grid, games::prelude::*};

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

    fn case(&self, strip: &Strip) -> Option<Case> {
        Some(strip.0.to_vec())
    }
}
