//! A tree of cells. A node's label is a table, so each line is a thin, filled cell.

use crate::{
    document::figure::{Branch, Cell},
    render::picture::{
        font::Label,
        geometry::size,
        palette::{self, Colour, Pen},
        panel::Panel,
    },
};

const LINE: f64 = 2.0;
const STEM: f64 = 7.0;
const FORK: f64 = 3.0;

/// A tree whose root is a base line.
pub fn root_at_bottom(root: &Branch, names_root: bool) -> Panel {
    let branches = side_by_side(&root.children, None, true);
    let base = Panel::space(size(20.0, 3.0)).filled(palette::INK);
    let name = names_root.then(|| Label::small(&root.cell.face.symbol).into());
    Panel::down([branches, base].into_iter().chain(name).collect(), 0.0).fixed_size()
}

/// A tree with its root at the top.
pub fn root_at_top(root: &Branch) -> Panel {
    subtree(root, false)
}

/// The panels in order from the root outwards.
fn outwards(mut panels: Vec<Panel>, rises: bool) -> Panel {
    if rises {
        panels.reverse();
    }
    Panel::down(panels, 0.0).fixed_size()
}

fn line(width: f64, height: f64, colour: Option<Colour>) -> Panel {
    Panel { fill: colour, ..Panel::space(size(width, height)) }
}

fn vertical_line(height: f64, colour: Option<Colour>) -> Panel {
    line(LINE, height, colour).unstretched()
}

fn colour_of(cell: &Cell) -> Colour {
    if cell.gone { palette::GREY } else { palette::INK }
}

fn subtree(tree: &Branch, rises: bool) -> Panel {
    let cell = &tree.cell;
    let label =
        Label::small(&cell.face.symbol).coloured(if cell.gone && !cell.marked { palette::FADED } else { palette::INK });
    // An even width puts the middle on a whole number, which Graphviz needs.
    let width = 2.0 * (label.extent().width / 2.0).ceil() + if rises { 6.0 } else { 12.0 };
    let mut node = Panel::from(label).at_least(size(width, 21.0));
    if cell.marked {
        node = node.filled(palette::MARK).outlined(Pen::THIN.dashed()).unstretched();
    }
    if tree.children.is_empty() {
        return node;
    }
    let colour = Some(if tree.children.iter().all(|child| child.cell.gone) { colour_of(cell) } else { palette::INK });
    outwards(vec![node, vertical_line(FORK, colour), side_by_side(&tree.children, colour, rises)], rises)
}

/// Each subtree on its stem, and a bar of this colour from the first stem to the last.
fn side_by_side(children: &[Branch], bar: Option<Colour>, rises: bool) -> Panel {
    let subtrees: Vec<Panel> = children.iter().map(|child| subtree(child, rises)).collect();
    let height = subtrees.iter().map(|subtree| subtree.extent().height).fold(0.0, f64::max);
    let column = |(index, subtree): (usize, Panel)| {
        let (cell, extent) = (&children[index].cell, subtree.extent());
        // The edge that was just removed leaves a gap.
        let stem = if cell.marked { None } else { Some(colour_of(cell)) };
        let arm = |has_neighbour: bool| line((extent.width - LINE) / 2.0, LINE, bar.filter(|_| has_neighbour));
        let joint = vec![arm(index > 0), line(LINE, LINE, bar.or(stem)), arm(index + 1 < children.len())];
        let spacer = Panel::space(size(0.0, height - extent.height + 1.0));
        outwards(vec![Panel::across(joint, 0.0).fixed_size(), vertical_line(STEM, stem), subtree, spacer], rises)
    };
    Panel::across(subtrees.into_iter().enumerate().map(column).collect(), 0.0).fixed_size()
}
