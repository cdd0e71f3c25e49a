//! Recording the user's own recursion: a knight's paths, with a board that changes at every call and a helper.

use crate::measure::{Sheet, cost, megabytes};
use std::fs;

const PYTHON: &str = "
board = [[0] * 5 for _ in range(5)]

def is_free(r, c):
    return 0 <= r < 5 and 0 <= c < 5 and board[r][c] == 0

def walk(r, c, step):
    board[r][c] = step
    paths = 1
    for dr, dc in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
        if step < LENGTH and is_free(r + dr, c + dc):
            paths += walk(r + dr, c + dc, step + 1)
    board[r][c] = 0
    return paths

walk(0, 0, 1)
";

/// They read the same in C++ and in Java.
const FUNCTIONS: &str = "
static BOOL is_free(int r, int c) { return 0 <= r && r < 5 && 0 <= c && c < 5 && board[r][c] == 0; }

static int walk(int r, int c, int step) {
    board[r][c] = step;
    int paths = 1;
    for (int k = 0; k < 8; k++) {
        int nr = r + STEPS[k], nc = c + STEPS[(k + 2) % 8];
        if (step < LENGTH && is_free(nr, nc)) paths += walk(nr, nc, step + 1);
    }
    board[r][c] = 0;
    return paths;
}
";
const STEPS: &str = "STEPS[] = {1, 2, 2, 1, -1, -2, -2, -1};";

pub fn run(sheet: &mut Sheet) {
    let cpp =
        format!("int board[20][20], {STEPS} {} int main() {{ walk(0, 0, 1); }}", FUNCTIONS.replace("BOOL", "bool"));
    let java = format!(
        "class Main {{ static int board[][] = new int[20][20], {STEPS} {} public static void main(String[] a) {{ walk(0, 0, 1); }} }}",
        FUNCTIONS.replace("BOOL", "boolean")
    );
    let (folder, mut times, mut peaks) = (tempfile::tempdir().unwrap(), Vec::new(), Vec::new());
    // Paths of 14 cells take 304,399 calls, and those of 11 take 40,677. A call is four events.
    for (file, source, length, events, budget) in [
        ("a.py", PYTHON, 14, 1_000_000, 10.0),
        ("a.cpp", &cpp, 14, 1_000_000, 5.0),
        ("Main.java", &java, 11, 100_000, 20.0),
    ] {
        let path = folder.path().join(file);
        fs::write(&path, source.replace("LENGTH", &length.to_string())).unwrap();
        let command = format!("trace {} --input-text 0 --format json --limit {events}", path.display());
        let (seconds, peak) = (cost(&command, "", 3).seconds, megabytes(&command));
        println!("         {file}: {events} events in {seconds:.2} s of {budget}, and {peak:.0} MB");
        times.push((file, seconds / budget));
        peaks.push((file, peak));
    }
    sheet.worst("recorded and written as JSON", times, "of the budget", 1.0);
    sheet.worst("memory", peaks, "MB", 512.0);
}
