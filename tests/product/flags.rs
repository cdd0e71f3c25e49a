//! Commands against flags and formats.

use crate::run::{Folder, Run, finish, grundy, has};
use regex::Regex;

fn run(line: &str) -> (i32, String, String) {
    let input = if line.starts_with("judge") { "2 1 1\n1 1\n" } else { "" };
    let Run { code, out, err } = Folder::new().feed(line, input);
    (code, out, err)
}

#[test]
fn a_format_is_written_or_refused() {
    for (command, formats) in [
        ("", "html latex"),
        ("learn mex --page 7", "html"),
        ("solve nim 3 4", "json html latex"),
        ("explain nim 3 4", "json html svg latex"),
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
                let what = if command.starts_with("trace") && format == "svg" { "one picture" } else { format };
                has(&err, &format!("cannot be written as {what}"));
            }
        }
    }
    grundy("learn nim --format json").refused("Choose from: text, html, markdown");
}

#[test]
fn a_common_flag_with_nothing_to_change_is_accepted_and_another_commands_flag_is_refused() {
    for line in ["judge nim", "solve nim 1 2 --format json", "man"] {
        assert_eq!(run(&format!("{line} --ascii --color always --code java --lang en")), run(line));
        grundy(&format!("{line} --depth 2")).refused("--depth");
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
