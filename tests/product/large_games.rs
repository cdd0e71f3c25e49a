//! An answer does not wait for an extra, and a large game is searched only as far as the question needs.

use crate::run::{Folder, Run, grundy, has};
use serde_json::Value as Json;

const WHO_WINS: &str = "--brief --hide grundy,steps";

/// Take 1 or 2, or all of a multiple of 1,000.
const LONG: &str = "def moves(n):
    yield from (n - k for k in (1, 2) if k <= n)
    if n and n % 1000 == 0:
        yield 0
";

/// Its moves are drawn from `SEED`. They go back by up to `BACK`, so it may have cycles.
const RANDOM: &str = "import random
SEED, BACK = 0, 0

def steps(n):
    rng = random.Random(SEED * 10**6 + n)
    taken = [rng.randint(-BACK if rng.random() < 0.02 else 1, 9) or 1 for _ in range(rng.randint(1, 4))]
    return [min(n - k, 1500) for k in taken if k <= n]
";

fn run(source: &str, line: &str) -> Run {
    Folder::with_python().write("a.py", source).run(line)
}

fn outcomes(tree: &Json) -> Vec<Option<&str>> {
    tree["nodes"].as_array().unwrap().iter().map(|node| node["outcome"].as_str()).collect()
}

#[test]
fn a_brief_answer_has_no_length_and_json_has_what_text_does_not_wait_for() {
    has(&grundy("solve nim 3 4 5").ok(), "the game lasts 11 moves");
    assert!(!grundy("solve nim 3 4 5 --brief").ok().contains("lasts"));
    let (text, json) = (grundy("solve kayles 42").ok(), grundy("solve kayles 42 --format json").json());
    assert!(json["steps"].is_u64() && !text.contains("lasts"), "{text}");
    let (text, json) = (grundy("solve chomp 99 99 99").ok(), grundy("solve chomp 99 99 99 --format json").json());
    has(&text, "Its Grundy value takes a longer search");
    assert!(json["grundy"].is_u64());
}

#[test]
fn a_claim_waits_for_what_its_cell_does_not_show() {
    let json = grundy("solve kayles 40 --format json").json();
    let cells = format!(
        "solve kayles 40 --brief\nexpect steps = {}\n```\n\n```grundy\ntable kayles --to 9 --hide grundy\nexpect period = none",
        json["steps"]
    );
    let lesson = format!("# A\n\n```grundy\n{cells}\n```\n");
    has(&Folder::new().write("a.md", lesson).run("check a.md").ok(), "Claims: 2. Faults: 0.");
}

#[test]
#[ignore = "it waits for several long searches"]
fn slow_a_late_node_keeps_its_length_if_those_before_it_take_no_search() {
    let tree = grundy("tree lasker 20 30 --depth 1 --format json").json();
    let node = tree["nodes"].as_array().unwrap().iter().find(|node| node["position"] == "20 20").unwrap();
    assert_eq!(node["steps"], grundy("solve lasker 20 20 --format json").json()["steps"].as_u64().unwrap());
}

#[test]
fn a_game_that_is_out_of_reach_has_a_shallow_tree() {
    // It is too deep for a search, which is soon found out.
    let line = "tree subtraction:1,2 3000000 --misere --depth 1";
    has(&grundy(line).ok(), "? marks a position that a short search did not decide");
    assert_eq!(outcomes(&grundy(&format!("{line} --format json")).json()), [None; 3]);
}

#[test]
#[ignore = "needs Python"]
fn a_search_with_cut_offs_agrees_with_the_whole_game() {
    let plain = "def moves(n):\n    return steps(n)\n";
    let in_lists = "def moves(row):\n    for row[0] in steps(row[0]):\n        yield row[:]\n";
    let ending = "from grundy import WIN, DRAW\ndef end(n):\n    return {7: WIN, 3: DRAW, 1400: DRAW}.get(n)\n";
    let games = [(plain, "", "1500"), (plain, "", "1500 --misere"), (in_lists, "", "[1500]"), (plain, ending, "1500")];
    let mut seen = Vec::new();
    for (moves, end, position) in games {
        let folder = Folder::with_python();
        folder.write("a.py", format!("{RANDOM}{moves}{end}"));
        for (seed, back) in [(1, 0), (2, 0), (3, 0), (4, 5), (5, 5), (6, 30)] {
            let solve = format!("solve a.py {position} --set SEED={seed} --set BACK={back}");
            let (text, whole) =
                (folder.run(&format!("{solve} {WHO_WINS}")), folder.run(&format!("{solve} --format json")));
            let (text, whole) = (text.ok(), whole.json());
            let moves = whole["best_moves"].as_array().unwrap().iter().map(|mv| mv["move"].as_str().unwrap());
            let moves = moves.collect::<Vec<_>>().join(", ");
            match whole["outcome"].as_str().unwrap() {
                "win" => ["the player to move wins", &format!(": {moves}.")].map(|part| has(&text, part)),
                "draw" => ["a draw", &format!(": {moves}.")].map(|part| has(&text, part)),
                _ => ["the player to move loses", "no winning move"].map(|part| has(&text, part)),
            };
            seen.push(whole["outcome"].clone());
        }
    }
    assert!(["win", "loss", "draw"].iter().all(|outcome| seen.contains(&(*outcome).into())), "{seen:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_python_game_of_any_size_has_a_tree_a_trace_and_a_quick_win() {
    let tree = run(LONG, "tree a.py 1e9 --depth 1").ok();
    has(&tree, "1000000000  A to move: win");
    has(&tree, "999999999  B to move: ?");
    has(&tree, "★ 0  over, B: loss  SG 0");
    has(&run(LONG, "trace a.py 1e9 --max-calls 1000").ok(), "stopped unfinished after 1,000 calls");
    let deep = run(LONG, "trace a.py 999999999 --max-calls 150000").ok();
    has(&deep, "at its limit of 100,000 moves deep");
    let solved = run(LONG, "solve a.py 1e9 --brief").ok();
    has(&solved, "the player to move wins");
    has(&solved, "→0 (whether there are more is out of reach");

    let scored = "from grundy import Gain\ndef moves(n):\n    return [Gain(k, n - k) for k in (1, 2) if k <= n]\n";
    has(&run(scored, "tree a.py 1e9 --depth 1").ok(), "999999998 @min+2  MIN to move: ?");
    let parts = "from grundy import Sum\ndef moves(n):\n    return [Sum(1, n - 2), Sum()] if n > 1 else []\n";
    has(&run(parts, "tree a.py 1e9 --depth 1").ok(), "★ Sum()  over, B: loss");
}

#[test]
#[ignore = "needs Python"]
fn only_the_moves_that_decide_are_asked_for() {
    // Where there is a second move, the first one wins. The second leads to a fault.
    let source = "def moves(n):
    if n > 10**6:
        return [n + 1] if n < 10**6 + 3000 else 1 / 0
    return [n - 1, 10**6 + 1] if n % 2 and n < 1000 else [n - 1] if n else []
";
    has(&run(source, &format!("solve a.py 2000 {WHO_WINS}")).ok(), "the player to move loses");
    run(source, "solve a.py 2000 --format json").refused("ZeroDivisionError");
}

#[test]
#[ignore = "needs Python"]
fn a_search_is_not_misled_by_how_the_moves_are_made() {
    let cached =
        "import functools\n@functools.cache\ndef moves(n):\n    yield from (n - k for k in (1, 2) if k <= n)\n";
    let scratch = "pile = [0]
def moves(n):
    pile[0] = n
    while pile[0] > max(0, n - 2):
        pile[0] -= 1
        yield pile[0]
";
    for source in [cached, scratch] {
        has(&run(source, &format!("solve a.py 3002 {WHO_WINS}")).ok(), "Winning move: →3000.");
    }
    let used = "used = set()
def moves(n):
    for k in range(1, min(n, 9) + 1):
        if k not in used:
            used.add(k)
            yield n - k
            used.remove(k)
";
    let short_key = "memo = {}\ndef moves(a, b):\n    return memo.setdefault(a, [(a - k, b + k) for k in (1, 2) if k <= a] + [(a // 2, b)] * (a > 0))\n";
    let near_the_end = used.replace("k not in used", "n > 40 or k not in used").replace("used.remove", "used.discard");
    let near_the_end = near_the_end.replace("used.add(k)", "used.add(k if n <= 40 else 0)");
    let sizes = ["4000", "5001", "5002", "30000"].map(|size| (near_the_end.as_str(), size));
    for (source, position) in sizes.into_iter().chain([(used, "3000"), (short_key, "3000 0")]) {
        let run = run(source, &format!("solve a.py {position} {WHO_WINS}")).refused("depend on more than");
        assert_eq!(run.out, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_kind_that_the_file_does_not_name_is_found_by_listing_the_game() {
    let folder = Folder::with_python();
    folder.write("points.py", "from grundy import Gain\ndef last(n):\n    return Gain(5, 0) if n == 1 else n - 1\n");
    folder.write("a.py", "from points import last\ndef moves(n):\n    return [0, last(n)] if n else []\n");
    has(&folder.run(&format!("solve a.py 2000 {WHO_WINS}")).ok(), "the score is 0");
    let renamed = "from grundy import Gain as G\ndef moves(n):\n    return [G(1, n - 1)] if n else []\n";
    has(&run(renamed, &format!("solve a.py 2001 {WHO_WINS}")).ok(), "the score is 1");
}
