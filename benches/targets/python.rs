//! Games in Python, against the same `moves` under a plain `functools.cache` script.

use crate::measure::{Sheet, cost, cost_of, megabytes};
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

/// It finds what `solve` does, the Grundy value, so it too must try every move.
const SCRIPT: &str = "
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
    for (game, moves, position) in [("Wythoff", WYTHOFF, "300 300"), ("Chomp", CHOMP, "10 10 10 10 10 10 10 10")] {
        let script = cost_of(&python, &format!("{} {position}", file("script.py", &format!("{moves}{SCRIPT}"))), "", 3);
        let solve = cost(&format!("solve {} {position}", file("game.py", moves)), "", 3);
        sheet.within(&format!("{game}, {position}"), solve.seconds, script.seconds, "s", 1.5);
    }
    let games = [("a line", LONG, "999999"), ("a square", WIDE, "999 999"), ("cycles", ROUND, "999999")];
    let peaks =
        games.map(|(name, moves, position)| (name, megabytes(&format!("solve {} {position}", file("game.py", moves)))));
    sheet.worst("a million positions", peaks, "MB", 256.0);
}
