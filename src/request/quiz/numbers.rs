//! Questions whose answer is numbers: a Grundy value, a mex set, a length, a table's column, a count or leaves.

use super::trees;
use crate::{
    analysis::{Position, by_successors, tables},
    document::{Block, Collection, Numbers, Report, Role, Table},
    error::{Result, within_reach},
    language::{typed, words},
    request::{Ask, solutions, verdict},
    search::{LengthRule, Nimber},
};
use std::collections::BTreeSet;

const TABLE_ROWS: usize = 16;
const MEX_MOVES: usize = 60;

pub fn is_asked(ask: Ask) -> bool {
    !matches!(ask, Ask::Winner | Ask::Move | Ask::Tree)
}

/// Whether any position of the game could be asked about in this way.
pub fn suits(ask: Ask, position: &Position) -> bool {
    match ask {
        Ask::Winner | Ask::Move => true,
        Ask::Tree => !position.rules().has_cycles(),
        Ask::Steps => position.kind().has_outcomes(),
        Ask::Pruned => position.kind().has_score(),
        Ask::Solutions => position.kind().is_puzzle(),
        Ask::Grundy | Ask::Mex | Ask::Table => position.kind().has_grundy_values(),
    }
}

fn successors_values(position: &Position) -> Result<Option<BTreeSet<u64>>> {
    if position.rules().count_moves(MEX_MOVES + 1)? > MEX_MOVES {
        return Ok(None);
    }
    let values = position.moves()?.map(|choice| choice.after.grundy()).collect::<Result<Option<Vec<Nimber>>>>()?;
    Ok(values.map(|values| values.into_iter().map(u64::from).collect()))
}

/// Each position within reach, after its successors. None if they are too many for an exercise.
fn rows(position: &Position) -> Result<Option<Vec<Position>>> {
    let (mut seen, mut done) = (vec![position.notation().in_table()], 0);
    while let Some(next) = seen.get(done).cloned() {
        done += 1;
        for choice in next.moves()? {
            let after = choice.after.notation().in_table();
            if !seen.contains(&after) {
                seen.push(after);
            }
            if seen.len() > TABLE_ROWS {
                return Ok(None);
            }
        }
    }
    // The smallest first, as far as the moves allow.
    seen.sort_by_cached_key(|row| (row.text().len(), row.text()));
    let mut rows: Vec<Position> = Vec::new();
    while !seen.is_empty() {
        let mut ready = 0;
        while seen[ready].moves()?.any(|choice| !rows.contains(&choice.after.notation().in_table())) {
            ready += 1;
        }
        rows.push(seen.remove(ready));
    }
    Ok(Some(rows))
}

/// The right answer. None where there is none, or where finding it by hand would be too much.
pub fn answer(ask: Ask, position: &Position) -> Result<Option<Numbers>> {
    let values: Option<Vec<u64>> = match ask {
        Ask::Winner | Ask::Move | Ask::Tree => None,
        Ask::Pruned => {
            let mut values = trees::skipped_leaves(position)?;
            values.sort_unstable();
            return Ok(Some(Numbers { values, collection: Collection::Bag, how_to_type: how_to_type(ask) }));
        }
        Ask::Solutions => position.value()?.solutions().map(|count| vec![count]),
        Ask::Grundy => position.grundy()?.map(|grundy| vec![grundy.0]),
        Ask::Steps => position.length()?.map(|steps| vec![steps]),
        Ask::Mex => successors_values(position)?.map(Vec::from_iter),
        Ask::Table => match rows(position)? {
            Some(rows) => rows.iter().map(|row| Ok(row.grundy()?.map(u64::from))).collect::<Result<_>>()?,
            None => None,
        },
    };
    let collection = if ask == Ask::Mex { Collection::Set } else { Collection::List };
    let Some(values) = values else { return Ok(None) };
    let values = values.into_iter().map(|value| value as i64).collect();
    Ok(Some(Numbers { values, collection, how_to_type: how_to_type(ask) }))
}

pub fn cannot_ask(ask: Ask) -> crate::error::Error {
    match ask {
        Ask::Steps => error!("ask-no-length"),
        Ask::Pruned => error!("ask-no-pruned"),
        Ask::Tree => error!("ask-endless-tree"),
        Ask::Solutions => error!("ask-no-solutions"),
        Ask::Table => error!("ask-no-table", rows = TABLE_ROWS),
        _ => error!("ask-no-grundy", moves = MEX_MOVES),
    }
}

/// The rows, with the first `known` of their values filled in.
pub fn table(position: &Position, known: usize) -> Result<Block> {
    let mut table = Table::new(spans![t!("head-position"), "SG"], []);
    for (index, row) in rows(position)?.unwrap_or_default().iter().enumerate() {
        let value = row.grundy()?.filter(|_| index < known).map_or("__".into(), |grundy| grundy.to_string());
        table.rows.push(spans![Role::Plain.unbroken(row.brief()), value]);
    }
    Ok(table.into())
}

pub fn question(ask: Ask, position: &Position) -> String {
    match (ask, position.rules().length_rule()) {
        (Ask::Mex, _) => t!("ask-mex"),
        (Ask::Table, _) => t!("ask-table"),
        (Ask::Pruned, _) => t!("ask-pruned"),
        (Ask::Solutions, _) => t!("ask-solutions"),
        (Ask::Steps, LengthRule::Remoteness) => t!("ask-length"),
        (Ask::Steps, LengthRule::Suspense) => t!("ask-step"),
        _ => t!("ask-grundy"),
    }
}

pub fn how_to_type(ask: Ask) -> String {
    match ask {
        Ask::Mex => t!("ask-type-set"),
        Ask::Table => t!("ask-type-list"),
        Ask::Pruned => t!("ask-type-leaves"),
        _ => t!("quiz-type-score"),
    }
}

/// Numbers with spaces or commas between them. A set may have braces and ranges, and may be empty.
pub fn read(ask: Ask, line: &str, right: &Numbers) -> Result<Vec<i64>> {
    let unclear = || error!("ask-unclear", what = how_to_type(ask));
    let (line, mut values) = (typed::plain(line), Vec::new());
    for word in line.split([' ', ',', ';', '、', '{', '}', '[', ']']).filter(|word| !word.is_empty()) {
        let (low, high) = word.split_once('-').filter(|_| right.collection == Collection::Set).unwrap_or((word, word));
        let (Ok(low), Ok(high)) = (low.parse::<i64>(), high.parse::<i64>()) else { return Err(unclear()) };
        if high < low || high.abs_diff(low) > 10_000 {
            return Err(unclear());
        }
        values.extend(low..=high);
    }
    if right.collection != Collection::List {
        values.sort_unstable();
    } else if values.len() != right.values.len() {
        bail!("ask-count", wanted = right.values.len(), given = values.len());
    }
    if right.collection == Collection::Set {
        values.dedup();
    }
    Ok(values)
}

/// What is wrong with an answer, without giving the right one.
pub fn fault(ask: Ask, position: &Position, given: &[i64], right: &[i64]) -> Result<String> {
    Ok(match ask {
        Ask::Grundy => match successors_values(position)? {
            _ if given[0] < 0 => String::new(),
            Some(set) if set.contains(&(given[0] as u64)) => t!("wrong-reachable", value = given[0]),
            Some(_) => t!("wrong-not-least", value = given[0]),
            None => String::new(),
        },
        Ask::Mex => match given.iter().find(|value| !right.contains(value)) {
            Some(value) => t!("wrong-extra", value),
            None => t!("wrong-missing"),
        },
        Ask::Table => {
            let first = given.iter().zip(right).take_while(|(given, right)| given == right).count();
            let name = rows(position)?.and_then(|rows| Some(rows.get(first)?.brief())).unwrap_or_default();
            t!("wrong-row", name)
        }
        Ask::Pruned => trees::fault(given, right),
        _ => String::new(),
    })
}

/// Why the answer is what it is, in one sentence.
pub fn reason(ask: Ask, position: &Position, right: &[i64]) -> Result<String> {
    if ask == Ask::Steps {
        let steps = right[0];
        return Ok(if position.rules().length_rule() == LengthRule::Suspense {
            t!("reason-step", steps)
        } else {
            t!("measure-length", steps)
        });
    }
    if ask == Ask::Pruned {
        return trees::reason(position);
    }
    if ask == Ask::Solutions {
        return Ok(t!("reason-solutions", count = right[0]));
    }
    if ask == Ask::Table {
        return Ok(t!("reason-table", values = words::join(right, " ")));
    }
    let grundy = position.grundy()?.unwrap_or_default();
    let parts = position.rules().parts().iter().map(|part| part.grundy()).collect::<Result<Option<Vec<Nimber>>>>()?;
    Ok(match (parts.filter(|parts| parts.len() > 1 && ask == Ask::Grundy), successors_values(position)?) {
        (Some(parts), _) => t!("reason-xor", parts = words::first(parts, 12, " xor "), grundy),
        (_, Some(set)) => t!("reason-mex", set = words::set(set), grundy),
        _ => t!("measure-grundy", grundy),
    })
}

/// The whole working.
pub fn solution(ask: Ask, position: &Position, right: &[i64]) -> Result<Vec<Block>> {
    let mut report = Report::default();
    report.add(Block::styled(
        Role::Strong,
        t!("answer-about", subject = position.title(40), reason = reason(ask, position, right)?),
    ));
    match ask {
        // A game that is about its steps explains them itself.
        Ask::Steps if position.rules().length_rule() == LengthRule::Suspense => {
            position.teaching().explain(position, &mut report)?
        }
        Ask::Steps if right[0] > 0 => {
            report.blocks.extend(within_reach(verdict::best_line(position))?.into_iter().flatten())
        }
        Ask::Table => {
            let rows = rows(position)?.unwrap_or_default();
            report.add(tables::worked(t!("head-position"), &rows, tables::Columns::default().without_lengths())?);
        }
        Ask::Pruned => report.add(trees::with_cutoffs(position)?),
        Ask::Solutions => {
            position.teaching().explain(position, &mut report)?;
            solutions::list(position, &solutions::first(position)?, &mut report)?;
        }
        Ask::Grundy if position.rules().parts().len() > 1 => {}
        Ask::Grundy if position.setup().profile.explains_grundy_value => {
            position.teaching().explain(position, &mut report)?
        }
        Ask::Grundy | Ask::Mex => by_successors(position, &mut report)?,
        _ => {}
    }
    Ok(report.blocks)
}
