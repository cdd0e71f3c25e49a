//! `export`: a lesson, or the whole course, as web pages or Markdown.

use super::{
    args::ExportArgs,
    console::{Console, PAGE_FORMATS},
    generated,
    lessons::{SEED, open, runnable_course},
    progress,
};
use crate::{
    document::{Block, Handout, Inline, Role, Wrapper},
    error::Result,
    language::words,
    notebook::{Lesson, Runner, check, course},
    render::{Format, html, markdown},
};

pub fn page(handout: &Handout, format: Format, console: &Console) -> Result<String> {
    if format == Format::Html { html::handout(handout) } else { Ok(markdown::handout(handout, console.options())) }
}

/// A lesson with a fault is not handed out.
fn handout(lesson: Lesson) -> Result<Handout> {
    let runner = Runner::new(lesson, SEED);
    progress::during(|| check::faults(&runner)).into_iter().next().map_or_else(|| Ok(runner.handout()), Err)
}

/// The course by its parts. `links` has a label and a file for each of the lessons `names`.
fn index(title: &str, names: &[String], links: &[(String, String)]) -> Vec<Block> {
    let mut blocks = vec![Block::heading(1, title), Block::say(t!("course-introduction"))];
    for (number, part) in course::PARTS.iter().enumerate() {
        blocks.push(Block::heading(3, part.title(number)));
        for listed in &part.lessons {
            let Some(place) = names.iter().position(|name| *name == listed.name) else { continue };
            let (label, address) = links[place].clone();
            let link = Inline::Wrapped(Wrapper::Link { address, title: String::new() }, spans![label]);
            let needs = listed.needs.iter().filter_map(|need| Some(names.iter().position(|name| name == need)? + 1));
            let needs = words::join(needs, &t!("list-items"));
            let after = if needs.is_empty() { String::new() } else { format!(" {}", t!("course-after", needs)) };
            blocks.push(Block::Item { depth: 1, marker: "-".into(), text: spans![link, Role::Faint.span(after)] });
        }
    }
    blocks
}

pub fn export(args: ExportArgs, console: &Console) -> Result<()> {
    if let Some(name) = &args.lesson {
        let (format, lesson) =
            (console.format()?.unwrap_or(Format::Html).among(&PAGE_FORMATS)?, open(name, args.trust)?);
        let warning = |warning: String| Block::styled(Role::Mark, warning);
        console.tell_a_person(&check::warnings(&lesson).into_iter().map(warning).collect::<Vec<_>>());
        return console.text(page(&handout(lesson)?, format, console)?.as_bytes());
    }
    let format = console.named_format.unwrap_or(Format::Html).among(&PAGE_FORMATS)?;
    let Some(folder) = &console.output else {
        bail!("export-folder");
    };
    let file = |name: &str| format!("{name}.{}", if format == Format::Html { "html" } else { "md" });
    let ((lessons, left_out), title) = (runnable_course()?, t!("course-title"));
    let links: Vec<_> = lessons
        .iter()
        .zip(1..)
        .map(|(lesson, number): (_, usize)| (format!("{number}. {}", lesson.title()), file(&lesson.id)))
        .collect();
    let names: Vec<String> = lessons.iter().map(|lesson| lesson.id.clone()).collect();
    // Everything is made before anything is written, so a fault leaves the old course whole.
    let mut files = Vec::new();
    for (index, lesson) in lessons.into_iter().enumerate() {
        let onward = links.get(index + 1).cloned().into_iter().chain([(t!("course-index"), file("index"))]).collect();
        files.push((links[index].1.clone(), page(&Handout { links: onward, ..handout(lesson)? }, format, console)?));
    }
    let start = links.first().map(|(_, first)| (t!("course-begin"), first.clone()));
    let notes = left_out.iter().cloned().map(Block::Note);
    let index = Handout::new(&title, vec![index(&title, &names, &links).into_iter().chain(notes).collect()]);
    files.push((file("index"), page(&Handout { links: start.into_iter().collect(), ..index }, format, console)?));
    files.iter().try_for_each(|(name, _)| generated::check_replaceable(&folder.join(name)))?;
    generated::write_folder(folder, files.into_iter().map(|(name, text)| (folder.join(name), text.into())), format)?;
    console.warn(left_out.iter().map(|warning| t!("warning", warning)).collect());
    Ok(())
}
