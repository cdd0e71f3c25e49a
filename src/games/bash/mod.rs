//! Bachet's game, also called Bash: take from 1 to M stones.

mod explain;
mod rules;
mod theory;

pub use rules::Bash;

use crate::games::prelude::*;

pub static ENTRY: Entry = Entry {
    aliases: &["bachet", "bachets-game", "bash-game", "巴什博弈", "巴什博奕", "巴什游戏", "巴什"],
    parameter: Some("3"),
    lesson: "classics",
    table: Some(|spec, sizes| explain::table(&load(spec)?, sizes)),
    profile: Profile { explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("bash", "10", || t!("bash-rules", most = "M"), open)
};

fn load(spec: &Spec) -> Result<Rc<LoadedGame<Bash>>> {
    let (mut spec, most) = spec.with_number(|most| t!("bash-rules", most))?;
    spec.setup.hint = t!("bash-hint", round = Bash { most }.round());
    spec.load(Bash { most })
}

fn open(spec: &Spec) -> Result<Position> {
    Ok(load(spec)?.position(spec.numbers()?.into()))
}
