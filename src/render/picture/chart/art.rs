//! Preformatted lines as a drawing. Each word keeps its columns, and box-drawing signs become lines that join.

use crate::{
    document::{Role, Text},
    render::picture::{
        font::Label,
        geometry::{Point, Size, point, size},
        palette::{self, Pen},
        panel::Panel,
        scene::{Align, Mark, Shape},
    },
};
use unicode_width::UnicodeWidthChar;

const CELL: Size = Size { width: 11.0, height: 22.0 };

/// One sign, or one word.
struct Piece {
    text: String,
    role: Role,
    column: usize,
    columns: usize,
}

/// The directions in which a box-drawing sign reaches out.
fn arms(sign: char) -> Vec<(f64, f64)> {
    let signs = [("│└┘├┤┴┼", (0.0, -0.5)), ("│┌┐├┤┬┼", (0.0, 0.5)), ("─┐┘┤┬┴┼", (-0.5, 0.0)), ("─┌└├┬┴┼", (0.5, 0.0))];
    signs.into_iter().filter(|(signs, _)| signs.contains(sign)).map(|(_, arm)| arm).collect()
}

fn pieces(line: &Text) -> Vec<Piece> {
    let (mut pieces, mut column): (Vec<Piece>, _) = (Vec::new(), 0);
    for (index, sign, role) in line.iter().flat_map(|span| span.text.char_indices().map(|(at, c)| (at, c, span.role))) {
        let columns = sign.width().unwrap_or(0);
        match pieces.last_mut() {
            Some(word)
                if word.column + word.columns == column
                    && index > 0
                    && sign.is_alphanumeric()
                    && word.text.starts_with(char::is_alphanumeric) =>
            {
                word.text.push(sign);
                word.columns += columns;
            }
            _ if sign == ' ' => {}
            _ => pieces.push(Piece { text: sign.into(), role, column, columns }),
        }
        column += columns;
    }
    pieces
}

fn draw_piece(piece: &Piece, centre: Point, marks: &mut Vec<Mark>) {
    let sign = piece.text.chars().next().unwrap_or(' ');
    let colour = match piece.role {
        Role::Loss | Role::Error => palette::LOSS.1,
        Role::Win => palette::WIN.1,
        Role::Faint => palette::NOTE,
        _ => palette::INK,
    };
    if !arms(sign).is_empty() {
        let end = |(x, y): (f64, f64)| centre.moved(x * CELL.width, y * CELL.height);
        marks.extend(arms(sign).into_iter().map(|arm| Mark::rule(centre, end(arm), Pen::new(colour, 1.2))));
        return;
    }
    if piece.role == Role::Mark && sign != '^' {
        let extent = size(CELL.width * piece.columns as f64 + 4.0, CELL.height - 2.0);
        // It goes under all else, since it reaches into the next column.
        marks.insert(0, Mark::filled(Shape::Box, extent.around(centre), palette::MARK));
    }
    if sign == '●' {
        marks.push(Mark::filled(Shape::Oval, size(9.5, 9.5).around(centre), colour));
    } else {
        let label = Label { bold: matches!(piece.role, Role::Strong | Role::Mark), ..Label::small(&piece.text) };
        marks.push(Mark::text(label.coloured(colour), centre, Align::Centre));
    }
}

pub fn draw(lines: &[Text]) -> Panel {
    let (mut marks, mut top) = (Vec::new(), 0.0);
    for pieces in lines.iter().map(pieces) {
        // A rule needs less height than text.
        let height = if pieces.iter().all(|piece| piece.text == "─") { 8.0 } else { CELL.height };
        for piece in &pieces {
            let middle = CELL.width * (piece.column as f64 + piece.columns as f64 / 2.0);
            draw_piece(piece, point(middle, top + height / 2.0), &mut marks);
        }
        top += height;
    }
    if marks.is_empty() { Panel::default() } else { Panel::drawing(marks) }
}
