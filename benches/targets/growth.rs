//! Time at ten times the size, and a view that must stop short of a search that is too long.

use crate::measure::{Sheet, cost};

/// A job's name, a usual size, and its arguments and input at any size.
type Job = (&'static str, usize, fn(usize) -> (String, String));

#[cfg(unix)]
fn path(nodes: usize) -> String {
    (1..nodes).map(|node| format!("n{} n{node}\n", node - 1)).collect()
}

const JOBS: &[Job] = &[
    ("tree nodes", 10_000, |nodes| (format!("tree nim 5 6 7 --max-nodes {nodes} --format dot"), String::new())),
    ("trace events", 100_000, |events| {
        (format!("trace lol ......... --limit {events} --max-calls {events} --format json"), String::new())
    }),
    ("search depth", 100_000, |depth| (format!("solve subtraction:1 {depth} --method search"), String::new())),
    #[cfg(unix)]
    ("graph nodes", 100_000, |nodes| ("solve graph:/dev/stdin n0".into(), path(nodes))),
];

pub fn run(sheet: &mut Sheet) {
    for (name, usual, job) in JOBS {
        let [small, large] = [*usual, usual * 10].map(job).map(|(arguments, input)| cost(&arguments, &input, 3));
        // A table that outgrows the processor's cache costs more for each look-up, so time gets some room.
        sheet.within(&format!("{name}, {usual} to ten times that"), large.seconds, small.seconds, "s", 20.0);
    }
    let compare = cost(&format!("compare lol {}", ".".repeat(19)), "", 3);
    sheet.within("compare on 19 blanks", compare.seconds, 1.0, "s", 1.0);
}
