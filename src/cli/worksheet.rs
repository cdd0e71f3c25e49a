//! `worksheet`: a sheet and its key, written together or not at all.

use super::{
    args::WorksheetArgs,
    console::{Console, PAGE_FORMATS},
    generated,
    lessons::page,
    progress,
};
use crate::{
    analysis::Convention,
    document::Block,
    error::Result,
    games,
    host::files::Files,
    notebook::worksheet::{Plan, worksheet as exercises},
    render::Format,
    system::atomic,
};
use std::path::{Path, PathBuf};

const EXERCISES: usize = 8;

fn beside(sheet: &Path) -> PathBuf {
    let extension = sheet.extension().map(|extension| format!(".{}", extension.display())).unwrap_or_default();
    sheet.with_file_name(format!("{}-key{extension}", sheet.file_stem().unwrap_or_default().display()))
}

/// Where the key goes, and in which format. None if it follows the sheet.
fn key_file(named: Option<PathBuf>, sheet_format: Format, console: &Console) -> Result<Option<(PathBuf, Format)>> {
    let Some(path) = named else {
        let Some(path) = console.output_file().map(beside) else {
            return Ok(None);
        };
        generated::check_replaceable(&path)?;
        return Ok(Some((path, sheet_format)));
    };
    if console.output.as_deref().is_some_and(|sheet| atomic::destination(sheet) == atomic::destination(&path)) {
        bail!("key-same");
    }
    let format = match Format::of_path(&path).and_then(|format| format.unwrap_or(sheet_format).among(&PAGE_FORMATS)) {
        Ok(format) => format,
        Err(error) => console.named_format.ok_or_else(|| error.at(path.display()))?,
    };
    Ok(Some((path, format)))
}

pub fn worksheet(args: WorksheetArgs, console: &Console) -> Result<()> {
    let format = console.format()?.unwrap_or(Format::Markdown).among(&PAGE_FORMATS)?;
    if !args.settings.is_empty() && !args.games.iter().any(|game| games::is_python_file(game)) {
        bail!("flag-needs-python", flag = "--set");
    }
    let mut games = games::examples(&args.games, &Files::ANYWHERE.setting(&args.settings))?;
    if args.misere {
        games = games.iter().map(|game| game.under(Convention::Misere)).collect::<Result<_>>()?;
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..100_000));
    let (count, takes_fewer) = (args.count.unwrap_or(EXERCISES), args.count.is_none());
    let plan = Plan { games, asks: args.asks, count, takes_fewer, difficulty: args.difficulty, seed };
    let [mut sheet, key] = progress::during(|| exercises(&plan))?;
    let Some((path, key_format)) = key_file(args.key, format, console)? else {
        sheet.pages.extend(key.pages);
        return console.text(page(&sheet, format, console.options())?.as_bytes());
    };
    let key = (path.clone(), generated::marked(page(&key, key_format, console.options())?.as_bytes(), key_format));
    let sheet = page(&sheet, format, console.options())?.into_bytes();
    match &console.output {
        Some(output) => atomic::write_together(&[(output.clone(), sheet), key], || Ok(()))?,
        None => atomic::write_together(&[key], || console.text(&sheet))?,
    }
    console.tell(&[Block::Note(t!("key-written", path = path.display()))]);
    Ok(())
}
