//! The examples on a page of the manual, which the tests check and the benchmark times.

use pulldown_cmark::{CodeBlockKind::Fenced, Event, Parser, Tag, TextMergeStream};

pub enum Step {
    /// A fence such as `markdown FILE` or `text FILE` makes a file.
    File {
        name: String,
        text: String,
    },
    /// A line `$ grundy …` of a `console` block, and the lines under it.
    Command {
        line: String,
        shown: String,
    },
    /// The first line of a lesson's cell.
    Cell(String),
    Link(String),
}

pub fn steps(page: &str) -> Vec<Step> {
    let (mut events, mut steps) = (TextMergeStream::new(Parser::new(page)), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &event {
            steps.push(Step::Link(dest_url.to_string()));
        }
        let Event::Start(Tag::CodeBlock(Fenced(info))) = event else { continue };
        let Some(Event::Text(body)) = events.next() else { continue };
        match info.split_once(' ').unwrap_or((&info, "")) {
            ("grundy", _) => steps.extend(body.lines().next().map(|line| Step::Cell(line.into()))),
            ("console", "") => {
                for example in format!("\n{body}").split("\n$ grundy ").skip(1) {
                    let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                    steps.push(Step::Command { line: line.into(), shown: shown.into() });
                }
            }
            (_, "") => {}
            (_, name) => steps.push(Step::File { name: name.into(), text: body.to_string() }),
        }
    }
    steps
}
