//! A problem from a judge's archive: its format, its limits, and the ways in which solutions go wrong.

use super::{
    Answer, Case, Format, Layout, Limits, Pitfall, Problem, ProblemProfile, Shape, Sizes, coding, nested,
    problem::size_of_numbers,
};
use crate::{analysis::Position, error::Result, language::typed, random::Rng};
use std::io::Read;

#[derive(Clone)]
pub struct ListedProblem {
    /// The problem's name on a command line.
    pub name: &'static str,
    /// The archive and the number, such as `HDU 1847`.
    pub source: &'static str,
    pub title: &'static str,
    /// The game's name on a command line. It lacks its parameter if each case brings one.
    pub game: &'static str,
    /// The problem's lesson, if that is not its game's.
    pub lesson: Option<&'static str>,
    pub format: Format,
    /// The most cases in one input. Where the input counts its cases, the statement limits that count, and this is its limit.
    pub most_cases: usize,
    pub limits: Limits,
    /// What the statement asks of a case besides its limits.
    pub allows: fn(&[u64]) -> bool,
    pub sample: &'static str,
    pub answer: fn(&[u64]) -> Result<Answer>,
    pub position: fn(&ListedProblem, &[u64], usize) -> Result<Position>,
    /// How a case becomes a position, where that is not plain to see.
    pub interpretation: Option<fn() -> String>,
    /// Edge cases, besides those at the limits.
    pub edge_cases: fn() -> Vec<Case>,
    /// Makes a random case, in place of numbers drawn from within the limits.
    pub random: Option<fn(&mut Rng, u64) -> Case>,
    /// Smaller cases that cutting and lowering numbers would not find.
    pub simpler: fn(&[u64]) -> Vec<Case>,
    pub pitfalls: &'static [Pitfall],
}

impl ListedProblem {
    /// Whether its judge builds programs for Windows, where `long` has 32 bits.
    pub fn is_on_windows(&self) -> bool {
        ["POJ", "HDU"].iter().any(|judge| self.source.starts_with(judge))
    }

    /// A case from a command line, where its list has no count.
    pub fn typed_case(&self, text: &str) -> Result<Case> {
        let (shape, text) = (self.format.shape, typed::plain(text));
        let case = match shape {
            _ if text.trim().is_empty() => Case::new(),
            Shape::Words => text.split_whitespace().map(coding::of_word).collect::<Result<Case>>()?,
            Shape::Nested(_) => {
                let format = Format::new(Layout::Single, shape);
                ListedProblem { format, answer: |_| Ok("".into()), ..self.clone() }.cases(&text)?.concat()
            }
            _ if shape.is_signed() => {
                let numbers = typed::items(&text, false)?.into_iter().map(typed::integer);
                numbers.map(|number| number.map(coding::of_signed)).collect::<Result<Case>>()?
            }
            _ => typed::numbers(&text)?,
        };
        if case.is_empty() || !shape.fits(case.len()) {
            bail!("problem-case", name = self.name, example = shape.in_words(&self.example()?));
        }
        (self.answer)(&case)?;
        Ok(case)
    }

    pub fn answer(&self, case: &[u64]) -> Result<Answer> {
        (self.answer)(case)
    }

    /// A case with no number and no list beyond the bound: as often a rare answer, or next to one, as not.
    pub fn random_case(&self, rng: &mut Rng, most: u64) -> Case {
        match self.random {
            Some(random) => random(rng, most),
            None => self.limits.random(self.format.shape, self.answer, rng, most),
        }
    }

    /// The longest case of the sample.
    pub fn example(&self) -> Result<Case> {
        Ok(self.sample()?.into_iter().rev().max_by_key(Vec::len).unwrap_or_default())
    }
}

impl Problem for ListedProblem {
    fn profile(&self) -> ProblemProfile {
        ProblemProfile {
            source: self.source.into(),
            format: Some(self.format),
            most_cases: if self.format.layout == Layout::Single { 1 } else { self.most_cases },
            stated_cases: (self.format.layout == Layout::Counted).then_some(self.most_cases),
            least: 1.min(*self.limits.numbers.start()),
            usual_size: u64::MAX,
            needs_search: false,
            pitfalls: self.pitfalls,
        }
    }

    fn input(&self, cases: &[Case]) -> Result<String> {
        Ok(self.format.write(cases))
    }

    fn judge(&self, input: &mut dyn Read, each: &mut dyn FnMut(&[u64], &str) -> Result<()>) -> Result<()> {
        self.format.read(input, &self.answer, each)
    }

    fn answers(&self, cases: &[Case]) -> Result<Vec<Answer>> {
        cases.iter().map(|case| self.answer(case)).collect()
    }

    fn allows(&self, case: &[u64]) -> bool {
        let shape = self.format.shape;
        shape.fits(case.len())
            && self.limits.items.contains(&(shape.items(case) as u64))
            && case.iter().all(|number| self.limits.numbers.contains(number))
            && (self.allows)(case)
    }

    fn position(&self, case: &[u64], part: usize) -> Result<Position> {
        (self.position)(self, case, part)
    }

    /// Every case can be answered, so the bound that it was drawn within serves as its length and its largest number.
    fn random(&self, rng: &mut Rng, bounds: &[u64], _: u64) -> Result<(Case, Sizes)> {
        Ok((self.random_case(rng, bounds[0]), vec![bounds[0]; 2]))
    }

    fn size(&self, case: &[u64]) -> u64 {
        match self.format.shape {
            Shape::Row { .. } | Shape::Words => case.len() as u64,
            _ => size_of_numbers(case),
        }
    }

    fn sample(&self) -> Result<Vec<Case>> {
        self.cases(self.sample)
    }

    fn edge_cases(&self) -> Vec<Case> {
        // Each would take a run of its own in an input of one case.
        let powers_of_two = if self.format.layout == Layout::Single {
            Vec::new()
        } else {
            self.limits.powers_of_two(self.format.shape)
        };
        [(self.edge_cases)(), self.limits.boundary_cases(self.format.shape), powers_of_two].concat()
    }

    fn simpler(&self, case: &[u64]) -> Vec<Case> {
        let mut simpler = (self.simpler)(case);
        if let Shape::Nested(groups) = self.format.shape {
            simpler.extend(nested::simpler(groups, case));
        }
        simpler
    }
}
