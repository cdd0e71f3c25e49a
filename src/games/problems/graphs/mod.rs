//! Problems on trees and graphs.

mod shiritori;
mod tokens;
mod tree;

pub use shiritori::ABC209_E;
pub use tokens::HDU_1524;
pub use tree::AGC017_D;

use crate::games::{
    graph::{self, Builder, TokenGraph},
    prelude::*,
};

/// Tokens on a graph that is in no file.
fn position(edges: impl Iterator<Item = [String; 2]>, tokens: impl Iterator<Item = String>) -> Result<Position> {
    let mut builder = Builder::default();
    for [from, to] in edges {
        let (from, to) = (builder.node(&from)?, builder.node(&to)?);
        builder.edge(from, to)?;
    }
    let tokens = tokens.map(|name| builder.node(&name)).collect::<Result<_>>()?;
    let setup = graph::ENTRY.setup(graph::ENTRY.name);
    Ok(graph::with_tokens(setup, TokenGraph::of(builder)?, tokens))
}
