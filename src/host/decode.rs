//! Bytes to text, as people save it: in any encoding, with any line ends, and perhaps a final Ctrl-Z.

use crate::{
    error::{Error, Result},
    language::words::count,
};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytes;
use std::{
    borrow::Cow,
    io::{BufRead, BufReader, Read},
};

/// DOS ends a text file with it.
const CTRL_Z: u8 = 0x1a;
/// The detector is slow, and needs no more than this after the first byte that is not UTF-8.
const SAMPLE_BYTES: usize = 100_000;

/// The detector takes a few Chinese characters for Cyrillic. So where every byte past ASCII is half of a common
/// Chinese character, it is given a country that uses both GBK and Big5.
fn country_hint(bytes: &[u8]) -> Option<&'static [u8]> {
    let mut pairs = bytes.split(u8::is_ascii).flat_map(|run| run.chunks(2));
    pairs.all(|pair| matches!(pair, [0xa1..=0xd7, 0xa1..=0xfe])).then_some(b"sg")
}

fn detector() -> EncodingDetector {
    EncodingDetector::new(Iso2022JpDetection::Deny)
}

/// A piece of a text. What the detector has seen of earlier pieces helps it, and a byte-order mark overrules it.
fn decode<'a>(bytes: &'a [u8], detector: &mut EncodingDetector) -> Cow<'a, str> {
    let valid = match str::from_utf8(bytes) {
        Ok(text) => return text.trim_start_matches('\u{feff}').into(),
        Err(error) => error.valid_up_to(),
    };
    detector.feed(&bytes[..bytes.len().min(valid + SAMPLE_BYTES)], false);
    detector.feed(b"\n", false);
    detector.guess(country_hint(bytes), Utf8Detection::Deny).decode(bytes).0
}

fn too_large(most: usize) -> Error {
    over_limit!("input-too-large", most = count(most))
}

fn check_is_text(text: &str) -> Result<()> {
    if text.contains('\0') { Err(error!("input-not-text")) } else { Ok(()) }
}

/// Any bytes as text, with `\n` after each line.
pub fn lossy(bytes: &[u8]) -> String {
    let text = decode(bytes, &mut detector()).replace("\r\n", "\n");
    text.split_terminator(['\n', '\r']).flat_map(|line| [line.trim_end_matches(char::from(CTRL_Z)), "\n"]).collect()
}

/// A whole text file of at most `most` bytes, with `\n` after each line.
pub fn text(source: impl Read, most: usize) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most {
        return Err(too_large(most));
    }
    let text = lossy(&bytes);
    check_is_text(&text)?;
    Ok(text)
}

/// The lines of a stream, one at a time, without waiting for more input than a line needs.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    detector: Box<EncodingDetector>,
    /// A terminal reports the end of input only once.
    has_ended: bool,
    /// The last line ended in `\r`, so a `\n` that comes next belongs to it.
    is_after_return: bool,
    longest: usize,
    /// The number of the line last read, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    /// Waits for the first input. A line may have `longest` bytes.
    pub fn new(source: impl Read + 'a, longest: usize) -> Self {
        let mut source = BufReader::new(source);
        // An error comes again at the next read.
        let start = source.fill_buf().ok();
        let has_ended = start.is_some_and(<[u8]>::is_empty);
        // The transcoder waits for three bytes, which would hold up a first line such as `y`.
        let is_short_line = matches!(start, Some([b'\n'] | [_, b'\n']));
        let source: Box<dyn Read> =
            if is_short_line { Box::new(source) } else { Box::new(DecodeReaderBytes::new(source)) };
        let (source, detector) = (BufReader::new(source), Box::new(detector()));
        Lines { source, detector, has_ended, is_after_return: false, longest, number: 0 }
    }

    /// Lets `read` start on the next line where it lies, and say how far it got. Unless that is the line's end,
    /// the line is left for `read_line`, and this gives false.
    #[inline(always)]
    pub fn read_in_place(&mut self, read: impl FnOnce(&[u8]) -> usize) -> bool {
        let buffer = self.source.buffer();
        let start = usize::from(self.is_after_return && buffer.first() == Some(&b'\n'));
        let end = start + read(&buffer[start..]);
        let Some(&last @ (b'\n' | b'\r')) = buffer.get(end) else { return false };
        self.source.consume(end + 1);
        self.is_after_return = last == b'\r';
        self.number += 1;
        true
    }

    /// Puts the bytes of the next line in `line`, without its end. False if there is none.
    pub fn read_line(&mut self, line: &mut Vec<u8>) -> Result<bool> {
        line.clear();
        let mut is_complete = false;
        while !is_complete && !self.has_ended {
            let buffer = self.source.fill_buf()?;
            self.has_ended = buffer.is_empty();
            if std::mem::take(&mut self.is_after_return) && buffer.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            let length = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            is_complete = length < buffer.len();
            self.is_after_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(is_complete));
            if line.len() > self.longest {
                return Err(too_large(self.longest).at_line(self.number + 1));
            }
        }
        if !is_complete && line.is_empty() {
            return Ok(false);
        }
        self.number += 1;
        line.pop_if(|last| *last == CTRL_Z);
        Ok(true)
    }

    /// The text of the line that `read_line` has just given.
    pub fn decode<'l>(&mut self, line: &'l [u8]) -> Result<Cow<'l, str>> {
        let text = decode(line, &mut self.detector);
        check_is_text(&text).map_err(|error| error.at_line(self.number))?;
        Ok(text)
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        let mut line = Vec::new();
        Ok(if self.read_line(&mut line)? { Some(self.decode(&line)?.into_owned()) } else { None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one piece for each read. A read after the last is one that would wait for the user, and panics.
    struct Terminal(Vec<&'static [u8]>);

    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.remove(0).read(buffer)
        }
    }

    #[test]
    fn nothing_is_read_after_the_end() {
        let mut lines = Lines::new(Terminal(vec![b"1 2", b""]), 100);
        assert_eq!((lines.next_line(), lines.next_line()), (Ok(Some("1 2".into())), Ok(None)));
        assert_eq!(Lines::new(Terminal(vec![b""]), 100).next_line(), Ok(None));
    }

    #[test]
    fn a_short_first_line_is_not_held_up() {
        for (typed, line) in [("\n", ""), ("y\n", "y"), ("y\r\n", "y")] {
            assert_eq!(Lines::new(Terminal(vec![typed.as_bytes()]), 100).next_line(), Ok(Some(line.into())));
        }
    }
}
