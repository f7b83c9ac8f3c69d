//! What the preview's threads share: the course as it is now, and what is known to be wrong with it.
//!
//! Nothing is ever told what changed. Every request and every file event means "look again", so an event
//! that is late or lost cannot make a page stale.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use carom_site::{Diagnostic, Memo, Options, Output, Site, Theme};
use tokio::sync::watch;

use super::locks::locked;
use super::snapshot::Snapshot;
use super::whereabouts::Whereabouts;
use crate::arguments::Course;
use crate::failure::{Failure, Result};
use crate::sources::{self, Sources};
use crate::{bundle, output};

/// The course at one moment.
pub(super) struct Revision {
    pub number: u64,
    /// Whether a file changed since the revision before, and not only the clock.
    pub is_edited: bool,
    pub site: Result<Site>,
    pub sources: Arc<Sources>,
    pub attachments_version: u64,
    /// As of the last revision that could be read.
    pub whereabouts: Arc<Whereabouts>,
}

impl Revision {
    pub(super) fn render(&self, path: &str) -> Option<Output> {
        self.site.as_ref().ok()?.render(path)
    }

    /// The problems that are known with nothing rendered.
    pub(super) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.sources.skipped().iter().chain(self.site.iter().flat_map(Site::diagnostics))
    }
}

/// What rendering found, for each output that has problems.
pub(super) type Findings = BTreeMap<String, Vec<Diagnostic>>;

#[derive(Clone)]
pub(super) struct State {
    pub revision: Arc<Revision>,
    /// May be of an earlier revision, until the check catches up.
    pub findings: Arc<Findings>,
}

pub(super) struct Preview {
    pub course: Course,
    /// Whether other machines can read it.
    pub is_shared: bool,
    /// The real paths of the course folder, and of the folder that `build` writes.
    pub root: PathBuf,
    pub out: PathBuf,
    loader: Mutex<Loader>,
    state: Mutex<State>,
    /// Wakes the threads that wait for the state to change.
    changed: Condvar,
    /// Wakes the sockets, which may not block.
    announced: watch::Sender<()>,
}

struct Loader {
    snapshot: Snapshot,
    theme: Theme,
    options: Options,
    memo: Memo,
    whereabouts: Option<Arc<Whereabouts>>,
    /// When the last look began.
    looked: Instant,
}

impl Loader {
    fn load(&mut self) -> Result<Site> {
        let load = || Site::load(&self.snapshot, &self.theme, &self.options, &mut self.memo);
        // A fault that one half-typed line provokes must not end the preview.
        let Ok(site) = panic::catch_unwind(AssertUnwindSafe(load)) else {
            self.memo = Memo::default();
            return Err(Failure::new(
                "carom failed on this course",
                "that is a bug; the terminal has the details",
            ));
        };
        if let Ok(site) = &site {
            let earlier = self.whereabouts.as_deref();
            self.whereabouts = Some(Arc::new(Whereabouts::of(site, &self.snapshot, earlier)));
        }
        self.snapshot.forget_unused();
        Ok(site?)
    }

    fn revision(&self, number: u64, is_edited: bool, site: Result<Site>) -> Arc<Revision> {
        let (sources, attachments_version) =
            (self.snapshot.sources(), self.snapshot.attachments_version());
        let whereabouts = self.whereabouts.clone().unwrap_or_default();
        Arc::new(Revision { number, is_edited, site, sources, attachments_version, whereabouts })
    }
}

impl Preview {
    pub(super) fn open(course: &Course, is_shared: bool) -> Result<Self> {
        let looked = Instant::now();
        let root = sources::locate(&course.dir)?;
        let out = output::resolve(&course.default_out())?;
        let snapshot = Snapshot::take(root.clone(), out.clone())?;
        let (theme, options) = (bundle::theme(), course.options());
        let mut loader =
            Loader { snapshot, theme, options, memo: Memo::default(), whereabouts: None, looked };
        let site = loader.load()?;
        let state =
            State { revision: loader.revision(0, true, Ok(site)), findings: Arc::default() };
        Ok(Self {
            course: course.clone(),
            is_shared,
            root,
            out,
            loader: loader.into(),
            state: state.into(),
            changed: Condvar::new(),
            announced: watch::Sender::new(()),
        })
    }

    pub(super) fn state(&self) -> State {
        locked(&self.state).clone()
    }

    /// The revision that has every change made before this call.
    pub(super) fn look(&self) -> Arc<Revision> {
        let asked = Instant::now();
        let mut loader = locked(&self.loader);
        let current = self.state().revision;
        // A look that began while this one waited has seen all that it would.
        if loader.looked > asked {
            return current;
        }
        loader.looked = Instant::now();
        let (edited, options) = (loader.snapshot.retake(), self.course.options());
        if edited == Ok(false) && options == loader.options && current.site.is_ok() {
            return current;
        }
        loader.options = options;
        let is_edited = edited != Ok(false) || current.site.is_err();
        let site = edited.and_then(|_| loader.load());
        if site.is_err() && site.as_ref().err() == current.site.as_ref().err() {
            return current;
        }
        let revision = loader.revision(current.number + 1, is_edited, site);
        self.change(|state| state.revision = revision.clone());
        revision
    }

    pub(super) fn report(&self, findings: &Findings) {
        if *self.state().findings != *findings {
            self.change(|state| state.findings = Arc::new(findings.clone()));
        }
    }

    /// The state, once `is_news` holds of it. `None` if it does not in time.
    pub(super) fn wait(
        &self,
        patience: Duration,
        is_news: impl Fn(&State) -> bool,
    ) -> Option<State> {
        let waited =
            self.changed.wait_timeout_while(locked(&self.state), patience, |state| !is_news(state));
        let (state, waited) = waited.unwrap_or_else(PoisonError::into_inner);
        (!waited.timed_out()).then(|| state.clone())
    }

    /// Tells of each change to the state from now on.
    pub(super) fn changes(&self) -> watch::Receiver<()> {
        self.announced.subscribe()
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = locked(&self.state);
        change(&mut state);
        self.changed.notify_all();
        self.announced.send_replace(());
    }
}
