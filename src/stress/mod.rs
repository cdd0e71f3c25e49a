//! Stress testing: finds a small input on which a student's program is wrong.

mod build;
mod crash_site;
mod diagnose;
mod diagnosis;
mod enumeration;
pub mod format_detection;
mod frontier;
mod generator;
mod pitfalls;
mod program;
mod search;
mod shrink;
mod source_text;
mod stress_run;
mod time_limit;
mod unchecked;
mod verdict;

pub use build::{LongWidth, build};
pub use crash_site::{Cause, CrashSite};
pub use diagnose::diagnose;
pub use diagnosis::Diagnosis;
pub use generator::{CaseGenerator, CaseQuota};
pub use program::{Program, Termination};
pub use search::{CaseCounts, Conclusion, LONGEST_SEARCH, SearchResult, search};
pub use source_text::redirection;
pub use stress_run::StressRun;
pub use time_limit::Overrun;
pub use verdict::{Failure, Verdict, run_and_check};
