//! Games and recursions from the user's Python files. Their own Python runs the file, in a process that the host starts.
//!
//! `child/` is the Python at the other end of the pipe. It only lists moves and records calls.

mod explorer;
mod facts;
mod fault;
mod game;
mod graph;
mod guess;
mod kinds;
mod notation;
mod problem;
mod process;
mod recorder;
mod rules;
mod table;
mod values;

pub use game::open;
pub use guess::check_guess;
pub use problem::problem;
pub use process::is_missing;
pub use recorder::PythonRecorder;
pub use table::table;
