//! Which of the files that students have opened are copies of one lesson. Only their names and outlines are known.

use super::progress::{PageOutline, Progress, Record};
use itertools::Itertools;
use std::{cmp::Reverse, collections::HashSet};

pub struct OpenedLesson<'a> {
    /// The student's index in the class.
    pub student: usize,
    /// Without its folder, which differs from student to student.
    name: &'a str,
    pub record: &'a Record,
}

/// One of a teacher's lessons.
pub struct Copies<'a> {
    pub name: String,
    pub opened: Vec<OpenedLesson<'a>>,
}

/// A browser saves a second `week5.md` as `week5 (1).md`.
fn without_copy_number(name: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match numbered.filter(|(_, number)| number.parse::<u32>().is_ok()) {
        Some((stem, _)) => without_copy_number(&format!("{}{extension}", stem.trim_end())),
        None => name.into(),
    }
}

/// The words of a name, before its first dot.
fn words(name: &str) -> Vec<String> {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Versions of a lesson share most of their pages, and some of their cells or questions.
fn are_versions(one: &[PageOutline], other: &[PageOutline]) -> bool {
    let shared = one.iter().filter(|page| other.iter().any(|it| it.id == page.id)).count();
    let [ours, theirs] =
        [one, other].map(|pages| HashSet::<&String>::from_iter(pages.iter().flat_map(PageOutline::keys)));
    let share_cells = ours.is_empty() || theirs.is_empty() || !ours.is_disjoint(&theirs);
    // The first release saved no outline.
    one.is_empty() || other.is_empty() || (2 * shared > one.len().min(other.len()) && share_cells)
}

impl OpenedLesson<'_> {
    fn is_same_lesson(&self, other: &OpenedLesson) -> bool {
        let (ours, theirs) = (&self.record.outline, &other.record.outline);
        // With checksums, equal outlines mean equal text.
        if ours == theirs && ours.first().is_some_and(|page| page.checksum.is_some()) {
            return true;
        }
        if without_copy_number(self.name).eq_ignore_ascii_case(&without_copy_number(other.name)) {
            return are_versions(ours, theirs);
        }
        // Under a name such as `week5 - Copy.md`, every page must agree.
        let has_words_of = |long: &str, short: &str| words(short).iter().all(|word| words(long).contains(word));
        let is_same_page = |(a, b): (&PageOutline, &PageOutline)| {
            a.id == b.id && a.keys().eq(b.keys()) && a.checksum.zip(b.checksum).is_none_or(|(a, b)| a == b)
        };
        (has_words_of(self.name, other.name) || has_words_of(other.name, self.name))
            && (!ours.is_empty() && ours.len() == theirs.len() && ours.iter().zip(theirs).all(is_same_page))
    }
}

fn shared_name(opened: &[OpenedLesson]) -> String {
    let names = opened.iter().map(|it| it.name);
    match names.clone().all_equal_value() {
        Ok(name) => name.into(),
        Err(_) => {
            let counts = names.map(without_copy_number).counts().into_iter();
            counts.max_by_key(|(name, count)| (*count, Reverse(name.len()), name.clone())).unwrap_or_default().0
        }
    }
}

impl Copies<'_> {
    /// That of the version which most have, or of the fullest among those.
    pub fn outline(&self) -> &[PageOutline] {
        let outlines = || self.opened.iter().map(|it| &it.record.outline[..]).filter(|outline| !outline.is_empty());
        let keys = |outline: &[PageOutline]| outline.iter().flat_map(PageOutline::keys).count();
        outlines()
            .max_by_key(|own| (outlines().filter(|it| it == own).count(), own.len(), keys(own)))
            .unwrap_or_default()
    }
}

/// Every lesson in the class's progress for which `is_built_in` is false, in order of name.
pub fn lessons<'a>(class: &'a [Progress], is_built_in: impl Fn(&str) -> bool) -> Vec<Copies<'a>> {
    let mut groups: Vec<Vec<OpenedLesson>> = Vec::new();
    for (student, progress) in class.iter().enumerate() {
        for (id, record) in progress.lessons.iter().filter(|(id, _)| !is_built_in(id)) {
            let opened = OpenedLesson { student, name: id.rsplit(['/', '\\']).next().unwrap_or(id), record };
            let same = groups.extract_if(.., |group| group.iter().any(|other| other.is_same_lesson(&opened)));
            let mut group: Vec<OpenedLesson> = same.flatten().collect();
            group.push(opened);
            groups.push(group);
        }
    }
    let names: Vec<String> = groups.iter().map(|group| shared_name(group)).collect();
    let mut lessons: Vec<Copies> = Vec::new();
    for (name, opened) in names.iter().zip(groups) {
        // Such as `week1/lesson.md` and `week2/lesson.md`.
        let has_namesake = names.iter().filter(|other| *other == name).count() > 1;
        let title = opened[0].record.outline.first().filter(|_| has_namesake);
        let name = title.map_or(name.clone(), |page| format!("{name}: {}", page.id));
        let mut numbered = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} ({number})")));
        let name = numbered.find(|name| lessons.iter().all(|lesson| lesson.name != *name)).unwrap_or_default();
        lessons.push(Copies { name, opened });
    }
    lessons.sort_by(|a, b| a.name.cmp(&b.name));
    lessons
}
