//! Makes the preview look again when a file changes, so that open pages follow with no request.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::preview::Preview;
use crate::failure::{Failure, Result};
use crate::terminal::Terminal;
use crate::threads::deep_thread;

/// One save is a burst of events. It is over after this long with none, or is cut off.
const QUIET: Duration = Duration::from_millis(2);
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// Network drives send no events, and nor does the clock when a lesson's date comes.
const UNPROMPTED: Duration = Duration::from_secs(1);

#[derive(PartialEq)]
enum Change {
    InCourse,
    /// A watch goes with its folder, even if another of that name takes its place.
    RootHasGone,
}

pub(super) fn start(preview: &'static Preview, terminal: Terminal) -> Result {
    deep_thread().spawn(move || follow(preview, terminal)).map(drop).map_err(Failure::no_thread)
}

fn follow(preview: &'static Preview, terminal: Terminal) {
    // This sender outlives a watcher that fails to start, which leaves the unprompted looks.
    let (sender, changes) = mpsc::channel();
    loop {
        let _watcher = watch_root(preview, sender.clone()).inspect_err(|cause| {
            let message = format!("cannot watch files: {cause}");
            terminal.warn(&Failure::new(message, "an edit will take a second to show"));
        });
        while !burst(&changes, look(preview)).contains(&Change::RootHasGone) {}
        while !preview.root.is_dir() {
            thread::sleep(look(preview));
        }
    }
}

/// Gives the time until the next unprompted look, which takes a small share of one core even on a huge course.
fn look(preview: &Preview) -> Duration {
    let start = Instant::now();
    preview.look();
    (start.elapsed() * 50).clamp(UNPROMPTED, 10 * UNPROMPTED)
}

/// One watch covers the course, since macOS allows a process only about twenty.
fn watch_root(
    preview: &'static Preview,
    changes: Sender<Change>,
) -> notify::Result<RecommendedWatcher> {
    let report = move |event: notify::Result<Event>| {
        // An error may stand for events that were lost.
        if let Some(change) = event.map_or(Some(Change::InCourse), |event| judge(&event, preview)) {
            let _ = changes.send(change);
        }
    };
    // Reading a file is an event too, and would make each look cause the next.
    // A link counts only if it leads into the course, which is watched already.
    let config =
        Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(report, config)?;
    watcher.watch(&preview.root, RecursiveMode::Recursive)?;
    Ok(watcher)
}

fn judge(event: &Event, preview: &Preview) -> Option<Change> {
    let is_loss =
        matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
    if is_loss && event.paths.contains(&preview.root) {
        return Some(Change::RootHasGone);
    }
    let matters = event.paths.is_empty() || event.paths.iter().any(|path| !is_noise(path, preview));
    matters.then_some(Change::InCourse)
}

/// The work of git, an editor, npm or a build. A hidden file that is published waits for an unprompted look.
fn is_noise(path: &Path, preview: &Preview) -> bool {
    let names = path.strip_prefix(&preview.root).into_iter().flatten();
    let mut names = names.map(|name| name.to_string_lossy());
    path.starts_with(&preview.out)
        || names.any(|name| name.starts_with('.') || name == "node_modules")
}

fn burst(changes: &Receiver<Change>, patience: Duration) -> Vec<Change> {
    let mut burst = Vec::from_iter(changes.recv_timeout(patience).ok());
    let start = Instant::now();
    while !burst.is_empty()
        && start.elapsed() < LONGEST_BURST
        && let Ok(change) = changes.recv_timeout(QUIET)
    {
        burst.push(change);
    }
    burst
}
