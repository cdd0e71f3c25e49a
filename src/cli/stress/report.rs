//! What `stress` found, for the student and as JSON.

use super::{advice, outcome::StressOutcome};
use crate::{
    cli::args::StressArgs,
    document::{Block, ObjectResult, Report, Role},
    error::Result,
    games::SelectedProblem,
    language::words::{self, count},
    request::worked_solution,
    stress::{CaseCounts, Cause, Conclusion, CrashSite, Diagnosis, Failure, LongWidth, Overrun, Termination, Verdict},
};
use serde::Serialize;

const SHOWN_LINES: usize = 12;
const COMPILER_LINES: usize = 40;

#[derive(Default, Serialize)]
struct Summary {
    verdict: &'static str,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    stderr: Option<String>,
    smallest: Option<bool>,
    pitfall: Option<&'static str>,
    lesson: &'static str,
    repeat: Option<String>,
    seed: u64,
    tried: CaseCounts,
    cause: Option<&'static str>,
    line: Option<usize>,
    fits: Vec<String>,
    warnings: Vec<&'static str>,
}

impl Summary {
    fn new(verdict: &'static str, args: &StressArgs, selected: &SelectedProblem, tried: CaseCounts) -> Summary {
        Summary { verdict, lesson: selected.lesson, seed: args.seed, tried, ..Summary::default() }
    }

    fn put_in(self, report: Report) -> ObjectResult {
        ObjectResult { report, object: serde_json::json!(self) }
    }
}

/// A line of numbers is no easier to read for being broken across the screen. It is cut between two of them.
fn shortened(line: &str) -> String {
    const ROOM: usize = 76;
    if line.contains(char::is_alphabetic) {
        return words::clip(line, 300);
    }
    match line.get(..ROOM).and_then(|start| start.rsplit_once(' ')) {
        Some((start, _)) => format!("{start} …"),
        None => words::clip(line, ROOM),
    }
}

fn excerpt(title: String, text: &str, most: usize, report: &mut Report) {
    report.add(Block::styled(Role::Strong, title));
    let lines = text.trim_end().lines().map(|line| format!("  {}", shortened(line)));
    report.add(if text.trim().is_empty() {
        Block::Note(t!("stress-nothing"))
    } else {
        Block::verbatim(&words::first(lines, most, "\n"))
    });
}

/// Java names an exception on its first line, and Python on its last.
fn both_ends(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() <= SHOWN_LINES {
        return text.into();
    }
    let half = (SHOWN_LINES - 1) / 2;
    [&lines[..half], &["…"], &lines[lines.len() - half..]].concat().join("\n")
}

pub fn not_built(args: &StressArgs, selected: &SelectedProblem, compiler_errors: &str) -> ObjectResult {
    let mut report = Report::from(vec![Block::styled(Role::Error, t!("stress-not-built"))]);
    excerpt(t!("stress-compiler"), compiler_errors, COMPILER_LINES, &mut report);
    let mut summary = Summary::new("compile-error", args, selected, CaseCounts::default());
    if compiler_errors.lines().any(|line| line.contains("fatal error") && line.contains("atcoder/")) {
        summary.warnings.push("needs-ac-library");
        report.add(Block::styled(Role::Mark, t!("stress-ac-library")));
    }
    Summary { stderr: Some(words::clip(compiler_errors, 10_000)), ..summary }.put_in(report)
}

impl StressOutcome<'_> {
    pub fn report(&self) -> Result<ObjectResult> {
        let mut summary = Summary::new("pass", self.args, self.selected, self.tried);
        let mut report = Report::default();
        if let Conclusion::Fault(diagnosis) = &self.conclusion {
            self.fault(diagnosis, &mut summary, &mut report)?;
            return Ok(summary.put_in(report));
        }
        let (runs, source) = (count(self.tried.runs), self.selected.problem.source());
        match self.conclusion {
            Conclusion::OutOfTime | Conclusion::TooFewCases => {
                summary.verdict = "inconclusive";
                report.add(Block::styled(Role::Mark, t!("stress-inconclusive")));
                report.say(self.why_inconclusive());
            }
            _ if self.args.replay.is_some() => report.add(Block::styled(Role::Win, t!("stress-replay-pass"))),
            _ if self.selected.listed.is_some() => {
                report.add(Block::styled(Role::Win, t!("stress-pass", runs, source)))
            }
            _ => report.add(Block::styled(Role::Win, t!("stress-pass-unlisted", runs, source))),
        }
        if self.args.replay.is_none() {
            self.say_what_was_tried(&mut report);
        }
        self.warn(&mut summary, &mut report);
        Ok(summary.put_in(report))
    }

    /// What the build could not do, or did that the student may not expect.
    fn warn(&self, summary: &mut Summary, report: &mut Report) {
        let Some(built) = &self.program.built else { return };
        let source = self.selected.problem.source();
        let mut warn = |key, sentence| {
            summary.warnings.push(key);
            report.add(Block::styled(Role::Mark, sentence));
        };
        match built.long {
            LongWidth::Narrowed if self.is_long_harmless => {}
            LongWidth::Narrowed => warn("long-narrowed", t!("stress-long-narrowed", source)),
            LongWidth::Kept => warn("long-kept", t!("stress-long-kept", source)),
            LongWidth::Unused => {}
        }
        if built.lacks_checks {
            warn("no-checks", t!("stress-no-checks"));
        }
    }

    fn headline(&self, failure: &Failure) -> (&'static str, String) {
        let cause = |crash_site: CrashSite| match crash_site.cause {
            Cause::Overflow => t!("stress-overflow"),
            Cause::OutOfBounds => t!("stress-bounds"),
            Cause::DivisionByZero => t!("stress-division"),
            Cause::Shift => t!("stress-shift"),
            Cause::NoReturn => t!("stress-no-return"),
            Cause::TooDeep => t!("stress-too-deep"),
            Cause::Exception => t!("stress-exception"),
        };
        let seconds = self.program.timeout.as_secs_f64();
        match failure.end {
            _ if !self.fits.is_empty() => {
                ("wrong-format", t!("stress-other-format", source = self.selected.problem.source()))
            }
            Termination::Exited if failure.verdict == Verdict::WrongFormat => ("wrong-format", t!("stress-format")),
            Termination::Exited if failure.actual.trim().is_empty() => ("wrong-answer", t!("stress-silent")),
            Termination::Exited => ("wrong-answer", t!("stress-wrong")),
            // A check stopped the program, and without the checks it does not end.
            Termination::Crashed(_) if failure.verdict == Verdict::Timeout => {
                ("timeout", t!("stress-timeout-overflow", seconds))
            }
            Termination::Crashed(status) => ("crash", failure.crash_site.map_or(t!("stress-crash", status), cause)),
            Termination::TimedOut(Overrun::Waiting) => ("timeout", t!("stress-timeout-waiting", seconds)),
            Termination::TimedOut(Overrun::Computing) => ("timeout", t!("stress-timeout", seconds)),
            Termination::OutputLimit => ("output-flood", t!("stress-flood")),
        }
    }

    fn fault(&self, diagnosis: &Diagnosis, summary: &mut Summary, report: &mut Report) -> Result<()> {
        let (failure, is_other_format) = (&diagnosis.failure, !self.fits.is_empty());
        let input = self.selected.problem.input(&failure.cases)?;
        let (verdict, headline) = self.headline(failure);
        report.add(Block::styled(Role::Error, headline));
        let crash_site = failure.crash_site.filter(|_| !is_other_format);
        if let Some((built, line)) = self.program.built.as_ref().zip(crash_site.and_then(|crash_site| crash_site.line))
        {
            let title = match failure.verdict {
                Verdict::Timeout => t!("stress-overflow-line", file = built.file, line),
                _ => t!("stress-line", file = built.file, line),
            };
            excerpt(title, &built.line(line).unwrap_or_default(), 1, report);
        }
        if diagnosis.passes_without_checks {
            summary.warnings.push("right-unchecked");
            report.add(Block::styled(Role::Mark, t!("stress-lucky")));
        }
        if diagnosis.passes_with_checks {
            summary.warnings.push("optimised-only");
            report.add(Block::styled(Role::Mark, t!("stress-plain-only")));
        }
        let lost = if failure.actual.trim().is_empty() && !is_other_format && crash_site.is_none() {
            advice::lost_output(&self.program)
        } else {
            None
        };
        if let Some(sentence) = &lost {
            summary.warnings.push("redirects");
            report.add(Block::styled(Role::Mark, sentence));
        }
        self.warn(summary, report);
        excerpt(
            if diagnosis.is_smallest { t!("stress-smallest") } else { t!("stress-input") },
            &input,
            SHOWN_LINES,
            report,
        );
        if input.lines().count() > SHOWN_LINES || input.lines().any(|line| shortened(line) != line) {
            report.note(t!("stress-whole-input"));
        }
        if !is_other_format {
            excerpt(t!("stress-actual"), &failure.actual, SHOWN_LINES, report);
        }
        excerpt(t!("stress-expected"), &failure.expected, SHOWN_LINES, report);
        let repeat = advice::repeat_command(self.args, self.selected, &input);
        if is_other_format {
            report.say(t!("stress-fits"));
            let command = |format: &String| format!("grundy stress {format} {}", advice::program_words(self.args));
            report.blocks.extend(self.fits.iter().map(command).map(Block::Unbroken));
        } else {
            self.details(diagnosis, lost.is_none() && !diagnosis.passes_without_checks, report)?;
            report.add(Block::heading(2, t!("stress-repeat")));
            report.add(Block::Unbroken(repeat.clone()));
        }
        let is_over_output_limit = failure.verdict == Verdict::OutputLimit;
        *summary = Summary {
            verdict,
            input: Some(input),
            expected: Some(failure.expected.clone()),
            actual: Some(if is_over_output_limit {
                words::clip(&failure.actual, 2000)
            } else {
                failure.actual.clone()
            }),
            stderr: Some(words::clip(&failure.stderr, 10_000)),
            smallest: Some(diagnosis.is_smallest),
            pitfall: diagnosis.pitfall.map(|pitfall| pitfall.name),
            repeat: Some(repeat),
            cause: crash_site.map(|crash_site| crash_site.cause.key()),
            line: crash_site.and_then(|crash_site| crash_site.line),
            fits: self.fits.clone(),
            ..std::mem::take(summary)
        };
        Ok(())
    }

    fn details(&self, diagnosis: &Diagnosis, explains: bool, report: &mut Report) -> Result<()> {
        let failure = &diagnosis.failure;
        if !failure.stderr.trim().is_empty() {
            // A sanitizer goes on for pages, and its first lines say it all.
            let is_checked = failure.crash_site.is_some() && self.program.has_checks();
            let said = failure
                .stderr
                .lines()
                .find(|line| line.contains("rror") || line.contains("ERROR") || line.contains("Assert"));
            let said = said.filter(|_| is_checked).unwrap_or(&failure.stderr);
            excerpt(t!("stress-stderr"), &both_ends(said), SHOWN_LINES, report);
        }
        // The cases of a replay have not been tried one by one.
        if self.args.replay.is_none() && failure.cases.len() > 1 && failure.verdict == Verdict::WrongAnswer {
            report.say(t!("stress-state"));
        } else if failure.cases.len() > SHOWN_LINES {
            report.say(t!("stress-many-cases", cases = count(failure.cases.len())));
        }
        if let Some(pitfall) = diagnosis.pitfall {
            let (name, fault, lesson) = (pitfall.name, (pitfall.describe)(), self.selected.lesson);
            report.add(Block::styled(Role::Mark, t!("stress-pitfall", name, fault, lesson)));
        }
        let Some((case, part)) = failure.wrong_case.filter(|_| explains && failure.verdict != Verdict::WrongFormat)
        else {
            return Ok(());
        };
        // A case at a problem's limits may be too large to be a position.
        if let Ok(Some(position)) = self.selected.problem.position(&failure.cases[case], part) {
            report.add(Block::heading(2, t!("stress-why")));
            report.blocks.extend(
                self.selected
                    .listed
                    .and_then(|it| it.interpretation)
                    .map(|interpretation| Block::say(interpretation())),
            );
            report.blocks.extend(worked_solution(&position)?.blocks);
        }
        Ok(())
    }
}
