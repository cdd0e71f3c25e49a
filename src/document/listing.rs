//! Code on show, with names for the lines that matter. It is coloured if it is in a language that contests allow.

use super::{Role, Text, push_char};

const C: &str = "auto bool break case char const continue default do double else enum extern false float for goto if \
    inline int long NULL return short signed sizeof static struct switch true typedef union unsigned void volatile while";
const CPP: &str = "catch class constexpr decltype delete friend namespace new noexcept nullptr operator override private \
    protected public template this throw try typename using virtual";
const JAVA: &str = "abstract assert boolean break byte case catch char class continue default do double else enum extends \
    false final finally float for if implements import instanceof int interface long new null package private protected \
    public return short static super switch this throw throws true try var void while";
const PYTHON: &str = "and as assert async await break class continue def del elif else except False finally for from global \
    if import in is lambda None nonlocal not or pass raise return True try while with yield";

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub language: String,
    pub lines: Vec<String>,
    /// For an excerpt of files: each line's own number, if it has one. Otherwise empty.
    pub numbers: Vec<Option<usize>>,
    /// The names of each line that something refers to.
    pub tags: Vec<(&'static str, usize)>,
    pub marked: Vec<usize>,
}

impl Listing {
    pub fn code(language: &str, code: &str) -> Self {
        Listing {
            language: language.into(),
            lines: code.lines().map(|line| line.replace('\t', "    ")).collect(),
            ..Listing::default()
        }
    }

    /// Each line, with its keywords, literals and comments told apart.
    pub fn coloured(&self) -> impl Iterator<Item = Text> + use<> {
        let code = self.lines.join("\n");
        let (mut lines, mut index) = (vec![Text::new(); self.lines.len()], 0);
        let mut rest = code.as_str();
        while !rest.is_empty() {
            let (length, role) = first_token(&self.language, rest);
            for c in rest[..length].chars() {
                match c {
                    '\n' => index += 1,
                    _ => push_char(&mut lines[index], c, role),
                }
            }
            rest = &rest[length..];
        }
        lines.into_iter()
    }

    pub fn number(&self, index: usize) -> Option<usize> {
        self.numbers.get(index).copied().unwrap_or(Some(index + 1))
    }

    pub fn line_of(&self, tag: &str) -> Option<usize> {
        self.tags.iter().find(|(other, _)| *other == tag).map(|&(_, line)| line)
    }
}

/// The length and the role of what `code` starts with.
pub fn first_token(language: &str, code: &str) -> (usize, Role) {
    let keywords: &[&str] = match language {
        "c" | "h" => &[C],
        "c++" | "cpp" | "cc" | "cxx" | "hpp" => &[C, CPP],
        "java" => &[JAVA],
        "python" | "python3" | "py" => &[PYTHON],
        _ => return (code.len(), Role::Plain),
    };
    let is_python = language.starts_with("py");
    if code.starts_with(if is_python { "#" } else { "//" }) {
        return (code.find('\n').unwrap_or(code.len()), Role::Faint);
    }
    if !is_python && let Some(comment) = code.strip_prefix("/*") {
        return (comment.find("*/").map_or(code.len(), |at| at + "/**/".len()), Role::Faint);
    }
    if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| code.starts_with(quote)) {
        return (string_length(code, quote), Role::Literal);
    }
    let first = code.chars().next().unwrap_or_default();
    if !first.is_alphanumeric() && !"_#".contains(first) {
        return (first.len_utf8(), Role::Plain);
    }
    // A number may have a point, and C++'s marks between its thousands.
    let goes_on = |c: char| c.is_alphanumeric() || c == '_' || (first.is_ascii_digit() && ".'".contains(c));
    let length = code.char_indices().skip(1).find(|&(_, c)| !goes_on(c)).map_or(code.len(), |(at, _)| at);
    let is_keyword = keywords.iter().flat_map(|words| words.split(' ')).any(|word| word == &code[..length]);
    if first.is_ascii_digit() {
        (length, Role::Literal)
    } else {
        (length, Role::Keyword.when(is_keyword || first == '#'))
    }
}

/// Only a string in triple quotes goes on past the end of its line.
fn string_length(code: &str, quote: &str) -> usize {
    let mut is_escaped = false;
    for (at, c) in code.char_indices().skip(quote.len()) {
        if c == '\n' && quote.len() == 1 {
            return at;
        }
        if !is_escaped && code[at..].starts_with(quote) {
            return at + quote.len();
        }
        is_escaped = !is_escaped && c == '\\';
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn highlighted(language: &str, code: &str) -> String {
        let spans = Listing::code(language, code).coloured().flatten();
        let marked = spans.map(|span| match span.role {
            Role::Keyword => format!("K[{}]", span.text),
            Role::Literal => format!("L[{}]", span.text),
            Role::Faint => format!("C[{}]", span.text),
            _ => span.text,
        });
        marked.collect()
    }

    #[test]
    fn each_language_has_its_own_words_and_comments() {
        assert_eq!(highlighted("c++", "#define N 1'000 // if"), "K[#define] N L[1'000] C[// if]");
        assert_eq!(highlighted("c", "int new2; /* a\nif */ new"), "K[int] new2; C[/* a]C[if */] new");
        assert_eq!(highlighted("java", r#"new S("\"//", '"');"#), r#"K[new] S(L["\"//"], L['"']);"#);
        assert_eq!(highlighted("python", "a // 2 # 中\n'''if\nif''' if"), "a // L[2] C[# 中]L['''if]L[if'''] K[if]");
        assert_eq!(highlighted("rust", "if 1 // x"), "if 1 // x");
    }
}
