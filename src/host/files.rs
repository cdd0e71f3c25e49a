//! Which files a command may read. A stranger's lesson gets its own folder and no more.

use super::{
    Stamp, current, decode,
    scripts::{Script, Trust},
};
use crate::{
    error::{Error, Result},
    limits,
};
use include_dir::{Dir, include_dir};
use std::{
    cell::RefCell,
    collections::BTreeMap,
    io::Read,
    path::{Component, Path, PathBuf},
    rc::Rc,
};

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons/games");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons/solutions");
static MAZE: &str = include_str!("../../lessons/maze.dot");

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The user typed the command, so it may read any file.
    Anywhere,
    /// A lesson file in this folder, which is a canonical path.
    Folder(PathBuf),
    /// A built-in lesson.
    Course,
    /// A web page, which holds the files that its cells read.
    Page(Rc<Texts>),
}

/// The text of some files, by the names that commands give them.
pub type Texts = BTreeMap<String, String>;

#[derive(Clone, Debug)]
pub struct Files {
    pub place: Place,
    pub trust: Trust,
    /// The top-level names of a Python file that `--set` replaces, each with its text.
    settings: Vec<(String, String)>,
    /// Gets a copy of each file that is read from a lesson's folder.
    copies: Option<Rc<RefCell<Texts>>>,
}

/// A file under `lessons/` that a command may name, as embedded in the binary.
pub fn embedded(path: &str) -> Option<&'static str> {
    match path.split_once('/') {
        Some(("games", name)) => GAMES.get_file(name)?.contents_utf8(),
        Some(("solutions", name)) => SOLUTIONS.get_file(name)?.contents_utf8(),
        _ => (path == "maze.dot").then_some(MAZE),
    }
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    Some(current().look_up(path).ok()?.stamp)
}

pub fn exists(path: impl AsRef<Path>) -> bool {
    current().look_up(path.as_ref()).is_ok()
}

pub fn is_file(path: impl AsRef<Path>) -> bool {
    current().look_up(path.as_ref()).is_ok_and(|info| info.is_file)
}

pub fn read(path: &Path, most: usize) -> Result<String> {
    // A page has no files, and its engine is much smaller without the tables of encodings.
    if cfg!(not(feature = "native")) {
        bail!("file-not-in-page", name = path.display());
    }
    let file = current().open(path).map_err(Error::from);
    file.and_then(|file| decode::text(file, most)).map_err(|error| error.at(path.display()))
}

impl Files {
    pub const ANYWHERE: Files = Files::at(Place::Anywhere);
    pub const COURSE: Files = Files::at(Place::Course);

    /// With nothing trusted and nothing set.
    pub const fn at(place: Place) -> Files {
        let trust = Trust { everything: false, paths: Vec::new() };
        Files { place, trust, settings: Vec::new(), copies: None }
    }

    /// A lesson that was written on Windows may have backslashes in its paths.
    fn with_slashes(&self, name: &str) -> String {
        if self.place == Place::Anywhere { name.into() } else { name.replace('\\', "/") }
    }

    pub fn read(&self, name: &str) -> Result<String> {
        let name = &self.with_slashes(name);
        let outside = || error!("file-outside", name);
        let path = Path::new(name);
        match &self.place {
            // So that a built-in lesson's cell still runs when it is copied to the shell.
            Place::Anywhere if !exists(path) && embedded(name).is_some() => Files::COURSE.read(name),
            Place::Anywhere => read(path, limits::FILE_BYTES),
            Place::Folder(folder) if embedded(name).is_some() && !exists(folder.join(path)) => Files::COURSE.read(name),
            Place::Course => embedded(name).map(String::from).ok_or_else(outside),
            Place::Folder(folder) => {
                let text = read(&path_inside(folder, name)?, limits::FILE_BYTES)?;
                self.copies.iter().for_each(|copies| _ = copies.borrow_mut().insert(name.clone(), text.clone()));
                Ok(text)
            }
            Place::Page(texts) => {
                let text = texts.get(name).map(String::as_str).or_else(|| embedded(name));
                text.map(String::from).ok_or_else(|| error!("file-not-in-page", name))
            }
        }
    }

    /// A file that is not text, cut off one byte past `most`. Only a lesson in a folder has any.
    pub fn bytes(&self, name: &str, most: usize) -> Result<Vec<u8>> {
        let Place::Folder(folder) = &self.place else { bail!("file-outside", name) };
        let path = path_inside(folder, &self.with_slashes(name))?;
        let (file, mut bytes) = (current().open(&path), Vec::new());
        file.and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::from(error).at(name))?;
        Ok(bytes)
    }

    pub fn copying_to(&self, copies: &Rc<RefCell<Texts>>) -> Files {
        Files { copies: Some(copies.clone()), ..self.clone() }
    }

    pub fn trusting(&self, trust: &Trust) -> Files {
        Files { trust: trust.clone(), ..self.clone() }
    }

    pub fn setting(&self, settings: &[(String, String)]) -> Files {
        Files { settings: settings.to_vec(), ..self.clone() }
    }

    /// Where a program is. None for a built-in one.
    pub fn script_path(&self, name: &str) -> Result<Option<PathBuf>> {
        let name = &self.with_slashes(name);
        let is_built_in = embedded(name).is_some();
        match &self.place {
            Place::Page(_) => bail!("program-not-in-page", name),
            Place::Course if is_built_in => Ok(None),
            Place::Anywhere if is_built_in && !exists(name) => Ok(None),
            Place::Folder(folder) => path_inside(folder, name).map(Some),
            // A learner may put a file of their own in a cell of a built-in lesson.
            _ => Ok(Some(current().look_up(Path::new(name)).map_err(|error| Error::from(error).at(name))?.real_path)),
        }
    }

    /// Reads a program, and runs nothing. Inlined, so that the engine of a page loses all that would run one.
    #[inline(always)]
    pub fn script(&self, name: &str) -> Result<Script> {
        if cfg!(feature = "native") { self.read_script(name) } else { Err(error!("program-not-in-page", name)) }
    }

    fn read_script(&self, name: &str) -> Result<Script> {
        let path = self.script_path(name)?;
        let takes_any_call = self.place == Place::Anywhere || self.trust.everything;
        let (source, is_trusted) = match &path {
            None => (embedded(name).unwrap_or_default().into(), true),
            Some(path) => {
                let is_trusted = takes_any_call || self.trust.paths.contains(path);
                (read(path, limits::SOURCE_BYTES)?, is_trusted)
            }
        };
        Ok(Script { name: name.into(), source, path, settings: self.settings.clone(), is_trusted, takes_any_call })
    }
}

/// Whether a path is like `.env`, or anything under `.git`.
fn is_hidden(path: &Path) -> bool {
    path.components().any(|part| matches!(part, Component::Normal(name) if name.as_encoded_bytes().starts_with(b".")))
}

/// The real path of a plain file in `folder` or below it, which is not hidden.
fn path_inside(folder: &Path, name: &str) -> Result<PathBuf> {
    // Checked before the disk is asked, so that errors say nothing of what lies outside.
    if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        bail!("file-outside", name);
    }
    if is_hidden(Path::new(name)) {
        bail!("file-hidden", name);
    }
    let info = current().look_up(&folder.join(name)).map_err(|error| Error::from(error).at(name))?;
    match info.real_path.strip_prefix(folder) {
        Ok(below) if is_hidden(below) => bail!("file-hidden", name),
        Ok(_) if info.is_file => Ok(info.real_path),
        _ => bail!("file-outside", name),
    }
}
