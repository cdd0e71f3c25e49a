//! Plants faults of one token in a C++ program, by rule.

use regex::Regex;

pub const RULES: [&str; 4] = ["operator", "constant", "bound", "type"];

/// A binary operator has a space on each side, which tells `<` from a template's bracket.
const OPERATORS: [(&str, &str); 16] = [
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " + "),
    (" / ", " * "),
    (" % ", " / "),
    (" ^ ", " | "),
    (" & ", " | "),
    (" += ", " -= "),
    (" -= ", " += "),
    (" ^= ", " |= "),
    (" && ", " || "),
    (" || ", " && "),
    (" == ", " != "),
    (" != ", " == "),
    ("max(", "min("),
    ("min(", "max("),
];
const BOUNDS: [(&str, &str); 4] = [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > ")];
const TYPES: [(&str, &str); 3] = [("long long", "int"), ("int", "short"), ("double", "float")];

pub struct Mutant {
    pub source: String,
    /// Where the fault is, and what it is.
    pub change: String,
}

fn replacements(rule: &str, token: &str) -> Vec<String> {
    let table: &[(&str, &str)] = match rule {
        "operator" => &OPERATORS,
        "bound" => &BOUNDS,
        "type" => &TYPES,
        _ => {
            let near = token.parse::<u64>().into_iter().flat_map(|n| [n.checked_sub(1), Some(n + 1)]);
            return near.flatten().map(|n| n.to_string()).collect();
        }
    };
    table.iter().filter(|(right, _)| *right == token).map(|(_, wrong)| wrong.to_string()).collect()
}

/// Every program that one rule makes. Some may not build, and some may still be right.
pub fn mutants(source: &str, rule: &str) -> Vec<Mutant> {
    // Comments, directives and strings are each one token, which no rule changes.
    let token = Regex::new(r#"//.*|#.*|"[^"\n]*"|long long|m(?:ax|in)\(|[\w.']+| [-+*%^&|=!<>]+ | / "#).unwrap();
    let mut mutants = Vec::new();
    for found in token.find_iter(source) {
        let (before, after) = (&source[..found.start()], &source[found.end()..]);
        for wrong in replacements(rule, found.as_str()) {
            let line = before.matches('\n').count() + 1;
            let change = format!("line {line}, `{}` to `{}`", found.as_str().trim(), wrong.trim());
            mutants.push(Mutant { source: format!("{before}{wrong}{after}"), change });
        }
    }
    mutants
}
