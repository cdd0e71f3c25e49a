//! A recursion in Python: which calls are shown, and how a run ends.

use crate::{
    run::{Folder, Run, has},
    svg::{SLIDE, Svg},
};
use serde_json::Value;

fn run(view: &str, call: &str) -> Run {
    Folder::with_fixtures("recursions").run(&format!("{view} calls.py --call '{call}'"))
}

fn totals(view: &str, call: &str) -> Value {
    serde_json::from_str(run(&format!("{view} --format json"), call).out.lines().last().unwrap()).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn calls_results_repeats_and_cache_hits_are_counted() {
    let counts =
        |call| ["value", "calls", "repeated", "memo_hits"].map(|name| totals("trace", call)[name].as_u64().unwrap());
    assert_eq!(counts("fib(10)"), [55, 177, 166, 0]);
    assert_eq!(counts("quick(10)"), [55, 19, 8, 8]);
    has(&run("trace", "quick(3)").ok(), "├─quick(1) │ └─from the cache: 1");
    has(&run("trace", "fib(3)").ok(), "├─fib(1) (again)");
    // The helper that tests a square is not recorded, so the count is that of the built-in search.
    assert_eq!(totals("trace --set N=8", "place(0)")["calls"], 2057);
    assert_eq!(totals("trace --limit 7", "fib(10)")["events_left_out"], 4 * 177 - 2 - 7);
}

#[test]
#[ignore = "needs Python"]
fn arguments_are_as_they_were_at_the_call_and_any_shape_of_recursion_is_followed() {
    has(&run("trace", "drain([1, 2])").ok(), "drain([1, 2]) ├─drain([1]) │ ├─drain([]) │ │ └─return []");
    has(&run("trace", "is_even(2)").ok(), "is_even(2) ├─is_odd(1) │ ├─is_even(0)");
    has(
        &run("trace", "fib(1) + fib(0)").ok(),
        "fib(1) + fib(0) ├─fib(1) │ └─return 1 ├─fib(0) │ └─return 0 └─return 1",
    );
    has(&run("trace", "orders([1, 2])").ok(), "yields [2, 1]");
    has(&run("trace", "careful(0)").ok(), "└─raises ZeroDivisionError └─return None");
    // Lists that differ only where they are not shown are not called equal.
    assert_eq!(totals("trace", "stay([0] * 500, 2)")["repeated"], 0);
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_fails_is_shown_up_to_there() {
    for (view, call, last) in [
        ("trace", "divide(2)", "├─divide(0) │ │ └─raises ZeroDivisionError Stopped at call 3: calls.py: line 51"),
        ("tree", "divide(2)", "divide(0) raises ZeroDivisionError"),
        ("trace", "runaway(0)", "the recursion is 1,000 calls deep"),
        ("trace", "spin(1)", "├─spin(0) Stopped at call 2"),
        ("trace --max-calls 50", "fib(99)", "Stopped at call 50"),
    ] {
        let run = run(view, call);
        assert_eq!(run.code, 1, "{call}");
        has(&run.out, last);
    }
    run("trace", "nothing(1)").refused("NameError");
    run("trace", "fib(").refused("not a Python expression");
    run("trace", "N").refused("calls no function of this file");
}

#[test]
#[ignore = "needs Python"]
fn the_tree_is_exported_as_a_picture_and_as_frames() {
    let picture = Svg(run("tree --format svg", "fib(5)").ok());
    assert_eq!((picture.groups("node").len(), picture.words().matches(" again ").count()), (15, 9));
    let large = Svg(run("tree --format svg", "fib(20)").ok());
    assert!(large.points_on(SLIDE) >= 14.0 && large.words().contains("left out"));
    assert_eq!(run("tree --merge --format json", "fib(9)").json()["nodes"].as_array().unwrap().len(), 10);
    has(&run("tree --format dot", "drain([\"<b>\"])").ok(), "&lt;b&gt;");
    let folder = Folder::with_fixtures("recursions");
    folder.run("trace calls.py --call 'fib(2)' --frames out").ok();
    has(&Svg(folder.read("out/0002.svg")).words(), "On line 10, fib(2) calls fib(1).");
    assert_eq!(folder.path("out").read_dir().unwrap().count(), 10);
}

/// The text of a tree, or of anything else that a command prints, of a file with this source.
pub fn shown(source: &str, command: &str) -> String {
    let run = Folder::with_fixtures("recursions").write("a.py", source).run(command);
    assert_eq!(run.code, 0, "{run:?}");
    run.out + &run.err
}

#[test]
#[ignore = "needs Python"]
fn a_decorator_is_not_a_call_and_its_memo_is_a_cache() {
    let wrappers = [
        "def keep(f):\n known = {}\n def inner(n):\n  if n not in known: known[n] = f(n)\n  return known[n]\n return inner",
        "import functools\ndef keep(f):\n known = {}\n @functools.wraps(f)\n def w(*a, **k):\n  if a not in known: known[a] = f(*a, **k)\n  return known[a]\n return w",
        "class keep:\n def __init__(s, f): s.f, s.known = f, {}\n def __call__(s, *a):\n  if a not in s.known: s.known[a] = s.f(*a)\n  return s.known[a]",
    ];
    let function = "def ways(n):\n return 1 if n < 2 else ways(n - 1) + ways(n - 2)";
    for wrapper in wrappers {
        for source in [format!("{wrapper}\n@keep\n{function}"), format!("{wrapper}\n{function}\nways = keep(ways)")] {
            let tree = shown(&source, "tree a.py --call ways(3)");
            assert!(tree.starts_with("ways(3)"), "{tree}");
            has(&tree, "└─ ways(1) = 1 (cached)");
            has(&tree, "Calls: 5.");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_decorator_may_answer_change_or_drive_a_call() {
    let decorated = |wrapper: &str, body: &str| {
        shown(
            &format!("def wrap(f):\n def w(n):\n  {wrapper}\n return w\n@wrap\ndef f(n):\n {body}"),
            "tree a.py --call f(1)",
        )
    };
    has(&decorated("return f(n) if n else 7", "return f(0) + f(0)"), "f(1) = 14 ├─ f(0) = 7 └─ f(0) = 7 (again)");
    has(&decorated("return f(n) % 5", "return f(0) * 4 if n else 7"), "f(1) = 3 └─ f(0) = 2");
    let trampoline = "to = f(n)\n  if stack: return to\n  while True:\n   if hasattr(to, 'send'): stack.append(to); to = next(to)\n   \
        else:\n    stack.pop()\n    if not stack: return to\n    to = stack[-1].send(to)\n stack = []";
    has(&decorated(trampoline, "yield 2 * (yield f(0)) if n else 3"), "f(1) = 6 └─ f(0) = 3 Result: 6. Calls: 2.");
}

#[test]
#[ignore = "needs Python"]
fn what_is_recursive_is_decided_by_what_ran() {
    let down = "def down(n):\n return n and down(n - 1)\n";
    let thread = "import threading\ndef main():\n threading.stack_size(1 << 30)\n threading.Thread(target=lambda: down(2)).start()";
    let operator = "class L:\n def __init__(s, r): s.r = r\n def __neg__(s): return 1 if s.r is None else -s.r";
    let helper = "def ok(go): return go\ndef go(n):\n return n if ok(n) == 0 else go(n - 1)";
    // It is taken for a helper long before it first calls itself.
    let late = "def f(n):\n return f(0) if n == 1500 else n\ndef main():\n return sum(map(f, range(1501)))";
    for (source, call, part) in [
        (format!("{down}{thread}"), "main()", "down(2) = 0 └─ down(1) = 0 └─ down(0) = 0"),
        (operator.into(), "+(-L(L(None)))", "Calls: 2."),
        (helper.into(), "go(1)", "go(1) = 0 └─ go(0) = 0 Result: 0. Calls: 2."),
        (helper.into(), "go(1) --function ok", "go(1) = 0 ├─ ok(1) = 1 └─ go(0) = 0 └─ ok(0) = 0"),
        (late.into(), "main()", "Calls: 1,503."),
        ("y = (lambda f: f(f))(lambda f: lambda n: n and f(f)(n - 1))".into(), "y(2)", "lambda(0) = 0"),
        ("def a(): return b()\ndef b(): return 1".into(), "a()", "└─ b() = 1 No function called itself"),
    ] {
        has(&shown(&source, &format!("tree a.py --call {call}")), part);
    }
    let folder = Folder::with_fixtures("recursions");
    folder.run("tree calls.py --call fib(2) --function is_save").refused("no function");
    has(&folder.run("tree calls.py --call fib(2) --function is_safe").ok(), "is_safe was never called.");
}

#[test]
#[ignore = "needs Python"]
fn the_users_modules_count_and_a_package_runs_from_its_root() {
    let folder = Folder::with_fixtures("recursions");
    folder
        .write("game/__init__.py", "")
        .write("game/deep.py", "import copy\ndef down(n):\n    copy.deepcopy([[n]])\n    return n and down(n - 1)\n");
    for import in ["from game.deep", "from .deep", "from deep"] {
        folder.write("game/top.py", format!("{import} import down\ndef top(n):\n    return down(n)\n"));
        has(&folder.run("tree game/top.py --call top(1)").ok(), "top(1) = 0 └─ down(1) = 0 └─ down(0) = 0 Result");
    }
    has(&folder.run("trace game/top.py --call top(1) --format html").ok(), "# deep.py");
}

#[test]
#[ignore = "needs Python"]
fn a_solution_for_leetcode_gets_its_names_and_only_the_calls_printing_is_shown() {
    let source = "class Solution:\n def best(self, row: List[int]) -> int:\n  @cache\n  def go(i):\n   print('at', i)\n   \
        return -inf if i > len(row) else max(0, go(i + 1) + row[i - 1])\n  return go(1)\nprint('demo' * 2000)";
    let tree = shown(source, "tree a.py --call Solution().best([4])");
    has(&tree, "best([4]) = 0 └─ go(1) = 0 └─ go(2) = -inf");
    assert!(tree.ends_with("printed:\nat 1\nat 2\n"), "{tree}");
}

#[test]
#[ignore = "needs Python"]
fn a_whole_program_reads_its_input_in_any_way_and_may_exit() {
    for read in ["input()", "sys.stdin.buffer.read()", "open(0).read()", "os.read(0, os.fstat(0).st_size)"] {
        let source = format!(
            "import os, sys\ndef f(n):\n if n == 0:\n  os.write(sys.stdout.fileno(), b'found')\n  exit()\n f(n - 1)\n\
            if __name__ == '__main__':\n f(int({read}))"
        );
        let run =
            Folder::with_fixtures("recursions").write("a.py", source).feed("trace a.py --input -", "\u{feff}2\r\n");
        has(&run.out, "├─f(0) │ │ └─raises SystemExit The program ended itself inside the recursion. Calls: 3.");
        assert!(run.code == 0 && run.err.contains("found"), "{run:?}");
    }
    has(&shown("import os\ndef f(n):\n n and f(n - 1)\nf(1)\nos._exit(0)", "tree a.py --input-text 0"), "f(1) └─ f(0)");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_stepper_marks_the_users_own_lines_both_ways() {
    use crate::terminal::{LEFT, RIGHT, Terminal};
    let folder = Folder::with_fixtures("recursions");
    let mut terminal = Terminal::open(folder.0.path(), "trace calls.py --call place(0) --step", &[]);
    terminal.see("▶23 def place(row):").press(RIGHT).see("▶30").press(RIGHT).see("▶1│ place(1)");
    terminal.press(LEFT).see("On line 30, place(0) columns=[] calls").press("\x1b[F").see("returns 2.");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_stepper_goes_line_by_line_with_the_locals_and_the_board() {
    use crate::terminal::{RIGHT, Terminal};
    let (folder, up, down) = (Folder::with_fixtures("recursions"), "\x1b[A", "\x1b[B");
    let mut terminal = Terminal::open(folder.0.path(), "trace sudoku.py --call solve(board) --step", &[]);
    terminal.see("0  1  0  0  0").press(down).see("▶11").press(down).see("row=0*").press(down).see("col=0*");
    terminal.press(up).see("row=0*").press(RIGHT).see("1 [2] 0").see("Changed: grid[0][1]=2.").see("digit=2");
    terminal.press(up).see("Line 17 of");
}
