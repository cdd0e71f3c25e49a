//! A problem from a Python file: in the file's own format, or in one that flags describe.

use super::{
    explorer::Explorer,
    facts::{CasePosition, Facts},
    game::PythonGame,
    process::Process,
    rules::Rules,
};
use crate::{
    analysis::{Convention, Position},
    contest::{
        Answer, AnswerCache, AnswerWords, Case, Explore, FormatFlags, Layout, Numbers, Problem, ProblemProfile, Sizes,
        UnlistedProblem, after_a_winning_move, halvings, near_miss,
    },
    error::{Error, Result},
    host::{decode, monitor::within_steps, scripts::Script},
    language::{typed, words},
    limits,
    random::Rng,
    search::Value,
};
use clap::ValueEnum;
use itertools::{Itertools, izip};
use rustc_hash::FxHashMap;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value as Json, json};
use std::{cell::RefCell, io::Read, rc::Rc};

/// The most cases in one input, unless the file states a lower limit.
const MOST_CASES: usize = 20;
/// A step of work is so many bytes of the positions that `answer` is given.
const BYTES_A_STEP: usize = 8;

/// Opens a built-in game from the words of a command line.
type OpenBuiltIn = fn(&str, &[String]) -> Result<Position>;

#[derive(Deserialize)]
struct ProblemInfo {
    has_make: bool,
    has_write: bool,
    has_read: bool,
    has_answer: bool,
    /// What `answer` takes besides the case: any of `result`, `number`, `grundy` and `best`.
    wanted: Vec<String>,
    layout: Option<String>,
    closing: String,
    most_cases: Option<String>,
}

/// The run of the file that makes, writes and answers cases. Another lists the positions.
struct ProblemScript {
    script: Script,
    /// None at first, and after an error, which may have ended the process or left the file's tables half filled.
    process: RefCell<Option<Process>>,
}

/// A case is the picks that `make` was given. For `judge` it is one number: its place among those that were read.
struct PythonProblem {
    file: ProblemScript,
    about: ProblemInfo,
    layout: Layout,
    stated_cases: Option<usize>,
    answers: AnswerWords,
    explorer: Explorer,
    open_built_in: OpenBuiltIn,
    facts_cache: AnswerCache<Rc<Facts>>,
    /// The results of an `answer` that takes only the case. Asked again, it might lack the memo that it had.
    answer_cache: AnswerCache<Answer>,
}

impl ProblemScript {
    /// Calls a method of `Problem` in `child/problem.py`, once for each list of arguments.
    fn ask_each<T: DeserializeOwned>(&self, method: &str, calls: Vec<Json>) -> Result<Vec<T>> {
        let request = json!({ "task": "problem", "method": method, "calls": calls });
        let mut process = self.process.take().map_or_else(|| Process::start(&self.script), Ok)?;
        let replies = process.ask(&self.script, request, &mut |_| Ok(()))?;
        self.process.replace(Some(process));
        Ok(replies)
    }

    fn ask<T: DeserializeOwned>(&self, method: &str, arguments: Json) -> Result<T> {
        Ok(self.ask_each(method, vec![arguments])?.remove(0))
    }
}

fn by_flags(script: Script, flags: &FormatFlags, answers: AnswerWords) -> Result<Rc<dyn Problem>> {
    let rules = Rules::load(script.clone())?;
    let about = &rules.about;
    let is_text = about.example.as_ref().is_some_and(|text| text.split(' ').any(|word| word.parse::<u64>().is_err()));
    let numbers = match about.parameters.len() {
        _ if is_text => Numbers::None,
        _ if about.takes_any => Numbers::Any,
        count => Numbers::Exactly(count.max(1)),
    };
    let convention = Convention::misere_if(flags.misere);
    let example = PythonGame::of_text(rules, "", convention)?.1;
    let explorer = Rc::new(Explorer::new(script, convention));
    let opener = explorer.clone();
    let open = Box::new(move |text: &str| opener.open(text));
    Ok(Rc::new(UnlistedProblem::new(example, open, Some(explorer), numbers, flags, answers)?))
}

pub fn problem(
    script: Script,
    flags: &FormatFlags,
    answers: AnswerWords,
    open_built_in: OpenBuiltIn,
) -> Result<Rc<dyn Problem>> {
    let file = ProblemScript { script: script.clone(), process: RefCell::default() };
    let about: ProblemInfo = file.ask("about", json!([]))?;
    let refused = |error: Error| Err(error.at(&file.script.name));
    if !about.has_make && !about.has_write && !about.has_read {
        if *flags == FormatFlags::default() {
            return refused(error!("python-no-problem"));
        }
        return by_flags(script, flags, answers);
    }
    if flags.piles.is_some() || (flags.answers.is_some() && about.has_answer) {
        let flag = if flags.piles.is_some() { "--piles" } else { "--answers" };
        return refused(error!("python-own-format", flag));
    }
    let layout = match (flags.cases, about.layout.as_deref().map(|name| Layout::from_str(name, true))) {
        (Some(layout), _) | (None, Some(Ok(layout))) => layout,
        (None, Some(Err(_))) => return refused(error!("python-layout")),
        (None, None) => Layout::Single,
    };
    let stated_cases = match about.most_cases.as_deref().map(str::parse) {
        None => None,
        Some(Ok(count @ 1..=limits::INPUT_CASES)) if layout != Layout::Single => Some(count),
        Some(_) => return refused(over_limit!("python-most-cases", most = words::count(limits::INPUT_CASES))),
    };
    Ok(Rc::new(PythonProblem {
        file,
        about,
        layout,
        stated_cases,
        answers,
        explorer: Explorer::new(script, Convention::misere_if(flags.misere)),
        open_built_in,
        facts_cache: AnswerCache::default(),
        answer_cache: AnswerCache::default(),
    }))
}

impl PythonProblem {
    fn needs(&self, function: &str, is_there: bool) -> Result<()> {
        if is_there { Ok(()) } else { Err(error!("python-needs", function).at(&self.file.script.name)) }
    }

    /// False if the file's `answer` finds the answer itself.
    fn needs_solver(&self) -> bool {
        !self.about.has_answer || self.about.wanted.iter().any(|wanted| wanted != "number")
    }

    fn given_position(&self, case: &[u64]) -> Result<CasePosition> {
        self.file.ask("position", json!([case]))
    }

    fn open(&self, given: &CasePosition) -> Result<Position> {
        match given {
            CasePosition::Own(text) => self.explorer.open(text),
            CasePosition::BuiltIn(words) => {
                (self.open_built_in)(&words[0], &words[1..])?.under(self.explorer.convention)
            }
        }
    }

    fn solve(&self, given: &CasePosition) -> Result<Rc<Facts>> {
        let facts = self.open(given).and_then(|position| {
            if !self.about.has_answer {
                self.answers.check(&position)?;
            }
            Facts::find(given, &position, &self.about.wanted, &self.explorer)
        });
        facts.map(Rc::new).map_err(|error| match given {
            CasePosition::BuiltIn(words) => error.at(words::clip(&words.join(" "), 60)).at(&self.file.script.name),
            CasePosition::Own(_) => error,
        })
    }

    fn facts(&self, cases: &[Case]) -> Result<Vec<Rc<Facts>>> {
        let mut facts: FxHashMap<&Case, _> =
            cases.iter().filter_map(|it| Some((it, self.facts_cache.get(it)?))).collect();
        let missing = cases.iter().filter(|case| !facts.contains_key(case)).unique().collect_vec();
        let calls = missing.iter().map(|case| json!([case])).collect();
        let positions: Vec<CasePosition> = self.file.ask_each("position", calls)?;
        let own =
            positions.iter().filter_map(|it| if let CasePosition::Own(text) = it { Some(text.clone()) } else { None });
        self.explorer.explore(&own.collect_vec(), None)?;
        for (case, position) in missing.into_iter().zip(&positions) {
            let new = self.solve(position)?;
            self.facts_cache.insert(case, new.clone());
            facts.insert(case, new);
        }
        Ok(cases.iter().map(|case| facts[case].clone()).collect())
    }

    fn cost_of_solving(&self, case: &[u64], most: u64) -> Result<Option<u64>> {
        let position = self.given_position(case)?;
        if let CasePosition::Own(text) = position {
            return self.explorer.explore(&[text], Some(most));
        }
        let Some((facts, steps)) = within_steps(most, || self.solve(&position))? else { return Ok(None) };
        self.facts_cache.insert(case, facts.clone());
        if facts.has_too_many_moves() {
            // This fails if `answer` looks at them.
            self.answers(&[case.to_vec()])?;
        }
        Ok(Some(steps + (facts.bytes() / BYTES_A_STEP) as u64))
    }
}

impl Problem for PythonProblem {
    fn profile(&self) -> ProblemProfile {
        let most_cases = MOST_CASES.min(self.stated_cases.unwrap_or(MOST_CASES));
        ProblemProfile {
            source: self.file.script.name.clone(),
            format: None,
            most_cases: if self.layout == Layout::Single { 1 } else { most_cases },
            stated_cases: self.stated_cases,
            least: 1,
            usual_size: u64::MAX,
            needs_search: true,
            pitfalls: &[],
        }
    }

    fn input(&self, cases: &[Case]) -> Result<String> {
        let distinct = cases.iter().unique().collect_vec();
        let texts: Vec<String> = self.file.ask_each("write", distinct.iter().map(|case| json!([case])).collect())?;
        let text_of: FxHashMap<&Case, String> = distinct.into_iter().zip(texts).collect();
        Ok(self.layout.join(cases.iter().map(|case| text_of[case].clone()).collect(), &self.about.closing))
    }

    fn judge(&self, input: &mut dyn Read, each: &mut dyn FnMut(&[u64], &str) -> Result<()>) -> Result<()> {
        self.needs("read(take)", self.about.has_read)?;
        let text = typed::plain(&decode::text(input, limits::FILE_BYTES)?);
        let count: u64 = self.file.ask("read", json!([text, self.layout.key()]))?;
        let cases = (0..count).map(|number| vec![number]).collect_vec();
        self.answers(&cases)?.iter().try_for_each(|answer| each(&[], answer))
    }

    /// A case's picks cannot be recovered from an input.
    fn cases(&self, _: &str) -> Result<Vec<Case>> {
        bail!("python-no-replay")
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Answer>> {
        if let Some(kept) = cases.iter().map(|case| self.answer_cache.get(case)).collect() {
            return Ok(kept);
        }
        if !self.about.has_answer {
            return self.facts(cases)?.iter().map(|facts| self.answers.of(facts.value)).collect();
        }
        let facts = if self.needs_solver() {
            self.facts(cases)?.iter().map(|it| it.to_json()).collect()
        } else {
            vec![json!({}); cases.len()]
        };
        self.file.ask_each("answer", izip!(cases, 1.., facts).map(|arguments| json!(arguments)).collect())
    }

    fn allows(&self, _: &[u64]) -> bool {
        true
    }

    fn position(&self, case: &[u64], _: usize) -> Result<Position> {
        match &self.given_position(case)? {
            CasePosition::Own(text) => self.explorer.open_alone(text),
            built_in => self.open(built_in),
        }
    }

    fn random(&self, rng: &mut Rng, bounds: &[u64], steps: u64) -> Result<(Case, Sizes)> {
        self.needs("make(pick)", self.about.has_make)?;
        self.needs("write(case)", self.about.has_write)?;
        self.file.ask("draw", json!([rng.u32(..), bounds, steps]))
    }

    /// A pile is usually a pick as it stands. So the picks of the numbers that a winning move changes are changed to match.
    fn losses_near(&self, cases: &[Case], rng: &mut Rng, max_size: u64) -> Result<Vec<Case>> {
        let mut calls = Vec::new();
        for case in cases.iter().filter(|_| self.needs_solver()) {
            if self.facts_cache.get(case).is_some_and(|facts| facts.value != Value::WIN) {
                continue;
            }
            let position = self.open(&self.given_position(case)?)?;
            let Some(loss) = after_a_winning_move(&position, rng)? else { continue };
            let [before, after] = [position, loss].map(|position| typed::numbers_in(&position.text()));
            let missed = rng.bool().then(|| near_miss(&after, rng));
            for after in missed.into_iter().chain([after]).filter(|after| after.len() == before.len()) {
                let changes = before.iter().copied().zip(after).filter(|(old, new)| old != new).collect_vec();
                calls.push(json!([case, changes, max_size]));
            }
        }
        self.file.ask_each("changed", calls)
    }

    fn cost(&self, case: &[u64], most: u64) -> Result<Option<u64>> {
        let measured: Option<(u64, Option<String>)> = self.file.ask("measure", json!([case, most]))?;
        let Some((own, answer)) = measured.filter(|&(own, _)| own <= most) else { return Ok(None) };
        if let Some(answer) = answer.filter(|_| self.about.wanted.is_empty()) {
            self.answer_cache.insert(case, answer.into());
        }
        let solving = if self.needs_solver() { self.cost_of_solving(case, most)? } else { Some(0) };
        Ok(solving.filter(|&solving| solving <= most).map(|solving| own + solving))
    }

    /// Dropping items of a list takes a lower count too, and the count was picked earlier. An item may be several picks.
    fn simpler(&self, picks: &[u64]) -> Vec<Case> {
        const COUNTS: usize = 4;
        const PLACES: usize = 30;
        let mut simpler = Vec::new();
        for count in 0..picks.len().min(COUNTS) {
            for (items, width) in halvings(picks[count].min(picks.len() as u64)).cartesian_product([1, 2]) {
                let places = if items == 1 { PLACES } else { COUNTS };
                let last = picks.len().saturating_sub(width * items as usize).max(count + 1);
                for start in (count + 1..picks.len()).take(places).chain([last]) {
                    let rest = picks.get(start + width * items as usize..).unwrap_or_default();
                    let mut fewer = [&picks[..start], rest].concat();
                    fewer[count] -= items;
                    simpler.push(fewer);
                }
            }
        }
        simpler
    }
}
