//! Each contest's largest input, against a tenth of its 1 s and 32 MB.

use crate::measure::{GRUNDY, Sheet, cost, lines};

const SECONDS: f64 = 0.1;
const MEGABYTES: f64 = 3.2;

pub fn inputs() -> [(&'static str, String); 8] {
    let numbers = |count: usize, most: u64| lines(count, |_| fastrand::u64(2..=most).to_string()).replace('\n', " ");
    // Where a contest states no number of cases, there are 10,000, or 100 of the largest size.
    [
        ("lol", format!("9\n{}", lines(9, |blanks| format!("{:*<19}", "O".repeat(blanks))))),
        ("abs", format!("2000 {}", numbers(2002, 1_000_000_000))),
        ("nim", lines(10_000, |_| format!("20 {}", numbers(20, 10_000_000)))),
        (
            "staircase",
            format!(
                "20\n{}",
                lines(20, |_| format!(
                    "1000\n{}",
                    lines(1000, |piece| (10_000 - piece * 10).to_string()).replace('\n', " ")
                ))
            ),
        ),
        ("every-sg", lines(100, |_| format!("1000\n{}", lines(1000, |_| numbers(2, 1000))))),
        ("euclid", lines(10_000, |_| "1836311903 1134903170".into()) + "0 0\n"),
        ("fibonacci", lines(10_000, |_| numbers(1, 2_147_483_647))),
        ("multiplication", lines(10_000, |_| numbers(1, 4_294_967_294))),
    ]
}

pub fn run(sheet: &mut Sheet) {
    fastrand::seed(1);
    let inputs = inputs();
    let costs = inputs.each_ref().map(|(game, input)| (game, cost(&format!("judge {game}"), input, 9)));
    sheet.worst("time", costs.map(|(game, used)| (game, used.seconds)), "s", SECONDS);
    sheet.worst("peak resident memory", costs.map(|(game, used)| (game, used.megabytes)), "MB", MEGABYTES);
    if cfg!(target_os = "linux") {
        let data = inputs.iter().map(|(game, input)| (game, least_data(game, input)));
        sheet.worst("its own data", data, "MB", MEGABYTES);
    }
}

/// The least `ulimit -d`, to 0.1 MB, under which the run succeeds. That bounds all writable memory but the stack.
fn least_data(game: &str, input: &str) -> f64 {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let fits = |kilobytes: &u32| {
        let script = format!("ulimit -c 0; ulimit -d {kilobytes}; exec \"$0\" judge {game} \"$1\"");
        std::process::Command::new("sh")
            .args(["-c", &script, GRUNDY])
            .arg(file.path())
            .output()
            .unwrap()
            .status
            .success()
    };
    (100..=32_000).step_by(100).find(fits).map_or(f64::INFINITY, |kilobytes| f64::from(kilobytes) * 1024.0 / 1e6)
}
