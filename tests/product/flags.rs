//! Commands against flags: each flag changes the result, is refused, or gets a warning.

use crate::run::{Folder, Run, finish, grundy, has};
use regex::Regex;

/// Each result has something for `--ascii`, `--color` and `--lang` to change, if that of the command ever does.
const COMMANDS: [&str; 22] = [
    "",
    "learn mex --page 7",
    "solve nim 3 4",
    "solve nim 3 4 --format json",
    "explain nim 3 4",
    "trace nim 1 2",
    "table subtraction:1,3,4",
    "tree nim 1 2 3",
    "tree nim 1 2 --format dot",
    "compare lol L..L",
    "quiz nim 3 4",
    "play nim 3 4 --first opponent",
    "judge nim",
    "solution nim",
    "export mex --format markdown",
    "worksheet nim --ask tree --seed 1",
    "check mex",
    "new a.md",
    "games",
    "problems",
    "completions bash",
    "man",
];

/// What a command's own flags are given. Those that need a terminal are refused here.
const VALUES: [(&str, &str); 36] = [
    ("--method", "search"),
    ("--hide", "grundy"),
    ("--show", "players"),
    ("--set", "N=1"),
    ("--call", "f()"),
    ("--variant", "plain"),
    ("--limit", "2"),
    ("--depth", "1"),
    ("--max-calls", "2"),
    ("--max-nodes", "2"),
    ("--frames", "frames"),
    ("--direction", "right"),
    ("--page", "4:3"),
    ("--picture", "plot"),
    ("--to", "3"),
    ("--from", "1"),
    ("--piles", "1"),
    ("--study", "pitfalls"),
    ("--pitfall", "no-undo"),
    ("--ask", "grundy"),
    ("--seed", "5"),
    ("--opponent", "human"),
    ("--first", "opponent"),
    ("--cases", "single"),
    ("--answers", "A,B"),
    ("--difficulty", "hard"),
    ("--count", "2"),
    ("--key", "key.md"),
    ("--code", "java"),
    ("--color", "always"),
    ("--format", "csv"),
    ("--output", "out"),
    ("--lang", "zh"),
    ("--time", "1"),
    ("--timeout", "1"),
    ("--max-size", "3"),
];

/// These hold without changing anything here: there is no such choice to make, or the result is already as asked.
const ALREADY_SO: [(&str, &str); 13] = [
    ("learn", "--plain"),
    ("learn", "--seed"),
    ("", "--trust"),
    ("quiz", "--seed"),
    ("play", "--seed"),
    ("table", "--working"),
    ("solve nim 3 4 --format json", "--method"),
    ("solve nim 3 4 --format json", "--lang"),
    ("judge", "--lang"),
    ("completions", "--lang"),
    ("check", "--code"),
    ("check", "--ascii"),
    ("quiz", "--ascii"),
];

fn run(line: &str) -> (i32, String, String) {
    let input = if line.starts_with("judge") { "2 1 1\n1 1\n" } else { "" };
    let Run { code, out, err } = Folder::new().feed(line, input);
    (code, out, err)
}

#[test]
fn no_flag_is_silently_ignored() {
    let (flag, mut ignored, mut tried) = (Regex::new(r"(?m)^ +(?:-\w, )?(--[a-z-]+)( <)?").unwrap(), Vec::new(), 0);
    for command in COMMANDS {
        let (help, plain) = (grundy(&format!("{} -h", command.split(' ').next().unwrap())).ok(), run(command));
        assert_eq!(plain.0, 0, "{command}: {plain:?}");
        for found in flag.captures_iter(&help).filter(|found| &found[1] != "--help" && !command.contains(&found[1])) {
            let name = &found[1];
            let value = found.get(2).map_or("", |_| VALUES.iter().find(|(known, _)| *known == name).expect(name).1);
            let is_already_so = ALREADY_SO.iter().any(|&(start, known)| command.starts_with(start) && known == name);
            if !is_already_so && run(&format!("{command} {name} {value}")) == plain {
                ignored.push(format!("{command} {name}"));
            }
            tried += 1;
        }
    }
    assert!(ignored.is_empty() && tried > 200, "{tried}: {ignored:#?}");
}

#[test]
fn a_format_is_written_or_refused() {
    for (command, formats) in [
        ("", "html latex"),
        ("learn mex --page 7", "html"),
        ("solve nim 3 4", "json html latex"),
        ("explain nim 3 4", "json html latex"),
        ("trace nim 1 2", "json html"),
        ("table subtraction:1,3,4", "json html svg latex"),
        ("tree nim 1 2 3", "json html svg"),
        ("compare lol L..L", "json html latex"),
        ("quiz nim 3 4", "html"),
        ("play nim 3 4 --first opponent", "html"),
        ("judge nim", ""),
        ("solution nim", ""),
        ("export mex", "html"),
        ("worksheet nim --ask tree --seed 1", "html"),
        ("check mex", "html"),
        ("new a.md", ""),
        ("games", "json html"),
        ("problems", "json html latex"),
        ("completions bash", ""),
        ("man", ""),
    ] {
        for (format, sign) in [("json", r"^[{\[]"), ("html", "^<!"), ("svg", "^<svg"), ("latex", r"^[%\\]")] {
            let line = format!("{command} --format {format}");
            let (code, out, err) = run(&line);
            if formats.split(' ').any(|written| written == format) {
                assert!(code == 0 && Regex::new(sign).unwrap().is_match(&out), "{line}: {err}{out}");
            } else {
                assert_eq!((code, out.as_str()), (2, ""), "{line}");
                has(&err, &format!("cannot be written as {format}"));
            }
        }
    }
    grundy("learn nim --format json").refused("Choose from: text, html, markdown");
}

#[test]
fn an_idle_flag_is_named_and_changes_nothing_else() {
    for (line, flag) in [
        ("tree nim 1 2", "--direction right"),
        ("solve nim 1 2", "--hide period"),
        ("table nim --format csv", "--hide grundy"),
        ("compare nim 1 2 --study search", "--max-calls 9"),
        ("play nim 1 --opponent human", "--first opponent"),
        ("worksheet nim --seed 1 --format html", "--ascii"),
    ] {
        let run = grundy(&format!("{line} {flag}"));
        assert_eq!((run.code, run.out), (0, grundy(line).ok()));
        assert!(run.err.starts_with(&format!("warning: {}", flag.split(' ').next().unwrap())), "{}", run.err);
    }
}

#[test]
fn ascii_brief_colour_and_language_are_obeyed() {
    assert!(grundy("worksheet nim hackenbush --ascii --ask tree,move --seed 1").ok().is_ascii());
    let brief = grundy(&format!("solve nim {} --brief", "1 ".repeat(301))).ok();
    has(&brief, "#10 1→0 (the first 10; there are more)");
    let folder = Folder::new();
    assert!(folder.run("--color always --help").ok().contains('\x1b'));
    assert!(!finish(folder.command("--color never --help").env("CLICOLOR_FORCE", "1")).ok().contains('\x1b'));
    let is_chinese = |all: &str, lang: &str, wishes: &str| {
        let settings = [("LC_ALL", all), ("LC_MESSAGES", ""), ("LANG", lang), ("LANGUAGE", wishes)];
        finish(folder.command("solve nim 1").envs(settings)).ok().contains("必胜")
    };
    assert!(is_chinese("", "en_US.UTF-8", "fr:zh_CN:en") && is_chinese("", "zh_CN.UTF-8", "fr"));
    assert!(!is_chinese("", "zh_CN.UTF-8", "en") && !is_chinese("C", "", "zh_CN"));
}
