//! Runs every cell of a lesson, and compares a lesson with its translation.

use super::{Item, Lesson, Runner, lesson::Place};
use crate::{error::Error, language::words::join};

pub fn faults(runner: &Runner) -> Vec<Error> {
    let mut faults = Vec::new();
    for item in runner.lesson.items() {
        match item {
            Item::Cell(cell) => faults.extend(runner.faults(cell)),
            other => faults.extend(runner.try_item(other).err()),
        }
    }
    for (name, place) in &runner.lesson.quotes {
        faults.extend(runner.quote(name).err().map(|error| error.at(runner.lesson.at(*place))));
    }
    faults
}

/// What will not be shown as it was meant.
pub fn warnings(lesson: &Lesson) -> Vec<String> {
    let placed = lesson.warnings.iter().map(|(warning, place)| warning.clone().at(lesson.at(*place)));
    placed.map(|warning| t!("warning", warning)).collect()
}

/// All in a lesson that must be the same in every language, with the page that it is on.
fn skeleton(lesson: &Lesson) -> Vec<(String, Place)> {
    let mut skeleton = Vec::new();
    for (index, page) in lesson.pages.iter().enumerate() {
        for item in page.items.iter().flat_map(Item::with_parts) {
            let (what, place) = match item {
                Item::Prose(_) | Item::Folded { .. } => continue,
                Item::Question(question) => (t!("question-answer", letters = question.right_letters()), question.place),
                Item::Cell(cell) => {
                    let claims = cell.claims.iter().map(|claim| format!("; {} = {}", claim.fact, claim.expected));
                    (cell.command.clone() + &join(claims, ""), cell.place)
                }
                Item::Listing { game, variant, part, marks, place } => {
                    (format!("listing {game} {}", join(variant.iter().chain(part).chain(marks), " ")), *place)
                }
                Item::Figure { position, place, .. } => (format!("figure {position}"), *place),
                Item::Solution { game, variant, place } => (format!("solution {game} {}", join(variant, "")), *place),
            };
            skeleton.push((t!("twin-item", what, page = index + 1), place));
        }
    }
    skeleton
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
