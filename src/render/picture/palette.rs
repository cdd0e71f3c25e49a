//! Colours and pens. Whatever a colour says, a word, a shape or a line's weight says too.

pub type Colour = &'static str;

pub const PAPER: Colour = "#ffffff";
pub const INK: Colour = "#1c1e21";
pub const NOTE: Colour = "#50565f";
pub const RULE: Colour = "#8b919a";
/// For positions that a search never visits.
pub const FADED: Colour = "#858b94";
pub const SHADE: Colour = "#eef0f3";
/// What the last move changed.
pub const MARK: Colour = "#ffe066";
pub const TAN: Colour = "#d2a679";
pub const GREY: Colour = "#d5d9df";
/// Where a search is now.
pub const ACTIVE: Colour = "#6a2bbf";
pub const WIN: (Colour, Colour) = ("#dcf2dc", "#2b7a2b");
pub const LOSS: (Colour, Colour) = ("#fde0dc", "#b3261e");
pub const DRAW: (Colour, Colour) = ("#e3ebfb", "#3558a8");
pub const MAX: (Colour, Colour) = DRAW;
pub const MIN: (Colour, Colour) = ("#fff3d6", "#8a6100");
pub const PLAIN: (Colour, Colour) = (PAPER, NOTE);
/// From a low value to a high one. Dark text can be read on each.
pub const RAMP: [Colour; 8] = ["#f7faff", "#e9f1fb", "#dae7f7", "#cadcf2", "#b9d0ed", "#a7c4e8", "#94b7e2", "#80a9dc"];

/// What each colour of a tree becomes on a dark web page.
pub const DARK_THEME: [(Colour, Colour); 18] = [
    (PAPER, "#17191c"),
    (INK, "#eceef0"),
    (NOTE, "#b9bfc7"),
    (RULE, "#7d848e"),
    (FADED, "#8f969f"),
    (SHADE, "#2a2e34"),
    (MARK, "#6e5a00"),
    (TAN, "#8a6239"),
    (GREY, "#3d424a"),
    (ACTIVE, "#c9a2ff"),
    (WIN.0, "#18331b"),
    (WIN.1, "#7fd68a"),
    (LOSS.0, "#44201d"),
    (LOSS.1, "#ff948c"),
    (DRAW.0, "#1c2a47"),
    (DRAW.1, "#9bbaff"),
    (MIN.0, "#3a2f12"),
    (MIN.1, "#e8c15e"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Pen {
    pub const THIN: Pen = Pen::new(RULE, 1.0);
    pub const MOVE: Pen = Pen::new(RULE, 1.3);
    pub const BEST: Pen = Pen::new(INK, 3.0);
    pub const SKIPPED: Pen = Pen::new(FADED, 1.2).dashed();

    pub const fn new(colour: Colour, width: f64) -> Pen {
        Pen { colour, width, dashed: false }
    }

    pub const fn dashed(self) -> Pen {
        Pen { dashed: true, ..self }
    }
}
