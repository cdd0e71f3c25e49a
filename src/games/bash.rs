//! Bachet's game, also called Bash: take from 1 to M stones.
//!
//! A pile's Grundy value is its remainder by M + 1.

use crate::{
    analysis::tables::Formula,
    document::Repeat,
    games::{
        heaps::{Heaps, Move, Rule},
        prelude::*,
    },
};

pub static ENTRY: Entry = Entry {
    aliases: &["bachet", "bachets-game", "bash-game", "巴什博弈", "巴什博奕", "巴什游戏", "巴什"],
    parameter: Some("3"),
    lesson: "classics",
    table: Some(table),
    profile: Profile { explains_grundy_value: true, ..Profile::USUAL },
    ..Entry::new("bash", "10", || t!("bash-rules", most = "M"), open)
};

fn load(spec: &Spec) -> Result<(Rc<LoadedGame<Heaps>>, Bash)> {
    let (mut spec, most) = spec.with_number(|most| t!("bash-rules", most))?;
    let bash = Bash { most };
    spec.setup.hint = t!("bash-hint", round = bash.round());
    Ok((spec.load_with(Rc::new(Heaps::new(Rule::UpTo(most), 0)?), Rc::new(bash))?, bash))
}

fn open(spec: &Spec) -> Result<Position> {
    let (game, _) = load(spec)?;
    Ok(game.position(spec.numbers()?.into()))
}

#[derive(Clone, Copy)]
pub struct Bash {
    /// The most stones that a move takes.
    pub most: u64,
}

impl Bash {
    /// The stones that a move and its answer take together.
    fn round(&self) -> u64 {
        self.most + 1
    }

    pub fn remainder(&self, stones: u64) -> u64 {
        stones % self.round()
    }

    fn in_rounds(&self, stones: u64) -> Text {
        let dots = |count: u64| "●".repeat(count as usize);
        let rounds: String = (0..stones / self.round()).map(|_| format!("[{}]", dots(self.round()))).collect();
        spans![format!("{stones:>2}  {rounds} "), Role::Mark.span(dots(self.remainder(stones)))]
    }

    fn division(&self, stones: u64) -> String {
        format!("{stones} = {} × {} + {}", stones / self.round(), self.round(), self.remainder(stones))
    }
}

impl Theory<Heaps> for Bash {
    fn grundy_of_part(&self, pile: &Piles) -> Result<Option<Nimber>> {
        Ok(Some(Nimber(self.remainder(pile[0]))))
    }

    /// The winner has no choice in one pile, and the loser cannot change the number of rounds.
    fn length(&self, piles: &Piles) -> Option<u64> {
        let [stones] = piles[..] else { return None };
        Some(2 * (stones / self.round()) + self.remainder(stones).min(1))
    }

    fn effort(&self, piles: &Piles) -> Effort {
        piles::effort(piles)
    }

    fn moves_in_part<'a>(&'a self, piles: &'a Piles, pile: usize, target: Nimber) -> Option<Moves<'a, Heaps>> {
        let mut moves = Vec::new();
        if target.0 <= self.most {
            let taken = self.remainder(piles[pile] + self.round() - target.0);
            if (1..=piles[pile]).contains(&taken) {
                moves.push(Move { pile, parts: [0, piles[pile] - taken] });
            }
        }
        Some(Box::new(moves.into_iter()))
    }
}

const DRAWN_STONES: u64 = 36;
const DRAWN_PILES: usize = 8;
const LOSSES_LISTED: usize = 20;

fn table(spec: &Spec, sizes: Sizes) -> Result<ValueTable> {
    let (loaded_game, bash) = load(spec)?;
    let round = bash.round();
    let formula = Formula {
        grundy: Rc::new(move |n| bash.remainder(n)),
        largest_at: &|to| to.min(round - 1),
        period: Some(Repeat { start: 0, length: round, is_proved: true }),
        usual: 12,
    };
    let to = sizes.to.unwrap_or(formula.usual);
    let mut table = formula.table(sizes, &|n| loaded_game.position(Piles::from_slice(&[n])))?;
    if !loaded_game.setup.is_misere() && !sizes.summary && sizes.columns.grundy {
        let losing = || (0..=to / round).map(|rounds| rounds * round);
        let listed = words::first(losing(), LOSSES_LISTED, ", ");
        table.report.say(t!("table-losing", to, count = to / round + 1, losing = listed));
        table.report.fact("losing", words::first(losing(), LOSSES_LISTED, ","));
    }
    Ok(table)
}

impl Teach<Heaps> for Bash {
    fn explain(&self, piles: &Piles, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("bash-rounds", round = self.round()));
        let width = |stones: u64| stones + 2 * (stones / self.round());
        if piles.len() <= DRAWN_PILES && piles.iter().all(|&stones| stones <= DRAWN_STONES && width(stones) <= 72) {
            report.add(Block::Picture(piles.iter().map(|&stones| self.in_rounds(stones)).collect()));
        }
        let values: Vec<u64> = piles.iter().map(|&stones| self.remainder(stones)).collect();
        if let [stones] = piles[..] {
            let (division, over) = (self.division(stones), values[0]);
            report.say(if over == 0 { t!("bash-even", division) } else { t!("bash-over", division, over) });
        } else {
            let part = |index: usize| [piles[index].to_string(), self.division(piles[index])];
            xor::explain_parts(t!("head-pile"), &values, &part, report);
        }
        Ok(())
    }
}
