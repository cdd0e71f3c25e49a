//! Blocks to text, pictures and pages. Nothing here names a game.

pub mod ansi;
pub mod data;
pub mod dot;
mod escape;
mod format;
pub mod html;
pub mod markdown;
mod mermaid;
mod plot;
pub mod svg;
pub mod text;

pub use format::{Format, write};
