//! Moves a record to a lesson that has changed. What belonged to a part that is gone is kept, in case it comes back.

use super::{
    matching::{
        Field::{Before, Name, Own, Page},
        MatchKey, Matching,
    },
    progress::{
        BLOCKS_BEFORE, CellRecord, Fingerprint, PageOutline, PageRecord, Progress, Record, Scratch, checksum,
        in_first_release, words_of,
    },
};
use itertools::Itertools;
use std::{collections::BTreeSet, mem::take};

impl Progress {
    /// The record of a lesson, moved to its present outline.
    pub fn record(&self, id: &str, outline: &[PageOutline]) -> Record {
        let mut record = self.lessons.get(id).cloned().unwrap_or_else(|| Record::new(outline));
        migrate(&mut record, id, outline);
        record
    }
}

/// `id` is the lesson's, and `new` is its outline.
pub fn migrate(record: &mut Record, id: &str, new: &[PageOutline]) {
    move_to_outline(record, id, new);
    for mut other in take(&mut record.unmerged) {
        migrate(&mut other, id, new);
        merge(record, other);
    }
}

/// Both have the same outline. They may share a past, so tries are not added up, and a second merge changes nothing.
fn merge(record: &mut Record, other: Record) {
    if record.page == 0 {
        record.page = other.page;
    }
    record.seen.extend(other.seen);
    record.cancelled.extend(other.cancelled);
    for (key, passed) in other.quizzes {
        *record.quizzes.entry(key).or_default() |= passed;
    }
    for (key, tries) in other.failed_tries {
        record.failed_tries.entry(key).and_modify(|own| *own = tries.max(*own)).or_insert(tries);
    }
    for (key, positions) in other.shown {
        record.shown.entry(key).or_default().extend(positions);
    }
    let mut added = Vec::from_iter(other.scratch);
    for (key, command) in other.edits {
        // Of two edits of one cell, the second stays in sight as a scratch cell.
        if *record.edits.entry(key.clone()).or_insert(command.clone()) != command {
            let page = record.outline.iter().position(|page| page.cells.contains(&key)).unwrap_or(0);
            added.push((format!("0 {key}"), Scratch { page, command }));
        }
    }
    for (id, cell) in added {
        if record.scratch.values().all(|own| (own.page, &own.command) != (cell.page, &cell.command)) {
            add_scratch(record, id, cell);
        }
    }
    let pages = take(&mut record.gone_pages).into_iter().chain(other.gone_pages);
    record.gone_pages = pages.unique_by(|page| (page.id.clone(), page.checksum)).collect();
    let cells = take(&mut record.gone_cells).into_iter().chain(other.gone_cells);
    record.gone_cells = cells.unique_by(|cell| (cell.key.clone(), cell.page.clone(), cell.passed)).collect();
}

fn move_to_outline(record: &mut Record, id: &str, new: &[PageOutline]) {
    if record.outline == new {
        return;
    }
    let saved = std::mem::replace(&mut record.outline, new.to_vec());
    let old = if saved.is_empty() { in_first_release(id).unwrap_or_else(|| new.to_vec()) } else { saved };
    let pages = take_pages(record, &old);
    let successors = match_pages(&pages, old.len(), new);
    // What was on a page that is gone goes to the nearest one before it.
    let place = |page: usize| successors[..old.len().min(page + 1)].iter().rev().find_map(|&it| it).unwrap_or(0);
    record.page = place(record.page);
    for scratch in record.scratch.values_mut() {
        scratch.page = place(scratch.page);
    }

    let cells = take_cells(record, &old);
    let keys = match_cells(&cells, &successors, new);
    let mut edits = take(&mut record.edits);
    for ((mut cell, old_page), key) in cells.into_iter().zip(keys) {
        let edit = if cell.scratch.is_some() { None } else { edits.remove(&cell.key) };
        match key {
            Some(key) => put_back(record, cell, edit, key),
            None => {
                let page = old_page.map_or(record.page, place);
                cell.scratch = cell.scratch.or(edit.map(|command| as_scratch(record, &cell.key, page, command)));
                if cell.passed.is_some() || cell.scratch.is_some() {
                    record.gone_cells.push(cell);
                }
            }
        }
    }

    for (mut page, successor) in pages.into_iter().zip(successors) {
        page.scratch.retain(|id| record.scratch.contains_key(id));
        let Some(index) = successor else {
            record.gone_pages.extend(Some(page).filter(|page| page.is_read || !page.scratch.is_empty()));
            continue;
        };
        record.seen.extend(page.is_read.then_some(index));
        for id in &page.scratch {
            record.scratch.entry(id.clone()).and_modify(|scratch| scratch.page = index);
        }
    }
}

/// The pages of the old outline, and then those that were gone already.
fn take_pages(record: &mut Record, old: &[PageOutline]) -> Vec<PageRecord> {
    let (seen, gone) = (take(&mut record.seen), take(&mut record.gone_pages));
    let is_from_gone_page = |id: &String| gone.iter().any(|page| page.scratch.contains(id));
    let page_record = |(index, page): (usize, &PageOutline)| {
        let own = record.scratch.iter().filter(|(id, scratch)| scratch.page == index && !is_from_gone_page(id));
        let scratch = own.map(|(id, _)| id.clone()).collect();
        PageRecord { id: page.id.clone(), checksum: page.checksum, is_read: seen.contains(&index), scratch }
    };
    let mut pages: Vec<PageRecord> = old.iter().enumerate().map(page_record).collect();
    pages.extend(gone);
    pages
}

/// The first `present` of `old` were in the lesson until now.
fn match_pages(old: &[PageRecord], present: usize, new: &[PageOutline]) -> Vec<Option<usize>> {
    let old = Vec::from_iter(old.iter().map(|it| MatchKey { name: &it.id, own: it.checksum, ..MatchKey::default() }));
    let new = Vec::from_iter(new.iter().map(|it| MatchKey { name: &it.id, own: it.checksum, ..MatchKey::default() }));
    let mut matching = Matching::new(&old, &new);
    // Pages of a teacher's lesson may share a title.
    matching.pair(&[Name, Own], |_| true);
    let by_name = (0..new.len()).into_group_map_by(|&page| new[page].name);
    for (index, page) in old.iter().enumerate() {
        by_name.get(page.name).into_iter().flatten().for_each(|&namesake| matching.link(index, namesake));
    }
    // One that was renamed is known by its text, or else by its place.
    matching.pair(&[Own], |page| old[page].own != Some(checksum("")));
    if present == new.len() {
        (0..present).for_each(|page| matching.link(page, page));
    }
    matching.successors
}

/// A cell or a question, with its page in the old outline. One that was gone already has none, and comes last.
type OldCell = (CellRecord, Option<usize>);

fn take_cells(record: &mut Record, old: &[PageOutline]) -> Vec<OldCell> {
    let mut keys: Vec<(String, Option<usize>)> = Vec::new();
    for (index, page) in old.iter().enumerate() {
        keys.extend(page.keys().map(|key| (key.clone(), Some(index))));
    }
    // Older files have results for which their outline has no place.
    let placed: BTreeSet<&String> = old.iter().flat_map(PageOutline::keys).collect();
    let recorded: BTreeSet<&String> = record.quizzes.keys().chain(record.edits.keys()).collect();
    keys.extend(recorded.difference(&placed).map(|&key| (key.clone(), None)));

    let mut cells = Vec::new();
    for (key, index) in keys {
        let page = index.map(|index| &old[index]);
        let cell = CellRecord {
            page: page.map(|page| page.id.clone()),
            fingerprint: page.and_then(|page| page.fingerprints.get(&key).copied()),
            passed: record.quizzes.remove(&key),
            failed_tries: record.failed_tries.remove(&key),
            shown: record.shown.remove(&key).unwrap_or_default(),
            scratch: None,
            key,
        };
        cells.push((cell, index));
    }
    cells.extend(take(&mut record.gone_cells).into_iter().map(|cell| (cell, None)));
    cells
}

fn match_key(key: &str, fingerprint: Option<Fingerprint>, page: Option<usize>) -> MatchKey<'_> {
    MatchKey { name: words_of(key), own: fingerprint.map(|it| it.own), before: fingerprint.map(|it| it.before), page }
}

/// The key that each old cell or question has now. `pages` has what each old page has become.
fn match_cells(cells: &[OldCell], pages: &[Option<usize>], new: &[PageOutline]) -> Vec<Option<String>> {
    let mut old = Vec::new();
    for (cell, old_page) in cells {
        let namesake = || new.iter().position(|page| Some(&page.id) == cell.page.as_ref());
        old.push(match_key(&cell.key, cell.fingerprint, old_page.map_or_else(namesake, |page| pages[page])));
    }
    let keys =
        Vec::from_iter(new.iter().enumerate().flat_map(|(index, page)| page.keys().map(move |key| (key, index))));
    let fingerprint = |key: &String, page: usize| new[page].fingerprints.get(key).copied();
    let new = Vec::from_iter(keys.iter().map(|&(key, page)| match_key(key, fingerprint(key, page), Some(page))));
    let mut matching = Matching::new(&old, &new);
    // Words such as "Who wins?" do not tell one question from another, so more must agree. The surest come first.
    let mut rounds = Vec::new();
    for blocks in (1..=BLOCKS_BEFORE).rev() {
        rounds.extend([vec![Name, Own, Before(blocks), Page], vec![Name, Own, Before(blocks)]]);
    }
    rounds.extend([vec![Name, Own, Page], vec![Name, Before(1), Page], vec![Name, Own]]);
    for wanted in &rounds {
        // Those that were in the lesson until now come before those that were gone.
        matching.pair(wanted, |cell| cells[cell].1.is_some());
        matching.pair(wanted, |cell| cells[cell].1.is_none());
    }
    for wanted in [&[Name, Page][..], &[Name]] {
        matching.pair(wanted, |cell| old[cell].own.is_none());
    }
    matching.successors.iter().map(|successor| successor.map(|index| keys[index].0.clone())).collect()
}

fn put_back(record: &mut Record, cell: CellRecord, edit: Option<String>, key: String) {
    let edit = edit.or_else(|| Some(record.scratch.remove(&cell.scratch?)?.command));
    record.edits.extend(edit.map(|command| (key.clone(), command)));
    record.quizzes.extend(cell.passed.map(|passed| (key.clone(), passed)));
    record.failed_tries.extend(cell.failed_tries.map(|tries| (key.clone(), tries)));
    if !cell.shown.is_empty() {
        record.shown.insert(key, cell.shown);
    }
}

/// An edit whose cell is gone stays in sight as a scratch cell. Returns its id.
fn as_scratch(record: &mut Record, key: &str, page: usize, command: String) -> String {
    // Ids of scratch cells are times, so these come first on their page.
    add_scratch(record, format!("0 {key}"), Scratch { page, command })
}

/// Returns the id that the cell got, which is longer if `id` was taken.
fn add_scratch(record: &mut Record, mut id: String, cell: Scratch) -> String {
    while record.scratch.contains_key(&id) {
        id.push('+');
    }
    record.scratch.insert(id.clone(), cell);
    id
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::files::Files;
    use crate::notebook::Lesson;

    fn opened(text: &str) -> Record {
        Record::new(&Lesson::parse("test", text, Files::COURSE).unwrap().outline)
    }

    fn migrate_to(record: &mut Record, text: &str) {
        migrate(record, "test", &opened(text).outline);
    }

    fn lesson(pages: &[(&str, &str)]) -> String {
        pages.iter().map(|(title, cell)| format!("## {title}\n```grundy\n{cell}\n```\n")).collect()
    }

    fn scratch(record: &Record) -> Vec<(usize, &str)> {
        record.scratch.values().map(|cell| (cell.page, cell.command.as_str())).collect()
    }

    #[test]
    fn progress_follows_its_pages_and_an_edit_outlives_its_cell() {
        let mut record =
            opened(&lesson(&[("1. One", "solve a"), ("2. Two {#two}", "solve b"), ("3. Gone", "solve c")]));
        (record.page, record.seen) = (1, [0, 1, 2].into());
        record.edits = ["a", "b", "c"].map(|cell| (format!("solve {cell} #1"), format!("mine {cell}"))).into();
        let changed =
            [("1. New", "solve n"), ("2. One", "solve a"), ("3. Reworded {#two}", "solve x"), ("4. Last", "solve l")];
        migrate_to(&mut record, &lesson(&changed));
        assert_eq!((record.page, &record.seen), (2, &[1, 2].into()));
        assert_eq!(record.edits.values().collect::<Vec<_>>(), ["mine a"]);
        assert_eq!(scratch(&record), [(2, "mine b"), (2, "mine c")]);
    }

    #[test]
    fn what_a_broken_version_hides_comes_back_with_it() {
        let whole = lesson(&[("One", "solve a"), ("Two", "quiz b"), ("Three", "solve c")]);
        for broken in [whole.replace("## Two", "<!--\n## Two"), whole.replace("b\n```", "b\n```\n````"), "# New".into()]
        {
            let mut record = opened(&whole);
            (record.seen, record.quizzes) = ([0, 2].into(), [("quiz b #1".into(), false)].into());
            record.shown = [("quiz b #1".into(), ["b".into()].into())].into();
            record.edits = [("solve c #1".into(), "mine".into())].into();
            record.scratch = [("1".into(), Scratch { page: 2, command: "added".into() })].into();
            let before = serde_json::to_value(&record).unwrap();
            for version in [&broken, &broken.replace("One", "First"), &whole] {
                migrate_to(&mut record, version);
                record = serde_json::from_value(serde_json::to_value(&record).unwrap()).unwrap();
            }
            assert_eq!(serde_json::to_value(&record).unwrap(), before, "{broken}");
        }
    }

    #[test]
    fn credit_stays_with_the_question_that_was_answered() {
        let ask = |lead: &str, [first, second]: [char; 2]| {
            format!("{lead}\n\n> [!QUESTION]\n> Who wins?\n> - [{first}] first\n> - [{second}] second\n\n")
        };
        let (answered, other, twin) =
            (ask("nim 1 2", ['x', ' ']), ask("nim 2 2", [' ', 'x']), ask("nim 3", ['x', ' ']));
        for (changed, number) in [
            (format!("# Zero\n{other}# One\n{answered}"), Some(2)),
            (format!("# Zero\n{twin}# One\n{answered}"), Some(2)),
            (format!("# One\n{twin}{other}{answered}"), Some(3)),
            (format!("# One\n{answered}{twin}"), Some(1)),
            (format!("# One\n{other}# Two\n{answered}"), Some(2)),
            (format!("# One\n{other}{}", answered.replace("second", "the second")), Some(2)),
            (format!("# One\n{other}{}", answered.replace("nim 1 2", "Piles of 1 and 2")), Some(2)),
            (format!("# One\n{other}"), None),
            (format!("# One\n{twin}{}", answered.replace("nim 1 2", "Piles of 1 and 2")), None),
        ] {
            let mut record = opened(&format!("# One\n{answered}"));
            record.quizzes.insert("question Who wins? #1".into(), true);
            migrate_to(&mut record, &changed);
            let wanted = number.map(|number| format!("question Who wins? #{number}"));
            assert_eq!(Vec::from_iter(record.quizzes.into_keys()), Vec::from_iter(wanted), "{changed}");
        }
    }

    #[test]
    fn a_question_is_known_by_a_position_further_up() {
        let ask =
            |piles: &str| format!("nim {piles}\n\nLook.\n\n> [!QUESTION]\n> Who wins?\n> - [x] I\n> - [ ] You\n\n");
        let mut record = opened(&format!("# One\nHello.\n\n{}", ask("1")));
        record.quizzes.insert("question Who wins? #1".into(), true);
        migrate_to(&mut record, &format!("# One\nHello.\n\n{}{}", ask("2"), ask("1")));
        assert_eq!(Vec::from_iter(record.quizzes.into_keys()), ["question Who wins? #2"]);
    }

    #[test]
    fn an_unmerged_record_of_an_older_version_adds_all_that_it_holds_once() {
        let mut older = opened(&lesson(&[("One", "solve a"), ("Two", "quiz b")]));
        (older.page, older.seen) = (1, [1].into());
        older.edits = [("solve a #1".into(), "theirs".into())].into();
        [false, false, true].into_iter().for_each(|passes| older.add_try("quiz b #1", passes));
        let text = lesson(&[("New", "solve n"), ("One", "solve a"), ("Two", "quiz b")]);
        let mut record = opened(&text);
        record.edits = [("solve a #1".into(), "mine".into())].into();
        record.add_try("quiz b #1", false);
        record.unmerged = vec![older.clone(), older];
        migrate_to(&mut record, &text);
        assert_eq!((record.page, &record.seen), (2, &[2].into()));
        assert_eq!((record.quizzes["quiz b #1"], record.failed_tries["quiz b #1"]), (true, 2));
        assert_eq!((record.edits["solve a #1"].as_str(), scratch(&record)), ("mine", vec![(1, "theirs")]));
    }

    #[test]
    fn a_new_page_with_an_old_title_is_not_read() {
        let mut record = opened(&lesson(&[("Exercise", "solve a"), ("Exercise", "solve b")]));
        record.seen = [0].into();
        migrate_to(&mut record, &lesson(&[("Exercise", "solve c"), ("Exercise", "solve a"), ("Exercise", "solve b")]));
        assert_eq!(record.seen, [1].into());
    }
}
