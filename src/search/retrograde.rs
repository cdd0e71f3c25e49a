//! Retrograde analysis: from the ends of the game backwards. Unlike a recursion, it is not misled by a cycle.

use super::{Budget, Game, Outcome, State, Value};
use crate::error::Result;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::collections::VecDeque;

/// Every position that can be reached, with the moves between them reversed. A position is known by its index.
pub struct GameGraph<S> {
    pub states: IndexSet<S, FxBuildHasher>,
    /// The positions that have a move to each one.
    predecessors: Vec<SmallVec<[u32; 4]>>,
    /// How many different positions each one has a move to.
    pub moves: Vec<u32>,
    endings: Vec<(u32, Outcome)>,
}

/// A win or a loss for the player to move, and the moves until the end under best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub outcome: Outcome,
    pub distance: u32,
}

/// What the search has just found out about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RetrogradeEvent {
    /// The game is over there.
    End(Verdict),
    /// It leaves the queue, and the positions before it are looked at.
    Next(Verdict),
    /// It has a move to the one that left the queue, but its result is known already.
    Known,
    /// It has a move to a loss.
    Win(Verdict),
    /// One more of its moves leads to a win, and so many are still open.
    Open(u32),
    /// All of its moves lead to wins.
    Loss(Verdict),
    /// It was never decided.
    Draw,
}

impl<S: State> GameGraph<S> {
    pub fn explore<G: Game<State = S>>(game: &G, starts: &[S], budget: &mut Budget) -> Result<Self> {
        let states: IndexSet<S, FxBuildHasher> = starts.iter().map(|start| game.canonical(start)).collect();
        let mut graph =
            GameGraph { predecessors: vec![SmallVec::new(); states.len()], states, moves: vec![], endings: vec![] };
        let (mut index, mut size) = (0, 0);
        while let Some(state) = graph.states.get_index(index).cloned() {
            graph.moves.push(0);
            if let Some(Value::Outcome(outcome)) = game.ending(&state)? {
                graph.endings.push((index as u32, outcome));
            }
            for mv in game.moves(&state)? {
                budget.enter_call(state.weight())?;
                budget.leave_call();
                let (child, is_new) = graph.states.insert_full(game.canonical(&game.play(&state, &mv)));
                if is_new {
                    graph.predecessors.push(SmallVec::new());
                    size += state.weight();
                    budget.check_memo(size)?;
                }
                if graph.predecessors[child].last() != Some(&(index as u32)) {
                    graph.predecessors[child].push(index as u32);
                    graph.moves[index] += 1;
                }
            }
            index += 1;
        }
        Ok(graph)
    }
}

/// The verdict on each position. None is a draw: neither player can force a win.
pub fn retrograde<S>(graph: &GameGraph<S>, see: &mut dyn FnMut(usize, RetrogradeEvent)) -> Vec<Option<Verdict>> {
    let mut verdicts = vec![None; graph.moves.len()];
    let mut undecided_moves = graph.moves.clone();
    let mut queue = VecDeque::new();
    for &(end, outcome) in &graph.endings {
        if outcome != Outcome::Draw {
            let verdict = Verdict { outcome, distance: 0 };
            verdicts[end as usize] = Some(verdict);
            queue.push_back((end as usize, verdict));
            see(end as usize, RetrogradeEvent::End(verdict));
        }
    }

    // The queue is in order of distance. So a win takes its nearest loss, and a loss its farthest win.
    while let Some((next, known)) = queue.pop_front() {
        see(next, RetrogradeEvent::Next(known));
        for &position in &graph.predecessors[next] {
            let position = position as usize;
            if verdicts[position].is_some() {
                see(position, RetrogradeEvent::Known);
                continue;
            }
            let verdict = Verdict { outcome: -known.outcome, distance: known.distance + 1 };
            if known.outcome == Outcome::Loss {
                see(position, RetrogradeEvent::Win(verdict));
            } else {
                undecided_moves[position] -= 1;
                if undecided_moves[position] > 0 {
                    see(position, RetrogradeEvent::Open(undecided_moves[position]));
                    continue;
                }
                see(position, RetrogradeEvent::Loss(verdict));
            }
            verdicts[position] = Some(verdict);
            queue.push_back((position, verdict));
        }
    }

    for (position, verdict) in verdicts.iter().enumerate() {
        if verdict.is_none() {
            see(position, RetrogradeEvent::Draw);
        }
    }
    verdicts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{
        Memo, game_length,
        toys::{Take, budget},
    };

    /// One token on a graph of four nodes. Bit `4 * from + to` says whether there is an edge.
    struct Edges(u16);

    impl Game for Edges {
        type State = u64;
        type Move = u64;

        fn moves(&self, &from: &u64) -> Result<impl Iterator<Item = u64>> {
            Ok((0..4).filter(move |to| self.0 >> (4 * from + to) & 1 == 1))
        }

        fn play(&self, _: &u64, to: &u64) -> u64 {
            *to
        }
    }

    /// What plain search can force within so many moves.
    fn forced(game: &Edges, node: u64, moves: u32) -> Outcome {
        let mut best = Outcome::Loss;
        for to in game.moves(&node).unwrap() {
            best = best.max(if moves == 0 { Outcome::Draw } else { -forced(game, to, moves - 1) });
        }
        best
    }

    fn solve(game: &impl Game<State = u64>, starts: &[u64]) -> Vec<Option<Verdict>> {
        retrograde(&GameGraph::explore(game, starts, &mut budget()).unwrap(), &mut |_, _| ())
    }

    #[test]
    fn on_every_graph_of_four_nodes_it_agrees_with_a_search_of_limited_depth() {
        for game in (0..=u16::MAX).map(Edges) {
            for (node, verdict) in (0..4).zip(solve(&game, &[0, 1, 2, 3])) {
                // Best play that ends never repeats a node, so it takes at most three moves.
                let distance = (0..=4).find(|&moves| forced(&game, node, moves) != Outcome::Draw);
                let truth = distance.map(|distance| Verdict { outcome: forced(&game, node, distance), distance });
                assert_eq!(verdict, truth, "{:016b} from {node}", game.0);
            }
        }
    }

    #[test]
    fn with_no_cycle_it_agrees_with_the_recursion() {
        let game = Take(&[1, 3, 4]);
        for pile in 0..40 {
            let Verdict { outcome, distance } = solve(&game, &[pile])[0].unwrap();
            assert_eq!(Ok((outcome, distance.into())), game_length(&game, &pile, &mut Memo::exact(), &mut budget()));
        }
    }
}
