//! Checks that need public test data, or much time. `.ci/run` runs them with `--ignored`.

use crate::run::{feed, grundy};
use std::{fs, path::PathBuf};

/// A test that calls this has `public_data` in its name, by which `.ci/run --no-data` leaves it out.
pub fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("GRUNDY_DATA").expect("GRUNDY_DATA names the folder of test data")).join(path)
}

fn rows(path: &str) -> Vec<Vec<String>> {
    let rows: Vec<Vec<String>> = fs::read_to_string(data(path))
        .unwrap()
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs GRUNDY_DATA"]
fn public_data_topcoders_winners_and_lengths() {
    for row in rows("lol/topcoder.tsv") {
        assert_eq!(feed("judge lol", format!("1\n{}\n", row[0])).ok().trim(), row[1], "{row:?}");
        let solved = grundy(&format!("solve lol {} --format json", row[0])).json();
        assert_eq!(solved["outcome"], ["loss", "draw", "win"][(row[1].parse::<i8>().unwrap() + 1) as usize], "{row:?}");
        assert_eq!(solved["steps"].as_u64(), row[2].parse().ok(), "{row:?}");
    }
}

#[test]
#[ignore = "needs GRUNDY_DATA"]
fn public_data_judges_files() {
    for game in ["abs", "euclid", "multiplication"] {
        let paths = data(game).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect();
        assert!(!inputs.is_empty());
        for input in inputs {
            assert_eq!(
                feed(&format!("judge {game}"), fs::read(&input).unwrap()).ok().trim(),
                fs::read_to_string(input.with_extension("out")).unwrap().trim(),
                "{input:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs GRUNDY_DATA"]
fn public_data_oeis_sequences() {
    for row in rows("grundy/oeis.tsv") {
        let (first, expected): (usize, Vec<u64>) =
            (row[2].parse().unwrap(), row[3].split(',').map(|value| value.parse().unwrap()).collect());
        let table = |game: &str, to: usize| -> Vec<u64> {
            grundy(&format!("table {game} --to {to} --format json"))
                .json()
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row["grundy"].as_u64().unwrap())
                .collect()
        };
        let values = match row[1].strip_suffix(", by antidiagonals") {
            Some(game) => {
                let grid = table(game, 29);
                (0..30).flat_map(|sum| (0..=sum).map(move |x| x * 30 + sum - x)).map(|cell| grid[cell]).collect()
            }
            None => table(&row[1], first + expected.len()),
        };
        assert_eq!(values[first..][..expected.len()], expected, "{}", row[0]);
    }
}

#[test]
#[ignore = "slow"]
fn officers_at_a_million() {
    let summary = grundy("table octal:0.6 --to 1000000 --summary --format json").json();
    assert_eq!((summary["grundy"].as_u64(), summary["period"].as_u64()), (Some(180), None));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn limits_hold_in_a_gigabyte_of_address_space() {
    use crate::run::{Folder, finish, has};
    use std::process::Command;
    let folder = Folder::new();
    let edges: String = (1..1_000_000).map(|node| format!("n{} -> n{node}\n", node - 1)).collect();
    folder
        .write("path.txt", &edges)
        .write("path.dot", format!("digraph {{\n{}}}", &edges[..edges.find("n50001 ->").unwrap()]))
        .write("board", ".".repeat(2_000_000))
        .write("piles", "123456789 ".repeat(99_999));
    let limited = |line: &str| {
        finish(
            Command::new("sh")
                .args(["-c", &format!("ulimit -v 1048576; exec \"$0\" {line}"), &crate::run::binary()])
                .current_dir(&folder.0)
                .env("LC_ALL", "C"),
        )
    };
    for position in ["subtraction:1 1000000", "graph:path.txt n1", "graph:path.dot n1"] {
        has(&limited(&format!("solve {position} --method search")).ok(), "the player to move loses");
    }
    for command in ["solve", "explain", "tree", "trace", "compare", "quiz", "solve --format json"] {
        limited(&format!("{command} lol - < board")).ok();
        limited(&format!("{command} nim - < piles")).ok();
    }
    for line in [
        "trace lol ................... --limit 2000000 --format json",
        "tree nim 9 9 9 --max-nodes 100000 --format json",
        "table nim --to 10000000 --format csv",
        "trace subtraction:1 1e18 --limit 2000000",
    ] {
        limited(&format!("{line} > /dev/null")).ok();
    }
    for (line, cause) in [
        ("solve lol ................... --method search", "reached its limit"),
        ("solve nim 1e18 1e18 --method search", "reached its limit"),
        ("solve lol - --method search < board", "reached its limit"),
        ("solve octal:0.6 1e12", "out of reach"),
        ("table subtraction:primes --to 1e7", "out of reach"),
        ("judge nim /dev/zero", "over the limit"),
        ("solve graph:/dev/zero a", "over the limit"),
    ] {
        limited(line).refused(cause);
    }
}
