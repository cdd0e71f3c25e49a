//! `trace --frames`: a file for each step.

use super::{Ending, console::Console, generated, graphviz, progress};
use crate::{
    document::{Block, CommandResult, PictureOptions},
    error::{Error, Result},
    host::monitor,
    render::{Format, picture::Slides},
    system::signals,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

fn name(at: usize, format: Format) -> String {
    format!("{:04}.{}", at + 1, format.name())
}

fn draw(slides: &Slides, format: Format) -> Result<Vec<Vec<u8>>> {
    let mut texts = Vec::new();
    for at in 0..slides.count() {
        monitor::report(at as u64, slides.count() as u64)?;
        let scene = slides.scene(at);
        texts.push(if format == Format::Svg { scene.svg() } else { scene.dot() }.into_bytes());
    }
    if !matches!(format, Format::Png | Format::Pdf) {
        return Ok(texts);
    }
    graphviz::convert_frames(&texts, &slides.scene(0), format)
}

/// The later frames of a longer search would pass for part of this one. Returns the first file that has to stay.
fn remove_older(folder: &Path, from: usize, format: Format) -> Result<Option<PathBuf>> {
    let mut kept = None;
    for path in (from..).map(|at| folder.join(name(at, format))).take_while(|path| path.exists()) {
        if generated::is_ours(&path)? && !path.metadata()?.permissions().readonly() {
            fs::remove_file(&path).map_err(|error| Error::from(error).at(path.display()))?;
        } else {
            kept.get_or_insert(path);
        }
    }
    Ok(kept)
}

pub fn write(result: &dyn CommandResult, folder: &Path, style: &PictureOptions, console: &Console) -> Result<Ending> {
    if console.output.is_some() {
        bail!("frames-and-output");
    }
    if folder.exists() && !folder.is_dir() {
        return Err(error!("frames-not-folder").at(folder.display()));
    }
    let format = console.named_format.unwrap_or(Format::Svg).among(&Format::PICTURES)?;
    let report = progress::during(|| result.report())?;
    let Some(trace) = report.trace() else { bail!("no-steps") };
    let slides = Slides::new(trace.as_ref(), style)?;
    let count = slides.count();
    let paths: Vec<PathBuf> = (0..count).map(|at| folder.join(name(at, format))).collect();
    paths.iter().try_for_each(|path| generated::check_replaceable(path))?;
    // So that Ctrl-C leaves none of Graphviz's files behind.
    signals::defer();
    let pictures = progress::during(|| draw(&slides, format))?;
    generated::write_folder(folder, paths.into_iter().zip(pictures), format)?;
    if let Some(next) = remove_older(folder, count, format)? {
        console.warn(vec![t!("frames-left-over", next = next.display(), last = name(count - 1, format))]);
    }
    let first = folder.join(name(0, format));
    console.tell_a_person(&[Block::Note(t!("frames-written", count, first = first.display()))]);
    Ok(console.end_with(result))
}
