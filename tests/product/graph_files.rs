//! Graph files: read as they were meant, or refused.

use crate::{
    external::data,
    input::saved,
    run::{Folder, Run, feed, has},
};

fn on(text: impl AsRef<[u8]>, line: &str) -> Run {
    Folder::new().write("g", text).run(line)
}

#[track_caller]
fn values(text: &str, game: &str) -> String {
    let table = on(text, &format!("table {game} --format csv")).ok();
    let mut rows: Vec<&str> = table.lines().skip(1).collect();
    rows.sort();
    rows.join(" ")
}

#[test]
fn a_graph_is_the_same_in_dot_and_as_an_edge_list() {
    let table = |bytes: &[u8]| Folder::new().write("g", bytes).run("solve graph:g a 终点 --format json").ok();
    let (list, dot) = (
        "a b\na 终点\nb 终点\n",
        "// mine\nstrict digraph G {\n rankdir=LR; node [shape=box]\n a -> {b \"终点\"} [label=\"x -> y\"]\n b:p -> 终点 /* end */\n}\n",
    );
    let expected = table(list.as_bytes());
    has(&expected, r#""grundy":2"#);
    let typed = [
        "from,to\na,b\na,终点\nb,终点",
        "sep=;\nMy game: a report\n\nTo;Weight;From\nb;1 kg;a\n终点;;a\n;;\n终点;3;b",
        "sep=;\na;b\na;终点\nb;终点",
        "```text\na b\na 终点\nb 终点\n```",
        "输入：\na->b->终点\n\na → 终点 # short cut",
        "ａ　ｂ\na，终点\nb\t终点\na b",
    ];
    for bytes in [saved(list), saved(dot), typed.map(Vec::from).into()].concat() {
        assert_eq!(table(&bytes), expected, "{bytes:?}");
    }
}

#[test]
fn a_bad_graph_is_refused_with_its_line() {
    for (text, cause) in [
        ("graph { a -- b }", "needs a direction"),
        ("a b\nc d e\n", "line 2: expected one edge"),
        ("3 2\n1 2\n2 3\n", "line 1: “3 2” could be an edge, or the counts"),
        ("digraph {\n a -> \"b\n}", "line 2: a name opens"),
        ("digraph { a -> b", "closing brace"),
        ("", "no node"),
        ("alpha b\n", "no node “a”"),
    ] {
        Folder::new().write("g", text).run("solve graph:g a").refused(cause);
    }
}

#[test]
fn dot_that_graphviz_would_refuse_or_cut_short_is_refused_with_its_line() {
    for (text, cause) in [
        ("digraph {\n# 40\n a -> b-c }", "line 3: “-” does not fit here"),
        ("digraph {\n a -> node }", "line 2: “node” does not fit here"),
        ("digraph {\n a -- b }", "line 2: a move needs a direction"),
        ("digraph { a }\n@ b", "line 2: “@” does not fit here"),
        ("digraph { a }\n/* b\n\n", "line 2: a comment opens"),
        ("digraph { a } a -> b }", "line 1: this comes after the graph's closing brace"),
        ("strict", "the file ends before"),
        (&format!("digraph {}", "{".repeat(100_000)), "line 1: “{” does not fit here"),
    ] {
        on(text, "table graph:g").refused(cause);
    }
}

#[test]
fn dot_past_its_limits_is_sent_to_edge_lists() {
    let names: Vec<String> = (0..500).map(|node| format!("n{node}")).collect();
    let (group, list) = (format!("{{{}}}", names.join(" ")), names.join(","));
    for body in ["a -> b\n".repeat(150_000), format!("{group} -> subgraph s {group}"), format!("{list} -> {list}")] {
        on(format!("digraph {{ {body} }}"), "table graph:g").refused("Write a larger graph as an edge list");
    }
}

#[test]
fn a_line_is_data_unless_it_cannot_be() {
    for (text, wanted) in [
        ("起点,甲\n起点,终点\n起点,乙\n乙,终点\n甲,乙\n", "乙,1 甲,0 终点,0 起点,2"),
        ("copy1 copy2\ncopy1 x\ncopy2 x\n", "copy1,2 copy2,1 x,0"),
        ("input sample\n", "input,1 sample,0"),
        ("起点 终点\n", "终点,0 起点,1"),
        ("to from\nb a\n", "a,1 b,0"),
        ("Sample Input\na b\n", "a,1 b,0"),
        ("a b// first\nb c /* second */\n", "a,0 b,1 c,0"),
        ("digraph {\n a -> b// first\n b -> c# second\n}", "a,0 b,1 c,0"),
        ("digraph { \"a\" + \"b\" -> c }", "ab,1 c,0"),
        ("```dot\ndigraph ｛ a → b； b -> “c d” ｝;\n```", "a,0 b,1 c d,0"),
        ("digraph { \"甲：“乙”\" -> \"x\\\\\" }", "x\\\\,0 甲：“乙”,1"),
        ("digraph { a -> \"%1\" -> <%x>; \"%1\" -> \"5%\" [label=\"%\"] }", "%1,1 %x,0 5%,0 a,0"),
        ("a b 1.5\nb c 2e-3\n", "a,0 b,1 c,0"),
        ("# networkx\na b {}\nb c {'weight': 2, 'path': {'x': [1]}}\n", "a,0 b,1 c,0"),
        ("0\t1\t7\n0\t2\t7\n1\t2\t7\n", "0,2 1,1 2,0"),
        ("(1, 2)\n(2, 3)\n", "1,0 2,1 3,0"),
        ("('a', 'b'),\n('b', 'c')\n", "a,0 b,1 c,0"),
        ("f(1) f(0)\n", "f(0),0 f(1),1"),
        ("from,to\n#1,#2\n# a comment\n#2,c\n", "#1,0 #2,1 c,0"),
        ("x y#why\ny z\n", "x,0 y,1 z,0"),
        ("x -> y# why\n#y -> x\ny -> z # why\nw # alone\n", "w,0 x,0 y,1 z,0"),
        ("a b /* one\nc d\n*/ b c\n", "a,0 b,1 c,0"),
        ("Start -> \"Room 1\" -> \"Room 2\"\n", "Room 1,1 Room 2,0 Start,0"),
        ("from,to\nStart,Room 1\nRoom 1,Room #2\n", "Room #2,0 Room 1,1 Start,0"),
        ("a b 3\nb c 1\n", "a,0 b,1 c,0"),
        ("\"a\",\"b\",\"\"\n,,\nb;c;;\n", "a,0 b,1 c,0"),
        ("a-b c\n\"x-y\"\n", "a-b,1 c,0 x-y,0"),
        ("a caf\u{e9}\ncafe\u{301} b\n", "a,0 b,0 café,1"),
        ("4->3\n4->2\n3->2\n3->1\n2->1\n", "1,0 2,1 3,2 4,0"),
        ("1 2\n2 3\n3 4\n", "1,1 2,0 3,1 4,0"),
        ("1 0\n2 1\n2 0\n", "0,0 1,1 2,2"),
    ] {
        assert_eq!(values(text, "graph:g"), wanted, "{text}");
    }
    let western = encoding_rs::WINDOWS_1252.encode("début fin\n").0;
    has(&on(western, "solve graph:g de\u{301}but").ok(), "début: the player to move wins");
}

#[test]
fn what_has_two_readings_is_refused_with_both() {
    for (text, readings) in [
        ("起点,终点\n起点,甲\n甲,终点\n", "line 1: this could be the header, or an edge"),
        ("a,b,1\nfrom,to,weight\nb,c,2\n", "line 1: this could be an edge, but the header is further down"),
        ("4 3\n1 2\n2 3\n1 4\n1\n", "line 1: “4 3” could be an edge, or the counts"),
        ("3 2\n1 2\n2 3\n1 3\n", "line 1: “3 2” could be an edge, or the counts"),
        ("Sample Input 1\n3,3\n1,2\n2,3\n", "line 2: “3 3” could be an edge, or the counts"),
        ("3 2 1\n1 2 5\n1 3 7\n", "line 1: “3 2” could be an edge, or the counts"),
        ("2\n3 2\n1 2\n2 3\n4 3\n1 2\n2 3\n3 4\n", "line 1: “2” could be a node, or a count"),
        ("4\n2 1 2\n0\n1 3\n0\n", "line 1: “4” could be a node, or a count"),
        ("3\n1 1\n1 2\n0\n", "line 1: “3” could be a node, or a count"),
        ("1 2 3\n2 3 4\n3 4 1\n4 1 1\n", "line 1: the third number could be a weight"),
        ("1 2\n2 3 5\n", "line 2: the third number could be a weight"),
        ("0 1 1\n0 0 1\n0 0 0\n", "write a matrix as one edge a line"),
        ("Start Room 1\nStart Room 2\n", "or the end of a name"),
        ("from,to\n1,2.0\n2,3.0\n3,\n", "“2” and “2.0” could be one node or two"),
        ("A -> C#\nC -> D\n", "line 1: “#” could be part of a name"),
        ("a -> room#1\n", "line 1: “#1” could be part of a name"),
        ("x -> a//b\n", "line 1: “//b” could be part of a name"),
        ("from,to,,from,to\na,b,,b,c\n", "line 1: two columns are called “from”"),
        ("Source,Target,Type\na,b,Undirected\n", "line 2: a move needs a direction"),
        ("a,#2\n", "line 1: “#2” could be part of a name, or a comment"),
        ("a b\nC# D\n", "line 2: “# D” could be part of a name"),
        ("from,to\nx,y # why\n", "line 2: “y # why” could be a name, or hold a comment"),
        ("digraph { a -> b [dir=both] }", "with dir=both, an edge is drawn one way and written another"),
        ("digraph {\n edge [style=invis]\n a -> b }", "a -> b: with style=invis"),
        ("a-b\nb-c\n", "line 1: “a-b” could be an edge, or the name of one node"),
        ("from,to\n\n#a,b\nb,c\n", "line 3: “#a” could be part of a name, or a comment"),
        ("from,to\na b\n", "line 2: this row does not have the header's columns"),
        ("from,to,note\na,b,\"open\nb,c,\n", "line 2: a name opens"),
        ("a b\n/* rest\nb c\n", "line 2: a comment opens"),
        ("digraph { a -> n-1 }", "Graphviz reads it as several"),
    ] {
        on(text, "table graph:g").refused(readings);
    }
}

#[test]
fn what_does_not_fit_the_grammar_is_refused_in_every_view_however_it_is_saved() {
    let unfit = ["a<->b", "a <- b", "a=>b", "a-->b", "a ⇒ b", "a⟶ b", "a - b", "a- b", "a | b", "a ->", "-> b", "a,,b"];
    let too_long =
        ["a -> Room 1", "a,Room 1", "a -> b, c", "a b,3", "a -> b; b -> c", "a: b", "a {b c}", "*Arcs", "* a", "1;2,5"];
    for line in unfit.into_iter().chain(too_long) {
        on(format!("x y\n{line}\n"), "table graph:g").refused("g: line 2: ");
    }
    for bytes in ["a<->b\n", "a -> Room 1\na -> Room 2\n", "3 2\n1 2\n2 3\n1 3\n"].into_iter().flat_map(saved) {
        for view in ["solve graph:g a --format json", "table graph:g --format csv", "tree graph:g a"] {
            assert_eq!(on(&bytes, view).refused("g: line 1: ").out, "");
        }
    }
}

#[test]
fn a_layout_that_is_named_is_read() {
    for (layout, text, wanted) in [
        ("counts", "5 3\n1 2\n2 3\n1 4\n1\n", "1,2 2,1 3,0 4,0 5,0"),
        ("counts", "Input\n3 2 9\n0 1 5\n1 2 -7\n", "0,0 1,1 2,0"),
        ("edges", "3 2\n1 2\n2 0\n", "0,0 1,0 2,1 3,0"),
        ("edges", "1 2 3\n2 3\n", "1,0 2,1 3,0"),
        ("adjacency", "5 -> 4, 3\n4: 3\n", "3,0 4,1 5,2"),
        ("adjacency", "a: b c\nb c\nd\n", "a,2 b,1 c,0 d,0"),
        ("lists0", "4\n2 1 2\n0\n1 3\n0\n1 0\n0\n", "0,2 1,0 2,1 3,0"),
        ("lists1", "2\n1 2\n0\n", "1,1 2,0"),
    ] {
        assert_eq!(values(text, &format!("graph:{layout}:g")), wanted, "{layout}");
    }
    for (layout, text, cause) in [
        ("counts", "3 1\n1 2\n2 3\n", "the count of edges is 1, but the lines that follow hold 2"),
        ("counts", "2 1\n1 3\n", "line 2: there is no node 3"),
        ("counts", "a b\n", "only whole numbers"),
        ("lists0", "2\n2 1\n0\n", "line 2: expected a count"),
        ("lists0", "2\n1 2\n0\n", "they go from 0 to 1"),
    ] {
        on(text, &format!("table graph:{layout}:g")).refused(cause);
    }
}

#[test]
fn solve_and_table_say_what_they_read() {
    for command in ["solve graph:g a", "table graph:g", "table graph:g a", "solve graph:g a --misere"] {
        has(&on("from,to\na,b\na,b\nb,c\n", command).ok(), "nodes 3, edges 2. Line 1 is the header.");
    }
}

#[test]
fn people_see_labels_and_programs_and_claims_keep_ids() {
    let folder = Folder::new();
    folder.write("g", r#"digraph { n0 [label="Top\nroom"] n1 [label=<<b>end</b>>] n0 -> n1 }"#);
    for typed in ["n0", "'Top room'"] {
        has(&folder.run(&format!("solve graph:g {typed}")).ok(), "Winning move: 'Top room'→end.");
        assert_eq!(folder.run(&format!("solve graph:g {typed} --format json")).json()["position"], "n0");
    }
    folder.write("a.md", "# A\n```grundy\nsolve graph:g n0\nexpect leaves = n1\n```\n").run("check a.md").ok();

    folder.write("g", "digraph { 0 [label=2] 1 [label=1] 2 [label=0] 0 -> {1 2} 1 -> 2 }");
    folder.run("solve graph:g 2").refused("2@0, 0@2");
    let solved = folder.run("solve graph:g 2@0 --format json").json();
    assert_eq!((solved["grundy"].as_u64(), solved["best_moves"][0]["position"].as_str()), (Some(2), Some("0@2")));
}

#[test]
fn a_lesson_from_windows_keeps_its_backslashes() {
    let folder = Folder::new();
    folder
        .write("sub/g.txt", "a b")
        .write("a.md", "# A\n```grundy\nsolve graph:sub\\g.txt a\nexpect grundy = 1\n```\n");
    folder.run("check a.md").ok();
}

#[test]
#[ignore = "needs GRUNDY_DATA"]
fn public_data_files_that_people_brought() {
    let file = |name: &str| std::fs::read(data("inputs").join(name)).unwrap();
    for (name, game, start, grundy) in [
        ("header-words.csv", "graph:g", "起点", 2),
        ("heading-words.txt", "graph:g", "copy1", 2),
        ("counts.txt", "graph:counts:g", "1", 2),
        ("comment.dot", "graph:g", "a", 0),
        ("joined-string.dot", "graph:g", "ab", 1),
        ("labels.dot", "graph:g", "2@0", 2),
        ("weights.txt", "graph:g", "a", 0),
    ] {
        assert_eq!(on(file(name), &format!("solve {game} {start} --format json")).json()["grundy"], grundy, "{name}");
    }
    on(file("counts.txt"), "solve graph:g 1").refused("graph:counts:FILE");
    on(file("labels.dot"), "solve graph:g 2").refused("more than one node");
    assert_eq!(feed("judge nim", file("nim-heading.txt")).ok(), "No\nYes\n");
    assert_eq!(Folder::new().write("a.md", file("rule.md")).run("check a.md").code, 1);
    Folder::new().write("a.md", file("front-matter.md")).run("learn a.md").ok();
}
