//! Bytes to text, as people save it: any line ends, a byte-order mark, UTF-16, GBK, a final Ctrl-Z.

use crate::{error::Result, language::words::count};
use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::{borrow::Cow, io::Read};

/// UTF-16, by its mark or by the zero bytes beside ASCII letters.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// In Windows-1252 an accent and the letter after it often make a valid character of GBK, but a rare one, in a Latin word.
fn looks_western(bytes: &[u8]) -> bool {
    let is_letter = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_alphabetic);
    let (mut at, mut common, mut in_words) = (0, 0, 0);
    while at + 1 < bytes.len() {
        match bytes[at..] {
            [0..0x80, ..] => {
                at += 1;
                continue;
            }
            [0xa1..=0xd7, 0xa1..=0xff, ..] => common += 1,
            // The second byte of the character before may look like a letter.
            _ if is_letter(at.checked_sub(1)) && (at < 2 || bytes[at - 2].is_ascii()) => in_words += 1,
            [0xc0..=0xff, ..] if is_letter(Some(at + 1)) && is_letter(Some(at + 2)) => in_words += 1,
            _ => {}
        }
        at += 2;
    }
    in_words > common
}

pub fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let chinese = || if looks_western(bytes) { None } else { strictly(GB18030) };
    strictly(UTF_8).or_else(chinese).unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn too_large(most: usize) -> crate::error::Error {
    over_limit!("input-too-large", most = count(most))
}

/// Lines one at a time, without waiting for more input than the line needs.
pub struct Lines<R> {
    source: R,
    wide: Option<Decoder>,
    started: bool,
    /// A keyboard says that only once.
    ended: bool,
    buffer: Vec<u8>,
    at: usize,
    after_cr: bool,
    most: usize,
    /// The number of the line last read, from 1.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    /// `most` is the longest line, in bytes.
    pub fn new(source: R, most: usize) -> Self {
        Lines {
            source,
            wide: None,
            started: false,
            ended: false,
            buffer: Vec::new(),
            at: 0,
            after_cr: false,
            most,
            number: 0,
        }
    }

    fn refill(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let mut chunk = [0; 16384];
        let mut read = self.source.read(&mut chunk)?;
        if !std::mem::replace(&mut self.started, true) {
            if read == 1 && chunk[0] != b'\n' {
                read += self.source.read(&mut chunk[1..])?;
            }
            self.wide = utf16(&chunk[..read]).map(Encoding::new_decoder_with_bom_removal);
        }
        (self.at, self.ended) = (0, read == 0);
        self.buffer = match &mut self.wide {
            Some(decoder) => {
                let mut text = String::with_capacity(read * 3 + 16);
                let _ = decoder.decode_to_string(&chunk[..read], &mut text, false);
                text.into_bytes()
            }
            None => chunk[..read].to_vec(),
        };
        Ok(read > 0)
    }

    /// Lets `read` start on the next line where it lies, and say how far it got. Unless that is the line's end,
    /// the line is left for `read_line`, and this gives false.
    #[inline(always)]
    pub fn read_in_place(&mut self, read: impl FnOnce(&[u8]) -> usize) -> bool {
        let start = self.at + usize::from(self.after_cr && self.buffer.get(self.at) == Some(&b'\n'));
        let end = start + read(&self.buffer[start..]);
        let Some(&last @ (b'\n' | b'\r')) = self.buffer.get(end) else { return false };
        (self.at, self.after_cr) = (end + 1, last == b'\r');
        self.number += 1;
        true
    }

    /// Puts the next line in `line`, without its end. False if there is none.
    pub fn read_line(&mut self, line: &mut Vec<u8>) -> Result<bool> {
        line.clear();
        loop {
            if self.at == self.buffer.len() {
                if self.refill()? {
                    continue;
                } else if line.is_empty() {
                    return Ok(false);
                }
                break;
            }
            let rest = &self.buffer[self.at..];
            if std::mem::take(&mut self.after_cr) && rest[0] == b'\n' {
                self.at += 1;
                continue;
            }
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            self.at += end.map_or(rest.len(), |end| end + 1);
            if line.len() > self.most {
                return Err(too_large(self.most).at_line(self.number + 1));
            }
            if let Some(end) = end {
                self.after_cr = rest[end] == b'\r';
                break;
            }
        }
        self.number += 1;
        if line.starts_with(b"\xef\xbb\xbf") {
            line.drain(..3);
        }
        line.pop_if(|last| *last == 0x1a);
        Ok(true)
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        let mut line = Vec::new();
        Ok(if self.read_line(&mut line)? { Some(eight_bit(&line).into_owned()) } else { None })
    }
}

/// A whole file of at most `most` bytes, with `\n` line ends.
pub fn text(source: impl Read, most: usize) -> Result<String> {
    let mut lines = Lines::new(source, most);
    let (mut bytes, mut line) = (Vec::new(), Vec::new());
    while lines.read_line(&mut line)? {
        bytes.extend(&line);
        bytes.push(b'\n');
        if bytes.len() > most + 1 {
            return Err(too_large(most));
        }
    }
    // Judged as a whole, since one short line of GBK can pass for UTF-8.
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| eight_bit(error.as_bytes()).into_owned()))
}

#[cfg(test)]
#[test]
fn western_and_chinese_text_are_told_apart() {
    for text in ["début fin", "créée x", "état a", "Größe b", "café b", "niño año", "über a", "l’autre x"] {
        assert_eq!(eight_bit(&WINDOWS_1252.encode(text).0), text);
    }
    for text in ["起点 终点", "a点 b点", "鑫 a", "節點 終點", "A甲 鑫B 乙", "２ ４５"] {
        assert_eq!(eight_bit(&GB18030.encode(text).0), text);
    }
}

#[cfg(test)]
#[test]
fn nothing_is_read_after_the_end() {
    /// After Ctrl-D, a keyboard would wait for more.
    struct Keyboard(Vec<&'static [u8]>);
    impl Read for Keyboard {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.remove(0).read(buffer)
        }
    }
    let (mut lines, mut line) = (Lines::new(Keyboard(vec![b"1 2", b"", b"later\n"]), 100), Vec::new());
    assert_eq!((lines.read_line(&mut line), &line[..]), (Ok(true), &b"1 2"[..]));
    assert_eq!(lines.read_line(&mut line), Ok(false));
}
