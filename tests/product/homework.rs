//! Homework: a teacher's own questions, fresh exercises that are worth setting, and their keys.

use crate::run::{Folder, feed, grundy, has, sheet_and_key};
use itertools::Itertools;
use regex::Regex;

const LESSON: &str = "# Week 5

Hand in by Friday.[^late]

[^late]: No extensions.

## Nim

Three piles.

```grundy
quiz nim 7 11 13 --ask move
```

<details><summary>Marking</summary>

SECRET fold.[^marks]

</details>

[^marks]: SECRET footnote.

```grundy two
explain nim 1 2 --brief
```

SECRET xor: {{two.xor}}.

Now a fresh one.

```grundy
quiz kayles --ask grundy --seed 31337
```

SECRET remark.

## Notes

SECRET page.

## 3. Pruning

> [!QUESTION]
> Why does pruning lose nothing?
>
> <details><summary>Help</summary>
>
> SECRET help.
>
> </details>
>
> - [ ] Every leaf is tried.
>   > SECRET reply.
> - [x] A clash stays.

## Why SECRET heading {{two.xor}}?

Prove it.

<details><summary>Proof</summary>

SECRET proof.

</details>

## 5. Fill it in

```grundy
tree nim 2 --blank
```
";

fn all(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].into()).collect()
}

/// The numbers of each position on a sheet.
fn piles(arguments: &str) -> Vec<Vec<u64>> {
    let positions = all(r"(?m)^\*\*[a-z]+ ([\d ]+)\*\*$", &sheet_and_key(arguments).0);
    assert!(positions.len() >= 8, "{arguments}");
    positions.iter().map(|position| position.split(' ').map(|pile| pile.parse().unwrap()).collect()).collect()
}

#[test]
fn a_lesson_gives_a_sheet_with_no_hint_answer_or_seed_and_a_key_with_them_all() {
    let folder = Folder::new();
    folder.write("week5.md", LESSON);
    for ending in ["md", "html"] {
        let run = folder.run(&format!("worksheet week5.md -o sheet.{ending}"));
        assert_eq!(all(r"answer away: (\w+)", &run.err), ["Marking", "explain", "SECRET", "SECRET"]);
        has(&run.err, "blank tree: Notes");
        let (sheet, key) = (folder.read(&format!("sheet.{ending}")), folder.read(&format!("sheet-key.{ending}")));
        // A page's style and script are the same for all.
        let sheet = sheet.split("main>").nth(1).unwrap_or(&sheet);
        for part in [
            "Name:",
            "Friday",
            "No extensions",
            "Three piles",
            "Now a fresh one",
            "A clash stays",
            "Prove it",
            "5. Fill it in",
        ] {
            has(sheet, part);
        }
        for part in ["SECRET", "31337", "xor", "Hint", "<details", "Right answer", "7→6", "grundy quiz", "Exercise 3"]
        {
            assert!(!sheet.contains(part), "{part} is on the sheet in {ending}");
        }
        assert_eq!(all(r"SECRET (\w+)", &key), ["fold", "footnote", "xor", "remark", "help", "reply", "proof"]);
        has(&key, "7 xor 1 = 6");
        has(&key, "Right answer: B");
        assert!(ending == "html" || (!sheet.contains("SG 2") && key.contains("SG 2 = mex")), "{key}");
    }
}

#[test]
fn what_cannot_make_a_sheet_is_refused() {
    let folder = Folder::new();
    folder.write("week5.md", LESSON).write("none.md", "# Reading\n\nNo questions.\n");
    folder.write("false.md", "# One\n\n```grundy\nquiz nim 1 1\nexpect outcome = win\n```\n");
    folder.write("one.md", "# One\n\n> [!QUESTION]\n> Why?\n>\n> - [x] Because.\n");
    folder.write("split.md", LESSON.replace("SECRET fold.", "## Spilt"));
    for (line, cause) in [
        ("one.md", "an answer could land"),
        ("split.md", "an answer could land"),
        ("none.md", "nothing to set"),
        ("false.md", "false.md:5"),
        ("week5.md --count 3", "--count does not apply"),
        ("week5.md nim", "one lesson"),
        ("week5.md -o week5.md", "would overwrite it"),
        ("nim 1 2 --count 3", "--count is for fresh"),
        ("nim kayels", "kayles"),
        ("nim 1 2x", "2x"),
        ("nim 1 2 --ask pruned", "a game with a score"),
    ] {
        folder.run(&format!("worksheet {line}")).refused(cause);
    }
}

#[test]
fn only_the_key_has_the_seed() {
    let (sheet, key) = sheet_and_key("nim --seed 31337");
    assert!(!sheet.contains("31337") && key.contains("seed 31337"));
}

#[test]
fn a_key_works_a_position_by_the_lessons_method() {
    let (sheet, key) = sheet_and_key("nim 7 11 13 --ask winner,move,grundy");
    assert_eq!((sheet.matches("**nim 7 11 13**").count(), key.matches("xor  0 0 0 1").count()), (3, 3));
    has(&sheet_and_key("minimax A[B[1,2],C[3,4]] --ask pruned --order right").1, "The leaves skipped are");
    let shown = |flags: &str| feed(&format!("quiz nim 7 11 13 {flags}"), "answer\nanswer\n").ok();
    has(&shown(""), "xor 0 0 0 1");
    assert!(!shown("--method search").contains("xor 0 0 0 1"));
}

#[test]
fn no_answer_dominates() {
    for (arguments, pattern) in [
        ("queens --ask solutions", r"The count is (\d+)"),
        ("subset-sum --ask solutions", r"The count is (\d+)"),
        ("kayles --ask grundy", r"(?m)(\d+)\.\*\*$"),
    ] {
        let answers = all(pattern, &sheet_and_key(&format!("{arguments} --count 40 --seed 1")).1);
        assert_eq!(answers.len(), 40, "{arguments}");
        assert!(answers.iter().counts().values().all(|&count| count <= 12), "{arguments}: {answers:?}");
    }
}

#[test]
fn no_answer_is_seen_by_symmetry_or_an_empty_pile() {
    for seed in 1..4 {
        for piles in piles(&format!("nim --difficulty hard --count 20 --seed {seed}")) {
            // Two piles are won by making them equal.
            assert!(piles.len() > 2 && piles.iter().all_unique() && !piles.contains(&0), "{piles:?}");
        }
        for piles in piles(&format!("wythoff --ask winner,table --difficulty hard --seed {seed}")) {
            assert!(!piles.contains(&0), "{piles:?}");
        }
        for bar in piles(&format!("chomp --seed {seed}")) {
            let is_square_or_l = bar[0] == bar.len() as u64;
            assert!(!is_square_or_l, "{bar:?}");
        }
    }
}

#[test]
fn a_puzzles_tree_is_never_all_zeros_and_its_key_names_the_choice() {
    for game in ["sudoku", "subset-sum", "queens"] {
        let counts = all(r"The count is (\d+)", &sheet_and_key(&format!("{game} --ask tree --seed 3")).1);
        assert!(counts.len() > 2 && !counts.contains(&"0".into()), "{game}: {counts:?}");
    }
    has(&sheet_and_key("sudoku .2../..3./2341/.123 --ask move").1, "lead to a solution: r1c1=3.");
}

#[test]
fn a_misere_sum_is_small_enough_to_search_by_hand() {
    let key = sheet_and_key("kayles + nim --misere --seed 1").1;
    let lists = all(r"the losing positions are: (.*)\. Each", &key);
    assert_eq!(lists.len(), 8);
    for position in lists[7].split("; ") {
        assert_eq!(grundy(&format!("solve {position} --misere --format json")).json()["outcome"], "loss");
    }
}
