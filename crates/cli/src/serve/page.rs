//! The HTML that the preview gives for a path.

use std::io::Read;

use axum::http::StatusCode;
use carom_site::{Body, Diagnostic};

use super::notice;
use super::preview::Revision;

/// An HTML answer, as a build would write it.
pub(super) struct Page {
    pub status: StatusCode,
    /// The output that it is, or would be.
    pub path: String,
    pub html: Vec<u8>,
    pub diagnostics: Vec<Diagnostic>,
}

/// There is always a page, so that the browser stays connected until the right one can be had.
pub(super) fn at(revision: &Revision, path: &str, is_shared: bool) -> Page {
    let rendered = |status, path: &str| {
        let output = revision
            .render(path)
            .filter(|_| mime_guess::from_path(path).first_raw() == Some("text/html"))?;
        let html = match output.body {
            Body::Bytes(bytes) => bytes,
            Body::Copy(source) => {
                let mut bytes = Vec::new();
                revision.sources.open(&source).ok()?.read_to_end(&mut bytes).ok()?;
                bytes
            }
        };
        Some(Page { status, path: path.to_owned(), html, diagnostics: output.diagnostics })
    };
    let own = |status, html: String| Page {
        status,
        path: path.to_owned(),
        html: html.into_bytes(),
        diagnostics: Vec::new(),
    };
    if revision.site.is_err() {
        return own(StatusCode::INTERNAL_SERVER_ERROR, notice::unreadable());
    }
    let (status, whereabouts) = (StatusCode::NOT_FOUND, &revision.whereabouts);
    let missing = || {
        // That a lesson is held, and until when, is for its author alone.
        notice::held(whereabouts, path)
            .filter(|_| !is_shared)
            .map(|html| own(status, html))
            .or_else(|| rendered(status, "404.html"))
            .unwrap_or_else(|| own(status, notice::missing(whereabouts, path)))
    };
    let mut page = rendered(StatusCode::OK, path).unwrap_or_else(missing);
    if page.path == "404.html" {
        page.html = based_here(&String::from_utf8_lossy(&page.html)).into_bytes();
    }
    page
}

/// The 404 page finds the site's files through its published address. Here they are at the root.
fn based_here(html: &str) -> String {
    let parts = html
        .split_once("<base href=\"")
        .and_then(|(before, rest)| Some((before, rest.split_once('"')?.1)));
    parts.map_or_else(
        || html.to_owned(),
        |(before, after)| format!("{before}<base href=\"/\"{after}"),
    )
}
