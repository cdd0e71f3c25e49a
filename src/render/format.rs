//! Which formats a result can take, and writing it in one.

use super::{
    ansi, escape, html, latex, markdown, mermaid,
    picture::{self, Scene},
    text::TextOptions,
};
use crate::{
    document::{Block, CommandResult, Content, Data, Handout, Trace},
    error::{Error, Result},
    host::monitor,
    language::words,
};
use clap::ValueEnum;
use serde_json::Value as Json;
use std::{
    io::{self, Write},
    path::Path,
};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "htm")]
    Html,
    #[value(alias = "gv")]
    Dot,
    Svg,
    #[value(alias = "mmd")]
    Mermaid,
    Png,
    Pdf,
    #[value(alias = "tex")]
    Latex,
}

/// Turns a scene into PNG or PDF. Passed in, since renderers run no program.
pub type Graphviz<'a> = &'a dyn Fn(&Scene, Format) -> Result<Vec<u8>>;

impl Format {
    pub const PICTURES: [Format; 4] = [Format::Svg, Format::Dot, Format::Png, Format::Pdf];

    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// The format that a file's extension names. A file with none gets the default format.
    pub fn of_path(path: &Path) -> Result<Option<Format>> {
        let Some(extension) = path.extension().map(|extension| extension.to_string_lossy()) else { return Ok(None) };
        let unknown = |_| error!("format-extension", extension);
        Format::from_str(&extension, true).map(Some).map_err(unknown)
    }

    /// Refuses a format that is not among `possible`.
    pub fn among(self, possible: &[Format]) -> Result<Format> {
        if possible.contains(&self) { Ok(self) } else { Err(self.not_among(possible)) }
    }

    fn not_among(self, possible: &[Format]) -> Error {
        error!("format-unfit", format = self.name(), possible = words::join(possible.iter().map(|it| it.name()), ", "))
    }
}

fn derive(result: &dyn CommandResult, format: Format) -> Result<Option<Content>> {
    Ok(match format {
        Format::Text | Format::Markdown | Format::Html => Some(Content::Blocks(result.report()?.blocks)),
        Format::Latex => {
            Some(result.report()?).filter(|it| it.blocks.iter().any(latex::is_set)).map(|it| Content::Blocks(it.blocks))
        }
        Format::Mermaid => result.report()?.tree().cloned().map(Content::Tree),
        Format::Json => result.json()?,
        Format::Csv => result.rows()?.map(Content::Rows),
        Format::Dot | Format::Svg | Format::Png | Format::Pdf => result.picture(picture::fits)?,
    })
}

/// The form of a result that a format needs. If it has none, the error lists the formats that it can take.
pub fn content(result: &dyn CommandResult, format: Format) -> Result<Content> {
    if let Some(content) = derive(result, format)? {
        return Ok(content);
    }
    let is_possible = |&other: &Format| other != format && matches!(derive(result, other), Ok(Some(_)));
    Err(format.not_among(&Format::value_variants().iter().copied().filter(is_possible).collect::<Vec<_>>()))
}

/// What may go wrong when another program reads the content in this format.
pub fn warning(content: &Content, format: Format) -> Option<String> {
    match (content, format) {
        (Content::Tree(tree), Format::Mermaid) => mermaid::warning(tree),
        _ => None,
    }
}

fn picture_file(scene: &Scene, format: Format, graphviz: Graphviz) -> Result<Vec<u8>> {
    match format {
        Format::Dot => Ok(scene.dot().into()),
        Format::Svg => Ok(scene.svg().into()),
        _ => graphviz(scene, format),
    }
}

/// Writes what the function `content` returned for this format.
pub fn write(
    content: &Content,
    title: &str,
    format: Format,
    options: TextOptions,
    graphviz: Graphviz,
    out: &mut dyn Write,
) -> Result<()> {
    let handout = |blocks: &[Block]| Handout::new(title, vec![blocks.to_vec()]);
    let bytes: Vec<u8> = match (content, format) {
        (Content::Blocks(blocks), Format::Markdown) => markdown::handout(&handout(blocks), options).into(),
        (Content::Blocks(blocks), Format::Html) => html::handout(&handout(blocks), &html::Site::default())?.into(),
        (Content::Blocks(blocks), Format::Latex) => latex::latex(blocks, title).into(),
        (Content::Blocks(blocks), _) => return ansi::write(blocks, options, out),
        (Content::Object(object), _) => format!("{object}\n").into(),
        (Content::Events(trace), _) => return write_events(trace.as_ref(), out),
        (Content::Rows(rows), Format::Csv) => return write_csv(rows, out),
        (Content::Rows(rows), _) => return write_json(rows, out),
        (Content::Tree(tree), Format::Mermaid) => mermaid::mermaid(tree).into(),
        (Content::Tree(tree), Format::Dot) => picture::tree_dot(tree)?.into(),
        (Content::Tree(tree), _) => picture_file(&picture::tree_scene(tree)?, format, graphviz)?,
        (Content::Working(working), _) => picture_file(&picture::working_scene(working, title), format, graphviz)?,
        (Content::Chart(chart, page), _) => picture_file(&picture::chart_scene(chart, title, *page), format, graphviz)?,
    };
    Ok(out.write_all(&bytes)?)
}

fn each_row(data: &Data, mut each: impl FnMut(usize, Vec<Json>) -> io::Result<()>) -> Result<()> {
    (0..data.len).try_for_each(|index| {
        if index % 4096 == 4095 {
            monitor::report(index as u64, data.len as u64)?;
        }
        Ok(each(index, (data.row)(index))?)
    })
}

fn csv_field(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => escape::csv(text),
        Json::Array(items) => words::join(items.iter().map(csv_field), "; "),
        other => other.to_string(),
    }
}

fn write_csv(data: &Data, out: &mut dyn Write) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    // Unwrapped, so that a closed pipe or a full disk is still recognised.
    let cause = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    writer.write_record(&data.columns).map_err(cause)?;
    each_row(data, |_, row| writer.write_record(row.iter().map(csv_field)).map_err(cause))?;
    Ok(writer.flush()?)
}

fn write_json(data: &Data, out: &mut dyn Write) -> Result<()> {
    write!(out, "[")?;
    each_row(data, |index, row| write!(out, "{}\n{}", if index == 0 { "" } else { "," }, data.object(row)))?;
    Ok(writeln!(out, "\n]")?)
}

fn write_events(trace: &dyn Trace, out: &mut dyn Write) -> Result<()> {
    let mut line = Vec::new();
    for at in 0..trace.len() {
        line.clear();
        serde_json::to_writer(&mut line, &trace.event(at)).map_err(std::io::Error::from)?;
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(writeln!(out, "{}", trace.totals_event())?)
}
