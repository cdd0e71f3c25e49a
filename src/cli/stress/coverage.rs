//! For a run that found no fault: what it tried, and why that may be too little.

use super::outcome::StressOutcome;
use crate::{
    contest::Shape,
    document::Report,
    language::words::count,
    stress::{Conclusion, LONGEST_SEARCH},
};

impl StressOutcome<'_> {
    pub(super) fn why_inconclusive(&self) -> String {
        let (small, random) = (count(self.quota.small), count(self.quota.random));
        match (&self.conclusion, self.args.time) {
            (Conclusion::TooFewCases, _) => t!("stress-too-few"),
            (_, Some(time)) => t!("stress-time-up", seconds = time.as_secs_f64(), small, random),
            (_, None) => t!("stress-too-slow", minutes = LONGEST_SEARCH.as_secs() / 60, small, random),
        }
    }

    pub(super) fn say_what_was_tried(&self, report: &mut Report) {
        let (problem, seed, tried) = (&self.selected.problem, self.args.seed, self.tried);
        let [sample, small, edges, random] = [tried.sample, tried.small, tried.edges, tried.random].map(count);
        let small = if self.tried_all_small { t!("stress-all-small", small) } else { t!("stress-some-small", small) };
        report.say(match self.selected.listed {
            Some(_) => t!("stress-tried", sample, small, edges, random, seed),
            None => t!("stress-tried-unlisted", small, random = count(tried.random + tried.edges), seed),
        });
        // Fewer were tried only if there are no more.
        if matches!(self.conclusion, Conclusion::Pass) && tried.random >= self.quota.random as u64 {
            report.say(t!("stress-try-more"));
        }
        if tried.full_input > 0 {
            report.say(t!("stress-full-input", cases = count(tried.full_input)));
        }
        if tried.skipped > 0 {
            report.say(t!("stress-skipped", cases = count(tried.skipped)));
        }
        let size = self.args.max_size.unwrap_or(problem.input_bounds().usual_size);
        let has_numbers = problem.format().is_none_or(|format| !matches!(format.shape, Shape::Line));
        if size < u64::MAX && has_numbers {
            report.say(t!("stress-bound", size = count(size)));
        }
    }
}
