//! `stress` on source files, which it builds with the real compilers.

use crate::{
    external::data,
    run::{Folder, grundy, has},
};
use serde_json::Value;
use std::{fs, path::Path};

/// A fault ends the hunt, so the long time costs nothing and a busy machine changes nothing.
pub fn hunt(folder: &Folder, arguments: &str) -> Value {
    let run = folder.run(&format!("stress --time 60 --format json {arguments}"));
    assert_eq!(run.code, 1, "{arguments}: {run:?}");
    run.json()
}

pub fn with(name: &str, source: &str) -> Folder {
    let folder = Folder::with_python();
    folder.write(name, source);
    folder
}

fn public(name: &str) -> Folder {
    with(name, &fs::read_to_string(data("inputs").join(name)).unwrap())
}

/// The problems whose mistake is not among their pitfalls, so that `stress` has no name for it.
const UNNAMED_MISTAKES: [&str; 10] = [
    "agc017-d",
    "cses-1098",
    "cses-1729",
    "cses-2207",
    "dp-k",
    "dp-l",
    "hdu-1847",
    "luogu-p1219",
    "luogu-p1290",
    "poj-2311",
];

/// A mistake's file has its name, and then lines of `RIGHT => WRONG` to make in the C++ solution.
#[test]
#[ignore = "needs g++"]
fn a_typical_mistake_in_each_problem_is_caught_with_a_small_input() {
    let mistakes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/mistakes");
    let mut problems = 0;
    for path in mistakes.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let (problem, text) = (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        let mut source = grundy(&format!("solution {problem}")).ok();
        for (right, wrong) in text.lines().skip(1).map(|line| line.split_once(" => ").unwrap()) {
            assert!(source.contains(right), "{problem}: {right}");
            source = source.replace(right, wrong);
        }
        let found = hunt(&with("main.cpp", &source), &format!("{problem} main.cpp"));
        assert!(["wrong-answer", "crash"].contains(&found["verdict"].as_str().unwrap()), "{problem}: {found}");
        assert!(found["input"].as_str().unwrap().len() <= 30, "{problem}: {found}");
        let name = text.lines().next().unwrap();
        assert_eq!(found["pitfall"] == name, !UNNAMED_MISTAKES.contains(&problem), "{problem}: {found}");
        problems += 1;
    }
    assert_eq!(problems, 25);
}

#[test]
#[ignore = "needs GRUNDY_DATA and Python"]
fn public_data_no_board_is_fed_that_is_already_won() {
    has(&public("lol-right.py").run("stress lol --max-size 6 -- python3 lol-right.py").ok(), "No fault found");
}

#[test]
#[ignore = "needs GRUNDY_DATA and gcc"]
fn public_data_a_hang_is_blamed_on_its_one_case() {
    let found = hunt(&public("fibonacci-hangs.c"), "fibonacci fibonacci-hangs.c");
    assert_eq!([&found["verdict"], &found["input"]], ["timeout", "1836311903\n0\n"]);
}

#[test]
#[ignore = "needs GRUNDY_DATA and gcc"]
fn public_data_long_has_the_bits_that_the_judge_gives_it() {
    let folder = public("euclid-long.c");
    let found = hunt(&folder, "euclid euclid-long.c");
    assert_eq!([&found["cause"], &found["warnings"][0]], ["overflow", "long-narrowed"]);
    assert_eq!(found["line"], 10);
    assert_eq!(hunt(&folder, "euclid euclid-long.c --replay '1073741824 1073741825'")["expected"], "Ollie wins\n");
}

#[test]
#[ignore = "needs GRUNDY_DATA and gcc"]
fn public_data_output_that_goes_to_a_file_is_named_and_harms_none() {
    let folder = public("nim-freopen.c");
    folder.write("nim.out", "mine");
    let report = folder.run("stress nim nim-freopen.c").out;
    has(&report, "freopen");
    has(&report, "line 3");
    assert_eq!(folder.read("nim.out"), "mine");
}

pub const NIM: &str = "#include <cstdio>
int main() {
    int m, piles[20];
    while (scanf(\"%d\", &m) == 1) {
        int total = 0;
        for (int i = 0; i < m; i++) {
            scanf(\"%d\", &piles[i]);
            total ^= piles[i];
        }
        puts(total ? \"Yes\" : \"No\");
    }
}";

#[test]
#[ignore = "needs g++, Java and Python"]
fn the_line_of_a_fault_is_named() {
    let java = "import java.util.*;
public class Nim { public static void main(String[] a) {
    int[] none = new int[0];
    System.out.println(none[new Scanner(System.in).nextInt()]);
} }";
    for (name, source, cause, line) in [
        ("a.cpp", NIM.replace("[20]", "[3]"), "out-of-bounds", 7),
        ("a.cpp", NIM.replace("^= piles[i]", "^= piles[i] * 1000 / 1000 + piles[i] * piles[i] % 1 * m"), "overflow", 8),
        ("a.cpp", format!("int f() {{}}\n{}", NIM.replace("int total = 0;", "int total = 0; f();")), "no-return", 1),
        ("a.py", "def f():\n    f()\nf()".into(), "too-deep", 2),
        ("a.java", java.into(), "out-of-bounds", 4),
        ("a.py", "def f():\n    return 1 // 0\nf()".into(), "exception", 2),
    ] {
        let found = hunt(&with(name, &source), &format!("nim {name}"));
        assert_eq!([&found["verdict"], &found["cause"]], ["crash", cause], "{found}");
        assert_eq!(found["line"], line, "{found}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_loop_that_overflows_and_never_ends_is_a_time_out_with_its_line() {
    let endless = NIM.replace("int total = 0;", "int total = 0; for (volatile int i = 2147483640; m > 1;) i = i + 1;");
    let folder = with("a.cpp", &endless);
    let found = hunt(&folder, "nim a.cpp --timeout 0.5");
    assert_eq!([&found["verdict"], &found["cause"]], ["timeout", "overflow"], "{found}");
    assert_eq!(found["line"], 5);
    has(&folder.run("stress nim a.cpp --timeout 0.5 --replay '2 1 1'").out, "a loop that never ends");
}

#[test]
#[ignore = "needs g++"]
fn a_failed_check_comes_with_what_a_judge_would_see() {
    let harmless = NIM.replace("int total = 0;", "int total = 0; volatile int spare = 2147483647; spare = spare + m;");
    let found = hunt(&with("a.cpp", &harmless), "nim a.cpp");
    assert_eq!([&found["cause"], &found["warnings"][0]], ["overflow", "right-unchecked"], "{found}");
    assert_eq!(found["actual"], found["expected"]);

    let harmful = harmless.replace("total ^= piles[i]", "total ^= piles[i] % 1000");
    let found = hunt(&with("a.cpp", &harmful), "nim a.cpp");
    assert!(found["actual"] != found["expected"] && found["actual"] != "", "{found}");
}

#[test]
#[ignore = "needs g++"]
fn a_fault_that_only_the_plain_build_has_is_shrunk_and_repeated() {
    let differs = "int total = 0;\n#ifndef _GLIBCXX_ASSERTIONS\ntotal = m == 3;\n#endif\n";
    let folder = with("a.cpp", &NIM.replace("int total = 0;", differs));
    let found = hunt(&folder, "nim a.cpp");
    assert_eq!([&found["input"], &found["warnings"][0]], ["3 1 1 1\n", "optimised-only"], "{found}");
    assert_eq!(folder.run(found["repeat"].as_str().unwrap().strip_prefix("grundy ").unwrap()).code, 1);
}

#[test]
#[ignore = "needs g++"]
fn a_replay_of_several_cases_blames_nothing_left_over() {
    let folder = with("a.cpp", &NIM.replace("total ^= piles[i]", "total += piles[i]"));
    let report = folder.run("stress nim a.cpp --replay '1 1/2 1 1'").out;
    assert!(report.contains("Wrong answer") && !report.contains("left over"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_program_for_another_format_is_told_which() {
    let counted = NIM.replace("while (", "scanf(\"%d\", &m);\n    while (");
    let found = hunt(&with("a.cpp", &counted), "nim a.cpp");
    assert_eq!([&found["verdict"], &found["fits"][0]], ["wrong-format", "luogu-p2197"]);

    let folder = with("a.cpp", &counted.replace("Yes", "Ann").replace("No", "Ben"));
    let flags = "nim --cases counted --answers Ann,Ben";
    assert_eq!(hunt(&folder, "nim a.cpp")["fits"][0], flags);
    has(&folder.run(&format!("stress {flags} a.cpp")).ok(), "No fault found");
}

#[test]
#[ignore = "needs g++"]
fn the_largest_number_of_cases_is_tried() {
    let per_case = "#include <cstdio>
int value[1223];
int main() {
    int cases, n;
    for (scanf(\"%d\", &cases); cases--; puts(n > 1222 || value[n] ? \"first\" : \"second\")) {
        scanf(\"%d\", &n);
        for (int pile = 1; pile <= n && n <= 1222; pile++) {
            bool seen[256] = {};
            for (int part = 1; 2 * part < pile; part++) seen[value[part] ^ value[pile - part]] = true;
            for (value[pile] = 0; seen[value[pile]];) value[pile]++;
        }
    }
}";
    let found = with("a.cpp", per_case).run("stress cses-2207 a.cpp --format json").json();
    assert!(found["verdict"] == "timeout" && found["input"].as_str().unwrap().starts_with("100000\n"), "{found}");

    let right = grundy("solution hdu-1907").ok();
    let short = right.replacen("cin >> cases;", "cin >> cases; volatile int kept[473]; kept[cases - 1] = 0;", 1);
    let found = hunt(&with("a.cpp", &short), "hdu-1907 a.cpp");
    assert!(found["cause"] == "out-of-bounds" && found["input"] == format!("474\n{}", "1\n1\n".repeat(474)), "{found}");
}

#[test]
#[ignore = "needs g++"]
fn a_lost_high_bit_and_too_small_an_infinity_are_caught() {
    let nim = "#include <cstdio>
int main() {
    int n, total, pile;
    for (scanf(\"%d\", &n); scanf(\"%d\", &n) == 1; puts(total % (1 << 29) ? \"first\" : \"second\")) {
        for (total = 0; n-- && scanf(\"%d\", &pile);) total ^= pile;
    }
}";
    assert_eq!(hunt(&with("a.cpp", nim), "cses-1730 a.cpp")["input"], "1\n1\n536870912\n");

    let removal = "#include <algorithm>
#include <cstdio>
long long row[5000], lead[5001], sum;
int main() {
    int n;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) scanf(\"%lld\", row + i), sum += row[i];
    for (int length = 1; length <= n; length++) for (int i = 0; i + length <= n; i++)
        lead[i] = std::max({-1000000000000LL, row[i] - lead[i + 1], row[i + length - 1] - lead[i]});
    printf(\"%lld\\n\", (sum + lead[0]) / 2);
}";
    assert_eq!(with("a.cpp", removal).run("stress cses-1097 a.cpp --format json").json()["verdict"], "wrong-answer");
}

#[test]
#[ignore = "needs Python"]
fn a_fault_that_few_small_graphs_show_is_found_and_shrunk() {
    let third_visit = "import sys
sys.setrecursionlimit(10**6)
words, after, known, visits = sys.stdin.read().split()[1:], {}, {}, {}
for word in words:
    after.setdefault(word[:3], []).append(word[-3:])
def value(node):
    if node not in known and visits.get(node) == 2:
        known[node] = 0
    if node not in known:
        visits[node], best = visits.get(node, 0) + 1, -1
        for to in sorted(after.get(node, []), key=visits.__contains__):
            best = max(best, -value(to)) if best < 1 else best
        known[node] = best
    return known[node]
for word in words:
    print(['Draw', 'Aoki', 'Takahashi'][value(word[-3:])])";
    let found = hunt(&with("a.py", third_visit), "abc209-e a.py");
    assert!(found["verdict"] == "wrong-answer" && found["input"].as_str().unwrap().lines().count() <= 20, "{found}");
}

#[test]
#[ignore = "needs g++"]
fn a_note_is_given_only_where_it_explains_the_fault() {
    let guarded = "{\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n long unused;";
    let silent = NIM.replacen('{', guarded, 1).replace("puts(", "(void)(");
    assert_eq!(hunt(&with("a.cpp", &silent), "nim a.cpp")["warnings"], serde_json::json!([]));
}
