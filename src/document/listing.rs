//! Code on show, with names for the lines that matter.

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub language: String,
    pub lines: Vec<String>,
    /// One name a line; empty where nothing refers to it.
    pub tags: Vec<&'static str>,
    pub marked: Vec<usize>,
}

impl Listing {
    pub fn code(language: &str, code: &str) -> Self {
        Listing {
            language: language.into(),
            lines: code.lines().map(|line| line.replace('\t', "    ")).collect(),
            ..Listing::default()
        }
    }

    /// Reads lines of the form `tag flag… | code`, and keeps those whose flags are all `on`.
    /// A flag `!name` asks for `name` to be off.
    pub fn select(template: &'static str, on: &[&str]) -> Self {
        let mut listing = Listing::code("python", "");
        for (head, code) in template.lines().filter_map(|line| line.split_once("| ")) {
            let mut words = head.split_whitespace();
            let tag = words.next().unwrap_or_default();
            if words.all(|flag| flag.strip_prefix('!').map_or(on.contains(&flag), |flag| !on.contains(&flag))) {
                listing.tags.push(tag);
                listing.lines.push(code.into());
            }
        }
        listing
    }

    pub fn line_of(&self, tag: &str) -> Option<usize> {
        self.tags.iter().position(|other| *other == tag)
    }
}
