//! For a run that found no fault: what it tried, and why that may be too little.

use crate::{
    contest::Shape,
    document::{Block, Report, Role},
    language::words::count,
    stress::{Conclusion, LONGEST_SEARCH, Search},
};

fn why_inconclusive(search: &Search) -> String {
    let (small, random) = (count(search.quota.small), count(search.quota.random));
    match (&search.conclusion, search.stress.time) {
        (Conclusion::TooFewCases, _) => t!("stress-too-few"),
        (_, Some(time)) => t!("stress-time-up", seconds = time.as_secs_f64(), small, random),
        (_, None) => t!("stress-too-slow", minutes = LONGEST_SEARCH.as_secs() / 60, small, random),
    }
}

pub fn describe(search: &Search, is_listed: bool, report: &mut Report) {
    let (generator, seed, tried) = (search.stress.generator, search.stress.seed, search.tried);
    let (runs, source) = (count(tried.runs), &generator.profile.source);
    if !search.is_pass() {
        report.add(Block::styled(Role::Mark, t!("stress-inconclusive")));
        report.say(why_inconclusive(search));
    } else if search.stress.replay.is_some() {
        report.add(Block::styled(Role::Win, t!("stress-replay-pass")));
    } else if is_listed {
        report.add(Block::styled(Role::Win, t!("stress-pass", runs, source)));
    } else {
        report.add(Block::styled(Role::Win, t!("stress-pass-unlisted", runs, source)));
    }
    if search.stress.replay.is_some() {
        return;
    }
    let [sample, small, edges, random] = [tried.sample, tried.small, tried.edges, tried.random].map(count);
    let small =
        if generator.lists_all_small() { t!("stress-all-small", small) } else { t!("stress-some-small", small) };
    report.say(if is_listed {
        t!("stress-tried", sample, small, edges, random, seed)
    } else {
        t!("stress-tried-unlisted", small, random = count(tried.random + tried.edges), seed)
    });
    // Fewer were tried only if there are no more.
    if search.is_pass() && tried.random >= search.quota.random as u64 {
        report.say(t!("stress-try-more"));
    }
    if tried.full_input > 0 {
        report.say(t!("stress-full-input", cases = count(tried.full_input)));
    }
    if tried.skipped > 0 {
        report.say(t!("stress-skipped", cases = count(tried.skipped)));
    }
    if generator.max_size < u64::MAX && !matches!(generator.shape(), Some(Shape::Line)) {
        report.say(t!("stress-bound", size = count(generator.max_size)));
    }
}
