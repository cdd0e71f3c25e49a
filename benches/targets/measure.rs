//! Timing a whole process, and holding a figure against its target.

use std::{
    fmt::Display,
    io::{Seek, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};
use wait4::Wait4;

pub const GRUNDY: &str = env!("CARGO_BIN_EXE_grundy");
pub const LAUNCH: &str = "--launch";

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// On all cores, with those of the programs that it starts.
    pub cpu_seconds: f64,
    /// Peak resident memory, the program's own code included.
    pub megabytes: f64,
}

pub fn lines(count: usize, line: impl FnMut(usize) -> String) -> String {
    (0..count).map(line).map(|line| line + "\n").collect()
}

/// A child's peak memory starts from its parent's, so a fresh, small copy of this program starts it.
pub fn launch(command: &[String]) {
    let started = Instant::now();
    #[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
    let used = Command::new(&command[0]).args(&command[1..]).stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    let (seconds, cpu) = (started.elapsed().as_secs_f64(), used.rusage.utime + used.rusage.stime);
    println!("{seconds} {} {} {}", cpu.as_secs_f64(), used.rusage.maxrss as f64 / 1e6, used.status.code().unwrap());
}

pub fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The median of `runs` runs of grundy.
pub fn cost(arguments: &str, input: &str, runs: usize) -> Cost {
    cost_of(GRUNDY, arguments, input, runs)
}

pub fn cost_of(program: &str, arguments: &str, input: &str, runs: usize) -> Cost {
    Job { input, ..Job::new(program, arguments) }.cost(runs)
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub program: &'a str,
    pub arguments: &'a str,
    pub input: &'a str,
    pub folder: &'a Path,
    /// It must end with an error, and not with an answer.
    pub is_refused: bool,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a str, arguments: &'a str) -> Self {
        Job { program, arguments, input: "", folder: Path::new("."), is_refused: false }
    }

    fn once(self) -> Cost {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(self.input.as_bytes()).unwrap();
        file.rewind().unwrap();
        let output = Command::new(std::env::current_exe().unwrap())
            .args([LAUNCH, self.program])
            .args(shlex::split(self.arguments).unwrap())
            .current_dir(self.folder)
            .stdin(file)
            .output()
            .unwrap();
        let figures: Vec<f64> =
            String::from_utf8_lossy(&output.stdout).split_whitespace().map(|figure| figure.parse().unwrap()).collect();
        let code = if self.is_refused { 2.0 } else { 0.0 };
        assert_eq!(figures.get(3), Some(&code), "{}: {}", self.arguments, String::from_utf8_lossy(&output.stderr));
        Cost { seconds: figures[0], cpu_seconds: figures[1], megabytes: figures[2] }
    }

    /// The median of so many runs.
    pub fn cost(self, runs: usize) -> Cost {
        in_turns([self], runs)[0]
    }
}

/// The median cost of each job. They take turns, so that a slow spell of the machine falls on all of them.
pub fn in_turns<const N: usize>(jobs: [Job; N], runs: usize) -> [Cost; N] {
    let rounds: Vec<[Cost; N]> = (0..runs).map(|_| jobs.map(Job::once)).collect();
    std::array::from_fn(|job| {
        let of = |figure: fn(&Cost) -> f64| median(rounds.iter().map(|round| figure(&round[job])));
        Cost { seconds: of(|it| it.seconds), cpu_seconds: of(|it| it.cpu_seconds), megabytes: of(|it| it.megabytes) }
    })
}

/// The peak resident memory of a process that is still running, as Linux reports it.
#[cfg(unix)]
pub fn peak_megabytes(process: impl Display) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The peak memory of grundy and those of the programs that it starts, added up.
#[cfg(target_os = "linux")]
pub fn megabytes(arguments: &str) -> f64 {
    let mut grundy = Command::new(GRUNDY).args(arguments.split(' ')).stdout(Stdio::null()).spawn().unwrap();
    let (own, mut peaks) = (grundy.id().to_string(), std::collections::HashMap::new());
    while grundy.try_wait().unwrap().is_none() {
        let children = std::fs::read_to_string(format!("/proc/{own}/task/{own}/children")).unwrap_or_default();
        for process in children.split_whitespace().chain([own.as_str()]) {
            peaks.extend(peak_megabytes(process).map(|peak| (process.to_string(), peak)));
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(grundy.wait().unwrap().success() && peaks.len() >= 2, "{arguments}");
    peaks.values().sum()
}

#[derive(Default)]
pub struct Sheet {
    pub met: usize,
    pub missed: usize,
}

impl Sheet {
    fn mark(&mut self, met: bool, line: String) {
        println!("  {} {line}", if met { "ok    " } else { "MISSED" });
        *if met { &mut self.met } else { &mut self.missed } += 1;
    }

    /// `figure` may be at most `most` times `base`.
    pub fn within(&mut self, what: &str, figure: f64, base: f64, unit: &str, most: f64) {
        self.mark(
            figure / base <= most,
            format!("{what}: {figure:.3} / {base:.3} {unit} = {:.3} (at most {most})", figure / base),
        );
    }

    /// One target for several runs, each with its name: the largest of their figures may be at most `most`.
    pub fn worst<N: Display>(&mut self, what: &str, runs: impl IntoIterator<Item = (N, f64)>, unit: &str, most: f64) {
        let (name, figure) = runs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are runs");
        self.mark(figure <= most, format!("{what}: {figure:.3} {unit}, for {name} (at most {most})"));
    }

    /// `part` must be at least this share of `whole`.
    pub fn share(&mut self, what: &str, part: usize, whole: usize, least: f64) {
        let share = part as f64 / whole as f64;
        self.mark(share >= least, format!("{what}: {part} / {whole} = {share:.3} (at least {least})"));
    }

    pub fn faster(&mut self, what: &str, seconds: f64, baseline: f64, least: f64) {
        self.mark(
            baseline / seconds >= least,
            format!(
                "{what}: {baseline:.3} s / {seconds:.4} s = {:.1} times faster (at least {least})",
                baseline / seconds
            ),
        );
    }
}
