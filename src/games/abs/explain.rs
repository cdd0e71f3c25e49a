//! The deck with its two choices, and the table over cards left and player.

use super::rules::{Abs, Deal, X, Y};
use crate::{
    document::{Spot, TableStep},
    games::prelude::*,
};

const TABLE_CARDS: u64 = 2000;

impl Teach for Abs {
    fn explain(&self, deal: &Deal, _: &Position, report: &mut Report) -> Result<()> {
        report.add(picture(deal));
        let cards = deal.deck.cards().len();
        let rows = [cards, cards.saturating_sub(1)].into_iter().filter(|&drawn| drawn > 0).map(|drawn| {
            let after = Abs.play(deal, &drawn);
            let end = if drawn == cards { after } else { Abs.play(&after, &1) };
            let choice = if drawn == cards { t!("abs-all") } else { t!("abs-all-but-one") };
            let score = Role::Mark.when(end.score() == deal.score()).span(end.score());
            spans![Abs.name_move(deal, &drawn), choice, end.hands[0], end.hands[1], score]
        });
        if cards > 0 {
            report.add(Table::new(
                spans![t!("head-move"), "", t!("head-x-ends"), t!("head-y-ends"), t!("head-score")],
                rows,
            ));
        }
        report.say(match cards {
            0 => t!("abs-no-card"),
            1 => t!("abs-one-card"),
            _ => t!("abs-two-choices"),
        });
        Ok(())
    }

    fn table(&self, deal: &Deal) -> Option<Result<ValueTable>> {
        Some(table(deal))
    }

    fn case(&self, deal: &Deal) -> Option<Case> {
        if deal.mover == X { Some([&deal.hands, deal.deck.cards()].concat()) } else { None }
    }
}

/// The deal, with the two cards that matter marked.
fn picture(deal: &Deal) -> Block {
    let mut lists = deal.lists();
    lists[2].cells.values_mut().rev().take(2).for_each(|card| card.marked = true);
    Figure::Lists(lists).into()
}

fn table(deal: &Deal) -> Result<ValueTable> {
    let cards = tables::within(deal.deck.cards().len() as u64, TABLE_CARDS)? as usize;
    let header =
        spans![t!("head-cards-left"), t!("head-to-move"), t!("head-other-holds"), t!("head-options"), t!("head-score")];
    let (mut table, mut data) = (Table::new(header, []), Vec::new());
    for (left, mover) in (1..=cards).flat_map(|left| [(left, X), (left, Y)]) {
        let hands = if left == cards { deal.hands } else { [deal.deck.cards()[cards - left - 1]; 2] };
        let at = Deal { hands, mover, deck: deal.deck.without_top(cards - left) };
        let options: Vec<u64> = Abs.moves(&at)?.map(|mv| Abs.play(&at, &mv).score()).collect();
        let score = options.iter().copied().reduce(|a, b| at.better(a, b)).unwrap_or_default();
        let name = ["X", "Y"][mover as usize];
        let player = format!("{name} ({})", ["MAX", "MIN"][mover as usize]);
        let listed = words::first(&options, 8, ", ");
        let successors = (0..left - 1).take(100).map(|fewer| Spot::row(2 * fewer + mover.other() as usize)).collect();
        let sentence = t!("abs-row", left, player, listed, score);
        table.steps.push(TableStep {
            at: Spot::row(table.rows.len()),
            name: format!("{left}, {name}"),
            value: Value::Score(score as i64),
            successors,
            sentence,
        });
        table.rows.push(spans![left, player, at.waiting_card(), listed, Role::Strong.span(score)]);
        data.push(fields![left, name, at.waiting_card(), score]);
    }
    let mut report = Report::from(vec![Abs.figure(deal).into(), table.into()]);
    report.fact("score", deal.score());
    Ok(ValueTable::new(report, Data::of(&["cards_left", "player", "other_card", "score"], data)))
}
