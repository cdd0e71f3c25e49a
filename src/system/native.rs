//! Who hears of the progress of long work, and the language that the environment asks for.

use crate::language::Lang;
use std::cell::RefCell;

/// Takes the work done and the total (0 if unknown), and says whether to go on.
pub type ProgressListener = Box<dyn FnMut(u64, u64) -> bool>;

thread_local!(static LISTENER: RefCell<Option<ProgressListener>> = const { RefCell::new(None) });

/// Runs `work` with `listener` hearing of its progress.
pub fn with_progress<T>(listener: ProgressListener, work: impl FnOnce() -> T) -> T {
    let before = LISTENER.replace(Some(listener));
    let result = work();
    LISTENER.set(before);
    result
}

/// Returns whether to go on.
pub fn report_progress(done: u64, total: u64) -> bool {
    LISTENER.with_borrow_mut(|listener| listener.as_mut().is_none_or(|listener| listener(done, total)))
}

/// The language that the environment asks for.
pub fn preferred_language() -> Lang {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // As in gettext, this list of wishes comes first, unless a script has asked for no language at all.
    let wishes = set("LANGUAGE").filter(|_| !matches!(set("LC_ALL").as_deref(), Some("C" | "POSIX")));
    let known = |wish: &str| Lang::ALL.into_iter().find(|lang| wish.starts_with(lang.code()));
    if let Some(lang) = wishes.and_then(|wishes| wishes.split(':').find_map(known)) {
        return lang;
    }
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
    if locale.is_some_and(|name| name.starts_with("zh")) { Lang::Zh } else { Lang::En }
}
