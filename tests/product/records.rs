//! What a learner has done is recorded at once, truly, and for good.

use crate::{
    run::Folder,
    terminal::{Terminal, eventually, signal},
};

const QUIZ: &str = "# A\n```grundy\nquiz subtraction:1 2\n```\n";

fn question(first_wins: bool) -> String {
    let [first, second] = if first_wins { ['x', ' '] } else { [' ', 'x'] };
    format!("> [!QUESTION]\n> Who wins?\n>\n> - [{first}] first\n> - [{second}] second\n\n")
}

fn learn(folder: &Folder, flags: &str) -> Terminal {
    Terminal::open(folder.0.path(), &format!("learn a.md {flags}"), &[])
}

/// A column of the rows of `a.md`.
fn recorded(folder: &Folder, flags: &str, column: &str) -> String {
    let rows = folder.run(&format!("progress {flags} --format json")).json();
    let rows = rows.as_array().unwrap().iter().filter(|row| row["lesson"] == "a.md");
    rows.map(|row| row[column].to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
}

fn results(folder: &Folder) -> String {
    recorded(folder, "--quizzes", "result")
}

#[test]
fn an_answer_line_by_line_is_saved_before_it_is_marked() {
    for name in ["INT", "HUP", "KILL"] {
        for (lesson, right) in [(QUIZ.into(), "loss\r"), (question(true), "a\r")] {
            let folder = Folder::new();
            let mut terminal = learn(folder.write("a.md", lesson), "--plain");
            signal(name, terminal.see("Who wins?").press(right).see("Right.").child.process_id().unwrap());
            drop(terminal);
            assert_eq!(results(&folder), "right", "{name}");
        }
    }
}

#[test]
fn an_answer_that_was_shown_never_counts_but_another_position_does() {
    for (flags, open) in [("--plain", ""), ("", "o")] {
        for (lesson, show, shown, right) in [
            (question(true), "answer\r", "Right answer: A", "a\r"),
            (QUIZ.into(), "answer\ranswer\r", "the player to move loses", "loss\r"),
        ] {
            let folder = Folder::new();
            learn(folder.write("a.md", &lesson), flags).see("Who wins?").press(open).press(show).see(shown);
            let mut again = learn(&folder, flags);
            again.see("Who wins?").press(open).press(right).see("so it does not count");
            assert_eq!(results(&folder), "not-yet");
            folder.write("a (1).md", lesson.replace(" 2\n", " 2 --ask winner\n"));
            let mut copy = Terminal::open(folder.0.path(), &format!("learn 'a (1).md' {flags}"), &[]);
            copy.see("Who wins?").press(open).press(right).see("so it does not count");
            if lesson == QUIZ {
                // One of the two is right.
                again.press("another\rwin\rloss\r").see("Not right");
                assert!(crate::terminal::eventually(|| results(&folder).split(' ').any(|it| it == "right")));
            }
        }
    }
}

#[test]
fn a_question_that_is_put_in_takes_no_credit_even_from_progress_with_no_checksums() {
    let before = format!("# One\n\n{}", question(true));
    for has_checksums in [true, false] {
        let folder = Folder::new();
        learn(folder.write("a.md", &before), "--plain").see("Who wins?").press("a\r").see("Right.");
        if !has_checksums {
            let mut stored: serde_json::Value = serde_json::from_str(&folder.read("home/progress.json")).unwrap();
            let record = stored["lessons"].as_object_mut().unwrap().values_mut().next().unwrap();
            record["outline"] = serde_json::json!([{"id": "One", "cells": [], "questions": ["question Who wins? #1"]}]);
            folder.write("home/progress.json", stored.to_string());
        }
        folder.write("a.md", format!("# Zero\n\nnim 2 2\n\n{}{before}", question(false)).replace('\n', "\r\n"));
        learn(&folder, "").see("page 2/2").see("✓ answered");
        assert_eq!(results(&folder), "untried right");
    }
}

#[test]
fn a_comment_that_is_open_for_a_while_loses_no_page() {
    let (folder, whole) = (Folder::new(), "# One\n## Two\n## Three\n");
    learn(folder.write("a.md", whole), "").see("page 1/3").press("\r\r\r").see("the end");
    learn(folder.write("a.md", whole.replace("## Two", "<!--\n## Two")), "").see("page 1/1");
    assert_eq!(recorded(&folder, "", "pages_read"), "1");
    learn(folder.write("a.md", whole), "").see("/3");
    assert_eq!(recorded(&folder, "", "pages_read"), "3");
}

#[test]
fn a_right_first_answer_is_told_from_a_guess_and_stays_so_when_the_lesson_changes() {
    let (folder, lesson) = (Folder::new(), "# One\n\n```grundy\nquiz nim 1 2 --ask grundy\n```\n\n".to_string());
    let mut terminal = learn(folder.write("a.md", lesson.clone() + &question(true)), "--plain");
    terminal.see("SG value").press("0\r1\rwhat\r2\r3\r").see("Right.").press("\r").see("Who wins?").press("a\r");
    assert!(eventually(|| recorded(&folder, "--quizzes", "tries") == "4 1"));
    drop(terminal);
    let changed =
        format!("# Zero\n\n{}\n#{}", question(true), lesson.replace("grundy\n```", "grundy --method search\n```"));
    learn(folder.write("a.md", changed), "").see("page");
    assert_eq!(recorded(&folder, "--quizzes", "tries"), "1 4");
    assert_eq!([recorded(&folder, "", "right"), recorded(&folder, "", "first_try")], ["2", "1"]);
}
