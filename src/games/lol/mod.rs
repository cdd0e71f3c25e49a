//! The letter game: write `L` or `O` in a blank, and complete `LOL` to win.
//!
//! A board is explained step by step through the rule.

mod patterns;
mod proof;
pub mod rules;
mod scan;
mod studies;
mod theory;
pub mod variants;

#[cfg(test)]
mod tests;

use crate::{
    analysis::{Variant, Watcher},
    document::figure::window,
    games::prelude::*,
    host::files::{self, Place},
    search::{Cutoff, Memo, negamax},
};
use patterns::{CHAIN, Found, Match};
use rules::{Board, Cell, Lol, Move};
use std::ops::Range;

pub static ENTRY: Entry = Entry {
    aliases: &["luogu-p8658", "p8658", "the-string-game"],
    lesson: "lol",
    table: Some(studies::empty_rows),
    numbers: Numbers::None,
    profile: Profile {
        winner: Winner::Own(|| t!("lol-winner")),
        has_draws: true,
        hint: || t!("lol-hint"),
        outside_theorem: || t!("lol-outside"),
        moves_listed: 40,
        variants: |_| variants::all(),
        studies: &studies::NAMES,
        ..Profile::USUAL
    },
    ..Entry::new("lol", "L..L", || t!("lol-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let is_file = |word: &String| spec.files.place == Place::Anywhere && word.len() < 256 && files::exists(word);
    match Board::parse(&spec.text()) {
        Ok(board) => Ok(spec.load(Lol)?.position(board)),
        Err(error) => match spec.words.iter().find(|word| Board::parse(word).is_err()) {
            Some(name) if is_file(name) => bail!("lol-expanded", name),
            _ => Err(error),
        },
    }
}

const PIECES: usize = 6;
const FORCING_MOVES: usize = 9;

impl Teach for Lol {
    fn explain(&self, board: &Board, _: &Position, report: &mut Report) -> Result<()> {
        let found = board.locate();
        report.add(marked_board(board, found.as_ref().map_or(0..0, |found| found.cells.clone())));
        report.fact("blanks", board.blanks());
        report.fact("pattern", found.as_ref().map_or("none", |found| found.name));
        match found {
            Some(Match { found: Found::Lol, .. }) => report.say(t!("lol-has-lol")),
            Some(Match { found: Found::Threat, .. }) => report.say(t!("lol-threat")),
            _ if board.blanks() == 0 => report.say(t!("lol-full")),
            found => explain_quiet(board, found, report)?,
        }
        Ok(())
    }

    /// The lesson counts millions of calls, so even the usual searches run on the board itself.
    fn search(&self, variant: Variant, board: &Board, watcher: &mut Watcher) -> Option<Result<Value>> {
        let cutoff = match variant {
            variants::NO_UNDO => return Some(variants::without_undo(board, watcher).map(Value::Outcome)),
            variants::CUTOFF_L => Cutoff::After(|mv: &Move| mv.letter == Cell::L),
            _ if variant.prunes() => Cutoff::Always,
            _ => Cutoff::Never,
        };
        let mut memo = if variant.memo { Memo::exact() } else { Memo::off() };
        Some(negamax(&Lol, board, &cutoff, &mut memo, watcher).map(Value::Outcome))
    }

    fn study(&self, board: &Board, _: &Position, name: &str, calls: u64, report: &mut Report) -> Result<()> {
        studies::run(board, name, calls, report)
    }
}

fn explain_quiet(board: &Board, found: Option<Match>, report: &mut Report) -> Result<()> {
    let (odd, blanks) = (board.blanks() % 2 == 1, words::count(board.blanks()));
    report.say(if odd { t!("lol-odd", blanks) } else { t!("lol-even", blanks) });
    show_pieces(board, report);
    let Some(found) = found else {
        report.say(t!("lol-no-pattern"));
        return Ok(());
    };
    report.say(match found.rank() {
        0 => t!("lol-trap"),
        _ if found.name == CHAIN => t!("lol-chain"),
        _ => t!("lol-pattern", name = found.name),
    });
    match (board.outcome(), board.best_moves().next()) {
        (Outcome::Draw, Some(mv)) => {
            report.say(t!("lol-saved", mv));
            report.add(marked_board(&board.play(&mv), mv.cell..mv.cell + 1));
            return Ok(());
        }
        (Outcome::Loss, _) => report.say(t!("lol-unsaved")),
        _ => {}
    }
    show_forcing_line(board, report)
}

fn show_forcing_line(board: &Board, report: &mut Report) -> Result<()> {
    let line = theory::forcing_line(board, FORCING_MOVES)?;
    let Some((_, last)) = line.last() else { return Ok(()) };
    report.say(t!("lol-forcing"));
    let rows = line.iter().enumerate().map(|(ply, (mv, after))| {
        let cells = window(after.0.len(), mv.cell, 40);
        spans![["A", "B"][ply % 2], mv.to_string(), range_label(&cells), after.part(cells).to_string()]
    });
    report.add(Table::new(spans![t!("head-player"), t!("head-move"), t!("head-cells"), t!("head-leaves")], rows));
    report.say(if theory::has_trap(last) { t!("lol-trap-built") } else { t!("lol-line-cut", n = line.len()) });
    Ok(())
}

fn marked_board(board: &Board, marked: Range<usize>) -> Block {
    let mut row = board.row();
    row.marked.push(marked.start as u64..marked.end as u64);
    Figure::Row(row).into()
}

fn range_label(cells: &Range<usize>) -> String {
    format!("{}-{}", cells.start + 1, cells.end)
}

/// The runs of blanks and lone `O`s on a quiet board, each with the letters that bound it.
fn pieces(board: &Board) -> impl Iterator<Item = Range<usize>> {
    let (cells, mut from) = (&board.0, 0);
    std::iter::from_fn(move || {
        let start = from + cells[from..].iter().position(|&cell| cell == Cell::Blank)?;
        let inside = |at: usize| matches!(cells[at..], [Cell::Blank, ..] | [Cell::O, Cell::Blank, ..]);
        from = (start..cells.len()).find(|&at| !inside(at)).unwrap_or(cells.len());
        let bound = |at: Option<usize>| if at.and_then(|at| cells.get(at)) == Some(&Cell::L) { 1 } else { 2 };
        Some(start.saturating_sub(bound(start.checked_sub(1)))..cells.len().min(from + bound(Some(from))))
    })
}

fn show_pieces(board: &Board, report: &mut Report) {
    let total = pieces(board).count();
    report.fact("pieces", total);
    if total < 2 {
        return;
    }
    let (mut shown, plain): (Vec<_>, Vec<_>) =
        pieces(board).partition(|piece| board.part(piece.clone()).found() == Found::Pattern);
    shown.extend(plain.into_iter().take(PIECES));
    shown.truncate(PIECES);
    shown.sort_by_key(|piece| piece.start);
    report.say(t!("lol-pieces", total = words::count(total)));
    let rows = shown.into_iter().map(|cells| {
        let piece = board.part(cells.clone());
        let name = piece.locate().map_or("-".into(), |found| studies::name_in_words(found.name));
        spans![range_label(&cells), words::clip(&piece.to_string(), 36), piece.blanks(), name]
    });
    report.add(Table::new(spans![t!("head-cells"), t!("head-piece"), t!("head-blanks"), t!("head-pattern")], rows));
    if total > PIECES {
        report.note(t!("lol-pieces-cut", n = PIECES));
    }
}
