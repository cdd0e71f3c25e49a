//! A recursion in C, C++ or Java.

use crate::run::{Folder, Run, finish, has};
use serde_json::Value;

fn folder() -> Folder {
    Folder::with_fixtures("recursions")
}

fn events(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each call and each result in full.
fn in_words(run: &Run) -> String {
    let word = |event: &Value| match event["event"].as_str().unwrap() {
        "call" => Some(event["position"].as_str().unwrap().to_string()),
        "return" => event["result"].as_str().or(event["exception"].as_str()).map(|result| format!("= {result}")),
        _ => None,
    };
    events(run).iter().filter_map(word).collect::<Vec<_>>().join(" ")
}

/// One build serves all of a fixture's recursions, since it runs each that its input names.
fn check(file: &str, compiler: &str, recursions: &[(&str, &str)]) {
    let folder = folder();
    folder.write("names", recursions.iter().map(|(name, _)| format!("{name}\n")).collect::<String>());
    let run = finish(folder.command(&format!("trace {file} --input names --format json")).env("CXX", compiler));
    assert_eq!(run.code, 0, "{}", run.err);
    recursions.iter().for_each(|(_, calls)| has(&in_words(&run), calls));
}

#[test]
#[ignore = "needs g++ and clang++"]
fn every_form_of_recursion_and_of_value_in_cpp() {
    let values = r#"values(1, {"k\"": {1, 2}}, (1, 'x', 0.1), [4], [false, true, true], [true], [1, 2], "hi", 1, 1180591620717411303424, 9, ?)"#;
    let recursions = [
        ("mutual", "even(3) odd(2) even(1) odd(0) = false"),
        ("macros", "power(2, 2) power(2, 1) power(2, 0) = 1 = 2 = 4"),
        ("nodes", "height(Node(key=3, left=nullptr, right=nullptr)) = 1 = 2"),
        ("fields", "fill() fill() fill()"),
        ("static", "twice(1) twice(0) = 0 = 2"),
        ("template", r#"total(["a", "b"], 2) = "" = "b" = "ab""#),
        ("braces", "divide(7, 5) divide(2, 5) = (0, 2) = (1, 2)"),
        ("deduced", "deduced(1) deduced(0) = 0.5 = 1.5"),
        ("constexpr", "factorial(1) factorial(0) = 1 = 1"),
        ("move", "grow(0) = Node(key=0, left=nullptr, right=nullptr)"),
        ("forgetful", "forgetful(0) = ? = ?"),
        ("throw", "thrower(0) = exception = exception"),
        ("array", "swapper([1, 2, 3], 2) swapper([3, 2, 1], 1)"),
        ("dangling", "dangling(?, 1) dangling(?, 0)"),
        ("values", values),
        ("function", "pick(2) pick(1) pick(0)"),
        ("self", "mark(0) mark(1) mark(2) = 1"),
        ("constructor", "Span(0, 1) Span(0, 0) Span(1, 1)"),
        ("fix", "tens(1) tens(0) = 0 = 10"),
        ("local", "down(1) down(0) = -1"),
        ("thread", "odd(1) even(0) = true"),
    ];
    for compiler in ["g++", "clang++"] {
        check("shapes.cpp", compiler, &recursions);
        check("old.c", compiler, &[("", "try(2, [[5, 0], [0, 5]], 2) = 1"), ("", "clear([0, 1], Item(class=0))")]);
    }
}

#[test]
#[ignore = "needs Java"]
fn every_form_of_recursion_and_of_value_in_java() {
    let recursions = [
        ("mutual", "even(3) odd(2) even(1) odd(0) = false"),
        ("fields", "fill() fill() fill()"),
        (
            "nodes",
            r#"Node(1) Node(0) toString(Node(key=1, next=Node(key=0, next=null))) toString(Node(key=0, next=null)) = ".""#,
        ),
        ("generic", r#"largest(1, ["b", "a"]) = "a" = "b""#),
        ("lambda", "fib(2) fib(1) = 1 fib(0) = 0 = 1"),
        ("counted", "counted(1) = 1 counted(0) = 1 = 2"),
        ("values", r#"values(1, {"k\"": {2}}, [['é', '\x09']], Point(x=1, y=2), RIGHT, "hi", ?)"#),
        ("shared", "mark(0) mark(1) mark(2)"),
        ("anonymous", "down(1) down(0) = -1"),
        ("thread", "even(2) odd(1) even(0) = true"),
    ];
    check("Shapes.java", "", &recursions);
}

#[test]
#[ignore = "needs g++ and Java"]
fn fields_and_captured_variables_are_shared_state() {
    for (command, parts) in [
        (
            "shapes.cpp --input-text fields/function/self",
            &["fill() path=[7, 7]", "chosen=[2, 1] last=[1]", "used=[1, 0]"][..],
        ),
        ("Shapes.java --input-text fields/shared", &["fill() path=[7, 7]", "used=[1, 0]"]),
    ] {
        let tree = folder().run(&format!("tree {command}")).ok();
        parts.iter().for_each(|part| has(&tree, part));
    }
}

#[test]
#[ignore = "needs g++"]
fn variables_of_one_name_stay_apart_and_a_reference_shows_what_is_left_in_it() {
    let source = "int k = 9;\nstruct S { int k = 0; void f(int& out) {\n static int calls; calls++;\n\
        if (++k < 2) ::k--, f(out); out += 5; } };\nint main() { int x = 0; S().f(x); }";
    let tree = folder().write("a.cpp", source).run("tree a.cpp").ok();
    has(&tree, "└─ f() k=8 this.k=1 calls=1 out=5");
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn a_change_past_what_is_shown_makes_no_repeat() {
    let body = "static int f(int n) { if (n == 1) { f(0); a[900] = 1; f(0); } return 0; }";
    for (file, source) in [
        ("a.cpp", format!("int a[1000]; {body} int main() {{ f(1); }}")),
        (
            "A.java",
            format!(
                "class A {{ static int[] a = new int[1000]; {body} static public void main(String[] s) {{ f(1); }} }}"
            ),
        ),
        ("a.py", "a = [0] * 1000\ndef f(n):\n if n == 1: f(0); a[900] = 1; f(0)\nf(1)".into()),
    ] {
        let tree = folder().write(file, source).run(&format!("tree {file} --input-text 0")).ok();
        assert!(!tree.contains("again") && tree.contains("past the part that is shown: a."), "{tree}");
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn each_step_has_its_own_line() {
    let body = "int f(int n) {\n if (n < 2)\n  return n;\n return f(n - 1)\n  + f(n - 2);\n}\n";
    let java = format!("public class A {{ static {body} public static void main(String[] a) {{ f(2); }} }}");
    for (file, source) in [("a.cpp", format!("{body}int main() {{ f(2); }}")), ("A.java", java)] {
        let run = folder().write(file, source.replace('\n', "\r\n")).run(&format!("trace {file} --format json"));
        let lines: Vec<u64> = events(&run).iter().filter_map(|event| event["line"].as_u64()).collect();
        assert_eq!(lines, [1, 4, 1, 3, 4, 5, 1, 3, 5, 4], "{file}");
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn a_run_that_fails_is_shown_up_to_there() {
    for (body, code, ending) in [
        ("if (!n) *(volatile int*) 0 = 1; f(n - 1);", 1, "├─f(0) Stopped at call 3: a.cpp: the program crashed"),
        ("while (!n) puts(\"flood\"); f(n - 1);", 1, "├─f(0) Stopped at call 3: a.cpp: no call began or ended"),
        ("f(n + 1);", 1, "the recursion is 100,000 calls deep"),
        ("if (!n) exit(0); f(n - 1);", 0, "├─f(0) The program ended itself inside the recursion. Calls: 3."),
    ] {
        let source =
            format!("#include <cstdio>\n#include <cstdlib>\nvoid f(int n) {{ {body} }}\nint main() {{ f(2); }}");
        let run = folder().write("a.cpp", source).run("trace a.cpp");
        assert_eq!(run.code, code, "{body}");
        has(&run.out, ending);
    }
    let run = folder().run("trace Shapes.java --input-text crash");
    has(&run.out, "└─raises ArithmeticException Stopped at call 2: Shapes.java: line 58");
}

#[test]
#[ignore = "needs g++"]
fn only_the_students_own_build_errors_are_errors() {
    folder().write("a.cpp", "int main() {\n  return x;\n}").run("trace a.cpp").refused("a.cpp:2:10: error");
    // It looks like a container to the recorder, and is none.
    let source = "#include <vector>\nstruct V : std::vector<int> { int begin() const; };\nint g(V v) { return 0; }\n\
        int f(int n) {\n return n ? f(n - 1) : g(V());\n}\nint main() { f(1); }";
    let tree = folder().write("a.cpp", source).run("tree a.cpp --function g").ok();
    has(&tree, "f(1) = 0 └─ f(0) = 0 └─ g(?) = ? Some values cannot be shown, on lines: 3.");
    // The names of the library are the program's to use, if it has not included them.
    let source = "namespace std {}\nusing namespace std;\nint count, y1, write, time;\n\
        void f() { if (++count < 2) f(); }\nint main() { f(); }";
    has(&folder().write("a.cpp", source).run("tree a.cpp").ok(), "f() count=1");
}

#[test]
#[ignore = "needs g++"]
fn a_helper_that_recurses_late_and_a_header_are_followed() {
    let folder = folder();
    folder.write("f.h", "inline int f(int n) { return n == 1500 ? f(0) : n; }\n");
    folder.write("a.cpp", "#include \"f.h\"\nint main() { for (int n = 0; n <= 1500; n++) f(n); }");
    has(&folder.run("trace a.cpp").ok(), "Calls: 1,502.");
    folder.run("trace a.cpp --format json -o f.h").refused("f.h");
}

#[test]
fn flags_that_do_not_suit_a_program_are_refused() {
    let folder = folder();
    folder.run("solve knight.cpp").refused("is a program, and no game");
    folder.run("trace knight.cpp 3 4").refused("--input FILE");
    folder.run("trace knight.cpp --call f()").refused("--call is for a Python file");
    folder.run("tree knight.cpp --cutoffs").refused("--cutoffs is for a game");
    folder.run("trace nim --input-text 1").refused("is for a program of your own");
    folder.run("trace knight.cpp --input none.in").refused("none.in");
}

#[test]
#[ignore = "needs g++"]
fn a_failing_stress_report_ends_with_a_trace_that_runs() {
    let folder = folder();
    folder.run("solution lol --variant no-undo -o wrong.cpp").ok();
    let report = folder.run("stress lol wrong.cpp --max-size 6").out;
    let command = report.lines().last().unwrap().strip_prefix("grundy ").unwrap();
    assert!(command.starts_with("trace wrong.cpp --input-text"), "{report}");
    has(&folder.run(command).out, "├─search(");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn the_stepper_shows_the_students_source_and_board() {
    use crate::terminal::{RIGHT, Terminal};
    let folder = folder();
    let mut terminal = Terminal::open(folder.0.path(), "trace knight.cpp --input-text 3/4 --step", &[]);
    terminal.see("▶ 7 bool tour(").press(RIGHT).see("▶13").see("[2]").see("Changed: board[1][2]=2.");
}
