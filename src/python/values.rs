//! The value of every position of a game with no cycle, each from those of the positions after it.
//!
//! This is the memo search with its recursion taken out, so a game may be of any length.

use super::graph::Graph;
use crate::search::{LengthRule, Nimber, Outcome};

/// `order` has each position after all that its moves leave.
pub fn grundy_values(graph: &Graph, order: &[u32]) -> Vec<Nimber> {
    let (mut values, mut seen) = (vec![Nimber::ZERO; order.len()], Vec::new());
    for &position in order {
        seen.clear();
        for mv in graph.moves(position) {
            seen.push(mv.parts.iter().map(|&part| values[part as usize]).sum());
        }
        values[position as usize] = Nimber::mex(&seen);
    }
    values
}

/// Who wins, and in how many moves. Each move must leave one position.
pub fn outcomes(graph: &Graph, order: &[u32], misere: bool) -> Vec<(Outcome, u32)> {
    let mut values = vec![(Outcome::Loss, 0); order.len()];
    for &position in order {
        let ending = if misere { Some(Outcome::Win) } else { graph.ending(position) };
        // A length of 0 stands for "no move tried yet".
        let (mut best, mut best_length) = (ending.unwrap_or(Outcome::Loss), 0);
        for mv in graph.moves(position) {
            let (theirs, rest) = values[mv.parts[0] as usize];
            let (outcome, length) = (-theirs, rest + 1);
            let is_better_length =
                outcome == best && LengthRule::Remoteness.prefers(outcome, length.into(), u64::from(best_length));
            if best_length == 0 || outcome > best || is_better_length {
                (best, best_length) = (outcome, length);
            }
        }
        values[position as usize] = (best, best_length);
    }
    values
}

/// The mover's total less the other's, from there on. None if the points of some game would not fit in 63 bits.
pub fn scores(graph: &Graph, order: &[u32]) -> Option<Vec<i64>> {
    let (mut scores, mut at_stake) = (vec![0; order.len()], vec![0_i64; order.len()]);
    for &position in order {
        let mut best = None;
        for mv in graph.moves(position) {
            let after = mv.parts[0] as usize;
            let stake = at_stake[after].checked_add(mv.points.abs()).filter(|&stake| stake < 1 << 62)?;
            at_stake[position as usize] = stake.max(at_stake[position as usize]);
            best = best.max(Some(mv.points - scores[after]));
        }
        scores[position as usize] = best.unwrap_or(0);
    }
    Some(scores)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::python::graph::tests::graph;

    /// Plain search of several positions played side by side: who wins, in how many moves, and by what score.
    fn search(graph: &Graph, parts: &[u32]) -> (Nimber, u32, i64) {
        let (mut values, mut lengths, mut best) = (Vec::new(), Vec::new(), None);
        for (index, &part) in parts.iter().enumerate() {
            for mv in graph.moves(part) {
                let (value, length, score) = search(graph, &[&parts[..index], mv.parts, &parts[index + 1..]].concat());
                values.push(value);
                lengths.push((value == Nimber::ZERO, length + 1));
                best = best.max(Some(mv.points - score));
            }
        }
        let quickest_win = lengths.iter().filter(|(wins, _)| *wins).map(|&(_, length)| length).min();
        let length = quickest_win.or(lengths.iter().map(|&(_, length)| length).max());
        (Nimber::mex(&values), length.unwrap_or(0), best.unwrap_or(0))
    }

    fn wins_misere(graph: &Graph, position: u32) -> bool {
        graph.ending(position).is_some() || graph.moves(position).any(|mv| !wins_misere(graph, mv.parts[0]))
    }

    fn check(positions: &[Vec<(i64, Vec<u32>)>]) {
        let graph = graph(positions);
        let order = graph.order().unwrap();
        for position in 0..positions.len() {
            let (grundy, length, score) = search(&graph, &[position as u32]);
            assert_eq!(grundy_values(&graph, &order)[position], grundy, "{positions:?}");
            if !graph.has_sum {
                let outcome = |misere| outcomes(&graph, &order, misere)[position];
                assert_eq!(outcome(false), (Outcome::win_if(grundy != Nimber::ZERO), length));
                assert_eq!(outcome(true).0, Outcome::win_if(wins_misere(&graph, position as u32)));
                assert_eq!(scores(&graph, &order).unwrap()[position], score, "{positions:?}");
            }
        }
    }

    #[test]
    fn every_game_of_five_positions_agrees_with_plain_search() {
        for edges in 0..1 << 10 {
            let has_edge = |from: u32, to: u32| edges >> (to * (to - 1) / 2 + from) & 1 == 1;
            let moves = |from: u32| (from + 1..5).filter(move |&to| has_edge(from, to));
            check(&Vec::from_iter(
                (0..5).map(|from| moves(from).map(|to| (i64::from(to * 7 % 5) - 2, vec![to])).collect()),
            ));
        }
    }

    #[test]
    fn so_do_random_games_with_sums() {
        let mut rng = crate::random::Rng::with_seed(1);
        for _ in 0..300 {
            let mut positions = vec![Vec::new()];
            for position in 1..4 {
                let moves = rng.usize(0..3);
                let mut a_move = || (0, (0..rng.usize(0..3)).map(|_| rng.u32(..position)).collect());
                positions.push((0..moves).map(|_| a_move()).collect());
            }
            check(&positions);
        }
    }

    #[test]
    fn points_that_could_overflow_give_no_score() {
        let mut positions: Vec<_> = (1..=5).map(|next| vec![(1_000_000_000_000_000_000, vec![next])]).collect();
        positions.push(Vec::new());
        assert_eq!(scores(&graph(&positions), &[5, 4, 3, 2, 1, 0]), None);
    }
}
