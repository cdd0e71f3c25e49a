//! A chart before it is put on its page.

use crate::render::picture::{geometry::Size, scene::Mark};

/// A chart, with its top left corner at 0, 0.
pub struct Drawing {
    pub extent: Size,
    pub marks: Vec<Mark>,
    pub legend: String,
    pub left_out: Option<String>,
}
