//! The jobs that a page gives its engine.

use super::{BUILD, Settings, conversation::Conversation, help::help};
use crate::{
    document::{Block, CellOutput},
    error::Result,
    host::files::{Files, Place},
    language::{shell::for_shell, words::count},
    limits,
    notebook::{cell_kind, migration::migrate, progress::Record},
    render::{self, Format, html, text::TextOptions},
    request::{Context, Request},
};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::rc::Rc;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    Start(Settings),
    /// The output of a cell.
    Run {
        command: String,
    },
    /// A quiz or a game after `lines`, and then after `line` if there is one.
    Talk {
        command: String,
        lines: Vec<String>,
        line: Option<String>,
    },
    Svg {
        command: String,
    },
    Dot {
        command: String,
    },
    /// The record, with its unmerged ones moved to its outline and merged into it.
    Merge {
        lesson: String,
        record: Box<Record>,
    },
}

pub struct Session {
    files: Files,
    seed: Option<u64>,
    /// The latest, so that a game need not be replayed at each move.
    conversation: Option<Conversation>,
}

impl Default for Session {
    fn default() -> Session {
        Session { files: Files::at(Place::Page(Rc::default())), seed: None, conversation: None }
    }
}

impl Session {
    /// An answer with the field `error` is a refusal, in the words of the terminal.
    pub fn answer(&mut self, job: &[u8]) -> Json {
        let job = serde_json::from_slice(job).map_err(|cause| error!("page-unread-job", cause));
        job.and_then(|job| self.work(job)).unwrap_or_else(|error| json!({ "error": t!("error", error) }))
    }

    fn context(&self) -> Context<'_> {
        Context { files: &self.files, seed: self.seed, standard_input: None }
    }

    fn work(&mut self, job: Job) -> Result<Json> {
        match job {
            Job::Start(settings) => self.start(settings),
            Job::Run { command } => Ok(json!({ "html": self.run(&command)? })),
            Job::Talk { command, lines, line } => {
                let conversation = match self.conversation.take().filter(|latest| latest.is_at(&command, &lines)) {
                    Some(latest) => latest,
                    None => Conversation::replay(&command, &lines, &self.context())?,
                };
                self.conversation.insert(conversation).go_on(line)
            }
            Job::Svg { command } => self.picture(&command, Format::Svg),
            Job::Dot { command } => self.picture(&command, Format::Dot),
            Job::Merge { lesson, mut record } => {
                let outline = record.outline.clone();
                migrate(&mut record, &lesson, &outline);
                Ok(json!({ "record": record }))
            }
        }
    }

    fn start(&mut self, settings: Settings) -> Result<Json> {
        settings.lang.select();
        settings.code.select();
        settings.notation.select();
        if settings.build != BUILD {
            bail!("page-other-engine");
        }
        (self.files, self.seed) = (Files::at(Place::Page(Rc::new(settings.files))), settings.seed);
        Ok(json!({}))
    }

    fn run(&self, command: &str) -> Result<String> {
        let mut blocks = match help(command) {
            Some(help) => help,
            None => Request::parse(command)?.run(&self.context())?.report()?.blocks,
        };
        blocks.insert(0, Block::Command(for_shell(command)));
        let cell = CellOutput { key: String::new(), command: command.into(), kind: cell_kind(command), blocks };
        let html = html::blocks(&[Block::Cell(Rc::new(cell))])?;
        if html.len() > limits::PAGE_OUTPUT_BYTES {
            return Err(over_limit!("page-too-long", most = count(limits::PAGE_OUTPUT_BYTES)));
        }
        Ok(html)
    }

    fn picture(&self, command: &str, format: Format) -> Result<Json> {
        let request = Request::parse(command)?;
        let content = render::content(request.run(&self.context())?.as_ref(), format)?;
        let title = request.title();
        let mut file = Vec::new();
        render::write(
            &content,
            &title,
            format,
            TextOptions::PAPER,
            &|_, _| unreachable!("only PNG and PDF need it"),
            &mut file,
        )?;
        Ok(json!({ "file": String::from_utf8_lossy(&file) }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(session: &mut Session, job: Json) -> Json {
        session.answer(job.to_string().as_bytes())
    }

    fn talk(session: &mut Session, command: &str, lines: &[&str], line: Option<&str>) -> Json {
        answer(session, json!({ "talk": { "command": command, "lines": lines, "line": line } }))
    }

    #[test]
    fn a_game_that_is_replayed_stands_as_one_that_was_played() {
        let (command, mut session) = ("play nim 3 4 5 --opponent weak --seed 2", Session::default());
        let lines = ["3 1", "hint", "undo", "5 0"];
        let answers =
            Vec::from_iter((0..lines.len()).map(|n| talk(&mut session, command, &lines[..n], Some(lines[n]))));
        assert!(answers[0]["card"].is_string() && answers[1]["card"].is_null(), "a hint leaves the board as it is");
        assert_eq!(talk(&mut Session::default(), command, &lines, None), answers[3]);
    }

    #[test]
    fn a_quiz_reports_only_the_new_attempt_and_a_line_that_is_not_understood_is_none() {
        let (command, mut session) = ("quiz nim 2 5 6 --ask move", Session::default());
        assert!(talk(&mut session, command, &["2 0"], None)["attempt"].is_null());
        assert!(talk(&mut session, command, &["2 0"], Some("what"))["error"].is_string());
        assert_eq!(talk(&mut session, command, &["2 0"], Some("5 4"))["attempt"]["answered"], "rightly");
    }

    #[test]
    fn a_page_reads_only_its_own_files_and_runs_no_program() {
        let mut session = Session::default();
        let mut settings =
            json!({ "build": BUILD, "lang": "en", "code": "cpp", "notation": "words", "files": { "g.txt": "a -> b" } });
        assert_eq!(answer(&mut session, json!({ "start": settings })), json!({}));
        let mut error = |command: &str| answer(&mut session, json!({ "run": { "command": command } }))["error"].clone();
        assert!(error("solve graph:g.txt a").is_null());
        assert_eq!(error("solve graph:Cargo.toml a"), t!("error", error = t!("file-not-in-page", name = "Cargo.toml")));
        assert_eq!(
            error("solve games/half.py 3"),
            t!("error", error = t!("program-not-in-page", name = "games/half.py"))
        );
        settings["build"] = "another".into();
        assert!(answer(&mut session, json!({ "start": settings }))["error"].is_string());
    }
}
