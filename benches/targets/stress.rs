//! How many planted faults a default run of `stress` catches, how long it takes, and whether it passes right programs.

use crate::{
    judge,
    measure::{GRUNDY, Sheet},
    mutants::{RULES, mutants},
    problems,
};
use itertools::Itertools;
use serde_json::Value;
use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Chooses the faults.
const SEED: u64 = 2;
/// Planted by each rule in each program.
const FAULTS: usize = 1;
/// For a program that the default run has passed.
const LONGER_RUN: [&str; 4] = ["--time", "10", "--seed", "2"];
const DIFFERENTIAL_BYTES: usize = 100_000;
const DIFFERENTIAL_TIME: Duration = Duration::from_secs(10);

struct Subject {
    name: String,
    /// As `stress` takes it.
    problem: String,
    source: String,
    /// For the differential run. None of them comes from `stress`.
    inputs: Vec<String>,
}

#[derive(Default)]
struct Tally {
    planted: usize,
    wrong: usize,
    caught: usize,
    /// Of each default run, with the fault that it was on.
    seconds: Vec<(f64, String)>,
}

fn output_of(command: &mut Command) -> String {
    String::from_utf8(command.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap()
}

fn listed() -> Vec<Subject> {
    let inputs = judge::inputs().into_iter().chain(problems::inputs(DIFFERENTIAL_BYTES)).into_group_map();
    let subject = |(name, inputs): (&str, Vec<String>)| {
        let source = output_of(Command::new(GRUNDY).args(["solution", name, "--code", "cpp", "--lang", "en"]));
        Subject { name: name.into(), problem: name.into(), source, inputs }
    };
    inputs.into_iter().sorted().map(subject).collect()
}

fn in_python() -> Vec<Subject> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/problems");
    let python = std::env::var("GRUNDY_PYTHON").unwrap_or("python3".into());
    let folders = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let subjects = folders.sorted().map(|own| {
        let problem = own.join("problem.py").display().to_string();
        let inputs = output_of(Command::new(&python).arg(folder.join("inputs.py")).arg(&problem));
        let (name, source) = (own.file_name().unwrap().display().to_string(), fs::read_to_string(own.join("main.cpp")));
        Subject { name, problem, source: source.unwrap(), inputs: serde_json::from_str(&inputs).unwrap() }
    });
    subjects.collect()
}

/// The verdict, and the seconds that it took, building included.
fn stress(subject: &Subject, source: &str, flags: &[&str]) -> (String, f64) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("main.cpp");
    fs::write(&file, source).unwrap();
    let started = Instant::now();
    let report =
        output_of(Command::new(GRUNDY).args(["stress", &subject.problem, "--format", "json"]).arg(file).args(flags));
    let report: Value = serde_json::from_str(&report).unwrap();
    (report["verdict"].as_str().unwrap().into(), started.elapsed().as_secs_f64())
}

/// A folder with the program, built as a judge would.
fn built(source: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("main.cpp"), source).unwrap();
    assert!(
        Command::new("g++")
            .args(["-O2", "-w", "main.cpp", "-o", "main"])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    folder
}

/// None if it crashes or hangs.
fn answer(program: &TempDir, input: &str) -> Option<Vec<u8>> {
    let [input_file, output_file] = ["input", "output"].map(|name| program.path().join(name));
    fs::write(&input_file, input).unwrap();
    let mut command = Command::new(program.path().join("main"));
    command.stdin(File::open(input_file).unwrap()).stdout(File::create(&output_file).unwrap()).stderr(Stdio::null());
    let (started, mut child) = (Instant::now(), command.spawn().unwrap());
    while child.try_wait().unwrap().is_none() && started.elapsed() < DIFFERENTIAL_TIME {
        thread::sleep(Duration::from_millis(1));
    }
    let _ = child.kill();
    child.wait().unwrap().success().then(|| fs::read(output_file).unwrap())
}

fn plant_faults(subject: &Subject, rng: &mut fastrand::Rng, tally: &mut Tally) {
    let original = built(&subject.source);
    let answers: Vec<_> = subject.inputs.iter().map(|input| answer(&original, input).unwrap()).collect();
    let differs = |source: &str| {
        let program = built(source);
        subject.inputs.iter().zip(&answers).any(|(input, right)| answer(&program, input).as_ref() != Some(right))
    };
    for rule in RULES {
        let mut mutants = mutants(&subject.source, rule);
        rng.shuffle(&mut mutants);
        let tried = mutants.iter().map(|mutant| (mutant, stress(subject, &mutant.source, &[])));
        for (mutant, (verdict, seconds)) in tried.filter(|(_, (verdict, _))| verdict != "compile-error").take(FAULTS) {
            let is_caught = !["pass", "inconclusive"].contains(&verdict.as_str());
            let is_wrong =
                is_caught || differs(&mutant.source) || stress(subject, &mutant.source, &LONGER_RUN).0 != "pass";
            if is_wrong && !is_caught {
                println!("         not caught: {}, {}", subject.name, mutant.change);
            }
            tally.planted += 1;
            tally.wrong += usize::from(is_wrong);
            tally.caught += usize::from(is_caught);
            tally.seconds.push((seconds, format!("{}, {}", subject.name, mutant.change)));
        }
    }
}

fn with_every_core_busy<T>(work: impl FnOnce() -> T) -> T {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        // A panic must also end the busy threads, or the scope would wait for ever.
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        is_done.store(true, Ordering::Relaxed);
        result.unwrap()
    })
}

fn try_originals(subjects: &[&Subject], sheet: &mut Sheet) {
    let try_all = || subjects.iter().map(|subject| stress(subject, &subject.source, &[])).collect_vec();
    let passed = |runs: &[(String, f64)]| runs.iter().filter(|(verdict, _)| verdict == "pass").count();
    let (idle, busy) = (try_all(), with_every_core_busy(try_all));
    sheet.share("right programs that pass", passed(&idle), subjects.len(), 1.0);
    sheet.share("right programs that pass with every core busy", passed(&busy), subjects.len(), 1.0);
    let (slowest, (_, seconds)) = subjects.iter().zip(&idle).max_by(|a, b| a.1.1.total_cmp(&b.1.1)).unwrap();
    sheet.within(&format!("the slowest of them, {}", slowest.name), *seconds, 10.0, "s", 1.0);
}

pub fn run(sheet: &mut Sheet) {
    fastrand::seed(1);
    let groups = [("listed", listed()), ("in Python", in_python())];
    try_originals(&groups.iter().flat_map(|(_, subjects)| subjects).collect_vec(), sheet);
    let (mut rng, mut tallies) = (fastrand::Rng::with_seed(SEED), Vec::new());
    for (name, subjects) in &groups {
        let mut tally = Tally::default();
        subjects.iter().for_each(|subject| plant_faults(subject, &mut rng, &mut tally));
        let Tally { planted, wrong, caught, .. } = tally;
        println!(
            "         {} problems {name}: {planted} faults planted, {wrong} wrong, {caught} caught",
            subjects.len()
        );
        tallies.push(tally);
    }
    let (caught, wrong) = (tallies.iter().map(|it| it.caught).sum(), tallies.iter().map(|it| it.wrong).sum());
    sheet.share("wrong programs that are caught", caught, wrong, 0.95);
    let seconds = tallies.iter().flat_map(|it| it.seconds.clone()).sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
    println!("         a run on a planted fault takes {:.1} s at the median", seconds[seconds.len() / 2].0);
    let (slowest, fault) = &seconds[seconds.len() - 1];
    sheet.within(&format!("the slowest, shrinking included: {fault}"), *slowest, 10.0, "s", 1.0);
}
