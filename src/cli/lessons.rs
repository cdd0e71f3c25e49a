//! Opening the lessons that `check` and `export` run.

use crate::{
    error::Result,
    host::scripts::Trust,
    notebook::{Lesson, course},
    python,
};

/// Pages must come out the same each time, even where a quiz draws its position.
pub const SEED: Option<u64> = Some(1);

pub fn open(name: &str, trusts_all: bool) -> Result<Lesson> {
    Ok(course::open(name)?.trusting(&Trust { everything: trusts_all, ..Trust::default() }))
}

/// The course, but for the lessons that need Python if there is none; and a sentence for each of those.
pub fn runnable_course() -> Result<(Vec<Lesson>, Vec<String>)> {
    let (mut lessons, lacks_python) = (course::all()?, python::is_missing());
    let left_out = lessons.extract_if(.., |lesson| lacks_python && lesson.needs_python());
    let left_out = left_out.map(|lesson| t!("course-without-python", lesson = lesson.id)).collect();
    Ok((lessons, left_out))
}
