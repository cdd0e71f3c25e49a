//! How far a student has come and what they answered, from a progress file that may be someone else's.

use super::{
    Lesson,
    copies::{self, Copies},
    migration::migrate,
    progress::{self, PageOutline, Progress, Record, words_of},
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
    /// The answers given, up to the first right one. None if it was tried before they were counted.
    pub tries: Option<u64>,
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

    /// How many were right at the first try, if that is known of all that are right.
    pub fn first_tries(&self) -> Option<usize> {
        let right = self.quizzes.iter().filter(|quiz| quiz.mark == Mark::Right);
        right.map(|quiz| Some(usize::from(quiz.tries? == 1))).sum()
    }

    pub fn is_begun(&self) -> bool {
        self.pages_read > 0 || self.count(Mark::Untried) < self.quizzes.len()
    }
}

impl Record {
    /// How far along a lesson is, in a few words.
    pub fn summary(&self, lesson: &Lesson) -> String {
        let (seen, pages) = (self.seen.range(..lesson.pages.len()).count(), lesson.pages.len());
        let quizzes: Vec<_> = lesson.outline.iter().flat_map(PageOutline::quiz_keys).collect();
        let passed = quizzes.iter().filter(|&&key| self.quizzes.get(key) == Some(&true)).count();
        t!("progress-summary", seen, pages, passed, quizzes = quizzes.len())
    }
}

fn result(lesson: &str, record: &Record) -> LessonResult {
    let mut keys: Vec<&String> = record.outline.iter().flat_map(PageOutline::quiz_keys).collect();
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
        tries: match record.quizzes.get(key) {
            Some(&passed) => record.failed_tries.get(key).map(|&failed| u64::from(failed) + u64::from(passed)),
            None => Some(0),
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

/// All that a student has done in their copies of a lesson, moved to one outline.
fn merged(lesson: &Copies, outline: &[PageOutline], student: usize) -> Record {
    let mut merged = Record::new(outline);
    for opened in lesson.opened.iter().filter(|opened| opened.student == student) {
        let mut record = opened.record.clone();
        migrate(&mut record, &lesson.name, outline);
        merged.seen.extend(record.seen);
        merged.edits.extend(record.edits);
        for (key, passed) in record.quizzes {
            merged.add_result(&key, passed, record.failed_tries.get(&key).copied());
        }
        // A quiz that only this student's version has is listed last.
        let tried = record.gone_cells.into_iter().filter(|cell| opened.record.quizzes.contains_key(&cell.key));
        for cell in tried.filter(|cell| cell.page.is_some()) {
            let is_free = |key: &String| merged.outline.iter().flat_map(PageOutline::keys).all(|it| it != key);
            let key = (1..).map(|times| progress::key(words_of(&cell.key), times)).find(is_free).unwrap_or_default();
            if let Some(passed) = cell.passed {
                merged.add_result(&key, passed, cell.failed_tries);
            }
            if let Some(last) = merged.outline.last_mut() {
                last.questions.push(key);
            }
        }
    }
    merged
}

/// For each student, every lesson of the course, and then each other one that any of them has opened.
pub fn of(class: &[Progress], course: &[Lesson]) -> Vec<Vec<LessonResult>> {
    let others = copies::lessons(class, |id| course.iter().any(|lesson| lesson.id == id));
    let others: Vec<_> = others.iter().map(|lesson| (lesson, lesson.outline())).collect();
    let results = |(student, progress): (usize, &Progress)| {
        let built_in = course.iter().map(|lesson| result(&lesson.id, &progress.record(&lesson.id, &lesson.outline)));
        built_in
            .chain(others.iter().map(|(lesson, outline)| result(&lesson.name, &merged(lesson, outline, student))))
            .collect()
    };
    class.iter().enumerate().map(results).collect()
}
