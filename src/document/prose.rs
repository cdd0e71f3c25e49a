//! The images, footnotes, lists and quotes in a lesson's prose.

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub alt: String,
    /// A path, or an address that is safe to follow.
    pub address: String,
    pub title: String,
    /// The file itself. None if it cannot be shown.
    pub data_url: Option<Rc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Footnote {
    pub number: usize,
    /// Letters, digits and dashes.
    pub label: String,
}

/// One of the quotes, list items and footnotes that a block is inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Nest {
    pub marker: Marker,
    /// The block is the first in it.
    pub opens: bool,
    /// It is a list's item, with no blank line before it.
    pub is_tight: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Marker {
    Quote,
    /// With its number if it has one, and with whether it is ticked if it is in a checklist.
    Item {
        number: Option<u64>,
        ticked: Option<bool>,
    },
    Choice(char),
    Footnote(Footnote),
}

impl Marker {
    /// As plain text.
    pub fn text(&self) -> String {
        match self {
            Marker::Quote => ">".into(),
            Marker::Item { number, ticked } => {
                let bullet = number.map_or("-".into(), |number| format!("{number}."));
                match ticked {
                    None => bullet,
                    Some(true) => bullet + " [x]",
                    Some(false) => bullet + " [ ]",
                }
            }
            Marker::Choice(letter) => format!("{letter}."),
            Marker::Footnote(footnote) => format!("[{}]", footnote.number),
        }
    }
}

impl Image {
    /// The text that replaces the image where it cannot be shown.
    pub fn in_words(&self) -> String {
        if self.alt.is_empty() {
            t!("image-unnamed", file = self.address)
        } else {
            t!("image-named", alt = self.alt, file = self.address)
        }
    }
}
