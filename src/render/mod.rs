//! Blocks to text, pictures and pages. Nothing here names a game.

pub mod ansi;
mod escape;
mod format;
pub mod html;
mod latex;
pub mod markdown;
mod mermaid;
pub mod picture;
pub mod text;

pub use format::{Format, content, warning, write};
