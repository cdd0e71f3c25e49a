//! A teacher's own tree: names, decimals, a search from the right, and views that all tell one story.

use crate::{
    run::{Folder, feed, grundy, has},
    svg::{SLIDE, Svg, texts},
};
use serde_json::{Value as Json, json};

pub const EXAM: &str = "A[B[3,12,8],C[2,4.5,-inf],D[14,5,2]]";
pub const SIXTEEN: &str = "[[[[10,11],[9,12]],[[14,15],[13,14]]],[[[5,2],[4,1]],[[3,22],[20,21]]]]";

struct Node {
    name: String,
    score: f64,
    children: Vec<Node>,
}

impl Node {
    fn random(name: String, rng: &mut fastrand::Rng) -> Node {
        let count = if name.len() > 3 { 0 } else { rng.usize(usize::from(name.len() == 1)..=3) };
        let children = (0..count).map(|place| Node::random(format!("{name}{place}"), rng)).collect();
        let score = rng.choice([-1.5, 0.0, 0.25, 1.0, 2.0, 3.0, 3.5, f64::INFINITY, f64::NEG_INFINITY]).unwrap();
        Node { name, score, children }
    }

    fn text(&self) -> String {
        let children: Vec<String> = self.children.iter().map(Node::text).collect();
        let below = if children.is_empty() { format!("={}", self.score) } else { format!("[{}]", children.join(",")) };
        format!("{}{below}", self.name)
    }

    /// The textbook's search. It lists each call with its window, and counts the cut-offs.
    fn search(&self, [mut alpha, mut beta]: [f64; 2], from_right: bool, calls: &mut Vec<Call>) -> f64 {
        let (index, is_max) = (calls.len(), self.name.len() % 2 == 1);
        calls.push((self.name.clone(), alpha, beta, false));
        if self.children.is_empty() {
            return self.score;
        }
        let mut children: Vec<&Node> = self.children.iter().collect();
        if from_right {
            children.reverse();
        }
        let mut best = if is_max { f64::NEG_INFINITY } else { f64::INFINITY };
        for child in children {
            let score = child.search([alpha, beta], from_right, calls);
            best = if is_max { best.max(score) } else { best.min(score) };
            (alpha, beta) = if is_max { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
            if alpha >= beta {
                calls[index].3 = true;
                break;
            }
        }
        best
    }
}

type Call = (String, f64, f64, bool);

fn number(field: &Json, open: f64) -> f64 {
    field.as_f64().or(field.as_str().map(|text| text.parse().unwrap())).unwrap_or(open)
}

#[test]
fn the_tree_and_the_trace_agree_with_the_textbooks_search_from_either_side() {
    let mut rng = fastrand::Rng::with_seed(1);
    for order in ["left", "right"].repeat(15) {
        let (root, mut calls) = (Node::random("A".into(), &mut rng), Vec::new());
        let score = root.search([f64::NEG_INFINITY, f64::INFINITY], order == "right", &mut calls);
        let subject = format!("minimax {} --order {order} --format json", root.text());
        let tree = grundy(&format!("tree {subject} --cutoffs --depth 9")).json();
        let mut nodes: Vec<&Json> = tree["nodes"].as_array().unwrap().iter().filter(|it| it["cut"] == false).collect();
        nodes.sort_by_key(|node| node["order"].as_u64());
        let call = |node: &&Json| {
            let (alpha, beta) = (number(&node["alpha"], f64::NEG_INFINITY), number(&node["beta"], f64::INFINITY));
            (node["name"].as_str().unwrap().to_string(), alpha, beta, node["cutoff"] == true)
        };
        assert_eq!((Vec::from_iter(nodes.iter().map(call)), number(&nodes[0]["score"], 9.0)), (calls.clone(), score));

        let trace = grundy(&format!("trace {subject}")).ok();
        let events: Vec<Json> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(events.last().unwrap()["cutoffs"], calls.iter().filter(|call| call.3).count(), "{subject}");
        for event in events.iter().filter(|event| event.get("bound").is_some()) {
            let node = nodes.iter().find(|node| node["position"] == event["position"]).unwrap();
            assert_eq!(event["bound"], node["bound"], "{subject}");
        }
    }
}

#[test]
fn a_cut_off_after_the_last_child_is_counted_and_marked() {
    let subject = "minimax [[3,12,8],[2,4,6],[14,5,2]]";
    let (trace, tree) = (grundy(&format!("trace {subject}")).ok(), grundy(&format!("tree {subject} --cutoffs")).ok());
    has(&trace, "with nothing left to skip");
    has(&trace, "Cut-offs: 2.");
    assert_eq!([trace.matches("is ≤ 2)").count(), tree.matches("score ≤ 2").count()], [2, 2]);
    let picture = Svg(grundy(&format!("tree {subject} --cutoffs --format svg")).ok()).words();
    assert_eq!([tree.matches("α 3 ≥ β 2").count(), picture.matches("α 3 ≥ β 2").count()], [2, 2]);
}

#[test]
fn every_view_speaks_of_a_node_by_its_name() {
    for command in ["trace", "tree", "table", "solve", "explain"] {
        let text = grundy(&format!("{command} minimax {EXAM}")).ok().replace(EXAM, "");
        assert!(text.contains('C') && !text.contains("child") && !text.contains("C["), "{text}");
    }
    has(&grundy(&format!("tree minimax {EXAM} --format mermaid")).ok(), "[\"C<br>");
    let solved = grundy("solve minimax min R[x=-inf,y=0.50] --format json").json();
    assert_eq!((&solved["position"], &solved["score"]), (&json!("min R[x=-inf,y=0.5]"), &json!("-inf")));
    // H and Q are otherwise short for hint and quit.
    has(&feed("quiz minimax A[Q[1,2],H[3,4]] --ask move", "Q\nh\n").ok(), "Right. Go to H");
    grundy("trace nim 1 2 --order right").refused("is for a given tree");
}

#[test]
fn a_quiz_asks_for_alpha_and_beta_at_a_node() {
    let text = feed(&format!("quiz minimax {EXAM} --ask window --node c"), "3 5\n2 inf\nα = 3.0, β = +∞\n").ok();
    for reply in ["α is right, but β is not", "β is right, but α is not", "Right. The search enters C with α = 3"]
    {
        has(&text, reply);
    }
    has(&feed(&format!("quiz minimax {EXAM} --node C --order right"), "2 inf\n").ok(), "Right.");
    has(&feed("quiz minimax [5,[[[3,9],7],8]] --ask window", "5 inf\n").ok(), "as it enters D? Right.");
    grundy("quiz minimax A[5,B[1,C[2,3]]] --node C").refused("never enters C");
    grundy(&format!("quiz minimax {EXAM} --node Z")).refused("A, B, C, D");
}

#[test]
fn pruned_leaves_are_given_by_score_or_by_name() {
    let replies = |typed: &str| feed("quiz minimax A[x=5,B[b1=1,C[n=1,c2=2.5]]] --ask pruned", typed).ok();
    for right in ["1 2.5\n", "n, c2\n", "C N c2\n", "2.50 n\n"] {
        has(&replies(right), "Right.");
    }
    has(&replies("b1 c2\n"), "Not right. The search does come to b1.");
}

#[test]
fn a_picture_keeps_every_leaf_that_can_be_read() {
    for (tree, leaves) in [(SIXTEEN, 16), ("random 1 3 3", 27), ("random 2 2 5", 32)] {
        let picture = Svg(grundy(&format!("tree minimax {tree} --cutoffs --format svg")).ok());
        let is_leaf = |node: &&String| !node.split("</title>").next().unwrap().contains('[');
        assert_eq!(picture.groups("node").iter().filter(is_leaf).count(), leaves, "{tree}");
        assert!(picture.points_on(SLIDE) >= 14.0);
    }
    let drawn = |flags: &str| Svg(grundy(&format!("tree minimax {SIXTEEN} --cutoffs --format svg {flags}")).ok());
    assert_eq!(texts(&drawn("").nodes("14")[0]), ["14", "#11"]);
    assert!(!drawn("--hide order").words().contains('#') && drawn("--hide order").words().contains("α 10 ≥ β 9"));
    assert!(!grundy(&format!("tree minimax {EXAM} --cutoffs --hide order")).ok().contains('#'));
}

#[test]
fn the_first_step_shows_the_whole_tree_and_only_the_last_the_result() {
    let folder = Folder::new();
    folder.run(&format!("trace minimax {EXAM} --order right --frames out")).ok();
    let first = Svg(folder.read("out/0001.svg"));
    assert_eq!(first.groups("node").len(), 13);
    has(&first.words(), "B 3 12 8 C 2 4.5 -∞ D 14 5 2");
    assert!(!first.0.contains("dasharray"));

    let page = grundy(&format!("trace minimax {EXAM} --format html")).ok();
    let stepper = page.split(r#"<div class="stepper""#).nth(1).unwrap().split("<details").next().unwrap();
    let (frames, rest) = stepper.split_once('\n').unwrap();
    let sentences: Vec<&str> = frames.split("says").collect();
    assert_eq!(sentences.iter().position(|it| it.contains("Result: score 3")), Some(sentences.len() - 1));
    assert!(!rest.contains("Result"));
}

#[test]
fn a_numbered_node_is_not_taken_for_a_leaf_and_equal_leaves_are_told_apart() {
    grundy("solve minimax A[1[2,3],2[4,5]]").refused("could be a leaf or a name");
    has(&grundy("solve minimax A[3,3,B[1]] --brief").ok(), "child 1, child 2");
    has(&feed("quiz minimax A[B[w=5],C[x=5,D[y=5,z=6]]] --ask pruned", "y z\n").ok(), "skipped are y=5, z=6.");
}
