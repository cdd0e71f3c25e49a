//! The elements that blocks are made of: text, code, tables, positions and buttons.

use crate::{
    document::{Figure, Image, Inline, Listing, Role, Span, Table, Text, Wrapper, plain_text},
    language::{
        formula,
        words::{join, without_stray_spaces},
    },
    render::{
        escape::xml,
        picture::{Scene, Size},
        text::{FIGURE_ROWS, TextOptions},
    },
};
use pulldown_cmark::Alignment;

fn title(title: &str) -> String {
    if title.is_empty() { String::new() } else { format!(r#" title="{}""#, xml(title)) }
}

fn image(image: &Image) -> String {
    match &image.data_url {
        Some(url) => format!(r#"<img alt="{}"{} src="{url}">"#, xml(&image.alt), title(&image.title)),
        None => format!(r#"<span class="faint">{}</span>"#, xml(&image.in_words())),
    }
}

fn rich(rich: &Inline) -> String {
    match rich {
        Inline::Wrapped(Wrapper::Cell | Wrapper::Lesson(_), inside) => inline(inside),
        Inline::Wrapped(Wrapper::Strong, inside) => format!("<strong>{}</strong>", prose(inside)),
        Inline::Wrapped(Wrapper::Emphasis, inside) => format!("<em>{}</em>", prose(inside)),
        Inline::Wrapped(Wrapper::Struck, inside) => format!("<del>{}</del>", prose(inside)),
        Inline::Wrapped(Wrapper::Link { address, title: words }, inside) => {
            format!(r#"<a href="{}"{} rel="noreferrer">{}</a>"#, xml(address), title(words), prose(inside))
        }
        Inline::Maths(maths) => match &maths.forms {
            Ok(forms) => forms.mathml.clone(),
            Err(_) => format!("<code>{}</code>", xml(&maths.as_written())),
        },
        Inline::Image(picture) => image(picture),
        Inline::Footnote(note) => format!(r##"<sup><a href="#note-{0}">[{0}]</a></sup>"##, note.number),
        Inline::Break => "<br>".into(),
    }
}

fn span(span: &Span) -> String {
    if let Some(inline) = &span.inline {
        return rich(inline);
    }
    let piece = |(text, unbroken): (&str, bool)| {
        if unbroken && text.contains(' ') {
            format!(r#"<span class="unbroken">{}</span>"#, xml(text))
        } else {
            xml(text)
        }
    };
    let text: String = span.pieces().into_iter().map(piece).collect();
    match span.role {
        Role::Plain => text,
        Role::Strong => format!("<strong>{text}</strong>"),
        Role::Code => format!("<code>{text}</code>"),
        role => format!(r#"<span class="{}">{text}</span>"#, format!("{role:?}").to_lowercase()),
    }
}

pub fn inline(text: &[Span]) -> String {
    text.iter().map(span).collect()
}

/// A paragraph, in which the browser may break no formula.
pub fn prose(text: &[Span]) -> String {
    let with_formulas = |part: &Span| {
        let text = if part.role == Role::Code { part.text.clone() } else { without_stray_spaces(&part.text) };
        span(&Span { unbroken: formula::ranges(&text), text, ..part.clone() })
    };
    text.iter().map(with_formulas).collect()
}

pub fn preformatted(lines: &[Text]) -> String {
    let rows = lines.iter().map(|line| format!(r#"<span class="row">{}</span>"#, inline(line)));
    format!("<pre>{}</pre>", rows.collect::<String>())
}

pub fn listing(listing: &Listing) -> String {
    let line = |(index, line): (usize, Text)| {
        let class = if listing.marked.contains(&index) { "line current" } else { "line" };
        // The sentences about a user's own code name its lines.
        let number = listing.numbers.get(index).map(|number| number.map(|it| it.to_string()).unwrap_or_default());
        let margin = Vec::from_iter(number.map(|number| Role::Faint.span(format!("{number:>3} "))));
        format!(r#"<span class="{class}">{}{}</span>"#, inline(&margin), inline(&line))
    };
    format!(r#"<pre class="listing">{}</pre>"#, listing.coloured().enumerate().map(line).collect::<String>())
}

pub fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[Span]| {
        let cell = |(column, cell): (usize, &Span)| {
            let class = match table.align_of(column) {
                Alignment::Center => r#" class="centre""#,
                Alignment::Right => r#" class="right""#,
                Alignment::Left | Alignment::None => "",
            };
            format!("<{tag}{class}>{}</{tag}>", span(cell))
        };
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    format!(
        r#"<div class="scroll"><table{}><thead>{}</thead><tbody>{body}</tbody></table></div>"#,
        if table.grid { r#" class="grid""# } else { "" },
        row("th", &table.header)
    )
}

/// A drawing, with the terminal's text as its alternative. What is too large to draw stays text.
pub fn figure(figure: &Figure, has_targets: bool) -> String {
    let lines = TextOptions::PAPER.figure(figure, FIGURE_ROWS);
    let Some(scene) = Scene::of_figure(figure, join(lines.iter().map(|line| plain_text(line)), "\n")) else {
        return preformatted(&lines);
    };
    let svg = if has_targets { scene.svg_with_targets() } else { scene.svg() };
    format!(r#"<div class="figure" style="{}">{svg}</div>"#, size_properties(scene.area.size))
}

/// A button whose face is its name.
pub fn word_button(action: &str, name: String) -> String {
    format!(r#"<button type="button" data-action="{action}">{name}</button>"#)
}

pub fn link(label: &str, file: &str) -> String {
    format!(r#"<a href="{}">{}</a>"#, xml(file), xml(label))
}

/// A button for the page's script.
pub fn button(action: &str, name: String, face: &str) -> String {
    format!(r#"<button type="button" data-action="{action}" aria-label="{name}" title="{name}">{face}</button>"#)
}

/// A drawing's size as CSS properties, from which the style sheet works out how large to show it.
pub fn size_properties(size: Size) -> String {
    format!("--width:{:.0};--shape:{:.4}", size.width, size.width / size.height)
}
