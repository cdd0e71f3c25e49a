//! How one item of a board looks.

use super::{
    shape::{self, Kind, Shape},
    value::{self, MORE},
};
use crate::{
    document::{
        Role,
        figure::{Cell, Shade},
    },
    language::words::join,
};
use itertools::Itertools;

/// The first letters of long words, if those tell them apart, as with colours.
fn uses_initials(shape: &Shape) -> bool {
    let words = || shape.contents.iter().filter(|it| !value::is_filler(it));
    let are_words = words().all(|it| it.chars().all(char::is_alphabetic)) && !shape.is_flags();
    are_words && words().any(|it| it.chars().count() > 2) && words().map(|it| it.chars().next()).all_unique()
}

fn shade_of(word: &str) -> Shade {
    match word.to_lowercase().as_str() {
        "red" => Shade::Red,
        "green" => Shade::Green,
        "blue" => Shade::Blue,
        "#" => Shade::Black,
        _ => Shade::White,
    }
}

pub fn cell(text: &str, shape: &Shape, wall: Option<&str>) -> Cell {
    let (word, brief) = (value::unquoted(text), shape::brief(text));
    if word == MORE {
        Cell::new(MORE).role(Role::Faint)
    } else if word.is_empty() {
        Cell::blank('.')
    } else if wall == Some(word) {
        Cell::new(brief).symbol(" ").shade(Shade::Black)
    } else if shape.filler.as_deref() == Some(word) || wall.is_some() && shape.is_flags() {
        // In a row of numbers, 0 is as likely to be one of them.
        let is_blank = shape.kind != Kind::Row || word != "0" || shape.is_flags();
        Cell::new(&brief).role(Role::Faint).symbol(if is_blank { " " } else { &brief })
    } else if uses_initials(shape) {
        Cell::new(&brief).symbol(brief.chars().next().unwrap_or(' ')).shade(shade_of(word))
    } else {
        Cell::new(brief).shade(if word == "#" { Shade::Black } else { Shade::White })
    }
}

/// What the cells of a picture stand for, where that is not what they say.
pub fn legend(shape: &Shape, wall: Option<&str>) -> Vec<String> {
    let blank = shape.filler.as_deref().filter(|it| !it.trim().is_empty() && cell(it, shape, None).is_blank());
    let words = join(shape.contents.iter().filter(|it| !value::is_filler(it)), ", ");
    let of_places = wall.map(|wall| t!("legend-wall", wall)).or(blank.map(|filler| t!("legend-filler", filler)));
    of_places.into_iter().chain(uses_initials(shape).then(|| t!("legend-initials", words))).collect()
}
