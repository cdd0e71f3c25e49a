//! The Every-SG theorem: the player to move wins exactly when the largest step is odd.

use super::rules::{Component, EverySg, Pairs};
use crate::games::{euclid::Euclid, prelude::*};

impl Pairs {
    pub fn longest_step(&self) -> u64 {
        self.0.iter().map(|pair| pair.measures().step).max().unwrap_or(0)
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::win_if(self.longest_step() % 2 == 1)
    }
}

impl Theory for EverySg {
    fn value(&self, pairs: &Pairs) -> Option<Value> {
        Some(Value::Outcome(pairs.outcome()))
    }

    fn length(&self, pairs: &Pairs) -> Option<u64> {
        Some(pairs.longest_step())
    }

    /// Only the longest pairs matter. None may keep its step, and one must drop it by exactly 1.
    fn good_moves<'a>(&'a self, pairs: &'a Pairs) -> Option<Moves<'a, EverySg>> {
        let longest = pairs.longest_step();
        let (mut deciding, mut free) = (Vec::new(), Vec::new());
        for component in pairs.components() {
            let pair = pairs.0[component.pair];
            if pair.measures().step < longest {
                free.push(component);
                continue;
            }
            // Option 0 always lowers the step, option 1 sometimes, and no later one does.
            let second_lowers = pair.option(1).is_some_and(|left| Euclid.play(&pair, &left).measures().step < longest);
            deciding.push(Component { options: if second_lowers { 2 } else { 1 }, ..component });
        }
        Some(Box::new(pairs.combinations([deciding, free].concat())))
    }
}
