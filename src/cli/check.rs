//! `check`: runs every cell of some lessons, and reports their false claims.

use super::{
    console::{Console, Ending, PROSE_FORMATS},
    lessons::{SEED, open, runnable_course},
    progress,
};
use crate::{
    document::{Block, Report, Role},
    error::{Error, Result},
    language::Lang,
    notebook::{Lesson, Runner, check},
    render::Format,
};

pub fn check(names: &[String], trusts_all: bool, console: &Console) -> Result<Ending> {
    console.format()?.unwrap_or(Format::Text).among(&PROSE_FORMATS)?;
    let mut lessons: Vec<Lesson> = names.iter().map(|name| open(name, trusts_all)).collect::<Result<_>>()?;
    let mut report = Report::default();
    for lang in Lang::ALL.into_iter().filter(|_| names.is_empty()) {
        let (course, left_out) = lang.scope(runnable_course)?;
        lessons.extend(course);
        if lang == Lang::current() {
            report.blocks.extend(left_out.into_iter().map(Block::Note));
        }
    }
    let mut faults = Vec::new();
    for (index, lesson) in lessons.iter().enumerate() {
        for warning in check::warnings(lesson) {
            console.warn(vec![warning]);
        }
        faults.extend(progress::during(|| check::faults(&Runner::new(lesson.clone(), SEED))));
        let translations =
            lessons[..index].iter().filter(|other| check::translation_key(other) == check::translation_key(lesson));
        faults.extend(translations.filter_map(|translation| check::difference(lesson, translation)));
    }
    faults.iter().for_each(|fault| console.print_error(fault));
    let cells = || lessons.iter().flat_map(Lesson::cells);
    let summary = t!(
        "check-summary",
        lessons = lessons.len(),
        cells = cells().count(),
        claims = cells().map(|cell| cell.claims.len()).sum::<usize>(),
        faults = faults.len()
    );
    report.add(Block::styled(if faults.is_empty() { Role::Win } else { Role::Error }, summary));
    match console.report(&report, "check") {
        Ok(()) | Err(Error::ClosedPipe) if !faults.is_empty() => Ok(Ending::FoundFault),
        shown => shown.map(|()| Ending::Done),
    }
}
