//! An edge list from a spreadsheet, whose header row says which columns hold the two ends.

use crate::{error::Result, games::graph::Builder, language::words::clip};

const TITLES: [[&str; 2]; 5] =
    [["from", "to"], ["source", "target"], ["src", "dst"], ["tail", "head"], ["起点", "终点"]];
/// The header is among the first so many lines.
const PREAMBLE: usize = 10;

struct Header {
    /// The header's line, counted from 0.
    line: usize,
    delimiter: char,
    columns: usize,
    ends: [usize; 2],
}

fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let cells = row.split(delimiter).map(|cell| cell.trim().trim_matches('"'));
    cells.filter(|cell| delimiter != ' ' || !cell.is_empty()).collect()
}

fn is_comment(row: &str) -> bool {
    ["# ", "//", "```"].iter().any(|sign| row.trim_start().starts_with(sign)) || row.trim() == "#"
}

fn header(text: &str) -> Option<Header> {
    let mut rows = text.lines().take(PREAMBLE).enumerate();
    rows.find_map(|(line, row)| {
        let row = row.to_lowercase();
        let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| row.contains(delimiter)).unwrap_or(' ');
        let titles = cells(&row, delimiter);
        let column = |wanted: &str| titles.iter().position(|title| *title == wanted);
        let ends = TITLES.iter().find_map(|[from, to]| Some([column(from)?, column(to)?]))?;
        let is_sentence = delimiter == ' ' && !matches!(titles[..], [_, _] | [_, _, "weight"]);
        if is_sentence || is_comment(&row) {
            None
        } else {
            Some(Header { line, delimiter, columns: titles.len(), ends })
        }
    })
}

fn add_row(builder: &mut Builder, row: &str, record: &csv::StringRecord, header: &Header) -> Result<()> {
    let cells: Vec<&str> = record.iter().filter(|cell| header.delimiter != ' ' || !cell.is_empty()).collect();
    if row.matches('"').count() % 2 == 1 && record.iter().any(|cell| cell.contains('\n')) {
        bail!("graph-quote", opening = '"', closing = '"');
    }
    let is_unsplit = matches!(cells[..], [cell] if cell.contains([' ', ',', ';', '\t', '-', '>', '→']));
    if cells.iter().skip(header.columns).any(|cell| !cell.is_empty()) || (is_unsplit && !row.starts_with('"')) {
        bail!("graph-columns", delimiter = header.delimiter);
    }
    let names = header.ends.iter().filter_map(|&end| cells.get(end).copied()).filter(|name| !name.is_empty());
    // Spreadsheets put no quotes round `#2` or `C#`, but words after a `#` may be a comment.
    let has_comment = |cell: &&str| {
        let has_words = cell.split_once('#').is_some_and(|(_, after)| after.contains(char::is_alphabetic));
        (has_words || cell.contains("//")) && !row.contains(&format!("\"{cell}\""))
    };
    if let Some(cell) = names.clone().find(has_comment) {
        bail!("graph-hash-in-cell", text = clip(cell, 30));
    }
    // Gephi marks an undirected edge in a column of its own.
    if cells.iter().skip(2).any(|cell| cell.eq_ignore_ascii_case("undirected")) {
        bail!("graph-undirected");
    }
    if let [from, to] = names.map(|name| builder.node(name)).collect::<Result<Vec<_>>>()?[..] {
        builder.edge(from, to)?;
    }
    Ok(())
}

fn rows(text: &str, header: &Header) -> Result<Builder> {
    let rows = text.lines().skip(header.line + 1);
    let body: String = rows.flat_map(|row| [if is_comment(row) { "" } else { row }, "\n"]).collect();
    let has_hash_names = body.contains(&format!("{}#", header.delimiter));
    let (mut reader, mut builder) = (csv::ReaderBuilder::new(), Builder::default());
    reader.delimiter(header.delimiter as u8).has_headers(false).flexible(true).trim(csv::Trim::All);
    let (mut reader, mut record, mut start) = (reader.from_reader(body.as_bytes()), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(std::io::Error::from)? {
        let end = reader.position().byte() as usize;
        let row = body[start..end].trim_start_matches('\n');
        let added = match (row.starts_with('#') && !has_hash_names, record.len()) {
            (true, 1) => Ok(()),
            (true, _) => Err(error!("graph-hash", text = clip(&record[0], 30))),
            (false, _) => add_row(&mut builder, row, &record, header),
        };
        added.map_err(|error| error.at_line(header.line + 2 + body[..end - row.len()].matches('\n').count()))?;
        start = end;
    }
    Ok(builder)
}

/// None if the file has no header.
pub fn read(text: &str) -> Result<Option<Builder>> {
    let Some(header) = header(text) else { return Ok(None) };
    let above = || text.lines().zip(1..).take(header.line).filter(|(row, _)| !row.starts_with('#'));
    let is_title = |row: &str| cells(row, header.delimiter).iter().filter(|cell| !cell.is_empty()).count() <= 1;
    // After `起点,甲`, the row `起点,终点` is one more edge.
    if (header.columns, header.ends) == (2, [0, 1]) && !above().all(|(row, _)| is_title(row)) {
        return Ok(None);
    }
    let mut builder = rows(text, &header)?;
    // With nothing under it, `起点 终点` is the only edge.
    if header.columns == 2 && builder.names.ids().next().is_none() {
        return Ok(None);
    }
    let starts_with_node =
        |row: &str| row.split([' ', '-', '→', header.delimiter]).take(1).any(|it| builder.names.has(it));
    if let Some((_, line)) = above().find(|(row, _)| !is_title(row) || starts_with_node(row)) {
        return Err(error!("graph-above-header", header = header.line + 1).at_line(line));
    }
    let titles = cells(text.lines().nth(header.line).unwrap_or_default(), header.delimiter);
    if titles.iter().filter(|title| title.eq_ignore_ascii_case(titles[header.ends[0]])).count() > 1 {
        return Err(error!("graph-title-twice", title = titles[header.ends[0]]).at_line(header.line + 1));
    }
    if let [from, to] = titles[..]
        && (builder.names.has(from) || builder.names.has(to))
    {
        return Err(error!("graph-header-or-edge", from, to).at_line(header.line + 1));
    }
    builder.remark = Some(t!("graph-header", line = header.line + 1));
    Ok(Some(builder))
}
