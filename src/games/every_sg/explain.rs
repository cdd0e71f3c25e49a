//! Each pair's chain, then the pairs side by side.

use super::rules::{EverySg, Pairs};
use crate::{
    analysis::budgets,
    games::{
        euclid,
        nim::{Move, Nim},
        prelude::*,
    },
    search::{self, LengthRule, Memo},
};

const CHAINS: usize = 3;
const LISTED: usize = 12;

impl Teach for EverySg {
    fn explain(&self, pairs: &Pairs, _: &Position, report: &mut Report) -> Result<()> {
        report.say(t!("euclid-chain"));
        for &pair in pairs.0.iter().take(CHAINS) {
            euclid::explain::chain(pair, report);
        }
        report.facts.remove("flag");
        let longest = pairs.longest_step();
        let deciding = pairs.0.iter().position(|pair| pair.measures().step == longest);
        let shown = pairs.0.iter().enumerate().filter(|(index, _)| *index < LISTED || Some(*index) == deciding);
        let rows = shown.map(|(_, pair)| {
            let step = pair.measures().step;
            let bar = Role::Mark.when(step == longest).span(format!("{step:<2} {}", "■".repeat(step.min(30) as usize)));
            spans![words::join(pair.0, ","), pair.outcome(), bar]
        });
        report.add(Table::new(spans![t!("head-pair"), t!("head-alone"), t!("head-step")], rows));
        if pairs.0.len() > CHAINS {
            report.note(t!("every-cut", pairs = pairs.0.len(), chains = CHAINS, listed = LISTED));
        }
        report.say(if longest % 2 == 1 { t!("every-odd", longest) } else { t!("every-even", longest) });
        Ok(())
    }

    fn study(&self, _: &Pairs, _: &str, _: u64, report: &mut Report) -> Result<()> {
        suspense_study(report)
    }

    fn case(&self, pairs: &Pairs) -> Option<Case> {
        Some(pairs.0.iter().flat_map(|pair| pair.0).collect())
    }
}

/// Nim, played as one part of an Every-SG game.
struct SuspenseNim;

impl Game for SuspenseNim {
    type State = Piles;
    type Move = Move;

    fn moves(&self, piles: &Piles) -> Result<impl Iterator<Item = Move>> {
        Nim.moves(piles)
    }

    fn play(&self, piles: &Piles, mv: &Move) -> Piles {
        Nim.play(piles, mv)
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::Suspense
    }
}

/// Shows on Nim piles that the winner prolongs a part and the loser shortens it. Euclid's game has no such choice.
fn suspense_study(report: &mut Report) -> Result<()> {
    let step = |piles: &Piles| search::game_length(&SuspenseNim, piles, &mut Memo::exact(), &mut budgets::full());
    for (fact, piles) in [("winner", Piles::from_slice(&[1, 3, 3])), ("loser", Piles::from_slice(&[2, 2]))] {
        let (outcome, length) = step(&piles)?;
        report.say(t!("pace-caption", part = Nim.write(&piles), value = Value::Length(outcome, length)));
        let mut table = Table::new(spans![t!("head-move"), t!("head-leaves"), t!("head-its-step"), ""], []);
        for mv in Nim.moves(&piles)? {
            let left = Nim.play(&piles, &mv);
            let (theirs, after) = step(&left)?;
            if -theirs == outcome {
                let chosen = if after + 1 == length { t!("pace-chosen") } else { String::new() };
                table.rows.push(spans![Nim.name_move(&piles, &mv), Nim.write(&left), after, Role::Mark.span(chosen)]);
            }
        }
        report.add(table);
        report.fact(fact, length);
    }
    Ok(())
}
