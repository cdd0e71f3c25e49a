//! Green Hackenbush: cut an edge, and what is no longer joined to the ground falls.

mod explain;
mod rules;
mod spanning;
mod theory;

pub use spanning::Edge;
pub use theory::grundy;

use crate::games::prelude::*;
use rules::{Edges, Hackenbush};
use spanning::SpanningTree;

/// To find the winning moves, each edge on a cycle is tried, and each try goes over the whole graph.
const EDGES_WITH_CYCLES: usize = 2_000;

pub static ENTRY: Entry = Entry {
    aliases: &["green-hackenbush", "tree-game", "树上删边", "树上删边游戏", "树的删边游戏", "删边游戏"],
    lesson: "trees",
    table: Some(explain::table),
    numbers: Numbers::None,
    profile: Profile { hint: || t!("hackenbush-hint"), explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("hackenbush", "0-1 0-2 2-3 2-4 4-5", || t!("hackenbush-rules"), open)
};

/// Edges such as `0-1`, or a chain of them, `0-1-2`. A `0` alone is the bare ground.
fn parse(text: &str) -> Result<Edges> {
    let text = typed::plain(text).replace('—', "-");
    let text = words::join(text.split('-').map(str::trim).filter(|side| !side.is_empty()), "-");
    let mut edges = Edges::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty()) {
        let nodes: Result<Vec<u64>> = word.split('-').map(typed::number).collect();
        match nodes {
            Ok(nodes) if nodes.len() > 1 => edges.extend(nodes.windows(2).map(|pair| [pair[0], pair[1]])),
            Ok(_) if text == "0" => {}
            _ => bail!("hackenbush-edge", word = words::clip(word, 30)),
        }
    }
    typed::check_parts(edges.len())?;
    Ok(edges)
}

fn open(spec: &Spec) -> Result<Position> {
    let text = spec.text();
    let edges = parse(&text)?;
    if text.trim().starts_with('-') || text.trim().ends_with('-') || (edges.is_empty() && !text.contains(['0', '０']))
    {
        bail!("hackenbush-edge", word = words::clip(text.trim(), 30));
    }
    if let Some(floating) = spanning::grounded(&edges).iter().position(|is_grounded| !is_grounded) {
        bail!("hackenbush-loose", edge = words::join(edges[floating], "-"));
    }
    if edges.len() > EDGES_WITH_CYCLES && SpanningTree::of(&edges).has_cycles() {
        let (most, edges) = (words::count(EDGES_WITH_CYCLES), words::count(edges.len()));
        return Err(over_limit!("hackenbush-cycles", most, edges));
    }
    Ok(spec.load(Hackenbush)?.position(edges))
}
