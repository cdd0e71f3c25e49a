//! An input's format as data, and the cases that a shape can hold.

pub mod coding;
pub mod nested;

pub use nested::Group;

use super::{Case, Cases, Sizes};
use crate::{error::Result, language::words::join};
use itertools::Itertools;

/// So many cases are listed, valid or not.
const CANDIDATES: usize = 300_000;
const LONGEST: usize = 12;

#[derive(Clone, Copy)]
pub struct Format {
    pub layout: Layout,
    pub shape: Shape,
}

/// How an input holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Layout {
    Single,
    Counted,
    #[value(name = "eof")]
    UntilEnd,
    // Closed by a case of zeros, or by a count of 0.
    #[value(name = "zero")]
    UntilZero,
}

/// How one case is written.
#[derive(Clone, Copy)]
pub enum Shape {
    /// One word, of these letters.
    Row {
        letters: &'static str,
        read: fn(&str) -> Result<Case>,
    },
    /// So many numbers on a line.
    Fixed(usize),
    /// So many numbers on a line, which may be negative.
    Signed(usize),
    List(List),
    /// A count, and then one word a line.
    Words,
    /// Several lists. The case keeps their counts.
    Nested(&'static [Group]),
    /// Any line of text.
    Line,
}

/// A count, and so many items. The case is the other numbers of the count's line, and then the items.
#[derive(Clone, Copy, PartialEq)]
pub struct List {
    /// The numbers before the count, and after it.
    pub before: usize,
    pub after: usize,
    /// The numbers in one item. Items of several have a line each.
    pub each: usize,
    /// How many fewer items there are than the count says, as a tree has edges.
    pub fewer: usize,
    /// The items begin on a new line.
    pub own_line: bool,
    pub is_signed: bool,
}

impl List {
    /// The count on one line, and the numbers on the next.
    pub const PLAIN: List = List { before: 0, after: 0, each: 1, fewer: 0, own_line: true, is_signed: false };

    pub fn extra(self) -> usize {
        self.before + self.after
    }

    fn write(self, case: &[u64]) -> String {
        let (extra, items) = case.split_at(self.extra());
        let count = (items.len() / self.each + self.fewer) as u64;
        let head = join(extra[..self.before].iter().chain([&count]).chain(&extra[self.before..]), " ");
        if items.is_empty() {
            return head;
        }
        let shape = Shape::List(self);
        let items = match self.each {
            1 => shape.in_words(items),
            each => join(items.chunks(each).map(|item| shape.in_words(item)), "\n"),
        };
        format!("{head}{}{items}", if self.own_line { '\n' } else { ' ' })
    }
}

/// Every list of `len` numbers from `least` up that has this sum, in order.
fn compositions(len: usize, sum: u64, least: u64) -> Cases<'static> {
    if len <= 1 {
        let is_possible = if len == 0 { sum == 0 } else { sum >= least };
        return Box::new(is_possible.then(|| vec![sum; len]).into_iter());
    }
    let Some(largest) = sum.checked_sub(least * (len as u64 - 1)) else { return Box::new(std::iter::empty()) };
    Box::new((least..=largest).flat_map(move |first| {
        compositions(len - 1, sum - first, least).map(move |rest| [&[first], &rest[..]].concat())
    }))
}

impl Shape {
    pub fn fits(self, len: usize) -> bool {
        match self {
            Shape::Fixed(numbers) | Shape::Signed(numbers) => len == numbers,
            Shape::List(list) => len >= list.extra() && (len - list.extra()).is_multiple_of(list.each),
            _ => len > 0,
        }
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Shape::Signed(_) | Shape::List(List { is_signed: true, .. }))
    }

    /// The length of the list, the row or the words in a case.
    pub fn items(self, case: &[u64]) -> usize {
        match self {
            Shape::List(list) => case.len().saturating_sub(list.extra()) / list.each,
            Shape::Row { .. } | Shape::Words => case.len(),
            _ => 1,
        }
    }

    /// The largest of a case's numbers, whatever its sign. Letters and words count as 0.
    pub fn largest(self, case: &[u64]) -> u64 {
        let largest = case.iter().copied().max().unwrap_or(0);
        match self {
            Shape::Row { .. } | Shape::Words | Shape::Line => 0,
            _ if self.is_signed() => coding::to_signed(largest).unsigned_abs(),
            _ => largest,
        }
    }

    /// Its length, and its largest number.
    pub fn sizes(self, case: &[u64]) -> Sizes {
        vec![self.items(case) as u64, self.largest(case)]
    }

    /// Every case, valid or not, with numbers from `least` up, the smallest first.
    /// None for a shape that has too few valid ones among them.
    pub fn every_case(self, least: u64) -> Option<Cases<'static>> {
        match self {
            Shape::Row { letters, .. } => {
                let rows = move |len| (0..len).map(move |_| 0..letters.len() as u64).multi_cartesian_product();
                Some(Box::new((1..=LONGEST).flat_map(rows).take(CANDIDATES)))
            }
            Shape::Fixed(len) | Shape::Signed(len) if len > LONGEST => None,
            Shape::Fixed(_) | Shape::Signed(_) | Shape::List(_) => {
                let of_size = move |size: u64| {
                    let lengths = (0..=2 * LONGEST).filter(move |&len| self.fits(len) && len as u64 <= size);
                    lengths.flat_map(move |len| compositions(len, size - len as u64, least))
                };
                Some(Box::new((0..).flat_map(of_size).take(CANDIDATES)))
            }
            Shape::Words | Shape::Nested(_) | Shape::Line => None,
        }
    }

    /// The case as it is typed on a command line: on one line, and without the count of its list.
    pub fn in_words(self, case: &[u64]) -> String {
        match self {
            Shape::Row { letters, .. } => {
                case.iter().map(|&letter| letters.as_bytes()[letter as usize] as char).collect()
            }
            Shape::Words => join(case.iter().map(|&word| coding::to_word(word)), " "),
            Shape::Line => coding::to_text(case),
            _ if self.is_signed() => join(case.iter().map(|&number| coding::to_signed(number)), " "),
            _ => join(case, " "),
        }
    }

    fn write(self, case: &[u64]) -> String {
        match self {
            Shape::List(list) => list.write(case),
            Shape::Words => format!("{}\n{}", case.len(), self.in_words(case).replace(' ', "\n")),
            Shape::Nested(groups) => nested::write(groups, case),
            _ => self.in_words(case),
        }
    }
}

impl Layout {
    /// A whole input, from the text of each case and the line that may close them.
    pub fn join(self, cases: Vec<String>, closing: &str) -> String {
        let count = if self == Layout::Counted { Some(cases.len().to_string()) } else { None };
        let closing = if self == Layout::UntilZero { Some(closing.into()) } else { None };
        count.into_iter().chain(cases).chain(closing).map(|line| line + "\n").collect()
    }

    pub fn key(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().into()).unwrap_or_default()
    }
}

impl Format {
    pub const fn new(layout: Layout, shape: Shape) -> Format {
        Format { layout, shape }
    }

    pub fn write(self, cases: &[Case]) -> String {
        let zeros = match self.shape {
            Shape::Fixed(numbers) | Shape::Signed(numbers) => numbers,
            _ => 1,
        };
        self.layout.join(cases.iter().map(|case| self.shape.write(case)).collect(), &join(vec![0; zeros], " "))
    }

    /// Whether a program that reads numbers one by one would read both alike.
    pub fn reads_like(self, other: Format) -> bool {
        self.layout == other.layout
            && match (self.shape, other.shape) {
                (Shape::List(a), Shape::List(b)) => a == List { own_line: a.own_line, is_signed: a.is_signed, ..b },
                (Shape::Fixed(a), Shape::Fixed(b)) => a == b,
                (Shape::Nested(a), Shape::Nested(b)) => a == b,
                (a, b) => std::mem::discriminant(&a) == std::mem::discriminant(&b),
            }
    }
}
