//! The commands that the playground offers to start from.

use crate::{games::GAMES, render::html::Example};

/// One of each command, and then one of each game.
pub fn examples() -> Vec<(String, Vec<Example>)> {
    let commands = [
        ("explain nim 3 4 5", t!("playground-explain")),
        ("play chomp 4 4 4", t!("playground-play")),
        ("trace queens 4", t!("playground-trace")),
        ("tree minimax A[B[3,12,8],C[2,4,6]] --cutoffs", t!("playground-tree")),
        ("table subtraction:2,4,7 --to 40", t!("playground-table")),
        ("solve kayles 5 + nim 2 3", t!("playground-solve")),
        ("compare lol L.....", t!("playground-compare")),
        ("quiz wythoff --ask move", t!("playground-quiz")),
    ];
    let commands = commands.map(|(command, remark)| Example { command: command.into(), remark });
    let games = GAMES.iter().map(|game| Example { command: format!("solve {}", game.usage()), remark: (game.rules)() });
    vec![(t!("playground-commands"), commands.into()), (t!("playground-games"), games.collect())]
}
