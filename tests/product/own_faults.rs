//! Python files that go wrong: each gets a clear refusal, and leaves nothing running.

use crate::run::{Folder, Run, finish, has};

fn solve(source: &str, position: &str) -> Run {
    Folder::with_python().write("a.py", source).run(&format!("solve a.py {position}"))
}

#[test]
#[ignore = "needs Python"]
fn an_error_names_the_file_the_line_and_the_position_and_nothing_of_ours() {
    let run = solve("def half(n):\n    return n // (n - 3)\ndef moves(n):\n    yield n - 1 + 0 * half(n)", "5");
    let place = "error: a.py: line 2 (`return n // (n - 3)`): at the position 3: ZeroDivisionError";
    assert!(run.code == 2 && run.err.starts_with(place) && run.err.lines().count() == 1, "{run:?}");
}

#[test]
#[ignore = "needs Python"]
fn each_kind_of_mistake_is_refused_with_its_reason() {
    let moves = |body: &str| format!("from grundy import *\nimport itertools, os\ndef moves(n):\n    {body}\n");
    let ending = |body: &str, end: &str| moves(body) + &format!("def end(n):\n    return {end} if n == 0 else None");
    for (source, reason) in [
        ("def moves(n)".into(), "line 1 (`def moves(n)`): SyntaxError"),
        ("x = 1".into(), "needs a function `moves(position)`"),
        ("n = input()".into(), "the file reads input"),
        (moves("pass"), "moves returned None"),
        (moves("yield {1: 2}"), "{1: 2} (dict) cannot be a position"),
        (moves("yield (1, object())"), "(object) cannot be a position"),
        (moves("yield float('nan')"), "nan (float) cannot be a position"),
        (moves("yield (n, 1)"), "nested more than 100 deep"),
        (moves("while True: pass"), "line 4 (`while True: pass`): at the position 5: this was still running"),
        (moves("yield sum(itertools.count())"), "line 4 (`yield sum(itertools.count())`): this was still running"),
        (moves("while True: yield 0"), "more than 1,000,000 moves"),
        (moves("yield n - 1"), "more than 1,800,000 positions can be reached; the latest is -1799995"),
        (moves("yield str(n) + 'a'"), "take more than 300 MB"),
        (moves("os._exit(3)"), "Python ended with no answer"),
        (moves("yield Gain(0.5, 0)"), "a Gain has 0.5 points"),
        (moves("yield Gain(1, n)"), "may never end has no final score"),
        (moves("yield Sum(n, n)"), "adds only games that always end"),
        (moves("yield Gain(1, Sum())"), "both Gain and a sum"),
        (ending("yield 0", "True"), "end returned True"),
        (ending("yield Sum(0, 0)", "WIN"), "lost by whoever cannot move in any part"),
        (ending("yield Gain(1, 0)", "WIN"), "decided by its score"),
        ("def moves(a, b):\n    return []".into(), "moves(a, b) cannot take 5, which has 1 value"),
    ] {
        solve(&source, "5").refused(reason);
    }
    solve("K = 1\ndef moves(n):\n    return []", "5 --set k=2").refused("Did you mean “K”?");
    solve("K = 1\ndef moves(n):\n    return []", "5 --set K=[2").refused("not a Python literal");
    #[cfg(target_os = "linux")]
    solve(&moves("return list(itertools.count())"), "5").refused("ran out of its 750 MB");
}

#[test]
#[ignore = "needs Python"]
fn a_print_goes_to_standard_error_and_disturbs_nothing() {
    let source = "import os\ndef moves(n):\n    print('at', n, '\\x1b[2J')\n    os.write(1, b'J')\n    return range(n)";
    let run = solve(source, "2 --format json");
    has(&run.err, "a.py printed: at 2 ␛[2J");
    assert_eq!(run.json()["grundy"], 2);
    let flood = solve(source, "900 --brief");
    assert!(flood.code == 0 && flood.err.len() < 6000 && flood.err.contains("more that is not shown"));
}

#[test]
#[ignore = "needs Python"]
fn a_file_as_editors_save_it_runs_the_same() {
    let source = "# 取石子\r\ndef moves(n):\r\n\treturn range(n)\r\nif __name__ == '__main__':\r\n\tinput()";
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{source}").into_bytes(), utf16, encoding_rs::GBK.encode(source).0.into()] {
        assert_eq!(
            Folder::with_python().write("我 的.py", bytes).run("solve '我 的.py' 3 --format json").json()["grundy"],
            3
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn our_code_imports_nothing_from_the_folder_and_the_users_code_can() {
    let folder = Folder::with_python();
    let names =
        "json ast types inspect threading queue ctypes traceback grundy rules channel sitecustomize usercustomize";
    for name in names.split(' ') {
        folder.write(&format!("{name}.py"), "open('planted', 'w')");
    }
    folder
        .write("watch.py", "MOST = 2")
        .write("a.py", "from watch import MOST\ndef moves(n):\n    return range(max(n - MOST, 0), n)");
    assert_eq!(finish(folder.command("solve a.py 5 --format json").env("PYTHONPATH", ".")).json()["grundy"], 2);
    finish(folder.command("trace a.py --call 'moves(List)'").env("PYTHONPATH", "."));
    assert!(!folder.path("planted").exists() && !folder.path("__pycache__").exists());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn neither_ctrl_c_nor_a_crash_leaves_a_child_behind() {
    use crate::terminal::{eventually, signal};
    use std::sync::{Arc, atomic::AtomicBool};
    // A shell's background job ignores SIGINT, and so would its children. With a handler here they get the default.
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    let source = "import os, itertools\ndef moves(n):\n    open('draft', 'w').write(str(os.getpid()))\n    os.rename('draft', 'pid')\n    LOOP";
    for name in ["INT", "KILL"] {
        for endless in ["while True: pass", "sum(itertools.count())"] {
            let folder = Folder::with_python();
            let mut grundy =
                folder.write("a.py", source.replace("LOOP", endless)).command("solve a.py 1").spawn().unwrap();
            assert!(eventually(|| folder.path("pid").exists()));
            signal(name, grundy.id());
            // It was the signal that ended it, and not its own patience.
            assert_eq!(grundy.wait().unwrap().code(), None);
            let state =
                || std::fs::read_to_string(format!("/proc/{}/stat", folder.read("pid"))).unwrap_or(") Z".into());
            assert!(eventually(|| state().contains(") Z")), "{name} {endless}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_may_ask_for_a_huge_stack_as_contest_code_does() {
    let source = "import threading\nthreading.stack_size(1 << 30)\ndef moves(n):\n    return range(n)";
    assert_eq!(solve(source, "5 --format json").json()["grundy"], 5);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn many_requests_do_not_start_a_thread_each() {
    let game = "import os, time
cases = 'counted'
threads, start = set(), time.monotonic()
def moves(n):
    return range(n)
def make(pick):
    threads.update(os.listdir('/proc/self/task'))
    assert len(threads) < 10 + 12 * (time.monotonic() - start), 'too many threads'
    return pick(1, 500)
def write(case):
    return case
def answer(case):
    return 'Yes'";
    let folder = Folder::with_python();
    folder.write("a.py", game).write("mine.py", "print('Yes\\n' * int(input()))");
    let run = folder.run("stress a.py mine.py");
    assert!(run.code == 0 && run.out.contains("No fault found"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn a_pause_of_grundy_itself_is_not_blamed_on_the_file() {
    use crate::terminal::{eventually, signal};
    use std::{process::Stdio, thread::sleep, time::Duration};
    let source = "import os, time
def moves(n):
    while n == 99999 and not os.path.exists('paused'):
        open('started', 'w')
        time.sleep(0.01)
    return [n - 1] if n else []";
    let folder = Folder::with_python();
    let grundy =
        folder.write("a.py", source).command("solve a.py 99999 --brief").stdout(Stdio::piped()).spawn().unwrap();
    assert!(eventually(|| folder.path("started").exists()));
    signal("STOP", grundy.id());
    folder.write("paused", "");
    // Longer than the file may be stuck for, while the pipe is full.
    sleep(Duration::from_secs(9));
    signal("CONT", grundy.id());
    has(&String::from_utf8(grundy.wait_with_output().unwrap().stdout).unwrap(), "the player to move wins");
}

#[test]
#[ignore = "needs Python"]
fn a_usual_slip_gets_advice_and_any_other_error_gets_none() {
    let moves = |body: &str| format!("def moves(p):\n    {body}\n");
    for (body, position, advice) in [
        ("yield Sum()", "5", "from grundy import Sum"),
        ("p[0] -= 1", "1 2", "Make a list of it first"),
        ("return [(i, p - i) for i in range(1, p)]", "4", "yield Sum(a, b)"),
        ("return [p[1:]] if len(p) else []", "1010", "was read as one number"),
        ("return range(p)", "2+4", "spaces round the +"),
        ("return range(p)", "2 4", "put + between them"),
    ] {
        solve(&moves(body), position).refused(advice);
    }
    Folder::with_python().write("a.py", moves("a, b = p")).run("table a.py").refused("--piles");
    let other = solve(&moves("return range(p / 2)"), "4");
    assert!(other.err.trim_end().ends_with("cannot be interpreted as an integer"), "{other:?}");
}
