//! Draws the labels of a tree or of an animation as the nodes and links of a diagram.

use super::{
    diagram::{Gaps, Graph, Link, Node, PADDING, node_style},
    figure::{self, Mode, SMALL_PILE},
    font::Label,
    geometry::{Size, size},
    palette::{self, Pen},
    panel::{Content, Panel},
    scene::{HOUSE_INSET, ROOF, Shape},
};
use crate::{
    document::{
        Extra, Figure, NodeLabel, NodeState, NodeValue, Note, PictureOptions, Role,
        tree::{Extras, root},
    },
    language::words::clip,
};
use petgraph::graph::{DiGraph, NodeIndex};

const COMPACT_PADDING: Size = Size { width: 2.0, height: PADDING.height };
/// A house with nothing in it is still a house.
const LEAST_HOUSE: Size = Size { width: 44.0, height: 44.0 };
const NAME_SIZE: f64 = 19.0;
/// A node of a given tree with so many leaves below it has room to spread its notes out.
const WIDE_LEAVES: usize = 4;

/// What a picture is of, before it is known how much of that has room.
pub struct LabelGraph<'a> {
    pub graph: DiGraph<NodeLabels<'a>, Link>,
    pub is_tree: bool,
    pub options: &'a PictureOptions,
    pub extras: Extras,
    /// Nodes must show figures and not names, however small the figures get.
    pub needs_figures: bool,
    /// A deep tree may be broken into rows.
    pub may_wrap: bool,
    /// The houses of a level have one size, so that none gives away what it will hold.
    pub has_even_houses: bool,
    /// The least gaps that will do.
    pub tight: Gaps,
    /// The gaps that an optional detail should leave.
    pub loose: Gaps,
}

pub struct NodeLabels<'a> {
    /// One in a tree, and one for each keyframe in an animation.
    labels: Vec<(&'a NodeLabel, Figure)>,
    /// The move that leads here, if it may be named inside the node.
    mv: Option<&'a str>,
}

/// What the nodes show.
#[derive(Clone)]
pub struct Detail {
    /// Positions are drawn, and not written.
    pub figures: bool,
    /// Each stone is drawn, and not only their number.
    pub counters: bool,
    /// The scores at and just above the leaves of a given tree are as large as other values.
    pub large_leaves: bool,
    pub extras: Vec<Extra>,
}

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
    fn for_node(self, has_houses: bool, is_house: bool) -> (Arrangement, bool) {
        match self {
            Arrangement::Beside if has_houses && !is_house => (Arrangement::Stacked, false),
            Arrangement::Beside => (self, is_house),
            _ => (self, self == Arrangement::Inline),
        }
    }
}

/// What a node holds.
struct Card {
    /// Its name, its number in the search, and the move to it.
    head: Vec<Panel>,
    figure: Panel,
    value: Panel,
    /// The working behind the value.
    notes: Vec<Panel>,
    padding: Size,
}

fn non_empty(panels: Vec<Panel>) -> Vec<Panel> {
    panels.into_iter().filter(|panel| panel.content != Content::Empty || panel.least != Size::default()).collect()
}

impl Card {
    /// Its panel, and the least size of the shape that holds that.
    fn arrange(self, shape: Shape, arrangement: Arrangement) -> (Panel, Size) {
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
        let padding = if arrangement == Arrangement::Inline { size(8.0, 1.0) } else { self.padding };
        let extent = panel.extent().padded(padding.width, padding.height);
        (panel, extent)
    }

    /// The value goes in the roof, like that in a textbook's triangle.
    fn in_house(self, shape: Shape, arrangement: Arrangement) -> (Panel, Size) {
        let value = self.value.extent();
        let head = Panel::across(self.head, 5.0);
        let walls = non_empty(match arrangement {
            Arrangement::Stacked => [vec![head, self.figure], self.notes].concat(),
            _ => vec![self.figure, Panel::across(non_empty([vec![head], self.notes].concat()), 8.0)],
        });
        let rows = if shape == Shape::House { [vec![self.value], walls] } else { [walls, vec![self.value]] };
        let panel = Panel::down(rows.concat(), 0.0);
        let inside = panel.extent();
        let width = (inside.width + 2.0 * self.padding.width).max(1.7 * value.width);
        // The roof must start above the figure, and be wide enough where it passes the top of the value's digits.
        let floor = 1.0 - HOUSE_INSET;
        let for_walls = (inside.height - value.height + PADDING.height) / (floor - ROOF);
        let for_value = (inside.height + PADDING.height) / (floor - ROOF * value.width / width);
        (panel, size(width, for_walls.max(for_value).ceil()).max(LEAST_HOUSE))
    }
}

pub fn move_name(name: &str) -> Label {
    Label::note(clip(name, 24))
}

fn blank(width: f64) -> Panel {
    Panel::space(size(width, 28.0)).filled(palette::PAPER).outlined(Pen::THIN).unstretched()
}

fn note(text: &str, role: Role) -> Panel {
    match role {
        Role::Faint => Label::note(text),
        Role::Strong => Label::small(text).bold(),
        Role::Error => Label::small(text).bold().coloured(palette::LOSS.1),
        _ => Label::small(text),
    }
    .into()
}

/// Gives one part of every card the size of its largest.
fn reserve(cards: &mut [Card], part: impl Fn(&mut Card) -> &mut Panel) {
    let largest = cards.iter_mut().map(&part).map(|panel| panel.extent()).fold(Size::default(), Size::max);
    cards.iter_mut().for_each(|card| part(card).least = largest);
}

impl Detail {
    pub fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    fn value(&self, label: &NodeLabel) -> Panel {
        let value = match &label.value {
            NodeValue::None => return Panel::default(),
            NodeValue::BlankForNumber => blank(32.0),
            NodeValue::BlankForWord => blank(48.0),
            NodeValue::Pending => Label::large("?").coloured(palette::RULE).into(),
            NodeValue::SoFar(text) => Label::small(text).coloured(palette::ACTIVE).into(),
            NodeValue::Number(text) => Label::large(text).into(),
            NodeValue::Word(text) => Label::large(text).sized(22.0).into(),
            NodeValue::Phrase(text) => Label::small(text).bold().into(),
        };
        let mover = label.mover.filter(|_| self.shows(Extra::Players));
        let mover = mover.map(|name| Label::note(format!("{name}:")).into());
        Panel::across(mover.into_iter().chain([value]).collect(), 3.0)
    }

    fn notes(&self, label: &NodeLabel) -> Vec<Panel> {
        let is_shown = |it: &&Note| !it.in_picture.is_empty() && it.extra.is_none_or(|extra| self.shows(extra));
        let mut notes: Vec<Panel> = Vec::new();
        // A leaf has no use for its window.
        let visit = label.visit.filter(|_| self.shows(Extra::Window) && label.style.side().is_some());
        notes.extend(visit.and_then(|visit| visit.window).map(|window| Label::small(window).into()));
        notes.extend(label.notes.iter().filter(is_shown).map(|it| note(&it.in_picture, it.role)));
        notes.extend(visit.and_then(|visit| visit.closed).map(|window| note(&window.closed(), Role::Error)));
        notes.extend(label.hidden.iter().map(|it| note(&it.in_picture, it.role)));
        notes
    }

    fn card(&self, label: &NodeLabel, figure: &Figure, mv: Option<&str>, wide: bool) -> Card {
        let (mut head, mut notes) = (Vec::new(), self.notes(label));
        head.extend(label.given_name.iter().map(|name| Label::small(name).sized(NAME_SIZE).bold().into()));
        let order = label.visit.and_then(|visit| visit.order).filter(|_| self.shows(Extra::Order));
        // A number that stood over a bare score would be read as another score.
        let is_bare_score = matches!(figure, Figure::Tree(tree, _) if tree.score.is_some());
        let place = if is_bare_score { &mut notes } else { &mut head };
        place.extend(order.map(|order| Label::small(format!("#{order}")).coloured(palette::ACTIVE).into()));
        head.extend(mv.filter(|_| self.shows(Extra::Moves)).map(|name| move_name(name).into()));
        let is_compact = !self.large_leaves && matches!(figure, Figure::Tree(tree, _) if tree.leaves <= 2);
        let mode = Mode::Node { counters: self.counters, wide };
        let drawn = if self.figures { figure::draw(figure, mode) } else { None };
        let figure = drawn.unwrap_or_else(|| Label::small(label.name(24)).into());
        let value = match &label.value {
            NodeValue::Number(score) if is_compact => Label::small(score).into(),
            _ => self.value(label),
        };
        Card { head, figure, value, notes, padding: if is_compact { COMPACT_PADDING } else { PADDING } }
    }
}

impl<'a> NodeLabels<'a> {
    pub fn new(labels: Vec<&'a NodeLabel>, mv: Option<&'a str>) -> Self {
        NodeLabels { labels: labels.into_iter().map(|label| (label, (label.figure)())).collect(), mv }
    }

    /// MAX and MIN are drawn as houses.
    fn is_house(&self) -> bool {
        self.labels[0].0.style.side().is_some()
    }
}

impl LabelGraph<'_> {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.graph.node_weights().flat_map(|node| &node.labels).map(|(_, figure)| figure)
    }

    pub fn longest_pile(&self) -> u64 {
        self.figures().map(figure::longest_pile).max().unwrap_or(0)
    }

    /// The least that a picture shows: figures, values, what it is about, and what was asked for.
    pub fn min_detail(&self) -> Detail {
        let mut extras = [&self.extras.required[..], &self.options.show].concat();
        extras.retain(|extra| !self.options.hide.contains(extra));
        Detail { figures: true, counters: self.longest_pile() <= SMALL_PILE, large_leaves: true, extras }
    }

    /// Each node with its first label.
    pub fn draw(&self, detail: &Detail, arrangement: Arrangement) -> Graph {
        self.graph.map(
            |index, _| self.draw_node(index, detail, arrangement).swap_remove(0),
            |_, link| if detail.shows(Extra::Moves) { link.clone() } else { Link { label: None, ..*link } },
        )
    }

    /// Draws a node once for each of its labels. Each part gets the most room that any label needs, so all the
    /// drawings have one size and nothing shifts.
    pub fn draw_node(&self, index: NodeIndex, detail: &Detail, arrangement: Arrangement) -> Vec<Node> {
        let (arrangement, wide) = arrangement.for_node(self.graph[root()].is_house(), self.graph[index].is_house());
        let NodeLabels { labels, mv } = &self.graph[index];
        let has_width = matches!(&labels[0].1, Figure::Tree(tree, _) if tree.leaves >= WIDE_LEAVES);
        let arrangement =
            if has_width && arrangement == Arrangement::Stacked { Arrangement::Beside } else { arrangement };
        let mut cards: Vec<Card> = labels.iter().map(|(label, figure)| detail.card(label, figure, *mv, wide)).collect();
        if cards.len() > 1 {
            reserve(&mut cards, |card| &mut card.figure);
            reserve(&mut cards, |card| &mut card.value);
            let notes = cards.iter().map(|card| card.notes.len()).max().unwrap_or(0);
            cards.iter_mut().for_each(|card| card.notes.resize(notes, Panel::default()));
            (0..notes).for_each(|index| reserve(&mut cards, |card| &mut card.notes[index]));
        }
        let mut nodes = Vec::new();
        for (card, (label, _)) in cards.into_iter().zip(labels) {
            let (shape, fill, pen) = node_style(label);
            let (mut panel, extent) = card.arrange(shape, arrangement);
            // A rejected choice keeps its colours, which show what is in its way.
            if label.state == NodeState::Skipped {
                panel.fade();
            }
            nodes.push(Node { name: clip(&label.position, 200), panel, shape, extent, fill, pen });
        }
        nodes
    }
}
