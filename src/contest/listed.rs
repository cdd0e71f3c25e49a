//! A problem from a judge's archive: its format, its limits, and the ways in which solutions go wrong.

use super::{
    Answer, Case, Format, Layout, Pitfall, Problem, Shape, Sizes, coding, magnitude, nested, problem::size_of_numbers,
};
use crate::{
    analysis::{Position, xor},
    error::Result,
    language::typed,
};
use fastrand::Rng;
use itertools::Itertools;
use std::{io::Read, ops::RangeInclusive};

#[derive(Clone)]
pub struct Limits {
    /// The length of the case's list.
    pub items: RangeInclusive<u64>,
    /// Each of its numbers, as it is coded.
    pub numbers: RangeInclusive<u64>,
}

#[derive(Clone)]
pub struct Contest {
    /// As it is typed.
    pub name: &'static str,
    pub source: &'static str,
    pub title: &'static str,
    /// As it is typed. It lacks its parameter if each case brings one.
    pub game: &'static str,
    /// If not that of the game.
    pub lesson: Option<&'static str>,
    pub format: Format,
    /// In one input. Where the input counts its cases, the statement limits that count, and this is its limit.
    pub most_cases: usize,
    pub limits: Limits,
    /// What the statement asks of a case besides its limits.
    pub allows: fn(&[u64]) -> bool,
    pub sample: &'static str,
    pub answer: fn(&[u64]) -> Result<Answer>,
    pub position: fn(&Contest, &[u64], usize) -> Result<Position>,
    /// How a case becomes a position, where that is not plain to see.
    pub reading: Option<fn() -> String>,
    /// Besides those at the limits.
    pub edges: fn() -> Vec<Case>,
    /// In place of numbers drawn from within the limits.
    pub random: Option<fn(&mut Rng, u64) -> Case>,
    pub simpler: fn(&[u64]) -> Vec<Case>,
    pub pitfalls: &'static [Pitfall],
}

impl Limits {
    /// For a shape whose limits are all in `allows`.
    pub const NONE: Limits = Limits { items: 0..=u64::MAX, numbers: 0..=u64::MAX };

    pub const fn each(numbers: RangeInclusive<u64>) -> Limits {
        Limits { items: 1..=1, numbers }
    }

    /// The numbers in a case of so many items.
    fn len(shape: Shape, items: u64) -> Option<usize> {
        match shape {
            Shape::Fixed(numbers) | Shape::Signed(numbers) => Some(numbers),
            Shape::List(list) => Some(list.extra() + list.each * items as usize),
            _ => None,
        }
    }

    /// The shortest and the longest lists, of the smallest numbers, the largest, a mixture, and both in turn.
    fn corners(&self, shape: Shape) -> Vec<Case> {
        let (&low, &high) = (self.numbers.start(), self.numbers.end());
        let (&shortest, &longest) = (self.items.start(), self.items.end());
        let mut corners = Vec::new();
        for items in [shortest, shortest + 1, longest.saturating_sub(1), longest]
            .into_iter()
            .filter(|items| self.items.contains(items))
        {
            let Some(len @ 1..) = Limits::len(shape, items) else { continue };
            // A very long list of large numbers would try a program's reading, not its thinking.
            let high = if len > 500_000 { low + 3 } else { high };
            corners.push(vec![high; len]);
            if items == longest && len > 10 {
                let mut rng = Rng::with_seed(0);
                corners.push((0..len).map(|_| rng.u64(low..=high)).collect());
                // One player can take all the best numbers. With signs, the code before the largest is the least.
                let turns = [high, if shape.is_signed() { high - 1 } else { low }];
                corners.push((0..len).map(|index| turns[index % 2]).collect());
            }
            if items == longest || len < 10 {
                corners.push((0..len).map(|index| if index + 1 == len { high } else { low }).collect());
                corners.push((0..len).map(|index| if index == 0 { high } else { high - 1 }).collect());
            }
        }
        corners
    }

    /// Short cases whose last number is at or next to a power of two. They show a bit that is lost.
    fn powers(&self, shape: Shape) -> Vec<Case> {
        let near = (1..=self.numbers.end().ilog2()).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        let lengths = [1, 2].into_iter().filter_map(|items| Limits::len(shape, items)).dedup();
        let case = |(last, len): (u64, usize)| [vec![*self.numbers.start(); len - 1], vec![last]].concat();
        near.cartesian_product(lengths.collect_vec()).map(case).collect()
    }

    /// Numbers within the limits. Half the time, one of them is then changed until the answer is another,
    /// and perhaps in one bit more.
    fn random(&self, contest: &Contest, rng: &mut Rng, most: u64) -> Case {
        let (shape, answer) = (contest.format.shape, |case: &[u64]| contest.answer(case).ok());
        let items = magnitude(rng, most.min(*self.items.end()).min(RANDOM_ITEMS)).max(*self.items.start());
        let most = if shape.is_signed() { most.saturating_mul(2) } else { most };
        let (low, high) = (*self.numbers.start(), most.min(*self.numbers.end()));
        let high = if rng.usize(..4) == 0 { high } else { magnitude(rng, high) }.max(low);
        let mut case: Case = (0..Limits::len(shape, items).unwrap_or(0)).map(|_| rng.u64(low..=high)).collect();
        if case.is_empty() || rng.bool() {
            return case;
        }
        let (first, index) = (answer(&case), rng.usize(..case.len()));
        let others = xor::total(case.iter().copied()) ^ case[index];
        for attempt in 0..ATTEMPTS {
            // In most games with piles, the losses lie near those of Nim.
            case[index] = if attempt < 4 { others ^ attempt } else { rng.u64(low..=high) }.max(low);
            if answer(&case) != first {
                break;
            }
        }
        if rng.usize(..4) == 0 {
            case[index] ^= 1 << rng.u32(0..=high.max(1).ilog2());
        }
        case
    }
}

/// Longer lists are left to the edge cases, so that there is time for many random ones.
const RANDOM_ITEMS: u64 = 2000;
const ATTEMPTS: u64 = 12;

impl Contest {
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
                let mut case = Case::new();
                Format::new(Layout::Single, shape).read(&mut text.as_bytes(), &|_| Ok("".into()), &mut |read, _| {
                    case = read.to_vec();
                    Ok(())
                })?;
                case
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
            None => self.limits.random(self, rng, most),
        }
    }

    /// The longest case of the sample.
    pub fn example(&self) -> Result<Case> {
        Ok(self.sample()?.into_iter().rev().max_by_key(Vec::len).unwrap_or_default())
    }
}

impl Problem for Contest {
    fn source(&self) -> String {
        self.source.into()
    }

    fn format(&self) -> Option<Format> {
        Some(self.format)
    }

    fn most_cases(&self) -> usize {
        if self.format.layout == Layout::Single { 1 } else { self.most_cases }
    }

    fn stated_cases(&self) -> Option<usize> {
        if self.format.layout == Layout::Counted { Some(self.most_cases) } else { None }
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

    fn position(&self, case: &[u64], part: usize) -> Result<Option<Position>> {
        (self.position)(self, case, part).map(Some)
    }

    /// Every case can be answered, so the bound that it was drawn within serves as its length and its largest number.
    fn random(&self, rng: &mut Rng, bounds: &[u64], _: u64) -> Result<(Case, Sizes)> {
        Ok((self.random_case(rng, bounds[0]), vec![bounds[0]; 2]))
    }

    fn least(&self) -> u64 {
        1.min(*self.limits.numbers.start())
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

    fn edges(&self) -> Vec<Case> {
        // Each would take a run of its own in an input of one case.
        let powers =
            if self.format.layout == Layout::Single { Vec::new() } else { self.limits.powers(self.format.shape) };
        [(self.edges)(), self.limits.corners(self.format.shape), powers].concat()
    }

    fn simpler(&self, case: &[u64]) -> Vec<Case> {
        let mut simpler = (self.simpler)(case);
        if let Shape::Nested(groups) = self.format.shape {
            simpler.extend(nested::simpler(groups, case));
        }
        simpler
    }

    fn pitfalls(&self) -> &'static [Pitfall] {
        self.pitfalls
    }
}
