//! Reads a contest's input a case at a time, and says where it is wrong.

use super::{Answer, Case, Format, Group, Layout, List, Shape, coding};
use crate::{
    error::{Error, Result},
    host::decode::Lines,
    language::{
        heading::{self, Heading},
        typed,
        words::{clip, count},
    },
    limits,
};
use std::io::Read;

struct Reader<'a> {
    lines: Lines<'a>,
    format: Format,
    answer: &'a dyn Fn(&[u64]) -> Result<Answer>,
    /// The current line, its numbers, and how many of those have been used. An input may have millions of lines.
    bytes: Vec<u8>,
    numbers: Vec<u64>,
    used: usize,
    /// So that a line of many cases is checked once, not once a case.
    rest_was_checked: bool,
    has_data: bool,
}

/// What comes next in an input.
#[derive(PartialEq)]
enum Next {
    Case,
    Zero,
    End,
}

/// Reads as far as there are only spaces and numbers that are surely not too large, and says how far that is.
fn read_plain(bytes: &[u8], numbers: &mut Vec<u64>) -> usize {
    numbers.clear();
    let mut at = 0;
    loop {
        let (start, mut number) = (at, 0);
        while at < bytes.len() && bytes[at].is_ascii_digit() && at - start < 18 {
            number = number * 10 + u64::from(bytes[at] - b'0');
            at += 1;
        }
        if at > start {
            numbers.push(number);
        }
        if bytes.get(at) != Some(&b' ') {
            return at;
        }
        at += 1;
    }
}

impl Reader<'_> {
    fn here(&self, error: Error) -> Error {
        error.at_line(self.lines.number.max(1))
    }

    fn rest(&self) -> &[u64] {
        &self.numbers[self.used..]
    }

    /// The data on the current line, if it has any.
    fn data(&mut self) -> Result<Option<String>> {
        let line = typed::plain(&self.lines.decode(&self.bytes)?);
        if line.trim().is_empty() || line.trim() == "```" {
            return Ok(None);
        }
        let Format { layout, shape } = self.format;
        // In a list of words, `output` may be one.
        let may_be_word = matches!(shape, Shape::Words | Shape::Line) && line.trim().chars().all(char::is_alphanumeric);
        if self.has_data && !may_be_word && heading::is_of_output(&line) {
            return Err(self.here(error!("output-heading")));
        }
        let is_counted = layout == Layout::Counted || matches!(shape, Shape::Words);
        let begins_with_text = !is_counted && matches!(shape, Shape::Row { .. } | Shape::Line);
        // Elsewhere a lost number shows, since the counts no longer fit.
        let is_one_number =
            !is_counted && layout != Layout::Single && matches!(shape, Shape::Fixed(1) | Shape::Signed(1));
        let data = match (!self.has_data).then(|| Heading::of(&line)).flatten() {
            None => line,
            Some(Heading::Before(data)) => data.into(),
            Some(Heading::Alone) => return Ok(None),
            Some(Heading::Sample(number)) if !is_one_number || (self.answer)(&[number]).is_err() => return Ok(None),
            Some(Heading::Numbered) if !is_one_number => return Ok(None),
            Some(Heading::Unclear) if !begins_with_text && !line.contains(|c: char| c.is_ascii_digit()) => {
                return Ok(None);
            }
            Some(_) => return Err(self.here(error!("heading-or-data", text = clip(line.trim(), 40)))),
        };
        self.has_data = true;
        Ok(Some(data))
    }

    /// The next line with data on it.
    fn line(&mut self) -> Result<Option<String>> {
        while self.lines.read_line(&mut self.bytes)? {
            if let Some(line) = self.data()? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Whether there is another number, reading on to find out.
    fn more(&mut self) -> Result<bool> {
        while self.rest().is_empty() {
            if !self.read_numbers()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves on to the numbers of the next line. False if there is no line.
    #[inline(always)]
    fn read_numbers(&mut self) -> Result<bool> {
        // Nearly every line is plain, and lies whole in the buffer.
        let is_read =
            !self.format.shape.is_signed() && self.lines.read_in_place(|bytes| read_plain(bytes, &mut self.numbers));
        let has_line = is_read || self.read_any_line()?;
        (self.used, self.rest_was_checked) = (0, false);
        self.has_data |= !self.numbers.is_empty();
        Ok(has_line)
    }

    /// The slower way, for a line of any kind and any length.
    fn read_any_line(&mut self) -> Result<bool> {
        let (has_line, is_signed) = (self.lines.read_line(&mut self.bytes)?, self.format.shape.is_signed());
        if is_signed || read_plain(&self.bytes, &mut self.numbers) < self.bytes.len() {
            let line = self.data()?.unwrap_or_default();
            let number =
                |word| if is_signed { typed::integer(word).map(coding::of_signed) } else { typed::number(word) };
            let numbers = typed::items(&line, false).and_then(|items| items.into_iter().map(number).collect());
            self.numbers = numbers.map_err(|error| self.here(error))?;
        }
        Ok(has_line)
    }

    /// Adds numbers to a case that began on the line `start`, until it has `wanted`.
    fn fill(&mut self, case: &mut Case, wanted: usize, start: usize) -> Result<()> {
        if wanted > limits::CASE_NUMBERS {
            return Err(self.here(over_limit!("case-too-large", most = count(limits::CASE_NUMBERS))));
        }
        while case.len() < wanted {
            if !self.more()? {
                return Err(error!("case-short", wanted, found = case.len(), advice = self.advice()).at_line(start));
            }
            let taken = self.rest().len().min(wanted - case.len());
            case.extend_from_slice(&self.rest()[..taken]);
            self.used += taken;
        }
        Ok(())
    }

    /// A count, as it was written.
    fn as_count(&self, code: u64) -> Option<usize> {
        if self.format.shape.is_signed() { coding::to_signed(code).try_into().ok() } else { Some(code as usize) }
    }

    /// The numbers in a case with this count, not counting the count.
    fn list_len(&self, list: List, count: u64) -> Option<usize> {
        let items = self.as_count(count)?.checked_sub(list.fewer)?;
        Some(items.saturating_mul(list.each).saturating_add(list.extra()))
    }

    /// Whether the rest of this line is whole cases, as when an input is typed on one line.
    fn rest_is_whole(&self) -> bool {
        let (rest, mut at) = (self.rest(), 0);
        while at < rest.len() {
            let len = match self.format.shape {
                Shape::List(list) => {
                    rest.get(at + list.before).and_then(|&count| self.list_len(list, count)?.checked_add(1))
                }
                Shape::Fixed(numbers) | Shape::Signed(numbers) => Some(numbers),
                _ => return true,
            };
            at = at.saturating_add(len.unwrap_or(usize::MAX));
        }
        at == rest.len()
    }

    /// How to mend a case that has too many numbers, or too few.
    fn advice(&self) -> String {
        match (self.format.shape, self.format.layout) {
            (Shape::Fixed(_) | Shape::Signed(_), Layout::Counted) => t!("mend-numbers"),
            (Shape::Fixed(_) | Shape::Signed(_), _) => t!("mend-no-count"),
            _ => t!("mend-count"),
        }
    }

    fn too_long(&self, wanted: usize, start: usize) -> Error {
        let advice = self.advice();
        error!("case-long", wanted, extra = self.rest().len(), line = self.lines.number, advice).at_line(start)
    }

    fn list(&mut self, list: List, case: &mut Case, start: usize) -> Result<()> {
        self.fill(case, list.before + 1, start)?;
        let wanted = case.pop().and_then(|count| self.list_len(list, count));
        let wanted = wanted.ok_or_else(|| self.here(error!("case-count", least = list.fewer)))?;
        self.fill(case, wanted, start)
    }

    /// Adds one number to a case, and returns it.
    fn one(&mut self, case: &mut Case, start: usize) -> Result<u64> {
        self.fill(case, case.len() + 1, start)?;
        Ok(case[case.len() - 1])
    }

    fn nested(&mut self, groups: &[Group], case: &mut Case, start: usize) -> Result<()> {
        for &group in groups {
            let lines = match group {
                Group::One => 1,
                Group::Counted => self.one(case, start)?,
                Group::UntilZero => u64::MAX,
            };
            for _ in 0..lines {
                let count = self.one(case, start)? as usize;
                let (line, has_own_line) = (self.lines.number, self.used == 1 && case.len() > 1);
                self.fill(case, case.len().saturating_add(count), start)?;
                if has_own_line && !self.rest().is_empty() {
                    return Err(self.too_long(count, line));
                }
                if group == Group::UntilZero && count == 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    fn words(&mut self, case: &mut Case) -> Result<Next> {
        let Some(first) = self.line()? else { return Ok(Next::End) };
        let (count, rest) = first.trim().split_once(char::is_whitespace).unwrap_or((first.trim(), ""));
        let wanted =
            typed::number_up_to(count, limits::CASE_NUMBERS as u64).map_err(|error| self.here(error))? as usize;
        let (start, mut line) = (self.lines.number, rest.to_string());
        loop {
            for word in line.split_whitespace() {
                case.push(coding::of_word(word).map_err(|error| self.here(error))?);
            }
            if case.len() == wanted {
                return Ok(Next::Case);
            }
            let next = if case.len() < wanted { self.line()? } else { None };
            line = next.ok_or_else(|| error!("case-words", wanted, found = case.len()).at_line(start))?;
        }
    }

    fn text(&mut self, read: fn(&str) -> Result<Case>, case: &mut Case) -> Result<Next> {
        let Some(line) = self.line()? else { return Ok(Next::End) };
        if self.format.layout == Layout::UntilZero && line.trim() == "0" {
            return Ok(Next::Zero);
        }
        *case = read(&line).map_err(|error| self.here(error))?;
        Ok(Next::Case)
    }

    /// The longest inputs are millions of lines that each hold one case, and those take this short way.
    fn takes_line_as_case(&mut self) -> Result<bool> {
        let Shape::Fixed(numbers) = self.format.shape else { return Ok(false) };
        let is_new_line = self.rest().is_empty() && self.read_numbers()?;
        // A zero may end the input.
        let is_case = is_new_line && self.numbers.len() == numbers && self.numbers[0] != 0;
        self.used += if is_case { numbers } else { 0 };
        Ok(is_case)
    }

    fn case(&mut self, case: &mut Case) -> Result<Next> {
        case.clear();
        let ends_at_zero = self.format.layout == Layout::UntilZero;
        match self.format.shape {
            Shape::Row { read, .. } => return self.text(read, case),
            Shape::Line => return self.text(|line| Ok(coding::of_text(line.trim())), case),
            Shape::Words => return self.words(case),
            _ => {}
        }
        if !self.more()? {
            return Ok(Next::End);
        }
        let start = self.lines.number;
        match self.format.shape {
            Shape::Fixed(numbers) | Shape::Signed(numbers) => {
                self.fill(case, numbers, start)?;
                if ends_at_zero && case.iter().all(|&number| number == 0) {
                    return Ok(Next::Zero);
                }
            }
            _ if ends_at_zero && self.rest()[0] == 0 => {
                self.used += 1;
                return Ok(Next::Zero);
            }
            Shape::List(list) => self.list(list, case, start)?,
            Shape::Nested(groups) => self.nested(groups, case, start)?,
            _ => {}
        }
        if !self.rest_was_checked && !self.rest_is_whole() {
            return Err(self.too_long(case.len(), start));
        }
        self.rest_was_checked = true;
        Ok(Next::Case)
    }

    fn count(&mut self) -> Result<usize> {
        let more = self.more().map_err(|error| error!("count-first", error))?;
        let is_text = matches!(self.format.shape, Shape::Row { .. } | Shape::Line);
        let count = if more && !(is_text && self.rest().len() > 1) { self.as_count(self.rest()[0]) } else { None };
        let count = count.ok_or_else(|| self.here(error!("count-missing")))?;
        self.used += 1;
        Ok(count)
    }
}

impl Format {
    /// Hands each case and its answer to `each` as soon as it is read.
    pub fn read(
        self,
        input: &mut dyn Read,
        answer: &dyn Fn(&[u64]) -> Result<Answer>,
        each: &mut dyn FnMut(&[u64], &str) -> Result<()>,
    ) -> Result<()> {
        let mut reader = Reader {
            lines: Lines::new(input, limits::FILE_BYTES),
            format: self,
            answer,
            bytes: Vec::new(),
            numbers: Vec::new(),
            used: 0,
            rest_was_checked: false,
            has_data: false,
        };
        let case_count = match self.layout {
            Layout::Single => Some(1),
            Layout::Counted => Some(reader.count()?),
            Layout::UntilEnd | Layout::UntilZero => None,
        };
        let (mut case, mut found) = (Case::new(), 0);
        while Some(found) != case_count {
            let numbers = if reader.takes_line_as_case()? {
                &reader.numbers
            } else {
                match (reader.case(&mut case)?, case_count) {
                    (Next::End, None) => return Ok(()),
                    (Next::End, Some(case_count)) => {
                        return Err(reader.here(error!("cases-fewer", found, promised = case_count)));
                    }
                    (Next::Zero, _) => break,
                    (Next::Case, _) => &case,
                }
            };
            each(numbers, &answer(numbers).map_err(|error| reader.here(error))?)?;
            found += 1;
        }
        if !reader.rest().is_empty() || reader.line()?.is_some() {
            return Err(reader.here(match case_count {
                Some(_) if self.layout == Layout::Single => error!("case-single"),
                Some(case_count) => error!("cases-more", promised = case_count),
                None => error!("after-zero"),
            }));
        }
        Ok(())
    }
}
