//! Games in Python, against the same `moves` under plain `functools.cache` scripts.

use crate::measure::{GRUNDY, Job, Sheet, in_turns, megabytes};
use itertools::Itertools;
use std::fs;

const WYTHOFF: &str = "
def moves(x, y):
    for k in range(1, x + 1):
        yield x - k, y
    for k in range(1, y + 1):
        yield x, y - k
    for k in range(1, min(x, y) + 1):
        yield x - k, y - k
";

const CHOMP: &str = "
def moves(*rows):
    for r, length in enumerate(rows):
        for c in range(r == 0, length):
            yield rows[:r] + tuple(min(c, other) for other in rows[r:])
";

const THREE_PILES: &str = "
def moves(a, b, c):
    for k in range(1, a + 1):
        yield a - k, b, c
    for k in range(1, b + 1):
        yield a, b - k, c
    for k in range(1, c + 1):
        yield a, b, c - k
    for k in range(1, min(a, b, c) + 1):
        yield a - k, b - k, c - k
";

/// What a student would write: it stops at a win, but for the root, whose winning moves it lists.
const WINNING_MOVES: &str = "
import functools, sys
sys.setrecursionlimit(100000)

@functools.cache
def wins(position):
    for after in moves(*position):
        if not wins(after):
            return True
    return False

print([after for after in moves(*map(int, sys.argv[1:])) if not wins(after)])
";

/// A Grundy value needs every move.
const GRUNDY_VALUE: &str = "
import functools, sys
sys.setrecursionlimit(100000)

@functools.cache
def grundy(position):
    seen = {grundy(after) for after in moves(*position)}
    value = 0
    while value in seen:
        value += 1
    return value

print(grundy(tuple(map(int, sys.argv[1:]))))
";

const LONG: &str = "def moves(n):\n    return [n - k for k in (1, 2) if k <= n]\n";
const WIDE: &str = "def moves(x, y):\n    return [(a, b) for a, b in ((x - 1, y), (x, y - 1)) if min(a, b) >= 0]\n";
const ROUND: &str = "def moves(n):\n    return [n - 1, (n + 7) % 1000000] if n else []\n";

pub fn run(sheet: &mut Sheet) {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, source: &str| {
        fs::write(folder.path().join(name), source).unwrap();
        folder.path().join(name).display().to_string()
    };
    let python = std::env::var("GRUNDY_PYTHON").unwrap_or("python3".into());
    let (bar, who_wins, json) = ("10 10 10 10 10 10 10 10", "--brief --hide grundy,steps", "--format json");
    for (what, moves, position, script, flags, most) in [
        ("who wins Chomp", CHOMP, bar, WINNING_MOVES, who_wins, 1.2),
        ("who wins three piles", THREE_PILES, "30 40 50", WINNING_MOVES, who_wins, 1.2),
        ("the Grundy value of Wythoff", WYTHOFF, "300 300", GRUNDY_VALUE, json, 1.5),
        ("the Grundy value of Chomp", CHOMP, bar, GRUNDY_VALUE, json, 1.5),
    ] {
        let script = format!("{} {position}", file("script.py", &format!("{moves}{script}")));
        let solve = format!("solve {} {position} {flags}", file("game.py", moves));
        let runs = if flags == json { 3 } else { 9 };
        let [solve, script] = in_turns([Job::new(GRUNDY, &solve), Job::new(&python, &script)], runs);
        sheet.within(&format!("{what}, {position}"), solve.cpu_seconds, script.cpu_seconds, "s", most);
    }
    let games = [("a line", LONG, "999999"), ("a square", WIDE, "999 999"), ("cycles", ROUND, "999999")];
    let peaks = games.into_iter().cartesian_product([who_wins, json]).map(|((name, moves, position), flags)| {
        (format!("{name}, {flags}"), megabytes(&format!("solve {} {position} {flags}", file("game.py", moves))))
    });
    sheet.worst("a million positions", peaks, "MB", 256.0);
}
