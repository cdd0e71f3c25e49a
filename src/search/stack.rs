//! Room on the stack for a deep recursion.

/// Makes a recursive call, on a fresh piece of stack if this one is nearly used up.
#[inline(always)]
pub fn recurse<T>(call: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 * 1024, 16 * 1024 * 1024, call)
}
