//! Take-away games on piles: subtraction games, octal games and Grundy's game.

mod code;
mod explain;
mod period;
mod pile_rule;
mod rules;
mod shift;
mod sparse;
mod subtraction;
mod table;
mod theory;
mod values;

#[cfg(test)]
mod tests;

pub use values::Values;

use crate::games::prelude::*;
use code::Code;
use pile_rule::Rule;
use rules::Heaps;
use subtraction::Set;
use table::table;

const PROFILE: Profile = Profile {
    hint: || t!("heaps-hint"),
    explains_grundy_value: true,
    studies: &["marking", "shift"],
    ..Profile::USUAL
};

pub static SUBTRACTION: Entry = Entry {
    parameter: Some("1,3,4"),
    table: Some(|spec, sizes| table(subtraction(spec.parameter)?, spec, sizes)),
    profile: PROFILE,
    ..Entry::new("subtraction", "10", || t!("subtraction-rules"), |spec| open(subtraction(spec.parameter)?, spec))
};

pub static OCTAL: Entry = Entry {
    parameter: Some("0.07"),
    lesson: "patterns",
    table: Some(|spec, sizes| table(octal(spec.parameter)?, spec, sizes)),
    profile: PROFILE,
    ..Entry::new("octal", "10", || t!("octal-rules"), |spec| open(octal(spec.parameter)?, spec))
};

pub static KAYLES: Entry = Entry {
    lesson: "sums",
    table: Some(|spec, sizes| table(octal("0.77")?, spec, sizes)),
    profile: PROFILE,
    ..Entry::new("kayles", "7", || t!("kayles-rules"), |spec| open(octal("0.77")?, spec))
};

pub static DAWSON: Entry = Entry {
    aliases: &["dawsons-chess"],
    lesson: "patterns",
    table: Some(|spec, sizes| table(octal("0.137")?, spec, sizes)),
    profile: PROFILE,
    ..Entry::new("dawson", "10", || t!("dawson-rules"), |spec| open(octal("0.137")?, spec))
};

pub static SPLIT: Entry = Entry {
    aliases: &["grundys-game"],
    lesson: "sums",
    table: Some(|spec, sizes| table(Rule::Octal(Code::unequal_split()), spec, sizes)),
    profile: PROFILE,
    ..Entry::new("split", "8", || t!("split-rules"), |spec| open(Rule::Octal(Code::unequal_split()), spec))
};

/// The Grundy values of a subtraction game, for piles up to `reach`.
pub fn subtraction_values(set: &str, reach: u64) -> Result<Values> {
    Values::new(&mut subtraction(set)?, reach)
}

pub fn split_values(reach: u64) -> Result<Values> {
    Values::new(&mut Rule::Octal(Code::unequal_split()), reach)
}

fn subtraction(set: &str) -> Result<Rule> {
    Set::parse(set).map(Rule::Subtraction)
}

fn octal(code: &str) -> Result<Rule> {
    Code::parse(code).map(Rule::Octal)
}

/// The piles of `subtraction:1 ,3 10` or `subtraction:1 3,4 10` start with what looks like the rest of the set.
fn continues_set(piles: &str) -> bool {
    let mut words = piles.split_whitespace();
    let first = words.next().unwrap_or_default();
    let is_list = first.starts_with(|c: char| c.is_ascii_digit()) && first.contains(',') && !first.ends_with(',');
    first.starts_with(',') || (is_list && words.next().is_some())
}

fn open(rule: Rule, spec: &Spec) -> Result<Position> {
    if matches!(rule, Rule::Subtraction(_)) && continues_set(&typed::plain(&spec.text())) {
        bail!("subtraction-cut", text = words::clip(spec.parameter, 40));
    }
    let piles = spec.piles_that_split()?;
    let mut spec = spec.clone();
    if !spec.parameter.is_empty() {
        // A set or a code is named in plain characters, however it was typed.
        let parameter = words::join(subtraction::items(&typed::plain(spec.parameter)), ",");
        spec.setup.name = format!("{}:{parameter}", spec.setup.base_name());
        spec.setup.rules = rule.in_words();
    }
    Ok(spec.load(Heaps::for_piles(rule, &piles)?)?.position(piles.into()))
}
