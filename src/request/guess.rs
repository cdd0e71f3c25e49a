//! `compare --study guess`: a conjecture against the search.

use super::{Context, args::CompareArgs, worked_solution};
use crate::{
    analysis::tables::Range,
    document::{Block, ObjectResult, Report, Role},
    error::Result,
    language::words::count,
    python,
};
use serde_json::json;

pub fn study(args: &CompareArgs, context: &Context) -> Result<ObjectResult> {
    let (script, subject) = (context.script(&args.subject, "--study guess")?, &args.subject);
    let range = Range { to: args.to, from: args.range.from, piles: args.range.piles };
    let checked = python::check_guess(script, subject.position.join(" ").trim(), range, subject.convention())?;
    let (mut report, right) = (Report::default(), count(checked.right));
    let mut json = json!({ "counterexample": null, "right": checked.right, "unclaimed": checked.unclaimed });
    report.fact("right", checked.right);
    report.fact("counterexample", "none");
    match &checked.counterexample {
        None if checked.right == 0 => bail!("guess-silent", file = subject.game),
        None => report.add(Block::styled(Role::Win, t!("guess-holds", right))),
        Some(wrong) => {
            let (position, guessed, truth) = (wrong.position.brief(), &wrong.guessed, wrong.truth);
            report.add(Block::styled(Role::Loss, t!("guess-fails", position, guessed, truth)));
            report.say(t!("guess-smallest", right));
            if guessed == "1" && truth.grundy().is_some_and(|grundy| grundy.0 > 1) {
                report.note(t!("guess-number"));
            }
            report.blocks.extend(worked_solution(&wrong.position)?.blocks);
            report.fact("counterexample", wrong.position.text());
            json["counterexample"] = wrong.position.text().into();
            json["guess"] = guessed.as_str().into();
            json["outcome"] = json!(truth.outcome());
            json["grundy"] = json!(wrong.position.grundy()?);
            json["score"] = json!(truth.score());
        }
    }
    if checked.unclaimed > 0 {
        report.note(t!("guess-unclaimed", positions = count(checked.unclaimed)));
    }
    Ok(ObjectResult { report, object: json })
}
