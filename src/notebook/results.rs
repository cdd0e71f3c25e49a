//! How far a student has come and what they answered, from a progress file that may be someone else's.

use super::{Lesson, progress::Progress, record::Record};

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
    /// A built-in lesson's name, or a file's name without its folder, which differs from student to student.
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
        lesson: lesson.rsplit(['/', '\\']).next().unwrap_or(lesson).into(),
        pages_read: record.seen.len(),
        pages: if record.outline.is_empty() { None } else { Some(record.outline.len()) },
        quizzes: keys.into_iter().map(quiz).collect(),
    }
}

/// Every lesson of the course, and then the student's other lessons. Those files are not opened.
pub fn of(progress: &Progress, course: &[Lesson]) -> Vec<LessonResult> {
    let mut results = Vec::new();
    for lesson in course {
        results.push(result(&lesson.id, &progress.record(&lesson.id, &lesson.outline)));
    }
    let others = progress.lessons.iter().filter(|(id, _)| course.iter().all(|lesson| lesson.id != **id));
    results.extend(others.map(|(id, record)| result(id, record)));
    results
}
