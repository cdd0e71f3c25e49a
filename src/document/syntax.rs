//! Keywords, literals and comments in the languages that contests allow. Other code stays plain.

use super::{Role, Text};

const C: &str = "auto bool break case char const continue default do double else enum extern false float for goto if \
    inline int long NULL return short signed sizeof static struct switch true typedef union unsigned void volatile while";
const CPP: &str = "catch class constexpr decltype delete friend namespace new noexcept nullptr operator override private \
    protected public template this throw try typename using virtual";
const JAVA: &str = "abstract assert boolean break byte case catch char class continue default do double else enum extends \
    false final finally float for if implements import instanceof int interface long new null package private protected \
    public return short static super switch this throw throws true try var void while";
const PYTHON: &str = "and as assert async await break class continue def del elif else except False finally for from global \
    if import in is lambda None nonlocal not or pass raise return True try while with yield";

/// Colours a program line by line, from its first.
pub struct Highlighter {
    keywords: &'static [&'static str],
    is_python: bool,
    /// What will end the comment or string that an earlier line left open.
    open: Option<(&'static str, Role)>,
}

impl Highlighter {
    pub fn new(language: &str) -> Highlighter {
        let keywords: &[&str] = match language {
            "c" | "h" => &[C],
            "c++" | "cpp" | "cc" | "cxx" | "hpp" => &[C, CPP],
            "java" => &[JAVA],
            "python" | "python3" | "py" => &[PYTHON],
            _ => &[],
        };
        Highlighter { keywords, is_python: language.starts_with("py"), open: None }
    }

    pub fn line(&mut self, line: &str) -> Text {
        if self.keywords.is_empty() {
            return spans![line];
        }
        let (mut text, mut rest) = (Text::new(), line);
        while !rest.is_empty() {
            let (length, role) = self.token(rest);
            match text.last_mut() {
                Some(last) if last.role == role => last.text += &rest[..length],
                _ => text.push(role.span(&rest[..length])),
            }
            rest = &rest[length..];
        }
        // Only comments and triple quotes go on past the end of a line.
        self.open = self.open.filter(|(end, _)| end.len() > 1);
        text
    }

    /// The length and the role of what `code` starts with.
    fn token(&mut self, code: &str) -> (usize, Role) {
        if let Some((end, role)) = self.open {
            return (self.until(end, code, role == Role::Literal), role);
        }
        if code.starts_with(if self.is_python { "#" } else { "//" }) {
            return (code.len(), Role::Faint);
        }
        if !self.is_python && code.starts_with("/*") {
            self.open = Some(("*/", Role::Faint));
            return (2, Role::Faint);
        }
        if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| code.starts_with(quote)) {
            self.open = Some((quote, Role::Literal));
            return (quote.len(), Role::Literal);
        }
        let first = code.chars().next().unwrap_or_default();
        if !first.is_alphanumeric() && !"_#".contains(first) {
            return (first.len_utf8(), Role::Plain);
        }
        // A number may have a point, and C++'s marks between its thousands.
        let goes_on = |c: char| c.is_alphanumeric() || c == '_' || (first.is_ascii_digit() && ".'".contains(c));
        let length = code.char_indices().skip(1).find(|&(_, c)| !goes_on(c)).map_or(code.len(), |(at, _)| at);
        let is_keyword = self.keywords.iter().flat_map(|words| words.split(' ')).any(|word| word == &code[..length]);
        if first.is_ascii_digit() {
            (length, Role::Literal)
        } else {
            (length, Role::Keyword.when(is_keyword || first == '#'))
        }
    }

    fn until(&mut self, end: &str, code: &str, has_escapes: bool) -> usize {
        let mut chars = code.char_indices();
        while let Some((at, c)) = chars.next() {
            if code[at..].starts_with(end) {
                self.open = None;
                return at + end.len();
            }
            if has_escapes && c == '\\' {
                chars.next();
            }
        }
        code.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn highlighted(language: &str, code: &str) -> String {
        let mut highlighter = Highlighter::new(language);
        let spans = code.lines().flat_map(|line| highlighter.line(line));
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
