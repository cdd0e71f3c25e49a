//! The nodes, edges and labels of a DOT file, by the parser of `graphviz-pure`.

use super::dot_tokens;
use crate::{
    error::{Error, Result},
    games::graph::Builder,
    language::words::{clip, count, join},
    limits,
};
use graphviz_pure_core::{Graph, GraphvizError, NodeData, diag};
use graphviz_pure_parser::{Token, TokenKind, parse_dot};

/// With these attributes, an edge is drawn one way and written another.
const MISLEADING: [(&str, &str); 3] = [("dir", "back"), ("dir", "both"), ("style", "invis")];

/// None if the text is not DOT. `plain` is the same text in plain characters.
pub fn read(text: &str, plain: &str) -> Result<Option<Builder>> {
    // The crate would print its warnings.
    let (graph, _warnings) = diag::capture(|| is_dot(plain).then(|| parse(text)).transpose());
    graph?.as_ref().map(nodes_and_edges).transpose()
}

fn is_dot(text: &str) -> bool {
    let start: Vec<TokenKind> = dot_tokens::scan(text).take(4).map(|token| token.kind).collect();
    match start[0] {
        TokenKind::Digraph | TokenKind::Strict => true,
        TokenKind::Graph => start.contains(&TokenKind::LBrace),
        _ => false,
    }
}

fn parse(text: &str) -> Result<Graph> {
    let too_large = || over_limit!("dot-too-large", bytes = count(limits::DOT_BYTES), edges = count(limits::DOT_EDGES));
    if text.len() > limits::DOT_BYTES {
        return Err(too_large());
    }
    let text = dot_tokens::plain_source(text)?;
    let tokens: Vec<Token> = dot_tokens::scan(&text).collect();
    if tokens[0].kind == TokenKind::Graph {
        return Err(error!("graph-undirected").at_line(tokens[0].line));
    }
    dot_tokens::check_names(&tokens)?;
    if dot_tokens::edge_count(&tokens) > limits::DOT_EDGES {
        return Err(too_large());
    }
    let graph = parse_dot(&text).map_err(|error| syntax_error(&error, &tokens))?;
    dot_tokens::check_nothing_follows(&tokens)?;
    Ok(graph)
}

fn syntax_error(error: &GraphvizError, tokens: &[Token]) -> Error {
    let is_at_fault =
        |token: &&Token| (error.line(), error.column()) == (Some(token.c_line as u32), Some(token.col as u32));
    let token = tokens.iter().find(is_at_fault).unwrap_or(&tokens[tokens.len() - 1]);
    let error = match token.kind {
        TokenKind::DashDash => error!("graph-undirected"),
        TokenKind::Eof => error!("dot-unfinished"),
        _ => error!("dot-syntax", text = clip(&token.text, 30)),
    };
    error.at_line(token.line)
}

fn nodes_and_edges(graph: &Graph) -> Result<Builder> {
    let (mut builder, mut nodes) = (Builder::default(), Vec::new());
    for node in &graph.nodes {
        let index = builder.node(&dot_tokens::unguarded(&node.name))?;
        builder.names.set_label(index, &dot_tokens::unguarded(&drawn_label(node)));
        nodes.push(index);
    }
    for edge in &graph.edges {
        let [from, to] = [edge.tail, edge.head].map(|end| nodes[end.0 as usize]);
        let is_set = |(key, value): &(&str, &str)| edge.attrs.get(*key).is_some_and(|set| set == value);
        if let Some((key, value)) = MISLEADING.into_iter().find(is_set) {
            let edge = format!("{} -> {}", clip(builder.names.id(from), 30), clip(builder.names.id(to), 30));
            return Err(error!("graph-drawn-otherwise", key, value).at(edge));
        }
        builder.edge(from, to)?;
    }
    Ok(builder)
}

/// The text that Graphviz draws for a node, on one line.
fn drawn_label(node: &NodeData) -> String {
    // `\N`, the default, stands for the node's name.
    let (label, is_html) = match node.attrs.get("label").filter(|label| *label != r"\N") {
        Some(label) => (label, node.attrs.is_html("label")),
        None => (&node.name, node.html_name),
    };
    let text = if is_html { without_tags(label) } else { without_escapes(label, &node.name) };
    join(text.split_whitespace(), " ")
}

fn without_escapes(label: &str, id: &str) -> String {
    let (mut text, mut chars) = (String::new(), label.chars());
    while let Some(c) = chars.next() {
        match if c == '\\' { chars.next() } else { None } {
            Some('n' | 'l' | 'r') => text.push(' '),
            Some('N') => text.push_str(id),
            Some(escaped) => text.push(escaped),
            None => text.push(c),
        }
    }
    text
}

fn without_tags(html: &str) -> String {
    let between = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, after)| after));
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " "), ("&amp;", "&")];
    entities.iter().fold(join(between, " "), |text, (entity, letter)| text.replace(entity, letter))
}
