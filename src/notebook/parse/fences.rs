//! Fenced blocks: code, pictures and formulas, and the cells, figures, listings and solutions that a lesson runs.

use super::reader::Reader;
use crate::{
    document::{Block, Listing, Setting, verbatim_lines},
    language::{typed, unknown},
    notebook::lesson::{Cell, Claim, Item, Located, Place},
};

/// The lines that say something, each with its place. The body starts on the line after `fence`.
fn lines(body: &str, fence: Place) -> impl Iterator<Item = (String, Place)> {
    let lines = body.lines().zip(fence.line + 1..).map(move |(text, line)| {
        let column = fence.column + text.chars().take_while(|c| c.is_whitespace()).count();
        (typed::plain(text).trim().to_string(), Place { line, column })
    });
    lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
}

/// What follows `keyword` in a line, which must start with it.
fn after<'l>(keyword: &str, line: &'l str, place: Place) -> Located<&'l str> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if rest.is_empty() || !word.eq_ignore_ascii_case(keyword) {
        return Err((unknown(t!("kind-directive"), word, [format!("{keyword} …")]), place));
    }
    Ok(rest)
}

fn claim((line, place): (String, Place)) -> Located<Claim> {
    let (fact, expected) = after("expect", &line, place)?.split_once('=').ok_or((error!("lesson-claim"), place))?;
    Ok(Claim { fact: fact.trim().to_lowercase(), expected: expected.trim().into(), place })
}

impl Reader<'_> {
    pub(super) fn fenced(&mut self, info: &str, body: &str, at: usize) -> Located<()> {
        let info = typed::plain(info);
        let mut info = info.split_whitespace();
        let kind = info.next().unwrap_or_default().to_lowercase();
        if kind == "mermaid" {
            self.warn(error!("fence-mermaid"), at);
        }
        let block = match kind.as_str() {
            "grundy" | "grundy-figure" | "listing" | "solution" => return self.runnable(&kind, info.next(), body, at),
            // Line numbers would read as part of a picture.
            "text" => Block::verbatim(body),
            "math" => Block::Paragraph(vec![self.formula(body, Setting::Fence, at)]),
            _ => Block::Listing(Listing::code(&kind, body)),
        };
        self.add(block);
        Ok(())
    }

    fn runnable(&mut self, kind: &str, name: Option<&str>, body: &str, at: usize) -> Located<()> {
        let fence = self.source.place(at);
        let mut lines = lines(body, fence);
        let (first, place) = lines.next().ok_or_else(|| (error!("lesson-empty-block", kind), fence))?;
        let mut words = first.split_whitespace().map(String::from);
        let game = words.next().unwrap_or_default();
        let item = match kind {
            "grundy" => {
                let command = first.trim_start_matches("$ ").trim_start_matches("grundy ").trim().to_string();
                let claims = lines.map(claim).collect::<Located<_>>()?;
                if let Some(name) = name
                    && let Some(earlier) = self.names.insert(name.into(), fence)
                {
                    return Err((error!("lesson-name-twice", line = earlier.line, name), fence));
                }
                // How a quiz's answer is worked does not make it another question.
                let asked =
                    if command.starts_with("quiz") { command.replace(" --method search", "") } else { command.clone() };
                let key = self.key(&asked, &asked, at);
                self.page.outline.cells.push(key.clone());
                Item::Cell(Cell { name: name.map(String::from), key, command, claims, place })
            }
            "grundy-figure" => {
                let sketch = body.lines().skip(place.line - fence.line).collect::<Vec<_>>().join("\n");
                Item::Figure { position: first.clone(), sketch: verbatim_lines(sketch.trim_start_matches('\n')), place }
            }
            "listing" => {
                let mut marks = Vec::new();
                for (line, place) in lines {
                    marks.extend(after("mark", &line, place)?.split_whitespace().map(String::from));
                }
                Item::Listing { game, variant: words.next(), part: words.next(), marks, place }
            }
            _ => Item::Solution { game, variant: words.next(), place },
        };
        self.show_markers();
        self.draft.items.push(item);
        Ok(())
    }
}
