//! The text of a paragraph, a heading, a table's cell or a fence.

use crate::{
    document::{Inline, Maths, Role, Setting, Span, Wrapper},
    language::words::{join, without_control_characters, without_stray_spaces},
    render::escape,
};

#[derive(Default)]
struct Writer {
    markdown: String,
    /// A bar would end the cell, even in code or a formula.
    is_in_cell: bool,
}

pub fn paragraph(text: &[Span]) -> String {
    if let [only] = text
        && let Some(Inline::Maths(maths)) = only.inline.as_deref()
        && maths.setting == Setting::Fence
    {
        return fenced("math", &maths.tex);
    }
    let mut writer = Writer::default();
    writer.text(text);
    // A command joins its sentences with spaces, whatever their language.
    let is_plain = text.iter().all(|span| span.inline.is_none());
    let markdown = if is_plain { without_stray_spaces(&writer.markdown) } else { writer.markdown };
    at_line_start(markdown.trim())
}

pub fn one_line(text: &[Span]) -> String {
    let mut writer = Writer::default();
    writer.text(text);
    writer.markdown.replace("\\\n", " ").replace('\n', " ")
}

pub fn in_cell(cell: &Span) -> String {
    let mut writer = Writer { is_in_cell: true, ..Writer::default() };
    writer.span(cell);
    writer.markdown
}

/// More backticks than `text` has in a row, and at least `least`.
fn backticks(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).max().unwrap_or(0).max(least))
}

/// A block of code, which no text inside it can end early.
pub fn fenced(language: &str, code: &str) -> String {
    let (fence, language) =
        (backticks(code, 3), language.replace(|c: char| !c.is_ascii_alphanumeric() && !"+#-_.".contains(c), ""));
    format!("{fence}{language}\n{}\n{fence}", join(code.lines().map(without_control_characters), "\n"))
}

/// Where the mark is that would make a list, a rule or an underline of this line.
fn block_mark(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.split([' ', '\n']).next().unwrap_or_default();
    let is_mark = if rest.len() == line.len() {
        ["-", "+"].contains(&word) || word.starts_with("--") || (!rest.is_empty() && rest.trim_matches('=').is_empty())
    } else {
        [".", ")"].contains(&word)
    };
    if is_mark { Some(line.len() - rest.len()) } else { None }
}

fn at_line_start(line: &str) -> String {
    block_mark(line).map_or(line.into(), |at| format!("{}\\{}", &line[..at], &line[at..]))
}

/// What follows the text of a link or an image.
fn target(address: &str, title: &str) -> String {
    // A bare `&` is itself, unless it could start an entity.
    let signs = if address.contains(';') || title.contains(';') { "\\<>\"|`&" } else { "\\<>\"|`" };
    let mut target = escape::with_backslashes(address, signs);
    if address.is_empty() || address.contains([' ', '(', ')']) {
        target = format!("<{target}>");
    }
    let title = escape::with_backslashes(title, signs);
    if title.is_empty() { format!("({target})") } else { format!("({target} \"{title}\")") }
}

/// Whether what follows a `<` could be read as a tag or an address.
fn could_be_tag(after: &str) -> bool {
    let rest = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "+.-".contains(c));
    let has_name = after.starts_with(|c: char| c.is_ascii_alphabetic());
    after.starts_with(['/', '!', '?'])
        || (has_name && rest.starts_with([' ', '\n', '/', '>', ':']) && rest.contains(['>', '=', ':']))
}

/// TeX as it was written. A reader that knows no maths takes it for Markdown, so a space, which means nothing
/// to TeX, goes wherever that reader would find a tag, a link or a new block.
fn inert(tex: &str) -> String {
    let lines = tex.split('\n').enumerate().map(|(index, line)| {
        let start = line.trim_start();
        let opens_block = block_mark(start).is_some() || start.starts_with(['~', '#', '>', '<', '*']);
        let line = if index > 0 && opens_block { format!("    {start}") } else { line.into() };
        without_control_characters(&line)
    });
    let (tex, mut inert) = (join(lines, "\n"), String::new());
    for (at, c) in tex.char_indices() {
        let after = &tex[at + c.len_utf8()..];
        inert.push(c);
        if (c == '<' && could_be_tag(after)) || (c == ']' && after.starts_with(['(', ':'])) {
            inert.push(' ');
        }
    }
    inert
}

impl Writer {
    fn text(&mut self, text: &[Span]) {
        for span in text {
            self.span(span);
        }
    }

    fn verbatim(&mut self, text: &str) {
        self.markdown += &if self.is_in_cell { text.replace('|', "\\|") } else { text.into() };
    }

    fn span(&mut self, span: &Span) {
        if let Some(inline) = &span.inline {
            return self.inline(inline);
        }
        let core = span.text.trim();
        let inner = match span.role {
            _ if core.is_empty() => String::new(),
            Role::Code => {
                let (ticks, gap) = (backticks(core, 1), if core.contains('`') { " " } else { "" });
                let code = span.text.replacen(core, &format!("{ticks}{gap}{core}{gap}{ticks}"), 1);
                return self.verbatim(&without_control_characters(&code));
            }
            Role::Strong | Role::Mark | Role::Heading | Role::Error => format!("**{}**", escape::markdown(core)),
            _ => escape::markdown(core),
        };
        let text = without_control_characters(&span.text.replacen(core, &inner, 1));
        if self.markdown.ends_with('\n') {
            self.markdown += &at_line_start(text.trim_start());
        } else if self.markdown.ends_with(']') && text.starts_with(['(', ':']) {
            // After a footnote's mark, these would make a link or a definition of it.
            self.markdown += &format!("\\{text}");
        } else {
            self.markdown += &text;
        }
    }

    fn inline(&mut self, inline: &Inline) {
        match inline {
            Inline::Wrapped(wrapper, inside) => {
                let (open, close) = match wrapper {
                    Wrapper::Cell | Wrapper::Lesson(_) => ("", String::new()),
                    Wrapper::Strong => ("**", "**".into()),
                    Wrapper::Emphasis => ("*", "*".into()),
                    Wrapper::Struck => ("~~", "~~".into()),
                    Wrapper::Link { address, title } => ("[", format!("]{}", target(address, title))),
                };
                self.markdown += open;
                self.text(inside);
                self.markdown += &close;
            }
            Inline::Maths(maths) => self.maths(maths),
            Inline::Image(image) => {
                self.markdown += &format!("![{}]{}", escape::markdown(&image.alt), target(&image.address, &image.title))
            }
            Inline::Footnote(note) => self.markdown += &format!("[^{}]", note.label),
            Inline::Break => self.markdown += "\\\n",
        }
    }

    fn maths(&mut self, maths: &Maths) {
        let dollars = if maths.setting == Setting::Inline { "$" } else { "$$" };
        let has_own_lines = maths.setting.is_apart() && maths.tex.contains('\n');
        if has_own_lines && !self.markdown.is_empty() && !self.markdown.ends_with('\n') {
            self.markdown.truncate(self.markdown.trim_end().len());
            self.markdown.push('\n');
        }
        self.verbatim(&format!("{dollars}{}{dollars}", inert(&maths.tex)));
        if has_own_lines {
            self.markdown.push('\n');
        }
    }
}
