//! A whole animation as one SVG. Each part says at which steps it is seen, and a page's script only shows and hides them.

use super::drawn::{Appearance, DrawnAnimation};
use crate::{
    document::{Animation, PictureOptions},
    error::Result,
    render::picture::{
        geometry::{Size, size},
        scene::Mark,
        svg,
    },
};
use std::ops::Range;

/// About what a page has for it. A larger tree scrolls.
const ROOM: Size = Size { width: 900.0, height: 440.0 };

fn part<'a>(class: &str, steps: Range<usize>, marks: impl Iterator<Item = &'a Mark>) -> String {
    let marks: String = marks.map(svg::mark).collect();
    format!("<g class=\"{class}\" data-from=\"{}\" data-until=\"{}\">{marks}</g>\n", steps.start, steps.end)
}

/// What never changes in a node, such as most of its figure, is written once.
fn node(appearances: &[Appearance], animation: &Animation, index: usize) -> String {
    let is_constant = |mark: &&Mark| appearances.iter().all(|it| it.group.marks.contains(mark));
    let mut parts = String::new();
    for Appearance { steps, group } in appearances {
        let class = if animation.current[steps.start].index() == index { "pose now" } else { "pose" };
        parts += &part(class, steps.clone(), group.marks.iter().filter(|mark| !is_constant(mark)));
    }
    let first = &appearances[0];
    parts + &part("call", first.steps.start..animation.current.len(), first.group.marks.iter().filter(is_constant))
}

pub fn on_web_page(animation: &Animation, title: &str) -> Result<(String, Size)> {
    let drawn = DrawnAnimation::new(animation, &PictureOptions::default(), ROOM)?;
    let mut body = String::new();
    for (index, drawn_node) in drawn.nodes.iter().enumerate() {
        body += &node(&drawn_node.appearances, animation, index);
    }
    for Appearance { steps, group } in &drawn.edges {
        body += &part("edge", steps.clone(), group.marks.iter());
    }
    let area = size(drawn.extent.width + 12.0, drawn.extent.height + 12.0).at(-6.0, -6.0);
    Ok((svg::element(title, area, &body), area.size))
}
