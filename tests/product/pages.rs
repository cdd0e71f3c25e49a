//! Files that are written: pictures, pages and worksheets.

use crate::run::{Folder, course, examples, finish, grundy, has};

pub fn hostile() -> Folder {
    let folder = Folder::new();
    folder
        .write("hostile.md", include_str!("../fixtures/hostile.md"))
        .write("hostile.dot", include_str!("../fixtures/hostile.dot"));
    folder
}

#[test]
fn svg_needs_no_graphviz_and_png_says_how_to_get_it() {
    let folder = Folder::new();
    let alone = |line: &str| finish(folder.command(line).env("PATH", ""));
    alone("tree nim 1 2 3 --depth 9 -o tree.svg").ok();
    assert_eq!(folder.read("tree.svg").matches("class=\"node\"").count(), 447);
    folder.write("tree.png", "old");
    alone("tree nim 1 2 -o tree.png").refused("apt install graphviz");
    assert_eq!((folder.read("tree.png").as_str(), folder.0.path().read_dir().unwrap().count()), ("old", 2));
}

#[test]
fn an_unwritable_path_is_an_error() {
    grundy("solve nim 1 -o missing/a.txt").refused("missing/a.txt: no such file or folder");
    Folder::new().write("a.svg/b", "").run("tree nim 1 -o a.svg").refused("a.svg");
    if cfg!(target_os = "linux") {
        grundy("table nim --to 100000 --format csv -o /dev/full").refused("the disk is full");
    }
}

#[test]
fn a_strangers_text_stays_text() {
    let folder = hostile();
    let tree = |format: &str| folder.run(&format!("tree graph:hostile.dot start --format {format}")).ok();
    let export = |format: &str| folder.run(&format!("export hostile.md --static --format {format}")).ok();
    for text in [tree("svg"), tree("mermaid"), export("html")] {
        assert!(
            !text.contains("<img") && !text.contains("<script>alert") && !text.contains("href=\"javascript"),
            "{text}"
        );
    }
    has(&tree("svg"), r"\N");
    has(&tree("dot"), r#"&amp; \"q\" \\N"#);
    has(&folder.run("table graph:hostile.dot --format csv").ok(), "'=1+1,0");
    let terminal = folder.run("learn hostile.md").ok();
    assert!(!terminal.contains('\x1b') && terminal.contains("␛[2J") && terminal.contains("<script>alert(1)</script>"));

    let markdown = export("markdown");
    for event in pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES) {
        use pulldown_cmark::{Event, Tag};
        assert!(
            !matches!(event, Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::InlineHtml(_)),
            "{event:?}"
        );
        assert!(!matches!(&event, Event::Html(html) if !html.contains("details>")), "{event:?}");
    }
}

#[test]
fn the_course_is_exported_with_an_index() {
    let folder = Folder::new();
    for (format, extension, tree) in [("html", "html", "<svg"), ("markdown", "md", "```mermaid")] {
        assert_eq!(folder.run(&format!("export --all -o course --format {format}")).code, 0);
        let index = folder.read(&format!("course/index.{extension}"));
        assert!(course().all(|lesson| index.contains(&format!("{lesson}.{extension}"))
            && folder.path(&format!("course/{lesson}.{extension}")).exists()));
        has(&folder.read(&format!("course/lol.{extension}")), tree);
    }
}

#[test]
fn worksheets_mix_wins_and_losses_and_keep_the_key_apart() {
    let folder = Folder::new();
    for game in
        examples().iter().filter(|example| !example.contains('+')).filter_map(|example| example.split(' ').next())
    {
        assert_eq!(folder.run(&format!("worksheet {game} --count 6 --seed 4 -o sheet.md")).code, 0, "{game}");
        let (sheet, key) = (folder.read("sheet.md"), folder.read("sheet-key.md"));
        assert!(
            sheet.contains("Exercise 6") && !sheet.contains("Exercise 7") && !sheet.contains("to move wins."),
            "{game}"
        );
        let has_winner = !["abs", "ends", "minimax", "queens", "sudoku", "subset-sum", "permutations"].contains(&game);
        assert!(!has_winner || key.contains("to move wins.") && key.contains("to move loses."), "{game}");
    }
    let sheet =
        |seed| grundy(&format!("worksheet nim --seed {seed} --format html")).ok().replace(&format!("seed {seed}"), "");
    assert!(sheet(1) == sheet(1) && sheet(1) != sheet(2));
}
