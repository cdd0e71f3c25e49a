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

/// The results of `work` for each index below `jobs`, in order. `on_done` hears how many are finished.
pub fn map<T: Send>(jobs: usize, work: impl Fn(usize) -> T + Sync, mut on_done: impl FnMut(usize)) -> Vec<T> {
    let (next, mut results) = (&AtomicUsize::new(0), Vec::new());
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..count().min(jobs) {
            let (sender, work) = (sender.clone(), &work);
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let run = move || {
                indices.take_while(|&index| index < jobs).try_for_each(|index| sender.send((index, work(index))))
            };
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
