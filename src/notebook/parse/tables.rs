//! A teacher's tables.

use super::{
    reader::Reader,
    tokens::{Token, elements, inside},
};
use crate::{
    document::{Align, Inline, Span, Table, Wrapper},
    notebook::fence::Located,
};
use pulldown_cmark::Alignment;

impl Reader<'_> {
    pub(super) fn table(&mut self, align: &[Alignment], tokens: &[Token]) -> Located<()> {
        let rows: Vec<_> = elements(tokens).into_iter().map(|row| self.row(row)).collect::<Located<_>>()?;
        let align = align.iter().map(|align| match align {
            Alignment::None => None,
            Alignment::Left => Some(Align::Left),
            Alignment::Center => Some(Align::Centre),
            Alignment::Right => Some(Align::Right),
        });
        let mut rows = rows.into_iter();
        self.add(Table { align: align.collect(), ..Table::new(rows.next().unwrap_or_default(), rows) }.into());
        Ok(())
    }

    fn row(&mut self, row: &[Token]) -> Located<Vec<Span>> {
        let (mut cells, mut unread) = (Vec::new(), row[0].1.clone());
        for cell in elements(inside(row)) {
            unread.start = cell[0].1.end;
            let mut text = self.one_line(inside(cell))?;
            if text.len() > 1 {
                cells.push(Inline::Wrapped(Wrapper::Cell, text).into());
            } else {
                cells.push(text.pop().unwrap_or_default());
            }
        }
        if self.source.text.get(unread.clone()).unwrap_or_default().contains(|c: char| c != '|' && !c.is_whitespace()) {
            self.warn(error!("table-extra-cells"), unread.start);
        }
        Ok(cells)
    }
}
