//! Pages as one HTML file that works offline. Its script only shows what was worked out here.

mod blocks;
mod elements;

use super::{escape::xml, picture::palette};
use crate::{document::Handout, error::Result, language::Lang};
use blocks::blocks;
use elements::button;

/// Even if some text got past the escaping, it could fetch and send nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const STYLES: [&str; 3] =
    [include_str!("style/prose.css"), include_str!("style/page.css"), include_str!("style/slides.css")];

/// Each comes after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("script/dom.js"),
    include_str!("script/stepper.js"),
    include_str!("script/quiz.js"),
    include_str!("script/tree.js"),
    include_str!("script/sheet.js"),
    include_str!("script/slides.js"),
    include_str!("script/presenter.js"),
    include_str!("script/main.js"),
];

fn style() -> String {
    let mut style = STYLES.concat() + "@media screen and (prefers-color-scheme: dark) {\n";
    for (light, dark) in palette::DARK_THEME {
        style += &format!("[fill=\"{light}\"] {{ fill: {dark}; }} [stroke=\"{light}\"] {{ stroke: {dark}; }}\n");
    }
    style + "}\n"
}

/// The modules as one script, since a page is one file. A block keeps their names out of the window's.
fn script() -> String {
    let mut script = String::from("\"use strict\";\n{\n");
    for line in MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import ")) {
        script += line.strip_prefix("export ").unwrap_or(line);
        script.push('\n');
    }
    script + "}\n"
}

fn bar() -> String {
    format!(
        r#"<nav class="bar"><span class="title"></span>{}<output></output>{}{}{}</nav>"#,
        button("previous", t!("page-previous"), "←"),
        button("next", t!("page-next"), "→"),
        button("leave", t!("page-leave"), "×"),
        button("present", t!("page-present"), &t!("page-present"))
    )
}

pub fn handout(handout: &Handout) -> Result<String> {
    let mut pages = String::new();
    for page in &handout.pages {
        pages += &format!("<section>\n{}</section>\n", blocks(page)?);
    }
    let link = |(label, file): &(String, String)| format!(r#"<li><a href="{}">{}</a></li>"#, xml(file), xml(label));
    let links: String = handout.links.iter().map(link).collect();
    let (title, lang) = (xml(&handout.title), if Lang::current() == Lang::Zh { "zh-Hans" } else { "en" });
    let is_index = handout.pages.len() == 1 && !handout.links.is_empty();
    let bar = if handout.is_sheet || is_index { String::new() } else { bar() };
    let (style, script) = (style(), script());
    let class = if handout.is_sheet { r#" class="sheet""# } else { "" };
    Ok(format!(
        r#"<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body{class}>
{bar}
<main>
{pages}<ul class="links">{links}</ul>
</main>
<script>{script}</script>
</body>
</html>
"#
    ))
}
