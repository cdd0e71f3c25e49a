//! `-o` loses nothing and leaves nothing behind.

use crate::run::{Folder, has};
use std::{collections::BTreeMap, fs, path::PathBuf};

/// Each file of the folder `out`.
fn contents(folder: &Folder) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.path("out").read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
}

/// `first` and `second` write different things to `file`, which neither names.
fn only_its_own_file_is_replaced(first: &str, second: &str, file: &str) {
    let (folder, file) = (Folder::new(), format!("out/{file}"));
    let is_refused = |cause: &str| {
        let before = contents(&folder);
        folder.run(second).refused(&format!("{file}: {cause}"));
        assert!(contents(&folder) == before, "{second}");
    };
    folder.write(&file, "mine");
    is_refused("this file is in the way");
    fs::remove_file(folder.path(&file)).unwrap();

    let run = |line: &str| {
        assert_eq!(folder.run(line).code, 0, "{line}");
        fs::read(folder.path(&file)).unwrap()
    };
    let written = run(first);
    for edited in [[b"A note. ", &written[..]].concat(), [&written[..], b"A note."].concat()] {
        folder.write(&file, edited);
        is_refused("this file is in the way");
    }
    folder.write(&file, &written);
    let writable = fs::metadata(folder.path(&file)).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(folder.path(&file), read_only).unwrap();
    is_refused("permission denied");
    fs::set_permissions(folder.path(&file), writable).unwrap();
    if !file.ends_with("png") && !file.ends_with("pdf") {
        folder.write(&file, String::from_utf8_lossy(&written).replace('\n', "\r\n"));
    }
    assert!(run(second) != written, "{second}");
}

#[test]
fn a_file_that_was_not_named_is_replaced_only_if_grundy_wrote_it() {
    for extension in ["md", "html"] {
        let [first, second] = [1, 2].map(|seed| format!("worksheet nim --seed {seed} -o out/sheet.{extension}"));
        only_its_own_file_is_replaced(&first, &second, &format!("sheet-key.{extension}"));
    }
    for format in ["svg", "dot"] {
        let [first, second] = [2, 1].map(|pile| format!("trace nim {pile} --frames out --format {format}"));
        only_its_own_file_is_replaced(&first, &second, &format!("0003.{format}"));
    }
}

#[test]
#[ignore = "needs Graphviz, and is slow"]
fn so_is_a_picture_from_graphviz_or_a_page_of_the_course() {
    for format in ["png", "pdf"] {
        let [first, second] = [2, 1].map(|pile| format!("trace nim {pile} --frames out --format {format}"));
        only_its_own_file_is_replaced(&first, &second, &format!("0003.{format}"));
    }
    let [first, second] = ["java", "cpp"].map(|code| format!("export --all --format markdown --code {code} -o out"));
    only_its_own_file_is_replaced(&first, &second, "nim.md");
}

#[test]
fn the_course_replaces_none_of_the_users_files() {
    let folder = Folder::new();
    folder.write("out/nim.md", "mine").run("export --all --format markdown -o out").refused("nim.md: this file is in");
    assert_eq!(contents(&folder).into_values().collect::<Vec<_>>(), [b"mine"]);
}

#[test]
fn the_frames_of_a_longer_search_do_not_outlast_it() {
    let folder = Folder::new();
    folder.run("trace nim 2 --frames out").ok();
    folder.run("trace nim 1 --frames out").ok();
    assert_eq!(contents(&folder).len(), 6);
}

#[test]
fn a_sheet_and_its_key_are_written_together_each_in_the_format_of_its_name() {
    let folder = Folder::new();
    folder.write("out/sheet.md", "old sheet").write("out/key.md", "old key").write("out/folder.md/a", "");
    let before = contents(&folder);
    for files in [
        "-o out/sheet.md --key none/key.md",
        "-o out/sheet.md --key out/folder.md",
        "-o out/sheet.md --key out/key.pdf",
        "-o none/sheet.md --key out/key.md",
        "--key none/key.md",
    ] {
        let run = folder.run(&format!("worksheet nim {files}"));
        assert!(run.code == 2 && run.out.is_empty() && contents(&folder) == before, "{files}: {run:?}");
    }
    for (sheet, key) in [("a.html", "b.md"), ("a.md", "b.html"), ("a.html --format html", "b.md")] {
        has(&folder.run(&format!("worksheet nim -o {sheet} --key {key}")).err, "The key is in");
        for name in [sheet.split(' ').next().unwrap(), key] {
            assert_eq!(folder.read(name).starts_with("<!DOCTYPE"), name.ends_with("html"), "{name}");
        }
    }
    #[cfg(unix)]
    has(&folder.run("worksheet nim -o /dev/stdout").ok(), "Key");
}

#[test]
fn no_command_overwrites_what_it_reads() {
    let (lesson, graph) = ("# A\n![x](i.svg)\n```grundy\nsolve graph:g.txt a\n```\n", "a b\nb c\na c\n");
    let files = [("m.md", lesson), ("g.txt", graph), ("g.md", graph), ("in.txt", "2 1 1\n"), ("i.svg", "<svg/>")];
    let folder = Folder::new();
    for (name, text) in files {
        folder.write(name, text);
    }
    folder.run("learn nim --code java").ok();
    std::fs::hard_link(folder.path("in.txt"), folder.path("twin.txt")).unwrap();
    for line in [
        "learn m.md -o m.md",
        "learn m.md -o g.txt",
        "export m.md -o ./m.md",
        "export m.md --format html -o i.svg",
        "check m.md -o m.md",
        "judge nim in.txt -o in.txt",
        "judge nim in.txt -o twin.txt",
        "solve graph:g.txt a -o g.txt",
        "table graph:g.txt -o g.txt",
        "worksheet graph:g.md --count 1 -o new.md --key g.md",
        "progress -o home/progress.json",
    ] {
        folder.run(line).refused("would overwrite it");
    }
    let redirected = std::fs::File::open(folder.path("in.txt")).unwrap();
    crate::run::finish(folder.command("judge nim -o in.txt").stdin(redirected)).refused("would overwrite it");
    folder.run("worksheet nim -o new.md --key ./new.md").refused("would overwrite the sheet");
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text) && !folder.path("new.md").exists());
}

#[test]
fn completions_and_the_manual_page_make_their_folders() {
    let folder = Folder::new();
    folder.run("completions bash -o a/b/grundy").ok();
    folder.run("man -o man/man1/grundy.1").ok();
    assert!(folder.read("a/b/grundy").contains("complete") && folder.read("man/man1/grundy.1").contains(".TH"));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_log_behind_it_keeps_its_lines() {
    let folder = Folder::new();
    for (link, target) in [("dangling", "made"), ("loop", "loop"), ("out", "/dev/stdout")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    folder.feed("judge nim -o dangling", "1 1").ok();
    assert!(folder.path("dangling").is_symlink() && folder.read("made") == "Yes\n");
    assert_eq!(folder.feed("judge nim -o loop", "1 1").code, 2);
    let script =
        r#"{ echo a; echo 1 1 | "$0" judge nim -o out; echo b; } >log; echo 1 0 | "$0" judge nim -o /dev/fd/3 3>>log"#;
    let mut shell = std::process::Command::new("sh");
    crate::run::finish(shell.args(["-c", script, &crate::run::binary()]).current_dir(&folder.0)).ok();
    assert_eq!(folder.read("log"), "a\nYes\nb\nNo\n");
}

#[cfg(unix)]
#[test]
fn no_signal_leaves_a_draft() {
    use std::{io::Write, process::Stdio};
    for name in ["INT", "TERM", "KILL"] {
        let folder = Folder::new();
        let mut judge =
            folder.write("out/a", "old").command("judge nim -o out/a").stdin(Stdio::piped()).spawn().unwrap();
        // More than a pipe holds, so the run is under way when this returns.
        let mut input = judge.stdin.take().unwrap();
        input.write_all("1 1\n".repeat(100_000).as_bytes()).unwrap();
        crate::terminal::signal(name, judge.id());
        if name == "INT" {
            // A shell's background job ignores this one.
            crate::terminal::signal("TERM", judge.id());
        }
        assert!(!judge.wait().unwrap().success());
        assert_eq!(
            (folder.path("out").read_dir().unwrap().count(), folder.read("out/a").as_str()),
            (1, "old"),
            "{name}"
        );
    }
}

#[test]
fn a_source_file_gets_only_what_its_name_says() {
    let folder = Folder::new();
    for name in ["mine.cpp", "Main.java", "mine.dot", "mine.html"] {
        folder.run(&format!("new {name}")).refused("a lesson as FILE.md, or a game as FILE.py");
        assert!(!folder.path(name).exists());
    }
    for (name, code) in [("a.py", "python"), ("Main.java", "java"), ("a.cc", "cpp"), ("a.txt", "cpp")] {
        folder.run(&format!("solution nim -o {name}")).ok();
        assert_eq!(folder.read(name), folder.run(&format!("solution nim --code {code}")).ok());
    }
    folder.run("solution nim --code java -o b.py").refused("a Python file, but --code is java");
}
