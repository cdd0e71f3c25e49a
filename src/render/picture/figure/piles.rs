//! Piles as counters, of which those just taken are hollow, or as numbers.

use super::mode::{Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::figure::{Pile, PileLayout, Piles, Target},
    render::picture::{
        font::Label,
        geometry::{Point, size},
        glyphs::{BARS, DISCS},
        palette::{self, Pen},
        panel::{Content, Panel},
        scene::{Align, Mark, Shape},
    },
};

/// A pile of up to so many counters can be counted at a glance. A larger one has its number beside it.
pub const SMALL_PILE: u64 = 7;
/// On a page, so many discs fit across a phone.
const DISCS_IN_LINE: u64 = 10;
/// More lines of counters than these would not fit a slide.
const LINES: u64 = 8;
const COUNTERS_ON_A_STEP: u64 = 3;

pub fn draw(figure: &Piles, mode: Mode) -> Panel {
    let piles = &figure.piles;
    let (has_counters, wide) = match mode {
        Mode::Node { counters, wide } => (counters, wide),
        Mode::Full => (has_room_for_counters(figure), false),
    };
    let shown = window_indices(piles.len(), figure.first_marked(), mode.max_items());
    let is_whole = piles.len() <= mode.max_items();
    let pile = |index: usize| pile(figure, piles[index], has_counters);
    let drawn = if figure.layout == PileLayout::Rising && is_whole {
        rising(figure, has_counters, mode)
    } else if mode.is_full() {
        let line = |index: Option<usize>| {
            let Some(index) = index else { return vec![note("…")] };
            let has_counters = has_counters || piles[index].size + piles[index].taken <= DISCS_IN_LINE;
            let number = marked_if(piles[index].marked && !has_counters, chip(Label::small(piles[index].size).bold()));
            let (number, counters) = if has_counters {
                (number, large_counters(figure, index).aligned(Align::Left))
            } else {
                (number.at_least(size(30.0, 30.0)).with_target(Target::item(index)), Panel::default())
            };
            vec![
                chip(Label::note(format!("#{}", index + 1))).aligned(Align::Left),
                number.aligned(Align::Right),
                Panel::space(size(6.0, 0.0)),
                counters,
            ]
        };
        Panel::table(shown.into_iter().map(line).collect())
    } else if figure.layout == PileLayout::InLine || (wide && !has_counters) {
        Panel::across(with_ellipses(shown, pile), if has_counters { 9.0 } else { 0.0 })
    } else if has_counters && is_whole && piles.iter().any(|pile| pile.size > SMALL_PILE) {
        let line = |index: usize| {
            let number = note(piles[index].size).aligned(Align::Right);
            vec![number, Panel::space(size(4.0, 0.0)), pile(index).aligned(Align::Left)]
        };
        Panel::table((0..piles.len()).map(line).collect())
    } else {
        let align = if has_counters { Align::Left } else { Align::Centre };
        Panel::down(with_ellipses(shown, |index| pile(index).aligned(align)), 0.0)
    };
    drawn.fixed_size()
}

fn counters_in_line(figure: &Piles) -> u64 {
    // A row of pins stays in one line, since its neighbours matter.
    if figure.layout == PileLayout::InLine { Piles::COUNTED } else { DISCS_IN_LINE }
}

fn has_room_for_counters(figure: &Piles) -> bool {
    let lines = |pile: &Pile| (pile.size + pile.taken).div_ceil(counters_in_line(figure));
    figure.largest() <= counters_in_line(figure)
        || (figure.largest() <= Piles::COUNTED && figure.piles.iter().map(lines).sum::<u64>() <= LINES)
}

/// A pile on a page, where each counter can be tapped.
fn large_counters(figure: &Piles, index: usize) -> Panel {
    let pile = figure.piles[index];
    let (shape, extent, room) = match figure.layout {
        PileLayout::InLine => (Shape::Rounded, size(9.0, 24.0), size(20.0, 32.0)),
        _ => (Shape::Oval, size(20.0, 20.0), size(27.0, 28.0)),
    };
    let counter = |place: u64| {
        let (fill, pen) = match place < pile.size {
            true if pile.marked && pile.taken == 0 => (palette::MARK, Pen::new(palette::INK, 2.0)),
            true => (palette::DRAW.1, Pen::new(palette::DRAW.1, 1.0)),
            false => (palette::PAPER, Pen::new(palette::NOTE, 1.2).dashed()),
        };
        let area = extent.around(Point::default());
        let drawn = Panel::drawing(vec![Mark::Shape { shape, area, fill: Some(fill), pen: Some(pen) }]).at_least(room);
        if place < pile.size { drawn.with_target(Target::within(index, place)) } else { drawn }
    };
    let counters: Vec<Panel> = (0..pile.size + pile.taken).map(counter).collect();
    if counters.is_empty() {
        return note("–").at_least(room);
    }
    let lines = Panel::table(counters.chunks(counters_in_line(figure) as usize).map(<[Panel]>::to_vec).collect());
    Panel::down(vec![Panel::space(size(0.0, 3.0)), lines, Panel::space(size(0.0, 3.0))], 0.0)
}

fn glyphs(figure: &Piles) -> [char; 2] {
    if figure.layout == PileLayout::InLine { BARS } else { DISCS }
}

fn counters(figure: &Piles, pile: Pile) -> Panel {
    let [present, taken] = glyphs(figure).map(String::from);
    let text = present.repeat(pile.size as usize) + &taken.repeat(pile.taken as usize);
    Panel { content: Content::Glyphs(Label::small(text)), ..Panel::default() }
}

fn pile(figure: &Piles, pile: Pile, has_counters: bool) -> Panel {
    if !has_counters {
        let text = format!("{}×{}", glyphs(figure)[0], pile.size);
        return marked_if(pile.marked, chip(Label::small(text)));
    }
    let panel = if pile.size + pile.taken == 0 { note("–") } else { counters(figure, pile) };
    // Hollow counters show the move best. A split that takes none has an outline instead.
    let takes_none = figure.piles.iter().all(|pile| pile.taken == 0);
    let panel = if pile.taken > 0 { panel.filled(palette::MARK) } else { marked_if(pile.marked && takes_none, panel) };
    panel.unstretched()
}

/// Each pile on a block, which is a little higher than the one to its left.
fn rising(figure: &Piles, has_counters: bool, mode: Mode) -> Panel {
    let (rise, tread) = if mode.is_full() { (10.0, 48.0) } else { (6.0, 20.0) };
    let step = |(index, &pile): (usize, &Pile)| {
        let has_counters = has_counters && figure.largest() <= COUNTERS_ON_A_STEP && pile.size + pile.taken > 0;
        let top = if has_counters { counters(figure, pile) } else { chip(Label::small(pile.size)) };
        let top = Panel { fill: pile.marked.then_some(palette::MARK), ..top.at_least(size(tread, 23.0)) };
        let spacer = Panel::space(size(0.0, rise * (figure.piles.len() - index - 1) as f64 + 1.0));
        let mut column = vec![spacer, top, Panel::space(size(0.0, rise * (index + 1) as f64)).filled(palette::RULE)];
        column.extend(mode.is_full().then(|| note(format!("#{}", index + 1))));
        mode.tappable(Panel::down(column, 0.0).fixed_size(), || Target::item(index))
    };
    Panel::across(figure.piles.iter().enumerate().map(step).collect(), 0.0)
}
