//! Checks a file's `guess` against the search.

use super::{
    game::{PythonGame, Sizes},
    rules::Rules,
};
use crate::{
    analysis::{Convention, Position, tables::Range},
    error::Result,
    host::{monitor, scripts::Script},
    search::{Kind, Nimber, Outcome, Value},
};
use serde::Deserialize;
use serde_json::json;

const USUAL: [u64; 3] = [100, 20, 6];
/// Guesses are fetched so many at a time.
const BATCH: usize = 1024;

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Guess {
    Wins(bool),
    Number(i64),
    Result(Outcome),
}

pub struct Counterexample {
    pub position: Position,
    /// As the file returned it.
    pub guessed: String,
    pub truth: Value,
}

pub struct GuessCheck {
    /// The positions with a right guess, and those with none.
    pub right: usize,
    pub unclaimed: usize,
    /// The smallest position with a wrong one.
    pub counterexample: Option<Counterexample>,
}

/// What the guess should have been, if it is wrong.
fn refute(guess: Guess, at: &Position) -> Result<Option<Value>> {
    let value = at.value()?;
    let (is_right, truth) = match (guess, at.kind()) {
        (Guess::Number(score), Kind::Score) => (value == Value::whole_score(score), value),
        (_, Kind::Score) => bail!("guess-needs-score", position = at.brief()),
        (Guess::Wins(wins), _) => (wins == (value == Value::WIN), value),
        (Guess::Result(outcome), _) => (value == Value::Outcome(outcome), value),
        (Guess::Number(number), _) => match at.grundy()? {
            Some(grundy) => (u64::try_from(number).map(Nimber) == Ok(grundy), Value::Grundy(grundy)),
            None => bail!("guess-needs-outcome", position = at.brief(), number),
        },
    };
    Ok(if is_right { None } else { Some(truth) })
}

fn check(game: &PythonGame, smallest_first: &[u32]) -> Result<GuessCheck> {
    let mut checked = GuessCheck { right: 0, unclaimed: 0, counterexample: None };
    for indices in smallest_first.chunks(BATCH) {
        monitor::report((checked.right + checked.unclaimed) as u64, smallest_first.len() as u64)?;
        let guesses: Vec<(Option<Guess>, String)> = game.rules.ask(json!({ "task": "guess", "indices": indices }))?;
        for (&index, (guess, guessed)) in indices.iter().zip(guesses) {
            let Some(guess) = guess else {
                checked.unclaimed += 1;
                continue;
            };
            let position = game.position(&[index]);
            let Some(truth) = refute(guess, &position).map_err(|error| error.at(&game.rules.script.name))? else {
                checked.right += 1;
                continue;
            };
            return Ok(GuessCheck { counterexample: Some(Counterexample { position, guessed, truth }), ..checked });
        }
    }
    Ok(checked)
}

/// On all that a typed position can reach, from the ends back. With none, on a range, by the sum of the numbers.
pub fn check_guess(script: Script, position: &str, range: Range, convention: Convention) -> Result<GuessCheck> {
    let rules = Rules::load(script)?;
    if !rules.about.has_guess {
        return Err(error!("guess-missing").at(&rules.script.name));
    }
    if !position.is_empty() {
        let (game, start) = PythonGame::of_text(rules, position, convention)?;
        // With cycles, this one search serves every position.
        start.value()?;
        let order = game.rules.graph.order().unwrap_or_else(|_| (0..game.rules.graph.len()).rev().collect());
        return check(&game, &order);
    }
    let sizes = Sizes::new(&rules.about, range, USUAL)?;
    let game = PythonGame::of_sizes(rules, &sizes, convention)?;
    let mut order: Vec<u32> = (0..sizes.count()).collect();
    order.sort_by_cached_key(|&index| sizes.numbers_at(index).into_iter().map(u128::from).sum::<u128>());
    check(&game, &order)
}
