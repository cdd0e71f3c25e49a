//! Games and recursions from the user's Python files. Their own Python runs the file, in a process that the host starts.
//!
//! `child/` is the Python at the other end of the pipe. It lists moves, searches a large game for who wins, and records calls.

mod explorer;
mod facts;
mod fault;
mod game;
mod graph;
mod guess;
mod kinds;
mod lister;
mod notation;
mod on_demand;
mod problem;
mod process;
mod recorder;
mod rules;
mod table;
mod values;

pub use game::open;
pub use guess::check_guess;
pub use on_demand::open_on_demand;
pub use problem::problem;
pub use process::is_missing;
pub use recorder::PythonRecorder;
pub use table::table;
