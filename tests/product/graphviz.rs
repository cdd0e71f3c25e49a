//! Pictures and tables in the programs that teachers give them to. `.ci/run` runs these with `--ignored`.

use crate::{
    charts::tables,
    figures::workings,
    pages::hostile,
    pictures::slides,
    run::{Folder, examples, finish, has},
    svg::{SLIDE, Svg, texts},
};
use std::{fs, process::Command};

/// Fails if Graphviz has anything to say, or the other version that `GRUNDY_OTHER_DOT` names.
fn drawn(folder: &Folder, file: &str) -> Svg {
    let draw = |program: &str| finish(Command::new(program).arg("-Tsvg").arg(folder.path(file))).ok();
    if let Ok(other) = std::env::var("GRUNDY_OTHER_DOT") {
        draw(&other);
    }
    Svg(draw("dot"))
}

fn by_graphviz(folder: &Folder, command: &str) -> Svg {
    folder.run(&format!("{command} -o picture.dot")).ok();
    drawn(folder, "picture.dot")
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_the_same_picture_with_14_points_and_no_warning() {
    let folder = Folder::new();
    let charts = tables().into_iter().map(|table| format!("table {table}"));
    for command in slides().into_iter().chain(charts).chain(workings()) {
        let (theirs, ours) = (by_graphviz(&folder, &command), Svg(folder.run(&format!("{command} --format svg")).ok()));
        assert!(theirs.points_on(SLIDE) >= 14.0, "{command}");
        for side in 0..2 {
            assert!((theirs.size()[side] / ours.size()[side] - 1.0).abs() < 0.12, "{command}");
        }
        // Stones, pins and queens are text to Graphviz, and shapes in SVG.
        let words = |svg: &Svg| {
            let mut words: Vec<String> =
                texts(&svg.0).iter().map(|text| text.replace(['●', '○', '▮', '▯', '♛'], "")).collect();
            // Graphviz keeps a second space as a no-break one.
            words.iter_mut().for_each(|text| *text = text.replace('\u{a0}', " "));
            words.retain(|text| !text.trim().is_empty());
            words.sort();
            words
        };
        assert_eq!(words(&theirs), words(&ours), "{command}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_every_kind_of_tree_and_keeps_a_strangers_text_as_text() {
    let folder = hostile();
    for example in examples().into_iter().chain([
        format!("lol {}", "L".repeat(90) + ".."),
        "euclid 15 24".into(),
        "nim 1e18 888888888888".into(),
        "abs 1e9 88888888 1e18 5".into(),
    ]) {
        for flags in ["--merge", "--strategy", "--blank", "--cutoffs", "--show mex,steps,moves,xor,players"] {
            let command = format!("tree {example} {flags}");
            let is_among = |starts: &[&str]| starts.iter().any(|start| example.starts_with(start));
            if flags == "--strategy" && is_among(&["queens", "sudoku", "subset-sum", "permutations"]) {
                folder.run(&command).refused("has only one");
            } else if flags == "--cutoffs" && is_among(&["staircase-nim", "moore", "lasker", "nim 1e18"]) {
                folder.run(&command).refused("too long to show its cut-offs");
            } else {
                assert!(by_graphviz(&folder, &command).points_on(SLIDE) >= 14.0, "{command}");
            }
        }
    }
    let names = [r"\N\l\", "&lt;<b>x</b>", "]", "\"a\" -- 'b'"];
    let edges: String =
        names.iter().map(|name| format!("a -> \"{}\"\n", name.replace('\\', r"\\").replace('"', "\\\""))).collect();
    folder.write("names.dot", format!("digraph {{\n{edges}}}"));
    for command in ["tree graph:names.dot a", "tree graph:names.dot a --merge --show moves", "table graph:names.dot"] {
        let ours = texts(&folder.run(&format!("{command} --format svg")).ok());
        let theirs = texts(&by_graphviz(&folder, command).0);
        assert!(
            ours.iter().any(|text| text.contains("&lt;<b>")) && ours.iter().all(|text| theirs.contains(text)),
            "{theirs:?}"
        );
    }
    has(&by_graphviz(&folder, "tree graph:hostile.dot start").0, "</svg>");
}

#[test]
#[ignore = "needs Graphviz"]
fn png_pdf_and_frames_come_from_graphviz() {
    let folder = Folder::new();
    for command in ["tree nim 1 2", "table wythoff", "table kayles", "table kayles --to 200"] {
        for (name, magic) in [("picture.png", &b"\x89PNG"[..]), ("picture.pdf", b"%PDF")] {
            folder.run(&format!("{command} -o {name}")).ok();
            assert!(fs::read(folder.path(name)).unwrap().starts_with(magic), "{command}");
        }
    }
    for format in ["dot", "png"] {
        folder.run(&format!("trace abs 5 7 9 2 6 --frames out --format {format}")).ok();
    }
    let pixels = |number: usize| fs::read(folder.path(&format!("out/{number:04}.png"))).unwrap()[16..24].to_vec();
    for number in 1..=20 {
        assert_eq!(drawn(&folder, &format!("out/{number:04}.dot")).size(), drawn(&folder, "out/0001.dot").size());
        assert_eq!(pixels(number), [1280u32.to_be_bytes(), 720u32.to_be_bytes()].concat());
    }
}

/// A test that calls this has `latex_` in its name, by which `.ci/run` leaves it to `--release`.
fn typeset(folder: &Folder, document: &str) -> String {
    folder.write("document.tex", document);
    let flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "document.tex"];
    // It may tell standard error of fonts that it makes.
    let run = finish(Command::new("pdflatex").args(flags).current_dir(&folder.0));
    assert_eq!(run.code, 0, "{}", run.out);
    run.out
}

#[test]
#[ignore = "needs Graphviz and LaTeX"]
fn latex_makes_a_slide_of_each_frame_from_the_manuals_beamer_lines() {
    let manual = include_str!("../../docs/pictures.md");
    let folder = Folder::new();
    folder.run(manual.lines().find_map(|line| line.strip_prefix("grundy ")).unwrap()).ok();
    let document = manual.split("```latex\n").nth(1).unwrap().split("```").next().unwrap();
    has(&typeset(&folder, document), &format!("({} pages", folder.path("steps").read_dir().unwrap().count()));
}

#[test]
#[ignore = "needs LaTeX"]
fn latex_sets_every_table_and_every_working() {
    let folder = hostile();
    let tables = tables().into_iter().filter(|table| table != "tictactoe" && !table.contains("99"));
    let commands = tables.map(|table| format!("table {table}")).chain(
        ["table graph:hostile.dot", "solve multiplication 162", "compare lol L..L", "explain abs 5 7 9 2 6"]
            .map(String::from),
    );
    let commands = commands.chain(workings());
    let body: String = commands.map(|command| folder.run(&format!("{command} --format latex")).ok()).collect();
    let log = typeset(&folder, &format!("\\documentclass{{article}}\\begin{{document}}\n{body}\\end{{document}}"));
    has(&log, "Output written");
}
