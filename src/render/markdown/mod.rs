//! Pages as Markdown that GitHub displays, with trees in Mermaid.

mod inline;
mod nested;

use super::{
    ansi::on_paper,
    escape,
    mermaid::{self, mermaid},
    text::{TextOptions, ascii},
};
use crate::{
    document::{Align, Block, Handout, Role, Span, Table, plain_text},
    language::words::join,
};
use inline::{fenced, one_line, paragraph};

/// GitHub refuses to draw much larger diagrams.
const MERMAID_EDGES: usize = 200;

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, text) => format!("{} {}", "#".repeat((*level).into()), one_line(text)),
        Block::Paragraph(text) => paragraph(text),
        Block::Nested(..) => blocks(std::slice::from_ref(block)),
        Block::Rule => "***".into(),
        Block::Item { depth, marker, text } => {
            format!("{}{marker:<2} {}", "   ".repeat(depth.saturating_sub(1)), paragraph(text))
        }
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
        Block::Picture(_) | Block::Figure(_) | Block::Unbroken(_) | Block::Trace(_) | Block::Tree(_) => {
            fenced("text", &on_paper(block))
        }
        Block::Room(lines) => "<br>".repeat(*lines),
        Block::Cell(inside) => blocks(inside),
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
        None => "---|",
        Some(Align::Left) => ":--|",
        Some(Align::Centre) => ":-:|",
        Some(Align::Right) => "--:|",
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

fn blocks(blocks: &[Block]) -> String {
    let mut writer = nested::Writer::default();
    for one in blocks {
        match one {
            Block::Nested(nests, inside) => writer.add(nests, &block(inside)),
            other => writer.add(&[], &block(other)),
        }
    }
    writer.markdown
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
