//! Markdown to a `Lesson`. Whatever could act on the reader's machine comes out as plain text.

mod asides;
mod blocks;
mod dollars;
mod fences;
mod inline;
mod questions;
mod reader;
mod source;

use super::lesson::{Lesson, Located};
use crate::{
    error::Result,
    host::{
        self,
        files::{self, Files},
    },
    limits,
};
use reader::{Draft, Footnotes, OpenPage, Reader};
use source::Source;
use std::{collections::HashMap, path::Path};

impl Lesson {
    pub fn load(path: &Path) -> Result<Lesson> {
        let text = files::read(path, limits::LESSON_BYTES)?;
        let real = host::current().look_up(path).map_or_else(|_| path.into(), |info| info.real_path);
        let files = Files::at(files::Place::Folder(real.parent().unwrap_or(&real).into()));
        let lesson = Lesson::parse(&path.display().to_string(), &text, files)?;
        Ok(Lesson { id: real.display().to_string(), path: Some(path.into()), ..lesson })
    }

    pub fn parse(label: &str, text: &str, files: Files) -> Result<Lesson> {
        let mut lesson = read(label, text, files).map_err(|(error, place)| error.at(format!("{label}:{place}")))?;
        match lesson.pages.first_mut() {
            None => return Err(error!("lesson-empty").at(format!("{label}:1:1"))),
            Some(first) if first.title.is_empty() => first.title = label.into(),
            Some(_) => {}
        }
        lesson.warnings.sort_by_key(|(_, place)| (place.line, place.column));
        Ok(lesson)
    }
}

fn read(label: &str, text: &str, files: Files) -> Located<Lesson> {
    let mut source = Source::new(text);
    let unclosed = source.drop_comments().map(|place| (error!("comment-unclosed"), place));
    let hidden = source.drop_front_matter()?;
    dollars::escape_prices(&mut source);
    let mut reader = Reader {
        source: &source,
        lesson: Lesson {
            id: label.into(),
            label: label.into(),
            path: None,
            files,
            pages: Vec::new(),
            outline: Vec::new(),
            quotes: Vec::new(),
            warnings: unclosed.into_iter().chain(hidden).collect(),
        },
        page: OpenPage::default(),
        draft: Draft { is_page: true, ..Draft::default() },
        notes: Footnotes::default(),
        repeats: HashMap::new(),
        names: HashMap::new(),
        image_bytes: 0,
    };
    let elements = reader.elements(0..source.text.len())?;
    reader.read(&elements)?;
    reader.end_page(source.text.len())?;
    reader.warn_of_unused_footnotes();
    Ok(reader.lesson)
}
