//! A parsed formula as text for a terminal.

use super::{
    pieces::{Kind, Piece, as_product, as_unit, columns, line},
    symbols,
};
use crate::{error::Result, language::words::join, limits};
use pulldown_latex::event::{
    Content, DelimiterType, EnvironmentFlow, Event, Font, Grouping, ScriptPosition, ScriptType, StateChange, Visual,
};

struct Reader<'a> {
    /// Those that are still to be read.
    events: &'a [Event<'a>],
    is_apart: bool,
    ascii: bool,
    depth: usize,
}

pub fn text(events: &[Event], is_apart: bool, ascii: bool) -> Result<String> {
    let pieces = Reader { events, is_apart, ascii, depth: 0 }.row()?;
    Ok(line(&pieces))
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<&'a Event<'a>> {
        self.events.split_off_first()
    }

    /// Up to the end of a group, or of a table's cell.
    fn row(&mut self) -> Result<Vec<Piece>> {
        let (mut pieces, mut font): (Vec<Piece>, _) = (Vec::new(), None);
        while let Some(event) = self.events.first() {
            match event {
                Event::End | Event::EnvironmentFlow(_) => break,
                Event::StateChange(StateChange::Font(chosen)) => font = *chosen,
                _ => {}
            }
            for mut piece in self.element()? {
                let is_letters = |piece: &Piece| piece.text.chars().all(|c| c.is_ascii_alphabetic());
                if font == Some(Font::DoubleStruck) && !self.ascii {
                    piece.text = symbols::translate(&piece.text, symbols::DOUBLE_STRUCK).unwrap_or(piece.text);
                }
                match pieces.last_mut() {
                    // The letters of `\mathrm{mex}` come one by one.
                    Some(last)
                        if font.is_some() && piece.kind == Kind::Unit && is_letters(last) && is_letters(&piece) =>
                    {
                        *last = Kind::Word.piece(last.text.clone() + &piece.text)
                    }
                    _ => pieces.push(piece),
                }
            }
        }
        // Bars look the same on both sides, so they pair up in order.
        let bars: Vec<&mut Piece> =
            pieces.iter_mut().filter(|piece| piece.text == "|" && piece.kind == Kind::Unit).collect();
        if bars.len().is_multiple_of(2) {
            for (index, bar) in bars.into_iter().enumerate() {
                bar.kind = if index.is_multiple_of(2) { Kind::Open } else { Kind::Close };
            }
        }
        Ok(pieces)
    }

    fn element(&mut self) -> Result<Vec<Piece>> {
        self.depth += 1;
        if self.depth > limits::FORMULA_NESTING {
            return Err(over_limit!("maths-deep", most = limits::FORMULA_NESTING));
        }
        let pieces = match self.next() {
            Some(Event::Content(content)) => vec![self.content(content)?],
            Some(Event::Begin(grouping)) => self.group(grouping)?,
            Some(Event::Visual(visual)) => vec![self.visual(*visual)?],
            Some(Event::Script { ty, position }) => vec![self.script(*ty, *position)?],
            Some(Event::Space { width: Some(width), .. }) if width.value > 0.0 => vec![Kind::Space.piece(" ")],
            Some(Event::Space { .. } | Event::StateChange(_)) => Vec::new(),
            Some(Event::End | Event::EnvironmentFlow(_)) | None => bail!("maths-bad"),
        };
        self.depth -= 1;
        Ok(pieces)
    }

    fn sign(&self, kind: Kind, sign: impl ToString) -> Result<Piece> {
        let sign = sign.to_string();
        if !self.ascii {
            return Ok(kind.piece(sign));
        }
        let name: String =
            sign.chars().map(symbols::in_ascii).collect::<Option<_>>().ok_or_else(|| error!("maths-bad"))?;
        let is_word = kind == Kind::Unit && name.len() > 1 && name.chars().all(|c| c.is_ascii_alphabetic());
        Ok(if is_word { Kind::Word.piece(name) } else { kind.piece(name) })
    }

    fn content(&self, content: &Content) -> Result<Piece> {
        match *content {
            Content::Function("mod") => Ok(Kind::Operator.piece("mod")),
            Content::Text(text) | Content::Function(text) => Ok(Kind::Word.piece(text)),
            Content::Number(number) => Ok(Kind::Unit.piece(number)),
            Content::Ordinary { content: ' ' | '\u{a0}', .. } => Ok(Kind::Space.piece(" ")),
            Content::Ordinary { content, .. } | Content::Punctuation(content @ '.') => self.sign(Kind::Unit, content),
            Content::BinaryOp { content: '/', .. } => Ok(Kind::Unit.piece('/')),
            Content::BinaryOp { content, .. } => self.sign(Kind::Operator, content),
            Content::LargeOp { content, .. } => self.sign(Kind::Large, content),
            Content::Punctuation(content) => self.sign(Kind::Comma, content),
            Content::Relation { content, .. } => {
                self.sign(Kind::Relation, String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
            }
            Content::Delimiter { content: '!', .. } => Ok(Kind::Unit.piece('!')),
            Content::Delimiter { content, ty: DelimiterType::Open, .. } => self.sign(Kind::Open, content),
            Content::Delimiter { content, ty: DelimiterType::Close, .. } => self.sign(Kind::Close, content),
            Content::Delimiter { content, .. } => self.sign(Kind::Unit, content),
        }
    }

    fn group(&mut self, grouping: &Grouping) -> Result<Vec<Piece>> {
        let (open, close) = match *grouping {
            Grouping::Normal => (None, None),
            Grouping::LeftRight(open, close) => (open, close),
            _ => return Ok(vec![self.table(grouping)?]),
        };
        let mut pieces = self.row()?;
        if self.next() != Some(&Event::End) {
            bail!("maths-bad");
        }
        if let Some(open) = open {
            pieces.insert(0, self.sign(Kind::Open, open)?);
        }
        if let Some(close) = close {
            pieces.push(self.sign(Kind::Close, close)?);
        }
        // `3{,}595` is one number.
        if let [only] = &mut pieces[..]
            && only.kind == Kind::Comma
        {
            only.kind = Kind::Unit;
        }
        Ok(pieces)
    }

    fn visual(&mut self, visual: Visual) -> Result<Piece> {
        let first = self.element()?;
        Ok(match visual {
            Visual::Fraction(Some(rule)) if rule.value == 0.0 => {
                Kind::Fraction.piece(format!("{} choose {}", as_product(&first), as_product(&self.element()?)))
            }
            Visual::Fraction(_) => {
                Kind::Fraction.piece(format!("{}/{}", as_product(&first), as_unit(&self.element()?)))
            }
            Visual::SquareRoot if self.ascii => Kind::Word.piece(format!("sqrt({})", line(&first))),
            Visual::SquareRoot if symbols::has_script(&line(&first)) => {
                Kind::Word.piece(format!("√({})", line(&first)))
            }
            Visual::SquareRoot => Kind::Word.piece(format!("√{}", as_unit(&first))),
            Visual::Root => Kind::Word.piece(format!("{}^(1/{})", as_unit(&first), as_unit(&self.element()?))),
            Visual::Negation => match (&first[..], symbols::translate(&line(&first), symbols::NEGATED)) {
                ([sign], Some(negated)) if !self.ascii => sign.kind.piece(negated),
                ([sign], _) if sign.kind == Kind::Relation => sign.kind.piece(format!("not {}", sign.text)),
                _ => Kind::Word.piece(format!("not({})", line(&first))),
            },
        })
    }

    /// Powers, indices, limits and accents.
    fn script(&mut self, ty: ScriptType, position: ScriptPosition) -> Result<Piece> {
        let base = self.element()?;
        if let Some(Event::Content(Content::Ordinary { content, .. })) = self.events.first()
            && position == ScriptPosition::AboveBelow
            && ty != ScriptType::SubSuperscript
        {
            let (sign, text) = (content.to_string(), line(&base));
            if let Some((name, mark)) = symbols::accent(&sign) {
                self.next();
                let is_letter = text.chars().count() == 1 && !self.ascii;
                let accented = if is_letter { format!("{text}{mark}") } else { format!("{name}({text})") };
                return Ok(Kind::Unit.piece(accented));
            }
            // A brace over or under something only points at it.
            if "⏞⏟".contains(&sign) {
                self.next();
                return Ok(Kind::Unit.piece(as_unit(&base)));
            }
        }
        let below = if ty == ScriptType::Superscript { Vec::new() } else { self.element()? };
        let above = if ty == ScriptType::Subscript { Vec::new() } else { self.element()? };
        let (mut kind, mut text) = match &base[..] {
            [only] if only.kind != Kind::Fraction => (only.kind, only.text.clone()),
            _ => (Kind::Unit, as_unit(&base)),
        };
        if kind == Kind::Large {
            let to = if self.ascii { " .. " } else { " … " };
            let upper = if above.is_empty() { String::new() } else { format!("{to}{}", line(&above)) };
            return Ok(kind.piece(format!("{text}[{}{upper}]", line(&below))));
        }
        // A label over a brace is no power.
        if kind == Kind::Unit && position == ScriptPosition::AboveBelow {
            for label in [below, above].iter().filter(|label| !label.is_empty()) {
                text += &format!(" [{}]", line(label));
            }
            return Ok(kind.piece(text));
        }
        // The base of a power must not read as part of a root or of another power.
        let is_ambiguous = symbols::ends_in_superscript(&text) || text.contains(['√', '^']) && !text.ends_with(')');
        if !above.is_empty() && is_ambiguous {
            text = format!("({text})");
        }
        for (script, mark) in [(below, '_'), (above, '^')] {
            let plain = line(&script);
            match symbols::as_script(&plain, mark == '^') {
                _ if plain.is_empty() => {}
                Some(script) if !self.ascii => text += &script,
                _ => {
                    let is_short =
                        script.len() == 1 && !plain.contains(['_', '^', '/', ' ']) && !symbols::has_script(&plain);
                    text += &if is_short { format!("{mark}{plain}") } else { format!("{mark}({plain})") };
                    kind = if kind == Kind::Unit { Kind::Word } else { kind };
                }
            }
        }
        Ok(kind.piece(text))
    }

    fn cells(&mut self) -> Result<Vec<Vec<String>>> {
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        // A table inside another stays on one line.
        let is_apart = std::mem::replace(&mut self.is_apart, false);
        loop {
            row.push(line(&self.row()?));
            match self.next() {
                Some(Event::EnvironmentFlow(EnvironmentFlow::Alignment)) => {}
                Some(Event::EnvironmentFlow(_)) => rows.push(std::mem::take(&mut row)),
                _ => break,
            }
        }
        self.is_apart = is_apart;
        rows.push(row);
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        Ok(rows)
    }

    /// Cases, a matrix or aligned equations.
    /// It gets a line for each row only if nothing but a full stop has to stand beside it.
    fn table(&mut self, grouping: &Grouping) -> Result<Piece> {
        let rows = self.cells()?;
        let is_last = self.events.iter().all(|event| matches!(event, Event::Content(Content::Punctuation(_))));
        let is_cases = matches!(grouping, Grouping::Cases { .. });
        let is_matrix = matches!(grouping, Grouping::Matrix { .. } | Grouping::Array(_));
        if !self.is_apart || !is_last || rows.len() < 2 {
            let gap = if is_matrix || is_cases { ", " } else { " " };
            let cells = |row: &Vec<String>| join(row.iter().map(|cell| cell.trim_end_matches([',', ';'])), gap);
            let text = join(rows.iter().map(cells), "; ");
            return Ok(Kind::Unit.piece(if is_cases { format!("{{{text}}}") } else { text }));
        }
        let mut lines = columns(&rows, if is_matrix || is_cases { "   " } else { " " });
        if is_cases {
            for (index, line) in lines.iter_mut().enumerate() {
                let brace = match index {
                    _ if self.ascii => '{',
                    0 => '⎧',
                    _ if index + 1 == rows.len() => '⎩',
                    _ if index == rows.len() / 2 => '⎨',
                    _ => '⎪',
                };
                *line = format!("{brace} {line}");
            }
        }
        Ok(Kind::Unit.piece(lines.join("\n")))
    }
}
