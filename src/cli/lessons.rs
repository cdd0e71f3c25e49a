//! `new`, `check` and `export`: a lesson from its template to its web page.

use super::{
    args::ExportArgs,
    console::{Console, Ending, PAGE_FORMATS, PROSE_FORMATS},
    generated, progress,
};
use crate::{
    document::{Block, Handout, Inline, Report, Role, Wrapper},
    error::{Error, Result},
    games,
    host::scripts::Trust,
    language::{Code, Lang, OutcomeNotation, shell::quote, words},
    notebook::{Lesson, Runner, check, course},
    python,
    render::{Format, html, markdown, text::TextOptions},
    system::{atomic, cores, native},
};
use itertools::Itertools;
use std::{io::Write, path::Path};

/// Pages must come out the same each time, even where a quiz draws its position.
const SEED: Option<u64> = Some(1);

pub fn open(name: &str, trusts_all: bool) -> Result<Lesson> {
    Ok(course::open(name)?.trusting(&Trust { everything: trusts_all, ..Trust::default() }))
}

/// The course, but for the lessons that need Python if there is none; and a sentence for each of those.
fn runnable_course() -> Result<(Vec<Lesson>, Vec<String>)> {
    let (mut lessons, lacks_python) = (course::all()?, python::is_missing());
    let left_out = lessons.extract_if(.., |lesson| lacks_python && lesson.needs_python());
    let left_out = left_out.map(|lesson| t!("course-without-python", lesson = lesson.id)).collect();
    Ok((lessons, left_out))
}

/// Does `work` for each lesson of the course, on every core. A thread cannot share a lesson, so it is given the name.
fn for_each_lesson<T: Send>(lessons: &[Lesson], work: impl Fn(usize, &str) -> Result<T> + Sync) -> Result<Vec<T>> {
    let names: Vec<&str> = lessons.iter().map(|lesson| lesson.id.as_str()).collect();
    // Starting Python takes longer than all else, so those lessons go first.
    let order: Vec<usize> = (0..lessons.len()).sorted_by_key(|&place| !lessons[place].needs_python()).collect();
    let (lang, code, notation) = (Lang::current(), Code::current(), OutcomeNotation::current());
    let in_thread = |place: usize| {
        lang.select();
        code.select();
        notation.select();
        work(place, names[place])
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
    atomic::write(file, |out| Ok(out.write_all(course::file(template).unwrap_or_default().as_bytes())?))?;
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
            faults.extend(for_each_lesson(&course, |_, name| faults_in_each_language(name))?.concat());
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
    if format == Format::Html { html::handout(handout) } else { Ok(markdown::handout(handout, options)) }
}

/// A lesson with a fault is not handed out.
pub fn checked(lesson: Lesson, seed: Option<u64>) -> Result<Runner> {
    let runner = Runner::new(lesson, seed.or(SEED));
    check::faults(&runner).into_iter().next().map_or(Ok(runner), Err)
}

fn handout(lesson: Lesson) -> Result<Handout> {
    Ok(checked(lesson, None)?.handout())
}

/// The course by its parts. `links` has a label and a file for each of the `lessons`.
fn index(lessons: &[Lesson], links: &[(String, String)], left_out: &[String]) -> Handout {
    let place_of = |name: &str| lessons.iter().position(|lesson| lesson.id == name);
    let mut blocks = vec![Block::heading(1, t!("course-title")), Block::say(t!("course-introduction"))];
    for (number, part) in course::PARTS.iter().enumerate() {
        blocks.push(Block::heading(3, part.title(number)));
        for listed in &part.lessons {
            let Some(place) = place_of(&listed.name) else { continue };
            let (label, address) = links[place].clone();
            let link = Inline::Wrapped(Wrapper::Link { address, title: String::new() }, spans![label]);
            let needs = listed.needs.iter().filter_map(|need| Some(place_of(need)? + 1));
            let needs = words::join(needs, &t!("list-items"));
            let after = if needs.is_empty() { String::new() } else { format!(" {}", t!("course-after", needs)) };
            blocks.push(Block::bullet(spans![link, Role::Faint.span(after)]));
        }
    }
    blocks.extend(left_out.iter().cloned().map(Block::Note));
    let start = links.first().map(|(_, first)| (t!("course-begin"), first.clone()));
    Handout { links: start.into_iter().collect(), ..Handout::new(t!("course-title"), vec![blocks]) }
}

pub fn export(args: ExportArgs, console: &Console) -> Result<()> {
    if let Some(name) = &args.lesson {
        let (format, lesson) =
            (console.format()?.unwrap_or(Format::Html).among(&PAGE_FORMATS)?, open(name, args.trust)?);
        let warning = |warning: String| Block::styled(Role::Mark, warning);
        console.tell_a_person(&check::warnings(&lesson).into_iter().map(warning).collect::<Vec<_>>());
        return console.text(page(&progress::during(|| handout(lesson))?, format, console.options())?.as_bytes());
    }
    let format = console.named_format.unwrap_or(Format::Html).among(&PAGE_FORMATS)?;
    let Some(folder) = &console.output else {
        bail!("export-folder");
    };
    let file = |name: &str| format!("{name}.{}", if format == Format::Html { "html" } else { "md" });
    let (lessons, left_out) = runnable_course()?;
    let link = |(lesson, number): (&Lesson, usize)| (format!("{number}. {}", lesson.title()), file(&lesson.id));
    let links: Vec<_> = lessons.iter().zip(1..).map(link).collect();
    let index = index(&lessons, &links, &left_out);
    // Everything is made before anything is written, so a fault leaves the old course whole.
    let options = console.options();
    let mut files = for_each_lesson(&lessons, |place, name| {
        let onward = links.get(place + 1).cloned().into_iter().chain([(t!("course-index"), file("index"))]).collect();
        Ok((file(name), page(&Handout { links: onward, ..handout(course::builtin(name)?)? }, format, options)?))
    })?;
    files.push((file("index"), page(&index, format, options)?));
    files.iter().try_for_each(|(name, _)| generated::check_replaceable(&folder.join(name)))?;
    generated::write_folder(folder, files.into_iter().map(|(name, text)| (folder.join(name), text.into())), format)?;
    console.warn(left_out.iter().map(|warning| t!("warning", warning)).collect());
    Ok(())
}
