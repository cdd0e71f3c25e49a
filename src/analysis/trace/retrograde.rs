//! A retrograde search as a `Trace`: the whole game graph, on which the results spread back from the ends.

use super::{
    retrograde_log::{RetrogradeLog, Status},
    search_log::CachedListing,
    writer::Recording,
};
use crate::{
    analysis::{Position, budgets},
    document::{
        Animation, EdgeLabel, EdgeStyle, Folding, Frame, Jump, LineKind, Listing, LogLine, NodeLabel, NodeState,
        NodeStyle, Note, OutlineRow, Overview, Program, Role, Timeline, Totals, Trace, TraceShape,
    },
    error::Result,
    language::words::{self, clip, count},
    search::{Game, GameGraph, RetrogradeEvent, Value, retrograde},
};
use itertools::Itertools;
use petgraph::graph::NodeIndex;
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// The most positions and moves of a search that is drawn.
const DRAWN_POSITIONS: usize = 60;
const DRAWN_MOVES: usize = 200;
/// An outline lists so many successors of a position, each with a name this long.
const LISTED_SUCCESSORS: usize = 8;
const LISTED_NAME: usize = 14;

pub struct RetrogradeTrace {
    title: String,
    listing: CachedListing,
    graph: GameGraph<Position>,
    log: RetrogradeLog,
    totals: Totals,
}

impl RetrogradeTrace {
    pub fn record(
        game: &impl Game<State = Position>,
        start: &Position,
        title: String,
        program: Program,
        limits: Recording,
    ) -> Result<Self> {
        if limits.depth != usize::MAX {
            bail!("retrograde-depth");
        }
        let mut budget = budgets::of_calls(limits.calls);
        let graph = GameGraph::explore(game, std::slice::from_ref(start), &mut budget)?;
        let (mut log, mut totals) = (RetrogradeLog::default(), Totals::default());
        let verdicts = retrograde(&graph, &mut |position, event| {
            totals.events += 1;
            if log.steps.len() < limits.events {
                log.add(position, event);
            }
        });
        totals.calls = graph.states.len() as u64;
        totals.value = Some(verdicts[0].map_or(Value::DRAW, |it| Value::Length(it.outcome, it.distance.into())));
        Ok(RetrogradeTrace { title, listing: CachedListing::new(program), graph, log, totals })
    }

    fn name(&self, position: usize) -> String {
        self.graph.states[position].text()
    }

    /// The names of a step's two positions, short enough for a sentence.
    fn names(&self, at: usize) -> (String, String) {
        let (step, name) = (self.log.steps[at], |position| clip(&self.name(position), 40));
        (name(step.position), step.via.map(name).unwrap_or_default())
    }

    fn status(&self, position: usize, at: usize) -> Status {
        self.log.status(position, at).unwrap_or(Status::Open(self.graph.moves[position]))
    }

    fn state(&self, position: usize, at: usize) -> NodeState {
        match self.log.steps[at] {
            step if step.position == position => NodeState::Current,
            step if step.via == Some(position) => NodeState::Dequeued,
            _ => NodeState::Idle,
        }
    }

    fn successors(&self, position: usize) -> Vec<usize> {
        // The search has listed these moves once, so listing them again does not fail.
        let moves = self.graph.states[position].moves().into_iter().flatten().take(DRAWN_POSITIONS.pow(2));
        moves.filter_map(|mv| self.graph.states.get_index_of(&mv.after.rules().canonical())).unique().collect()
    }

    fn label(&self, index: usize, at: usize) -> NodeLabel {
        let (position, status) = (self.graph.states[index].clone(), self.status(index, at));
        let role = if status.outcome().is_some() { Role::Strong } else { Role::Faint };
        NodeLabel {
            figure: Rc::new(move || position.figure()),
            caption: status.in_words(),
            notes: vec![Note::new("", status.in_words().text).with_role(role)],
            style: NodeStyle::of(status.outcome().map(Value::Outcome), None),
            state: self.state(index, at),
            ..NodeLabel::new(self.name(index))
        }
    }

    fn node_timeline(&self, position: usize, steps: usize) -> Timeline<NodeLabel> {
        let (mut timeline, mut shown) = (Timeline::default(), None);
        for at in 0..steps {
            if shown.replace((self.status(position, at), self.state(position, at))) != shown {
                timeline.push(at, self.label(position, at));
            }
        }
        timeline
    }

    /// A move is bold once it has won, and dashed once it is known to lose.
    fn edge_timeline(&self, from: usize, to: usize, steps: usize) -> Timeline<EdgeLabel> {
        let styled = |style| EdgeLabel { style, ..EdgeLabel::default() };
        let mut timeline = Timeline::starting(0, styled(EdgeStyle::Plain));
        let followed = self.log.steps[..steps].iter().position(|step| step.position == from && step.via == Some(to));
        if let Some(at) = followed {
            timeline.push(at, styled(EdgeStyle::Active));
            let afterwards = match self.log.steps[at].event {
                RetrogradeEvent::Win(_) => EdgeStyle::Best,
                RetrogradeEvent::Open(_) | RetrogradeEvent::Loss(_) => EdgeStyle::Skipped,
                _ => EdgeStyle::Plain,
            };
            timeline.push(at + 1, styled(afterwards));
        }
        timeline
    }
}

impl Trace for RetrogradeTrace {
    fn len(&self) -> usize {
        self.log.steps.len()
    }

    fn overview(&self) -> Overview {
        let result = match self.totals.value {
            Some(Value::Length(outcome, distance)) => t!("value-distance", outcome, distance),
            _ => Value::DRAW.to_string(),
        };
        let left_out = self.totals.left_out(self.len());
        Overview {
            title: self.title.clone(),
            shape: TraceShape::Graph,
            source_file: None,
            stack_title: t!("pane-queue"),
            legend: vec![t!("animation-sweep")],
            notes: Vec::new(),
            landmarks: &[],
            totals: self.totals,
            summary: Role::Strong.span(t!("retrograde-totals", result, positions = count(self.totals.calls))),
            unfinished: left_out.as_ref().map(|_| t!("animation-unfinished")),
            left_out,
        }
    }

    fn listing(&self) -> Rc<Listing> {
        self.listing.get()
    }

    fn frame(&self, at: usize, rows: usize) -> Frame {
        let (step, (position, via)) = (self.log.steps[at], self.names(at));
        let (stack, is_working) = self.log.queue(at, rows, |position| self.name(position));
        Frame {
            figure: Some(self.graph.states[step.position].figure()),
            variables: Vec::new(),
            line: self.listing().line_of(step.key()),
            stack,
            current: if is_working { Some(0) } else { None },
            sentence: step.sentence(&position, &via, self.graph.moves[step.position] > 0),
            tally: None,
            result_ahead: None,
        }
    }

    fn log_line(&self, at: usize) -> Option<LogLine> {
        let (step, (position, via)) = (self.log.steps[at], self.names(at));
        let kind = if step.via.is_some() { LineKind::SubItem } else { LineKind::Item };
        Some(LogLine { depth: 0, kind, text: vec![step.brief(&position, &via, self.status(step.position, at))] })
    }

    fn event(&self, at: usize) -> Json {
        let step = self.log.steps[at];
        let mut event = json!({ "event": step.key(), "position": self.name(step.position) });
        if let Some(via) = step.via {
            event["to"] = self.name(via).into();
        }
        let status = self.status(step.position, at);
        if let Some(outcome) = status.outcome() {
            event["outcome"] = json!(outcome);
        }
        match status {
            Status::Open(moves) => event["open"] = moves.into(),
            Status::Decided(verdict) => event["steps"] = verdict.distance.into(),
            Status::Draw => {}
        }
        event
    }

    fn totals_event(&self) -> Json {
        let (mut event, outcome) = (self.totals.event(self.len()), self.totals.value.and_then(Value::outcome));
        event["outcome"] = json!(outcome);
        event["value"] = outcome.map(|outcome| outcome as i64).into();
        event
    }

    fn animation(&self, steps: usize) -> Result<Animation> {
        let positions = self.graph.states.len();
        if positions > DRAWN_POSITIONS || self.graph.moves.iter().sum::<u32>() as usize > DRAWN_MOVES {
            return Err(over_limit!("retrograde-too-large", most = DRAWN_POSITIONS, moves = DRAWN_MOVES));
        }
        let current = self.log.steps[..steps].iter().map(|step| NodeIndex::new(step.position)).collect();
        let mut animation = Animation { current, needs_figures: true, ..Animation::default() };
        for position in 0..positions {
            animation.graph.add_node(self.node_timeline(position, steps));
        }
        for from in 0..positions {
            for to in self.successors(from) {
                animation.graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), self.edge_timeline(from, to, steps));
            }
        }
        Ok(animation)
    }

    /// A row for each position, with where its moves lead.
    fn outline(&self, at: usize, rows: usize, _: Folding) -> Vec<OutlineRow> {
        let (positions, name) = (self.graph.states.len(), |position| clip(&self.name(position), LISTED_NAME));
        let first = self.log.steps[at].position.saturating_sub(rows / 2).min(positions.saturating_sub(rows));
        let mut outline = Vec::new();
        for position in (first..positions).take(rows) {
            let mut node = NodeLabel { position: name(position), ..self.label(position, at) };
            let successors = words::first(self.successors(position).into_iter().map(name), LISTED_SUCCESSORS, ", ");
            if !successors.is_empty() {
                node.notes.push(Note::new(format!("→ {successors}"), ""));
            }
            outline.push(OutlineRow { depth: 0, edge: EdgeLabel::default(), node, last: None });
        }
        outline
    }

    fn jump(&self, _: usize, _: Jump) -> Option<usize> {
        None
    }
}
