//! A case of a problem, and its answer.

use std::borrow::Cow;

/// One case, as the numbers after its count. Letters, words and signs are coded as numbers.
pub type Case = Vec<u64>;

/// The lines to print for one case, without the last line break.
pub type Answer = Cow<'static, str>;

/// The ways in which a case is large, such as the length of its list and its largest number.
pub type Sizes = Vec<u64>;

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;
