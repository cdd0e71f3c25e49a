//! The experiments of the two LOL lessons.

use super::{
    patterns::{CHAIN, PATTERNS},
    proof,
    rules::{Board, Lol},
    scan::{Scan, with_scan},
    variants::{self, trim},
};
use crate::{
    analysis::budgets,
    error::within_reach,
    games::prelude::*,
    search::{Cutoff, Memo, negamax},
};

pub const NAMES: [&str; 4] = ["trim", "halves", "growth", "proof"];
const GROWTH_ROWS: usize = 30;
const EMPTY_ROWS_SHOWN: u64 = 100;

pub fn run(board: &Board, name: &str, calls: u64, report: &mut Report) -> Result<()> {
    match name {
        "trim" => trim_study(board, report),
        "halves" => halves_study(board, report)?,
        "growth" => growth(board.0.len().min(GROWTH_ROWS), calls, report)?,
        _ => proof_study(report)?,
    }
    Ok(())
}

fn show_boards(rows: Vec<(&str, String, Board)>, report: &mut Report) {
    let mut table = Table::new(spans!["", t!("head-board"), t!("head-blanks"), t!("head-value")], []);
    for (fact, label, board) in rows {
        report.fact(fact, board.outcome().key());
        table.rows.push(spans![label, words::clip(&board.to_string(), 30), board.blanks(), board.outcome()]);
    }
    report.add(table);
}

fn trim_study(board: &Board, report: &mut Report) {
    let rows = vec![
        ("whole", t!("lol-whole"), board.clone()),
        ("keep-2", t!("lol-keep-2"), trim(board, 2)),
        ("keep-1", t!("lol-keep-1"), trim(board, 1)),
    ];
    show_boards(rows, report);
}

fn halves_study(board: &Board, report: &mut Report) -> Result<()> {
    let Some([left, right]) = variants::halves(board) else {
        bail!("lol-no-halves");
    };
    let whole = ("whole", t!("lol-whole"), board.clone());
    show_boards(vec![("left", t!("lol-left"), left), ("right", t!("lol-right"), right), whole], report);
    Ok(())
}

pub type Key = Option<fn(&Board) -> Board>;

/// Each adds one idea to the one before: whether it cuts off, and the key of its memo.
pub const SEARCHES: [(&str, bool, Key); 5] = [
    ("plain", false, None),
    ("cutoff", true, None),
    ("memo", true, Some(Board::clone)),
    ("trim", true, Some(|board| trim(board, 2))),
    ("mirror", true, Some(|board| Lol.memo_key(&trim(board, 2)))),
];

fn growth(longest: usize, calls: u64, report: &mut Report) -> Result<()> {
    let mut table = Table::new(spans![t!("head-blanks")], (1..=longest).map(|blanks| spans![blanks]));
    let heads = [t!("growth-plain"), t!("growth-cutoff"), t!("growth-memo"), t!("growth-trim"), t!("growth-mirror")];
    for ((name, cuts, key), head) in SEARCHES.into_iter().zip(heads) {
        table.header.push(head.into());
        let mut reached = 0;
        for (row, blanks) in table.rows.iter_mut().zip(1..) {
            if reached + 1 < blanks {
                row.push(Role::Faint.span("-"));
                continue;
            }
            let cutoff = if cuts { Cutoff::Always } else { Cutoff::Never };
            let (mut memo, mut budget) = (key.map_or_else(Memo::off, Memo::keyed), budgets::of_calls(calls));
            if within_reach(negamax(&Lol, &Board::empty(blanks), &cutoff, &mut memo, &mut budget))?.is_some() {
                reached = blanks;
                row.push(words::count(budget.calls).into());
            } else {
                row.push(Role::Error.span(t!("lol-stalls")));
            }
        }
        report.fact(format!("reach.{name}"), reached);
    }
    report.add(table);
    report.note(t!("lol-growth", calls = words::count(calls)));
    Ok(())
}

pub fn name_in_words(pattern: &str) -> String {
    if pattern == CHAIN { t!("lol-chain-name") } else { pattern.into() }
}

/// The scan with one pattern left out.
pub fn without(pattern: &str) -> Scan {
    Scan::new(&PATTERNS.into_iter().filter(|other| *other != pattern).collect::<Vec<_>>())
}

fn proof_study(report: &mut Report) -> Result<()> {
    let whole = with_scan(proof::check)?;
    report.say(match &whole.wrong {
        None => t!("lol-proved", states = whole.states, situations = words::count(whole.situations)),
        Some((board, ..)) => t!("lol-disproved", board),
    });
    report.fact("holds", whole.wrong.is_none());
    report.fact("states", whole.states);
    report.fact("situations", whole.situations);
    let header = spans![t!("head-left-out"), t!("head-wrong-board"), t!("head-said"), t!("head-truth")];
    let mut table = Table::new(header, []);
    for pattern in PATTERNS {
        if let Some((board, said, truth)) = proof::check(&mut without(pattern))?.wrong {
            table.rows.push(spans![name_in_words(pattern), board.to_string(), said, truth]);
        }
    }
    report.fact("needed", table.rows.len());
    report.add(table);
    Ok(())
}

pub fn empty_rows(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    // Loading the game refuses --misere.
    spec.load(Lol)?;
    let to = sizes.last(20, limits::TABLE_ROWS as u64)?;
    let mut report = Report::default();
    let rows = (1..=to.min(EMPTY_ROWS_SHOWN) as usize).map(|blanks| {
        let board = Board::empty(blanks);
        let moves = match (board.outcome(), board.best_moves().count()) {
            (Outcome::Loss, _) => "-".into(),
            (_, best) if best == blanks * 2 => t!("lol-any-move"),
            _ => words::first(board.best_moves(), 6, " "),
        };
        spans![blanks, board.outcome(), board.locate().map_or("-".into(), |found| name_in_words(found.name)), moves]
    });
    let mut table = Table::new(spans![t!("head-blanks"), t!("head-result"), t!("head-pattern"), t!("head-best")], rows);
    if !sizes.columns.working {
        for row in table.rows.iter_mut().chain([&mut table.header]) {
            row.truncate(2);
        }
    }
    report.add(table);
    if to > EMPTY_ROWS_SHOWN {
        report.note(t!("rows-cut", n = EMPTY_ROWS_SHOWN));
    }
    for outcome in [Outcome::Win, Outcome::Loss] {
        let first = (1..=to as usize).find(|&blanks| Board::empty(blanks).outcome() == outcome);
        report.fact(format!("first-{}", outcome.key()), first.map_or("none".into(), |first| first.to_string()));
    }
    let row = |index: usize| fields![index + 1, Board::empty(index + 1).outcome().key()];
    Ok(ValueTable::new(report, Data { columns: vec!["n", "outcome"], len: to as usize, row: Rc::new(row) }))
}
