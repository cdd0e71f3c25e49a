//! The pages of a course that are not lessons: its index, and the playground.

use super::{
    elements::{figure, link, word_button},
    page::{Site, page},
};
use crate::{document::Figure, language::words::join, render::escape::xml};

pub struct IndexPart {
    /// Such as "Part 1".
    pub number: String,
    pub topic: String,
    pub lessons: Vec<IndexEntry>,
}

pub struct IndexEntry {
    pub id: String,
    /// Its number and its title.
    pub label: String,
    pub file: String,
    /// The lessons that it builds on: a label, and a file.
    pub needs: Vec<(String, String)>,
    pub picture: Figure,
}

pub struct Example {
    pub command: String,
    pub remark: String,
}

/// Where a student hands in their results, or takes them to another browser.
pub fn results_panel() -> String {
    format!(
        r#"<div class="results"><p>{}</p>{} {}<input type="file" accept=".json,application/json" hidden><p role="status"></p></div>"#,
        t!("page-results"),
        word_button("download", t!("page-download")),
        word_button("load", t!("page-load"))
    )
}

fn entry(entry: &IndexEntry) -> String {
    let needs = join(entry.needs.iter().map(|(label, file)| link(label, file)), &t!("list-items"));
    let needs =
        if needs.is_empty() { needs } else { format!(r#"<p class="note">{}</p>"#, t!("course-builds-on", needs)) };
    format!(
        r#"<li data-lesson="{}"><div class="picture" aria-hidden="true">{}</div><div class="about"><h3>{}</h3>{needs}<p class="done"><progress value="0" aria-hidden="true"></progress><span></span></p></div></li>"#,
        xml(&entry.id),
        figure(&entry.picture, false),
        link(&entry.label, &entry.file)
    )
}

pub fn index(parts: &[IndexPart], notes: &[String], site: &Site) -> String {
    let first = parts.iter().flat_map(|part| &part.lessons).next().map_or("", |first| &first.file);
    let mut body = format!(
        r#"<main><h1>{}</h1><p class="lead">{}</p><p class="begin">{}</p>"#,
        t!("course-title"),
        t!("course-introduction"),
        link(&t!("course-begin"), first)
    );
    for part in parts {
        let (number, topic, lessons) =
            (xml(&part.number), xml(&part.topic), join(part.lessons.iter().map(entry), "\n"));
        body += &format!("<h2><small>{number}</small> {topic}</h2>\n<ul class=\"lessons\">{lessons}</ul>\n");
    }
    body.extend(notes.iter().map(|note| format!(r#"<p class="note">{}</p>"#, xml(note))));
    page(&t!("course-title"), "index", &format!("{body}{}</main>", results_panel()), site)
}

/// Each group of examples has a heading. The page opens on the first example.
pub fn playground(groups: &[(String, Vec<Example>)], site: &Site) -> String {
    let mut body = format!(
        r#"<main><h1>{}</h1><p class="lead">{}</p><noscript><p>{}</p></noscript><div class="cell" data-key="playground"></div>"#,
        t!("playground-title"),
        t!("playground-introduction"),
        t!("page-no-engine")
    );
    for (heading, examples) in groups {
        let example = |Example { command, remark }: &Example| {
            let address = percent_encoding::utf8_percent_encode(command, percent_encoding::NON_ALPHANUMERIC);
            format!(r##"<li><a href="#{address}"><code>{}</code></a> {}</li>"##, xml(command), xml(remark))
        };
        body +=
            &format!("<h2>{heading}</h2>\n<ul class=\"examples\">{}</ul>\n", join(examples.iter().map(example), "\n"));
    }
    page(&t!("playground-title"), "playground", &(body + "</main>"), site)
}
