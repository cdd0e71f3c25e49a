//! The problem that `judge` and `stress` mean by a name and some flags.

use super::problems::{self, all, key, lesson};
use crate::{
    analysis::Convention,
    contest::{AnswerWords, FormatFlags, Problem, UnlistedProblem},
    games::{self, prelude::*},
    host::files::Files,
    language::shell,
    python,
};

pub struct SelectedProblem {
    pub problem: Rc<dyn Problem>,
    /// The name and the flags that choose it again.
    pub typed: String,
    pub lesson: &'static str,
    pub listed: Option<&'static ListedProblem>,
}

/// The words that a listed problem has for a win, a loss and a draw, as far as its sample shows them.
fn words_of(problem: &ListedProblem) -> Result<AnswerWords> {
    let mut words = Vec::new();
    for value in [Value::WIN, Value::LOSS, Value::DRAW] {
        for case in problem.sample()? {
            if (problem.position)(problem, &case, 0)?.value()? == value {
                words.push(problem.answer(&case)?.into());
                break;
            }
        }
    }
    Ok(AnswerWords(words))
}

fn unlisted(game: &str, flags: &FormatFlags) -> Result<Rc<dyn Problem>> {
    let entry = games::find(game)?.entry;
    let answers = match (&flags.answers, problems::of_game(entry)) {
        (Some(words), _) => AnswerWords::parse(words)?,
        (None, Some(problem)) => words_of(problem)?,
        (None, None) => AnswerWords::default(),
    };
    if games::is_python_file(game) {
        let open_built_in = |game: &str, words: &[String]| games::open(game, words, &Files::ANYWHERE);
        return python::problem(Files::ANYWHERE.script(game)?, flags, answers, open_built_in);
    }
    let flags = FormatFlags {
        cases: flags.cases.or(problems::of_game(entry).map(|problem| problem.format.layout)),
        ..flags.clone()
    };
    let (name, misere) = (game.to_string(), flags.misere);
    let play = move |position: Position| position.under(Convention::misere_if(misere));
    let example = play(games::open_or_example(game, &[], &Files::ANYWHERE)?)?;
    let listed = all().filter(|problem| problem.game == example.game()).collect();
    let open = move |text: &str| play(games::open(&name, &[text.into()], &Files::ANYWHERE)?);
    let mut problem = UnlistedProblem::new(example, Box::new(open), None, entry.numbers, &flags, answers)?;
    problem.listed = listed;
    Ok(Rc::new(problem))
}

pub fn choose(game: &str, flags: &FormatFlags) -> Result<SelectedProblem> {
    if *flags == FormatFlags::default() && !games::is_python_file(game) {
        let listed = games::contest(game)?;
        let problem = Rc::new(listed.clone());
        return Ok(SelectedProblem {
            problem,
            typed: key(listed).into(),
            lesson: lesson(listed),
            listed: Some(listed),
        });
    }
    let named = games::find(game)?;
    if let Some(problem) = named.problem {
        let game = if named.lacks_parameter() { named.entry.example_game() } else { problem.game.into() };
        bail!("problem-flags", name = problem.name, game);
    }
    let typed = format!("{}{}", shell::quote(game), flags.command_line());
    Ok(SelectedProblem { problem: unlisted(game, flags)?, typed, lesson: named.entry.lesson, listed: None })
}

/// The game of a problem in each layout of several cases, with the flags that choose it. The words are stand-ins.
pub fn in_other_layouts(game: &str, given: &FormatFlags) -> Vec<(FormatFlags, Rc<dyn Problem>)> {
    let in_layout = |layout| {
        let flags = FormatFlags { cases: Some(layout), answers: Some("win,loss,draw".into()), ..given.clone() };
        Some((flags.clone(), unlisted(game, &flags).ok()?))
    };
    [Layout::Counted, Layout::UntilEnd, Layout::UntilZero].into_iter().filter_map(in_layout).collect()
}
