//! A teacher's own lesson keeps what was written.

use crate::run::{Folder, has};
use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeStream};

const LESSON: &str = include_str!("../fixtures/writing.md");

fn with(lesson: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.md", lesson).write("board.svg", include_str!("../fixtures/board.svg"));
    folder
}

fn events(markdown: &str) -> Vec<Event<'_>> {
    let github = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH;
    TextMergeStream::new(Parser::new_ext(markdown, github)).collect()
}

#[test]
fn the_terminal_shows_it_all_as_readable_text() {
    let folder = with(LESSON);
    has(&folder.run("check a.md").ok(), "Lessons: 1. Cells: 1. Claims: 1. Faults: 0.");
    let text = folder.run("learn a.md").ok();
    for part in [
        "Piles of 2ᵏ",
        "mex {0, 1} and a ∗ b + c ∗ d cost $5 and $6, or US$5-$6. A claim.[1]",
        "g(n) = ⎧ 0 n = 0 ⎩ ⌊n/2⌋ otherwise",
        "[Image: Two stones (board.svg)]",
        "2234 <https://example.org/2234>",
        "n ≤ 10⁹",
        "> - take xᵢ > 1. first",
        "- [x] bring stones - [ ] bring chalk [1] See x².",
        "A. The first player B. The second player C. Nobody ▸ Show the value Folded answers",
        "It is g = 2.[2]",
        "Right answer: B",
    ] {
        has(&text, part);
    }
    assert!(text.contains("One line\nand the next one."), "{text}");
    let ascii = folder.run("learn a.md --ascii").ok();
    assert!(ascii.is_ascii() && ascii.contains("sum[i = 1 .. n] a_i = (a + b)/2"), "{ascii}");
    has(&folder.run("learn a.md --color always").ok(), "\x1b[34mint\x1b[0m");
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_page_has_mathml_its_images_and_a_question_that_it_can_mark() {
    let page = with(LESSON).run("export a.md --static").ok();
    for part in [
        "<msup><mn>2</mn><mi>k</mi></msup></math></h1>",
        r#"<img alt="Two stones" title="Stones" src="data:image/svg+xml;base64,PHN2Zy"#,
        r#"<td class="centre"><a href="https://example.org/2234""#,
        r#"<span class="line"><span class="keyword">int</span> x = <span class="literal">1</span>"#,
        r#"data-right="false" data-reply="Not right. Work out 1 ⊕ 2 ⊕ 3.">A<"#,
        r#"data-right="true" data-reply="Right.">B<"#,
        "<details><summary>Show the value</summary>",
        "Add without carrying.</p> </details>",
    ] {
        has(&page, part);
    }
}

#[test]
fn a_hidden_note_is_in_no_output() {
    for command in ["learn a.md", "export a.md --static", "export a.md --format md", "learn a.md --format html"] {
        assert!(!with(LESSON).run(command).ok().contains("SECRET"), "{command}");
    }
    let code = with("`<!-- a -->`\n\n```html\n<!-- b -->\n```\n").run("learn a.md").ok();
    has(&code, "<!-- a --> 1 <!-- b -->");
}

#[test]
fn markdown_export_reads_as_the_teachers_prose_did() {
    let prose = &LESSON[LESSON.find("$$").unwrap()..LESSON.find("## Questions").unwrap()];
    let more = "9. nine\n10. ten\n    - in\n\n      two\n\n> a\n\n> b\n> > c\n\n[x](<https://e.org/a_(b)?c&d> \"t\")\n\n1\\. no\\\n\\- no";
    let lesson = format!("{more}\n\n$\\mathrm{{mex}}\\,\\{{0, 1\\}}$, $a*b + c*d$ and $i<j$.[^proof]\n\n{prose}");
    let exported = with(&lesson).run("export a.md --format md").ok();
    assert_eq!(events(&exported), events(&lesson), "{exported}");
}

#[test]
fn prices_are_not_maths() {
    for prices in
        ["$5 and $6", "US$5-$6", "5$ or 6$", "5$/6$", "$5-$6-$7", "$5 or 6$", "$HOME/$USER", "$5和$6", "1 ~2~ 3"]
    {
        assert_eq!(with(prices).run("learn a.md").ok().trim(), prices);
        with(prices).run("check a.md").ok();
    }
    let cell = "```grundy a\nsolve nim 8 4\n```\n\n";
    let text = with(&format!("{cell}$5 **or**$6, ${{{{a.grundy}}}}-${{{{a.grundy}}}}, $2^{{{{a.grundy}}}}$, $n$th"))
        .run("learn a.md")
        .ok();
    has(&text, "$5 or$6, $12-$12, 2¹², nth");
}

#[test]
fn check_warns_of_what_will_not_be_shown_and_still_passes() {
    for (text, warning) in [
        ("a <kbd>b</kbd>", "3:3: “<kbd>” is HTML"),
        ("<!-- é -->$5-$6 ![a](none.png)", "3:17: an image is not shown: none.png: no such file"),
        ("![a](https://example.org/a.png)", "3:1: an image is not shown: “https://example.org/a.png” is not in"),
        ("![a](a.md)", "3:1: an image is not shown: a.md is not a PNG"),
        ("![a](large.png)", "3:1: an image is not shown: large.png has more than 5,000,000 bytes"),
        ("[a](b.md)", "3:1: “b.md” is shown as text"),
        (r"a $\farc12$", r"3:3: this formula is shown as it was written: the command \farc is not known"),
        ("$a % b$", "3:1: this formula is shown as it was written: in TeX, %"),
        ("a $x^{2$", "3:3: this is not read as a formula"),
        (r"\(x\)", "3:1: this is not read as a formula"),
        ("a[^1]", "3:2: the footnote “1” is not defined"),
        ("[^1]: a", "3:1: nothing refers to the footnote “1”"),
        ("> [!QUESTION]\n> - [ ] a\n> - [ ] b", "3:1: this question has no right answer"),
        ("> [!QUESTION]\n> - [x] a", "3:1: a question needs from 2 to 26 choices"),
        ("<details>\n\n## Next", "3:1: this <details> is not closed"),
        ("</details>", "3:1: </details> is outside"),
        ("a <!-- b", "3:3: this comment never ends"),
        ("| a |\n|-|\n| b | c |", "5:5: this row has more cells"),
    ] {
        let folder = with(&format!("# A\n\n{text}\n"));
        if text.contains("large") {
            folder.write("large.png", vec![0; 5_000_001]);
        }
        let run = folder.run("check a.md");
        assert_eq!((run.code, run.err.lines().count()), (0, 1), "{run:?}");
        has(&run.err, &format!("warning: a.md:{warning}"));
        has(&run.out, "Faults: 0.");
    }
}

#[test]
fn an_image_comes_only_from_the_lessons_folder_and_is_known_by_its_content() {
    let folder = with("");
    let page =
        |address: &str| folder.write("class/a.md", format!("![a]({address})")).run("export class/a.md --static").ok();
    folder.write("class/my pictures/a.png", b"GIF89a");
    has(&page("my%20pictures/a.png"), "data:image/gif;base64,R0lGODlh");
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("board.svg"), folder.path("class/link.svg")).unwrap();
    for outside in ["../board.svg", "%2e%2e/board.svg", "link.svg", folder.path("board.svg").to_str().unwrap()] {
        assert!(!page(outside).contains("<img"), "{outside}");
    }
}

#[test]
fn a_strangers_markup_stays_text_wherever_it_is_put() {
    let folder = with(concat!(
        "$\\text{<script>x</script>}$ $<img src=x onerror=y>$ $[a](javascript:b)$ [^a](javascript:b)\n\n",
        "<details onclick=y><summary>a <img src=x></summary>b</details>\n\n",
        "![\"><img src=x>](javascript:b) [a](https://example.org/ '\"><img src=x>')\n\n",
        "$$\n    <div\n    ~~~\n$$\n\n```a\"><img\n<img src=x>\n```\n\n[^a]: <img src=x>\n"
    ));
    let page = folder.run("export a.md --static").ok();
    assert!(["<img", "<script>x", "onclick", "href=\"javascript"].iter().all(|live| !page.contains(live)), "{page}");
    let markdown = folder.run("export a.md --format md").ok();
    for event in Parser::new_ext(&markdown, Options::ENABLE_FOOTNOTES) {
        match event {
            Event::Html(html) | Event::InlineHtml(html) => {
                assert!(
                    !html
                        .replace("<details><summary>", "")
                        .replace("</summary>", "")
                        .replace("</details>", "")
                        .contains('<'),
                    "{html}"
                )
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                assert_eq!(&*dest_url, "https://example.org/")
            }
            _ => {}
        }
    }
}

#[test]
fn only_the_top_of_a_file_is_front_matter() {
    let section = "---\n## One\n\n```grundy\nsolve nim 1 2\nexpect outcome = loss\n```\n\n---\n## Two\n";
    for lesson in [format!("# A\n\n{section}"), section.into()] {
        let run = with(&lesson).run("check a.md");
        assert_eq!(run.code, 1, "{run:?}");
        has(&run.err, "the solver gives win");
    }
    for setting in ["format: revealjs", "format:\n  html:\n    format: 2", "format: '1' # ours", "title: B"] {
        assert_eq!(with(&format!("---\n{setting}\n---\nText.")).run("learn a.md").ok().trim(), "Text.");
    }
    with("---\ntitle: B\nformat: \"2\"\n---\nText.")
        .run("learn a.md")
        .refused("a.md:3:1: this lesson is in format “2”");
}

#[test]
fn a_fold_needs_no_blank_lines_and_a_false_claim_in_it_is_found() {
    let text = with("<details><summary>Why $x^2$?</summary>\n**Because**.\n</details>\nAfter.").run("learn a.md").ok();
    has(&text, "▸ Why x²? After. Folded answers");
    has(&text, "Because.");
    has(&with("<details><summary>1. Hint</summary>a</details>").run("learn a.md").ok(), "▸ 1. Hint");
    assert_eq!(with(&LESSON.replace("grundy = 2", "grundy = 3")).run("check a.md").code, 1);
}

#[cfg(unix)]
#[test]
fn a_question_is_marked_and_counted_and_a_fold_opens() {
    use crate::terminal::Terminal;
    let folder = with(LESSON);
    let mut terminal = Terminal::open(folder.0.path(), "learn a.md --page 2", &[]);
    assert!(!terminal.see("Press f to unfold").screen().contains("It is g"));
    terminal.press("o").see("Type a letter").press("a\r").see("Work out 1 ⊕ 2 ⊕ 3.");
    assert!(!terminal.screen().contains("Right answer") && !terminal.screen().contains("The xor is zero"));
    terminal.press("b\r").see("The xor is zero.").press("\r").see("✓ answered");
    terminal.press("f").see("It is g = 2.").see("grundy solve nim 3 4 5").press("t").see("1/1 quizzes");

    let folder = with(LESSON);
    let mut plain = Terminal::open(folder.0.path(), "learn a.md --page 2 --plain", &[]);
    plain.see("Type a letter").press("z\r").see("one of the letters A, B, C").press("B\r").see("The xor is zero.");
    plain.press("\r").see("Type f to unfold").press("f\r").see("It is g = 2.");
    has(&folder.read("home/progress.json"), r#""question Who wins from (1, 2, 3)? #1": true"#);
}

#[test]
fn front_matter_may_start_with_a_blank_line() {
    let folder = Folder::new();
    let shown = folder.write("a.md", "---\n\nformat: 1\n\n---\n# Nim\n\nTake stones.\n").run("learn a.md").ok();
    assert!(shown.contains("Take stones.") && !shown.contains("format"), "{shown}");
    has(&folder.write("a.md", "---\n\nformat: 2\n---\n# Nim\n").run("check a.md").err, "a.md:3:1");
}

#[test]
fn prose_between_two_rules_at_the_top_is_shown_or_warned_of() {
    let folder = Folder::new();
    folder.write("a.md", "---\n\n# Nim\n\nGoal: take the last stone\n\n---\n\n# Two\n");
    has(&folder.run("learn a.md").ok(), "Goal: take the last stone");
    let checked = folder.write("a.md", "---\nRemember: a zero xor loses.\n---\n# T\n").run("check a.md");
    has(&(checked.out + &checked.err), "this is taken for front matter");
}

#[test]
fn check_finds_every_quotation_that_an_export_would_fill_in() {
    for (text, place) in [
        (r#"<img src="{{ page.root }}/a.png" alt="A" />"#, "3:11"),
        ("<div>\n{{site.title}}\n</div>", "4:1"),
        (r#"See <a href="{{site.url}}">it</a>."#, "3:14"),
        ("[a]({{site.url}}/b)", "3:1"),
        ("![a](/{{site.url}}:b)", "3:1"),
        ("<details><summary>1. {{a.b}}</summary>c</details>", "3:22"),
    ] {
        let (folder, fault) = (with(&format!("# A\n\n{text}\n")), format!("a.md:{place}: there is no named cell"));
        let checked = folder.run("check a.md");
        assert_eq!(checked.code, 1, "{text}");
        has(&checked.err, &fault);
        folder.run("export a.md").refused(&fault).refused("put them in backticks");
    }
    has(&with("`<img src={{page.root}}>`").run("learn a.md").ok(), "{{page.root}}");
}

#[test]
fn double_dollars_stay_in_their_sentence_unless_they_have_a_line_to_themselves() {
    for (lesson, shown) in [
        ("Call it $$g(n)$$, where $$n$$ is its size.", "Call it g(n), where n is its size."),
        ("$$n$$ is the size, and **$$g$$** is $$0$$", "n is the size, and g is 0"),
        ("- $$n$$: the size", "- n: the size"),
        ("It is\n$$x^2$$\nin all.", "It is\n    x²\nin all."),
        ("> $$x$$", ">     x"),
    ] {
        let folder = with(lesson);
        assert_eq!(folder.run("learn a.md").ok().trim_end(), shown);
        assert_eq!(
            folder.run("export a.md --static").ok().contains(r#"<math display="block""#),
            shown.contains("    "),
            "{lesson}"
        );
        assert_eq!(folder.run("export a.md --format md").ok().matches("$$").count(), lesson.matches("$$").count());
    }
}
