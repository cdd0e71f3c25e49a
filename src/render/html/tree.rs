//! A game tree that can be zoomed. Its key is the page's own text, so it stays in view and wraps.

use super::{button::button, xml};
use crate::{
    document::Tree,
    error::Result,
    render::picture::{self, Size},
};

/// The style sheet works out how large to show a drawing from these.
pub fn measures(size: Size) -> String {
    format!("--width:{:.0};--shape:{:.4}", size.width, size.width / size.height)
}

pub fn tree(tree: &Tree) -> Result<String> {
    let buttons = [
        button("in", t!("page-zoom-in"), "+"),
        button("out", t!("page-zoom-out"), "−"),
        button("fit", t!("page-fit"), "⤢"),
    ];
    let (scene, caption) = picture::tree_and_caption(tree)?;
    Ok(format!(
        r#"<figure class="tree" style="{}" aria-label="{}"><div class="tools">{}</div><div class="view" tabindex="0">{}</div><figcaption>{}</figcaption></figure>"#,
        measures(scene.area.size),
        xml(&tree.title),
        buttons.join(""),
        scene.svg(),
        xml(&caption)
    ))
}
