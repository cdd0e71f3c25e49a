//! An ordinary slip in a Python game, or in what is typed for it, gets the right value or an error at its line.

use crate::{
    input::saved,
    run::{Folder, Run, finish, has},
};

const TAKE: &str = "def moves(*piles):
    for i, n in enumerate(piles):
        yield from (piles[:i] + (n - k,) + piles[i + 1:] for k in (1, 2) if k <= n)
";

fn run(source: &str, line: &str) -> Run {
    Folder::with_python().write("a.py", source).run(line)
}

#[track_caller]
fn solved(source: &str, position: &str, field: &str) -> String {
    run(source, &format!("solve a.py {position} --format json")).json()[field].as_str().unwrap().into()
}

#[track_caller]
fn refused_at(line: usize, source: &str, command: &str, cause: &str) {
    let run = run(source, command).refused(cause);
    assert!(run.err.contains(&format!("a.py: line {line} (")) && run.out.is_empty(), "{source}\n{run:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_position_goes_through_the_usual_reader() {
    for typed in ["1,200", "1，200", "3 1,200", "[1,000]", "2 + 1,200"] {
        run(TAKE, &format!("solve a.py {typed}")).refused("could be one number or several");
    }
    for typed in ["[1 2]", "[1,2", "1,02", "'1;2'"] {
        run(TAKE, &format!("solve a.py {typed}")).refused("looks like a list of numbers");
    }
    for typed in ["1 100", "[1,100]", "1, 100", "１　１００", "1 10^2", "[1,1e2]", "【1，100】"] {
        assert_eq!(solved(TAKE, typed, "position"), "1 100", "{typed}");
    }
    assert_eq!(solved("def moves(a, b):\n    return []", "1,200", "position"), "1 200");
    for typed in ["L..L", "Ｌ..Ｌ", "L.\u{200b}.L", "L。。L", "\u{feff}L..L\u{a0}", "“L..L”"] {
        assert_eq!(solved(include_str!("../fixtures/python/lol.py"), typed, "outcome"), "loss", "{typed}");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_is_printed_still_reads_back() {
    let split = "from grundy import Sum\ndef moves(*p):\n    return [Sum((1, 200), (3, 4))] if p == (9,) else []";
    let after = run(split, "solve a.py 9 --format json").json()["best_moves"][0]["position"].clone();
    assert_eq!(after, "(1,200) + 3,4");
    assert_eq!(solved(split, "'(1,200) + 3,4'", "position"), after);

    let wide = "def moves(s):\n    return ['Ｌ'] if s == 'a' else []";
    assert_eq!(run(wide, "solve a.py a --format json").json()["best_moves"][0]["position"], r"'\uff2c'");
    assert_eq!(solved(wide, r#""'\\uff2c'""#, "position"), r"'\uff2c'");
    run(wide, "solve a.py Ｌ").refused("could stand for “L”, or for itself");
}

#[test]
#[ignore = "needs Python"]
fn a_float_never_stands_in_for_a_whole_number() {
    let divide = "def moves(n):\n    if n % 2 == 0 and n: yield n / 2\n    if n % 3 == 0 and n: yield n / 3";
    let huge = "solve a.py 150094635296999121";
    for source in [divide.into(), divide.replace("n / 2", "int(n / 2)").replace("n / 3", "int(n / 3)")] {
        refused_at(2, &source, huge, "divide with //");
    }
    assert_eq!(solved(&divide.replace('/', "//"), "150094635296999121", "outcome"), "loss");
    for command in ["solve a.py 9", "table a.py --from 9 --to 9"] {
        refused_at(3, divide, command, "the float 3.0");
    }
    let (folder, halve) = (Folder::with_python(), "def moves(n):\n    return [HALF] if n > 1 else []");
    folder.write("helper.py", "def half(n): return int(n / 2)");
    let solve = |half: &str| {
        let source = format!("{}\nimport helper\nfrom fractions import Fraction", halve.replace("HALF", half));
        folder.write("a.py", source).run("solve a.py 1152921504606846975 --format json")
    };
    solve("helper.half(n)").refused("line 2 (").refused("works with floats");
    for exact in ["int(Fraction(n) / 2)", "n >> int(len('ab') / 2)"] {
        assert_eq!(solve(exact).json()["outcome"], "win");
    }
    // In a table, every float equals a number that is already known.
    for (line, source) in [
        (2, "def moves(n):\n    if n and n % 2 == 0: yield n / 2\n    if n: yield n - 1"),
        (2, "def moves(n):\n    half = n * 0.5\n    return [half] if n and n % 2 == 0 else []"),
        (3, "def moves(n):\n    if n:\n        yield float(n - 1)"),
    ] {
        refused_at(line, source, "solve a.py 2", "Divide with //");
        refused_at(line, source, "table a.py --to 6", "Divide with //");
    }
    assert_eq!(solved("def moves(x):\n    return [x - 0.5] if x else []", "1.5", "outcome"), "win");
    assert_eq!(
        solved("def moves(n, most):\n    return [(n - 1, float('inf'))] if n else []", "2 1", "outcome"),
        "loss"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_list_that_is_given_out_again_in_the_place_of_a_copy_is_refused() {
    let game = "def moves(piles):
    out = []
    for i, old in enumerate(piles):
        for piles[i] in range(old):
            out.append(piles)
        piles[i] = old
    return out";
    let own_list = game.replace("out = []", "out, piles = [], list(piles)");
    for (source, position) in [
        (game.into(), "[1,2,4]"),
        (game.into(), "[1]"),
        (own_list, "1 2 4"),
        (game.replace("return out", "return iter(out)"), "[1,2,4]"),
        (game.replace("return out", "yield from out"), "[1,2,4]"),
    ] {
        refused_at(7, &source, &format!("solve a.py {position}"), "Give a copy for each move");
    }
    let shallow = "def moves(board):
    out = []
    for i in range(2):
        if not board[0][i]:
            after = board[:]
            after[0][i] = 1
            out.append(after)
    return out";
    refused_at(8, shallow, "solve a.py [[0,0]]", "for row in board");
    assert_eq!(solved(&game.replace("(piles)\n", "(piles[:])\n"), "[1,2,4]", "outcome"), "win");
    let yielding = shallow.replace("out.append(after)", "yield after").replace("return out", "");
    refused_at(7, &yielding, "solve a.py [[0,0]]", "without undoing its change");
    let undone = yielding.replace("yield after", "yield after; after[0][i] = 0");
    assert_eq!(solved(&undone, "[[0,0]]", "outcome"), "loss");
    assert_eq!(solved("def moves(p):\n    while p[0]:\n        p[0] -= 1\n        yield p", "[3,1]", "outcome"), "win");
    // Moves may be equal, and may share the rows that they leave alone.
    let rows = "def moves(rows):\n    return [rows[:i] + rows[i + 1:] for i in range(len(rows))]";
    assert_eq!(solved(rows, "[[1],[1],[2]]", "outcome"), "win");
    assert_eq!(solved("def moves(p):\n    p[0] -= 1\n    return [p] if p[0] >= 0 else []", "[3]", "outcome"), "win");
}

#[test]
#[ignore = "needs Python"]
fn moves_that_python_would_drop_or_swap_are_refused() {
    let dict = "def moves(n):\n    return {k: n - k for k in (1, 2) if k <= n}";
    refused_at(2, dict, "solve a.py 6", "list(d.values())");
    assert_eq!(solved(&format!("{dict}.values()"), "6", "outcome"), "loss");
    assert_eq!(solved("def moves(n):\n    return dict.fromkeys(range(n))", "6", "outcome"), "win");
    for after in ["list(s[1:])", "s[:1], s[2:]"] {
        refused_at(2, &format!("def moves(s):\n    if s: yield {after}"), "solve a.py xxx", "the position is a string");
    }
    let both = "def moves(n):\n    if n < 2:\n        return [0] * n\n    yield n - 2";
    refused_at(3, both, "solve a.py 3", "drops what it returns");
    assert_eq!(solved(&both.replace("[0] * n", "[]"), "3", "outcome"), "win");
}

#[test]
#[ignore = "needs Python"]
fn moves_that_depend_on_more_than_the_position_are_refused() {
    let words = "used = set()
def moves(last):
    for word in ['ab', 'bc', 'ca', 'ba']:
        if word[0] == last[-1] and word not in used:
            used.add(word)
            yield word
            used.remove(word)";
    for bytes in saved(words).into_iter().take(6) {
        let run = Folder::with_python().write("a.py", bytes).run("solve a.py ab");
        run.refused("line 4 (").refused("depend on more than the position").refused("they change with `used`");
    }
    for (line, source) in [
        (4, "turn = 0\ndef moves(n):\n    global turn\n    turn = 1 - turn\n    return range(max(n - 1 - turn, 0), n)"),
        (3, "seen = []\ndef moves(n):\n    new = n not in seen\n    seen.append(n)\n    return range(n * new)"),
        (3, "S = map(int, '1 2'.split())\ndef moves(n):\n    return [n - k for k in S if k <= n]"),
        (3, "import random\ndef moves(n):\n    return [random.randrange(n)] if n else []"),
        (3, "memo = {}\ndef moves(n):\n    return memo.setdefault(n // 2, list(range(n)))"),
        (3, "def moves(n, path=[]):\n    path.append(n)\n    yield from range(n * (len(path) < 3))\n    path.pop()"),
    ] {
        for command in ["solve a.py 9", "table a.py --to 9"] {
            refused_at(line, source, command, "depend on more than the position");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn state_that_changes_no_move_is_allowed() {
    for source in [
        "calls = 0\ndef moves(n):\n    global calls\n    calls += 1\n    return range(n)",
        "memo = {}\ndef moves(n):\n    return memo.setdefault(n, list(range(n)))",
        "import functools\n@functools.lru_cache(None)\ndef moves(n):\n    yield from range(n)",
        "import random\ndef moves(n):\n    return random.sample(range(n), n)",
        "more, known = iter(range(99)), []\ndef moves(n):\n    while len(known) < n:\n        known.append(next(more))\n    return known[:n]",
        "scratch = [0]\ndef moves(n):\n    for scratch[0] in range(n):\n        yield scratch[0]",
    ] {
        assert_eq!(run(source, "solve a.py 7 --format json").json()["grundy"], 7, "{source}");
    }
    let printed = run("def moves(n):\n    print('at', n)\n    return range(n)", "solve a.py 3").err;
    assert_eq!(printed.matches("at ").count(), 4, "{printed}");
}

const PROBLEM: &str = "from grundy import WIN
def moves(stones, most):
    return [(stones - k, most) for k in range(1, min(stones, most) + 1)]
def make(pick): return pick(1, 9), pick(1, 9)
def write(case): return [case]
def read(take): return take(), take()
def answer(case, result):
    return 'First' if result == WIN else 'Second'
";

fn judged(source: &str) -> Run {
    Folder::with_python().write("a.py", source).feed("judge a.py", "3 2")
}

#[test]
#[ignore = "needs Python"]
fn a_case_may_not_set_a_variable_that_the_rules_read() {
    assert_eq!(judged(PROBLEM).ok(), "Second\n");
    let rules = PROBLEM.replace("stones, most) + 1", "stones, M[0]) + 1") + "M = [1]\n";
    for sets in ["global M; M = [case[1]]", "M[0] = case[1]"] {
        let source = format!("{rules}def position(case):\n    {sets}\n    return case");
        judged(&source).refused("line 3 (").refused("they change with `M`");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_result_is_compared_only_with_results() {
    for test in ["result", "result == 'WIN'", "result == True", "result != 0"] {
        judged(&PROBLEM.replace("result == WIN", test)).refused("line 8 (").refused("write: result == WIN");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_setting_is_never_undone() {
    let game = |setup: &str| format!("K = 0\n{setup}\ndef moves(n):\n    return range(max(0, n - K), n)\n");
    for (line, setup) in [
        (4, "def setup():\n    global K\n    K = 2\nsetup()"),
        (2, "K = 2"),
        (3, "if True:\n    J, K = 1, 2"),
        (2, "for K in range(3): pass"),
        (2, "from math import e as K"),
    ] {
        refused_at(line, &game(setup), "solve a.py 4 --set K=3", "undoes --set K");
    }
    let in_moves = "K = 0\ndef moves(n):\n    global K\n    K = 2\n    yield from range(max(0, n - K), n)";
    refused_at(4, in_moves, "solve a.py 4 --set K=3", "undoes --set K");
    refused_at(4, in_moves, "trace a.py --call 'moves(1)' --set K=3", "undoes --set K");
    for (setup, value) in [("", "3"), ("", "３"), ("K = 3", "3"), ("K += 1", "2"), ("def f():\n    K = 9\nf()", "3")] {
        assert_eq!(solved(&game(setup), &format!("4 --set K={value}"), "outcome"), "loss", "{setup}");
    }
    let shadowed = "K = 3\ndef moves(n):\n    K = 2\n    return range(max(0, n - K), n)";
    run(shadowed, "solve a.py 4 --set K=4").refused("would change nothing");
    let set = |setup: &str| format!("S = []\n{setup}\ndef moves(n):\n    return [n - k for k in S if k <= n]");
    refused_at(2, &set("S.append(1)"), "solve a.py 2 --set S=[3]", "undoes --set S");
    for setup in ["S.sort()", "ordered = sorted(S)\nS = tuple(ordered)"] {
        assert_eq!(solved(&set(setup), "2 --set S=[4,3]", "outcome"), "loss");
    }
    let best = "best = 9\ndef f(n):\n    global best\n    if n < best:\n        best = n\n    return best";
    has(&run(best, "tree a.py --call 'f(2)' --set best=5").ok(), "f(2) best=5 = 2");
    run(&game(""), "solve a.py 4 --set K=1,000").refused("--set K: “1,000” could be one number");
    refused_at(1, &game(""), "solve a.py 4 --set K=false", "with a capital");
}

#[test]
#[ignore = "needs Python"]
fn no_output_replaces_a_file_that_the_game_has_read() {
    let (folder, game) =
        (Folder::with_python(), "import helper\nopen('words.txt')\ndef moves(n):\n    return range(n)");
    folder.write("a.py", game).write("helper.py", "K = 2").write("words.txt", "ab");
    for is_compiled in [false, true] {
        if is_compiled {
            finish(std::process::Command::new("python3").args(["-m", "compileall", "-q", "."]).current_dir(&folder.0));
            assert!(folder.path("__pycache__").exists());
        }
        for command in ["solve a.py 2", "trace a.py --call 'moves(1)'", "judge a.py --cases eof --answers a,b"] {
            for file in ["helper.py", "words.txt"] {
                folder.run(&format!("{command} --format text -o {file}")).refused("would overwrite it");
            }
        }
    }
    assert_eq!([folder.read("helper.py"), folder.read("words.txt")], ["K = 2", "ab"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_import_path_is_pythons_own() {
    use std::process::Command;
    let folder = Folder::with_python();
    let game = "import sys, queue\nprint(sys.path, queue.MINE, file=sys.stderr)\ndef moves(n):\n    return []";
    folder.write("game/a.py", game).write("game/queue.py", "MINE = 1");
    let output = |python: &str, arguments: &str| {
        let mut command = Command::new(python);
        command.args(shlex::split(arguments).unwrap()).current_dir(&folder.0);
        finish(command.env("PYTHONUSERBASE", folder.path("user")).env("PYTHONPATH", "extra"))
    };
    let user_packages = output("python3", "-m site --user-site").out;
    std::fs::create_dir_all(user_packages.trim()).unwrap();
    output("python3", "-m venv --without-pip closed").ok();
    output("python3", "-m venv --without-pip --system-site-packages open").ok();
    for (environment, has_user_packages) in [(None, true), (Some("closed"), false), (Some("open"), true)] {
        let python = environment.map_or("python3".into(), |it| format!("{}/bin/python", folder.path(it).display()));
        let own = output(&python, "-B game/a.py").err;
        assert_eq!(own.contains(user_packages.trim()), has_user_packages, "{own}");
        let mut command = folder.command("solve game/a.py 1");
        command.env("GRUNDY_PYTHON", python).env("PYTHONUSERBASE", folder.path("user")).env("PYTHONPATH", "extra");
        has(&finish(&mut command).err, &own);
    }
}

#[test]
#[ignore = "needs PyPy"]
fn games_and_recursions_run_under_pypy() {
    let folder = Folder::with_python();
    folder.write("a.py", "import sys\nsys.setrecursionlimit(10**6)\ndef f(a):\n return a and f(a[1:])\nf([1, 2])");
    for line in ["solve nim.py 3 4 5", "table kayles.py", "solve lol.py L..L", "tree a.py --input-text 1"] {
        assert_eq!(finish(folder.command(line).env("GRUNDY_PYTHON", "pypy3")).ok(), folder.run(line).ok());
    }
}
