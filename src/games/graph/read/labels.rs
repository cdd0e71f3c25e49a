//! The text that Graphviz draws for a label, on one line.

use crate::language::words::join;
use graphviz_pure_core::NodeData;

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

pub fn drawn(node: &NodeData) -> String {
    // `\N`, the default, stands for the node's name.
    let (label, is_html) = match node.attrs.get("label").filter(|label| *label != r"\N") {
        Some(label) => (label, node.attrs.is_html("label")),
        None => (&node.name, node.html_name),
    };
    let text = if is_html { without_tags(label) } else { without_escapes(label, &node.name) };
    join(text.split_whitespace(), " ")
}
