//! Threads with stacks deep enough for the compiler.

use std::thread;

use carom_site::STACK_BYTES;

use crate::failure::{Failure, Result};

/// A thread that may run the compiler, which recurses deeply.
pub(crate) fn deep_thread() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

pub(crate) fn with_deep_stacks<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    rayon::ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        .build_global()
        .map_err(Failure::no_thread)?;
    let worker = deep_thread().spawn(work).map_err(Failure::no_thread)?;
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
