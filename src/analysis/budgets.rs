//! How much each kind of search may spend. Every one of them shows progress and can be cancelled.

use crate::{
    host::{self, monitor},
    limits,
    search::{Budget, Limits},
};

const UNLIMITED: Limits = Limits { calls: u64::MAX, depth: usize::MAX, states: usize::MAX };

/// No search goes past the limits of the host.
fn within(limits: Limits) -> Budget {
    let most = host::current().search_limits();
    let limits = Limits {
        calls: limits.calls.min(most.calls),
        depth: limits.depth.min(most.depth),
        states: limits.states.min(most.states),
    };
    Budget::new(limits, |calls| monitor::report(calls, 0))
}

pub fn full() -> Budget {
    within(UNLIMITED)
}

pub fn of_calls(calls: u64) -> Budget {
    within(Limits { calls, ..UNLIMITED })
}

/// For a search that is recorded, and so must leave memory for the record.
pub fn recorded(calls: u64) -> Budget {
    within(Limits { calls, depth: limits::TRACE_DEPTH, ..UNLIMITED })
}

/// For optional values, which nobody should have to wait for.
pub fn quick(calls: u64) -> Budget {
    within(Limits { calls, depth: 20_000, states: 400_000 })
}
