//! Renders the pages that nobody has asked for, to find the problems in them.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use carom_site::{STACK_BYTES, Site};

use super::preview::{Findings, Preview, Revision};
use crate::failure::{Failure, Result};
use crate::problems::{Problems, counted};
use crate::terminal::Terminal;

/// The page that the author is looking at gets every core first.
const HEAD_START: Duration = Duration::from_millis(40);

pub(super) fn start(preview: &'static Preview, terminal: Terminal) -> Result {
    // A pool of its own keeps the check to one core, and out of the way of loading.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build();
    let checker = Checker {
        preview,
        terminal,
        findings: Findings::new(),
        checked: HashMap::new(),
        shown: Problems::default(),
    };
    Box::leak(Box::new(pool.map_err(Failure::no_thread)?)).spawn(|| checker.run());
    Ok(())
}

struct Checker {
    preview: &'static Preview,
    terminal: Terminal,
    findings: Findings,
    /// The fingerprint that each output had when its findings were made.
    checked: HashMap<String, u64>,
    /// The problems that the terminal last showed.
    shown: Problems,
}

impl Checker {
    fn run(mut self) {
        let (mut next, mut is_edited) = (0, false);
        loop {
            let Some(state) =
                self.preview.wait(Duration::from_secs(3600), |state| state.revision.number >= next)
            else {
                continue;
            };
            let revision = state.revision;
            (next, is_edited) = (revision.number + 1, is_edited || revision.is_edited);
            if self.is_outdated(&revision, HEAD_START) {
                continue;
            }
            match &revision.site {
                Err(failure) => self.terminal.failure(failure),
                Ok(site) if self.check(&revision, site) => {
                    self.show(&revision, site, std::mem::take(&mut is_edited))
                }
                Ok(_) => {}
            }
        }
    }

    /// Gives `false` if a newer revision came before the end.
    fn check(&mut self, revision: &Revision, site: &Site) -> bool {
        self.checked.retain(|path, _| site.fingerprint(path).is_some());
        self.findings.retain(|path, _| self.checked.contains_key(path));
        // Pages that had problems come first, so that a mended one clears at once.
        let suspects: Vec<_> = self.findings.keys().cloned().collect();
        let others = site
            .outputs()
            .filter(|path| suspects.binary_search_by(|known| known.as_str().cmp(path)).is_err());
        for paths in [suspects.iter().map(String::as_str).collect::<Vec<_>>(), others.collect()] {
            for path in paths {
                let is_news = |print: &u64| self.checked.get(path) != Some(print);
                let Some(fingerprint) = site.fingerprint(path).filter(is_news) else { continue };
                if self.is_outdated(revision, Duration::ZERO) {
                    return false;
                }
                let output =
                    panic::catch_unwind(AssertUnwindSafe(|| site.render(path))).unwrap_or_default();
                self.checked.insert(path.to_owned(), fingerprint);
                match output.map(|output| output.diagnostics).filter(|found| !found.is_empty()) {
                    Some(found) => self.findings.insert(path.to_owned(), found),
                    None => self.findings.remove(path),
                };
            }
            self.preview.report(&self.findings);
        }
        true
    }

    /// Prints the problems that are new, and a tally of all.
    fn show(&mut self, revision: &Revision, site: &Site, is_edited: bool) {
        let problems: Problems =
            revision.diagnostics().chain(self.findings.values().flatten()).cloned().collect();
        if is_edited || problems != self.shown {
            self.terminal.problems(&problems.not_in(&self.shown));
            let tally = problems.tally(self.preview.course.strict);
            self.terminal
                .say(&format!("Checked {}: {tally}", counted(site.lesson_count(), "lesson")));
            self.shown = problems;
        }
    }

    fn is_outdated(&self, revision: &Revision, patience: Duration) -> bool {
        self.preview.wait(patience, |state| state.revision.number != revision.number).is_some()
    }
}
