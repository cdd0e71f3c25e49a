//! A game tree with its caption, as a scene or as DOT.

use super::{
    diagram::{Gaps, Link, edge_pen},
    dot, figure,
    fit::{Fitted, LARGE_GRAPH},
    node::{Detail, LabelGraph, NodeLabels, move_name},
    page::{MARGIN, Sheet},
    positioned_dot::pinned_drawings,
    scene::Scene,
};
use crate::{
    document::{
        Extra, Figure, Tree,
        tree::{Applies, root},
    },
    error::Result,
    language::words::count,
    limits,
};
use petgraph::{graph::DiGraph, visit::EdgeRef};

/// More arrows than this between shared nodes are a tangle, whatever their size.
const PAGE_ARROWS: usize = 48;

fn labels(tree: &Tree) -> LabelGraph<'_> {
    let mut graph = DiGraph::new();
    for index in tree.graph.node_indices() {
        // A shared node has several moves to it, so those are named on their edges.
        let edge = tree.graph.edges_directed(index, petgraph::Incoming).next().filter(|_| !tree.is_merged);
        graph.add_node(NodeLabels::new(vec![&tree.graph[index]], edge.map(|edge| edge.weight().name.as_str())));
    }
    for edge in tree.graph.edge_references() {
        // Two moves may lead to one shared node. They are equally good, and one arrow stands for both.
        if tree.is_merged && graph.contains_edge(edge.source(), edge.target()) {
            continue;
        }
        let label = tree.is_merged.then(|| move_name(&edge.weight().name));
        graph.add_edge(edge.source(), edge.target(), Link { pen: edge_pen(edge.weight().style), label });
    }
    let mut labels = LabelGraph {
        graph,
        is_tree: !tree.is_merged,
        options: &tree.style,
        extras: tree.extras.clone(),
        needs_figures: tree.needs_figures,
        may_wrap: tree.may_wrap,
        has_even_houses: false,
        tight: Gaps::TIGHT,
        // In a given tree, a detail is worth more than a wide gap.
        loose: if tree.is_given { Gaps::TIGHT } else { Gaps::LOOSE },
    };
    // A long name is cut short, and a figure may show only a remark. Then only the move tells two nodes apart.
    let needs_move = |it: &Figure| !figure::is_drawable(it) || it.remark().is_some();
    if !tree.is_merged && tree.names_moves() && labels.figures().any(needs_move) {
        labels.extras.required.push(Extra::Moves);
    }
    // A tree that is far too large for its page will be zoomed, so room is no reason to leave anything out.
    if tree.graph.node_count() > LARGE_GRAPH {
        labels.extras.required.extend(&tree.extras.optional);
    }
    labels
}

/// What is left out is said even where the legend is hidden.
fn sheet(tree: &Tree, labels: &LabelGraph, detail: &Detail) -> Sheet {
    let sentences = tree.picture_legend.iter().filter(|(applies, _)| match *applies {
        _ if !detail.shows(Extra::Legend) => false,
        Applies::Always => true,
        Applies::With(extra) => detail.shows(extra),
        Applies::WithMarkedFigures => {
            detail.figures && labels.figures().any(|it| it.has_mark() && figure::is_drawable(it))
        }
    });
    Sheet::new(tree.style.page, &tree.left_out, sentences.map(|(_, sentence)| sentence))
}

/// Whether a class could read this tree on its page. To show all of the root's moves, stones may give way to numbers,
/// and to show all of a given tree, its leaves may be small.
pub fn fits(tree: &Tree) -> Result<bool> {
    if tree.is_merged && tree.arrows() > PAGE_ARROWS {
        return Ok(false);
    }
    let labels = labels(tree);
    let legible = |detail| labels.legible(detail, labels.tight, &|detail| sheet(tree, &labels, detail).room);
    let [drawn, numbered, _] = &labels.fallbacks();
    let is_one_level = tree.graph.edges(root()).count() == tree.graph.edge_count();
    let is_whole_and_given = tree.is_given && tree.is_complete;
    Ok(legible(drawn)?.is_some() || ((is_one_level || is_whole_and_given) && legible(numbered)?.is_some()))
}

fn can_lay_out(tree: &Tree) -> bool {
    tree.graph.node_count().max(tree.graph.edge_count()) <= limits::PICTURE_NODES
}

fn lay_out(tree: &Tree) -> Result<(Sheet, Fitted)> {
    if !can_lay_out(tree) {
        return Err(over_limit!("picture-too-large", most = count(limits::PICTURE_NODES)));
    }
    let labels = labels(tree);
    let fitted = labels.lay_out(&|detail| sheet(tree, &labels, detail).room)?;
    Ok((sheet(tree, &labels, &fitted.detail), fitted))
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
    Ok((scene, sheet.caption))
}

pub fn tree_dot(tree: &Tree) -> Result<String> {
    if !can_lay_out(tree) {
        return Ok(dot::plain_dot(tree));
    }
    let (sheet, fitted) = lay_out(tree)?;
    let (caption, margin) = sheet.caption_and_margin(fitted.layout.extent);
    let pins = pinned_drawings(&fitted.diagram, &fitted.layout);
    Ok(dot::dot(&fitted.diagram, caption.as_ref(), margin, fitted.breadth_if_tight(), pins.as_ref()))
}
