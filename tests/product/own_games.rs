//! Games from Python files, against the built-in ones and against contests' samples.

use crate::{
    cycles::{NODES, dot, random_edges},
    external::data,
    run::{Folder, grundy, has},
};
use serde_json::{Value, json};
use std::fs;

fn solve(folder: &Folder, subject: &str) -> Value {
    folder.run(&format!("solve {subject} --format json")).json()
}

fn same(folder: &Folder, own: &str, built_in: &str, fields: &[&str]) {
    let (own_result, truth) = (solve(folder, own), solve(folder, built_in));
    for field in fields {
        assert_eq!(own_result[field], truth[field], "{field} of {own} and {built_in}");
    }
}

fn column(folder: &Folder, table: &str, name: &str) -> Vec<Value> {
    let rows = folder.run(&format!("table {table} --format json")).json();
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn with_no_python_a_file_is_refused_and_the_rest_of_the_course_works() {
    let folder = Folder::new();
    assert_eq!(folder.run("new mine.py").code, 0);
    folder.run("solve mine.py 5").refused("did not start as Python 3.8 or later");
    let run =
        crate::run::finish(folder.command("solve mine.py 5").env_remove("GRUNDY_PYTHON").env("PATH", folder.path("")));
    run.refused("no Python 3.8 or later was found");
    let (export, left_out) = (folder.run("export --all -o course"), "your-game is left out: it needs Python");
    assert_eq!(export.code, 0);
    has(&export.err, left_out);
    has(&folder.read("course/index.html"), left_out);
    assert!(folder.path("course/nim.html").exists() && !folder.path("course/your-game.html").exists());
}

#[test]
fn flags_for_python_are_refused_elsewhere() {
    for line in ["solve nim 1 --set A=1", "table nim --from 1", "trace nim --call 'f()'", "compare nim --study guess"] {
        grundy(line).refused("is for a Python file");
    }
    grundy("compare nim --to 5").refused("go with --study guess");
}

#[test]
fn the_last_loss_of_a_long_list_is_named() {
    has(&grundy("table split --to 5000").ok(), "the last loss is 1,222");
}

#[test]
#[ignore = "needs Python"]
fn nim_kayles_and_lol_equal_the_built_in_games() {
    let (folder, fields) = (Folder::with_python(), ["outcome", "grundy", "steps"]);
    for piles in ["0", "5", "2 2", "1 2 3", "3 4 5", "1 1 1 1 2"] {
        for flags in ["", "--misere", "--method search"] {
            same(&folder, &format!("nim.py {piles} {flags}"), &format!("nim {piles} {flags}"), &fields);
        }
    }
    assert_eq!(column(&folder, "kayles.py --to 200", "grundy"), column(&folder, "kayles --to 200", "grundy"));
    let misere = |game| column(&folder, &format!("{game} --to 14 --misere"), "outcome");
    assert_eq!(misere("kayles.py"), misere("kayles"));
    for (own, rows) in [("7", "7"), ("3 + 6", "3 6"), ("4 + 1 --method search", "4 1"), ("5 + nim 4", "5 + nim 4")] {
        same(&folder, &format!("kayles.py {own}"), &format!("kayles {rows}"), &fields);
    }
    for row in ["...", "L..L", ".......", "L...L", "O.O..L", "LOL", "........"] {
        same(&folder, &format!("lol.py {row}"), &format!("lol {row}"), &fields);
    }
    let calls = |game| folder.run(&format!("compare {game} L...L --variant plain --format json")).json();
    assert_eq!(calls("lol.py"), calls("lol"));
}

#[test]
#[ignore = "needs Python"]
fn abs_and_graphs_with_cycles_equal_them_too() {
    let (folder, mut rng) = (Folder::with_python(), fastrand::Rng::with_seed(1));
    for cards in 1..=6 {
        let deck: Vec<String> = (0..cards).map(|_| rng.u32(1..50).to_string()).collect();
        for method in ["theory", "search"] {
            let own = format!("abs.py 20 30 0 1 --set DECK=[{}] --method {method}", deck.join(","));
            same(&folder, &own, &format!("abs 20 30 {}", deck.join(" ")), &["score"]);
        }
    }
    let mut outcomes = Vec::new();
    for seed in 0..12 {
        let edges = random_edges(seed);
        folder.write("graph.dot", dot(&edges));
        for flag in ["", "--misere"] {
            let own =
                column(&folder, &format!("graph.py --to {} --set 'EDGES={edges:?}' {flag}", NODES - 1), "outcome");
            let truth = |node| solve(&folder, &format!("graph:graph.dot {node} {flag}"))["outcome"].clone();
            assert_eq!(own, (0..NODES).map(truth).collect::<Vec<_>>(), "{edges:?} {flag}");
            outcomes.extend(own);
        }
        same(&folder, &format!("graph.py 0 --set 'EDGES={edges:?}'"), "graph:graph.dot 0", &["steps", "grundy"]);
    }
    assert!(["win", "loss", "draw"].iter().all(|outcome| outcomes.contains(&json!(outcome))));
}

/// Each sample of a problem: the lines of its input, and of its output.
fn samples(problem: &str) -> Vec<[Vec<String>; 2]> {
    let names = (1..).map(|n| if n == 1 { problem.into() } else { format!("{problem}.{n}") });
    let lines = |name: String| Some(fs::read_to_string(data(&name)).ok()?.lines().map(String::from).collect());
    let samples: Vec<_> = names
        .map_while(|name| Some([lines(format!("contests/{name}.in"))?, lines(format!("contests/{name}.out"))?]))
        .collect();
    assert!(!samples.is_empty(), "{problem}");
    samples
}

#[test]
#[ignore = "needs Python and GRUNDY_DATA"]
fn public_data_a_few_lines_of_rules_reproduce_four_contests_samples() {
    let folder = Folder::with_python();
    let answer =
        |subject: String, [win, loss, draw]: [&'static str; 3]| match solve(&folder, &subject)["outcome"].as_str() {
            Some("win") => win,
            Some("loss") => loss,
            _ => draw,
        };
    for [input, output] in samples("cses-2208") {
        let heaps = input.iter().skip(2).step_by(2);
        assert_eq!(
            Vec::from_iter(heaps.map(|it| answer(format!("cses-2208.py {it}"), ["first", "second", ""]))),
            output
        );
    }
    for [input, output] in samples("poj-2311") {
        assert_eq!(
            Vec::from_iter(input.iter().map(|it| answer(format!("poj-2311.py {it}"), ["WIN", "LOSE", ""]))),
            output
        );
    }
    for [input, output] in samples("dp-l") {
        assert_eq!(solve(&folder, &format!("dp-l.py {}", input[1]))["score"].to_string(), output[0]);
    }
    for [input, output] in samples("abc209-e") {
        let after = |word| format!("abc209-e.py {word} --set 'WORDS={:?}'", &input[1..]);
        assert_eq!(
            Vec::from_iter(input[1..].iter().map(|it| answer(after(it), ["Aoki", "Takahashi", "Draw"]))),
            output
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn every_kind_has_every_view_and_each_printed_position_reads_back() {
    let folder = Folder::with_python();
    let list = "def moves(p):\n  for i, n in enumerate(p):\n    if n:\n      p[i] -= 1\n      yield p\n      p[i] += 1";
    folder.write("list.py", list).write("set.py", "def moves(s):\n  return [s - {n} for n in s]");
    folder.write("text.py", "def moves(s):\n  return [s[1:], s[:-1]] if s else []");
    folder.write("pair.py", "def moves(s, n):\n  return [(s[1:], n), (s[:-1], -n)] if s else []");
    let subjects = [
        "nim.py 1 2",
        "poj-2311.py 4 5",
        "lol.py L..L",
        "dp-l.py 1 8 3",
        "graph.py 0",
        "list.py [1,2]",
        "set.py {1,2}",
        "text.py 0101",
        "text.py \"'1 +,'\"",
        "text.py '1#.'",
        "pair.py a1 2",
    ];
    for subject in subjects {
        for view in ["explain", "table", "trace", "trace --format html", "tree --format svg", "compare", "quiz", "play"]
        {
            folder.run(&format!("{view} {subject}")).ok();
        }
        let (file, tree) =
            (subject.split(' ').next().unwrap(), folder.run(&format!("tree {subject} --merge --format json")).json());
        for node in tree["nodes"].as_array().unwrap() {
            let text = node["position"].as_str().unwrap();
            let again =
                folder.run(&format!("solve --format json {file} -- {}", shlex::try_quote(text).unwrap())).json();
            assert_eq!(
                [&again["position"], &again["outcome"], &again["score"]],
                [&node["position"], &node["outcome"], &node["score"]],
                "{subject}"
            );
        }
    }
    has(&folder.feed("play nim.py 0 2", "0 0\n").ok(), "Winner: You");
    has(&folder.feed("play dp-l.py 1 8", "+8\n").ok(), "score is 7");
    has(&folder.run("worksheet lasker.py poj-2311.py --ask winner,grundy --seed 1").ok(), "Exercise 8");
}

#[test]
#[ignore = "needs Python"]
fn a_table_says_what_it_has_seen() {
    let folder = Folder::with_python();
    let split = "from grundy import Sum\ndef moves(n):\n  return [Sum(k, n - k) for k in range(1, (n + 1) // 2)]";
    folder
        .write("split.py", split)
        .write("take.py", "K = 3\nS = range(1, K + 1)\ndef moves(n):\n  return [n - k for k in S if k <= n]");
    has(
        &folder.run("table lasker.py --to 40").ok(),
        "From n = 1 on, adding 4 to n adds 4 to the value. That is not a proof.",
    );
    has(&folder.run("table split.py --to 1500").ok(), "the last loss is 1,222");
    has(&folder.run("table take.py --set K=4 --from 3").ok(), "repeat with period 5, from n = 3 on");
    has(&folder.run("table poj-2311.py --from 2 --to 4").ok(), "w \\ h │ 2 3 4");
    has(&folder.run("table nim.py --to 3").ok(), "Losing positions (16): 0,0,0; 0,1,1;");
    assert_eq!(column(&folder, "nim.py --piles 2 --to 120", "grundy")[121 * 120 + 7], 120 ^ 7);
}

#[test]
#[ignore = "needs Python"]
fn a_guess_is_refuted_at_its_smallest_counterexample() {
    let folder = Folder::with_python();
    let study = |subject: &str| folder.run(&format!("compare {subject} --study guess --format json")).json();
    assert_eq!(study("cses-2208.py --to 4"), json!({ "counterexample": null, "right": 125, "unclaimed": 0 }));
    folder.write("sum.py", folder.read("nim.py") + "def guess(*piles):\n  return sum(piles)");
    assert_eq!(
        [study("sum.py --piles 2")["counterexample"].clone(), study("sum.py 2 3")["counterexample"].clone()],
        ["1 1"; 2]
    );
    has(&folder.run("compare sum.py --study guess").ok(), "wrong at 0 1 1: it returns 2, and the search gives SG 0");
    folder.run("compare sum.py --study guess --misere").refused("has no Grundy values");
    folder.write("flag.py", folder.read("nim.py") + "def guess(*piles):\n  return int(any(piles))");
    has(&folder.run("compare flag.py --study guess --piles 1").ok(), "return True or False");
    folder.run("compare nim.py --study guess").refused("no function `guess`");
    for lang in ["en", "zh"] {
        assert_eq!(folder.run(&format!("new {lang}.py --lang {lang}")).code, 0);
        assert_eq!(study(&format!("{lang}.py"))["counterexample"], "5");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_lesson_is_true_in_both_languages() {
    let folder = Folder::with_python();
    has(&folder.run("check").ok(), &format!("Lessons: {}.", 2 * crate::run::every_lesson().count()));
    assert!(folder.run("learn your-game").ok().lines().all(|line| line.chars().count() <= 80));
}

#[test]
#[ignore = "needs Python"]
fn finished_parts_do_not_pile_up_and_a_move_is_read_with_its_parts_in_any_order() {
    let folder = Folder::with_python();
    let tree = folder.run("tree kayles.py 4 --depth 9").ok();
    assert!(tree.contains("0 + 3") && !tree.contains("0 + 0 + 0"), "{tree}");
    for typed in ["4,2 + 5,2", "5 2 + 4 2", "->5, 2+4, 2"] {
        has(&folder.feed("quiz games/cut.py 9 2 --ask move", format!("{typed}\n")).ok(), "Right");
    }
}
