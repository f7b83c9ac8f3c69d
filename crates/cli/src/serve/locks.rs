//! Locks that outlive a panic, since a fault on one page must not end the preview.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What the preview's locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
