//! The message catalogue: one folder of Fluent files a language, under `locales/`.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use std::{cell::Cell, fmt::Display, sync::OnceLock};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A message in the current language: `t!("key", name, other = value)`.
macro_rules! t {
    ($key:literal $(, $($values:tt)*)?) => { $crate::language::catalogue::message($key, values!($($($values)*)?)) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Zh,
}

thread_local!(static CURRENT: Cell<Lang> = const { Cell::new(Lang::En) });

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Zh];

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn select(self) {
        CURRENT.set(self);
    }

    /// Runs `work` in this language, then goes back to the one before.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.select();
        result
    }

    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Zh => "zh",
        }
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals draw the direction marks that Fluent would add.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(part, _)| part);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

pub fn message(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let message = lookup(key, values).unwrap_or_else(|| key.into());
    // A message leaves a space around a value, which is right unless the value turns out to be Chinese.
    if Lang::current() == Lang::Zh { super::words::without_stray_spaces(&message) } else { message }
}

pub fn lookup(key: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
    let bundle = Lang::current().bundle();
    let pattern = bundle.get_message(key)?.value()?;
    let mut args = FluentArgs::new();
    for &(name, value) in values {
        let value = value.to_string();
        // Fluent's numbers are floats and would round 1e18; plurals only need the 1.
        if value == "1" { args.set(name, 1) } else { args.set(name, value) }
    }
    Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use regex::Regex;
    use std::collections::{BTreeMap, BTreeSet};

    static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

    fn code(dir: &Dir) -> String {
        let files = dir.files().filter_map(|file| file.contents_utf8().map(String::from));
        files.chain(dir.dirs().map(code)).collect()
    }

    fn variables(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
        let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n .*)*)").unwrap();
        let variable = Regex::new(r"\{ \$(\w+)").unwrap();
        let mut found = BTreeMap::new();
        for source in lang.sources() {
            assert!(FluentResource::try_new(source.into()).is_ok(), "{source}");
            for message in entry.captures_iter(source) {
                let names = variable.captures_iter(&message[2]).map(|name| name[1].to_string());
                assert!(found.insert(message[1].to_string(), names.collect()).is_none(), "{}", &message[1]);
            }
        }
        // English help is in the doc comments that clap reads.
        found.retain(|key, _| !key.starts_with("help-"));
        found
    }

    #[test]
    fn languages_have_the_same_messages_and_variables() {
        let (english, chinese) = (variables(Lang::En), variables(Lang::Zh));
        assert!(english.keys().eq(chinese.keys()));
        for (key, names) in english {
            assert_eq!(names, chinese[&key], "{key}");
        }
    }

    #[test]
    fn every_message_is_used_and_given_its_variables() {
        let (code, known) = (code(&SOURCE), variables(Lang::En));
        let call = Regex::new(r#"\b(?:t|error|bail|over_limit)!\(\s*"([a-z][\w-]*)""#).unwrap();
        let mut used = BTreeSet::new();
        for found in call.captures_iter(&code).filter(|found| &found[1] != "key") {
            let names = known.get(&found[1]).unwrap_or_else(|| panic!("no message {}", &found[1]));
            let mut depth = 1;
            let open = |c: &char| {
                depth += i32::from(*c == '(') - i32::from(*c == ')');
                depth > 0
            };
            let arguments: String =
                code[found.get(0).unwrap().end()..].chars().take_while(open).filter(|c| !c.is_whitespace()).collect();
            for name in names {
                let given = [',', '='].iter().any(|next| format!("{arguments},").contains(&format!(",{name}{next}")));
                assert!(given, "{} lacks {name}", &found[1]);
            }
            used.insert(found[1].to_string());
        }
        let unused: Vec<_> = known.keys().filter(|key| !used.contains(*key)).collect();
        assert!(unused.is_empty(), "{unused:?}");
    }
}
