//! Writing a file, or several, so that each is either whole or untouched. None that this run has read is overwritten.

use super::signals;
use crate::error::{Error, Result};
use rustc_hash::FxHashSet;
use same_file::{Handle, is_same_file};
use std::{
    cell::RefCell,
    fs,
    io::{self, BufWriter, Read, Seek, Write},
    path::{Path, PathBuf},
};
use tempfile::TempPath;

/// As many links in a row as Linux follows.
const LINKS: usize = 40;
/// A result waits in memory until it is whole, or past this size in a file with no name.
const SPOOL_BYTES: usize = 64_000_000;

/// A concrete type, so that a short write is no dynamic call.
pub type Buffered<'a> = BufWriter<&'a mut dyn Write>;

type Fill<'a> = Box<dyn FnOnce(&mut Buffered) -> Result<()> + 'a>;

enum Target {
    /// A device, a pipe, or a file that the shell has opened. It must not be renamed over.
    Stream(Box<dyn Write>),
    /// By its real path.
    File(PathBuf),
}

thread_local!(static INPUTS: RefCell<FxHashSet<PathBuf>> = RefCell::default());

pub fn note_input(path: &Path) {
    // Comparing files opens them, and a pipe would not let go.
    if path.is_file() {
        INPUTS.with_borrow_mut(|inputs| inputs.insert(path.into()));
    }
}

/// Whether a plain file is what one of the standard streams leads to.
fn is_standard_stream(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), stream()), (Ok(file), Ok(stream)) if file == stream)
}

/// Refuses a file that this run has read, under any name or as standard input.
fn refuse_input(path: &Path) -> Result<()> {
    let is_noted = || INPUTS.with_borrow(|inputs| inputs.iter().any(|it| is_same_file(it, path).unwrap_or(false)));
    let is_input = path.is_file() && (is_noted() || is_standard_stream(path, Handle::stdin));
    if is_input { Err(error!("output-is-input").at(path.display())) } else { Ok(()) }
}

/// For a result. A signal that comes before it is in place leaves the old file.
pub fn write(path: &Path, fill: impl FnOnce(&mut Buffered) -> Result<()>) -> Result<()> {
    refuse_input(path)?;
    // The work may have read more files.
    save(path, Box::new(|out| fill(out).and_then(|()| refuse_input(path))), signals::check)
}

/// For a file that is meant to be read and then written, even on the way out after a signal.
pub fn update(path: &Path, fill: impl FnOnce(&mut Buffered) -> Result<()>) -> Result<()> {
    save(path, Box::new(fill), || Ok(()))
}

/// Writes all of the files or none. `then` runs once they are known to be writable, before any is replaced.
pub fn write_together(files: &[(PathBuf, Vec<u8>)], then: impl FnOnce() -> Result<()>) -> Result<()> {
    let (mut streams, mut changed) = (Vec::new(), Vec::new());
    for (path, bytes) in files {
        refuse_input(path)?;
        match target(path).map_err(at(path))? {
            Target::Stream(stream) => streams.push((path, stream, bytes)),
            Target::File(real) => {
                tempfile::tempfile_in(folder_of(&real)).map_err(at(path))?;
                let old = real.exists().then(|| fs::read(&real)).transpose().map_err(at(path))?;
                if old.as_ref() != Some(bytes) {
                    changed.push((real, old, bytes));
                }
            }
        }
    }
    then()?;
    for (path, mut stream, bytes) in streams {
        stream.write_all(bytes).and_then(|()| stream.flush()).map_err(at(path))?;
    }
    signals::hold(|| {
        let drafts = changed.iter().map(|(path, _, bytes)| draft(path, &bytes[..]).map_err(at(path)));
        let drafts = drafts.collect::<Result<Vec<_>>>()?;
        signals::check()?;
        for (done, (new, (path, ..))) in drafts.into_iter().zip(&changed).enumerate() {
            // On Windows, a file that another program has open cannot be replaced.
            if let Err(failed) = new.persist(path) {
                changed[..done]
                    .iter()
                    .try_for_each(|(path, old, _)| restore(path, old.as_deref()).map_err(at(path)))?;
                return Err(at(path)(failed.error));
            }
        }
        Ok(())
    })
}

fn restore(path: &Path, old: Option<&[u8]>) -> io::Result<()> {
    match old {
        Some(bytes) => Ok(draft(path, bytes)?.persist(path)?),
        None => fs::remove_file(path),
    }
}

fn at<E: Into<Error>>(path: &Path) -> impl Fn(E) -> Error {
    move |error| error.into().at(path.display())
}

/// The path, and each that its links lead to. The last need not exist.
fn link_chain(path: &Path) -> Vec<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_path_buf()), next).take(LINKS).collect()
}

/// Where the path will be written, in one spelling, even if nothing is there yet.
pub fn destination(path: &Path) -> PathBuf {
    let last = link_chain(path).pop().and_then(|last| std::path::absolute(last).ok()).unwrap_or(path.into());
    let in_real_folder = || Some(dunce::canonicalize(last.parent()?).ok()?.join(last.file_name()?));
    in_real_folder().unwrap_or(last)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = link_chain(path).iter().any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc"));
    is_descriptor || fs::metadata(path).is_ok_and(|old| !old.is_file())
}

fn target(path: &Path) -> Result<Target> {
    if is_standard_stream(path, Handle::stdout) {
        return Ok(Target::Stream(Box::new(io::stdout().lock())));
    }
    if is_standard_stream(path, Handle::stderr) {
        return Ok(Target::Stream(Box::new(io::stderr().lock())));
    }
    if is_stream(path) {
        return Ok(Target::Stream(Box::new(fs::OpenOptions::new().append(true).open(path)?)));
    }
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
    }
    // A link stays a link: the file behind it is the one replaced.
    let path = destination(path);
    if path.is_symlink() {
        bail!("link-loop");
    }
    Ok(Target::File(path))
}

/// A file beside `path`, ready to take its place.
fn draft(path: &Path, mut content: impl Read) -> io::Result<TempPath> {
    let mut draft =
        tempfile::Builder::new().prefix(".grundy-").make_in(folder_of(path), |name| fs::File::create_new(name))?;
    io::copy(&mut content, draft.as_file_mut())?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
        // Else a power cut could leave neither the old file nor the new.
        draft.as_file().sync_all()?;
    }
    Ok(draft.into_temp_path())
}

fn save(path: &Path, fill: Fill, last_check: fn() -> Result<()>) -> Result<()> {
    let real = match target(path).map_err(at(path))? {
        Target::Stream(mut stream) => return fill_all(path, &mut stream, fill),
        Target::File(real) => real,
    };
    // The draft is made only once the work is done, so none is left however the work ends.
    let mut content = tempfile::spooled_tempfile_in(SPOOL_BYTES, folder_of(&real));
    fill_all(path, &mut content, fill)?;
    signals::hold(|| {
        let draft = content.rewind().and_then(|()| draft(&real, content)).map_err(at(path))?;
        last_check()?;
        draft.persist(&real).map_err(|failed| at(path)(failed.error))
    })
}

/// An error names the file only if the file could not be written.
fn fill_all(path: &Path, file: &mut dyn Write, fill: Fill) -> Result<()> {
    let mut out = Buffered::new(file);
    let filled = fill(&mut out);
    match out.flush() {
        Ok(()) => filled,
        Err(error) => filled.and(Err(error.into())).map_err(at(path)),
    }
}

#[cfg(test)]
#[test]
fn files_are_put_back_if_a_later_one_cannot_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, blocked] = ["old", "new", "blocked"].map(|name| folder.path().join(name));
    fs::write(&old, "old").unwrap();
    let files = [&old, &new, &blocked].map(|path| (path.clone(), b"written".to_vec()));
    assert!(write_together(&files, || Ok(fs::create_dir(&blocked)?)).is_err());
    assert_eq!((fs::read(&old).unwrap(), folder.path().read_dir().unwrap().count()), (b"old".to_vec(), 2));
}
