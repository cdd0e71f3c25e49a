//! Problems whose format is written in Python, under `stress` and `judge`.

use crate::{
    run::{Folder, has},
    sources::{hunt, with},
};
use serde_json::Value;
use std::path::Path;

const TAKE_ONE_OR_TWO: &str = "def moves(n):\n    return range(max(n - 2, 0), n)\n";

fn problem(text: &str, program: &str) -> Folder {
    let folder = with("p.py", text);
    folder.write("mine.py", program);
    folder
}

fn default_run(folder: &Folder, flags: &str) -> Value {
    folder.run(&format!("stress p.py mine.py --format json {flags}")).json()
}

/// The output for an input of one case a line, each a list of numbers.
fn judged(text: &str, input: &str) -> crate::run::Run {
    let format =
        "from grundy import *\ncases = 'eof'\ndef read(take):\n    return tuple(take() for _ in range(take()))\n";
    with("p.py", &format!("{format}{text}")).feed("judge p.py", input)
}

#[test]
#[ignore = "needs Python"]
fn a_failure_is_shrunk_and_explained() {
    let program = "for _ in range(int(input())):
    n, m = map(int, input().split())
    print('First' if n % (m + 1) else 'Second')";
    let folder = with("right.py", program);
    folder.write("wrong.py", program.replace("n % (m + 1)", "n % (m + 1) or n > 4"));
    assert_eq!(hunt(&folder, "problem.py wrong.py")["input"], "1\n6 1\n");
    has(&folder.run("stress problem.py wrong.py --time 60").out, "the player to move loses");
    for (right, wrong, cause) in [
        ("result == WIN", "result", "write: result == WIN"),
        ("pick(1, 1000),", "__import__('random').randint(1, 9),", "none with random"),
        ("(case, result)", "(case, result, index)", "“index”"),
        ("cases = \"counted\"", "most_cases = 5", "most_cases must be"),
    ] {
        folder.write("faulty.py", folder.read("problem.py").replace(right, wrong));
        folder.run("stress faulty.py right.py").refused(cause);
    }
}

#[test]
#[ignore = "needs Python and g++"]
fn the_solution_of_each_problem_of_the_benchmark_passes() {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/problems");
    let folders: Vec<_> = problems.read_dir().unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_dir()).collect();
    assert!(folders.len() >= 10);
    for own in folders {
        let folder = Folder::with_python();
        for file in ["problem.py", "main.cpp"] {
            folder.write(file, std::fs::read(own.join(file)).unwrap());
        }
        let run = folder.run("stress problem.py main.cpp");
        assert!(run.code == 0, "{own:?}: {run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn picks_start_near_zero_and_reach_both_ends_of_their_range() {
    let format = "cases = 'eof'\nwrite = answer = lambda n: n\nmake = lambda pick: pick";
    for (range, is_wrong, smallest) in [
        ("-1000, 1000", "n > 0", "1"),
        ("-1000, 1000", "n < -1", "-2"),
        ("-9, 10**18", "n == 10**18", "1000000000000000000"),
        ("-10**9, 5", "n == -10**9", "-1000000000"),
        ("-70, -50", "True", "-50"),
    ] {
        let program = format!("for n in map(int, open(0)):\n    print(n + 1 if {is_wrong} else n)");
        let found = hunt(&problem(&format!("{format}({range})"), &program), "p.py mine.py");
        assert_eq!(found["input"], format!("{smallest}\n"), "{range}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_size_grows_as_far_as_the_search_can_answer_and_larger_cases_are_skipped() {
    let nim = "from grundy import WIN
cases = 'eof'
def moves(*piles):
    return [tuple(sorted(piles[:i] + (left,) + piles[i + 1:])) for i in range(len(piles)) for left in range(piles[i])]
def make(pick):
    return tuple(pick(1, 10**9) for _ in range(pick(1, 10**5)))
def write(piles):
    return [piles]
def answer(piles, result):
    return int(result == WIN)";
    let program = "from functools import reduce
for line in open(0):
    piles = list(map(int, line.split()))
    print(int(reduce(int.__xor__, piles) != 0))";
    let passed = default_run(&problem(nim, program), "");
    assert!(passed["verdict"] == "pass" && passed["tried"]["skipped"].as_u64() > Some(0), "{passed}");
    for (wrong, smallest) in
        [("[pile * (pile < 128) for pile in piles]", "128\n".into()), ("piles[:15]", "1 ".repeat(15) + "1\n")]
    {
        let found = default_run(&problem(nim, &program.replace("__, piles", &format!("__, {wrong}"))), "");
        assert_eq!(found["input"], smallest, "{found}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_problem_whose_every_case_is_costly_gets_fewer_and_one_with_almost_none_is_inconclusive() {
    let costly = "cases = 'eof'
def moves(n, tag):
    return [(n - 1, tag)] * 100 if n else []
def make(pick):
    return 300, pick(1, 10**9)
def write(case):
    return case[1]";
    let passed = default_run(&problem(costly, "for _ in open(0): print('B')"), "--answers A,B");
    assert!(passed["verdict"] == "pass" && passed["tried"]["random"] == 200, "{passed}");

    let few = format!("{TAKE_ONE_OR_TWO}make = lambda pick: 3 ** pick(1, 100)\nwrite = str");
    let run = problem(&few, "print('B')").run("stress p.py mine.py --answers A,B");
    assert_eq!(run.code, 3, "{run:?}");
    has(&run.out, "can answer very few");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_is_a_slow_search_of_its_own_only_limits_the_sizes() {
    let slow = "cases = 'eof'
def count(n):
    return 1 if n == 0 else count(n - 1) + count(n - 1)
make = lambda pick: (pick(0, 10**6), pick(0, 10**6))
write = lambda case: [case]
answer = lambda case: count(case[0])";
    let passed = default_run(&problem(slow, "for line in open(0): print(2 ** int(line.split()[0]))"), "");
    assert!(passed["verdict"] == "pass" && passed["tried"]["skipped"].as_u64() > Some(0), "{passed}");
}

#[test]
#[ignore = "needs Python"]
fn a_loop_may_pick_until_it_has_different_numbers() {
    let distinct = "cases = 'eof'
def make(pick):
    count, chosen = pick(1, 50), set()
    while len(chosen) < count:
        chosen.add(pick(1, 1000))
    return sorted(chosen)
write = lambda case: [case]
answer = lambda case: len(case)";
    let found = hunt(&problem(distinct, "for line in open(0): print(min(len(line.split()), 9))"), "p.py mine.py");
    assert_eq!(found["expected"], "10\n", "{found}");
}

#[test]
#[ignore = "needs Python"]
fn numbered_cases_are_numbered_in_each_input() {
    let numbered = format!(
        "from grundy import WIN\ncases, most_cases = 'counted', 300\n{TAKE_ONE_OR_TWO}make = lambda pick: pick(1, 99)
write = str\nanswer = lambda n, result, number: f\"Case {{number}}: {{'A' if result == WIN else 'B'}}\\n\\n\""
    );
    let program = "for k in range(int(input())):\n    print(f\"Case {k + 1}: {'A' if int(input()) % 3 else 'B'}\\n\")";
    let passed = default_run(&problem(&numbered, program), "");
    assert!(passed["verdict"] == "pass" && passed["tried"]["full_input"] == 300, "{passed}");
    let found = |right, wrong| hunt(&problem(&numbered, &program.replace(right, wrong)), "p.py mine.py");
    assert_eq!(found("Case ", "Case #")["verdict"], "wrong-format");
    assert_eq!(found("% 3", "% 6")["expected"], "Case 1: B\n\n");
}

#[test]
#[ignore = "needs Python"]
fn answer_is_given_the_grundy_value_and_the_best_moves() {
    let answer = "def answer(case, best, grundy):\n    return f'{grundy} {best}'\n";
    let as_sum = format!("{TAKE_ONE_OR_TWO}{answer}position = lambda case: Sum(*case)");
    assert_eq!(
        judged(&as_sum, "1 5\n3 1 1 1\n1 3").ok(),
        "2 [3]\n1 [Sum(0, 1, 1), Sum(1, 0, 1), Sum(1, 1, 0)]\n0 [1, 2]\n"
    );
    let shorter = format!("moves = lambda *row: [row[1:]] if row else []\n{answer}");
    assert_eq!(judged(&shorter, "2 7 8").ok(), "0 [(8,)]\n");

    let ends = "moves = lambda *row: [Gain(row[0], row[1:]), Gain(row[-1], row[:-1])] if row else []\n";
    assert_eq!(
        judged(&format!("{ends}answer = lambda case, lead, *, best: [[lead, *best]]"), "4 1 9 2 3").ok(),
        "9 (1, 9, 2)\n"
    );
    judged(&format!("{ends}{answer}"), "1 1").refused("no Grundy values");
}

#[test]
#[ignore = "needs Python"]
fn a_format_may_use_a_built_in_game() {
    let answer = "answer = lambda case, grundy, best: [[grundy, *best]]\nposition = lambda case: ";
    let with_position = |position: &str, input: &str| judged(&format!("{answer}{position}"), input);
    assert_eq!(with_position("game('nim', case)", "2 1 1000000000000").ok(), "1000000000001 1 1\n");
    assert_eq!(with_position("game('hackenbush', '0-1 1-2 0-3')", "0").ok(), "3 0-1 0-3\n");
    let sum = with_position("Sum(game('nim', case), game('bash:2', 5))", "1 3").ok();
    assert_eq!(sum, "1 Sum(game('nim', '2'), game('bash:2', '5'))\n");
    with_position("game('nim', case)", "2 99999 99999").refused("use best only if the result is WIN");
    with_position("game('nimm', case)", "1 1").refused("nim");
    with_position("game('nim', [case])", "1 1").refused("needs the name of a game");
    with_position("case", "1 1").refused("a function position(case)");
}

#[test]
#[ignore = "needs Python"]
fn large_losses_are_made_from_a_formats_picks() {
    let wythoff = "from grundy import game
cases = 'eof'
make = lambda pick: game('wythoff', [pick(0, 10**9), pick(0, 10**9)])
write = str";
    let rounded = "for line in open(0):
    a, b = sorted(map(int, line.split()))
    print(int(int((b - a) * 1.618034) != a))";
    assert_eq!(default_run(&problem(wythoff, rounded), "--answers 1,0")["verdict"], "wrong-answer");
}

#[test]
#[ignore = "needs Python"]
fn a_sum_in_misere_play_grows_only_as_far_as_its_search() {
    let nim = "from grundy import Sum
cases = 'eof'
moves = lambda pile: range(pile)
make = lambda pick: [pick(1, 1000) for _ in range(pick(1, 100))]
position = lambda piles: Sum(*piles)
write = lambda piles: [piles]";
    let program = "from functools import reduce
for line in open(0):
    piles = list(map(int, line.split()))
    print('AB'[(reduce(int.__xor__, piles) != 0) == (max(piles) == 1)])";
    assert_eq!(default_run(&problem(nim, program), "--answers A,B --misere")["verdict"], "pass");
}

#[test]
#[ignore = "needs Python"]
fn two_large_picks_are_tried_together_as_a_loss_and_as_equals() {
    let program = "for _ in range(int(input())):
    n, m = map(int, input().split())
    print('First' if (n % (m + 1) > 0) != (FAULT) else 'Second')";
    for fault in ["n % (m + 1) == 0 and n > 2 * m >= 200", "n == m >= 100"] {
        let found = with("a.py", &program.replace("FAULT", fault)).run("stress problem.py a.py --format json").json();
        assert_eq!(found["verdict"], "wrong-answer", "{fault}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_memoised_answer_that_recurses_too_deeply_only_limits_the_sizes() {
    let memo = "from functools import lru_cache
cases = 'eof'
wins = lru_cache(None)(lambda n: any(not wins(n - taken) for taken in (1, 2) if taken <= n))
make = lambda pick: pick(1, 10**9)
write = str
answer = lambda n: f'{wins(n)} {n}'";
    let program = "for n in map(int, open(0)): print(n % 3 > 0, n)";
    assert_eq!(default_run(&problem(memo, program), "")["verdict"], "pass");
    let found = default_run(&problem(memo, &program.replace(", n)", ", n % 9)")), "");
    assert_eq!([&found["verdict"], &found["input"]], ["wrong-answer", "9\n"]);
}

#[test]
#[ignore = "needs Python"]
fn an_explanation_tells_only_of_its_own_case() {
    let loops_at_one = "cases = 'eof'
moves = lambda n: [1] if n == 1 else [n - 2] if n > 3 else []
make = lambda pick: pick(1, 9)
write = str";
    let program = "for n in map(int, open(0)): print('D' if n == 1 else 'L')";
    let report = problem(loops_at_one, program).run("stress p.py mine.py --answers W,L,D").out;
    has(&report, "mex {0} = 1");
}

#[test]
#[ignore = "needs Python"]
fn no_pick_goes_beyond_max_size() {
    let bounded = "for _ in range(int(input())):
    n, m = map(int, input().split())
    print('?' if max(n, m) > 9 else 'First' if n % (m + 1) else 'Second')";
    let found = with("a.py", bounded).run("stress problem.py a.py --max-size 8 --format json").json();
    assert!(found["verdict"] == "pass" && found["tried"]["random"].as_u64() > Some(70), "{found}");
}
