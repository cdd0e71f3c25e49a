//! A Python file is a program: a lesson from outside the binary runs one only when the user says so.

use crate::run::{Folder, finish, has};

const MARKS_ITS_RUN: &str = "open('ran', 'w')\ndef moves(n):\n    return range(n)\n";

fn lesson(command: &str) -> Folder {
    let folder = Folder::with_python();
    folder.write("class/a.py", MARKS_ITS_RUN).write("class/a.md", format!("# A\n```grundy\n{command}\n```\n"));
    folder
}

#[test]
fn no_cell_runs_a_file_without_consent() {
    for command in [
        "solve a.py 2",
        "table a.py",
        "quiz a.py",
        "solve nim 1 + a.py 2",
        "solve sum 'nim 1 + a.py 2'",
        "trace a.py --call 'moves(1)'",
        "tree a.py --call 'moves(1)'",
        "trace a.py --input-text 1",
        "compare a.py --study guess",
    ] {
        let folder = lesson(command);
        for reader in ["check", "export", "learn"] {
            let run = folder.run(&format!("{reader} class/a.md"));
            has(&run.err, "a.py is a program, and a lesson runs one only when you say so");
            assert!(run.code != 0 && !folder.path("ran").exists(), "{reader} {command}");
        }
    }
    for file in ["a.c", "a.cpp", "a.java"] {
        let folder = lesson(&format!("tree {file}"));
        // No compiler may even read it.
        let run = finish(folder.write(&format!("class/{file}"), "").command("export class/a.md").env("PATH", ""));
        run.refused(&format!("{file} is a program, and a lesson runs one only when you say so"));
    }
    lesson("tree a.py --input ../nim.py").run("export class/a.md --trust").refused("nim.py");
    lesson("tree a.py --input -").run("export class/a.md --trust").refused("a cell has no standard input");
    lesson("solve games/half.py 2").run("export class/a.md").refused("games/half.py");
    lesson("solve a.py 2 --trust").run("export class/a.md").refused("--trust");
    lesson("solve ../nim.py 2").run("export class/a.md --trust").refused("nim.py");
}

#[test]
fn a_listing_shows_a_file_and_does_not_run_it() {
    let folder = lesson("solve nim 1");
    folder.write("class/a.md", "# A\n```listing\na.py\n```\n");
    has(&folder.run("learn class/a.md").ok(), "return range(n)");
    assert!(!folder.path("ran").exists());
}

#[test]
#[ignore = "needs Python"]
fn with_trust_it_runs() {
    for reader in ["check", "export --static", "learn"] {
        let folder = lesson("solve a.py 2\nexpect grundy = 2");
        folder.run(&format!("{reader} class/a.md --trust")).ok();
        assert!(folder.path("ran").exists());
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::terminal::Terminal;

    #[test]
    #[ignore = "needs Python"]
    fn the_notebook_shows_the_file_first_and_runs_it_again_when_it_is_saved() {
        let folder = lesson("solve a.py 2 --brief");
        let mut terminal = Terminal::open(folder.0.path(), "learn class/a.md", &[]);
        terminal.see("Press o to read it").press("o").see("open('ran', 'w')").press("n").see("Press o to read it");
        assert!(!folder.path("ran").exists());
        terminal.press("o").see("Run this program?").press("y").see("Grundy value: 2.");
        folder.write("class/a.py", "def moves(n):\n    return [0] if n else []\n");
        terminal.see("Grundy value: 1.");
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_saved_cell_asks_again_at_the_next_start() {
        let folder = lesson("");
        let mut terminal = Terminal::open(folder.0.path(), "learn nim", &[]);
        terminal.see("page 1/").press("asolve class/a.py 2\r").see("Press o to read it").press("o").see("Run this");
        terminal.press("y").press("\x1b[F").see("Winning move: →0").press("q");
        terminal.child.wait().unwrap();
        std::fs::remove_file(folder.path("ran")).unwrap();
        Terminal::open(folder.0.path(), "learn nim", &[]).see("page 1/").press("\x1b[F").see("Press o to read it");
        assert!(!folder.path("ran").exists());
    }

    #[test]
    #[ignore = "needs Python"]
    fn to_trust_a_file_is_not_to_trust_an_expression() {
        let folder = lesson("trace a.py --call 'moves(open(\"planted\", \"w\"))'");
        let mut terminal = Terminal::open(folder.0.path(), "learn class/a.md", &[]);
        terminal.see("Press o to read it").press("o").see("Run this program?").press("y").see("literal arguments");
        assert!(!folder.path("planted").exists());
    }

    #[test]
    #[ignore = "needs Python"]
    fn line_by_line_it_asks_too() {
        for (reply, then) in [("n\r", "is a program, and a lesson runs"), ("y\r", "Grundy value: 2.")] {
            let folder = lesson("solve a.py 2 --brief");
            let mut terminal = Terminal::open(folder.0.path(), "learn class/a.md --plain", &[]);
            terminal.see("open('ran', 'w')").see("Run it?").press(reply).see(then);
            assert_eq!(folder.path("ran").exists(), reply == "y\r");
        }
    }
}
