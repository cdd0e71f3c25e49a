//! `new` and `check`, and what `export` and `worksheet` need of a lesson.

use super::{
    console::{Console, Ending, PROSE_FORMATS},
    progress,
};
use crate::{
    document::{Block, Handout, Report, Role},
    error::{Error, Result},
    games,
    host::scripts::Trust,
    language::{Code, Lang, OutcomeNotation, shell::quote},
    notebook::{Lesson, Runner, check, course, texts},
    python,
    render::{Format, html, markdown, text::TextOptions},
    system::{atomic, cores, native},
};
use itertools::Itertools;
use std::{io::Write, path::Path};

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

/// Does `work` for each lesson of the course, on every core. A thread cannot share a lesson, so it is given the name.
pub fn for_each_lesson<T: Send>(lessons: &[Lesson], work: impl Fn(&str) -> Result<T> + Sync) -> Result<Vec<T>> {
    let names: Vec<&str> = lessons.iter().map(|lesson| lesson.id.as_str()).collect();
    // Starting Python takes longer than all else, so those lessons go first.
    let order: Vec<usize> = (0..lessons.len()).sorted_by_key(|&place| !lessons[place].needs_python()).collect();
    let (lang, code, notation) = (Lang::current(), Code::current(), OutcomeNotation::current());
    let in_thread = |place: usize| {
        lang.select();
        code.select();
        notation.select();
        work(names[place])
    };
    let show_progress = |done: usize| _ = native::report_progress(done as u64, names.len() as u64);
    progress::during(|| cores::map(&order, in_thread, show_progress)).into_iter().collect()
}

/// The faults of a lesson of the course, in every language.
fn faults_in_each_language(name: &str) -> Result<Vec<Error>> {
    let (mut runner, mut faults) = (Runner::new(course::builtin(name)?, SEED), Vec::new());
    for lang in Lang::ALL {
        runner = runner.with_lesson(lang.scope(|| course::builtin(name))?);
        faults.extend(check::faults(&runner));
    }
    Ok(faults)
}

/// Starts a lesson or a game from a template.
pub fn new(file: &Path, console: &Console) -> Result<()> {
    console.only_text()?;
    if file.symlink_metadata().is_ok() {
        return Err(error!("new-exists").at(file.display()));
    }
    let name = file.display().to_string();
    let extension = file.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    if extension.is_some_and(|extension| !["md", "markdown", "py"].contains(&extension.as_str())) {
        return Err(error!("new-extension").at(name));
    }
    let (template, next) = if games::is_python_file(&name) {
        ("template.py", t!("new-game-written", file = quote(&name)))
    } else {
        ("template.md", t!("new-written", file = quote(&name)))
    };
    atomic::write(file, |out| Ok(out.write_all(texts::file(template).unwrap_or_default().as_bytes())?))?;
    console.tell(&[Block::say(next)]);
    Ok(())
}

/// Runs every cell of some lessons, and reports their false claims.
pub fn check(names: &[String], trusts_all: bool, console: &Console) -> Result<Ending> {
    console.format()?.unwrap_or(Format::Text).among(&PROSE_FORMATS)?;
    let mut lessons: Vec<Lesson> = names.iter().map(|name| open(name, trusts_all)).collect::<Result<_>>()?;
    let (mut report, mut faults) = (Report::default(), Vec::new());
    for lesson in &lessons {
        faults.extend(progress::during(|| check::faults(&Runner::new(lesson.clone(), SEED))));
    }
    for lang in Lang::ALL.into_iter().filter(|_| names.is_empty()) {
        let (course, left_out) = lang.scope(runnable_course)?;
        if lang == Lang::current() {
            faults.extend(for_each_lesson(&course, faults_in_each_language)?.concat());
            report.blocks.extend(left_out.into_iter().map(Block::Note));
        }
        lessons.extend(course);
    }
    for (index, lesson) in lessons.iter().enumerate() {
        for warning in check::warnings(lesson) {
            console.warn(vec![warning]);
        }
        let translations =
            lessons[..index].iter().filter(|other| check::translation_key(other) == check::translation_key(lesson));
        faults.extend(translations.filter_map(|translation| check::difference(lesson, translation)));
    }
    faults.iter().for_each(|fault| console.print_error(fault));
    let cells: Vec<_> = lessons.iter().flat_map(Lesson::cells).collect();
    let claims: usize = cells.iter().map(|cell| cell.claims.len()).sum();
    let summary = t!("check-summary", lessons = lessons.len(), cells = cells.len(), claims, faults = faults.len());
    report.add(Block::styled(if faults.is_empty() { Role::Win } else { Role::Error }, summary));
    match console.report(&report, "check") {
        Ok(()) | Err(Error::ClosedPipe) if !faults.is_empty() => Ok(Ending::FoundFault),
        shown => shown.map(|()| Ending::Done),
    }
}

pub fn page(handout: &Handout, format: Format, options: TextOptions) -> Result<String> {
    if format == Format::Html {
        html::handout(handout, &html::Site::default())
    } else {
        Ok(markdown::handout(handout, options))
    }
}

/// A lesson with a fault is not handed out.
pub fn checked(lesson: Lesson, seed: Option<u64>) -> Result<Runner> {
    let runner = Runner::new(lesson, seed.or(SEED));
    check::faults(&runner).into_iter().next().map_or(Ok(runner), Err)
}
