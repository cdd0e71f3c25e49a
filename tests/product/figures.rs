//! Figures as the books draw them, and every game's working as a picture and as LaTeX.

use crate::{
    run::{examples, grundy, has},
    svg::{SLIDE, Svg, texts},
};
use itertools::Itertools;
use regex::Regex;

fn picture(command: &str) -> Svg {
    Svg(grundy(&format!("{command} --format svg")).ok())
}

fn numbers(pattern: &str, svg: &str) -> Vec<Vec<f64>> {
    let numbers =
        |found: regex::Captures| found.iter().skip(1).map(|it| it.unwrap().as_str().parse().unwrap()).collect();
    Regex::new(&pattern.replace('N', r"([-\d.]+)")).unwrap().captures_iter(svg).map(numbers).collect()
}

/// The edges that a drawing of Hackenbush shows, read back from where its lines end.
fn drawn_edges(node: &str) -> Vec<[u64; 2]> {
    let ovals = numbers(r#"<ellipse cx="N" cy="N"[^>]*>\s*<text[^>]*>N<"#, node);
    let ground = numbers(r#"<rect x="[^"]*" y="N" width="[^"]*" height="4""#, node)[0][0];
    assert!(ovals.iter().all(|oval| oval[1] < ground));
    let node_at = |x: f64, y: f64| match ovals.iter().find(|oval| (oval[0] - x).hypot(oval[1] - y) < 13.0) {
        Some(oval) => oval[2] as u64,
        None if (y - ground).abs() < 0.2 => 0,
        None => panic!("a line ends in the air: {node}"),
    };
    let lines = numbers(r#"<path d="MN,NC\S+ \S+ N,N""#, node);
    let ends = lines.iter().map(|line| [node_at(line[0], line[1]), node_at(line[2], line[3])]);
    ends.map(|[a, b]| [a.min(b), a.max(b)]).sorted().collect()
}

#[test]
fn hackenbush_has_a_line_for_each_edge_from_node_to_node() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut graphs = vec![vec![[0, 1], [1, 2], [2, 3], [1, 3], [2, 4], [4, 5], [3, 6]]];
    for _ in 0..25 {
        let mut edges: Vec<[u64; 2]> = (1..=6).map(|node| [rng.u64(0..node), node]).collect();
        edges.extend((0..rng.usize(..6)).map(|_| rng.u64(0..=6)).collect_vec().iter().map(|&b| [rng.u64(0..=b), b]));
        graphs.push(edges);
    }
    for mut edges in graphs {
        let typed = edges.iter().map(|[a, b]| format!("{a}-{b}")).join(" ");
        let picture = picture(&format!("tree hackenbush {typed} --depth 0"));
        edges.sort();
        assert_eq!(drawn_edges(&picture.groups("node")[0]), edges, "{typed}");
        assert!(!picture.words().contains('→'));
    }
}

#[test]
fn only_text_explains_the_arrows_that_stand_for_cycles() {
    has(&grundy("explain hackenbush 0-1-2-0").ok(), "ends in an arrow");
    assert!(!grundy("explain hackenbush 0-1-2-0 --format html").ok().contains("ends in an arrow"));
}

#[test]
fn a_queen_is_a_crown_that_needs_no_font() {
    let board = &picture("tree queens 4 / 2 4 1 --depth 0").groups("node")[0];
    assert_eq!((board.matches(r#"stroke-linecap="round""#).count(), board.contains('♛')), (3, false));
}

#[test]
fn the_working_of_nim_is_its_table_of_bits() {
    let slide = picture("explain nim 13 12 8");
    has(&slide.words(), "13 1 1 0 1 12 1 1 0 0 8 1 0 0 0 xor 1 0 0 1");
    assert_eq!(texts(&slide.groups("caption")[0]), ["The player to move wins. Winning moves: 13→4, 12→5, 8→1."]);
    grundy("solve nim 13 12 8 --format svg").refused("cannot be written as svg");
}

pub fn workings() -> Vec<String> {
    let others = [
        "ends 10 80 90 30",
        "every-sg 12,34 15,24",
        "minimax A[B[3,-inf],C[2.5,inf]]",
        "nim 1 2 4 --misere",
        "nim 0",
        "nim 1e18 77",
        "euclid 832040 1346269",
        "every-sg 12,34 15,24 3,10 13,21 4,6 89,144 5,7",
        "hackenbush 0-1-2-3-1 2-4-4",
        "coins:ruler heads 6 10 12 15",
    ];
    examples().into_iter().chain(others.map(String::from)).map(|example| format!("explain {example}")).collect()
}

#[test]
fn every_games_working_fits_a_slide_with_one_line_of_caption() {
    for command in workings() {
        for (flags, page) in [("--lang en", SLIDE), ("--lang zh --page 4:3", [720.0, 540.0])] {
            let slide = picture(&format!("{command} {flags}"));
            assert!(slide.points_on(page) >= 14.0, "{command} {flags}");
            assert_eq!(texts(&slide.groups("caption")[0]).len(), 1, "{command} {flags}");
            assert!(!texts(&slide.groups("chart")[0]).is_empty(), "{command}");
        }
    }
}

#[test]
fn latex_of_every_games_working_has_only_what_plain_latex_can_set() {
    for command in workings() {
        let latex = grundy(&format!("{command} --format latex")).ok();
        assert!(latex.lines().all(|line| line.starts_with('%') || line.is_ascii()), "{latex}");
    }
    has(&grundy("explain nim 13 12 8 --brief --format latex").ok(), r"\hline \texttt{xor~~1~0~0~1} \\");
}
