//! A lesson's quizzes and questions as a worksheet. Whatever might give an answer away is only in the key.

use super::{Item, Runner, lesson::Page, question::QuestionDialogue, sheets::Sheets};
use crate::{
    document::{Block, Inline, Marker, QuizCard, Text, plain_text},
    error::{Error, Result},
    language::words::{clip, join},
    request::{Quiz, Request},
};

const OPEN_ANSWER_LINES: usize = 6;

pub struct Homework {
    pub sheets: Sheets,
    /// The titles of the pages that are on neither, having no exercise.
    pub pages_left_out: Vec<String>,
    /// The start of each paragraph, cell and fold that is in the key alone.
    pub only_in_key: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Exercise,
    /// It sets up the exercise that follows.
    Given,
    Answer,
}

fn request(item: &Item) -> Option<Request> {
    if let Item::Cell(cell) = item { Request::parse(&cell.command).ok() } else { None }
}

fn quiz(item: &Item, runner: &Runner) -> Result<Option<Quiz>> {
    let Some(Request::Quiz(args)) = request(item) else { return Ok(None) };
    Quiz::start(&args, &runner.context()).map(Some)
}

fn is_blank_tree(item: &Item) -> bool {
    matches!(request(item), Some(Request::Tree(args)) if args.blank)
}

fn purpose(item: &Item, runner: &Runner) -> Purpose {
    match (item, request(item)) {
        (Item::Question(_), _) | (_, Some(Request::Quiz(_))) => Purpose::Exercise,
        _ if is_blank_tree(item) => Purpose::Given,
        (Item::Listing { .. } | Item::Figure { .. }, _) => Purpose::Given,
        // Prose that changes when it is run quotes a result.
        (Item::Prose(block), _) if texts(block) == texts(&runner.prose(block)) => Purpose::Given,
        _ => Purpose::Answer,
    }
}

/// The number of the footnote that the item is a part of.
fn footnote(item: &Item) -> Option<usize> {
    let Item::Prose(Block::Nested(nests, _)) = item else { return None };
    if let Marker::Footnote(footnote) = &nests[0].marker { Some(footnote.number) } else { None }
}

/// The lines and the table rows of a block of prose.
fn texts(block: &Block) -> Vec<&Text> {
    match block {
        Block::Heading(_, text) | Block::Paragraph(text) => vec![text],
        Block::Nested(_, inside) => texts(inside),
        Block::Table(table) => table.rows.iter().chain([&table.header]).collect(),
        _ => Vec::new(),
    }
}

fn refers_to(number: usize, text: &Text) -> bool {
    text.iter().any(|span| match span.inline.as_deref() {
        Some(Inline::Footnote(footnote)) => footnote.number == number,
        Some(Inline::Wrapped(_, inside)) => refers_to(number, inside),
        _ => false,
    })
}

/// Whether a warning is about a question or a fold that is shown as plain text, answer and all.
fn may_leak(warning: &Error) -> bool {
    const MESSAGES: [&str; 6] = [
        "question-choices",
        "question-no-answer",
        "fold-unopened",
        "fold-unclosed",
        "summary-unclosed",
        "html-as-text",
    ];
    matches!(warning, Error::Refused(refusal) if MESSAGES.contains(&refusal.message))
}

fn start_of(item: &Item) -> String {
    let words = match item {
        Item::Prose(block) => join(texts(block).into_iter().map(|text| plain_text(text)), " "),
        Item::Cell(cell) => cell.command.clone(),
        Item::Folded { summary, .. } => plain_text(summary),
        Item::Solution { game, .. } | Item::Listing { game, .. } => game.clone(),
        Item::Figure { position, .. } => position.clone(),
        Item::Question(question) => question.key.clone(),
    };
    clip(&words, 40)
}

/// A multiple-choice question, with its parts shown by `show`.
fn card(item: &Item, show: impl Fn(&Item) -> Result<Vec<Block>>) -> Option<QuizCard> {
    let Item::Question(question) = item else { return None };
    let blocks = |item: &Item| show(item).unwrap_or_else(|error| vec![Block::error(&error)]);
    Some(QuestionDialogue::new(question, &|items| items.iter().flat_map(blocks).collect()).card)
}

/// A cell's output has no command over it, since a student could type that in.
fn on_sheet(item: &Item, runner: &Runner) -> Result<Vec<Block>> {
    if let Some(card) = card(item, |part| on_sheet(part, runner)) {
        return Ok(card.question);
    }
    match (item, quiz(item, runner)?) {
        (_, Some(quiz)) => quiz.on_paper(),
        (Item::Cell(cell), _) => Ok(runner.command(&cell.command)?.blocks.clone()),
        (Item::Folded { .. }, _) => Ok(Vec::new()),
        _ => runner.try_item(item),
    }
}

fn in_key(item: &Item, runner: &Runner) -> Result<Vec<Block>> {
    if let Some(card) = card(item, |part| in_key(part, runner)) {
        return Ok([card.question, card.solution].concat());
    }
    match (item, quiz(item, runner)?) {
        (_, Some(quiz)) => quiz.in_key(),
        (Item::Cell(cell), _) if is_blank_tree(item) => {
            Ok(runner.command(&cell.command.replace(" --blank", ""))?.blocks.clone())
        }
        (Item::Folded { summary, items }, _) => {
            let summary = runner.prose(&Block::Heading(4, summary.clone()));
            Ok([vec![summary], all(items, runner, in_key)?].concat())
        }
        _ => Ok(runner.blocks(std::slice::from_ref(item))),
    }
}

fn all<'a>(
    items: impl IntoIterator<Item = &'a Item>,
    runner: &Runner,
    show: fn(&Item, &Runner) -> Result<Vec<Block>>,
) -> Result<Vec<Block>> {
    Ok(items.into_iter().map(|item| show(item, runner)).collect::<Result<Vec<_>>>()?.concat())
}

/// An exercise, with the items that lead up to it and those that answer it.
type Section<'a> = Vec<(&'a Item, Purpose)>;

/// A page's items, with one exercise in each section. A page that has none is one section.
fn sections<'a>(page: &'a Page, is_first: bool, runner: &Runner) -> Vec<Section<'a>> {
    let is_exercise = |&(_, purpose): &(&Item, Purpose)| purpose == Purpose::Exercise;
    let has_title = matches!(page.items.first(), Some(Item::Prose(Block::Heading(..=2, _))));
    let items = page.items.iter().skip(has_title.into()).filter(|item| footnote(item).is_none());
    let mut items: Section = items.map(|item| (item, purpose(item, runner))).collect();
    // An open question ends at the fold that has its answer, or else at its tree.
    if !is_first && !items.iter().any(is_exercise) {
        let fold = items.iter().position(|(item, _)| matches!(item, Item::Folded { .. }));
        if let Some(end) = fold.or_else(|| items.iter().rposition(|(item, _)| is_blank_tree(item))) {
            items[end].1 = Purpose::Exercise;
        }
    }
    let (mut sections, mut section) = (Vec::new(), Vec::new());
    for (index, &(item, mut purpose)) in items.iter().enumerate() {
        if section.iter().any(is_exercise) {
            // What follows the last exercise is about its answer.
            if !items[index..].iter().any(is_exercise) {
                purpose = Purpose::Answer;
            }
            if purpose != Purpose::Answer {
                sections.push(std::mem::take(&mut section));
            }
        }
        section.push((item, purpose));
    }
    sections.push(section);
    sections
}

impl Homework {
    pub fn of(runner: &Runner, seed: Option<u64>) -> Result<Homework> {
        let (lesson, title) = (&runner.lesson, runner.lesson.title());
        if let Some((warning, place)) = lesson.warnings.iter().find(|(warning, _)| may_leak(warning)) {
            return Err(error!("homework-misread", warning).at(lesson.at(*place)));
        }
        let mut homework =
            Homework { sheets: Sheets::new(title, title, seed), pages_left_out: Vec::new(), only_in_key: Vec::new() };
        for (index, page) in lesson.pages.iter().enumerate() {
            homework.add_page(page, index == 0, runner)?;
        }
        if homework.sheets.exercises() == 0 {
            return Err(error!("homework-none").at(&lesson.label));
        }
        homework.add_footnotes(runner);
        Ok(homework)
    }

    fn add_page(&mut self, page: &Page, is_first: bool, runner: &Runner) -> Result<()> {
        let sections = sections(page, is_first, runner);
        let has_exercises = sections[0].iter().any(|&(_, purpose)| purpose == Purpose::Exercise);
        if !has_exercises && !is_first {
            self.pages_left_out.push(page.title.clone());
            return Ok(());
        }
        for (index, section) in sections.iter().enumerate() {
            let shown: Vec<&Item> = section.iter().filter(|it| it.1 != Purpose::Answer).map(|it| it.0).collect();
            self.only_in_key.extend(section.iter().filter(|it| it.1 == Purpose::Answer).map(|it| start_of(it.0)));
            for item in &shown {
                if let Some(quiz) = quiz(item, runner)? {
                    self.sheets.state_rules(&quiz.position);
                }
            }
            let is_open = matches!(shown.last(), Some(Item::Folded { .. }));
            let mut for_students = all(shown, runner, on_sheet)?;
            for_students.extend(is_open.then_some(Block::Room(OPEN_ANSWER_LINES)));
            let for_teacher = all(section.iter().map(|it| it.0), runner, in_key)?;
            if !has_exercises {
                self.sheets.sheet.pages[0].extend(for_students);
                self.sheets.key.pages[0].extend(for_teacher);
                continue;
            }
            let mut headings = Vec::new();
            let has_title = !is_first && purpose(&page.items[0], runner) == Purpose::Given;
            if index == 0 && has_title {
                headings.extend(runner.item(&page.items[0]));
            }
            // A teacher who has numbered the page has numbered its one exercise.
            if !has_title || sections.len() > 1 || !page.title.contains(|c: char| c.is_ascii_digit()) {
                headings.push(self.sheets.heading(if has_title { 3 } else { 2 }));
            }
            self.sheets.add(&headings, &for_students, &for_teacher);
        }
        Ok(())
    }

    /// Each of the two ends with the footnotes that it refers to.
    fn add_footnotes(&mut self, runner: &Runner) {
        for (handout, is_key) in [(&mut self.sheets.sheet, false), (&mut self.sheets.key, true)] {
            for item in runner.lesson.pages.iter().flat_map(|page| &page.items) {
                let is_used =
                    |number| handout.pages.iter().flatten().flat_map(texts).any(|text| refers_to(number, text));
                if footnote(item).is_some_and(is_used)
                    && (is_key || purpose(item, runner) == Purpose::Given)
                    && let Some(last) = handout.pages.last_mut()
                {
                    last.extend(runner.item(item));
                }
            }
        }
    }
}
