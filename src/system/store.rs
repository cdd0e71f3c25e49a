//! Keeps the learner's progress in one JSON file.
//!
//! Every change is made under a lock, to the file as it then stands, so copies running at once lose nothing.

use super::atomic;
use crate::{
    document::Block,
    error::Result,
    host::decode,
    language::Code,
    limits,
    notebook::{
        Lesson,
        progress::Record,
        progress::{FORMAT, Progress, parse},
    },
    request::{Answered, Attempt},
};
use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub const FILE: &str = "progress.json";

type Change = Box<dyn Fn(&mut Progress)>;

pub struct Store {
    folder: Option<PathBuf>,
    pub progress: Progress,
    /// Changes that are not on disk yet, because it could not be written.
    unsaved: Vec<Change>,
    warned: bool,
    warnings: Vec<String>,
}

impl Store {
    pub fn open() -> Store {
        Store::in_folder(home())
    }

    fn in_folder(folder: Option<PathBuf>) -> Store {
        let mut store =
            Store { folder, progress: Progress::default(), unsaved: Vec::new(), warned: false, warnings: Vec::new() };
        match store.folder.as_deref().map(read) {
            Some(Ok(Some(progress))) => store.progress = progress,
            // Saving is what sets a bad file aside.
            Some(_) => store.save(),
            None => {}
        }
        store
    }

    pub fn file(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(FILE))
    }

    pub fn record(&self, lesson: &Lesson) -> Record {
        self.progress.record(&lesson.id, &lesson.outline)
    }

    fn change(&mut self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.progress);
        self.unsaved.push(Box::new(change));
        self.save();
    }

    pub fn update(&mut self, lesson: &Lesson, change: impl Fn(&mut Record) + 'static) {
        let (id, outline) = (lesson.id.clone(), lesson.outline.clone());
        self.change(move |progress| {
            let mut record = progress.record(&id, &outline);
            change(&mut record);
            progress.lessons.insert(id.clone(), record);
            progress.last = Some(id.clone());
        });
    }

    pub fn visit(&mut self, lesson: &Lesson, page: usize) {
        self.update(lesson, move |record| record.page = page);
    }

    /// The page was read to its end, and not skipped.
    pub fn finish(&mut self, lesson: &Lesson, page: usize) {
        self.update(lesson, move |record| record.seen.extend([page]));
    }

    pub fn choose_code(&mut self, code: Code) {
        code.select();
        self.change(move |progress| progress.code = Some(code));
    }

    /// If a right answer does not count, returns a note that says why.
    pub fn answer(&mut self, lesson: &Lesson, key: &str, attempt: Attempt) -> Option<Block> {
        let (owned, Attempt { answered, position }) = (key.to_string(), attempt.clone());
        let fingerprint = lesson.outline.iter().find_map(|page| page.fingerprints.get(key));
        // In another cell, or in another copy of the lesson.
        let was_shown_elsewhere = self
            .progress
            .lessons
            .iter()
            .any(|(id, record)| record.has_shown(&position, fingerprint.filter(|_| *id != lesson.id)));
        self.update(lesson, move |record| {
            let was_shown = was_shown_elsewhere || record.shown.get(&owned).is_some_and(|it| it.contains(&position));
            record.add_try(&owned, answered == Answered::Rightly && !was_shown);
            if answered == Answered::NotAtAll {
                record.shown.entry(owned.clone()).or_default().insert(position.clone());
            }
        });
        if attempt.answered != Answered::Rightly || self.record(lesson).quizzes.get(key) == Some(&true) {
            return None;
        }
        Some(Block::Note(if attempt.position.is_empty() { t!("question-was-shown") } else { t!("quiz-was-shown") }))
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn save(&mut self) {
        let saved = self.folder.clone().map_or_else(
            || Err(error!("io-missing")),
            |folder| self.merge(&folder).map_err(|error| error.at(folder.display())),
        );
        if let Err(error) = saved
            && !std::mem::replace(&mut self.warned, true)
        {
            self.warnings.push(t!("progress-unsaved", error));
        }
    }

    fn merge(&mut self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        let lock = fs::File::options().create(true).write(true).truncate(false).open(folder.join("progress.lock"))?;
        lock.lock()?;
        let mut progress = match read(folder)? {
            Some(progress) => progress,
            None => {
                let names = (1..).map(|n| folder.join(format!("progress.kept-{n}.json")));
                let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
                fs::rename(folder.join(FILE), &aside)?;
                self.warnings.push(t!("progress-set-aside", aside = aside.display()));
                self.progress.clone()
            }
        };
        self.unsaved.iter().for_each(|change| change(&mut progress));
        progress.format = FORMAT;
        atomic::update(&folder.join(FILE), |out| {
            Ok(serde_json::to_writer_pretty(out, &progress).map_err(std::io::Error::from)?)
        })?;
        self.unsaved.clear();
        self.progress = progress;
        Ok(())
    }
}

fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("GRUNDY_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("grundy")))
}

/// For a screen that keeps no other progress.
pub fn choose_code(code: Code) {
    code.select();
    // A file that cannot be read is set aside only where the warning about that can be shown.
    if home().is_some_and(|folder| matches!(read(&folder), Ok(Some(_)))) {
        Store::open().choose_code(code);
    }
}

pub fn remembered_code() -> Code {
    home().and_then(|folder| read(&folder).ok()??.code).unwrap_or_default()
}

/// None if the file is there but not one that this version can read whole.
fn read(folder: &Path) -> Result<Option<Progress>> {
    atomic::note_input(&folder.join(FILE));
    match fs::File::open(folder.join(FILE)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Some(Progress::default()))
        }
        file => Ok(decode::text(file?, limits::FILE_BYTES).ok().and_then(|text| parse(&text))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::course;

    #[test]
    fn copies_running_at_once_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        let open = || Store::in_folder(Some(home.path().into()));
        std::thread::scope(|scope| {
            for copy in 0..4 {
                scope.spawn(move || {
                    let (mut store, lesson) = (open(), course::builtin("lol").unwrap());
                    for quiz in 0..10 {
                        let attempt = Attempt { answered: Answered::Rightly, position: String::new() };
                        store.answer(&lesson, &format!("{copy} {quiz}"), attempt);
                    }
                });
            }
        });
        assert_eq!(open().record(&course::builtin("lol").unwrap()).quizzes.len(), 40);
    }

    #[test]
    fn changes_made_while_the_folder_is_unwritable_are_saved_once_it_is_not() {
        let home = tempfile::tempdir().unwrap();
        let (folder, lesson) = (home.path().join("data"), course::builtin("nim").unwrap());
        fs::write(&folder, "a file in the folder's way").unwrap();
        let mut store = Store::in_folder(Some(folder.clone()));
        store.finish(&lesson, 1);
        store.finish(&lesson, 2);
        assert_eq!(store.take_warnings().len(), 1);
        fs::remove_file(&folder).unwrap();
        store.finish(&lesson, 3);
        assert_eq!(Store::in_folder(Some(folder)).record(&lesson).seen, [1, 2, 3].into());
    }
}
