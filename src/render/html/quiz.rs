//! A question that the page marks, from replies that were worked out here.

use super::{button::button, xml};
use crate::{
    document::{Block, Collection, Numbers, QuizCard},
    error::Result,
    language::{Lang, words::join},
};

fn field(numbers: &Numbers) -> String {
    let collection = match numbers.collection {
        Collection::List => "list",
        Collection::Set => "set",
        Collection::Bag => "bag",
    };
    let data = [
        ("values", join(&numbers.values, " ")),
        ("collection", collection.into()),
        ("none", join(Lang::ALL.map(|lang| lang.scope(|| t!("words-none"))), ", ")),
        ("right", t!("page-right")),
        ("wrong", t!("page-wrong")),
        ("unclear", t!("page-unclear", what = numbers.how_to_type)),
    ];
    let data = join(data.map(|(name, value)| format!(r#"data-{name}="{}""#, xml(&value))), " ");
    let (name, check) = (xml(&numbers.how_to_type), t!("page-check"));
    format!(
        r#"<input aria-label="{}" placeholder="{name}" autocomplete="off" {data}> {}"#,
        t!("page-your-answer"),
        button("check", check.clone(), &check)
    )
}

/// `blocks` writes the question, the hints and the solution.
pub fn quiz(card: &QuizCard, blocks: fn(&[Block]) -> Result<String>) -> Result<String> {
    let options = card.options.iter().map(|option| {
        format!(
            r#"<button type="button" data-right="{}" data-reply="{}">{}</button>"#,
            option.right,
            xml(&option.reply),
            xml(&option.label)
        )
    });
    let controls = card.numbers.as_ref().map_or_else(|| join(options, " "), field);
    // Each hint is inside the one before, and the answer inside the last.
    let mut help = format!("<details><summary>{}</summary>{}</details>", t!("page-answer"), blocks(&card.solution)?);
    for (index, hint) in card.hints.iter().enumerate().rev() {
        let summary = t!("hint-number", number = index + 1);
        help = format!("<details><summary>{summary}</summary>{}{help}</details>", blocks(hint)?);
    }
    let question = blocks(&card.question)?;
    Ok(format!(
        r#"<div class="quiz">{question}<div class="options">{controls}</div><p class="reply" aria-live="polite"></p>{help}</div>"#
    ))
}
