//! The shape of the source, as `docs/architecture.md` describes it.

use crate::manual::sources;
use petgraph::{algo::tarjan_scc, graphmap::DiGraphMap};
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};

/// A folder imports only those before it. From `system` on, they need an operating system.
const LAYERS: [&str; 18] = [
    "search",
    "language",
    "host",
    "document",
    "analysis",
    "contest",
    "python",
    "recursion",
    "games",
    "render",
    "request",
    "notebook",
    "web",
    "system",
    "stress",
    "instrument",
    "tui",
    "cli",
];

/// The first of each pair has no use for the second, though that comes before it.
const APART: [(&str, &str); 8] = [
    ("render", "games"),
    ("render", "analysis"),
    ("render", "python"),
    ("request", "render"),
    ("notebook", "render"),
    ("stress", "games"),
    ("tui", "contest"),
    ("tui", "stress"),
];

/// The paths of a `use` tree such as `a::{b, c::d}`.
fn expand(tree: &str) -> Vec<String> {
    let Some((prefix, rest)) = tree.split_once('{') else {
        return vec![tree.split(" as ").next().unwrap().trim().into()];
    };
    let mut depth = 0;
    let is_separator = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    let branches = rest.rsplit_once('}').unwrap().0.split(is_separator).filter(|branch| !branch.trim().is_empty());
    branches.flat_map(expand).map(|path| format!("{}{path}", prefix.trim()).replace("::self", "")).collect()
}

struct Module {
    code: String,
    /// What its `use` lines name, and what the `pub use` lines among them do.
    uses: Vec<String>,
    exports: Vec<String>,
}

/// By their paths, such as `crate::search::mex`.
struct Modules(BTreeMap<String, Module>);

impl Modules {
    fn read() -> Modules {
        let comment = Regex::new(r"//.*").unwrap();
        let use_line = Regex::new(r"(?m)^ *(pub(?:\(\w+\))? )?use ([^;]+);").unwrap();
        let mut modules = BTreeMap::new();
        for (path, code) in sources() {
            let file = path.with_extension("").to_string_lossy().replace(['/', '\\'], "::").replacen("src", "crate", 1);
            let (code, mut uses, mut exports) = (comment.replace_all(&code, ""), Vec::new(), Vec::new());
            for line in use_line.captures_iter(&code) {
                uses.extend(expand(&line[2]));
                exports.extend(line.get(1).into_iter().flat_map(|_| expand(&line[2])));
            }
            let name = file.trim_end_matches("::mod").trim_end_matches("::lib").to_string();
            modules.insert(name, Module { code: use_line.replace_all(&code, "").into(), uses, exports });
        }
        Modules(modules)
    }

    /// The modules that define what a path names, with re-exports followed. None do if it is another crate's.
    fn resolve(&self, from: &str, path: &str) -> Vec<&str> {
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        let (name, module) = self.0.get_key_value(from).unwrap();
        let child = format!("{from}::{first}");
        let imported = module.uses.iter().find(|used| used.ends_with(&format!("::{first}")));
        match (first, imported) {
            ("", _) => Vec::new(),
            ("crate", _) => self.resolve("crate", rest),
            ("super", _) => self.resolve(from.rsplit_once("::").unwrap().0, rest),
            ("*", _) => {
                module.exports.iter().flat_map(|path| self.resolve(from, path)).chain([name.as_str()]).collect()
            }
            _ if self.0.contains_key(&child) && (!rest.is_empty() || imported.is_none()) => self.resolve(&child, rest),
            // A crate that has an item of its own name.
            (_, Some(used)) if !self.0.contains_key(&child) && used.starts_with(&format!("{first}::")) => Vec::new(),
            (_, Some(used)) => self.resolve(from, format!("{used}::{rest}").trim_end_matches("::")),
            (_, None) => vec![name],
        }
    }

    /// An edge leads from each module to those that it takes something from.
    fn imports(&self) -> DiGraphMap<&str, ()> {
        let (qualified, word) = (Regex::new(r"\b[a-z_]+(::\w+)+").unwrap(), Regex::new(r"\w+").unwrap());
        let mut graph = DiGraphMap::new();
        for (name, module) in &self.0 {
            let words: BTreeSet<&str> = word.find_iter(&module.code).map(|found| found.as_str()).collect();
            let is_only_exported =
                |path: &String| module.exports.contains(path) && !words.contains(path.rsplit("::").next().unwrap());
            let used = module.uses.iter().filter(|path| !is_only_exported(path)).map(String::as_str);
            for path in used.chain(qualified.find_iter(&module.code).map(|found| found.as_str())) {
                for other in self.resolve(name, path).into_iter().filter(|other| other != name) {
                    graph.add_edge(name.as_str(), other, ());
                }
            }
        }
        graph
    }
}

fn folder(module: &str) -> &str {
    module.split("::").nth(1).unwrap_or_default()
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == folder(module))
}

#[test]
fn imports_run_one_way() {
    let modules = Modules::read();
    let imports = modules.imports();
    assert!(imports.contains_edge("crate::games::chomp", "crate::search::game"), "re-exports are followed");
    for (from, to, ()) in imports.all_edges() {
        assert!(layer(from).is_none() || layer(to) <= layer(from), "{from} imports {to}");
        assert!(!APART.contains(&(folder(from), folder(to))), "{from} imports {to}");
    }
    let circles: Vec<_> = tarjan_scc(&imports).into_iter().filter(|modules| modules.len() > 1).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

/// The standard library has these on WebAssembly too, where they only fail, so a type check would not find them.
#[test]
fn the_engine_reaches_the_system_only_through_its_host() {
    let system = Regex::new(
        r"\bstd::(fs|env|process|thread|net)\b|\b(Instant|SystemTime|stdin|stdout|stderr)\b(::|\()|\.(exists|is_file|is_dir|metadata|canonicalize|read_dir)\(\)|\b(e?println|eprint)!|Rng::new|fastrand::[a-z]",
    )
    .unwrap();
    let (mut in_engine, mut elsewhere) = (Vec::new(), 0);
    for (name, module) in &Modules::read().0 {
        let text = format!("{}\n{}", module.uses.join("\n"), module.code);
        let found = system.find_iter(&text).map(|found| format!("{name}: {}", found.as_str()));
        if layer(name) < layer("crate::system") && !["crate", "crate::main"].contains(&name.as_str()) {
            in_engine.extend(found);
        } else {
            elsewhere += found.count();
        }
    }
    assert!(in_engine.is_empty() && elsewhere > 20, "{in_engine:#?}");
}

#[test]
fn no_trait_has_more_than_twenty_methods() {
    let (body, mut traits) = (Regex::new(r"(?ms)^(?:pub )?trait (\w+).*?^\}").unwrap(), 0);
    for (path, code) in sources() {
        for found in body.captures_iter(&code) {
            assert!(found[0].matches("\n    fn ").count() <= 20, "{} in {path:?}", &found[1]);
            traits += 1;
        }
    }
    assert!(traits > 10);
}
