//! Time and memory at ten times the size, and the first screen of views that cannot be whole.

use crate::measure::{Sheet, cost};

/// A job's name, a usual size, and its arguments and input at any size.
type Job = (&'static str, usize, fn(usize) -> (String, String));

fn path(nodes: usize) -> String {
    (1..nodes).map(|node| format!("n{} n{node}\n", node - 1)).collect()
}

const JOBS: &[Job] = &[
    ("piles", 10_000, |piles| ("explain nim -".into(), "1234567 ".repeat(piles - 1))),
    ("judge cases", 100_000, |cases| ("judge multiplication".into(), "4294967294\n".repeat(cases))),
    ("table rows", 100_000, |rows| (format!("table kayles --to {rows} --format csv"), String::new())),
    ("tree nodes", 10_000, |nodes| (format!("tree nim 5 6 7 --max-nodes {nodes} --format dot"), String::new())),
    ("trace events", 100_000, |events| {
        (format!("trace lol ......... --limit {events} --max-calls {events} --format json"), String::new())
    }),
    ("search depth", 100_000, |depth| (format!("solve subtraction:1 {depth} --method search"), String::new())),
    #[cfg(unix)]
    ("graph nodes", 100_000, |nodes| ("solve graph:/dev/stdin n0".into(), path(nodes))),
    #[cfg(unix)]
    ("lesson pages", 1000, |pages| {
        (
            "export /dev/stdin".into(),
            (0..pages)
                .map(|page| format!("## {page}\n\nText.\n\n```grundy\nsolve euclid {page} 7 --brief\n```\n"))
                .collect(),
        )
    }),
];

pub fn run(sheet: &mut Sheet) {
    for (name, usual, job) in JOBS {
        let [small, large] = [*usual, usual * 10].map(job).map(|(arguments, input)| cost(&arguments, &input, 3));
        // A table that outgrows the processor's cache costs more for each look-up, so time gets some room.
        sheet.within(&format!("{name}, {usual} to ten times that, time"), large.seconds, small.seconds, "s", 20.0);
        sheet.within(&format!("{name}, memory"), large.megabytes, small.megabytes, "MB", 12.0);
    }
    for command in ["trace", "tree", "compare"] {
        let used = cost(&format!("{command} lol {}", ".".repeat(19)), "", 3);
        sheet.within(&format!("{command} on 19 blanks, time"), used.seconds, 1.0, "s", 1.0);
        sheet.within(&format!("{command} on 19 blanks, memory"), used.megabytes, 256.0, "MB", 1.0);
    }
}
