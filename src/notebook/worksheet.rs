//! A worksheet of fresh exercises, or of one position.

use super::sheets::{Sheets, name};
use crate::{
    analysis::Position,
    error::Result,
    host::monitor,
    language::words,
    limits,
    random::Rng,
    request::{Ask, Pool, Quiz},
};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Rising,
}

#[derive(Clone)]
pub struct Plan {
    /// An example of each game.
    pub games: Vec<Position>,
    pub asks: Vec<Ask>,
    pub count: usize,
    /// Nobody asked for that count, so fewer will do if there are no more.
    pub takes_fewer: bool,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Plan {
    /// Each kind of question with each game that it suits. Neighbours differ in both where they can.
    fn pairs(&self) -> Result<Vec<(&Position, Ask)>> {
        let mut pairs = Vec::new();
        for round in 0..self.asks.len() {
            for (index, game) in self.games.iter().enumerate() {
                let suitable: Vec<Ask> = self.asks.iter().copied().filter(|&ask| Quiz::suits(ask, game)).collect();
                if round < suitable.len() {
                    pairs.push((game, suitable[(round + index) % suitable.len()]));
                }
            }
        }
        if let Some(&unused) = self.asks.iter().find(|&&ask| pairs.iter().all(|pair| pair.1 != ask)) {
            // The quiz says what that kind is for.
            Quiz::new(self.games[0].clone(), unused, Rng::with_seed(0))?;
        }
        if let Some(unused) = self.games.iter().find(|&game| pairs.iter().all(|pair| pair.0 != game)) {
            bail!("worksheet-unfit", game = name(unused));
        }
        Ok(pairs)
    }

    /// From 0 to 1, for the exercise with this index.
    fn hardness(&self, index: usize, rng: &mut Rng) -> f64 {
        let (band, bands) = match self.difficulty {
            Difficulty::Easy => (0, 3),
            Difficulty::Medium => (1, 3),
            Difficulty::Hard => (2, 3),
            Difficulty::Rising => (index, self.count),
        };
        (band as f64 + rng.f64()) / bands as f64
    }
}

/// The kinds of question about one position.
pub fn about(position: &Position, asks: &[Ask]) -> Result<Sheets> {
    let subject = name(position);
    let mut sheets = Sheets::new(&t!("worksheet-title", subject), &subject, None);
    sheets.state_rules(position);
    for &ask in asks {
        let quiz = Quiz::new(position.clone(), ask, Rng::with_seed(0))?;
        quiz.check_markable()?;
        sheets.add_quiz(&quiz)?;
    }
    Ok(sheets)
}

/// The quizzes, each with its difficulty.
fn exercises(plan: &Plan) -> Result<Vec<(Quiz, f64)>> {
    let (mut rng, pairs, mut pools) = (Rng::with_seed(plan.seed), plan.pairs()?, Vec::new());
    for &(game, ask) in pairs.iter().take(plan.count) {
        pools.push(Pool::new(Quiz::new(game.clone(), ask, rng.fork())?, plan.count.div_ceil(pairs.len()))?);
    }
    let mut wins: Vec<bool> = (0..plan.count).map(|index| index % 2 == 0).collect();
    rng.shuffle(&mut wins);
    let (mut exercises, mut used, mut turn) = (Vec::new(), FxHashSet::default(), 0);
    while exercises.len() < plan.count && !pools.is_empty() {
        let index = exercises.len();
        monitor::report(index as u64, plan.count as u64)?;
        turn %= pools.len();
        match pools[turn].take(wins[index], plan.hardness(index, &mut rng), &used)? {
            Some((quiz, difficulty)) => {
                used.insert(quiz.position.rules().canonical());
                exercises.push((quiz, difficulty));
                turn += 1;
            }
            // A kind that has run out gives its turn to the next.
            None => _ = pools.remove(turn),
        }
    }
    if exercises.is_empty() || (exercises.len() < plan.count && !plan.takes_fewer) {
        bail!("worksheet-few", found = exercises.len());
    }
    // An answer that is rare enough for the whole sheet may be too common for a shorter one.
    if exercises.len() < plan.count {
        return self::exercises(&Plan { count: exercises.len(), ..plan.clone() });
    }
    // A fresh answer may have been worth more than the right difficulty.
    if matches!(plan.difficulty, Difficulty::Rising) {
        exercises.sort_by(|one, other| one.1.total_cmp(&other.1));
    } else {
        rng.shuffle(&mut exercises);
    }
    Ok(exercises)
}

pub fn fresh(plan: &Plan) -> Result<Sheets> {
    if !(1..=limits::WORKSHEET_EXERCISES).contains(&plan.count) {
        return Err(over_limit!("worksheet-count", most = limits::WORKSHEET_EXERCISES));
    }
    let subject = words::join(plan.games.iter().map(name), ", ");
    let mut sheets = Sheets::new(&t!("worksheet-title", subject), &subject, Some(plan.seed));
    plan.games.iter().for_each(|game| sheets.state_rules(game));
    for (quiz, _) in exercises(plan)? {
        sheets.add_quiz(&quiz)?;
    }
    Ok(sheets)
}
