//! The style and the script that every page carries.

use crate::render::picture::palette;

const STYLES: [&str; 4] = [
    include_str!("style/prose.css"),
    include_str!("style/page.css"),
    include_str!("style/slides.css"),
    include_str!("style/print.css"),
];

/// Each comes after those that it imports.
const MODULES: [&str; 9] = [
    include_str!("script/dom.js"),
    include_str!("script/stepper.js"),
    include_str!("script/quiz.js"),
    include_str!("script/tree.js"),
    include_str!("script/sheet.js"),
    include_str!("script/stage.js"),
    include_str!("script/slides.js"),
    include_str!("script/presenter.js"),
    include_str!("script/main.js"),
];

pub fn style() -> String {
    let mut style = STYLES.concat() + "@media screen and (prefers-color-scheme: dark) {\n";
    for (light, dark) in palette::DARK_THEME {
        style += &format!("[fill=\"{light}\"] {{ fill: {dark}; }} [stroke=\"{light}\"] {{ stroke: {dark}; }}\n");
    }
    style + "}\n"
}

/// The modules as one script, since a page is one file. A block keeps their names out of the window's.
pub fn script() -> String {
    let mut script = String::from("\"use strict\";\n{\n");
    for line in MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import ")) {
        script += line.strip_prefix("export ").unwrap_or(line);
        script.push('\n');
    }
    script + "}\n"
}
