//! What `trace` and `tree` share when they show a recursion of the user's.

use super::{
    Context,
    args::{RecordArgs, Subject},
};
use crate::{
    document::{Block, Report},
    error::Result,
    games,
    language::shell,
    recursion::{self, Job, Recursion},
};

/// None if the command is about a game.
pub fn record(
    subject: &Subject,
    args: &RecordArgs,
    most_calls: u64,
    with_lines: bool,
    context: &Context,
) -> Result<Option<Recursion>> {
    if !args.applies_to(subject) {
        if let Some(flag) = args.flags().next() {
            bail!("flag-needs-run", flag);
        }
        return Ok(None);
    }
    let is_python = games::is_python_file(&subject.game);
    if !is_python && args.call.is_some() {
        bail!("flag-needs-python", flag = "--call");
    }
    if !is_python && !games::is_compiled_file(&subject.game) {
        bail!("flag-needs-program", flag = args.flags().next().unwrap_or_default());
    }
    if !subject.position.is_empty() || subject.misere {
        bail!("program-no-position", file = subject.game);
    }
    let input = match (&args.input, &args.input_text) {
        (_, Some(line)) => Some(shell::unescape_input(line) + "\n"),
        (Some(name), _) if name == "-" => Some(context.standard_input.ok_or_else(|| error!("input-in-cell"))?.into()),
        (Some(name), _) => Some(context.files.read(name)?),
        (None, None) => None,
    };
    let job = Job {
        script: context.files_for(subject)?.script(&subject.game)?,
        call: args.call.clone(),
        // A carriage return would be the last letter of every line that a program reads.
        input: input.map(|text| text.replace("\r\n", "\n").replace('\r', "\n")),
        functions: args.functions.clone(),
        watch: args.watch.iter().map(|name| name.trim().into()).collect(),
        most_calls,
        with_lines,
    };
    recursion::record(&job).map(Some)
}

pub fn add_facts(recursion: &Recursion, report: &mut Report) {
    report.fact("calls", recursion.totals.calls);
    report.fact("memo-hits", recursion.totals.cache_hits);
    report.fact("repeated", recursion.repeated);
    report.fact("finished", recursion.stop.is_none());
    if recursion.stop.is_none() {
        report.fact("value", &recursion.outcome.result);
    }
}

/// How it failed, if it did.
pub fn fault(recursion: &Recursion) -> Option<Block> {
    recursion.stop.as_ref().map(|_| Block::Paragraph(vec![recursion.summary()]))
}
