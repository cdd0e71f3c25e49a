//! Where results go and how they look there, as the flags that go with every command say.

use super::{graphviz, progress};
use crate::{
    document::{Block, CommandResult, Content, Role},
    error::{Error, Result},
    language::{Code, Lang, OutcomeNotation},
    render::{self, Format, ansi, text::TextOptions},
    system::atomic::{self, Buffered},
};
use anstream::AutoStream;
use clap::{Args, ColorChoice};
use same_file::Handle;
use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

/// Longer lines of prose are hard to read.
const WIDEST: usize = 100;

pub const PAGE_FORMATS: [Format; 2] = [Format::Html, Format::Markdown];
pub const PROSE_FORMATS: [Format; 3] = [Format::Text, Format::Html, Format::Markdown];

/// How a command that ran to its end came out, which decides its exit code.
pub enum Ending {
    Done,
    FoundFault,
    /// `stress` found no fault, but tried too little to say that there is none.
    Inconclusive,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Everywhere")]
pub struct Console {
    /// The language [default: from the locale]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    lang: Option<Lang>,
    /// The language of programs [default: cpp; on a screen, the last one selected]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    pub code: Option<Code>,
    /// Write loss and win in words, or as P and N
    #[arg(long, global = true, value_enum, ignore_case = true, default_value = "words")]
    pub notation: OutcomeNotation,
    /// When to use colour; NO_COLOR is honoured
    #[arg(long, global = true, value_enum, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// The format [default: from the extension of -o, else text]
    #[arg(long = "format", id = "format", value_name = "FORMAT", global = true, value_enum, ignore_case = true)]
    pub named_format: Option<Format>,
    /// Write to this file
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// Without a byte-order mark, Excel reads a CSV file in the system's own encoding. Other programs may trip over one,
/// so it is left out where it changes nothing.
fn mark_for_excel(content: &Content, format: Format, out: &mut Buffered) -> Result<()> {
    let is_needed = format == Format::Csv && matches!(content, Content::Rows(data) if !data.is_ascii());
    Ok(out.write_all(if is_needed { "\u{feff}".as_bytes() } else { &[] })?)
}

/// Writes a result to a file, whole or not at all.
pub fn save(content: &Content, title: &str, format: Format, path: &Path) -> Result<()> {
    atomic::write(path, |out| {
        mark_for_excel(content, format, out)?;
        render::write(content, title, format, TextOptions::PAPER, &graphviz::convert, out)
    })
}

impl Console {
    pub fn in_colour(color: ColorChoice) -> Console {
        Console { color, ..Console::default() }
    }

    /// The format asked for by `--format` or by the output's extension.
    pub fn format(&self) -> Result<Option<Format>> {
        match (self.named_format, &self.output) {
            (None, Some(path)) => Format::of_path(path),
            (named, _) => Ok(named),
        }
    }

    /// For output that has one form, whatever its file is called.
    pub fn only_text(&self) -> Result<()> {
        self.named_format.unwrap_or(Format::Text).among(&[Format::Text]).map(drop)
    }

    /// For a file whose place another program decides, in a folder that may not be there yet.
    pub fn install(&self, bytes: &[u8]) -> Result<()> {
        self.only_text()?;
        if let Some(folder) = self.output.as_deref().and_then(Path::parent) {
            std::fs::create_dir_all(folder).map_err(|error| Error::from(error).at(folder.display()))?;
        }
        self.text(bytes)
    }

    pub fn is_text_on_stdout(&self) -> bool {
        self.output.is_none() && self.named_format.is_none_or(|format| format == Format::Text)
    }

    pub fn is_interactive(&self) -> bool {
        self.is_text_on_stdout() && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// For a screen that opens after standard input has been read to its end.
    pub fn read_keys_from_terminal(&self) {
        #[cfg(unix)]
        if io::stdout().is_terminal() {
            // If this fails, there is no terminal to read keys from, which the caller finds next.
            let _ = rustix::stdio::dup2_stdin(io::stdout());
        }
    }

    pub fn has_full_screen(&self) -> bool {
        self.is_interactive() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    fn options_on(&self, terminal: bool, automatic: anstream::ColorChoice) -> TextOptions {
        let width = match terminal.then(crossterm::terminal::size) {
            Some(Ok((columns @ 1.., _))) => usize::from(columns).min(WIDEST),
            _ => TextOptions::PAPER.width,
        };
        let colour = self.color == ColorChoice::Always
            || self.color == ColorChoice::Auto && automatic != anstream::ColorChoice::Never;
        TextOptions { width, ascii: self.ascii, colour }
    }

    pub fn options(&self) -> TextOptions {
        match self.output {
            Some(_) => self.options_on(false, anstream::ColorChoice::Never),
            None => self.options_on(io::stdout().is_terminal(), AutoStream::choice(&io::stdout())),
        }
    }

    /// Lets `fill` write to the output file, or else to standard output.
    pub fn write(&self, fill: impl FnOnce(&mut Buffered) -> Result<()>) -> Result<()> {
        if let Some(path) = &self.output {
            return atomic::write(path, fill);
        }
        // anstream turns colours into console calls where Windows needs that; other bytes go as they are.
        let mut stdout: Box<dyn Write> = if self.is_text_on_stdout() {
            Box::new(AutoStream::always(io::stdout().lock()))
        } else {
            Box::new(io::stdout().lock())
        };
        let mut out = Buffered::new(&mut stdout);
        let result = fill(&mut out);
        result.and(out.flush().map_err(Error::from))
    }

    pub fn text(&self, bytes: &[u8]) -> Result<()> {
        self.write(|out| Ok(out.write_all(bytes)?))
    }

    pub fn show(&self, blocks: &[Block]) -> Result<()> {
        self.write(|out| ansi::write(blocks, self.options(), out))
    }

    pub fn report(&self, result: &dyn CommandResult, title: &str) -> Result<()> {
        self.report_as(self.format()?.unwrap_or(Format::Text), self.output_file().is_some(), result, title)
    }

    /// For a result whose CSV is meant for a spreadsheet, even when the shell's `>` makes the file.
    pub fn spreadsheet(&self, usual: Format, result: &dyn CommandResult, title: &str) -> Result<()> {
        let stdout = Handle::stdout().and_then(|stdout| stdout.as_file().metadata());
        let is_redirected = self.output.is_none() && stdout.is_ok_and(|file| file.is_file() && file.len() == 0);
        self.report_as(self.format()?.unwrap_or(usual), self.output_file().is_some() || is_redirected, result, title)
    }

    /// What `-o` names, unless that is a device or a pipe.
    pub fn output_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !atomic::is_stream(path))
    }

    fn report_as(&self, format: Format, is_for_excel: bool, result: &dyn CommandResult, title: &str) -> Result<()> {
        if self.output.is_none() && matches!(format, Format::Png | Format::Pdf) && io::stdout().is_terminal() {
            bail!("binary-on-terminal");
        }
        let content = &progress::during(|| render::content(result, format))?;
        self.warn(render::warning(content, format).into_iter().collect());
        let write = || {
            self.write(|out| {
                if is_for_excel {
                    mark_for_excel(content, format, out)?;
                }
                render::write(content, title, format, self.options(), &graphviz::convert, out)
            })
        };
        if self.output.is_none() { write() } else { progress::during(write) }
    }

    /// A recursion that failed is a fault that was found. Output that is not text may have had no place to say why.
    pub fn end_with(&self, result: &dyn CommandResult) -> Ending {
        let Some(fault) = result.fault() else { return Ending::Done };
        if !self.is_text_on_stdout() {
            self.tell(&[fault]);
        }
        Ending::FoundFault
    }

    /// Says something on standard error.
    pub fn tell(&self, blocks: &[Block]) {
        let mut options = self.options_on(io::stderr().is_terminal(), AutoStream::choice(&io::stderr()));
        // In a log or an editor, a message is one line that starts with its place.
        if !io::stderr().is_terminal() {
            options.width = usize::MAX;
        }
        let _ = ansi::write(blocks, options, &mut AutoStream::always(io::stderr().lock()));
    }

    /// Says something that a script has no need to hear.
    pub fn tell_a_person(&self, blocks: &[Block]) {
        if io::stderr().is_terminal() {
            self.tell(blocks);
        }
    }

    pub fn print_error(&self, error: &Error) {
        self.tell(&[Block::error(error)]);
    }

    pub fn warn(&self, warnings: Vec<String>) {
        self.tell(&warnings.into_iter().map(|warning| Block::styled(Role::Mark, warning)).collect::<Vec<_>>());
    }
}
