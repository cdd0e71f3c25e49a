//! Which page, cell or question of a changed lesson is which of the old one.

use std::collections::{HashMap, VecDeque};

/// What is known of one of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Traits<'a> {
    /// A page's name, a cell's command or a question's words.
    pub name: &'a str,
    /// Checksums, which older progress files lack: of its own text, and of the paragraph before it.
    pub own: Option<u32>,
    pub before: Option<u32>,
    /// The page that a cell or a question is on, as the lesson now numbers it.
    pub page: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Same {
    Name,
    Own,
    Before,
    Page,
}

impl<'a> Traits<'a> {
    /// With all but the wanted traits blanked out. None if one of those is not known.
    fn only(&self, wanted: &[Same]) -> Option<Traits<'a>> {
        let mut only = Traits::default();
        for same in wanted {
            match same {
                Same::Name => only.name = self.name,
                Same::Own => only.own = Some(self.own?),
                Same::Before => only.before = Some(self.before?),
                Same::Page => only.page = Some(self.page?),
            }
        }
        Some(only)
    }
}

pub struct Matching<'a> {
    old: &'a [Traits<'a>],
    new: &'a [Traits<'a>],
    /// For each old one, the new one that it has become.
    pub successors: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    pub fn new(old: &'a [Traits<'a>], new: &'a [Traits<'a>]) -> Self {
        Matching { old, new, successors: vec![None; old.len()], is_taken: vec![false; new.len()] }
    }

    pub fn link(&mut self, old: usize, new: usize) {
        if self.successors[old].is_none() && !self.is_taken[new] {
            (self.successors[old], self.is_taken[new]) = (Some(new), true);
        }
    }

    /// Pairs, in order, those still free that agree in these traits. Only old ones that `may_match` do.
    pub fn pair(&mut self, wanted: &[Same], may_match: fn(&Traits) -> bool) {
        let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, new) in self.new.iter().enumerate().filter(|&(index, _)| !self.is_taken[index]) {
            free.entry(new.only(wanted)).or_default().push_back(index);
        }
        free.remove(&None);
        for (index, old) in self.old.iter().enumerate() {
            if self.successors[index].is_none()
                && may_match(old)
                && let Some(new) = free.get_mut(&old.only(wanted)).and_then(VecDeque::pop_front)
            {
                self.link(index, new);
            }
        }
    }
}
