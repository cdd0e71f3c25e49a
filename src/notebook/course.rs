//! The built-in lessons.

use super::{Item, Lesson};
use crate::{
    document::Block,
    error::Result,
    games,
    host::files::{self, Files, embedded},
    language::{Lang, typed, unknown, words},
};
use serde::Deserialize;
use std::{path::Path, sync::LazyLock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    en: String,
    zh: String,
    pub lessons: Vec<CourseEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseEntry {
    pub name: String,
    /// The lessons that it builds on directly.
    pub needs: Vec<String>,
    /// Names for its topic, besides those of its games.
    aliases: Vec<String>,
}

pub static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
    serde_json::from_str(embedded("course.json").unwrap_or_default()).expect("the tests read the list of lessons")
});

impl Part {
    pub fn number(index: usize) -> String {
        t!("course-part", number = index + 1)
    }

    pub fn topic(&self) -> &str {
        if Lang::current() == Lang::Zh { &self.zh } else { &self.en }
    }

    pub fn title(&self, index: usize) -> String {
        t!("course-part-title", part = Part::number(index), topic = self.topic())
    }
}

impl CourseEntry {
    pub fn needs_in_words(&self) -> String {
        words::join(&self.needs, &t!("list-items"))
    }
}

fn listed() -> impl Iterator<Item = &'static CourseEntry> {
    PARTS.iter().flat_map(|part| &part.lessons)
}

/// In the order that they are taught.
pub fn names() -> impl Iterator<Item = &'static str> {
    listed().map(|lesson| lesson.name.as_str())
}

/// Where a lesson stands in the course, for its first page.
fn place_in_course(name: &str) -> Option<String> {
    PARTS.iter().enumerate().find_map(|(index, part)| {
        let needs = part.lessons.iter().find(|lesson| lesson.name == name)?.needs_in_words();
        let part = part.title(index);
        Some(if needs.is_empty() { t!("course-first", part) } else { t!("course-needs", part, needs) })
    })
}

fn source(name: &str) -> Option<(String, &'static str)> {
    let path = format!("{}/{name}.md", Lang::current().code());
    Some((format!("lessons/{path}"), embedded(&path)?))
}

/// A built-in lesson in the current language, by its name, its topic, or the name of its game or problem.
pub fn builtin(name: &str) -> Result<Lesson> {
    let typed = typed::plain(name).to_lowercase();
    let is_meant =
        |lesson: &&CourseEntry| lesson.name == typed || lesson.aliases.iter().any(|it| *it == typed.replace(' ', ""));
    let name = listed().find(is_meant).map(|lesson| lesson.name.as_str()).or_else(|| games::lesson(&typed));
    let Some((name, (label, text))) = name.and_then(|name| Some((name, source(name)?))) else {
        if games::is_problem_number(&typed) {
            games::find(&typed)?;
        }
        return Err(unknown(t!("kind-lesson"), &typed, names()));
    };
    let mut lesson = Lesson { id: name.into(), ..Lesson::parse(&label, text, Files::COURSE)? };
    lesson.pages[0].items.splice(1..1, place_in_course(name).map(|words| Item::Prose(Block::Note(words))));
    Ok(lesson)
}

pub fn all() -> Result<Vec<Lesson>> {
    names().map(builtin).collect()
}

/// A built-in lesson, or a file.
pub fn open(name: &str) -> Result<Lesson> {
    if name.contains(['.', '/', '\\']) {
        Lesson::load(Path::new(name))
    } else {
        builtin(name).or_else(|error| if files::is_file(name) { Lesson::load(Path::new(name)) } else { Err(error) })
    }
}

/// What `grundy new` starts from.
pub fn template() -> &'static str {
    source("template").map_or("", |(_, text)| text)
}

/// What `grundy new FILE.py` starts from.
pub fn game_template() -> &'static str {
    embedded(&format!("{}/template.py", Lang::current().code())).unwrap_or_default()
}
