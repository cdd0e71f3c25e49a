//! Piles as counters, of which those just taken are hollow, or as numbers.

use super::mode::{Mode, chip, marked_if, note, window_indices, with_ellipses};
use crate::{
    document::figure::{Pile, PileLayout, Piles},
    render::picture::{
        font::Label,
        geometry::size,
        glyphs::{BARS, DISCS},
        palette,
        panel::{Content, Panel},
        scene::Align,
    },
};

/// A pile of up to so many counters can be counted at a glance. A larger one has its number beside it.
pub const SMALL_PILE: u64 = 7;
/// More than these do not fit across a phone.
const MAX_COUNTERS: u64 = 18;
const COUNTERS_ON_A_STEP: u64 = 3;

pub fn draw(figure: &Piles, mode: Mode) -> Panel {
    let piles = &figure.piles;
    let (has_counters, wide) = match mode {
        Mode::Node { counters, wide } => (counters, wide),
        Mode::Full => (figure.largest() <= MAX_COUNTERS, false),
    };
    let shown = window_indices(piles.len(), figure.first_marked(), mode.max_items());
    let is_whole = piles.len() <= mode.max_items();
    let pile = |index: usize| pile(figure, piles[index], has_counters);
    let drawn = if figure.layout == PileLayout::Rising && is_whole {
        rising(figure, has_counters, mode)
    } else if mode.is_full() {
        let line = |index: Option<usize>| {
            let Some(index) = index else { return vec![note("…")] };
            let number = marked_if(piles[index].marked && !has_counters, chip(Label::small(piles[index].size).bold()));
            let counters = if has_counters { pile(index).aligned(Align::Left) } else { Panel::default() };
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
        Panel::down(column, 0.0).fixed_size()
    };
    Panel::across(figure.piles.iter().enumerate().map(step).collect(), 0.0)
}
