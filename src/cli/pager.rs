//! Lessons, quizzes and games line by line, for screen readers, simple terminals and pipes.

use super::{console::Console, progress};
use crate::{
    document::{Block, Role},
    error::Result,
    host::decode::Lines,
    language::typed,
    limits,
    notebook::{Item, Lesson, Runner, consent_blocks},
    render::{ansi, text::gap_between},
    request::{Attempt, Dialogue, Request, says},
    system::store::Store,
};
use std::{cell::RefCell, io::IsTerminal};

/// The end of the input counts as this line, which is Ctrl-D.
const QUIT: &str = "\u{4}";

thread_local!(static INPUT: RefCell<Lines<'static>> = RefCell::new(Lines::new(std::io::stdin(), limits::FILE_BYTES)));

/// The next line typed or piped in.
fn prompt(console: &Console, text: &str) -> Result<String> {
    if std::io::stdin().is_terminal() {
        let lines = console.options().wrap(&spans![Role::Faint.span(text), Role::Strong.span(" >")]);
        let lines: Vec<String> = lines.iter().map(|line| ansi::line(line, console.options().colour)).collect();
        console.text(format!("{} ", lines.join("\n").trim_start()).as_bytes())?;
    }
    let line = INPUT.with_borrow_mut(Lines::next_line)?.unwrap_or(QUIT.into());
    Ok(line.chars().filter_map(typed::visible).collect::<String>().trim().into())
}

/// Runs a quiz or a game. If it is `in_lesson`, an empty line goes on with the lesson. False if the learner quit.
pub fn converse(
    dialogue: &mut dyn Dialogue,
    console: &Console,
    in_lesson: bool,
    on_answer: &mut dyn FnMut(Attempt) -> Option<Block>,
) -> Result<bool> {
    let typed = std::io::stdin().is_terminal();
    console.show(&progress::during(|| dialogue.opening())?)?;
    loop {
        if typed {
            let leave = if in_lesson || dialogue.is_done() { t!("prompt-go-on") } else { t!("prompt-quit") };
            console.show(&[Block::Note(format!("{} {leave}", dialogue.commands()))])?;
        }
        let line = match prompt(console, "")? {
            line if line.is_empty() && typed && (in_lesson || dialogue.is_done()) => return Ok(true),
            line if line.is_empty() => continue,
            line if line == QUIT || dialogue.says(&line, || t!("words-quit")) => return Ok(false),
            line => line,
        };
        match progress::during(|| dialogue.reply(&line)) {
            Ok(mut blocks) => {
                // Saved before it is shown, so that Ctrl-C or a hang-up loses nothing that the learner has seen.
                blocks.extend(dialogue.take_attempt().and_then(&mut *on_answer));
                console.text(b"\n")?;
                console.show(&blocks)?;
            }
            Err(error) if typed => console.print_error(&error),
            // Piped moves left over after the end are no fault: their writer could not know the replies.
            Err(_) if dialogue.is_done() => return Ok(true),
            Err(error) => return Err(error.at_line(INPUT.with_borrow(|input| input.number))),
        }
    }
}

struct Pager<'a> {
    runner: Runner,
    store: Store,
    console: &'a Console,
    /// Lines printed since the learner last pressed Enter.
    unread: usize,
    /// What the learner typed to break off. Nothing more is shown until it has been dealt with.
    typed: Option<String>,
}

impl Pager<'_> {
    /// Prints, and waits before anything unread would scroll away.
    fn show(&mut self, blocks: &[Block], gap: bool) -> Result<()> {
        let options = self.console.options();
        let rows =
            crossterm::terminal::size().ok().map(|size| usize::from(size.1)).filter(|&rows| rows > 4).unwrap_or(24);
        for line in gap.then(Vec::new).into_iter().chain(options.lines(blocks)) {
            if self.unread + 2 >= rows {
                self.unread = 0;
                let typed = prompt(self.console, &t!("prompt-more"))?;
                if !typed.is_empty() {
                    self.typed = Some(typed);
                    break;
                }
            }
            self.console.text(format!("{}\n", ansi::line(&line, options.colour)).as_bytes())?;
            self.unread += 1;
        }
        Ok(())
    }

    /// Shows each Python file of a command that is not yet trusted, and asks whether it may run.
    fn ask_trust(&mut self, command: &str) -> Result<()> {
        while let Some(script) = self.runner.untrusted(command) {
            self.console.show(&consent_blocks(&script))?;
            let reply = prompt(self.console, &t!("trust-prompt"))?;
            self.unread = 0;
            if !says(&reply, || t!("words-yes")) {
                break;
            }
            let mut trust = self.runner.lesson.files.trust.clone();
            trust.paths.extend(script.path);
            self.runner = Runner::new(self.runner.lesson.clone().trusting(&trust), self.runner.seed);
        }
        Ok(())
    }

    /// The quiz or the game that a command starts, if it starts one.
    fn dialogue_of(&mut self, command: &str) -> Result<Option<Box<dyn Dialogue>>> {
        self.ask_trust(command)?;
        self.runner.forget_outdated();
        Ok(Request::parse(command).and_then(|request| request.dialogue(&self.runner.context())).unwrap_or(None))
    }

    /// False if the learner quit.
    fn converse(&mut self, dialogue: &mut dyn Dialogue, key: Option<&str>) -> Result<bool> {
        self.console.text(b"\n")?;
        self.unread = 0;
        converse(dialogue, self.console, true, &mut |attempt| self.store.answer(&self.runner.lesson, key?, attempt))
    }

    fn page(&mut self, page: usize) -> Result<()> {
        self.store.visit(&self.runner.lesson, page);
        self.console.warn(self.store.take_warnings());
        self.items(&self.runner.lesson.pages[page].items.clone(), false)?;
        if self.typed.is_none() {
            self.store.finish(&self.runner.lesson, page);
        }
        Ok(())
    }

    fn items(&mut self, items: &[Item], unfold: bool) -> Result<()> {
        let mut before: Option<Block> = None;
        for item in items {
            if self.typed.is_some() {
                break;
            }
            let dialogue: Option<(Box<dyn Dialogue>, &str)> = match item {
                Item::Cell(cell) => self.dialogue_of(&cell.command)?.zip(Some(cell.key.as_str())),
                Item::Question(asked) => Some((Box::new(progress::during(|| asked.ask(&self.runner))), &asked.key)),
                _ => None,
            };
            if let Some((mut dialogue, key)) = dialogue {
                if !self.converse(dialogue.as_mut(), Some(key))? {
                    self.typed = Some(QUIT.into());
                }
                before = None;
                continue;
            }
            let blocks = self.blocks(item, unfold);
            let gap = before.as_ref().zip(blocks.first()).is_none_or(|(before, first)| gap_between(before, first));
            self.show(&blocks, gap)?;
            if let (Item::Folded { items, .. }, true) = (item, unfold) {
                self.items(items, true)?;
            }
            before = blocks.last().cloned();
        }
        Ok(())
    }

    fn blocks(&self, item: &Item, unfold: bool) -> Vec<Block> {
        let how = Block::Note(t!("program-unfold-typed"));
        if let Item::Folded { summary, .. } = item {
            let title = self.runner.fold_title(summary, unfold);
            return if unfold { vec![title] } else { vec![title, how] };
        }
        let mut blocks = progress::during(|| self.runner.item(item));
        match blocks.last() {
            Some(Block::Folded(folded)) if unfold => return folded.blocks.clone(),
            Some(Block::Folded(_)) => blocks.push(how),
            _ => {}
        }
        blocks
    }

    /// Shows only what is folded on a page.
    fn unfold(&mut self, page: usize) -> Result<()> {
        let mut items = self.runner.lesson.pages[page].items.clone();
        items.retain(|item| matches!(item, Item::Folded { .. } | Item::Solution { .. }));
        self.items(&items, true)
    }

    fn contents(&self) -> Vec<Block> {
        let seen = self.store.record(&self.runner.lesson).seen;
        let line = |(page, title): (usize, &String)| {
            spans![format!("{:>3} {} {title}", page + 1, if seen.contains(&page) { "✓" } else { " " })]
        };
        vec![Block::Picture(self.runner.lesson.pages.iter().map(|page| &page.title).enumerate().map(line).collect())]
    }

    /// Asks where to go from `page`, until the answer is a page or to quit.
    fn next(&mut self, page: usize) -> Result<Option<usize>> {
        let pages = self.runner.lesson.pages.len();
        loop {
            let keys = t!("prompt-page", page = page + 1, pages);
            let line = match self.typed.take() {
                Some(line) => line,
                None => self.console.text(b"\n").and_then(|()| prompt(self.console, &keys))?,
            };
            self.unread = 0;
            match (typed::plain(&line).to_lowercase().as_str(), typed::plain(&line).parse::<usize>()) {
                _ if line == QUIT || says(&line, || t!("words-quit")) => return Ok(None),
                ("" | "n", _) => return Ok(Some(page + 1).filter(|&next| next < pages)),
                ("b", _) => return Ok(Some(page.saturating_sub(1))),
                (_, Ok(number)) if (1..=pages).contains(&number) => return Ok(Some(number - 1)),
                ("f", _) => self.unfold(page)?,
                ("t" | "?", _) | (_, Ok(_)) => self.show(&self.contents(), false)?,
                _ => match self.dialogue_of(&line)? {
                    Some(mut dialogue) => drop(self.converse(dialogue.as_mut(), None)?),
                    None => {
                        let blocks = progress::during(|| self.runner.scratch(line.trim_start_matches("grundy ")));
                        self.show(&blocks, false)?;
                    }
                },
            }
        }
    }
}

pub fn read(runner: Runner, store: Store, page: Option<usize>, console: &Console) -> Result<()> {
    let mut next = Some(page.unwrap_or(store.record(&runner.lesson).page));
    let mut pager = Pager { runner, store, console, unread: 0, typed: None };
    while let Some(page) = next {
        // A teacher's file is read again for each page, so that saved changes show.
        match pager.runner.lesson.path.as_deref().map(Lesson::load) {
            Some(Ok(lesson)) => {
                pager.runner = Runner::new(lesson.trusting(&pager.runner.lesson.files.trust), pager.runner.seed)
            }
            Some(Err(error)) => console.print_error(&error),
            None => {}
        }
        let page = page.min(pager.runner.lesson.pages.len() - 1);
        pager.page(page)?;
        next = pager.next(page)?;
    }
    Ok(())
}
