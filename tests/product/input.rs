//! Input as people bring it, and input that is wrong.

use crate::run::{Folder, feed, grundy, has};

const SAMPLES: [(&str, &str, &str); 8] = [
    ("lol", "4\n***\nL**L\nL**L***L\nL*****L\n", "0\n-1\n1\n1\n"),
    ("abs", "3 100 1000\n10 100 100\n", "900\n"),
    ("nim", "2 45 45\n3 3 6 9\n", "No\nYes\n"),
    ("staircase", "2\n3\n1 2 3\n8\n1 5 6 7 9 12 14 17\n", "Bob will win\nGeorgia will win\n"),
    ("every-sg", "3\n1 1\n1 1\n1 1\n1\n3 2\n", "MM\nGG\n"),
    ("euclid", "34 12\n15 24\n0 0\n", "Stan wins\nOllie wins\n"),
    ("fibonacci", "2\n13\n10000\n0\n", "Second win\nSecond win\nFirst win\n"),
    ("multiplication", "162\n17\n34012226\n", "Stan wins.\nOllie wins.\nStan wins.\n"),
];

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into()
}

/// The same text, as different programs save it.
pub fn saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.into(),
        windows.clone(),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        format!("{windows}\x1a"),
        text.trim_end().into(),
        text.replace(' ', "\u{a0}"),
    ];
    let marked = format!("\u{feff}{windows}");
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), gbk(text)])
        .collect()
}

fn full_width(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_ascii_graphic() {
                char::from_u32(c as u32 + 0xfee0).unwrap()
            } else if c == ' ' {
                '\u{3000}'
            } else {
                c
            }
        })
        .collect()
}

#[test]
fn judge_gives_the_samples_answers_however_they_are_saved() {
    for (game, input, answers) in SAMPLES {
        let typed = [
            input.replace('\n', " \t\n\n"),
            input.replace(' ', "\t"),
            input.replace('\n', "\u{200b}\n"),
            input.to_lowercase(),
            full_width(input),
            format!("Sample Input 1\n{input}"),
            format!("输入：\n{input}"),
            input.replace("\n0 0\n", "").replace("\n0\n", ""),
        ];
        let chinese = gbk(&format!("样例输入\r\n{}", full_width(input)));
        for bytes in saved(input).into_iter().chain(typed.map(String::into_bytes)).chain([chinese]) {
            assert_eq!(feed(&format!("judge {game}"), &bytes).ok(), answers, "{game}: {bytes:?}");
        }
    }
    assert_eq!(feed("judge nim", "2 45 45 3 3 6 9").ok(), "No\nYes\n");
    assert_eq!(Folder::new().write("in.txt", "2 1 1").run("judge nim in.txt").ok(), "No\n");
}

#[test]
fn an_older_encoding_is_detected() {
    use encoding_rs::{BIG5, GBK, WINDOWS_1252};
    for (encoding, from, to) in [
        (WINDOWS_1252, "Öl", "Ei"),
        (WINDOWS_1252, "début", "fin"),
        (WINDOWS_1252, "ação", "fim"),
        (GBK, "起点", "终点"),
        (GBK, "甲", "乙"),
        (GBK, "左", "右"),
        (GBK, "节点A", "节点B"),
        (BIG5, "開始", "結束"),
        (BIG5, "甲", "乙"),
        (BIG5, "紅", "綠"),
    ] {
        let folder = Folder::new();
        folder.write("g", encoding.encode(&format!("{from} {to}\r\n")).0);
        let table = folder.run("table graph:g --format csv").ok();
        assert!(table.contains(&format!("{from},1")) && table.contains(&format!("{to},0")), "{table}");
    }
}

#[test]
fn utf_16_with_no_mark_is_refused() {
    let bytes: Vec<u8> = "1 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for line in ["judge nim a.md", "table graph:a.md", "learn a.md"] {
        Folder::new().write("a.md", &bytes).run(line).refused("Save it as UTF-8");
    }
}

#[test]
fn judge_names_the_line_and_keeps_its_answers() {
    for (game, input, printed, cause) in [
        ("lol", "2\nL**L\nL*X\n", "-1\n", "line 3: column 3 has “X”"),
        ("lol", "1\nL0L\n", "", "line 2: column 2 has the digit 0"),
        ("lol", "3\n***\n", "0\n", "line 2: the input ends after 1 of its 3 cases"),
        ("lol", "1\n***\n***\n", "0\n", "line 3: there is more data"),
        ("lol", "L**L\n", "", "must begin with the number of cases"),
        ("nim", "1 1\n2 3 -4\n", "Yes\n", "line 2: -4 is negative"),
        ("nim", "3 1 2\n2 4 4\n", "", "line 1: this case needs 3 numbers"),
        ("nim", "2 1,000 5\n", "", "line 1: “1,000” could be one number or several"),
        ("nim", "1 1O\n", "", "has the letter O"),
        ("staircase", "1\n2\n3 3\n", "", "line 3: two pieces stand on square 3"),
        ("fibonacci", "4\n1\n", "First win\n", "line 2: n = 1"),
        ("fibonacci", "4\n0\n5\n", "First win\n", "line 3: there is more data after the closing 0"),
        ("multiplication", "1\n", "", "line 1: n = 1"),
        ("abs", "3 1 1\n5 5\n", "", "needs 5 numbers, but the input ends after 4"),
    ] {
        assert_eq!(feed(&format!("judge {game}"), input).refused(cause).out, printed);
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    for (clean, typed) in [
        ("nim 3 4 5", "NIM 3,4,5"),
        ("nim 3 4 5", "nim '[3, 4, 5]'"),
        ("nim 3 4 5", "nim ３，４，５"),
        ("nim 100 200", "nim [100,200]"),
        ("lol L..L", "lol l＊＊l"),
        ("lol L..L", "lol L__L"),
        ("every-sg 12,345", "every-sg '(12, 345)'"),
        ("staircase 1 5 6", "georgia-and-bob 6 1 5"),
    ] {
        assert_eq!(grundy(&format!("solve {typed}")).ok(), grundy(&format!("solve {clean}")).ok());
    }
}

#[test]
fn mistakes_get_a_cause_or_a_suggestion() {
    for (line, cause) in [
        ("solve nmi 3", "Did you mean “nim”"),
        ("sovle nim 3", "Did you mean “solve”"),
        ("learn fibonaci", "Did you mean “fibonacci”"),
        ("tree nim 3 --dept 2", "Did you mean “--depth”"),
        ("trace lol L..L --variant cutof", "Did you mean “cutoff”"),
        ("tree nim 3 --frames out", "a command that takes it: trace"),
        ("trace nim 3 --format svg", "Add --frames DIR"),
        ("solve nim 1,000", "Write 1000 for one"),
        ("solve nim -3", "-3 is negative"),
        ("solve nim", "give a position"),
        ("solve octal:0.8 3", "not an octal code"),
        ("solve subtraction:0,1 3", "at least 1"),
        ("solve nim 3 --format svg", "cannot be written as svg"),
        ("judge wythoff", "Name a problem on it: hdu-1527"),
        ("trace nim 3 --step", "need a terminal"),
    ] {
        assert_eq!(grundy(line).refused(cause).out, "");
    }
    Folder::new()
        .write("notes.txt", "")
        .write("src/a", "")
        .run("solve lol notes.txt src")
        .refused("the shell has turned the stars into file names. Write blanks as dots, such as ...");
}

#[test]
fn a_set_or_a_number_that_a_space_has_cut_in_two_is_refused() {
    for set in [
        "1, 3, 4",
        "1,3, 4",
        "1 ,3 ,4",
        "1 3,4",
        "1 , 3 , 4",
        "{1, 3, 4}",
        "{1 3 4}",
        "[1 3 4]",
        "1， 3， 4",
        "1、 3、 4",
    ] {
        for command in ["solve", "tree", "quiz", "solve nim 1 +"] {
            grundy(&format!("{command} subtraction:{set} 2")).refused("a space ends it");
        }
    }
    for set in ["1,3,4", "'1, 3, 4'", "'{1 3 4}'"] {
        let solved = grundy(&format!("solve subtraction:{set} 2 --format json")).json();
        assert_eq!([&solved["game"], &solved["outcome"]], ["subtraction:1,3,4", "loss"]);
    }
    for piles in ["1 000", "1, 000", "'2\u{202f}000\u{202f}000'"] {
        grundy(&format!("solve nim {piles}")).refused("could be one number or two");
    }
}

#[test]
fn a_lesson_is_the_same_however_it_is_saved() {
    let shown = |bytes: &[u8]| Folder::new().write("a.md", bytes).run("learn a.md").ok();
    let lesson = "---\nformat: 1\n---\n\n# 我的课\n\n```grundy a\nsolve nim 1 2\nexpect grundy = 3\n```\n\n值是 {{a.grundy}}。\n";
    let expected = shown(lesson.as_bytes());
    has(&expected, "值是 3。");
    for bytes in saved(lesson).into_iter().chain([lesson.replace("nim 1 2", "ｎｉｍ　１　２").into_bytes()]).skip(1)
    {
        assert_eq!(shown(&bytes), expected, "{bytes:?}");
    }
}

#[test]
fn data_after_a_heading_is_read_and_what_may_be_either_is_refused() {
    for heading in ["Input: ", "Sample Input 1: ", "输入：", "Input format\n", "Input 1\n", "**Input**\n"] {
        assert_eq!(feed("judge nim", format!("{heading}2 45 45\n3 3 6 9\n")).ok(), "No\nYes\n", "{heading}");
    }
    for (game, input) in
        [("nim", "Input 2 45 45\n1 1\n"), ("nim", "2 45 45 Copy\n"), ("multiplication", "Input 17\n9\n")]
    {
        feed(&format!("judge {game}"), input).refused("could be only a heading, or hold data too");
    }
    for (problem, input) in [("fibonacci", "Sample Input 2\n13\n0\n"), ("hdu-1847", "样例输入 1\n3\n")] {
        feed(&format!("judge {problem}"), input).refused("or hold data too");
    }
    assert_eq!(feed("solve nim - --format json", "Input: 3 4\n5\n").json()["position"], "3 4 5");
    feed("solve nim -", "Input 3\n4 5\n").refused("hold data too");
}

#[test]
fn a_samples_number_is_skipped_only_if_it_cannot_begin_the_position() {
    for (game, input) in [("nim", "Sample Input 2\n3 4\n"), ("ends", "样例输入 1\nCopy\n```\n3 4\n```\n")] {
        feed(&format!("solve {game} -"), input).refused("hold data too");
    }
    for (game, heading, position) in
        [("nim", "Sample Input 2:", "3 4"), ("wythoff", "Sample Input 2", "3 4"), ("lol", "Sample Input 2", "L..L")]
    {
        let solved = feed(&format!("solve {game} - --format json"), format!("{heading}\n{position}\n")).json();
        assert_eq!(solved["position"], position);
    }
}

#[test]
fn a_rule_hides_no_section_and_another_tools_front_matter_opens() {
    let folder = Folder::new();
    folder.write("a.md", "# A\n\n---\n## B\n\n```grundy\nsolve nim 1 2\nexpect outcome = loss\n```\n\n---\n## C\n");
    assert_eq!(folder.run("check a.md").code, 1);
    has(&folder.write("b.md", "---\nformat: revealjs\n---\n\n# Coins\n").run("learn b.md").ok(), "Coins");
}

#[test]
fn a_pasted_samples_output_is_named() {
    for (problem, pasted) in
        [("nim", "Sample Input\n2 45 45\nSample Output\nNo\n"), ("hdu-1907", "1\n1 1\n输出 #1\nBrother")]
    {
        feed(&format!("judge {problem}"), pasted).refused("line 3: the sample's output seems to begin here");
    }
    assert_eq!(feed("judge abc209-e", "1\noutput\n").ok(), "Takahashi\n");
}

#[test]
fn no_count_is_blamed_that_the_format_does_not_have() {
    feed("judge hdu-1527", "3\n2 1\n8 4\n4 7\n").refused("this format has none");
    feed("judge abc209-e", "1\nada\nCopy\n").refused("this format has one case");
}
