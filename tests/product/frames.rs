//! `trace --frames`: a picture a step, on one layout.

use crate::{
    run::{Folder, has},
    svg::{SLIDE, Svg, texts},
};
use regex::Regex;

fn frames(search: &str) -> Vec<Svg> {
    let folder = Folder::new();
    folder.run(&format!("trace {search} --frames out")).ok();
    let count = folder.path("out").read_dir().unwrap().count();
    (1..=count).map(|number| Svg(folder.read(&format!("out/{number:04}.svg")))).collect()
}

fn captioned<'a>(frames: &'a [Svg], sentence: &str) -> &'a Svg {
    frames.iter().find(|frame| frame.words().contains(sentence)).unwrap()
}

#[test]
fn there_is_a_frame_for_each_event_and_no_node_ever_moves() {
    let outline = Regex::new(r#"<(?:rect|polygon) (x="\S+ y="\S+ width="\S+ height="\S+|points="[^"]*")"#).unwrap();
    for search in
        ["lol L..L", "nim 1 2", "abs 4 7 6 1 5 2", "every-sg 3,2 5,2", "chomp 2 2 --variant cutoff", "kayles 3"]
    {
        let (frames, events) = (frames(search), Folder::new().run(&format!("trace {search} --format json")).ok());
        assert_eq!(frames.len(), events.lines().count() - 1, "{search}");
        let places = |frame: &Svg| {
            frame.groups("node").iter().map(|node| outline.captures(node).unwrap()[1].to_string()).collect::<Vec<_>>()
        };
        assert_eq!(places(&frames[0]).len(), 1);
        for pair in frames.windows(2) {
            assert!(pair[0].size() == pair[1].size() && places(&pair[1]).starts_with(&places(&pair[0])), "{search}");
            assert_ne!(pair[0].words(), pair[1].words());
        }
        assert!(search.starts_with("every") || frames[0].points_on(SLIDE) >= 14.0, "{search}");
    }
}

#[test]
fn a_mex_set_grows_and_a_memo_hit_points_to_where_it_was_worked_out() {
    let frames = frames("nim 1 2");
    let mut roots: Vec<String> = frames.iter().map(|frame| texts(&frame.nodes("1 2")[0]).join(" ")).collect();
    roots.dedup();
    assert_eq!(roots, ["?", "? {2}", "? {1,2}", "? {0,1,2}", "3 mex{0,1,2}"]);
    let nodes = captioned(&frames, "0 1 is in the memo").nodes("0 1");
    assert!(nodes[0].contains("stroke-dasharray") && texts(&nodes[1]).contains(&"memo".into()), "{nodes:?}");
}

#[test]
fn a_skipped_move_appears_with_its_cut_and_no_sooner() {
    let frames = frames("abs 4 7 6 1 5 2");
    let cut = frames.iter().position(|frame| frame.words().contains("alpha 5 ≥ beta 4")).unwrap();
    assert!(frames[cut - 1].nodes("6 5 2").is_empty() && frames[cut].nodes("6 5 2")[0].contains("stroke-dasharray"));
    has(&texts(&frames[cut + 1].nodes("y 6 7 1 5 2")[0]).join(" "), "α 5 ≥ β 4 ≤ 4");
}

#[test]
fn an_undo_is_a_dashed_arrow_back_and_a_mark_on_the_cell() {
    let frames = frames("lol L..L");
    let undo = captioned(&frames, "Undo the move: the position is L..L again.");
    assert!(undo.groups("edge").iter().any(|edge| edge.contains("stroke-dasharray") && edge.contains("<polygon")));
    assert!(undo.nodes("L..L")[0].contains("#ffe066") && !frames[0].nodes("L..L")[0].contains("#ffe066"));
}

#[test]
fn under_a_tree_that_is_too_small_to_read_the_stack_is_drawn_again() {
    let frames = frames("nim 1 2 3");
    has(&texts(&frames[frames.len() - 1].groups("close-up")[0]).join(" "), "0 mex{1,2,3}");
    assert!(self::frames("nim 1 2")[0].groups("close-up").is_empty());
}

#[test]
fn too_many_frames_are_refused_with_ways_to_have_fewer_that_work() {
    let folder = Folder::new();
    folder.run("trace nim 3 4 5 --frames out").refused("more than 500 steps").refused("--depth N").refused("--limit N");
    assert!(!folder.path("out").exists());
    assert_eq!(frames("nim 3 4 5 --depth 1").len(), 50);
    has(&frames("nim 3 4 5 --limit 7")[6].words(), "The search goes on.");
}

#[test]
fn files_that_were_there_are_kept_and_a_failure_replaces_none() {
    let folder = Folder::new();
    folder.write("out/0007.dot", "mine");
    crate::run::finish(folder.command("trace nim 1 --frames out --format png").env("PATH", "")).refused("graphviz");
    folder.write("out/0001.png", "old").run("trace nim 1 --frames out --format png").refused("did not write it");
    assert_eq!((folder.read("out/0001.png").as_str(), folder.path("out").read_dir().unwrap().count()), ("old", 2));
    has(&folder.run("trace nim 1 --frames out --format dot").err, "ends at 0006.dot");
    assert_eq!(folder.read("out/0007.dot"), "mine");
    folder.run("trace nim 1 --frames out --format csv").refused("svg, dot, png, pdf");
    folder.run("trace nim 1 --frames out/0001.png").refused("out/0001.png: this is a file");
}

#[test]
fn a_cell_cannot_write_frames() {
    let folder = Folder::new();
    has(
        &folder.write("a.md", "# A\n```grundy\ntrace nim 1 --frames out\n```\n").run("check a.md").err,
        "cannot write files",
    );
    assert!(!folder.path("out").exists());
}
