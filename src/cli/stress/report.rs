//! What `stress` found, for the student and as JSON.

use super::{advice, coverage};
use crate::{
    cli::args::StressArgs,
    document::{Block, Report, Role},
    error::Result,
    games::SelectedProblem,
    language::words::{self, count},
    request::worked_solution,
    stress::{
        CaseCounts, Cause, Conclusion, Diagnosis, Failure, LongWidth, Overrun, Program, Search, Termination, Verdict,
    },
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
    trace: Option<String>,
    seed: u64,
    tried: CaseCounts,
    cause: Option<&'static str>,
    line: Option<usize>,
    fits: Vec<String>,
    warnings: Vec<&'static str>,
}

pub struct StressReport<'a> {
    args: &'a StressArgs,
    selected: &'a SelectedProblem,
    report: Report,
    summary: Summary,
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

/// Java names an exception on its first line, and Python on its last.
fn both_ends(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() <= SHOWN_LINES {
        return text.into();
    }
    let half = (SHOWN_LINES - 1) / 2;
    [&lines[..half], &["…"], &lines[lines.len() - half..]].concat().join("\n")
}

/// The verdict in JSON, and in words.
fn headline(failure: &Failure, seconds: f64) -> (&'static str, String) {
    let crash = |status| match failure.crash_site.map(|crash_site| crash_site.cause) {
        Some(Cause::Overflow) => t!("stress-overflow"),
        Some(Cause::OutOfBounds) => t!("stress-bounds"),
        Some(Cause::DivisionByZero) => t!("stress-division"),
        Some(Cause::Shift) => t!("stress-shift"),
        Some(Cause::NoReturn) => t!("stress-no-return"),
        Some(Cause::TooDeep) => t!("stress-too-deep"),
        Some(Cause::Exception) => t!("stress-exception"),
        None => t!("stress-crash", status),
    };
    match failure.end {
        Termination::Exited if failure.verdict == Verdict::WrongFormat => ("wrong-format", t!("stress-format")),
        Termination::Exited if failure.actual.trim().is_empty() => ("wrong-answer", t!("stress-silent")),
        Termination::Exited => ("wrong-answer", t!("stress-wrong")),
        Termination::Crashed(status) if failure.verdict == Verdict::Crash => ("crash", crash(status)),
        // A check stopped the program, and without the checks it does not end.
        Termination::Crashed(_) => ("timeout", t!("stress-timeout-overflow", seconds)),
        Termination::TimedOut(Overrun::Waiting) => ("timeout", t!("stress-timeout-waiting", seconds)),
        Termination::TimedOut(Overrun::Computing) => ("timeout", t!("stress-timeout", seconds)),
        Termination::OutputLimit => ("output-flood", t!("stress-flood")),
    }
}

impl<'a> StressReport<'a> {
    pub fn new(args: &'a StressArgs, selected: &'a SelectedProblem) -> Self {
        let summary = Summary { lesson: selected.lesson, seed: args.seed, ..Summary::default() };
        StressReport { args, selected, report: Report::default(), summary }
    }

    pub fn not_built(mut self, compiler_errors: &str) -> Report {
        self.summary.verdict = "compile-error";
        self.summary.stderr = Some(words::clip(compiler_errors, 10_000));
        self.report.add(Block::styled(Role::Error, t!("stress-not-built")));
        self.excerpt(t!("stress-compiler"), compiler_errors, COMPILER_LINES);
        if compiler_errors.lines().any(|line| line.contains("fatal error") && line.contains("atcoder/")) {
            self.warn("needs-ac-library", t!("stress-ac-library"));
        }
        Report { object: Some(serde_json::json!(self.summary)), ..self.report }
    }

    pub fn tested(mut self, search: &Search, diagnosis: &Diagnosis) -> Result<Report> {
        self.summary.tried = search.tried;
        if let Conclusion::Fault(failure) = &search.conclusion {
            self.fault(&search.stress.program, failure, diagnosis)?;
        } else {
            self.summary.verdict = if search.is_pass() { "pass" } else { "inconclusive" };
            coverage::describe(search, self.selected.listed.is_some(), &mut self.report);
            self.warn_of_build(&search.stress.program, diagnosis);
        }
        Ok(Report { object: Some(serde_json::json!(self.summary)), ..self.report })
    }

    fn excerpt(&mut self, title: String, text: &str, most: usize) {
        self.report.add(Block::styled(Role::Strong, title));
        let lines = text.trim_end().lines().map(|line| format!("  {}", shortened(line)));
        self.report.add(if text.trim().is_empty() {
            Block::Note(t!("stress-nothing"))
        } else {
            Block::verbatim(&words::first(lines, most, "\n"))
        });
    }

    fn warn(&mut self, key: &'static str, sentence: String) {
        self.summary.warnings.push(key);
        self.report.add(Block::styled(Role::Mark, sentence));
    }

    /// What the build could not do, or did that the student may not expect.
    fn warn_of_build(&mut self, program: &Program, diagnosis: &Diagnosis) {
        let Some(built) = &program.built else { return };
        let source = self.selected.problem.profile().source;
        match built.long {
            LongWidth::Narrowed if diagnosis.is_long_harmless => {}
            LongWidth::Narrowed => self.warn("long-narrowed", t!("stress-long-narrowed", source)),
            LongWidth::Kept => self.warn("long-kept", t!("stress-long-kept", source)),
            LongWidth::Unused => {}
        }
        if built.lacks_checks {
            self.warn("no-checks", t!("stress-no-checks"));
        }
    }

    fn fault(&mut self, program: &Program, failure: &Failure, diagnosis: &Diagnosis) -> Result<()> {
        let is_other_format = !diagnosis.fits.is_empty();
        let input = self.selected.problem.input(&failure.cases)?;
        let (verdict, headline) = if is_other_format {
            ("wrong-format", t!("stress-other-format", source = self.selected.problem.profile().source))
        } else {
            headline(failure, program.timeout.as_secs_f64())
        };
        self.report.add(Block::styled(Role::Error, headline));
        let crash_site = failure.crash_site.filter(|_| !is_other_format);
        let line = crash_site.and_then(|crash_site| crash_site.line);
        if let (Some(built), Some(line)) = (&program.built, line) {
            let title = match failure.verdict {
                Verdict::Timeout => t!("stress-overflow-line", file = built.file, line),
                _ => t!("stress-line", file = built.file, line),
            };
            self.excerpt(title, &built.line(line).unwrap_or_default(), 1);
        }
        if diagnosis.passes_without_checks {
            self.warn("right-unchecked", t!("stress-lucky"));
        }
        if diagnosis.passes_with_checks {
            self.warn("optimised-only", t!("stress-plain-only"));
        }
        let is_silent = failure.actual.trim().is_empty() && !is_other_format && crash_site.is_none();
        let lost = if is_silent { advice::lost_output(program) } else { None };
        if let Some(sentence) = &lost {
            self.warn("redirects", sentence.clone());
        }
        self.warn_of_build(program, diagnosis);
        let title = if diagnosis.is_smallest { t!("stress-smallest") } else { t!("stress-input") };
        self.excerpt(title, &input, SHOWN_LINES);
        if input.lines().count() > SHOWN_LINES || input.lines().any(|line| shortened(line) != line) {
            self.report.note(t!("stress-whole-input"));
        }
        if !is_other_format {
            self.excerpt(t!("stress-actual"), &failure.actual, SHOWN_LINES);
        }
        self.excerpt(t!("stress-expected"), &failure.expected, SHOWN_LINES);
        let repeat = advice::repeat_command(self.args, self.selected, &input);
        if is_other_format {
            self.report.say(t!("stress-fits"));
            let command = |format: &String| format!("grundy stress {format} {}", advice::program_words(self.args));
            self.report.blocks.extend(diagnosis.fits.iter().map(command).map(Block::Unbroken));
        } else {
            self.details(program, failure, diagnosis);
            if lost.is_none() && !diagnosis.passes_without_checks && failure.verdict != Verdict::WrongFormat {
                self.explain(failure)?;
            }
            self.commands(&repeat, &input);
        }
        let is_flood = failure.verdict == Verdict::OutputLimit;
        self.summary = Summary {
            verdict,
            input: Some(input),
            expected: Some(failure.expected.clone()),
            actual: Some(if is_flood { words::clip(&failure.actual, 2000) } else { failure.actual.clone() }),
            stderr: Some(words::clip(&failure.stderr, 10_000)),
            smallest: Some(diagnosis.is_smallest),
            pitfall: diagnosis.pitfall.map(|pitfall| pitfall.name),
            repeat: Some(repeat),
            cause: crash_site.map(|crash_site| crash_site.cause.key()),
            line,
            fits: diagnosis.fits.clone(),
            ..std::mem::take(&mut self.summary)
        };
        Ok(())
    }

    /// The commands to type next. The report ends with one, so that it is easy to copy.
    fn commands(&mut self, repeat: &str, input: &str) {
        self.summary.trace = advice::trace_command(self.args, input);
        if self.summary.trace.is_none() {
            self.report.note(t!("stress-trace-source"));
        }
        self.report.add(Block::heading(2, t!("stress-repeat")));
        self.report.add(Block::Unbroken(repeat.into()));
        let Some(command) = &self.summary.trace else { return };
        self.report.add(Block::heading(2, t!("stress-trace")));
        if input.len() > advice::TRACED_BYTES {
            self.report.say(t!("stress-trace-file"));
        }
        self.report.add(Block::Unbroken(command.clone()));
    }

    fn details(&mut self, program: &Program, failure: &Failure, diagnosis: &Diagnosis) {
        if !failure.stderr.trim().is_empty() {
            // A sanitizer goes on for pages, and its first lines say it all.
            let is_checked = failure.crash_site.is_some() && program.has_checks();
            let names_fault = |line: &&str| ["rror", "ERROR", "Assert"].iter().any(|word| line.contains(word));
            let said = failure.stderr.lines().find(names_fault).filter(|_| is_checked).unwrap_or(&failure.stderr);
            self.excerpt(t!("stress-stderr"), &both_ends(said), SHOWN_LINES);
        }
        // The cases of a replay have not been tried one by one.
        if self.args.replay.is_none() && failure.cases.len() > 1 && failure.verdict == Verdict::WrongAnswer {
            self.report.say(t!("stress-state"));
        } else if failure.cases.len() > SHOWN_LINES {
            self.report.say(t!("stress-many-cases", cases = count(failure.cases.len())));
        }
        if let Some(pitfall) = diagnosis.pitfall {
            let (name, fault, lesson) = (pitfall.name, (pitfall.describe)(), self.selected.lesson);
            self.report.add(Block::styled(Role::Mark, t!("stress-pitfall", name, fault, lesson)));
        }
    }

    /// The solver's working for the case whose answer is wrong.
    fn explain(&mut self, failure: &Failure) -> Result<()> {
        let Some((case, part)) = failure.wrong_case else { return Ok(()) };
        // A case at a problem's limits may be too large to be a position.
        let Ok(position) = self.selected.problem.position(&failure.cases[case], part) else { return Ok(()) };
        self.report.add(Block::heading(2, t!("stress-why")));
        if let Some(interpretation) = self.selected.listed.and_then(|listed| listed.interpretation) {
            self.report.say(interpretation());
        }
        self.report.blocks.extend(worked_solution(&position)?.blocks);
        Ok(())
    }
}
