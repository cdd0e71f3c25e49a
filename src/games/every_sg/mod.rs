//! GG and MM: several games of Euclid, with a move in every unfinished one on each turn.

pub mod contest;
mod explain;
mod rules;
mod theory;

use crate::{
    analysis::Variant,
    games::{euclid, prelude::*},
};
use rules::{EverySg, Pairs};

pub static ENTRY: Entry = Entry {
    aliases: &["hdu-3595", "gg-and-mm"],
    lesson: "every-sg",
    table: Some(euclid::explain::table),
    profile: Profile {
        hint: || t!("every-hint"),
        outside_theorem: || t!("every-outside"),
        length_in_words: |steps| t!("every-step", steps),
        variants: Variant::length_first,
        studies: &["pace"],
        ..Profile::USUAL
    },
    ..Entry::new("every-sg", "3,2 34,12", || t!("every-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text());
    let numbers = typed::items(&text, true)?.into_iter().map(typed::number).collect::<Result<Vec<_>>>()?;
    typed::check_parts(numbers.len() / 2)?;
    let has_triple = text.split_whitespace().any(|word| word.trim_matches(',').matches(',').count() == 2);
    if numbers.is_empty() || numbers.len() % 2 == 1 || has_triple {
        bail!("every-pairs");
    }
    Ok(spec.load(EverySg)?.position(Pairs::new(&numbers)))
}
