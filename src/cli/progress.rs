//! A progress bar on standard error, for work that turns out to be long.

use crate::system::native;
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    cell::RefCell,
    io::IsTerminal,
    time::{Duration, Instant},
};

/// Work that ends sooner gets no bar.
const DELAY: Duration = Duration::from_millis(300);

thread_local!(static BAR: RefCell<Option<ProgressBar>> = const { RefCell::new(None) });

/// Takes the bar off the screen, so that something else can be printed.
pub fn clear() {
    if let Some(bar) = BAR.take() {
        bar.finish_and_clear();
    }
}

pub fn during<T>(work: impl FnOnce() -> T) -> T {
    let (started, visible) = (Instant::now(), std::io::stderr().is_terminal());
    let watcher = move |done, total| {
        if visible && started.elapsed() > DELAY {
            BAR.with_borrow_mut(|bar| {
                let bar = bar.get_or_insert_with(ProgressBar::no_length);
                if bar.length() != Some(total) {
                    let template =
                        if total == 0 { "{human_pos} ({elapsed})" } else { "[{bar:40}] {percent}% ({elapsed})" };
                    bar.set_style(
                        ProgressStyle::with_template(template)
                            .map_or_else(|_| ProgressStyle::default_bar(), |style| style.progress_chars("=> ")),
                    );
                    bar.set_length(total);
                }
                bar.set_position(done);
            });
        }
        true
    };
    let result = native::with_progress(Box::new(watcher), work);
    clear();
    result
}
