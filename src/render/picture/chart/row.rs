//! Piles in a row, each above its value, with arrows for the moves.

use crate::{
    document::{NodeStyle, PileRow, RowPile},
    language::OutcomeNotation,
    language::words::{self, count},
    render::picture::{
        diagram::shape_and_colours,
        font::Label,
        geometry::{Point, Size, point, size},
        page::Drawing,
        palette::{self, Pen},
        scene::{ARROWHEAD, Align, Curve, Mark, Shape},
    },
    search::{Nimber, Outcome, Value},
};

const NARROWEST: f64 = 35.0;
const WIDEST: f64 = 72.0;
/// Room for the names of the two lines, `n` and `SG`.
const LEFT: f64 = 34.0;
const BOX_HEIGHT: f64 = 36.0;
/// With more moves than this, the arrows would be a blur.
const ARROWS: usize = 80;
const LANE: f64 = 23.0;
const WINNING: Pen = Pen::new(palette::INK, 2.4);

struct Row<'a> {
    piles: &'a [RowPile],
    pitch: f64,
    /// The bottom of the boxes, where arrows start and end.
    floor: f64,
    marks: Vec<Mark>,
}

fn is_loss(value: Value) -> bool {
    value.outcome() == Some(Outcome::Loss)
}

/// Below the line from `start` to `end`, in two quarters.
fn half_ellipse(start: Point, end: Point, depth: f64) -> Curve {
    // How far a Bézier curve's control points go, for it to follow an ellipse.
    const PULL: f64 = 0.55;
    let bottom = point((start.x + end.x) / 2.0, start.y + depth);
    let (aside, down) = (PULL * (start.x - bottom.x), PULL * depth);
    let points = vec![
        start,
        start.moved(0.0, down),
        bottom.moved(aside, 0.0),
        bottom,
        bottom.moved(-aside, 0.0),
        end.moved(0.0, down.max(ARROWHEAD + 2.0)),
        end,
    ];
    Curve { points, tip: None }
}

impl Row<'_> {
    fn x(&self, pile: usize) -> f64 {
        LEFT + self.pitch * (pile as f64 + 0.5)
    }

    /// The value of what a move leaves.
    fn after(&self, parts: &[usize]) -> Value {
        match parts {
            [whole] => self.piles[*whole].value,
            _ => Value::Grundy(parts.iter().filter_map(|&part| self.piles[part].value.grundy()).sum::<Nimber>()),
        }
    }

    fn draw_piles(&mut self, stone: f64) {
        let (box_middle, number_middle) = (self.floor - BOX_HEIGHT / 2.0, self.floor - BOX_HEIGHT - 13.0);
        self.marks.push(Mark::text(Label::small("n").bold(), point(0.0, number_middle), Align::Left));
        if self.piles[0].value.grundy().is_some() {
            self.marks.push(Mark::text(Label::small("SG").bold(), point(0.0, box_middle), Align::Left));
        }
        for (n, pile) in self.piles.iter().enumerate() {
            let x = self.x(n);
            let centres = (0..n).map(|index| point(x, number_middle - 13.0 - stone * (index as f64 + 0.5))).collect();
            self.marks.push(Mark::Dots { shape: Shape::Oval, centres, across: 0.88 * stone, fill: palette::INK });
            self.marks.push(Mark::text(Label::small(n), point(x, number_middle), Align::Centre));
            let (shape, fill, pen) = shape_and_colours(NodeStyle::of(Some(pile.value), None));
            let area = size((self.pitch - 4.0).min(46.0), BOX_HEIGHT).around(point(x, box_middle));
            self.marks.push(Mark::Shape { shape, area, fill: Some(fill), pen: Some(pen) });
            let value = match pile.value {
                Value::Grundy(grundy) => Label::large(grundy),
                Value::Outcome(outcome) if OutcomeNotation::is_pn() => Label::large(outcome),
                value if is_loss(value) => Label::large(t!("chart-loss")),
                _ => Label::large(t!("chart-win")),
            };
            let shrink = ((area.size.width - 3.0) / value.extent().width).min(1.0);
            self.marks.push(Mark::text(value.clone().sized(shrink * value.size), area.centre, Align::Centre));
        }
    }

    /// An arrow under the row for each move. Gives how far down they go, and whether it drew them all.
    fn draw_arcs(&mut self, depth: f64) -> (f64, bool) {
        let mut moves = Vec::new();
        for (from, pile) in self.piles.iter().enumerate() {
            moves.extend(pile.moves.iter().map(|parts| (is_loss(self.after(parts)), from, parts[0])));
        }
        let is_whole = moves.len() <= ARROWS;
        moves.retain(|&(wins, from, _)| is_whole || wins || from + 1 == self.piles.len());
        moves.sort_unstable();
        let longest = moves.iter().map(|(_, from, to)| from - to).max().unwrap_or(1) as f64;
        let deepest = depth.min(0.5 * longest * self.pitch + 20.0);
        for (wins, from, to) in moves {
            let share = (from - to) as f64 / longest;
            // Long arrows start and end nearer the middle of a box, so that short ones nest inside them.
            let aside = self.pitch.min(50.0) * (0.32 - 0.26 * share);
            let (start, end) = (point(self.x(from) - aside, self.floor), point(self.x(to) + aside, self.floor + 1.0));
            let curve = half_ellipse(start, end, 16.0 + (deepest - 16.0) * share);
            let pen = if wins { WINNING } else { Pen::MOVE };
            self.marks.push(Mark::Line { curve: curve.with_arrowhead(ARROWHEAD), pen });
        }
        (deepest + 4.0, is_whole)
    }

    fn lane_label(&self, parts: &[usize]) -> String {
        let values = words::join(parts.iter().map(|&part| self.piles[part].value.number()), " ⊕ ");
        match parts {
            [whole] => format!("{whole}: SG {values}"),
            _ => format!("{}: SG {values} = {}", words::join(parts, " + "), self.after(parts).number()),
        }
    }

    /// A move that splits has two ends, so each move of one pile gets a line, with an arrow up to each of its parts.
    fn draw_lanes(&mut self, from: usize) -> f64 {
        let moves = &self.piles[from].moves;
        for (index, parts) in moves.iter().enumerate() {
            let y = self.floor + LANE * (index as f64 + 1.0);
            let pen = if is_loss(self.after(parts)) { WINNING } else { Pen::MOVE };
            let (start, leftmost) = (point(self.x(from), y), parts.iter().copied().min().unwrap_or(0));
            self.marks.push(Mark::rule(start, point(self.x(leftmost), y), pen));
            for &part in parts {
                let foot = point(self.x(part), y);
                let curve = Curve::straight(foot, foot.moved(0.0, -15.0)).with_arrowhead(ARROWHEAD);
                self.marks.push(Mark::Line { curve, pen });
            }
            self.marks.push(Mark::text(Label::small(self.lane_label(parts)), start.moved(9.0, 0.0), Align::Left));
        }
        let (stem, length) = (point(self.x(from), self.floor), LANE * moves.len() as f64);
        self.marks.push(Mark::rule(stem, stem.moved(0.0, length), Pen::new(palette::INK, 1.5)));
        length + LANE / 2.0
    }

    fn working(&self, pile: usize) -> String {
        let Value::Grundy(grundy) = self.piles[pile].value else {
            return if OutcomeNotation::is_pn() { t!("sign-pn") } else { t!("chart-outcomes") };
        };
        let values = self.piles[pile].moves.iter().filter_map(|parts| self.after(parts).grundy());
        t!("chart-working", pile, set = words::set(values), grundy)
    }
}

pub fn draw(chart: &PileRow, room: Size) -> Drawing {
    let shown = chart.piles.len().min(((room.width - LEFT) / NARROWEST) as usize);
    let pitch = ((room.width - LEFT) / shown as f64).min(WIDEST);
    let stone = (0.36 * room.height / shown as f64).min(15.0);
    let floor = stone * (shown - 1) as f64 + 26.0 + BOX_HEIGHT;
    let mut row = Row { piles: &chart.piles[..shown], pitch, floor, marks: Vec::new() };
    row.draw_piles(stone);
    let (mut left_out, mut width) = (Vec::new(), LEFT + pitch * shown as f64);
    let splits = row.piles.iter().flat_map(|pile| &pile.moves).any(|parts| parts.len() > 1);
    let (below, worked) = if splits {
        let right_end = |pile: usize| {
            let widths = row.piles[pile].moves.iter().map(|parts| Label::small(row.lane_label(parts)).extent().width);
            row.x(pile) + 9.0 + widths.fold(0.0, f64::max)
        };
        let has_room = |&pile: &usize| {
            floor + LANE * (row.piles[pile].moves.len() as f64 + 0.5) <= room.height && right_end(pile) <= room.width
        };
        let pile = (0..shown).rfind(has_room).unwrap_or(0);
        width = width.max(right_end(pile));
        left_out.push(t!("chart-one-pile", pile));
        (row.draw_lanes(pile), pile)
    } else {
        let (below, is_whole) = row.draw_arcs(room.height - floor - 4.0);
        if !is_whole {
            left_out.push(t!("chart-some-moves", pile = shown - 1));
        }
        (below, shown - 1)
    };
    if (shown as u64) <= chart.last {
        left_out.push(t!("chart-some-piles", first = shown, last = count(chart.last)));
    }
    let legend = vec![row.working(worked), t!("chart-row")];
    Drawing { extent: size(width, floor + below), marks: row.marks, caveats: left_out, legend }
}
