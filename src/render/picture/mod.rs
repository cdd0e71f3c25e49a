//! Pictures for a projector: trees, searches and tables.
//!
//! Each becomes a `Scene`, which is written as SVG, or as DOT that Graphviz turns into PNG and PDF. A tree's own
//! DOT gives no positions: Graphviz lays it out, from the same boxes that the scene was laid out from.

mod animation;
mod chart;
mod diagram;
mod dot;
mod figure;
mod fit;
mod font;
mod geometry;
mod glyphs;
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
mod wrapping;

pub use animation::on_web_page;
pub use chart::{chart_scene, working_scene};
pub use geometry::Size;
pub use scene::Scene;
pub use slides::Slides;
pub use tree::{fits, tree_and_caption, tree_dot, tree_scene};
