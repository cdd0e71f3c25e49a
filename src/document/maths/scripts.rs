//! Powers, indices, limits and accents as text.

use super::{
    pieces::{Kind, Piece, as_unit, line},
    readable::Reader,
    symbols,
};
use crate::error::Result;
use pulldown_latex::event::{Content, Event, ScriptPosition, ScriptType};

impl Reader<'_> {
    pub fn script(&mut self, ty: ScriptType, position: ScriptPosition) -> Result<Piece> {
        let base = self.element()?;
        if let Some(Event::Content(Content::Ordinary { content, .. })) = self.events.first()
            && position == ScriptPosition::AboveBelow
            && ty != ScriptType::SubSuperscript
        {
            let (sign, text) = (content.to_string(), line(&base));
            if let Some((name, mark)) = symbols::accent(&sign) {
                self.next();
                let is_letter = text.chars().count() == 1 && !self.ascii;
                return Ok(Kind::Unit.piece(if is_letter {
                    format!("{text}{mark}")
                } else {
                    format!("{name}({text})")
                }));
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
}
