//! The course, and lessons that teachers write.

use crate::run::{Folder, course, grundy, has};
use unicode_width::UnicodeWidthStr;

fn cell(command: &str) -> String {
    format!("# Mine\n\n```grundy\n{command}\n```\n")
}

#[test]
fn every_claim_of_the_course_is_true() {
    let report = grundy("check").ok();
    has(&report, "Faults: 0.");
    has(&report, "your-game is left out: it needs Python");
}

#[test]
fn off_a_terminal_each_lesson_prints_whole_within_80_columns_and_breaks_no_formula() {
    let broken =
        regex::Regex::new(r"(?m)^.*(?: [=+×≤≥]|mex \{[^}\n]*)\n[^\n│├└ ].*$|^.*[\w)}]\n[=×≤≥] [^ ].*$").unwrap();
    for (lesson, (lang, answers)) in course()
        .flat_map(|lesson| [("en", "Answers to the quizzes"), ("zh", "小测验的答案")].map(|lang| (lesson, lang)))
    {
        let text = grundy(&format!("learn {lesson} --lang {lang}")).ok();
        assert!(text.matches("$ grundy quiz").count() >= 3 && text.contains(answers), "{lesson}");
        assert_eq!(
            text.lines().find(|line| line.width() > 80 || line.contains("{{") || line.contains("**:")),
            None,
            "{lesson}"
        );
        let prose = broken.find_iter(&text).map(|found| found.as_str()).find(|lines| !lines.contains('│'));
        assert_eq!(prose, None, "{lesson}");
    }
    has(&grundy("learn nim --code java").ok(), "grundy stress nim Main.java");
}

#[test]
fn check_names_the_place_of_each_fault() {
    let folder = Folder::new();
    folder.write(
        "a.md",
        cell("solve lol L..L\nexpect outcome = win\n  expect step = 2")
            + "\nSee {{nobody.calls}}.\n\n```grundy\nsolve nim x\n```\n",
    );
    let run = folder.run("check a.md");
    assert_eq!(run.code, 1);
    for fault in [
        "a.md:5:1: the lesson claims outcome = win, but the solver gives loss",
        "a.md:6:3: there is no result “step”. Did you mean “steps”",
        "a.md:9:5: there is no named cell",
        "a.md:12:1: “x” is not",
    ] {
        has(&run.err, fault);
    }
    has(&folder.run("learn a.md").refused("a.md:5:1").out, "the solver gives loss");
    folder.write("old.html", "whole").run("export a.md -o old.html").refused("a.md:5:1");
    assert_eq!(folder.read("old.html"), "whole");
}

#[test]
fn check_fails_when_the_languages_cells_differ() {
    let folder = Folder::new();
    folder
        .write("en/a.md", cell("solve nim 1"))
        .write("zh/a.md", cell("solve nim 1"))
        .run("check en/a.md zh/a.md")
        .ok();
    let run = folder.write("zh/a.md", cell("solve nim 2")).run("check en/a.md zh/a.md");
    assert_eq!(run.code, 1);
    has(&run.err, "zh/a.md:4:1: the languages' cells differ");
}

#[test]
fn a_new_lesson_works_and_never_replaces_a_file() {
    for lang in ["en", "zh"] {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("new a.md --lang {lang}")).code, 0);
        has(&folder.run("check a.md").ok(), "Cells: 2. Claims: 1. Faults: 0.");
        folder.run("export a.md -o a.md").refused("would overwrite it");
        folder.write("a.md", "mine").run("new a.md").refused("exists");
        assert_eq!(folder.read("a.md"), "mine");
    }
}

/// What the first release stored must open in every later one. Never edit this fixture.
#[test]
fn a_lesson_in_format_1_opens() {
    has(
        &Folder::new().write("a.md", include_str!("../fixtures/lesson-1.md")).run("check a.md").ok(),
        "Cells: 3. Claims: 3. Faults: 0.",
    );
}

#[test]
fn malformed_lessons_are_refused_with_their_place() {
    for (text, cause) in [
        ("---\nformat: 2\n---\n# A".into(), "a.md:2:1: this lesson is in format “2”"),
        (cell("solve nim 1\nexpcet a = b"), "a.md:5:1"),
        (cell(""), "a.md:3:1"),
        (">".repeat(50_000), "nest more than 16"),
        ("x".repeat(1_000_002), "over the limit"),
        (String::new(), "empty"),
    ] {
        Folder::new().write("a.md", text).run("learn a.md").refused(cause);
    }
}

#[test]
fn a_cell_runs_no_program_writes_no_file_and_reads_only_its_folder() {
    let folder = Folder::new();
    folder.write("secret.txt", "hidden treasure").write("class/mine.txt", "a b");
    let outside = shlex::try_quote(folder.path("secret.txt").to_str().unwrap()).unwrap().into_owned();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("secret.txt"), folder.path("class/link.txt")).unwrap();
    let commands = [
        "tree nim 1 -o made.svg".into(),
        "stress nim -- touch made.svg".into(),
        "export lol".into(),
        "table graph:../secret.txt".into(),
        format!("table graph:{outside}"),
        #[cfg(unix)]
        "table graph:link.txt".into(),
    ];
    for command in commands {
        let run = folder.write("class/a.md", cell(&command)).run("learn class/a.md").refused("class/a.md:4:1");
        assert!(!run.out.contains("treasure") && !folder.path("made.svg").exists(), "{command}");
    }
    has(&folder.write("class/a.md", cell("table graph:mine.txt")).run("learn class/a.md").ok(), "Losing nodes: b");
}

#[test]
fn a_lesson_reads_no_hidden_file_but_may_lie_in_a_hidden_folder() {
    let folder = Folder::new();
    for name in [".env", ".git/config", "sub/.token", ".secret.py", "open.txt"] {
        folder.write(&format!(".class/{name}"), "hidden treasure");
    }
    let mut lessons = [".env", "./.env", "edges:.env", ".git/config", "sub/.token", r"sub\.token"]
        .map(|file| cell(&format!("table graph:{file}")))
        .to_vec();
    lessons.push("# A\n```listing\n.secret.py\n```\n".into());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".env", folder.path(".class/link.txt")).unwrap();
        lessons.push(cell("table graph:link.txt"));
    }
    for lesson in lessons {
        for command in ["export", "learn"] {
            let run = folder.write(".class/a.md", &lesson).run(&format!("{command} .class/a.md"));
            assert!(!run.refused("may not read a hidden file").out.contains("treasure"), "{lesson}");
        }
    }
    folder.write(".class/.a.svg", "<svg/>").write(".class/a.md", cell("table graph:./open.txt") + "![](.a.svg)");
    let page = folder.run("export .class/a.md --static").ok();
    assert!(page.contains("treasure") && !page.contains("<img"));
    has(&folder.run("table graph:.class/.env").ok(), "treasure");
}

/// The arguments that a shell finds in each command that `text` prints, when its lines are pasted.
#[cfg(unix)]
fn pasted(text: &str) -> Vec<Vec<String>> {
    let printed = regex::Regex::new(r"(?m)^\$ (grundy (?:.*\\\n)*.*)").unwrap();
    let commands: Vec<&str> = printed.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect();
    let script = format!("grundy() {{ printf '%s\\t' \"$@\"; echo; }}\n{}", commands.join("\n"));
    let folder = Folder::new();
    let run = crate::run::finish(std::process::Command::new("sh").args(["-c", &script]).current_dir(&folder.0));
    run.ok().lines().map(|line| line.split_terminator('\t').map(String::from).collect()).collect()
}

#[cfg(unix)]
#[test]
fn a_command_that_is_longer_than_a_line_can_be_pasted() {
    for (lesson, last) in [("cycles", "on-stack"), ("multiplication", "signed-32-bit"), ("trees", "steps")] {
        let text = grundy(&format!("learn {lesson}")).ok();
        let commands = pasted(&text);
        assert_eq!(commands.len(), text.matches("\n$ grundy ").count());
        assert!(text.contains(" \\\n") && commands.iter().any(|words| words.last().unwrap() == last), "{lesson}");
    }
    let command = "grundy stress lol --max-size 10 -- ./a.out";
    let prose = Folder::new().write("a.md", format!("{} `{command}`", "word ".repeat(12))).run("learn a.md").ok();
    assert!(prose.contains(command), "{prose}");
    let leaves = ["10"; 60];
    for command in [
        format!("solve nim {} --brief", leaves.join(" ")),
        format!("solve minimax '[{}]' --brief", leaves.join(", ")),
        format!("solve minimax \"[{}]\" --brief", leaves.join(", ")),
        "solve minimax ((1 2) (3 4))".into(),
        "solve subtraction:{1,2} 5 + nim [1,2]".into(),
        format!("solve lol {} --brief", ".".repeat(200)),
    ] {
        let text = Folder::new().write("a.md", cell(&command)).run("learn a.md").ok();
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        assert_eq!(pasted(&text), [shlex::split(&command).unwrap()]);
    }
}
