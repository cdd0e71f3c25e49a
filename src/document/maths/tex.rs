//! TeX through `pulldown-latex`, which trusts its input more than a stranger's lesson deserves.

use super::readable;
use crate::{
    error::{Error, Result},
    language::words::{count, without_control_characters},
    limits,
};
use pulldown_latex::{
    Event, Parser, ParserError, RenderConfig, Storage,
    config::DisplayMode,
    event::{Content, Dimension, DimensionUnit, Grouping, StateChange},
};
use std::{panic, sync::Mutex};

#[derive(Clone, Debug, PartialEq)]
pub struct Forms {
    pub mathml: String,
    /// A formula that is set apart may have several lines.
    pub unicode: String,
    /// None if it has a sign with no name in ASCII.
    pub ascii: Option<String>,
}

/// Without these nothing expands, so the work is bounded by the formula's length.
const DEFINITIONS: [&str; 6] = ["def", "let", "futurelet", "newcommand", "renewcommand", "providecommand"];
/// The parser recurses, at worst once for each command.
const STACK_BYTES: usize = 16 << 20;

/// Commands that the crate lacks, each with one that it has. `\boxed` becomes a colour, which `with_boxes` looks for.
const SYNONYMS: [(&str, &str); 7] = [
    ("mod", r"\bmod"),
    ("bm", r"\boldsymbol"),
    ("mathscr", r"\mathcal"),
    ("mbox", r"\text"),
    ("textnormal", r"\text"),
    ("nonumber", r"\relax"),
    ("boxed", r"\textcolor{#010203}"),
];
const BOX_COLOUR: (u8, u8, u8) = (1, 2, 3);
/// They stand for the sides of a box in MathML. `harmless` has taken them out of the user's text.
const BOX_SIDES: [char; 2] = ['\u{e000}', '\u{e001}'];

pub fn forms(tex: &str, is_apart: bool) -> Result<Forms> {
    if tex.len() > limits::FORMULA_BYTES {
        return Err(over_limit!("maths-long", most = count(limits::FORMULA_BYTES)));
    }
    if let Some(name) = commands(tex).find(|name| DEFINITIONS.contains(name)) {
        bail!("maths-macro", name);
    }
    // TeX would drop the rest of `a % b`, and leave a formula that says something else.
    if tex.replace(r"\\", "").replace(r"\%", "").contains('%') {
        bail!("maths-percent");
    }
    let tex = with_known_commands(&without_control_characters(tex));
    without_panic(|| stacker::maybe_grow(STACK_BYTES / 4, STACK_BYTES, || convert(&tex, is_apart)))
}

fn commands(tex: &str) -> impl Iterator<Item = &str> {
    tex.split('\\').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next())
}

fn with_known_commands(tex: &str) -> String {
    let mut pieces = tex.split('\\');
    let mut known = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(piece.len()));
        match SYNONYMS.iter().find(|(lacking, _)| *lacking == name) {
            Some((_, synonym)) => known += &format!("{synonym}{rest}"),
            None => known += &format!("\\{piece}"),
        }
    }
    known
}

/// Puts these two signs round each `\boxed` group.
fn with_boxes<'a>(events: &[Event<'a>], [open, close]: [char; 2]) -> Vec<Event<'a>> {
    let mut boxed = Vec::new();
    for event in events {
        match (event, boxed.last_mut()) {
            (Event::StateChange(StateChange::Color(change)), Some(begin @ Event::Begin(Grouping::Normal)))
                if change.color == BOX_COLOUR =>
            {
                *begin = Event::Begin(Grouping::LeftRight(Some(open), Some(close)))
            }
            _ => boxed.push(event.clone()),
        }
    }
    boxed
}

/// The crate panics on some bad TeX. The usual hook would print that, and close the full screen.
fn without_panic(work: impl FnOnce() -> Result<Forms> + panic::UnwindSafe) -> Result<Forms> {
    static HOOK: Mutex<()> = Mutex::new(());
    let _only_one = HOOK.lock();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(work);
    panic::set_hook(usual);
    result.unwrap_or_else(|_| Err(error!("maths-bad")))
}

fn why(tex: &str, error: &ParserError) -> Error {
    let is_unknown = |error: &ParserError| error.to_string().contains("unknown primitive");
    let fails_alone = |name: &&str| {
        let (command, storage) = (format!("\\{name}"), Storage::new());
        Parser::new(&command, &storage).next().is_some_and(|first| first.is_err_and(|error| is_unknown(&error)))
    };
    // These have a meaning only beside another command.
    let mut names = commands(tex).filter(|name| !["", "end", "right", "hline", "limits", "nolimits"].contains(name));
    match names.find(fails_alone) {
        Some(name) if is_unknown(error) => error!("maths-unknown", name),
        _ => error!("maths-bad"),
    }
}

/// What `\text` or `\operatorname` holds, which the crate passes on unread.
fn words(event: &Event) -> Result<String> {
    let (Event::Content(Content::Text(raw)) | Event::Content(Content::Function(raw))) = event else {
        return Ok(String::new());
    };
    let (mut words, mut chars) = (String::new(), raw.chars());
    while let Some(c) = chars.next() {
        match c {
            '$' | '{' | '}' => {}
            '~' => words.push(' '),
            '\\' => match chars.next() {
                Some(',' | ';' | ' ') => words.push(' '),
                Some(sign) if "%&_#{}$".contains(sign) => words.push(sign),
                _ => bail!("maths-in-text"),
            },
            c => words.push(c),
        }
    }
    // The crate writes a function's name into the page with no escaping.
    if matches!(event, Event::Content(Content::Function(_))) && words.contains(['<', '>', '&']) {
        bail!("maths-bad");
    }
    Ok(words)
}

fn convert(tex: &str, is_apart: bool) -> Result<Forms> {
    let storage = Storage::new();
    let parsed: std::result::Result<Vec<Event>, ParserError> = Parser::new(tex, &storage).collect();
    let mut events = parsed.map_err(|error| why(tex, &error))?;
    let texts: Vec<String> = events.iter().map(words).collect::<Result<_>>()?;
    for (event, text) in events.iter_mut().zip(&texts) {
        match event {
            // A tie, as the crate spells it.
            Event::Content(Content::Text("&nbsp;")) => {
                *event = Event::Space { width: Some(Dimension::new(0.3, DimensionUnit::Em)), height: None, depth: None }
            }
            Event::Content(Content::Text(raw) | Content::Function(raw)) => *raw = text,
            _ => {}
        }
    }
    let in_brackets = with_boxes(&events, ['[', ']']);
    let unicode = readable::text(&in_brackets, is_apart, false)?;
    let ascii = readable::text(&in_brackets, is_apart, true).ok();
    Ok(Forms { mathml: mathml(with_boxes(&events, BOX_SIDES), is_apart)?, unicode, ascii })
}

fn mathml(events: Vec<Event>, is_apart: bool) -> Result<String> {
    let display_mode = if is_apart { DisplayMode::Block } else { DisplayMode::Inline };
    let (mut mathml, config) = (String::new(), RenderConfig { display_mode, ..RenderConfig::default() });
    pulldown_latex::push_mathml(&mut mathml, events.into_iter().map(Ok::<_, ParserError>), config)?;
    // Browsers do not all draw `menclose`, so the page's style draws the box.
    for (side, tag) in BOX_SIDES.into_iter().zip([r#"<mrow class="boxed">"#, "</mrow>"]) {
        while let Some((before, after)) = mathml.split_once(&format!("{side}</mo>")) {
            mathml = format!("{}{tag}{after}", before.rsplit_once("<mo").map_or(before, |(before, _)| before));
        }
    }
    // A lone sign is not escaped either.
    Ok(mathml.replace("<<", "&lt;<").replace("<\u{338}", "≮").replace("&<", "&amp;<"))
}
