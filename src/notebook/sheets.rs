//! A worksheet and its key, filled side by side.

use crate::{
    analysis::{Position, sum::summands},
    document::{Block, Handout, Role},
    error::Result,
    language::words,
    request::Quiz,
};

pub struct Sheets {
    pub sheet: Handout,
    pub key: Handout,
    /// Those that the sheet states already.
    rules: Vec<String>,
}

/// A sum is named by its games.
pub fn name(game: &Position) -> String {
    let games = words::join(summands(game).iter().map(Position::game), " + ");
    if game.setup().is_misere() { games + " --misere" } else { games }
}

fn cover(title: &str) -> Handout {
    Handout { is_sheet: true, ..Handout::new(title, vec![vec![Block::heading(1, title)]]) }
}

impl Sheets {
    /// Only the key has the seed, with which a student could print the key.
    pub fn new(title: &str, subject: &str, seed: Option<u64>) -> Sheets {
        let key = seed.map_or(t!("worksheet-key", subject), |seed| t!("worksheet-key-seed", subject, seed));
        let mut sheets = Sheets { sheet: cover(title), key: cover(&key), rules: Vec::new() };
        sheets.sheet.pages[0].push(Block::say(t!("worksheet-name")));
        sheets
    }

    pub fn state_rules(&mut self, game: &Position) {
        let rules = game.rules_in_words();
        if !self.rules.contains(&rules) {
            let label = Role::Strong.span(t!("worksheet-rules", game = name(game), rules = ""));
            self.sheet.pages[0].push(Block::Paragraph(spans![label, rules.as_str()]));
            self.rules.push(rules);
        }
    }

    pub fn exercises(&self) -> usize {
        self.sheet.pages.len() - 1
    }

    /// The heading of the next exercise.
    pub fn heading(&self, level: u8) -> Block {
        Block::heading(level, t!("worksheet-exercise", number = self.exercises() + 1))
    }

    pub fn add(&mut self, headings: &[Block], on_sheet: &[Block], in_key: &[Block]) {
        self.sheet.pages.push([headings, on_sheet].concat());
        self.key.pages.push([headings, in_key].concat());
    }

    pub fn add_quiz(&mut self, quiz: &Quiz) -> Result<()> {
        self.add(&[self.heading(2)], &quiz.on_paper()?, &quiz.in_key()?);
        Ok(())
    }
}
