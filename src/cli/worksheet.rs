//! `worksheet`: a sheet and its key, written together or not at all.

use super::{
    args::WorksheetArgs,
    console::{Console, PAGE_FORMATS},
    generated,
    lessons::{self, page},
    progress,
};
use crate::{
    analysis::{Convention, Order, Position},
    document::Block,
    error::{Error, Result},
    games,
    host::files::{self, Files},
    language::words,
    notebook::{
        check,
        homework::Homework,
        sheets::Sheets,
        worksheet::{Difficulty, Plan, about, fresh},
    },
    render::Format,
    request::Ask,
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

/// Fails on the first flag that was given, though it has no meaning here.
fn refuse(flags: &[(&str, bool)], message: impl Fn(&str) -> Error) -> Result<()> {
    flags.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| Err(message(flag)))
}

fn is_lesson_file(name: &str) -> bool {
    // A colon after more than a drive's letter follows a game that reads a file.
    let names_game = name.find(':').is_some_and(|colon| colon > 1) && !files::is_file(name);
    !names_game && [".md", ".markdown"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// Whether it looks like a game's name and not like a position, so that the error is about what was meant.
fn is_name(word: &str) -> bool {
    let name = word.split(':').next().unwrap_or_default();
    name.chars().all(|c| c.is_ascii_lowercase() || "-+".contains(c)) || games::is_python_file(word)
}

fn from_lesson(args: &WorksheetArgs, console: &Console) -> Result<Sheets> {
    let [file] = &args.games[..] else { bail!("homework-alone") };
    let flags = [
        ("--ask", !args.asks.is_empty()),
        ("--count", args.count.is_some()),
        ("--difficulty", args.difficulty.is_some()),
        ("--misere", args.misere),
        ("--order", args.order != Order::Left),
        ("--set", !args.settings.is_empty()),
    ];
    refuse(&flags, |flag| error!("homework-flag", flag))?;
    let lesson = lessons::open(file, args.trust)?;
    let warnings = check::warnings(&lesson);
    let homework = progress::during(|| Homework::of(&lessons::checked(lesson, args.seed)?, args.seed))?;
    console.warn(warnings);
    for part in &homework.only_in_key {
        console.tell(&[Block::Note(t!("homework-withheld", part))]);
    }
    if !homework.pages_left_out.is_empty() {
        console.tell(&[Block::Note(t!("homework-left-out", pages = words::first(&homework.pages_left_out, 12, "; ")))]);
    }
    Ok(homework.sheets)
}

fn from_games(args: &WorksheetArgs) -> Result<Sheets> {
    if !args.settings.is_empty() && !args.games.iter().any(|game| games::is_python_file(game)) {
        bail!("flag-needs-python", flag = "--set");
    }
    let files = Files::ANYWHERE.setting(&args.settings);
    let asks = if args.asks.is_empty() { vec![Ask::Winner] } else { args.asks.clone() };
    let with_flags = |game: &Position| game.under(Convention::misere_if(args.misere))?.searched_from(args.order);
    let games = match games::examples(&args.games, &files) {
        Ok(games) => games.iter().map(with_flags).collect::<Result<_>>()?,
        Err(error) if args.games.len() == 1 => return Err(error),
        Err(error) => {
            let opened = games::open(&args.games[0], &args.games[1..], &files);
            let position = if args.games.iter().all(|word| is_name(word)) { opened.or(Err(error)) } else { opened }?;
            let flags = [("--count", args.count.is_some()), ("--difficulty", args.difficulty.is_some())];
            refuse(&flags, |flag| error!("worksheet-own-flag", flag))?;
            return progress::during(|| about(&with_flags(&position)?, &asks));
        }
    };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..100_000));
    let (count, takes_fewer) = (args.count.unwrap_or(EXERCISES), args.count.is_none());
    let plan =
        Plan { games, asks, count, takes_fewer, difficulty: args.difficulty.unwrap_or(Difficulty::Rising), seed };
    progress::during(|| fresh(&plan))
}

pub fn worksheet(args: WorksheetArgs, console: &Console) -> Result<()> {
    let format = console.format()?.unwrap_or(Format::Markdown).among(&PAGE_FORMATS)?;
    let is_lesson = args.games.iter().any(|word| is_lesson_file(word));
    let Sheets { mut sheet, key, .. } = if is_lesson { from_lesson(&args, console)? } else { from_games(&args)? };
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
