//! What can be done with a cell: edit, restore, open, save.

use super::{Mode, Notebook, Slot};
use crate::{
    error::Result,
    notebook::progress::Scratch,
    render::{self, Format},
    request::Request,
    tui::{
        self, Action,
        conversation::{Conversation, OnAnswer},
        explorer::Explorer,
        field::Field,
    },
};
use std::{
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

impl Notebook {
    pub(super) fn slot(&self) -> Option<&Slot> {
        self.parts.get(self.selected?)?.slot.as_ref()
    }

    /// What `o` would do with the selected cell.
    pub(super) fn open_key_label(&self) -> Option<String> {
        if self.slot()?.question.is_some() {
            return Some(t!("key-answer"));
        }
        if self.runner.untrusted(&self.slot()?.command).is_some() {
            return Some(t!("key-read-script"));
        }
        Some(match Request::parse(&self.slot()?.command).ok()? {
            request if request.stepped().is_some() => t!("key-step-through"),
            Request::Quiz(_) => t!("key-answer"),
            Request::Play(_) => t!("key-play-cell"),
            _ => t!("key-explore-cell"),
        })
    }

    pub(super) fn select_next(&mut self, forward: bool) {
        let mut cells: Vec<usize> = (0..self.parts.len()).filter(|&part| self.parts[part].slot.is_some()).collect();
        if !forward {
            cells.reverse();
        }
        let after = cells.iter().skip_while(|&&part| Some(part) != self.selected).nth(1);
        (self.selected, self.scroll_to_selected) = (after.or(cells.first()).copied(), true);
    }

    /// Acts on the selected cell; with none on screen, on the page's first.
    pub(super) fn cell_key(&mut self, letter: char) -> Result<Action> {
        if self.slot().is_none() {
            self.select_next(true);
        }
        let Some(slot) = self.slot().cloned() else { return Ok(Action::Say(t!("cell-none"))) };
        let request = || Request::parse(&slot.command);
        match (letter, &slot.question) {
            ('o', Some(question)) => {
                let conversation = Conversation::new(Box::new(question.ask(&self.runner)), self.on_answer(&slot))?;
                return Ok(Action::Open(Box::new(conversation)));
            }
            (_, Some(_)) => return Ok(Action::Say(t!("question-not-a-cell"))),
            ('e', _) => {
                self.mode = Mode::Editing { field: Field::new(&slot.command), new: false };
                self.scroll_to_selected = true;
            }
            ('r', _) => {
                self.store_command(slot, None);
                return Ok(Action::Say(t!("cell-restored")));
            }
            ('o', _) => {
                let Some(script) = self.runner.untrusted(&slot.command) else { return self.open(&request()?, &slot) };
                self.mode = Mode::Consent { script, scroll: 0 };
            }
            ('x', _) => return Ok(Action::Open(Box::new(Explorer::new(request()?.explore(&self.runner.context())?)?))),
            ('p', _) => return self.open(&request()?.played(), &slot),
            ('s', _) => self.mode = Mode::Saving { field: Field::new(&self.file_name(&slot)?), warned: false },
            _ => {}
        }
        Ok(Action::Stay)
    }

    fn on_answer(&self, slot: &Slot) -> OnAnswer {
        let (store, runner, key) = (self.store.clone(), self.runner.clone(), slot.key.clone());
        Box::new(move |attempt| store.borrow_mut().answer(&runner.lesson, &key, attempt))
    }

    fn open(&self, request: &Request, slot: &Slot) -> Result<Action> {
        tui::open(request, &self.runner.context(), self.on_answer(slot)).map(Action::Open)
    }

    /// Stores a cell's new command; none puts back the original, or removes a scratch cell.
    fn store_command(&mut self, slot: Slot, command: Option<String>) {
        let (page, command) = (self.page, command.filter(|command| Some(command) != slot.original.as_ref()));
        self.store.borrow_mut().update(self.lesson(), move |record| {
            record.cancelled.retain(|other| *other != slot.command && Some(other) != command.as_ref());
            match (command.clone(), &slot.original) {
                (Some(command), Some(_)) => drop(record.edits.insert(slot.key.clone(), command)),
                (Some(command), None) => drop(record.scratch.insert(slot.key.clone(), Scratch { page, command })),
                (None, Some(_)) => drop(record.edits.remove(&slot.key)),
                (None, None) => drop(record.scratch.remove(&slot.key)),
            }
        });
        (self.stale, self.scroll_to_selected) = (true, true);
    }

    pub(super) fn commit_edit(&mut self) {
        let Mode::Editing { field, new } = std::mem::replace(&mut self.mode, Mode::Reading) else { return };
        let command = field.text().trim().trim_start_matches("grundy ").to_string();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let fresh = Slot { key: format!("{now:020}-{}", std::process::id()), ..Slot::default() };
        if let Some(slot) = if new { Some(fresh) } else { self.slot().cloned() }
            && !command.is_empty()
        {
            self.selected = if new { Some(self.parts.len()) } else { self.selected };
            self.store_command(slot, Some(command));
        }
    }

    /// A name that is free, with the extension that suits the cell.
    fn file_name(&self, slot: &Slot) -> Result<String> {
        self.runner.command(&slot.command)?;
        let (stem, extension) = match Request::parse(&slot.command)? {
            Request::Tree(_) => ("tree", "svg"),
            Request::Table(_) => ("table", "csv"),
            _ => ("cell", "md"),
        };
        let name = |n| if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") };
        Ok((1..).map(name).find(|name| !Path::new(name).exists()).unwrap_or_default())
    }

    pub(super) fn commit_save(&mut self) -> Result<Action> {
        let (Some(slot), Mode::Saving { field, warned }) = (self.slot().cloned(), &mut self.mode) else {
            return Ok(Action::Stay);
        };
        let name = field.text().trim().to_string();
        let path = Path::new(&name);
        if path.exists() && !std::mem::replace(warned, true) {
            return Ok(Action::Say(t!("save-exists", name)));
        }
        let format = Format::of_path(path)?.unwrap_or(Format::Text);
        // Run again, so that the file is the same as the command would write.
        let content = render::content(Request::parse(&slot.command)?.run(&self.runner.context())?.as_ref(), format)?;
        (self.save)(&content, &slot.command, format, path)?;
        self.mode = Mode::Reading;
        Ok(Action::Say(render::warning(&content, format).unwrap_or_else(|| t!("saved", name))))
    }
}
