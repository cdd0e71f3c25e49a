//! The game that the parameter names.

use super::{
    head_values::HeadValues,
    rules::{Coins, EXERCISE_COINS},
    turn::Rule,
};
use crate::games::prelude::*;

/// One move of the ruler game can make every coin a head.
const RULER_COINS: u64 = limits::PARTS as u64;

/// The game, for heads as far as the place `reach`.
pub fn load(spec: &Spec, reach: u64) -> Result<Rc<LoadedGame<Coins>>> {
    let (spec, rule) = if typed::plain(spec.parameter).trim().eq_ignore_ascii_case("ruler") {
        if reach > RULER_COINS {
            return Err(over_limit!("coins-reach", game = "coins:ruler", most = words::count(RULER_COINS)));
        }
        let setup = Setup { name: "coins:ruler".into(), rules: t!("coins-ruler"), ..spec.setup.clone() };
        (Spec { setup, ..spec.clone() }, Rule::Run)
    } else if spec.parameter.contains(char::is_numeric) {
        let (spec, most) = spec.with_number(|most| t!("coins-rules", most))?;
        (spec, Rule::UpTo(most))
    } else {
        bail!("coins-parameter");
    };
    let head_values = HeadValues::new(rule, reach.max(EXERCISE_COINS));
    let head_values =
        head_values.map_err(|most| over_limit!("coins-reach", game = spec.setup.name, most = words::count(most)))?;
    spec.load(Coins { rule, head_values })
}
