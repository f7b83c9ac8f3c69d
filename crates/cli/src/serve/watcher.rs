//! Makes the preview look again when a file changes, so that open pages follow with no request.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, PathOp, RecommendedWatcher, Watcher};

use super::preview::Preview;
use crate::failure::Failure;
use crate::terminal::Terminal;

/// One save is a burst of events. It is over after this long with none, or is cut off.
const QUIET: Duration = Duration::from_millis(2);
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// Network drives send no events, and nor does the clock when a lesson's date comes.
const UNPROMPTED: Duration = Duration::from_secs(1);

type Events = Receiver<notify::Result<Event>>;

pub(super) fn watch(preview: &Preview, terminal: Terminal) {
    // This sender outlives a watcher that fails to start, which leaves the unprompted looks.
    let (sender, events) = mpsc::channel();
    // Reading a file is an event too, and would make each look cause the next.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(sender.clone(), config)
        .inspect_err(|cause| {
            terminal.warn(&Failure::new(
                format!("cannot watch files: {cause}"),
                "an edit will take a second to show",
            ));
        })
        .ok();
    let mut watched = BTreeSet::new();
    loop {
        let start = Instant::now();
        let folders: BTreeSet<_> = preview.look().sources.folders().iter().cloned().collect();
        if let Some(watcher) = watcher.as_mut().filter(|_| folders != watched) {
            rewatch(watcher, &watched, &folders);
            watched = folders;
            // A file may have come into a new folder before its watch began.
            continue;
        }
        // On a huge course, looking unprompted still takes a small share of one core.
        let patience = (start.elapsed() * 50).clamp(UNPROMPTED, 10 * UNPROMPTED);
        for event in burst(&events, patience) {
            // A folder's watch goes with it, even if another of that name takes its place.
            if matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))) {
                watched.retain(|folder: &PathBuf| {
                    !event.paths.iter().any(|gone| folder.starts_with(gone))
                });
            }
        }
    }
}

/// Each folder is watched by itself, to keep out of `.git`, `node_modules` and the output.
fn rewatch(watcher: &mut RecommendedWatcher, old: &BTreeSet<PathBuf>, new: &BTreeSet<PathBuf>) {
    let dropped = old.difference(new).map(PathOp::unwatch);
    let mut changes: Vec<_> =
        dropped.chain(new.difference(old).map(PathOp::watch_non_recursive)).collect();
    // A folder that cannot be watched has just gone, or is left to the unprompted looks.
    while let Err(error) = watcher.update_paths(changes) {
        if error.remaining.is_empty() {
            break;
        }
        changes = error.remaining;
    }
}

fn burst(events: &Events, patience: Duration) -> Vec<Event> {
    let Ok(first) = events.recv_timeout(patience) else { return Vec::new() };
    let start = Instant::now();
    let rest = std::iter::from_fn(|| {
        events.recv_timeout(QUIET).ok().filter(|_| start.elapsed() < LONGEST_BURST)
    });
    [first].into_iter().chain(rest).flatten().collect()
}
