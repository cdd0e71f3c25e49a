//! Pictures for a projector: trees, searches and tables.
//!
//! Each becomes a `Scene`, which is written as SVG, or as DOT that Graphviz turns into PNG and PDF. A tree's own
//! DOT gives no positions: Graphviz lays it out, from the same boxes that the scene was laid out from.

mod animation;
mod attributes;
mod card;
mod chart;
mod diagram;
mod dot;
mod figure;
mod fit;
mod font;
mod geometry;
mod layout;
mod node;
mod page;
pub mod palette;
mod panel;
mod positioned_dot;
mod scene;
mod slides;
mod svg;
mod tree;

pub use animation::on_web_page;
pub use chart::chart_scene;
pub use geometry::Size;
pub use scene::Scene;
pub use slides::Slides;

use crate::{
    document::Tree,
    error::Result,
    language::words::{count, without_stray_spaces},
    limits,
};
use fit::Fitted;
use page::{MARGIN, Sheet};
use tree::TreePicture;

fn can_lay_out(tree: &Tree) -> bool {
    tree.graph.node_count().max(tree.graph.edge_count()) <= limits::PICTURE_NODES
}

/// Whether a class could read this tree on its page.
pub fn fits(tree: &Tree) -> Result<bool> {
    TreePicture::new(tree).fits()
}

fn lay_out(tree: &Tree) -> Result<(Sheet, Fitted)> {
    if !can_lay_out(tree) {
        return Err(over_limit!("picture-too-large", most = count(limits::PICTURE_NODES)));
    }
    let picture = TreePicture::new(tree);
    let fitted = picture.lay_out()?;
    Ok((picture.sheet(&fitted.detail), fitted))
}

pub fn tree_scene(tree: &Tree) -> Result<Scene> {
    let (sheet, Fitted { diagram, layout, .. }) = lay_out(tree)?;
    Ok(sheet.scene(&tree.title, layout.extent, layout.draw(&diagram)))
}

/// The same drawing with its caption apart, for a web page, which shows the caption as its own text.
pub fn tree_and_caption(tree: &Tree) -> Result<(Scene, String)> {
    let (sheet, Fitted { diagram, layout, .. }) = lay_out(tree)?;
    let area = layout.extent.padded(MARGIN, MARGIN).at(-MARGIN, -MARGIN);
    let scene = Scene { title: tree.title.clone(), area, groups: layout.draw(&diagram) };
    Ok((scene, without_stray_spaces(&sheet.paragraphs.join(" "))))
}

pub fn tree_dot(tree: &Tree) -> Result<String> {
    if !can_lay_out(tree) {
        return Ok(dot::plain_dot(tree));
    }
    let (sheet, fitted) = lay_out(tree)?;
    let (caption, margin) = sheet.caption_and_margin(fitted.layout.extent);
    Ok(dot::dot(&fitted.diagram, caption.as_ref(), margin, fitted.breadth_if_tight()))
}
