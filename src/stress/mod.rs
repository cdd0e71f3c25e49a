//! Stress testing: finds a small input on which a student's program is wrong.

mod build;
pub mod crash_site;
mod diagnose;
pub mod format_detection;
mod frontier;
mod generator;
mod program;
mod search;
mod shrink;
mod source_text;
mod stress_run;
mod time_limit;
mod verdict;

pub use build::{BuiltProgram, Compiler, LongWidth, build, compiler_errors};
pub use crash_site::Cause;
pub use diagnose::{Diagnosis, diagnose};
pub use generator::CaseGenerator;
pub use program::{Program, Termination, raise_stack_limit};
pub use search::{CaseCounts, LONGEST_SEARCH, Search};
pub use source_text::redirection;
pub use stress_run::{Conclusion, StressRun};
pub use time_limit::Overrun;
pub use verdict::{Failure, Verdict, run_and_check};
