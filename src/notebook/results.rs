//! How far a student has come and what they answered, from a progress file that may be someone else's.

use super::{
    Lesson,
    copies::{self, Copies},
    follow::follow,
    progress::Progress,
    record::Record,
};

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Right,
    /// Tried, but not got right without being told.
    NotYet,
    Untried,
}

pub struct QuizResult {
    /// Its command or its words, as the lesson has them.
    pub quiz: String,
    pub mark: Mark,
    /// The student has put a position of their own in its place.
    pub is_edited: bool,
}

pub struct LessonResult {
    /// A built-in lesson's name, or a file's name without its folder.
    pub lesson: String,
    pub pages_read: usize,
    /// Not known of a file that was last read with the first release.
    pub pages: Option<usize>,
    pub quizzes: Vec<QuizResult>,
}

impl LessonResult {
    pub fn count(&self, mark: Mark) -> usize {
        self.quizzes.iter().filter(|quiz| quiz.mark == mark).count()
    }

    pub fn is_begun(&self) -> bool {
        self.pages_read > 0 || self.count(Mark::Untried) < self.quizzes.len()
    }
}

fn result(lesson: &str, record: &Record) -> LessonResult {
    let mut keys: Vec<&String> = Vec::new();
    for page in &record.outline {
        keys.extend(page.cells.iter().filter(|key| key.starts_with("quiz")).chain(&page.questions));
    }
    if record.outline.is_empty() {
        keys.extend(record.quizzes.keys());
    }
    let quiz = |key: &String| QuizResult {
        quiz: key.strip_suffix(" #1").unwrap_or(key).into(),
        mark: match record.quizzes.get(key) {
            Some(true) => Mark::Right,
            Some(false) => Mark::NotYet,
            None => Mark::Untried,
        },
        is_edited: record.edits.contains_key(key),
    };
    LessonResult {
        lesson: lesson.into(),
        pages_read: record.seen.len(),
        pages: if record.outline.is_empty() { None } else { Some(record.outline.len()) },
        quizzes: keys.into_iter().map(quiz).collect(),
    }
}

/// All that a student has done in their copies of a lesson. One who has none gets the class's longest outline.
fn merged(lesson: &Copies, student: usize) -> Record {
    let own: Vec<&Record> = lesson.opened.iter().filter(|it| it.student == student).map(|it| it.record).collect();
    let candidates = if own.is_empty() { lesson.opened.iter().map(|it| it.record).collect() } else { own.clone() };
    let longest = candidates.into_iter().max_by_key(|record| record.outline.len());
    let mut merged = Record::new(longest.map_or(&[], |record| &record.outline));
    for mut record in own.into_iter().cloned() {
        follow(&mut record, &lesson.name, &merged.outline);
        merged.seen.extend(record.seen);
        merged.edits.extend(record.edits);
        for (key, passed) in record.quizzes {
            *merged.quizzes.entry(key).or_default() |= passed;
        }
    }
    merged
}

/// For each student, every lesson of the course, and then each other one that any of them has opened.
pub fn of(class: &[Progress], course: &[Lesson]) -> Vec<Vec<LessonResult>> {
    let others = copies::lessons(class, |id| course.iter().any(|lesson| lesson.id == id));
    let results = |(student, progress): (usize, &Progress)| {
        let built_in = course.iter().map(|lesson| result(&lesson.id, &progress.record(&lesson.id, &lesson.outline)));
        built_in.chain(others.iter().map(|lesson| result(&lesson.name, &merged(lesson, student)))).collect()
    };
    class.iter().enumerate().map(results).collect()
}
