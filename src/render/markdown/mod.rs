//! Pages as Markdown that GitHub displays, with trees in Mermaid.

mod inline;

use super::{
    ansi::on_paper,
    escape,
    mermaid::{self, mermaid},
    text::{TextOptions, ascii},
};
use crate::{
    document::{Block, Handout, Marker, Role, Span, Table, plain_text},
    language::words::join,
};
use inline::{fenced, one_line, paragraph};
use pulldown_cmark::Alignment;

/// GitHub refuses to draw much larger diagrams.
const MERMAID_EDGES: usize = 200;

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, text) => format!("{} {}", "#".repeat((*level).into()), one_line(text)),
        Block::Paragraph(text) => paragraph(text),
        Block::Nested(..) => blocks(std::slice::from_ref(block)),
        Block::Rule => "***".into(),
        Block::Note(text) => format!("> {}", paragraph(&spans![text.as_str()])),
        Block::Command(command) => fenced("console", &format!("$ grundy {command}")),
        Block::Listing(listing) => {
            let sign = if listing.language == "python" { "#" } else { "//" };
            let line = |(index, line): (usize, &String)| {
                if listing.marked.contains(&index) { format!("{line}  {sign} <--") } else { line.clone() }
            };
            fenced(&listing.language, &join(listing.lines.iter().enumerate().map(line), "\n"))
        }
        Block::Table(rows) => table(rows),
        Block::Tree(tree) if tree.graph.edge_count() <= MERMAID_EDGES && mermaid::warning(tree).is_none() => {
            fenced("mermaid", &mermaid(tree))
        }
        Block::Picture(_)
        | Block::Figure(_)
        | Block::Sketch(..)
        | Block::Unbroken(_)
        | Block::Trace(_)
        | Block::Tree(_) => fenced("text", &on_paper(block)),
        Block::Room(lines) => "<br>".repeat(*lines),
        Block::Cell(cell) => blocks(&cell.blocks),
        Block::Restated(inside) => blocks(inside),
        Block::Quiz(card) => {
            let hint =
                |(index, hint): (usize, &Vec<Block>)| folded(&spans![t!("hint-number", number = index + 1)], hint);
            let hints = join(card.hints.iter().enumerate().map(hint), "\n");
            format!("{}\n\n{hints}\n{}", blocks(&card.question), folded(&spans![t!("page-answer")], &card.solution))
        }
        Block::Folded(inside) => folded(&inside.summary, &inside.blocks),
    }
}

fn table(table: &Table) -> String {
    let row = |cells: &Vec<Span>| format!("| {} |", join(cells.iter().map(inline::in_cell), " | "));
    let rule = |column: usize| match table.align_of(column) {
        Alignment::None => "---|",
        Alignment::Left => ":--|",
        Alignment::Center => ":-:|",
        Alignment::Right => "--:|",
    };
    let rules: String = (0..table.header.len()).map(rule).collect();
    format!("{}\n|{rules}\n{}", row(&table.header), join(table.rows.iter().map(row), "\n"))
}

fn folded(summary: &[Span], inside: &[Block]) -> String {
    // Markdown is read inside HTML only between blank lines.
    let summary = if summary.iter().all(|span| span.inline.is_none() && span.role == Role::Plain) {
        escape::xml(&plain_text(summary))
    } else {
        format!("\n\n{}\n\n", paragraph(summary))
    };
    format!("<details><summary>{summary}</summary>\n\n{}\n\n</details>", blocks(inside))
}

/// What comes before a nest's first line, and before the rest.
fn margins(marker: &Marker) -> (String, String) {
    let (first, width) = match marker {
        Marker::Quote => return ("> ".into(), "> ".into()),
        Marker::Item { number, .. } => (marker.text(), number.map_or(2, |number| number.to_string().len() + 2)),
        Marker::Choice(letter) => (format!("- **{letter}.**"), 2),
        Marker::Footnote(note) => (format!("[^{}]:", note.label), 4),
    };
    (first + " ", " ".repeat(width))
}

/// In lists, quotes and footnotes, each line stands behind the margins of all that it is in.
fn blocks(blocks: &[Block]) -> String {
    let mut markdown = String::new();
    // The margin of each nest that the last block left open.
    let mut open: Vec<String> = Vec::new();
    for one in blocks {
        let (nests, text) = match one {
            Block::Nested(nests, inside) => (nests.as_slice(), block(inside)),
            other => (Default::default(), block(other)),
        };
        let shared = nests.iter().take_while(|nest| !nest.opens).count().min(open.len());
        let is_tight = nests.get(shared).is_some_and(|nest| nest.opens && nest.is_tight) && !open.is_empty();
        open.truncate(shared);
        let mut margin = open.concat();
        if !markdown.is_empty() {
            markdown += &if is_tight { "\n".into() } else { format!("\n{}\n", margin.trim_end()) };
        }
        for nest in &nests[shared..] {
            // A cell has cut this item short, and the rest of it would read as code if it were indented.
            let is_cut = !nest.opens && nest.marker != Marker::Quote;
            let (first, rest) = if is_cut { Default::default() } else { margins(&nest.marker) };
            margin += &first;
            open.push(rest);
        }
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                markdown.push('\n');
                margin = open.concat();
            }
            markdown += if line.is_empty() { margin.trim_end() } else { &margin };
            markdown += line;
        }
    }
    markdown
}

/// Outside a fence, the ASCII that stands for a sign is escaped like any other text.
fn in_ascii(text: &str) -> String {
    let (mut plain, mut fence) = (String::new(), None);
    for line in text.split_inclusive('\n') {
        let code = line.trim_start_matches([' ', '>']);
        let ticks = code.len() - code.trim_start_matches('`').len();
        match fence {
            None if ticks >= 3 => fence = Some(ticks),
            Some(opening) if ticks >= opening => fence = None,
            _ => {}
        }
        for c in line.chars() {
            let sign = ascii(c.encode_utf8(&mut [0; 4]));
            let needs_escape = !c.is_ascii() && fence.is_none() && sign.contains(['*', '|', '~', '#', '<', '_', '`']);
            plain += &if needs_escape { format!("\\{sign}") } else { sign };
        }
    }
    plain
}

pub fn handout(handout: &Handout, options: TextOptions) -> String {
    let mut text = join(handout.pages.iter().map(|page| blocks(page)), "\n\n") + "\n";
    if !handout.links.is_empty() {
        text.push('\n');
    }
    for (label, file) in &handout.links {
        text += &format!("- [{}]({file})\n", escape::markdown(label));
    }
    if options.ascii { in_ascii(&text) } else { text }
}
