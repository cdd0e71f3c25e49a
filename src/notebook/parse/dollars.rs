//! Which dollar signs are around a formula, and which are money.

use super::source::Source;
use pulldown_cmark::Event;
use std::ops::Range;

/// Escaping one sign may pair up its neighbours. What is left after so many tries is still shown as text.
const PASSES: usize = 4;

/// What is between the dollars, without the backticks that GitHub allows there.
pub fn tex(between: &str) -> &str {
    between.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).unwrap_or(between)
}

/// Markdown has found a pair of dollars at `range`, by the spaces beside them alone.
pub fn is_formula(text: &str, range: &Range<usize>) -> bool {
    let between = text[range.clone()].trim_matches('$');
    let (tex, after) = (tex(between), &text[range.end..]);
    if tex.trim().is_empty() || tex.contains('`') || tex.contains("](http") {
        return false;
    }
    if text[range.clone()].starts_with("$$") || tex.len() < between.len() || tex.starts_with(['\\', '^', '_']) {
        return true;
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_word = |word: &str| {
        let is_english = word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase());
        (is_english && !["mod", "xor"].contains(&word)) || word.contains(|c| c >= '\u{2e80}')
    };
    // US$5-$6, 5$/6$, $HOME/$USER, ${{a.b}}-${{a.c}}, and $5 or 6$.
    let is_money = after.starts_with(is_digit)
        || text[..range.start].ends_with(is_digit)
        || (tex.ends_with(['/', '-', ':']) && after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '{'))
        || (tex.starts_with(is_digit) && !tex.contains(['\\', '^', '_', '=']) && tex.split(' ').any(is_word));
    !is_money
}

/// So that the Markdown between two prices is read as usual.
pub fn escape_prices(source: &mut Source) {
    for _ in 0..PASSES {
        let mut prices = Vec::new();
        for (event, range) in source.events(0..source.text.len()) {
            if matches!(event, Event::InlineMath(_) | Event::DisplayMath(_)) && !is_formula(&source.text, &range) {
                prices.push(range.start..range.start + 1);
            }
        }
        if prices.is_empty() {
            return;
        }
        source.replace(&prices, "\\$");
    }
}

/// Where text has what was most likely meant as a formula: `$ x^2 $`, `$\frac{1$` or `\(x\)`.
pub fn missed_formula(source: &Source, range: &Range<usize>) -> Option<usize> {
    let start = range.start - usize::from(source.is_escaped(range.start));
    let written = &source.text[start..range.end];
    if let Some(at) = written.find("\\(").filter(|&at| written[at..].contains("\\)")) {
        return Some(start + at);
    }
    let dollar = written.match_indices('$').map(|(at, _)| at).find(|&at| !source.is_escaped(start + at))?;
    let rest = &written[dollar..];
    let has_command = rest.split('\\').skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_alphabetic()));
    let looks_like_tex = has_command || rest.starts_with("$$") || rest.contains('^') || rest.contains("_{");
    if looks_like_tex { Some(start + dollar) } else { None }
}
