//! What a node holds, and the ways to arrange it in the node's shape.

use super::{
    geometry::{Size, size},
    panel::{Content, Panel},
    scene::{HOUSE_INSET, ROOF, Shape},
};

pub const PADDING: Size = Size { width: 5.0, height: 4.0 };

/// From tall and narrow, for a tree that grows down, to long and low, for one that grows to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Stacked,
    /// The value stands beside the figure.
    Beside,
    Inline,
}

impl Arrangement {
    /// What this means for one node, and whether its figure is to be wide. A house saves height by a wide figure.
    /// A box among houses has height to spare.
    pub fn for_node(self, has_houses: bool, is_house: bool) -> (Arrangement, bool) {
        match self {
            Arrangement::Beside if has_houses && !is_house => (Arrangement::Stacked, false),
            Arrangement::Beside => (self, is_house),
            _ => (self, self == Arrangement::Inline),
        }
    }
}

#[derive(Clone, Default)]
pub struct Card {
    /// How the node is reached: its number in the search, and the move.
    pub head: Vec<Panel>,
    pub figure: Panel,
    pub value: Panel,
    /// The working behind the value.
    pub notes: Vec<Panel>,
}

fn non_empty(panels: Vec<Panel>) -> Vec<Panel> {
    panels.into_iter().filter(|panel| panel.content != Content::Empty || panel.least != Size::default()).collect()
}

impl Card {
    /// Its panel, and the least size of the shape that holds that.
    pub fn arrange(self, shape: Shape, arrangement: Arrangement) -> (Panel, Size) {
        if shape.is_house() {
            return self.in_house(shape, arrangement);
        }
        let head = Panel::across(self.head, 5.0);
        let panel = match arrangement {
            Arrangement::Stacked => {
                Panel::down(non_empty([vec![head, self.figure, self.value], self.notes].concat()), 0.0)
            }
            Arrangement::Beside => {
                let middle = Panel::across(vec![self.figure, self.value], 7.0);
                Panel::down(non_empty([vec![head, middle], self.notes].concat()), 0.0)
            }
            Arrangement::Inline => {
                Panel::across(non_empty([vec![head, self.figure, self.value], self.notes].concat()), 9.0)
            }
        };
        let padding = if arrangement == Arrangement::Inline { size(8.0, 1.0) } else { PADDING };
        let extent = panel.extent().padded(padding.width, padding.height);
        (panel, extent)
    }

    /// The value goes in the roof, like that in a textbook's triangle.
    fn in_house(self, shape: Shape, arrangement: Arrangement) -> (Panel, Size) {
        let value = self.value.extent();
        let head = Panel::across(self.head, 5.0);
        let walls = non_empty(match arrangement {
            Arrangement::Stacked => [vec![head, self.figure], self.notes].concat(),
            _ => vec![self.figure, Panel::across(non_empty([vec![head], self.notes].concat()), 6.0)],
        });
        let rows = if shape == Shape::House { [vec![self.value], walls] } else { [walls, vec![self.value]] };
        let panel = Panel::down(rows.concat(), 0.0);
        let inside = panel.extent();
        let width = (inside.width + 2.0 * PADDING.width).max(1.7 * value.width);
        // The roof must start above the figure, and be wide enough where it passes the top of the value's digits.
        let floor = 1.0 - HOUSE_INSET;
        let for_walls = (inside.height - value.height + PADDING.height) / (floor - ROOF);
        let for_value = (inside.height + PADDING.height) / (floor - ROOF * value.width / width);
        (panel, size(width, for_walls.max(for_value).ceil()))
    }
}
