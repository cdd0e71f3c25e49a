//! `stress` against a student's program with each fault.

use crate::run::{Run, grundy, has};
use std::{process::Command, sync::LazyLock};

/// Built with the compiler that built the tests, so that they need no other.
static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let (folder, suffix) = (env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let program = format!("{folder}/student-{}{suffix}", std::process::id());
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/student.rs");
    let compiler = std::env::var("RUSTC").unwrap_or("rustc".into());
    assert!(
        Command::new(compiler)
            .args(["--edition=2024", "-O", "-Dwarnings", source, "-o", &program])
            .status()
            .unwrap()
            .success()
    );
    shlex::try_quote(&program).unwrap().into_owned()
});

/// A fault ends the hunt, so the long time costs nothing and a busy machine changes nothing.
fn hunt(game: &str, fault: &str, flags: &str) -> Run {
    let run = grundy(&format!("stress {game} --time 60 {flags} -- {} {game} {fault}", *STUDENT));
    assert_eq!(run.code, 1, "{fault}: {run:?}");
    run
}

#[test]
fn each_pitfall_is_caught_with_a_smallest_input_and_named() {
    for (game, fault, input) in [
        ("lol", "no-undo", "1\nL**\n"),
        ("lol", "combined-halves", "1\n***L*\n"),
        ("lol", "parity-guess", "1\n****L\n"),
        ("abs", "one-card", "1 1 1\n1\n"),
        ("staircase", "step-by-one", "1\n3\n1 3 4\n"),
        ("staircase", "unsorted", "1\n2\n2 1\n"),
        ("every-sg", "xor-of-flags", "2\n1 1\n1 1\n"),
        ("fibonacci", "missing-two", "2\n0\n"),
        ("multiplication", "round-down", "10\n"),
        ("multiplication", "signed-32-bit", "2147483648\n"),
    ] {
        let found =
            hunt(game, fault, if game == "lol" { "--format json --max-size 6" } else { "--format json" }).json();
        assert_eq!([&found["verdict"], &found["input"], &found["pitfall"]], ["wrong-answer", input, fault]);
        assert_ne!(found["expected"], found["actual"]);
    }
}

#[test]
fn state_left_between_cases_is_caught_and_is_no_known_pitfall() {
    let found = hunt("nim", "state", "--format json").json();
    assert_eq!((found["input"].as_str(), found["pitfall"].as_str()), (Some("1 1\n1 1\n"), None));
}

#[test]
#[ignore = "runs all the smaller cases first"]
fn slow_a_fault_in_large_numbers_only_is_found_and_shrunk() {
    let found = grundy(&format!("stress nim --time 60 --format json -- {} nim 16-bit", *STUDENT)).json();
    assert_eq!((found["input"].as_str(), found["pitfall"].as_str()), (Some("1 65536\n"), None));
}

#[test]
fn kinds_of_failure_are_told_apart() {
    for (game, fault, verdict) in [
        ("nim", "case", "wrong-format"),
        ("multiplication", "full-stop", "wrong-format"),
        ("lol", "prompt", "wrong-format"),
    ] {
        assert_eq!(hunt(game, fault, "--format json").json()["verdict"], verdict, "{fault}");
    }
    let crash = hunt("nim", "crash", "--format json").json();
    assert_eq!([&crash["verdict"], &crash["input"]], ["crash", "3 1 1 1\n"]);
    has(crash["stderr"].as_str().unwrap(), "too many piles");
    grundy("stress nim -- ./nowhere").refused("there is no program “./nowhere”");
}

#[test]
#[ignore = "each run prints up to the limit"]
fn slow_a_flood_of_output_is_a_failure_of_its_own() {
    assert_eq!(hunt("nim", "flood", "--format json").json()["verdict"], "output-flood");
}

#[test]
fn the_report_explains_and_its_command_repeats_the_failure() {
    let report = hunt("staircase", "step-by-one", "").out;
    for part in
        ["Wrong answer", "every smaller case passes", "Georgia will win", "grundy learn staircase", "Pair the pieces"]
    {
        has(&report, part);
    }
    let again = grundy(report.lines().last().unwrap().strip_prefix("grundy ").unwrap());
    assert_eq!(again.code, 1);
    has(&again.out, "1 3 4");
}

#[test]
fn a_right_program_passes_whatever_its_line_ends() {
    has(&grundy(&format!("stress nim -- {} nim spaces", *STUDENT)).ok(), "No fault found");
    has(&grundy(&format!("stress lol --max-size 3 -- {} lol none", *STUDENT)).ok(), "the 25 smallest");
}

#[test]
fn effort_is_counted_in_cases_and_too_few_are_inconclusive() {
    let run =
        |flags: &str, fault: &str| grundy(&format!("stress nim {flags} --format json -- {} nim {fault}", *STUDENT));
    let (quick, slow) = (run("", "none").json(), run("", "slow-start").json());
    assert_eq!(
        (&quick["verdict"], &quick["tried"]["small"], &quick["tried"]["random"]),
        (&"pass".into(), &5000.into(), &5000.into())
    );
    assert_eq!(quick["tried"], slow["tried"]);

    let hurried = run("--time 0.01", "slow-start");
    assert_eq!(hurried.code, 3);
    assert_eq!(hurried.json()["verdict"], "inconclusive");
    let report = grundy(&format!("stress nim --time 0.01 -- {} nim slow-start", *STUDENT)).out;
    assert!(report.contains("Leave out --time") && !report.contains("No fault found"), "{report}");
}

#[test]
#[ignore = "waits for time limits"]
fn slow_the_time_limit_is_on_cpu_time() {
    let run = |fault: &str| grundy(&format!("stress nim --timeout 0.5 --max-size 2 -- {} nim {fault}", *STUDENT));
    has(&run("held-up").ok(), "No fault found");
    has(&run("spin").out, "0.5 s of CPU time");
    has(&run("hang").out, "using almost no CPU time");
}

#[cfg(unix)]
#[test]
fn the_time_of_a_child_process_counts() {
    let line = format!("stress nim --timeout 0.5 --replay '2 1 1' -- sh -c '\"$0\" nim spin; true' {}", *STUDENT);
    has(&grundy(&line).out, "0.5 s of CPU time");
}

#[cfg(unix)]
#[test]
#[ignore = "waits for time limits"]
fn slow_a_failure_that_is_slow_to_show_is_still_cut_to_one_case() {
    // Halving the input takes longer than shrinking is given, as it does for any program on a busy machine.
    let script = r#"input=$(cat); case $input in *"10000000 9999999"*) sleep 1.5; exit 1;; esac; echo "$input" | "$0" nim right"#;
    let found = grundy(&format!("stress nim --format json -- sh -c '{script}' {}", *STUDENT)).json();
    assert_eq!(found["input"], "2 10000000 9999999\n", "{found}");
}

#[test]
#[ignore = "runs all the smaller cases first"]
fn slow_a_game_given_by_flags_gets_large_losses() {
    // The first has a listed problem to borrow from. In the second, only a winning move leads to one.
    for (game, own) in [("wythoff", "wythoff rounded"), ("moore:1", "nim large-loss")] {
        let line = format!("stress {game} --cases eof --answers Yes,No --max-size 1000000000 --format json");
        let found = grundy(&format!("{line} -- {} {own}", *STUDENT)).json();
        assert_eq!([&found["verdict"], &found["expected"]], ["wrong-answer", "No\n"], "{found}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for time limits"]
fn slow_no_process_outlives_a_time_out_or_ctrl_c() {
    use crate::{run::Folder, terminal::eventually};
    let folder = Folder::new();
    let is_gone = || {
        std::fs::read_to_string(format!("/proc/{}/stat", folder.read("child")))
            .map_or(true, |stat| stat.contains(") Z "))
    };
    let found = folder.run(&format!("stress nim --timeout 0.5 --format json -- {} nim hang child", *STUDENT)).json();
    // How far a time-out is shrunk depends on the machine's speed.
    assert_eq!(found["verdict"], "timeout");
    assert!(eventually(is_gone));

    folder.write("child", "");
    let mut hunting =
        folder.command(&format!("stress nim --timeout 600 -- {} nim hang child", *STUDENT)).spawn().unwrap();
    assert!(eventually(|| !folder.read("child").is_empty()) && !is_gone());
    crate::terminal::signal("INT", hunting.id());
    assert!(!hunting.wait().unwrap().success() && eventually(is_gone));
}

#[test]
fn a_problem_given_by_flags_is_shrunk_and_explained_too() {
    let line = format!("stress kayles --cases eof --answers Yes,No --time 60 -- {} nim spaces", *STUDENT);
    let report = grundy(&line).out;
    for part in ["Wrong answer", "every smaller case passes", "kayles 1 4: the player to move loses"] {
        has(&report, part);
    }
    assert_eq!(grundy(report.lines().last().unwrap().strip_prefix("grundy ").unwrap()).code, 1);
}
