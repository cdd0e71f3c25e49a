//! Running a lesson's items into blocks.

use super::{
    course,
    lesson::{Cell, Claim, Item, Lesson, Place, Question, fill_formula, quotes, scripts_of},
    question::QuestionDialogue,
};
use crate::{
    document::{
        Block, CellKind, CellOutput, Figure, Folded, Handout, Inline, Listing, Maths, Report, Role, Span, Wrapper,
        printed,
    },
    error::{Error, Result},
    games,
    host::{
        self, Stamp,
        files::{Files, Texts, stamp},
        scripts::Script,
    },
    language::{
        Lang,
        shell::{self, for_shell},
        unknown,
        words::count,
    },
    limits,
    request::{Context, Request},
    search::Outcome,
};
use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

pub struct Runner {
    pub lesson: Lesson,
    pub seed: Option<u64>,
    /// For a handout, which calls a lesson by its title: the lessons that are beside it, each with its file.
    pub links: Option<BTreeMap<String, String>>,
    /// By command. A cell runs once, however often it is shown or quoted.
    runs: RefCell<HashMap<String, Run>>,
}

struct Run {
    report: Result<Rc<Report>>,
    /// The programs that the command names, as they were when it ran.
    stamps: Vec<Option<Stamp>>,
    /// What it read from the lesson's folder.
    files: Texts,
}

/// What a live page can do with a command, if it has the files that the command reads.
pub fn cell_kind(command: &str) -> CellKind {
    match Request::parse(command) {
        Ok(Request::Play(_)) => CellKind::Game,
        Ok(Request::Tree(_) | Request::Table(_) | Request::Explain(_)) => CellKind::Picture,
        _ => CellKind::Plain,
    }
}

/// The figure of a position, which is typed with its game.
pub fn figure_of(position: &str, files: &Files) -> Result<Figure> {
    let words = shell::split(position).ok_or_else(|| error!("cell-quote"))?;
    let (game, position) = words.split_first().ok_or_else(|| error!("no-numbers"))?;
    Ok(games::open(game, position, files)?.figure())
}

impl Question {
    pub fn ask(&self, runner: &Runner) -> QuestionDialogue {
        QuestionDialogue::new(self, &|items| runner.blocks(items))
    }
}

impl Runner {
    pub fn new(lesson: Lesson, seed: Option<u64>) -> Self {
        // One seed for the whole reading, so that a random quiz asks what its cell shows.
        let seed = seed.or_else(|| Some(host::current().seed()));
        Runner { lesson, seed, links: None, runs: RefCell::default() }
    }

    /// For another lesson with the same files, such as a translation. A command that both have runs once.
    pub fn with_lesson(self, lesson: Lesson) -> Self {
        Runner { lesson, ..self }
    }

    pub fn context(&self) -> Context<'_> {
        Context { files: &self.lesson.files, seed: self.seed, standard_input: None }
    }

    pub fn command(&self, command: &str) -> Result<Rc<Report>> {
        // A cell that was cancelled may be asked for again.
        if let Some(run) = self.runs.borrow().get(command).filter(|run| !matches!(run.report, Err(Error::Cancelled))) {
            return run.report.clone();
        }
        let (stamps, files) = (self.stamps_of(command), Rc::default());
        let report = self.run(command, &self.lesson.files.copying_to(&files));
        self.runs.borrow_mut().insert(command.into(), Run { report: report.clone(), stamps, files: files.take() });
        report
    }

    fn run(&self, command: &str, files: &Files) -> Result<Rc<Report>> {
        // What an earlier run has printed is not this cell's.
        printed::take();
        let mut report = Request::parse(command)?.run(&Context { files, ..self.context() })?.report()?;
        report.blocks.splice(0..0, printed::take());
        Ok(Rc::new(report))
    }

    /// The files that a page needs to run a command again. None if it has run a program, or read too much.
    pub fn files_for_page(&self, command: &str) -> Option<Texts> {
        let runs = self.runs.borrow();
        let files = &runs.get(command).filter(|run| run.stamps.is_empty())?.files;
        (files.values().map(String::len).sum::<usize>() <= limits::PAGE_FILE_BYTES).then(|| files.clone())
    }

    fn stamps_of(&self, command: &str) -> Vec<Option<Stamp>> {
        scripts_of(command).iter().map(|name| stamp(&self.lesson.files.script_path(name).ok()??)).collect()
    }

    /// Forgets the output of each cell whose program has been saved since it ran, and says whether there was one.
    pub fn forget_outdated(&self) -> bool {
        let is_outdated = |command: &String, run: &mut Run| self.stamps_of(command) != run.stamps;
        self.runs.borrow_mut().extract_if(is_outdated).count() > 0
    }

    /// The first program of a command that the user has not agreed to run.
    pub fn untrusted(&self, command: &str) -> Option<Script> {
        let mut scripts = scripts_of(command).into_iter().filter_map(|name| self.lesson.files.script(&name).ok());
        scripts.find(|script| !script.is_trusted)
    }

    fn fact(&self, cell: &Cell, name: &str) -> Result<String> {
        let facts = self.command(&cell.command)?.facts_with(name)?;
        facts.get(name).cloned().ok_or_else(|| unknown(t!("kind-fact"), name, facts.keys()))
    }

    /// What is wrong with a cell: it does not run, or its claims are false.
    pub fn faults(&self, cell: &Cell) -> Vec<Error> {
        if let Err(error) = self.command(&cell.command) {
            return vec![error.at(self.lesson.at(cell.place))];
        }
        let fault = |claim: &Claim| Some(self.check(cell, claim).err()?.at(self.lesson.at(claim.place)));
        cell.claims.iter().filter_map(fault).collect()
    }

    fn check(&self, cell: &Cell, claim: &Claim) -> Result<()> {
        let actual = self.fact(cell, &claim.fact)?;
        let squeeze = |text: &str| text.to_lowercase().replace(", ", ",");
        if ![squeeze(&actual), squeeze(&count(&actual))].contains(&squeeze(&claim.expected)) {
            bail!("claim-false", fact = claim.fact, expected = claim.expected, actual);
        }
        Ok(())
    }

    /// The value of `cell.fact`.
    pub fn quote(&self, reference: &str) -> Result<String> {
        let (name, fact) = reference.split_once('.').unwrap_or((reference, ""));
        let Some(cell) = self.lesson.cells().find(|cell| cell.name.as_deref() == Some(name)) else {
            let error = unknown(t!("kind-cell"), name, self.lesson.cells().filter_map(|cell| cell.name.as_ref()));
            bail!("quote-no-cell", error);
        };
        let value = self.fact(cell, fact)?;
        let outcome = [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(|outcome| outcome.key() == value);
        Ok(match (outcome, value.parse::<u64>()) {
            (Some(outcome), _) => outcome.in_words(),
            (_, Ok(number)) => count(number),
            _ => value,
        })
    }

    fn quoted(&self, name: &str) -> String {
        self.quote(name).unwrap_or_else(|error| format!("[{error}]"))
    }

    fn fill_words(&self, text: &mut String) {
        let found: Vec<_> = quotes(text).map(|(at, name)| (at, self.quoted(name))).collect();
        for (at, value) in found.into_iter().rev() {
            text.replace_range(at, &value);
        }
    }

    /// A lesson under its title, which is a link if that lesson is at hand.
    fn mention(name: &str, links: &BTreeMap<String, String>) -> Inline {
        let title = course::builtin(name).map_or(name.into(), |lesson| t!("lesson-mention", title = lesson.title()));
        let link = |address: &String| Wrapper::Link { address: address.clone(), title: String::new() };
        Inline::Wrapped(links.get(name).map_or(Wrapper::Cell, link), spans![title])
    }

    /// Puts in the value of each quotation, and the title of each lesson.
    fn fill(&self, text: &mut [Span]) {
        let is_mention = |span: &Span| matches!(span.inline.as_deref(), Some(Inline::Wrapped(Wrapper::Lesson(_), _)));
        for after in (1..text.len()).filter(|_| self.links.is_some() && Lang::current() == Lang::Zh) {
            // Chinese has spaces around a lesson's name, but none around its title.
            if is_mention(&text[after]) {
                text[after - 1].text = text[after - 1].text.trim_end().into();
            } else if is_mention(&text[after - 1]) {
                text[after].text = text[after].text.trim_start().into();
            }
        }
        for span in text.iter_mut().filter(|span| span.role != Role::Code) {
            let Some(mut inline) = span.inline.as_deref().cloned() else {
                self.fill_words(&mut span.text);
                continue;
            };
            match &mut inline {
                Inline::Wrapped(Wrapper::Lesson(name), _) => {
                    inline = self.links.as_ref().map(|links| Runner::mention(name, links)).unwrap_or(inline)
                }
                Inline::Wrapped(_, inside) => self.fill(inside),
                Inline::Image(image) => self.fill_words(&mut image.alt),
                Inline::Maths(maths) if maths.tex.contains("{{") => {
                    *maths = Maths::new(&fill_formula(&maths.tex, |name| self.quoted(name)), maths.setting)
                }
                _ => {}
            }
            *span = inline.into();
        }
    }

    /// With the value of each quotation.
    pub fn prose(&self, block: &Block) -> Block {
        let mut block = block.clone();
        match &mut block {
            Block::Heading(_, text) | Block::Paragraph(text) => self.fill(text),
            Block::Nested(_, inside) => **inside = self.prose(inside),
            Block::Table(table) => {
                let table = Rc::make_mut(table);
                table.rows.iter_mut().chain([&mut table.header]).for_each(|row| self.fill(row));
            }
            _ => {}
        }
        block
    }

    /// The line that stands for a fold.
    pub fn fold_title(&self, summary: &[Span], is_open: bool) -> Block {
        self.prose(&Folded::title(summary, is_open))
    }

    fn listing(&self, game: &str, variant: Option<&str>, part: Option<&str>, marks: &[String]) -> Result<Vec<Block>> {
        if games::is_python_file(game) {
            return Ok(vec![Block::Listing(Listing::code("python", &self.lesson.files.script(game)?.source))]);
        }
        let mut listing = course::program(game, variant, &self.lesson.files)?.listing(part)?;
        let line = |mark: &String| {
            listing.line_of(mark).ok_or_else(|| unknown(t!("kind-line"), mark, listing.tags.iter().map(|(tag, _)| tag)))
        };
        listing.marked = marks.iter().map(line).collect::<Result<_>>()?;
        listing.marked.dedup();
        Ok(vec![Block::Listing(listing)])
    }

    /// A lesson shows each contest's sample once.
    fn is_first_solution(&self, game: &str, place: Place) -> bool {
        !self.lesson.items().any(|item| match item {
            Item::Solution { game: other, place: at, .. } => other == game && at.line < place.line,
            _ => false,
        })
    }

    /// A command and its output, or its error.
    pub fn scratch(&self, command: &str) -> Vec<Block> {
        let output =
            self.command(command).map_or_else(|error| vec![Block::error(&error)], |report| report.blocks.clone());
        std::iter::once(Block::Command(for_shell(command))).chain(output).collect()
    }

    pub fn try_item(&self, item: &Item) -> Result<Vec<Block>> {
        match item {
            Item::Prose(block) => Ok(vec![self.prose(block)]),
            Item::Question(question) => Ok(vec![Block::Quiz(Rc::new(question.ask(self).card))]),
            Item::Folded { summary, items } => {
                let mut folded = Folded { summary: summary.clone(), elsewhere: None, blocks: self.blocks(items) };
                self.fill(&mut folded.summary);
                Ok(vec![Block::Folded(Rc::new(folded))])
            }
            Item::Listing { game, variant, part, marks, place } => self
                .listing(game, variant.as_deref(), part.as_deref(), marks)
                .map_err(|error| error.at(self.lesson.at(*place))),
            Item::Solution { game, variant, place } => {
                let with_sample = self.is_first_solution(game, *place);
                let blocks = course::solution(game, variant.as_deref(), with_sample, &self.lesson.files);
                blocks.map_err(|error| error.at(self.lesson.at(*place)))
            }
            Item::Figure { position, sketch, place } => {
                let figure =
                    figure_of(position, &self.lesson.files).map_err(|error| error.at(self.lesson.at(*place)))?;
                Ok(vec![if sketch.is_empty() { figure.into() } else { Block::Sketch(Rc::new(figure), sketch.clone()) }])
            }
            Item::Cell(cell) => {
                let output = self.command(&cell.command).map(|report| report.blocks.clone()).unwrap_or_default();
                let faults = self.faults(cell).iter().map(Block::error).collect();
                Ok([vec![Block::Command(for_shell(&cell.command))], output, faults].concat())
            }
        }
    }

    /// A fault shows in its place, so that the rest of the page can still be read.
    pub fn item(&self, item: &Item) -> Vec<Block> {
        self.try_item(item).unwrap_or_else(|error| vec![Block::error(&error)])
    }

    pub fn page(&self, page: usize) -> Vec<Block> {
        self.lesson.pages[page].items.iter().flat_map(|item| self.item(item)).collect()
    }

    /// With each cell set apart from the prose.
    pub fn blocks(&self, items: &[Item]) -> Vec<Block> {
        let item = |item: &Item| {
            let blocks = self.item(item);
            let Item::Cell(Cell { key, command, .. }) = item else { return blocks };
            let kind = self.files_for_page(command).map_or(CellKind::Recorded, |_| cell_kind(command));
            vec![Block::Cell(Rc::new(CellOutput { key: key.clone(), command: command.clone(), kind, blocks }))]
        };
        items.iter().flat_map(item).collect()
    }

    pub fn handout(&self) -> Handout {
        Handout::new(self.lesson.title(), self.lesson.pages.iter().map(|page| self.blocks(&page.items)).collect())
    }
}

/// What a reader is shown before a lesson may run a Python file: a warning, and the whole file.
pub fn consent_blocks(script: &Script) -> Vec<Block> {
    let path = script.path.as_ref().map_or(script.name.clone(), |path| path.display().to_string());
    // Python takes a lone carriage return for the end of a line, and so of a comment.
    let source = script.source.replace("\r\n", "\n").replace('\r', "\n");
    vec![
        Block::styled(Role::Mark, t!("trust-warning", path)),
        Block::Listing(Listing::code(script.code().key(), &source)),
    ]
}
