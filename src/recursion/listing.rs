//! The source of the functions that are shown, as one listing, whichever files they are in.

use super::run::Function;
use crate::{
    document::Listing,
    host::{files, scripts::Script},
    limits,
};
use itertools::Itertools;
use std::{path::Path, rc::Rc};

pub struct Sources {
    /// The file that the user named.
    pub file: String,
    pub listing: Rc<Listing>,
    /// For each line of the listing, the file that it is from.
    files: Vec<String>,
}

impl Sources {
    pub fn of(script: &Script, functions: &[&Function]) -> Sources {
        let (mut code, mut numbers, mut files) = (Vec::new(), Vec::new(), Vec::new());
        let names: Vec<&String> = functions.iter().map(|function| &function.file).unique().collect();
        for &name in &names {
            let path = Path::new(if name.is_empty() { &script.name } else { name });
            let read = || files::read(path, limits::SOURCE_BYTES).unwrap_or_default();
            let text = if name.is_empty() { script.source.clone() } else { read() };
            if names != [""] {
                code.push(format!(
                    "{} {}",
                    script.code().comment_sign(),
                    path.file_name().unwrap_or_default().display()
                ));
                numbers.push(None);
            }
            let is_listed = |number: u32| functions.iter().any(|it| it.file == *name && it.lines().contains(&number));
            for (number, line) in (1..).zip(text.lines()).filter(|(number, _)| is_listed(*number)) {
                if numbers.last().copied().flatten().is_some_and(|last| last + 1 < number as usize) {
                    code.push(String::new());
                    numbers.push(None);
                }
                code.push(line.replace('\t', "    "));
                numbers.push(Some(number as usize));
            }
            files.resize(numbers.len(), name.clone());
        }
        // The methods of a class share an indent that only takes room.
        let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
        let margin = code.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
        let lines = code.iter().map(|line| line.get(margin..).unwrap_or_default().into()).collect();
        let listing = Listing { lines, numbers, ..Listing::code(script.code().key(), "") };
        Sources { file: script.name.clone(), listing: listing.into(), files }
    }

    /// The lines of some of the functions.
    pub fn code_of(&self, functions: &[&Function]) -> String {
        let places =
            functions.iter().flat_map(|function| function.lines().filter_map(|line| self.place(function, line)));
        places.map(|place| &self.listing.lines[place]).join("\n")
    }

    /// Where a line of a function's file is in the listing.
    pub fn place(&self, function: &Function, line: u32) -> Option<usize> {
        let is_it =
            |&place: &usize| self.listing.numbers[place] == Some(line as usize) && self.files[place] == function.file;
        (0..self.files.len()).find(is_it).filter(|_| function.lines().contains(&line))
    }
}

/// Whether code has the name as a whole word.
pub fn has_name(code: &str, name: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
}
