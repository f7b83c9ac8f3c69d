// Two tabs would each write their own work over the other's, so only the first may save.

/** In milliseconds. A page that is being reloaded takes a moment to let go. */
const PATIENCE = 1000;

/**
 * Whether no other tab has this package open for this learner. Where a browser has no locks, as over plain HTTP, it says so too.
 * @param {string} learner
 * @returns {Promise<boolean>}
 */
export const isOnlyTab = (learner) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), PATIENCE);
    const holdUntilClosed = () => new Promise(() => resolve(true));
    navigator.locks
      .request(`carom ${location.pathname} ${learner}`, { signal: waiting.signal }, holdUntilClosed)
      .catch(() => resolve(!waiting.signal.aborted));
  });
