//! A question or a game, with its answers as buttons or a field. Each reply that was worked out is on its button.

use super::elements::{figure, word_button};
use crate::{
    document::{AnswerField, Block, CardKind, QuizCard, QuizOption},
    error::Result,
    language::{Lang, words::join},
    render::escape::xml,
};
use serde_json::json;

/// Of more moves than these, only those that a tap on the position has picked out are shown.
const SHOWN_MOVES: usize = 16;

type Render = fn(&[Block]) -> Result<String>;

fn data(attributes: &[(&str, String)]) -> String {
    attributes.iter().map(|(name, value)| format!(r#" data-{name}="{}""#, xml(value))).collect()
}

fn option(option: &QuizOption, is_hidden: bool) -> String {
    let mut attributes = vec![("line", option.line.clone())];
    if !option.spellings.is_empty() {
        attributes.push(("spellings", option.spellings.join("|")));
    }
    if let Some(ways) = &option.targets {
        attributes.push(("targets", join(ways.iter().map(|way| join(way, " ")), ",")));
    }
    if let Some((is_right, reply)) = &option.mark {
        attributes.extend([("right", is_right.to_string()), ("reply", reply.clone())]);
    }
    let hidden = if is_hidden { " hidden" } else { "" };
    format!(r#"<button type="button"{}{hidden}>{}</button>"#, data(&attributes), xml(&option.label))
}

fn field(field: &AnswerField, kind: &CardKind) -> String {
    let none = ("none", join(Lang::ALL.map(|lang| lang.scope(|| t!("words-none"))), ", "));
    let (how_to_type, attributes) = match field {
        AnswerField::Numbers(numbers) => {
            let attributes = vec![
                ("values", join(numbers.values.iter().map(|value| value.key()), " ")),
                ("collection", format!("{:?}", numbers.collection).to_lowercase()),
                ("names", json!(numbers.names).to_string()),
                ("unclear", t!("page-unclear", what = numbers.how_to_type)),
                none,
            ];
            (numbers.how_to_type.clone(), attributes)
        }
        AnswerField::Move { example, has_all_options } => {
            let unclear =
                if *has_all_options { t!("page-no-such-move") } else { t!("page-unknown-move", mv = example) };
            (t!("page-type-move", mv = example), vec![("unclear", unclear), none])
        }
    };
    let (name, send) = match kind {
        CardKind::Game => (t!("page-your-move"), t!("page-move")),
        CardKind::Question(_) | CardKind::Quiz(_) => (t!("page-your-answer"), t!("page-check")),
    };
    format!(
        r#"<span class="field"><input aria-label="{name}" placeholder="{}" autocomplete="off" autocapitalize="off" spellcheck="false"{}>{}</span>"#,
        xml(&how_to_type),
        data(&attributes),
        word_button("check", send)
    )
}

fn controls(card: &QuizCard) -> String {
    let hides_moves = matches!(card.field, Some(AnswerField::Move { has_all_options: false, .. }));
    let moves = card.options.iter().filter(|option| option.targets.is_some() && !hides_moves).count();
    let mut parts = Vec::from_iter(card.options.iter().map(|it| option(it, hides_moves && it.targets.is_some())));
    if moves > SHOWN_MOVES {
        parts.push(word_button("all", t!("page-all-moves", moves)));
    }
    parts.extend(card.field.as_ref().map(|it| field(it, &card.kind)));
    match card.kind {
        CardKind::Question(_) => {}
        CardKind::Quiz(_) => parts.push(word_button("another", t!("page-another"))),
        CardKind::Game => {
            let buttons = [
                word_button("hint", t!("page-hint")),
                word_button("undo", t!("page-undo")),
                word_button("restart", t!("page-restart")),
            ];
            parts.push(format!(r#"<span class="commands">{}</span>"#, buttons.concat()));
        }
    }
    format!(r#"<div class="options{}">{}</div>"#, if moves > SHOWN_MOVES { " many" } else { "" }, parts.join(" "))
}

/// Each hint is inside the one before, and the answer inside the last.
fn help(card: &QuizCard, blocks: Render) -> Result<String> {
    let (summary, solution) = (t!("page-answer"), blocks(&card.solution)?);
    let mut help = format!(r#"<details class="answer"><summary>{summary}</summary>{solution}</details>"#);
    for (index, hint) in card.hints.iter().enumerate().rev() {
        let summary = t!("hint-number", number = index + 1);
        help = format!("<details><summary>{summary}</summary>{}{help}</details>", blocks(hint)?);
    }
    Ok(help)
}

pub fn html(card: &QuizCard, blocks: Render) -> Result<String> {
    let can_be_tapped = matches!(card.field, Some(AnswerField::Move { has_all_options: true, .. }));
    let mut question = String::new();
    for block in &card.question {
        question += &match block {
            Block::Figure(position) if can_be_tapped => figure(position, true),
            other => blocks(std::slice::from_ref(other))?,
        };
    }
    let (class, attributes, help) = match &card.kind {
        CardKind::Question(key) => ("quiz", data(&[("key", key.clone())]), help(card, blocks)?),
        CardKind::Quiz(asked) => ("quiz", data(&[("asked", asked.clone())]), help(card, blocks)?),
        CardKind::Game => ("quiz game", String::new(), String::new()),
    };
    let controls = controls(card);
    Ok(format!(
        r#"<div class="{class}"{attributes}>{question}{controls}<div class="reply" aria-live="polite"></div>{help}</div>"#
    ))
}
