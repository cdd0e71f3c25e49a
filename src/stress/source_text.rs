//! What can be told from a program's text, and what is changed in it to make it run as it would on a judge.

use crate::document::first_token;

/// The tokens, which joined give the text again.
fn tokens<'a>(mut text: &'a str, language: &str) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (token, rest) = text.split_at(first_token(language, text).0);
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// In C++ or Java.
fn is_code(token: &str) -> bool {
    !token.trim().is_empty() && !token.starts_with("//") && !token.starts_with("/*")
}

/// The lines under `#ifndef ONLINE_JUDGE`, `#ifdef LOCAL` and the like, which a judge does not build.
fn lines_left_out(text: &str) -> Vec<usize> {
    let (mut conditions, mut lines) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        let directive = line.trim().strip_prefix('#').unwrap_or_default().trim_start();
        if directive.starts_with("if") {
            let is_negated = directive.starts_with("ifndef") || directive.contains('!');
            conditions.push(directive.contains("ONLINE_JUDGE") != is_negated);
        } else if directive.starts_with("endif") {
            conditions.pop();
        } else if let Some(holds) = conditions.last_mut().filter(|_| directive.starts_with("else")) {
            *holds = !*holds;
        } else if conditions.contains(&false) {
            lines.push(number);
        }
    }
    lines
}

/// The word with which a program sends its output to a file, and its line.
pub fn redirection(text: &str, is_python: bool) -> Option<(String, usize)> {
    const WORDS: [&str; 6] = ["freopen", "ofstream", "fopen", "FileWriter", "FileOutputStream", "setOut"];
    let (language, mut line) = (if is_python { "python" } else { "cpp" }, 1);
    let left_out = if is_python { Vec::new() } else { lines_left_out(text) };
    for token in tokens(text, language) {
        let opens_file = if is_python { token == "open" && !text.contains("open(0)") } else { WORDS.contains(&token) };
        if opens_file && !left_out.contains(&line) {
            return Some((token.into(), line));
        }
        line += token.matches('\n').count();
    }
    None
}

/// `%ld` becomes `%d`, and `%I64d` becomes `%lld`.
fn windows_conversions(string: &str) -> String {
    let mut pieces = string.split('%');
    let mut changed = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (width, rest) = piece.split_at(piece.find(char::is_alphabetic).unwrap_or(0));
        let is_width = width.chars().all(|c| c.is_ascii_digit() || "-+.*".contains(c));
        let rest = match (rest.strip_prefix("I64"), rest.strip_prefix('l')) {
            (Some(rest), _) if is_width => format!("ll{rest}"),
            (_, Some(rest)) if is_width && rest.starts_with(['d', 'i', 'u', 'x']) => rest.into(),
            _ => rest.into(),
        };
        changed += &format!("%{width}{rest}");
    }
    changed
}

/// C or C++ that means here what this means on Windows, and whether it has a `long` that was made 32 bits.
pub fn as_on_windows(text: &str) -> (String, bool) {
    let tokens = tokens(text, "cpp");
    let code: Vec<usize> = (0..tokens.len()).filter(|&index| is_code(tokens[index])).collect();
    let mut changed: Vec<String> = tokens.iter().map(|&token| token.into()).collect();
    let mut has_long = false;
    for (place, &index) in code.iter().enumerate() {
        // The words of one type, such as `long unsigned int`, may come in any order.
        let is_of_type = |word: &&str| ["long", "int", "double", "signed", "unsigned"].contains(word);
        let before = code[..place].iter().rev().map(|&other| tokens[other]).take_while(is_of_type);
        let after = code[place + 1..].iter().map(|&other| tokens[other]).take_while(is_of_type);
        let others: Vec<&str> = before.chain(after).collect();
        let digits = tokens[index].strip_suffix(['l', 'L']).filter(|rest| rest.bytes().all(|c| c.is_ascii_digit()));
        changed[index] = match tokens[index] {
            "long" if !others.contains(&"long") && !others.contains(&"double") => {
                has_long = true;
                // A program may have redefined `int`, and `signed` means the same.
                if others.is_empty() { "signed" } else { "" }.into()
            }
            "__int64" if !text.contains("define __int64") && !text.contains("long __int64") => "long long".into(),
            "void" if code.get(place + 1).is_some_and(|&next| tokens[next] == "main") => "int".into(),
            "LONG_MAX" => "INT_MAX".into(),
            "LONG_MIN" => "INT_MIN".into(),
            string if string.starts_with('"') => windows_conversions(string),
            other => digits.filter(|digits| !digits.is_empty()).unwrap_or(other).into(),
        };
    }
    (changed.concat(), has_long)
}

/// In Java: the public class, which the file must be named for, and the full name of the class that has `main`.
pub fn java_classes(text: &str) -> (Option<String>, Option<String>) {
    let code: Vec<&str> = tokens(text, "java").into_iter().filter(|token| is_code(token)).collect();
    let package = match code.split_first() {
        Some((&"package", rest)) => rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect(),
        _ => String::new(),
    };
    let (mut public, mut is_public, mut declared, mut mains) = (None, false, None, Vec::new());
    // For each open brace, the class that it begins, if it begins one.
    let mut braces: Vec<Option<&str>> = Vec::new();
    for pair in code.windows(2) {
        match *pair {
            ["{", _] => braces.push(declared.take()),
            ["}", _] => _ = braces.pop(),
            [";", _] => declared = None,
            ["public", _] if braces.is_empty() => is_public = true,
            ["class" | "interface" | "enum" | "record", name] if name.starts_with(char::is_alphabetic) => {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    public = Some(name.to_string());
                }
            }
            ["void", "main"] => mains.extend(braces.iter().copied().collect::<Option<Vec<&str>>>()),
            _ => {}
        }
    }
    let outermost = mains.iter().filter(|classes| !classes.is_empty()).min_by_key(|classes| classes.len());
    (public, outermost.map(|classes| format!("{package}{}", classes.join("$"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_long_is_narrowed() {
        for (text, wanted, has_long) in [
            ("long x = 2L, l; // long", "signed x = 2, l; // long", true),
            ("void f(); void main() {}", "void f(); int main() {}", false),
            ("unsigned long a; long int b;", "unsigned  a;  int b;", true),
            ("long long a = 1LL; long /**/ unsigned long b; long double c;", "", false),
            ("#define int long long\nputs(\"long\\\" long\"); char c = '\"', belong;", "", false),
            ("scanf(\"%ld %5lu %lld %lf %I64d\"); __int64 x;", "scanf(\"%d %5u %lld %lf %lld\"); long long x;", false),
        ] {
            assert_eq!(as_on_windows(text), (if wanted.is_empty() { text } else { wanted }.into(), has_long));
        }
    }

    #[test]
    fn a_redirection_in_a_comment_is_none() {
        assert_eq!(redirection("// freopen\n/* fopen\n*/ puts(\"freopen\");", false), None);
        assert_eq!(redirection("/*\n*/\nfreopen(a);", false), Some(("freopen".into(), 3)));
        assert_eq!(redirection("#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n#ifdef LOCAL\nfopen\n#endif", false), None);
        assert_eq!(redirection("#ifdef LOCAL\n#else\nfreopen(a);\n#endif", false), Some(("freopen".into(), 3)));
        assert_eq!(redirection("# open\nsys.stdout = open('a')", true), Some(("open".into(), 2)));
    }

    #[test]
    fn java_is_run_by_the_class_that_has_main() {
        let text = "package a.b; class Help { class In {} } public final class Nim { public static void main() {} }";
        assert_eq!(java_classes(text), (Some("Nim".into()), Some("a.b.Nim".into())));
        assert_eq!(java_classes("class Main { static void main() {} }"), (None, Some("Main".into())));
        for kind in ["interface", "enum", "record"] {
            let text = format!("public {kind} A {{ static void main() {{}} }}");
            assert_eq!(java_classes(&text), (Some("A".into()), Some("A".into())));
        }
        let nested = "class A { int record; static class B { static void main() {} } }";
        assert_eq!(java_classes(nested).1, Some("A$B".into()));
    }
}
