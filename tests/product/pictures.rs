//! Trees as pictures: what their nodes show, and that a class can read them.

use crate::{
    run::{Folder, course, examples, grundy, has},
    svg::{SLIDE, Svg, texts},
};
use regex::Regex;

fn picture(flags: &str) -> Svg {
    Svg(grundy(&format!("tree {flags} --format svg")).ok())
}

/// Every game's example and every tree in the lessons, in both languages.
pub fn slides() -> Vec<String> {
    let mut commands: Vec<String> = examples().iter().map(|example| format!("tree {example}")).collect();
    for lesson in course() {
        let path = format!("{}/lessons/en/{lesson}.md", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let cells = text.split("```grundy").skip(1).filter_map(|cell| cell.lines().nth(1));
        commands.extend(cells.filter(|line| line.starts_with("tree ")).map(String::from));
    }
    assert!(commands.len() >= examples().len() + 14);
    commands.iter().flat_map(|command| ["en", "zh"].map(|lang| format!("{command} --lang {lang}"))).collect()
}

#[test]
fn every_example_and_every_tree_in_the_lessons_has_14_points_on_a_slide() {
    for command in slides() {
        let picture = Svg(grundy(&format!("{command} --format svg")).ok());
        assert!(picture.points_on(SLIDE) >= 14.0 && picture.groups("node").len() > 1, "{command}");
    }
}

#[test]
#[ignore = "lays out every game in five ways"]
fn slow_any_tree_with_no_size_flag_has_14_points_on_a_slide() {
    let long = [
        "nim 1e18 999999999999999999 7".into(),
        format!("lol {}", "L..O.".repeat(60)),
        format!("nim {}", "9 ".repeat(300)),
    ];
    for position in examples().into_iter().chain(long).chain(["chomp 60 2".into(), "staircase 5 900 1000".into()]) {
        for flags in ["--merge", "--strategy", "--blank", "--direction right", "--show mex,moves,xor --direction down"]
        {
            let has_one_player =
                ["queens", "sudoku", "subset-sum", "permutations"].iter().any(|game| position.starts_with(game));
            if flags == "--strategy" && has_one_player {
                grundy(&format!("tree {position} {flags}")).refused("has only one");
                continue;
            }
            assert!(picture(&format!("{position} {flags}")).points_on(SLIDE) >= 14.0, "{position} {flags}");
        }
    }
}

#[test]
fn a_page_of_another_shape_is_fitted_too() {
    for (shape, page) in [("4:3", [720.0, 540.0]), ("9:16", [540.0, 960.0]), ("a4", [540.0, 780.0])] {
        for position in ["nim 3 4 5", "tictactoe .../.../...", "abs 4 7 6 1 5 2 --cutoffs"] {
            assert!(picture(&format!("{position} --page {shape}")).points_on(page) >= 14.0, "{position} {shape}");
        }
    }
    grundy("tree nim 1 --page 9:0").refused("such as 16:9");
}

#[test]
fn all_of_nim_1_2_3_fits_as_14_nodes_and_text_keeps_its_own_default() {
    let whole = picture("nim 1 2 3");
    assert_eq!(whole.groups("node").len(), 14);
    assert!(!whole.words().contains("Left out"));
    assert_eq!(grundy("tree nim 1 2 3 --format json").json()["nodes"].as_array().unwrap().len(), 33);
}

#[test]
fn one_line_counts_the_moves_that_are_left_out_and_gives_no_advice_on_flags() {
    let words = picture("nim 3 4 5").words();
    let marked = Regex::new(r"\+(\d+)").unwrap();
    let moves: u32 = marked.captures_iter(&words).map(|found| found[1].parse::<u32>().unwrap()).sum();
    has(&words, &format!("{moves} moves left out"));
    assert!(moves > 100 && !words.contains("--"), "{words}");
    let bare = picture("nim 3 4 5 --hide legend").words();
    assert!(bare.contains("left out") && !bare.contains("Bold"), "{bare}");
}

#[test]
fn a_node_draws_its_stones_with_those_just_taken_and_its_value_is_largest() {
    let node = &picture("nim 2 3 --depth 1").nodes("2 1")[0];
    let stones = |fill: &str| Regex::new(&format!(r#"<ellipse[^>]*fill="{fill}""#)).unwrap().find_iter(node).count();
    assert_eq!((stones("#1c1e21"), stones("#ffffff")), (3, 2));
    assert_eq!(texts(node), ["3→1", "3", "2⊕1", "mex{0,1,2}", "(+3)"]);
    let sizes = Regex::new(r#"font-size="(\d+)""#).unwrap();
    assert_eq!(
        sizes.captures_iter(node).map(|size| size[1].to_string()).collect::<Vec<_>>(),
        ["16", "26", "16", "16", "16"]
    );
}

#[test]
fn flags_choose_what_a_node_shows_and_the_way_that_the_tree_grows() {
    assert_eq!(
        texts(&picture("nim 2 3 --depth 1 --hide mex,xor,moves --show steps").nodes("2 1")[0]),
        ["3", "length 3", "(+3)"]
    );
    let [down, right] =
        ["down", "right"].map(|way| grundy(&format!("tree nim 1 2 --direction {way} --format dot")).ok());
    assert!(down.contains("rankdir=TB") && right.contains("rankdir=LR"));
    grundy("tree nim 1 --show mex --hide mex").refused("both --show and --hide");
}

const PRUNED: &str = "abs 4 7 6 1 5 2 --cutoffs";

#[test]
fn a_pruned_node_shows_its_order_its_window_its_bound_and_the_cause_of_its_cut() {
    let picture = picture(PRUNED);
    let node = &picture.nodes("y 6 7 1 5 2")[0];
    has(&texts(node).join(" "), "7 [5, +∞] α 5 ≥ β 4 ≤ 4");
    assert!(node.contains("<polygon") && picture.nodes("6 5 2")[0].contains("stroke-dasharray"));
    has(&grundy(&format!("tree {PRUNED}")).ok(), "y 6 7 1 5 2 MIN to move: score ≤ 4 #7 [5, +∞], cut: α 5 ≥ β 4");
    has(&grundy("trace abs 4 7 6 1 5 2").ok(), "cut-off: alpha 5 ≥ beta 4 │ └─return 4 (a bound: the score is ≤ 4)");
    let dot = grundy(&format!("tree {PRUNED} --format dot")).ok();
    assert!(dot.contains("shape=house") && dot.contains("shape=invhouse"));
}

#[test]
fn json_has_the_bound_beside_the_true_score_and_null_for_an_infinity() {
    let nodes = grundy(&format!("tree {PRUNED} --format json")).json()["nodes"].clone();
    let node = nodes.as_array().unwrap().iter().find(|node| node["position"] == "y 6 7 1 5 2").unwrap();
    let fields = ["score", "bound", "returned", "order", "alpha", "beta"].map(|field| node[field].to_string());
    assert_eq!(fields, ["3", r#""upper""#, "4", "7", "5", "null"]);
    assert!(nodes[0].get("bound").is_some_and(|bound| bound.is_null()));
    let events = grundy("trace abs 4 7 6 1 5 2 --format json").ok();
    has(&events, r#"{"event":"call","depth":0,"position":"4 7 6 1 5 2","alpha":null,"beta":null}"#);
    has(&events, r#"{"event":"cutoff","depth":1,"position":"y 6 7 1 5 2","alpha":5,"beta":4}"#);
    assert!(!grundy("trace abs 4 7 6 1 5 2 --variant plain --format json").ok().contains("alpha"));
}

#[test]
fn a_blank_tree_has_places_to_fill_in_and_gives_only_its_frontier() {
    let blank = picture("nim 2 3 --depth 1 --blank");
    assert_eq!(texts(&blank.nodes("2 3")[0]), ["mex{______}"]);
    assert_eq!(texts(&blank.nodes("2 1")[0]), ["3→1", "3", "(+3)"]);
    assert!(!blank.0.contains(r#"stroke-width="3""#));
    let text = grundy("tree nim 2 3 --depth 1 --blank").ok();
    has(&text, "2 3 A to move: ____ SG __ = mex {______}");
    has(&text, "2 1 B to move: win SG 3 = mex {0, 1, 2} (+ 3 moves)");
    let nodes = grundy(&format!("tree {PRUNED} --blank --format json")).json()["nodes"].clone();
    for node in nodes.as_array().unwrap() {
        assert!(
            node["score"].is_null() != node["over"] && node["bound"].is_null() && node["alpha"].is_null(),
            "{node}"
        );
    }
}

#[test]
fn mermaid_past_its_limits_gets_a_warning_and_is_still_written() {
    grundy("tree nim 1 2 3 --format mermaid").ok();
    let folder = Folder::new();
    let edges = |count: usize| (0..count).map(|node| format!("a -> n{node}\n")).collect::<String>();
    folder.write("wide.txt", edges(520));
    for (subject, cause) in [("graph:wide.txt a", "this has 521 and"), ("nim 1 2 3", "this has 447 and")] {
        let run = folder.run(&format!("tree {subject} --depth 9 --format mermaid"));
        assert!(run.code == 0 && run.out.starts_with("flowchart"), "{subject}");
        has(&run.err, cause);
    }
}

#[test]
fn the_order_of_visits_is_that_of_the_search_however_much_is_drawn() {
    let deal = "abs 3 9 4 8 1 6 2 7 --cutoffs";
    for flags in ["--depth 1", "--depth 9", ""] {
        let nodes = grundy(&format!("tree {deal} {flags} --format json")).json()["nodes"].clone();
        assert_eq!([3, 4, 5, 6].map(|node| nodes[node]["order"].as_u64().unwrap()), [5, 7, 11, 13], "{flags}");
    }
    has(&grundy(&format!("tree {deal} --depth 1")).ok(), "cut: α");
    let picture = picture(deal);
    assert!(picture.words().contains(" #13 ") && picture.words().contains("Dashed: pruned"), "{}", picture.words());
}

#[test]
fn a_tree_speaks_of_grundy_values_only_where_they_can_be_worked_out_from_it() {
    for flags in ["--cutoffs", "--strategy --blank"] {
        for words in [picture(&format!("nim 2 3 {flags}")).words(), grundy(&format!("tree nim 2 3 {flags}")).ok()] {
            assert!(!words.contains("mex") && !words.contains("SG"), "{words}");
        }
    }
    assert_eq!(grundy("tree nim 2 3 --cutoffs --format json").json()["nodes"][0]["grundy"], 1);
}

#[test]
fn a_blank_root_with_too_many_moves_is_told_where_the_others_lead() {
    has(&grundy("tree nim 5 6 7 --blank").ok(), "____ SG __ = mex {______} (+ 6 moves, to SG │ {0, 1, 2, 5, 6, 7})");
    has(&grundy("tree lol L........ --blank --max-nodes 3").ok(), "A to move: ____ (+ 14 moves, the best to: draw");
    has(&picture("wythoff 9 14 --blank").words(), "to SG {");
    has(&grundy("tree nim 5000 --blank").ok(), "The root's value is given");
}

#[test]
fn a_caption_is_one_line_without_the_command() {
    for command in slides() {
        let captions = Svg(grundy(&format!("{command} --format svg")).ok()).groups("caption");
        let (lines, game) = (texts(&captions.concat()), command.split(' ').nth(1).unwrap());
        assert!(lines.len() <= 1 && !lines.concat().contains(game), "{command}: {lines:?}");
    }
}

#[test]
fn a_key_explains_only_what_is_drawn() {
    assert!(!picture("chomp 20 20 3").words().contains("Marked"));
    assert!(!picture("tictactoe XXX/OO./...").words().contains("Length"));
    has(&picture("abs 4 7 6 1 5 2 --strategy").words(), "Only a strategy for MAX");
}

#[test]
fn a_tree_too_large_to_lay_out_is_still_written_as_dot() {
    let dot = grundy("tree nim 3 4 5 --max-nodes 2001 --format dot").ok();
    assert_eq!(dot.matches(" -> ").count(), 2000);
    has(&dot, r#"label="3 4 5\nA to move: win\nSG 2 = mex {0, 1, 3-7}""#);
    grundy("tree nim 3 4 5 --max-nodes 2001 --format svg").refused("at most 2,000 nodes");
}
