//! The line of a source file that a sanitizer, an exception or a traceback names.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Overflow,
    OutOfBounds,
    DivisionByZero,
    Shift,
    NoReturn,
    TooDeep,
    Exception,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CrashSite {
    pub cause: Cause,
    pub line: Option<usize>,
}

/// What the checks print, and what it means.
const MESSAGES: [(&str, Cause); 20] = [
    ("signed integer overflow", Cause::Overflow),
    ("runtime error: negation of", Cause::Overflow),
    ("out of bounds for type", Cause::OutOfBounds),
    ("-buffer-overflow", Cause::OutOfBounds),
    ("-buffer-underflow", Cause::OutOfBounds),
    ("container-overflow", Cause::OutOfBounds),
    ("Assertion '__n < ", Cause::OutOfBounds),
    ("Assertion '__pos <= ", Cause::OutOfBounds),
    ("Assertion '!this->empty()", Cause::OutOfBounds),
    ("index out of bounds", Cause::OutOfBounds),
    ("on an empty ", Cause::OutOfBounds),
    ("OutOfBoundsException", Cause::OutOfBounds),
    ("runtime error: division by zero", Cause::DivisionByZero),
    ("runtime error: shift exponent", Cause::Shift),
    ("reached the end of a value-returning function", Cause::NoReturn),
    ("Sanitizer: stack-overflow", Cause::TooDeep),
    ("StackOverflowError", Cause::TooDeep),
    ("RecursionError", Cause::TooDeep),
    ("Exception in thread", Cause::Exception),
    ("Traceback (most recent call last)", Cause::Exception),
];

impl Cause {
    pub fn key(self) -> &'static str {
        ["overflow", "out-of-bounds", "division-by-zero", "shift", "no-return", "too-deep", "exception"][self as usize]
    }
}

fn number_after(text: &str, marker: &str) -> Vec<usize> {
    let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(marker).skip(1).filter_map(digits).collect()
}

/// `file` is the source's name without its folder.
pub fn find(stderr: &str, file: &str) -> Option<CrashSite> {
    let &(_, cause) = MESSAGES.iter().find(|(sign, _)| stderr.contains(sign))?;
    // Python lists the innermost call last, and all the others list it first.
    let in_python = number_after(stderr, &format!("{file}\", line ")).pop();
    let line = in_python.or(number_after(stderr, &format!("{file}:")).first().copied());
    Some(CrashSite { cause, line })
}

#[cfg(test)]
#[test]
fn each_language_names_its_innermost_line() {
    let found = |stderr, file| find(stderr, file).map(|crash_site| (crash_site.cause, crash_site.line));
    let overflow = "a.c:7:12: runtime error: signed integer overflow: 1073741824 * 2";
    assert_eq!(found(overflow, "a.c"), Some((Cause::Overflow, Some(7))));
    let java = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)";
    assert_eq!(found(java, "A.java"), Some((Cause::OutOfBounds, Some(4))));
    let python =
        "Traceback (most recent call last):\n  File \"/t/a.py\", line 9, in m\n  File \"/t/a.py\", line 4, in f";
    assert_eq!(found(python, "a.py"), Some((Cause::Exception, Some(4))));
    assert_eq!(found("AddressSanitizer: stack-overflow a.c:3", "a.c"), Some((Cause::TooDeep, Some(3))));
    assert_eq!(found("Segmentation fault a.c:3", "a.c"), None);
}
