//! Which page, cell or question of a changed lesson is which of the old one.

use super::progress::BLOCKS_BEFORE;
use itertools::Itertools;

/// What is known of a page, a cell or a question.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MatchKey<'a> {
    /// A page's name, a cell's command or a question's words.
    pub name: &'a str,
    /// Checksums, which older progress files lack: of its own text, and of the blocks before it.
    pub own: Option<u32>,
    pub before: Option<[u32; BLOCKS_BEFORE]>,
    /// The page that a cell or a question is on, as the lesson now numbers it.
    pub page: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    Own,
    /// So many blocks before it.
    Before(usize),
    Page,
}

impl<'a> MatchKey<'a> {
    /// With all but the wanted fields blanked out. None if one of those is not known.
    fn only(&self, wanted: &[Field]) -> Option<MatchKey<'a>> {
        let mut only = MatchKey::default();
        for same in wanted {
            match same {
                Field::Name => only.name = self.name,
                Field::Own => only.own = Some(self.own?),
                Field::Before(blocks) => only.before.insert(self.before?)[*blocks..].fill(0),
                Field::Page => only.page = Some(self.page?),
            }
        }
        Some(only)
    }
}

pub struct Matching<'a> {
    old: &'a [MatchKey<'a>],
    new: &'a [MatchKey<'a>],
    /// For each old one, the new one that it has become.
    pub successors: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    pub fn new(old: &'a [MatchKey<'a>], new: &'a [MatchKey<'a>]) -> Self {
        Matching { old, new, successors: vec![None; old.len()], is_taken: vec![false; new.len()] }
    }

    pub fn link(&mut self, old: usize, new: usize) {
        if self.successors[old].is_none() && !self.is_taken[new] {
            (self.successors[old], self.is_taken[new]) = (Some(new), true);
        }
    }

    /// Pairs, in order, those still free that agree in these fields. Only the old ones that `may_match` do. If there are
    /// more on one side, nothing tells which is which, and none is paired.
    pub fn pair(&mut self, wanted: &[Field], may_match: impl Fn(usize) -> bool) {
        let groups = |side: &[MatchKey<'a>], is_free: &dyn Fn(usize) -> bool| {
            let free = (0..side.len()).filter(|&index| is_free(index));
            free.filter_map(|index| Some((side[index].only(wanted)?, index))).into_group_map()
        };
        let new = groups(self.new, &|index| !self.is_taken[index]);
        for (key, old) in groups(self.old, &|index| self.successors[index].is_none() && may_match(index)) {
            if let Some(new) = new.get(&key).filter(|new| new.len() == old.len()) {
                old.iter().zip(new).for_each(|(&old, &new)| self.link(old, new));
            }
        }
    }
}
