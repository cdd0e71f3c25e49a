//! Files whose names the user did not give, such as a worksheet's key. One is replaced only if `grundy` wrote it.
//!
//! Each ends in a comment with a checksum of the rest, so one that has been edited since counts as the user's.

use crate::{
    error::{Error, Result},
    render::Format,
    system::atomic,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The `IEND` chunk, which must stay last.
const PNG_END: usize = 12;
/// One of each way to write a comment.
const COMMENTED: [Format; 4] = [Format::Html, Format::Dot, Format::Pdf, Format::Png];

/// Git and Windows editors may change the line ends of a file that nobody has edited.
fn without_returns(bytes: &[u8], format: Format) -> Vec<u8> {
    bytes.iter().copied().filter(|&byte| byte != b'\r' || matches!(format, Format::Png | Format::Pdf)).collect()
}

fn comment(content: &[u8], format: Format) -> Vec<u8> {
    let words = format!("Written by grundy, checksum {:08x}", crc32fast::hash(&without_returns(content, format)));
    match format {
        Format::Dot => format!("// {words}\n").into(),
        Format::Pdf => format!("% {words}\n").into(),
        Format::Png => {
            let chunk = format!("tEXtComment\0{words}").into_bytes();
            let length = (chunk.len() - "tEXt".len()) as u32;
            [&length.to_be_bytes()[..], &chunk, &crc32fast::hash(&chunk).to_be_bytes()].concat()
        }
        _ => format!("<!-- {words} -->\n").into(),
    }
}

/// What comes before the place of the comment, and what comes after.
fn split(bytes: &[u8], format: Format) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.len().saturating_sub(if format == Format::Png { PNG_END } else { 0 }))
}

pub fn marked(bytes: &[u8], format: Format) -> Vec<u8> {
    let (content, end) = split(bytes, format);
    [content, &comment(content, format), end].concat()
}

fn is_marked(bytes: &[u8]) -> bool {
    COMMENTED.into_iter().any(|format| {
        let bytes = without_returns(bytes, format);
        let (bytes, _) = split(&bytes, format);
        let (content, last) = bytes.split_at(bytes.len().saturating_sub(comment(&[], format).len()));
        last == comment(content, format)
    })
}

/// Whether the file is there, and is as `grundy` wrote it.
pub fn is_ours(path: &Path) -> Result<bool> {
    Ok(path.is_file() && is_marked(&fs::read(path).map_err(|error| Error::from(error).at(path.display()))?))
}

pub fn check_replaceable(path: &Path) -> Result<()> {
    if path.exists() && !is_ours(path)? { Err(error!("not-ours").at(path.display())) } else { Ok(()) }
}

/// Marks the files and writes them, all or none. Each must have passed `check_replaceable`.
pub fn write_folder(folder: &Path, files: impl Iterator<Item = (PathBuf, Vec<u8>)>, format: Format) -> Result<()> {
    // A script has the same comments as DOT.
    let style = |path: &Path| if path.extension().is_some_and(|it| it == "js") { Format::Dot } else { format };
    let files: Vec<_> = files.map(|(path, bytes)| (path.clone(), marked(&bytes, style(&path)))).collect();
    fs::create_dir_all(folder).map_err(|error| Error::from(error).at(folder.display()))?;
    atomic::write_together(&files, || Ok(()))
}
