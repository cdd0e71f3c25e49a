//! `export`: a lesson or the whole course, as web pages or Markdown.

use super::{
    args::ExportArgs,
    console::{Console, PAGE_FORMATS},
    engine, generated,
    lessons::{self, SEED},
    playground, progress,
};
use crate::{
    document::{Block, Handout, Inline, Role, Wrapper},
    error::Result,
    host::files::{Files, Texts},
    language::{Code, Lang, OutcomeNotation, words},
    notebook::{Lesson, check, course, figure_of},
    render::{
        Format,
        html::{self, Engine, EngineScript, IndexEntry, IndexPart, Site},
        markdown,
        text::TextOptions,
    },
    web::{BUILD, Settings},
};
use serde_json::{Value as Json, json};
use std::{collections::BTreeMap, path::Path};

const ENGINE_FILE: &str = "grundy-engine.js";
const PLAYGROUND_FILE: &str = "playground.html";

/// A lesson of the course, as the other pages refer to it.
struct Chapter {
    id: String,
    number: usize,
    title: String,
    file: String,
}

/// What all the pages of one export share.
struct Export {
    format: Format,
    options: TextOptions,
    engine: Option<EngineScript>,
    /// Empty for a lesson on its own.
    chapters: Vec<Chapter>,
}

impl Chapter {
    fn link(&self) -> (String, String) {
        (format!("{}. {}", self.number, self.title), self.file.clone())
    }
}

/// What a page's script needs to keep a lesson's progress. A file goes by its name: its folder is the teacher's affair.
fn for_progress(lesson: &Lesson) -> Json {
    let id = Path::new(&lesson.id).file_name().unwrap_or_default().to_string_lossy();
    json!({ "id": id, "outline": lesson.outline })
}

impl Export {
    fn file(&self, name: &str) -> String {
        format!("{name}.{}", if self.format == Format::Html { "html" } else { "md" })
    }

    fn chapter(&self, name: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.id == name)
    }

    fn playground_link(&self) -> Vec<(String, String)> {
        self.engine.iter().map(|_| (t!("playground-title"), PLAYGROUND_FILE.into())).collect()
    }

    fn site(&self, lessons: Vec<Json>, files: Texts) -> Site {
        let mut menu = Vec::new();
        if !self.chapters.is_empty() {
            menu = [vec![(t!("course-index"), self.file("index"))], self.playground_link()].concat();
        }
        let (lang, code, notation) = (Lang::current(), Code::current(), OutcomeNotation::current());
        let settings = json!(Settings { build: BUILD.into(), lang, code, notation, seed: SEED, files });
        Site { menu, lessons, engine: self.engine.clone().map(|script| Engine { script, settings }) }
    }

    fn lesson(&self, lesson: Lesson) -> Result<String> {
        let mut runner = lessons::checked(lesson, None)?;
        runner.links = Some(BTreeMap::from_iter(self.chapters.iter().map(|it| (it.id.clone(), it.file.clone()))));
        let mut handout = runner.handout();
        if let Some(chapter) = self.chapter(&runner.lesson.id) {
            handout.links.extend(self.chapters.get(chapter.number).map(Chapter::link));
            handout.links.push((t!("course-index"), self.file("index")));
        }
        if self.format != Format::Html {
            return Ok(markdown::handout(&handout, self.options));
        }
        let files: Texts =
            runner.lesson.cells().filter_map(|cell| runner.files_for_page(&cell.command)).flatten().collect();
        let mut lesson = for_progress(&runner.lesson);
        lesson["files"] = crc32fast::hash(json!(files).to_string().as_bytes()).into();
        html::handout(&handout, &self.site(vec![lesson], files))
    }

    fn web_index(&self, lessons: &[Lesson], left_out: &[String]) -> Result<String> {
        let mut parts = Vec::new();
        for (number, part) in course::PARTS.iter().enumerate() {
            let mut entries = Vec::new();
            for listed in &part.lessons {
                let Some(chapter) = self.chapter(&listed.name) else { continue };
                let needs = listed.needs.iter().filter_map(|need| self.chapter(need));
                let needs = needs.map(|need| (need.title.clone(), need.file.clone())).collect();
                let ((label, file), picture) = (chapter.link(), figure_of(&listed.picture, &Files::COURSE)?);
                entries.push(IndexEntry { id: chapter.id.clone(), label, file, needs, picture });
            }
            parts.push(IndexPart {
                number: course::Part::number(number),
                topic: part.topic().into(),
                lessons: entries,
            });
        }
        let site =
            Site { menu: self.playground_link(), lessons: lessons.iter().map(for_progress).collect(), engine: None };
        Ok(html::index(&parts, left_out, &site))
    }

    fn markdown_index(&self, left_out: &[String]) -> String {
        let mut blocks = vec![Block::heading(1, t!("course-title")), Block::say(t!("course-introduction"))];
        for (number, part) in course::PARTS.iter().enumerate() {
            blocks.push(Block::heading(3, part.title(number)));
            for listed in &part.lessons {
                let Some((label, address)) = self.chapter(&listed.name).map(Chapter::link) else { continue };
                let link = Inline::Wrapped(Wrapper::Link { address, title: String::new() }, spans![label]);
                let needs = listed.needs.iter().filter_map(|need| Some(self.chapter(need)?.number));
                let needs = words::join(needs, &t!("list-items"));
                let after = if needs.is_empty() { String::new() } else { format!(" {}", t!("course-after", needs)) };
                blocks.push(Block::bullet(spans![link, Role::Faint.span(after)]));
            }
        }
        blocks.extend(left_out.iter().cloned().map(Block::Note));
        let links = Vec::from_iter(self.chapters.first().map(|first| (t!("course-begin"), first.file.clone())));
        markdown::handout(&Handout { links, ..Handout::new(t!("course-title"), vec![blocks]) }, self.options)
    }
}

fn export_lesson(name: &str, trusts_all: bool, export: &Export, console: &Console) -> Result<()> {
    let lesson = lessons::open(name, trusts_all)?;
    let warning = |warning: String| Block::styled(Role::Mark, warning);
    console.tell_a_person(&check::warnings(&lesson).into_iter().map(warning).collect::<Vec<_>>());
    console.text(progress::during(|| export.lesson(lesson))?.as_bytes())
}

/// Everything is made before anything is written, so a fault leaves the old course whole.
fn export_course(mut export: Export, script: Option<String>, console: &Console) -> Result<()> {
    let Some(folder) = &console.output else {
        bail!("export-folder");
    };
    let (course, left_out) = lessons::runnable_course()?;
    for (lesson, number) in course.iter().zip(1..) {
        let (id, title, file) = (lesson.id.clone(), lesson.title().into(), export.file(&lesson.id));
        export.chapters.push(Chapter { id, number, title, file });
    }
    let mut files =
        lessons::for_each_lesson(&course, |name| Ok((export.file(name), export.lesson(course::builtin(name)?)?)))?;
    let index = match export.format {
        Format::Html => export.web_index(&course, &left_out)?,
        _ => export.markdown_index(&left_out),
    };
    files.push((export.file("index"), index));
    if let Some(script) = script {
        let playground = html::playground(&playground::examples(), &export.site(Vec::new(), Texts::new()));
        files.extend([(PLAYGROUND_FILE.into(), playground), (ENGINE_FILE.into(), script)]);
    }
    files.iter().try_for_each(|(name, _)| generated::check_replaceable(&folder.join(name)))?;
    let files = files.into_iter().map(|(name, text)| (folder.join(name), text.into()));
    generated::write_folder(folder, files, export.format)?;
    console.warn(left_out.iter().map(|warning| t!("warning", warning)).collect());
    Ok(())
}

pub fn export(args: ExportArgs, console: &Console) -> Result<()> {
    let format = if args.all { console.named_format } else { console.format()? };
    let format = format.unwrap_or(Format::Html).among(&PAGE_FORMATS)?;
    let wants_engine = format == Format::Html && !args.is_static;
    let path = args.engine.or_else(engine::beside_program).filter(|_| wants_engine);
    let script = path.as_deref().map(engine::script).transpose()?;
    let mut export = Export { format, options: console.options(), engine: None, chapters: Vec::new() };
    if let Some(name) = &args.lesson {
        export.engine = script.map(EngineScript::Inside);
        export_lesson(name, args.trust, &export, console)?;
    } else {
        // The address changes with the engine, so that no browser keeps an old one.
        let address = |script: &String| format!("{ENGINE_FILE}?{:08x}", crc32fast::hash(script.as_bytes()));
        export.engine = script.as_ref().map(address).map(EngineScript::Beside);
        export_course(export, script, console)?;
    }
    if wants_engine && path.is_none() {
        console.tell(&[Block::Note(t!("export-static"))]);
    }
    Ok(())
}
