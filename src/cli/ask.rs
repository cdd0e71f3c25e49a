//! The commands that a cell can run too, as run from the shell.

use super::{Ending, console::Console, frames, pager, progress};
use crate::{
    error::Result,
    games,
    host::{decode, files::Files},
    language::{heading::Heading, typed, words},
    limits,
    request::{Context, Request},
    tui,
};

/// `-` stands for a position too long for a command line.
fn read_position(request: &mut Request) -> Result<()> {
    let subject = request.subject_mut();
    if subject.position == ["-"] {
        let text = decode::text(std::io::stdin().lock(), limits::FILE_BYTES)?;
        // In a game of the user's own, any word may be a position.
        let takes_any_word = games::find(&subject.game).is_ok_and(|named| named.entry.picks_example);
        subject.position =
            vec![if takes_any_word { in_one_line(&text) } else { without_heading(&subject.game, &text)? }];
    }
    Ok(())
}

fn in_one_line(text: &str) -> String {
    words::join(text.lines().filter(|line| line.trim() != "```"), " ").trim().into()
}

fn without_heading(game: &str, mut text: &str) -> Result<String> {
    let unclear = |line: &str| error!("heading-or-data", text = words::clip(line.trim(), 40));
    let (mut start, mut numbered) = (String::new(), None);
    while let Some((line, rest)) = text.trim_start().split_once('\n') {
        let line = typed::plain(line);
        match Heading::of(&line) {
            None => break,
            Some(Heading::Alone) => text = rest,
            Some(Heading::Sample(number)) => (numbered, text) = (Some((number, line)), rest),
            Some(Heading::Before(data)) => {
                (start, text) = (data.into(), rest);
                break;
            }
            Some(Heading::Numbered | Heading::Unclear) => return Err(unclear(&line)),
        }
    }
    let position = in_one_line(&format!("{start}\n{text}"));
    // A position has no count that would show a lost number.
    if let Some((number, line)) = numbered
        && games::open(game, &[format!("{number} {position}")], &Files::ANYWHERE).is_ok()
    {
        return Err(unclear(&line));
    }
    Ok(position)
}

pub fn ask(mut request: Request, console: &Console) -> Result<Ending> {
    read_position(&mut request)?;
    let files = Files::ANYWHERE;
    request.check_recording()?;
    let reads_input = request.recording().is_some_and(|args| args.input.as_deref() == Some("-"));
    let input = reads_input.then(|| decode::text(std::io::stdin().lock(), limits::FILE_BYTES)).transpose()?;
    let context = Context { files: &files, seed: None, standard_input: input.as_deref() };
    if let Request::Trace(args) = &request
        && let Some(folder) = &args.frames
    {
        return frames::write(request.run(&context)?.as_ref(), folder, &args.style, console);
    }
    console.format()?;
    if request.wants_screen() {
        if reads_input {
            console.read_keys_from_terminal();
        }
        if !console.has_full_screen() {
            bail!("needs-terminal");
        }
        tui::run(progress::during(|| tui::open(&request, &context, Box::new(|_| None)))?, console.options())?;
        return Ok(Ending::Done);
    }
    if console.is_text_on_stdout()
        && let Some(mut dialogue) = progress::during(|| request.dialogue(&context))?
    {
        return pager::converse(dialogue.as_mut(), console, false, &mut |_| None).map(|_| Ending::Done);
    }
    let result = progress::during(|| request.run(&context))?;
    // The answer is shown at once, since the rest may take a while.
    if console.is_text_on_stdout()
        && let Some(headline) = progress::during(|| result.headline())?
    {
        console.show(&[headline])?;
        let report = progress::during(|| result.report())?;
        console.text(b"\n")?;
        return console.show(&report.blocks[1..]).map(|()| Ending::Done);
    }
    console.report(result.as_ref(), &request.title())?;
    Ok(console.end_with(result.as_ref()))
}
