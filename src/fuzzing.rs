//! Every parser behind one door, for `cargo fuzz` and for the property tests below. Not in a normal build.

use crate::{
    contest::Problem,
    document::Handout,
    games::{self, GAMES, graph},
    host::{decode, files::Files},
    notebook::{Item, Lesson, progress},
    render::{markdown, text::TextOptions},
    request::Request,
};

/// The first byte picks the parser. Nothing may panic, and a position must read back.
pub fn parse(bytes: &[u8]) {
    let [parser, game, bytes @ ..] = bytes else { return };
    let (entry, text) = (GAMES[usize::from(*game) % GAMES.len()], decode::lossy(bytes));
    let contest = games::problems::all().nth(usize::from(*game) % games::problems::all().count());
    let usage = entry.usage();
    let game = usage.split(' ').next().unwrap_or_default();
    // A large pile would send a take-away game off to build a table, which is slow but no fault.
    let is_quick = |text: &str| {
        games::problems::of_game(entry).is_some()
            || !text.contains(['e', 'E', '^']) && crate::language::typed::numbers_in(text).iter().all(|&n| n < 300)
    };
    let plain: String = crate::language::typed::plain(&text);
    match parser % 8 {
        0 => drop(contest.map(|contest| contest.judge(&mut &*bytes, &mut |_, _| Ok(())))),
        1 => drop(graph::parse(&text)),
        2 => drop(Request::parse(&text)),
        3 => drop(progress::parse(&text)),
        4 => {
            for item in Lesson::parse("fuzz", &text, Files::COURSE).iter().flat_map(Lesson::items) {
                if let Item::Prose(block) = item {
                    TextOptions { width: bytes.len() % 40, ..TextOptions::PAPER }.lines(std::slice::from_ref(block));
                    markdown::handout(&Handout::new("", vec![vec![block.clone()]]), TextOptions::PAPER);
                }
            }
        }
        5 => drop(games::open_or_example(game, &[], &Files::COURSE).map(|position| position.typed_move(&text))),
        6 if is_quick(&plain) => {
            drop(games::open(&format!("{}:{}", entry.name, text.trim()), &["3".into()], &Files::COURSE))
        }
        7 if is_quick(&plain) && !plain.contains('+') => {
            if let Ok(position) = games::open(game, &[text], &Files::COURSE) {
                let again = games::open(game, &[position.text()], &Files::COURSE);
                assert_eq!(again.map(|again| (again.text(), again.value())), Ok((position.text(), position.value())));
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    const PIECES: [&str; 64] = [
        "0",
        "1",
        "2",
        "13",
        "000",
        "1e18",
        "99999999999999999999",
        "-",
        ",",
        " ",
        "\n",
        "\r",
        "\t",
        "L",
        "o",
        "*",
        ".",
        "y",
        "#",
        "->",
        "→",
        "--",
        "+",
        ":",
        "[",
        "]",
        "{",
        "}",
        "\"",
        "'",
        "\\",
        "<",
        "digraph",
        "subgraph",
        "start",
        "solve nim ",
        "```",
        "```grundy a\n",
        "expect ",
        "=",
        "{{a.b}}",
        "---\n",
        "format:",
        "> ",
        "| a |\n|-|\n",
        "**",
        "１",
        "输入",
        "\u{200b}",
        "\u{1a}",
        "/*",
        "(",
        "$",
        "$$",
        "\\frac",
        "<!--",
        "-->",
        "<details>",
        "</details>",
        "</summary>",
        "[^a]",
        "\n[^a]: ",
        "> [!QUESTION]\n> - [x] a\n> - [ ] ",
        "![a](",
    ];

    proptest! {
        #![proptest_config(crate::games::tests::seeded(30_000))]

        #[test]
        fn no_parser_panics_on_likely_text(door in any::<[u8; 2]>(), pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..14)) {
            super::parse(&[&door, pieces.concat().as_bytes()].concat());
        }

        #[test]
        fn no_parser_panics_on_any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
            super::parse(&bytes);
        }
    }
}
