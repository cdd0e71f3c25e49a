//! The names that a declaration or a list of parameters declares, in C++ or Java.

use super::tokens::{Tokens, is_among, is_name};
use std::{fmt::Display, ops::Range};

/// A statement that has one of these before its name declares no variable.
const NO_VARIABLE: &str = "return else do goto case default new delete throw break continue if for while switch try \
    catch sizeof typedef using template friend namespace extern operator static_assert assert yield and or not xor co_return";
pub const TYPE_WORDS: &str = "void bool char short int long float double signed unsigned auto const volatile __int128";
/// The brackets after these are no parameters.
pub const TAKES_BRACKETS: &str = "decltype __attribute__ alignas noexcept throw typeof __typeof__ __declspec requires";

pub struct Declarator {
    pub name: usize,
    /// The opening bracket of each of its dimensions.
    pub dimensions: Vec<usize>,
    /// Its own tokens, with any initialiser. The first of a declaration has the type too.
    pub tokens: Range<usize>,
}

/// The pieces between commas, where a comma in a list of types does not count.
fn pieces(tokens: &Tokens, range: Range<usize>) -> Vec<Range<usize>> {
    let (mut pieces, mut start, mut index) = (Vec::new(), range.start, range.start);
    while index < range.end {
        if tokens.at(index) == "," {
            pieces.push(start..index);
            start = index + 1;
        }
        let is_template = tokens.at(index) == "<" && is_name(tokens.before(index));
        let past_types = is_template.then(|| tokens.after_angles(index)).flatten().filter(|&it| it <= range.end);
        index = past_types.filter(|&end| !tokens.mentions(index..end, "=")).unwrap_or(tokens.after(index));
    }
    pieces.extend((start < range.end).then_some(start..range.end));
    pieces
}

/// `has_type` if an earlier declarator has given the type.
fn declarator(tokens: &Tokens, piece: Range<usize>, mut has_type: bool) -> Option<Declarator> {
    let (mut index, mut name, mut dimensions) = (piece.start, None, Vec::new());
    while index < piece.end {
        let text = tokens.at(index);
        match text {
            _ if is_among(text, NO_VARIABLE) => return None,
            _ if is_among(text, TAKES_BRACKETS) => (index, has_type) = (tokens.after(index + 1) - 1, true),
            "@" => index += 1 + if tokens.at(index + 2) == "(" { tokens.inside(index + 2).len() + 2 } else { 0 },
            _ if is_name(text) => {
                has_type |= name.is_some() && !["::", "."].contains(&tokens.before(index));
                name = Some(index);
                dimensions.clear();
            }
            "<" if name.is_some() => index = tokens.after_angles(index).filter(|&end| end <= piece.end)? - 1,
            "[" => dimensions.push(index),
            // As in `int (&board)[9][9]` and `int (*next)(int)`.
            "(" if ["*", "&"].contains(&tokens.at(index + 1)) && tokens.inside(index).len() == 2 && name.is_some() => {
                let is_declarator = ["[", "("].contains(&tokens.at(index + 4));
                return is_declarator.then_some(Declarator { name: index + 2, dimensions: Vec::new(), tokens: piece });
            }
            "=" | "(" | "{" | ":" => break,
            "*" | "&" | "&&" | "::" | "." | "..." => {}
            _ => return None,
        }
        index = tokens.after(index);
    }
    // `a * b` could only be meant as a declaration, but `a *= b` is none.
    let name = name.filter(|&name| {
        name + 1 == index || tokens.at(name + 1) == "[" || is_among(tokens.at(name + 1), TAKES_BRACKETS)
    })?;
    let is_variable = has_type && !is_among(tokens.at(name), TYPE_WORDS) && tokens.before(name) != ".";
    is_variable.then_some(Declarator { name, dimensions, tokens: piece })
}

/// Those of a statement without its semicolon. Empty if it is no declaration.
pub fn variables(tokens: &Tokens, statement: Range<usize>, has_type: bool) -> Vec<Declarator> {
    let mut pieces = pieces(tokens, statement).into_iter();
    let Some(first) = pieces.next().and_then(|piece| declarator(tokens, piece, has_type)) else { return Vec::new() };
    [first].into_iter().chain(pieces.filter_map(|piece| declarator(tokens, piece, true))).collect()
}

/// Those of `auto [a, b] = …`, if it is such a statement.
pub fn bindings(tokens: &Tokens, statement: Range<usize>) -> Option<Vec<Declarator>> {
    let open = statement.clone().find(|&index| !is_among(tokens.at(index), "auto const &"))?;
    let names = tokens.inside(open).filter(|&index| is_name(tokens.at(index)));
    let is_binding = tokens.at(open) == "[" && tokens.mentions(statement.start..open, "auto");
    is_binding.then(|| names.map(|name| Declarator { name, dimensions: Vec::new(), tokens: name..name + 1 }).collect())
}

/// Those that have names, in the brackets that open at `open`.
pub fn parameters(tokens: &Tokens, open: usize) -> Vec<Declarator> {
    // In `const Board`, the second word is the type.
    let is_named =
        |it: &Declarator| (it.tokens.start..it.name).any(|word| !is_among(tokens.at(word), "const struct & *"));
    pieces(tokens, tokens.inside(open))
        .into_iter()
        .filter_map(|it| declarator(tokens, it, false))
        .filter(is_named)
        .collect()
}

/// What a recorder reports when a function is first called.
pub fn function_record(name: &str, file: &str, lines: [usize; 2], parameters: &[impl Display]) -> String {
    let names: String = parameters.iter().map(|name| format!("\t{name}")).collect();
    format!("{name}\t{file}\t{}\t{}\t{}{names}", lines[0], lines[1], parameters.len())
}

#[cfg(test)]
#[test]
fn declarations_are_told_from_other_statements() {
    let names = |statement: &str| {
        let mut tokens = Tokens::new(statement);
        tokens.read(0..statement.len(), 1, "");
        let found = variables(&tokens, tokens.all(), false);
        found.iter().map(|it| format!("{}{}", tokens.at(it.name), "[]".repeat(it.dimensions.len()))).collect::<Vec<_>>()
    };
    assert_eq!(names("static long long n = a < b, *p, c[N][2] = {{1, 2}}, d = e > f"), ["n", "p", "c[][]", "d"]);
    assert_eq!(names("std::map<pair<int, int>, vector<int>> memo, other(make<1, 2>())"), ["memo", "other"]);
    assert_eq!(names("java.util.List<int[]>[] rows = new List[3]"), ["rows"]);
    for other in
        ["x = 1", "std::sort(a, b)", "cin >> n", "a[i] *= b", "a *= b", "return x", "a.b(c)", "else x = y", "f(*p)"]
    {
        assert_eq!(names(other), [""; 0], "{other}");
    }
}
