//! Runs every cell of a lesson, and compares a lesson with its translation.

use super::{Item, Lesson, Runner, lesson::Place};
use crate::{error::Error, language::words::join};

pub fn faults(runner: &Runner) -> Vec<Error> {
    let items = runner.lesson.items().flat_map(|item| match item {
        Item::Cell(cell) => runner.faults(cell),
        other => runner.try_item(other).err().into_iter().collect(),
    });
    let quotes = runner
        .lesson
        .quotes
        .iter()
        .filter_map(|(name, place)| Some(runner.quote(name).err()?.at(runner.lesson.at(*place))));
    items.chain(quotes).collect()
}

/// What will not be shown as it was meant.
pub fn warnings(lesson: &Lesson) -> Vec<String> {
    let placed = lesson.warnings.iter().map(|(warning, place)| warning.clone().at(lesson.at(*place)));
    placed.map(|warning| t!("warning", warning)).collect()
}

/// All in a lesson that must be the same in every language, with the page that it is on.
fn skeleton(lesson: &Lesson) -> Vec<(String, Place)> {
    let items = lesson
        .pages
        .iter()
        .zip(1..)
        .flat_map(|(page, number)| page.all_items().into_iter().map(move |item| (item, number)));
    let outline = items.filter_map(|(item, page): (_, usize)| {
        let (what, place) = match item {
            Item::Prose(_) | Item::Folded { .. } => return None,
            Item::Question(question) => (t!("question-answer", letters = question.right_letters()), question.place),
            Item::Cell(cell) => (
                cell.command.clone()
                    + &join(cell.claims.iter().map(|claim| format!("; {} = {}", claim.fact, claim.expected)), ""),
                cell.place,
            ),
            Item::Listing { game, variant, part, marks, place } => {
                (format!("listing {game} {}", join(variant.iter().chain(part).chain(marks), " ")), *place)
            }
            Item::Solution { game, variant, place } => (format!("solution {game} {}", join(variant, "")), *place),
        };
        Some((t!("twin-item", what, page), place))
    });
    outline.collect()
}

/// The first cell in which two versions of a lesson differ.
pub fn difference(one: &Lesson, other: &Lesson) -> Option<Error> {
    let (ours, theirs) = (skeleton(one), skeleton(other));
    let at = |items: &[(String, Place)], index: usize| {
        let end = || (t!("twin-nothing"), items.last().map_or(Place { line: 1, column: 1 }, |last| last.1));
        items.get(index).cloned().unwrap_or_else(end)
    };
    let ((here, place), (there, other_place)) = (0..ours.len().max(theirs.len()))
        .map(|index| (at(&ours, index), at(&theirs, index)))
        .find(|(a, b)| a.0 != b.0)?;
    Some(error!("twin-differs", here, other = other.at(other_place), there).at(one.at(place)))
}

/// A path without its language, so that `en/a.md` pairs with `zh/a.md`, and `a.md` with `a.zh.md`.
pub fn translation_key(lesson: &Lesson) -> String {
    join(lesson.id.split(['/', '\\', '.']).filter(|part| !["en", "zh"].contains(part)), "/")
}
