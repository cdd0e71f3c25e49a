//! Work on every core.

use std::{
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

/// As the main thread has, on most systems.
const STACK_BYTES: usize = 8 << 20;

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Starts `work` on these indices in turn, and returns the results sorted by index. `on_done` hears how many are finished.
pub fn map<T: Send>(indices: &[usize], work: impl Fn(usize) -> T + Sync, mut on_done: impl FnMut(usize)) -> Vec<T> {
    let (next, mut results) = (&AtomicUsize::new(0), Vec::new());
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..count().min(indices.len()) {
            let (sender, work) = (sender.clone(), &work);
            let mut taken = std::iter::from_fn(|| indices.get(next.fetch_add(1, Ordering::Relaxed)));
            let run = move || taken.try_for_each(|&index| sender.send((index, work(index))));
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run).expect("a thread can be started");
        }
        drop(sender);
        for result in finished {
            results.push(result);
            on_done(results.len());
        }
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
