//! Fresh exercises, and their worked solutions on a separate sheet.

use crate::{
    analysis::{Position, sum::summands},
    document::{Block, Handout, Role},
    error::Result,
    host::monitor,
    language::words,
    limits,
    request::{Ask, Pool, Quiz},
};
use fastrand::Rng;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Rising,
}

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

fn cover(title: String) -> Handout {
    Handout { is_sheet: true, ..Handout::new(&title, vec![vec![Block::heading(1, &title)]]) }
}

/// A sum is named by its games.
fn name(game: &Position) -> String {
    let games = words::join(summands(game).iter().map(Position::game), " + ");
    games + game.setup().flags()
}

/// The sheet and its key.
pub fn worksheet(plan: &Plan) -> Result<[Handout; 2]> {
    if !(1..=limits::WORKSHEET_EXERCISES).contains(&plan.count) {
        return Err(over_limit!("worksheet-count", most = limits::WORKSHEET_EXERCISES));
    }
    let (game, seed) = (words::join(plan.games.iter().map(name), ", "), plan.seed);
    let (mut sheet, mut key) = (cover(t!("worksheet-title", game, seed)), cover(t!("worksheet-key", game, seed)));
    sheet.pages[0].push(Block::say(t!("worksheet-name")));
    for game in &plan.games {
        let label = Role::Strong.span(t!("worksheet-rules", game = name(game), rules = ""));
        sheet.pages[0].push(Block::Paragraph(spans![label, game.rules_in_words()]));
    }

    let (mut rng, pairs, mut pools) = (Rng::with_seed(seed), plan.pairs()?, Vec::new());
    for &(game, ask) in pairs.iter().take(plan.count) {
        pools.push(Pool::new(Quiz::new(game.clone(), ask, rng.fork())?, plan.count.div_ceil(pairs.len()))?);
    }
    let mut wins: Vec<bool> = (0..plan.count).map(|index| index % 2 == 0).collect();
    rng.shuffle(&mut wins);
    let (mut used, mut turn) = (FxHashSet::default(), 0);
    for (index, wants_win) in wins.into_iter().enumerate() {
        monitor::report(index as u64, plan.count as u64)?;
        let hardness = plan.hardness(index, &mut rng);
        // A kind that has run out gives its turn to the next.
        while !pools[turn].take(wants_win, hardness, &used)? {
            pools.remove(turn);
            if pools.is_empty() && plan.takes_fewer && index > 0 {
                return Ok([sheet, key]);
            }
            if pools.is_empty() {
                bail!("worksheet-few", found = index);
            }
            turn %= pools.len();
        }
        let quiz = &pools[turn].quiz;
        used.insert(quiz.position.rules().canonical());
        let heading = || Block::heading(2, t!("worksheet-exercise", number = index + 1));
        sheet.pages.push([vec![heading()], quiz.on_paper()?].concat());
        key.pages.push([vec![heading()], quiz.in_key()?].concat());
        turn = (turn + 1) % pools.len();
    }
    Ok([sheet, key])
}
