//! Programs of every age and for every compiler, which `stress` must build as their judge would.

use crate::{
    run::{Folder, finish, has},
    sources::{NIM, with},
};
use serde_json::Value;

/// One input is enough to show that a program has been built.
const SAMPLE: &str = "--replay '2 45 45/3 3 6 9' --format json";

fn run_with(folder: &Folder, file: &str, variables: &[(&str, &str)]) -> Value {
    finish(folder.command(&format!("stress nim {file} {SAMPLE}")).envs(variables.iter().copied())).json()
}

#[cfg(unix)]
fn add_script(folder: &Folder, name: &str, command: &str) {
    use std::os::unix::fs::PermissionsExt;
    folder.write(name, format!("#!/bin/sh\nexec {command} \"$@\"\n"));
    std::fs::set_permissions(folder.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn a_compilers_errors_are_shown_with_the_students_name_for_the_file() {
    for (name, source) in [("my main.cpp", "int main() { oops }"), ("Main.java", "class Main { oops"), ("a.py", "if")] {
        let found = run_with(&with(name, source), &format!("'{name}'"), &[]);
        let said = found["stderr"].as_str().unwrap();
        assert!(found["verdict"] == "compile-error" && said.contains(name) && !said.contains('/'), "{found}");
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn programs_of_pojs_age_build() {
    let by_lines = "#include <stdio.h>\n#include <string.h>
        int main() { char line[999]; while (gets(line)) puts(strstr(line, \"45\") ? \"No\" : \"Yes\"); }";
    let java = "public interface A { static void main(String[] words) { System.out.println(\"No\\nYes\"); } }";
    let old_names = "#include <iostream>\n#include <algorithm>\nusing namespace std;\nint next[9], move, rank;";
    for (name, source) in [
        ("a.cpp", by_lines.into()),
        ("a.cpp", format!("{old_names}\n{}", NIM.replace("int total = 0;", "int total = next[0] + move + rank;"))),
        ("a.cpp", NIM.replace("cstdio", "iostream").replace("int total = 0;", "int total; memset(&total, 0, 4);")),
        ("a.cpp", format!("#include <iostream.h>\n#include <windows.h>\n{}", NIM.replace("int main", "void main"))),
        ("a.c", NIM.replace("cstdio", "stdio.h").replace("int main", "void main")),
        ("A.java", java.into()),
    ] {
        assert_eq!(run_with(&with(name, &source), name, &[])["verdict"], "pass", "{source}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Clang"]
fn old_c_builds_with_a_compiler_whose_own_choice_is_c23() {
    let program = NIM.replace("cstdio", "stdio.h");
    for start in ["enum { false, true };\ntypedef int bool;", "one() { return abs(1); }"] {
        let folder = with("a.c", &format!("{start}\n{program}"));
        add_script(&folder, "new", "clang -std=gnu2x -Werror=implicit-int -include stdio.h");
        assert_eq!(run_with(&folder, "a.c", &[("CC", "./new")])["verdict"], "pass", "{start}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Clang and its own library"]
fn contest_cpp_is_built_and_checked_with_a_compiler_like_a_macs() {
    let modern =
        NIM.replace("<cstdio>", "<bits/stdc++.h>").replace("piles[20];", "most{20}; std::vector<int> piles(most);");
    let on_a_mac = |source: &str| {
        let folder = with("a.cpp", source);
        add_script(&folder, "mac", "clang++ -std=c++98 -stdlib=libc++");
        run_with(&folder, "a.cpp", &[("CXX", "./mac")])
    };
    for start in ["#include <bit>\nauto one = std::popcount(1u);\n", "int old() { register int a = 0; return a; }\n"] {
        assert_eq!(on_a_mac(&format!("{start}{modern}"))["verdict"], "pass", "{start}");
    }
    let with_gcd = modern.replace("total = 0", "total = std::__gcd(12, 18) - std::__lg(100)");
    assert_eq!(on_a_mac(&with_gcd)["verdict"], "pass");
    assert_eq!(on_a_mac(&modern.replace("piles(most)", "piles; piles.reserve(most)"))["cause"], "out-of-bounds");
}

#[test]
#[ignore = "needs g++"]
fn atcoders_library_is_asked_for_and_found_where_the_message_says() {
    let source = format!("#include <atcoder/all>\n{NIM}");
    let folder = with("a.cpp", &source);
    has(&folder.run("stress nim a.cpp").out, "github.com/atcoder/ac-library");
    assert_eq!(run_with(&folder, "a.cpp", &[])["warnings"][0], "needs-ac-library");
    folder.write("library/atcoder/all", "").write("library/b.cpp", &source);
    assert_eq!(run_with(&folder, "a.cpp", &[("CPLUS_INCLUDE_PATH", "library")])["verdict"], "pass");
    assert_eq!(run_with(&folder, "library/b.cpp", &[])["verdict"], "pass");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_python_that_is_named_by_a_relative_path_is_found() {
    let folder = with("a.py", "print('No\\nYes')");
    add_script(&folder, "tools/python", "python3");
    assert_eq!(run_with(&folder, "a.py", &[("GRUNDY_PYTHON", "tools/python")])["verdict"], "pass");
}
