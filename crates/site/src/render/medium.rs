//! What differs between the kinds of file that a lesson's tree is written into.

use crate::lesson::{Callout, Fold};

pub(super) trait Medium {
    /// The page that this file is. Only its problems are reported, so each is reported once.
    fn own_page(&self) -> Option<usize> {
        None
    }

    /// If the file gathers several pages and this is one, what its ids start with.
    fn id_prefix(&self, _page: usize) -> Option<String> {
        None
    }

    fn starts_open(&self, callout: &Callout) -> bool {
        callout.fold == Fold::Open
    }

    fn loads_pictures_lazily(&self) -> bool {
        true
    }

    fn runs_widgets(&self) -> bool {
        true
    }
}

/// A file that is none of the course's pages, and holds no more than pieces of them.
pub(super) struct Detached;

impl Medium for Detached {}
