//! ABS: draw from a deck; X wants the two last cards far apart, and Y wants them close.
//!
//! Only two moves matter: drawing every card, and drawing all but the last.

use crate::{
    document::{
        Spot, TableStep,
        figure::{Cell, List},
    },
    games::prelude::*,
};
use std::hash::{Hash, Hasher};

const EXAMPLE: &str = "100 100 10 1000 100";

pub static ENTRY: Entry = Entry {
    aliases: &["arc085-d", "arc085-b", "abc078-d"],
    lesson: "abs",
    table: Some(|_, _| bail!("abs-needs-position", example = EXAMPLE)),
    profile: Profile {
        winner: Winner::Own(|| t!("abs-winner")),
        hint: || t!("abs-hint"),
        outside_theorem: || t!("abs-outside"),
        ..Profile::USUAL
    },
    ..Entry::new("abs", EXAMPLE, || t!("abs-rules"), open)
};

fn open(spec: &Spec) -> Result<Position> {
    let text = typed::plain(&spec.text()).trim().to_lowercase();
    let numbers = typed::numbers(text.strip_prefix(['x', 'y']).unwrap_or(&text))?;
    if numbers.len() < 2 {
        bail!("abs-numbers", example = EXAMPLE);
    }
    let mover = if text.starts_with('y') { Y } else { X };
    Ok(spec.load(Abs)?.position(Deal { mover, ..Deal::new(&numbers) }))
}

pub const X: Player = Player::First;
const Y: Player = Player::Second;

pub struct Abs;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    /// X's card, then Y's.
    pub hands: [u64; 2],
    pub mover: Player,
    pub deck: Deck,
}

impl State for Deal {}

impl Deal {
    /// From X's card, Y's card and the deck.
    pub fn new(numbers: &[u64]) -> Deal {
        Deal { hands: [numbers[0], numbers[1]], mover: X, deck: Deck { all: numbers[2..].into(), drawn: 0 } }
    }

    pub fn lists(&self) -> Vec<List> {
        let [x, y] = self.hands;
        vec![List::single("X", x), List::single("Y", y), List::new(t!("abs-deck"), self.deck.cards(), Cell::boxed)]
    }
}

impl Game for Abs {
    type State = Deal;
    /// The number of cards drawn.
    type Move = usize;
    const KIND: Kind = Kind::Score;

    /// Drawing everything comes first: it ends the game, and gives alpha-beta a bound at once.
    fn moves(&self, deal: &Deal) -> Result<impl Iterator<Item = usize>> {
        Ok((1..=deal.deck.cards().len()).rev())
    }

    fn play(&self, deal: &Deal, &drawn: &usize) -> Deal {
        let mut hands = deal.hands;
        hands[deal.mover as usize] = deal.deck.cards()[drawn - 1];
        Deal { hands, mover: deal.mover.other(), deck: deal.deck.without_top(drawn) }
    }

    fn ending(&self, deal: &Deal) -> Result<Option<Value>> {
        if !deal.deck.cards().is_empty() {
            return Ok(None);
        }
        let [x, y] = deal.hands;
        Ok(Some(Value::whole_score(x.abs_diff(y) as i64)))
    }

    fn player(&self, deal: &Deal) -> Option<Player> {
        Some(deal.mover)
    }

    /// The mover is about to throw their card away, so it does not matter.
    fn memo_key(&self, deal: &Deal) -> Deal {
        let mut key = deal.clone();
        if !deal.deck.cards().is_empty() {
            key.hands[deal.mover as usize] = 0;
        }
        key
    }
}

impl Notation for Abs {
    fn write(&self, deal: &Deal) -> String {
        let numbers = words::join(deal.hands.iter().chain(deal.deck.cards()), " ");
        if deal.mover == Y { format!("y {numbers}") } else { numbers }
    }

    fn name_move(&self, _: &Deal, cards: &usize) -> String {
        t!("abs-draw", cards)
    }

    fn read_move(&self, deal: &Deal, text: &str) -> Option<usize> {
        let drawn = usize::try_from(piles::read_number(text)?).ok()?;
        if (1..=deal.deck.cards().len()).contains(&drawn) { Some(drawn) } else { None }
    }

    fn figure(&self, deal: &Deal) -> Figure {
        Figure::Lists(deal.lists())
    }

    fn exercise(&self, _: &Deal, rng: &mut Rng) -> Option<Deal> {
        let numbers: Vec<u64> = (0..rng.usize(5..=7)).map(|_| rng.u64(1..=20)).collect();
        Some(Deal::new(&numbers))
    }

    fn case(&self, deal: &Deal) -> Option<Case> {
        if deal.mover == X { Some([&deal.hands, deal.deck.cards()].concat()) } else { None }
    }
}

/// All positions of one deal share its cards, so that a move, a hash and a comparison each take one step.
#[derive(Clone, Debug, Eq)]
pub struct Deck {
    all: Rc<[u64]>,
    drawn: usize,
}

impl Deck {
    /// Top first.
    pub fn cards(&self) -> &[u64] {
        &self.all[self.drawn..]
    }

    fn without_top(&self, cards: usize) -> Deck {
        Deck { all: self.all.clone(), drawn: self.drawn + cards }
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Deck) -> bool {
        std::ptr::eq(self.cards(), other.cards()) || self.cards() == other.cards()
    }
}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cards().len().hash(hasher);
    }
}

impl Deal {
    /// The card of the player who is not to move.
    fn waiting_card(&self) -> u64 {
        self.hands[self.mover.other() as usize]
    }

    /// The score that the mover would rather have.
    pub fn better(&self, a: u64, b: u64) -> u64 {
        if self.mover == Y { a.min(b) } else { a.max(b) }
    }

    pub fn score(&self) -> u64 {
        match *self.deck.cards() {
            [] => self.hands[0].abs_diff(self.hands[1]),
            [last] => last.abs_diff(self.waiting_card()),
            [.., before, last] => self.better(last.abs_diff(self.waiting_card()), last.abs_diff(before)),
        }
    }
}

impl Theory for Abs {
    fn value(&self, deal: &Deal) -> Option<Value> {
        Some(Value::whole_score(deal.score() as i64))
    }
}

const TABLE_CARDS: u64 = 2000;

impl Teach for Abs {
    fn explain(&self, deal: &Deal, _: &Position, report: &mut Report) -> Result<()> {
        let mut lists = deal.lists();
        // Only the last two cards matter.
        lists[2].cells.values_mut().rev().take(2).for_each(|card| card.marked = true);
        report.add(Figure::Lists(lists));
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
            value: Value::whole_score(score as i64),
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
