//! What a user's recursion changes: its labels, its repeats and its boards.

use crate::{
    own_recursions::shown,
    run::{Folder, has},
    svg::{SLIDE, Svg},
};
use serde_json::{Value, json};

const BODY: &str = "if len(PATH) == 2: return\n  for x in (1, 2):\n   PATH.append(x)\n   CALL\n   PATH.pop()";

fn events(source: &str, call: &str) -> Vec<Value> {
    let lines = shown(source, &format!("trace a.py --format json --call {call}"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn repeated(source: &str, call: &str) -> u64 {
    events(source, call).pop().unwrap()["repeated"].as_u64().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn shared_state_is_shown_wherever_it_is_kept_and_tells_the_calls_apart() {
    for (before, name, again, after, call) in [
        ("path = []\nif 1:\n def dfs():", "path", "dfs()", "", "dfs()"),
        ("def top():\n path = []\n def dfs():", "path", "dfs()", " dfs()", "top()"),
        (
            "class S:\n def __init__(self): self.path, self.n = [], 2\n def dfs(self):",
            "self.path",
            "self.dfs()",
            "",
            "S().dfs()",
        ),
        ("class S: path = []\nif 1:\n def dfs():", "S.path", "dfs()", "", "dfs()"),
    ] {
        let source = format!("{before}\n  {}\n{after}", BODY.replace("PATH", name).replace("CALL", again));
        has(&shown(&source, &format!("tree a.py --call {call}")), &format!("└─ dfs() {name}=[2, 2] Result"));
        let events = events(&source, call);
        let last = events.iter().rfind(|event| event["event"] == "call").unwrap();
        assert_eq!((&last["position"], &last["variables"]), (&json!("dfs()"), &json!({ name: "[2, 2]" })));
        assert_eq!(repeated(&source, call), 0);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_counter_or_a_memo_hides_no_repeat_and_other_state_makes_none() {
    let fib = "fib(n - 1) + fib(n - 2)";
    assert_eq!(
        repeated(&format!("k = 0\ndef fib(n):\n global k\n k += 1\n return n if n < 2 else {fib}"), "fib(5)"),
        9
    );
    let memo = format!("def fib(n, m={{0: 0, 1: 1}}):\n if n not in m: m[n] = {fib}\n return m[n]");
    assert_eq!(repeated(&memo, "fib(5)"), 3);
    // It is overwritten and never undone, and every result is the same.
    assert_eq!(repeated("a = [0, 0]\ndef f(k):\n if k < 2:\n  for a[k] in (1, 2): f(k + 1)", "f(0)"), 0);
    // A table of visited nodes also only fills up, but the second visit is another call.
    assert_eq!(repeated("v = [0, 0]\ndef f(u):\n if not v[u]:\n  v[u] = 1\n  if u == 0: f(1), f(1)", "f(0)"), 0);
    // A bound also only goes up, but the search reads it.
    let bound = "best = 0\ndef f(n):\n global best\n if n > best: best += 1\n if n == 3: f(2), f(2)";
    assert_eq!(repeated(bound, "f(3)"), 0);
    let parser = "at = 0\ndef read():\n global at\n at += 1\n return '+11'[at - 1] == '1' or read() + read()";
    assert_eq!(repeated(parser, "read()"), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_label_has_what_varies_and_json_has_everything() {
    let walk = "def walk(grid, r):\n return r and walk(grid, r - 1)";
    let call = "'walk([[7] * 9] * 9, 1)'";
    let tree = shown(walk, &format!("tree a.py --call {call}"));
    has(&tree, "walk(r=1) = 0 └─ walk(r=0) = 0 In every call of walk: grid =");
    assert_eq!(tree.matches('7').count(), 81);
    assert_eq!(events(walk, call)[2]["position"], format!("walk({:?}, 0)", [[7; 9]; 9]));

    let nodes = "class N:\n def __init__(s, key, rest): s.key, s.rest = key, rest\ndef f(n): return n and f(n.rest)";
    has(&shown(nodes, "tree a.py --call 'f(N(1, N(2, None)))'"), "f(N(key=1)) └─ f(N(key=2)) └─ f(None)");
    let fill = "def fill(b, k):\n if k < 2:\n  b[k][5] = 1\n  fill(b, k + 1)";
    has(&shown(fill, "tree a.py --call 'fill([[0] * 9 for _ in range(9)], 0)'"), "fill(b, 0) └─ fill(b[0][5]=1, 1)");
}

#[test]
#[ignore = "needs Python"]
fn watch_chooses_the_variables() {
    let source = "N, k = 3, 0\ndef f(n):\n global k\n k += 1\n return n < N and f(n + 1)";
    has(&shown(source, "tree a.py --call f(2)"), "f(3) k=1 = False");
    has(&shown(source, "tree a.py --call f(2) --watch N"), "f(3) N=3 = False");
    let folder = Folder::with_fixtures("recursions");
    folder.run("tree sudoku.py --call solve(board) --watch gird").refused("Did you mean");
    folder.run("tree nim 1 --watch a").refused("--call or --input");
}

fn slide(command: &str) -> Svg {
    let picture = Svg(Folder::with_fixtures("recursions").run(&format!("tree {command} --format svg")).out);
    assert!(picture.points_on(SLIDE) >= 14.0 && !picture.words().contains("Left out"), "{command}");
    picture
}

#[test]
#[ignore = "needs Python and g++"]
fn a_whole_search_fits_a_slide_with_one_mark_on_each_board() {
    const MARK: &str = "#ffe066";
    for (command, nodes, unmarked) in [
        ("sudoku.py --call solve(board)", 13, 1),
        ("maze.py --call escape(0,0)", 8, 0),
        ("knight.cpp --input-text '3 4'", 12, 0),
    ] {
        let picture = slide(command);
        assert_eq!(
            (picture.groups("node").len(), picture.0.matches(MARK).count()),
            (nodes, nodes - unmarked),
            "{command}"
        );
    }
    has(&slide("colouring.py --call colour({})").words(), "A D B E C r r g g b");
}

#[test]
#[ignore = "needs Python"]
fn the_files_show_draws_the_nodes_and_cannot_change_the_run() {
    let source = "shows = []\ndef show(row):\n shows.append(row.pop())\n print('<' + 'x' * len(row))\n\
        def f(row):\n return len(shows) + len(row) if len(row) == 3 else f(row + [0])";
    let picture = Svg(shown(source, "tree a.py --call f([0,0]) --format svg"));
    has(&picture.words(), "f(row) < x x 3");
    let source = "def show(n):\n open('log', 'a').write('x')\ndef f(n):\n return n and f(n - 1)";
    let folder = Folder::with_fixtures("recursions");
    folder.write("a.py", source).run("tree a.py --call f(1)").ok();
    assert!(!folder.path("log").exists());
}
