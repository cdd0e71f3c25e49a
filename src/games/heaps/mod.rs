//! Take-away games on piles: subtraction games, octal games, Grundy's game and Lasker's Nim.

pub mod code;
mod explain;
pub mod lasker;
mod pile_rule;
mod rules;
mod sparse;
mod subtraction;
mod table;
mod values;

#[cfg(test)]
mod tests;

pub use pile_rule::Rule;
pub use rules::{Heaps, Move};
pub use values::Values;

use crate::games::{entry::at_least_one, prelude::*};
use code::Code;
use subtraction::Set;

pub static SUBTRACTION: Entry =
    Entry { parameter: Some("1,3,4"), ..entry("subtraction", "10", || t!("subtraction-rules")) };

pub static OCTAL: Entry =
    Entry { parameter: Some("0.07"), lesson: "patterns", ..entry("octal", "10", || t!("octal-rules")) };

pub static KAYLES: Entry = Entry { lesson: "sums", ..entry("kayles", "7", || t!("kayles-rules")) };

pub static DAWSON: Entry =
    Entry { aliases: &["dawsons-chess"], lesson: "patterns", ..entry("dawson", "10", || t!("dawson-rules")) };

pub static SPLIT: Entry =
    Entry { aliases: &["grundys-game"], lesson: "sums", ..entry("split", "8", || t!("split-rules")) };

pub static LASKER: Entry = Entry {
    aliases: &["laskers-nim", "lasker-nim", "multi-sg", "multi-nim"],
    lesson: "disguises",
    profile: Profile { hint: || t!("lasker-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..entry("lasker", "2 5 7", || t!("lasker-rules"))
};

const fn entry(name: &'static str, example: &'static str, rules: fn() -> String) -> Entry {
    Entry {
        table: Some(|spec, sizes| table::table(rule(spec)?, spec, sizes)),
        profile: Profile {
            hint: || t!("heaps-hint"),
            explains_grundy_value: true,
            studies: &["marking", "shift"],
            ..Profile::USUAL
        },
        ..Entry::new(name, example, rules, open)
    }
}

fn rule(spec: &Spec) -> Result<Rule> {
    Ok(match spec.setup.base_name() {
        "subtraction" => Rule::Subtraction(Set::parse(spec.parameter)?),
        "kayles" => Rule::Octal(Code::parse("0.77")?),
        "dawson" => Rule::Octal(Code::parse("0.137")?),
        "split" => Rule::Octal(Code::unequal_split()),
        "lasker" => Rule::Lasker,
        _ => Rule::Octal(Code::parse(spec.parameter)?),
    })
}

/// The Grundy values of a subtraction game, for piles up to `reach`.
pub fn subtraction_values(set: &str, reach: u64) -> Result<Values> {
    Values::new(&mut Rule::Subtraction(Set::parse(set)?), reach)
}

pub fn split_values(reach: u64) -> Result<Values> {
    Values::new(&mut Rule::Octal(Code::unequal_split()), reach)
}

/// The piles of `subtraction:1 ,3 10` or `subtraction:1 3,4 10` start with what looks like the rest of the set.
fn continues_set(piles: &str) -> bool {
    let mut words = piles.split_whitespace();
    let first = words.next().unwrap_or_default();
    let is_list = first.starts_with(|c: char| c.is_ascii_digit()) && first.contains(',') && !first.ends_with(',');
    first.starts_with(',') || (is_list && words.next().is_some())
}

fn open(spec: &Spec) -> Result<Position> {
    let rule = rule(spec)?;
    if matches!(rule, Rule::Subtraction(_)) && continues_set(&typed::plain(&spec.text())) {
        bail!("subtraction-cut", text = words::clip(spec.parameter, 40));
    }
    // Tables write a pile that was split as `2+4`.
    let piles = at_least_one(typed::numbers(&spec.text().replace('+', " "))?)?;
    let mut spec = spec.clone();
    if !spec.parameter.is_empty() {
        // A set or a code is named in plain characters, however it was typed.
        let parameter = words::join(subtraction::items(&typed::plain(spec.parameter)), ",");
        spec.setup.name = format!("{}:{parameter}", spec.setup.base_name());
        spec.setup.rules = rule.in_words();
    }
    Ok(spec.load(Heaps::for_piles(rule, &piles)?)?.position(piles.into()))
}
