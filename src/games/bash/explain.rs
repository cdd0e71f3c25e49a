//! The stones in rounds of M + 1, and what is left over.

use super::Bash;
use crate::{
    analysis::{tables::Formula, xor},
    games::{piles::Piles, prelude::*},
};

const DRAWN_STONES: u64 = 36;
const DRAWN_PILES: usize = 8;
const LOSSES_LISTED: usize = 20;

pub fn table(loaded: &Rc<LoadedGame<Bash>>, sizes: Sizes) -> Result<ValueTable> {
    let (bash, round) = (loaded.game.clone(), loaded.game.round());
    let formula = Formula {
        grundy: Rc::new(move |n| bash.remainder(n)),
        largest_at: &|to| to.min(round - 1),
        period: Some((0, round)),
        usual: 12,
    };
    let to = sizes.to.unwrap_or(formula.usual);
    let mut table = formula.table(sizes, &|n| loaded.position(Piles::from_slice(&[n])))?;
    if !loaded.setup.is_misere() && !sizes.summary && sizes.columns.grundy {
        let losing = || (0..=to / round).map(|rounds| rounds * round);
        table.report.say(t!(
            "table-losing",
            to,
            count = to / round + 1,
            losing = words::first(losing(), LOSSES_LISTED, ", ")
        ));
        table.report.fact("losing", words::first(losing(), LOSSES_LISTED, ","));
    }
    Ok(table)
}

impl Bash {
    fn in_rounds(&self, stones: u64) -> Text {
        let dots = |count: u64| "●".repeat(count as usize);
        let rounds: String = (0..stones / self.round()).map(|_| format!("[{}]", dots(self.round()))).collect();
        spans![format!("{stones:>2}  {rounds} "), Role::Mark.span(dots(self.remainder(stones)))]
    }

    fn division(&self, stones: u64) -> String {
        format!("{stones} = {} × {} + {}", stones / self.round(), self.round(), self.remainder(stones))
    }
}

impl Teach for Bash {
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
