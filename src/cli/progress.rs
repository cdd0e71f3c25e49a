//! A progress bar on standard error, for work that turns out to be long.

use crate::system::native;
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    io::IsTerminal,
    time::{Duration, Instant},
};

/// Work that ends sooner gets no bar.
const DELAY: Duration = Duration::from_millis(300);

pub fn during<T>(work: impl FnOnce() -> T) -> T {
    native::with_progress(listener(), work)
}

/// The bar takes itself off the screen when the listener is dropped.
fn listener() -> native::ProgressListener {
    let (started, visible) = (Instant::now(), std::io::stderr().is_terminal());
    let mut bar = None;
    Box::new(move |done, total| {
        if visible && started.elapsed() > DELAY {
            let bar = bar.get_or_insert_with(ProgressBar::no_length);
            if bar.length() != Some(total) {
                let template = if total == 0 { "{human_pos} ({elapsed})" } else { "[{bar:40}] {percent}% ({elapsed})" };
                let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
                bar.set_style(style.progress_chars("=> "));
                bar.set_length(total);
            }
            bar.set_position(done);
        }
        true
    })
}
