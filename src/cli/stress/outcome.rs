//! All that `stress` has to report on a program that it could run.

use crate::{
    cli::args::StressArgs,
    games::SelectedProblem,
    stress::{CaseCounts, CaseQuota, Conclusion, Program},
};

pub struct StressOutcome<'a> {
    pub args: &'a StressArgs,
    pub selected: &'a SelectedProblem,
    pub program: Program,
    pub conclusion: Conclusion,
    pub quota: CaseQuota,
    pub tried: CaseCounts,
    pub tried_all_small: bool,
    /// What to type after `grundy stress` for each other format that the program fits.
    pub fits: Vec<String>,
    /// The fault is there whatever the size of `long`.
    pub is_long_harmless: bool,
}
