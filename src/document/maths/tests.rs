use super::{Maths, Setting};
use proptest::{prelude::*, test_runner::RngSeed};
use regex::Regex;
use std::sync::LazyLock;

#[test]
fn a_formula_reads_on_one_line_and_keeps_its_meaning() {
    let mut wrong = Vec::new();
    for (tex, unicode, ascii) in [
        (r"\mathrm{mex}\,\{0, 1\}", "mex {0, 1}", "mex {0, 1}"),
        (r"\operatorname{mex}\{g(y) \mid x \to y\}", "mex {g(y) ∣ x → y}", "mex {g(y) | x -> y}"),
        ("a*b + c*d", "a ∗ b + c ∗ d", "a * b + c * d"),
        (r"x^2 \oplus a_i", "x² ⊕ aᵢ", "x^2 xor a_i"),
        ("a_{i+1}b^{n-1}", "aᵢ₊₁bⁿ⁻¹", "a_(i + 1) b^(n - 1)"),
        ("2^{2^n} x^q y", "2^(2ⁿ) x^q y", "2^(2^n) x^q y"),
        ("(a+b)^2 - 1", "(a + b)² − 1", "(a + b)^2 - 1"),
        (r"\lfloor y/x \rfloor", "⌊y/x⌋", "floor(y/x)"),
        (r"\left\lfloor \frac{y}{x} \right\rfloor", "⌊y/x⌋", "floor(y/x)"),
        (r"\frac{a+b}{2}", "(a + b)/2", "(a + b)/2"),
        (r"\frac{1}{2a} + \frac12 a", "1/(2a) + (1/2)a", "1/(2a) + (1/2)a"),
        (r"\frac{\frac{a}{b}}{c} = x/\frac{a}{b}", "(a/b)/c = x/(a/b)", "(a/b)/c = x/(a/b)"),
        (r"\frac{a}{b}^2", "(a/b)²", "(a/b)^2"),
        (r"\frac{1+\sqrt5}{2}", "(1 + √5)/2", "(1 + sqrt(5))/2"),
        (r"\sqrt{n+1} \ne \sqrt{n}m", "√(n + 1) ≠ √n m", "sqrt(n + 1) != sqrt(n) m"),
        (r"\sum_{i=1}^{n} a_i", "∑[i = 1 … n] aᵢ", "sum[i = 1 .. n] a_i"),
        (r"|x - y| = -1", "|x − y| = −1", "|x - y| = -1"),
        (r"n \bmod 4 \not= 0", "n mod 4 ≠ 0", "n mod 4 not = 0"),
        (r"a \equiv 1 \pmod{3}", "a ≡ 1 (mod 3)", "a == 1 (mod 3)"),
        (r"\binom{n}{k} \le n!", "(n choose k) ≤ n!", "(n choose k) <= n!"),
        (r"O(n \log_2 n), n \in \mathbb{N}", "O(n log₂ n), n ∈ ℕ", "O(n log_2 n), n in N"),
        (r"x~\text{if $n$ is 5\%}", "x if n is 5%", "x if n is 5%"),
        (r"\overline{ab} + 3{,}595.5", "bar(ab) + 3,595.5", "bar(ab) + 3,595.5"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "(1, 2; 3, 4)", "(1, 2; 3, 4)"),
        (r"{x^2}^3 + \sqrt{x^2}", "(x²)³ + √(x²)", "(x^2)^3 + sqrt(x^2)"),
        (r"\overbrace{1+1}^{n}", "(1 + 1) [n]", "(1 + 1) [n]"),
        (r"x \mod 3", "x mod 3", "x mod 3"),
        (r"\boxed{7} + \boxed{a + \boxed b}^2", "[7] + [a + [b]]²", "[7] + [a + [b]]^2"),
        (r"\bm{x} \mbox{ if } y \models z \nonumber", "x if y ⊨ z", r"$\bm{x} \mbox{ if } y \models z \nonumber$"),
        (r"\aleph", "ℵ", r"$\aleph$"),
    ] {
        let maths = Maths::new(tex, Setting::Inline);
        if maths.readable(false) != unicode || maths.readable(true) != ascii {
            wrong.push(format!("{tex}: {} and {}", maths.readable(false), maths.readable(true)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn cases_and_equations_that_are_set_apart_get_a_line_each() {
    let cases = r"g(n) = \begin{cases} 0 & n = 0 \\ n - 1 & \text{otherwise} \end{cases}";
    assert_eq!(
        Maths::new(cases, Setting::Display).readable(false),
        "g(n) = ⎧ 0       n = 0\n       ⎩ n − 1   otherwise"
    );
    assert_eq!(Maths::new(cases, Setting::Inline).readable(false), "g(n) = {0, n = 0; n − 1, otherwise}");
    let aligned = r"\begin{aligned} x &= 1 + 2 \\ &= 3 \end{aligned}";
    assert_eq!(Maths::new(aligned, Setting::Display).readable(false), "x = 1 + 2\n  = 3");
}

#[test]
fn a_box_is_one_row_round_its_contents() {
    let mathml = Maths::new(r"\boxed{x + 1}", Setting::Inline).forms.unwrap().mathml;
    assert!(mathml.contains(r#"<mrow class="boxed"><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow></mrow>"#), "{mathml}");
}

#[test]
fn hostile_or_bad_tex_is_shown_as_written() {
    for tex in [
        r"\href{javascript:alert(1)}{x}",
        r"\operatorname{<script>alert(1)</script>}",
        r"\def\a{\a\a}\a",
        r"\newcommand{\a}{\a}\a",
        r"\frac{1}",
        r"\color{#aéaaa}x",
        "a % b",
        &format!("{}x{}", "{".repeat(1900), "}".repeat(1900)),
        &format!("{}x", r"\not".repeat(990)),
        &"x".repeat(5000),
    ] {
        let maths = Maths::new(tex, Setting::Inline);
        assert!(maths.forms.is_err(), "{tex}");
        assert_eq!(maths.readable(false), format!("${tex}$"));
    }
    let mathml = Maths::new(r"\text{<script>} < b", Setting::Inline).forms.unwrap().mathml;
    assert!(mathml.contains("<mtext>&lt;script&gt;</mtext><mo>&lt;</mo>"), "{mathml}");
}

const PIECES: &str = r#"{ } { } ^ _ & \\ x 12 é 中 < > " ' ~ # $ | ( ] , . img \ \text \operatorname \frac \sqrt \not \left \right \middle \char 60 \color \hat \mathrm \sum \limits \pmod \big \kern 1em \hline \begin{array} {c|l} {|} \end{array} \begin{cases} \end{cases} \begin{aligned} \end{aligned} \relax \text{<b>} {<b>} \mathop \overset \substack \boxed"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: 50_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_typed_a_page_gets_only_mathml(pieces in prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..8)) {
        static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"</?m[a-z]+( ?[a-z]+="[^"<>]*")* ?/?>"#).unwrap());
        if let Ok(forms) = Maths::new(&pieces.join(" "), Setting::Display).forms {
            prop_assert!(!TAG.replace_all(&forms.mathml, "").contains('<'), "{}", forms.mathml);
        }
    }
}
