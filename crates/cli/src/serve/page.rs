//! The HTML that the preview gives for a path.

use std::io::Read;

use axum::http::StatusCode;
use carom_site::{Body, Diagnostic};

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
pub(super) fn at(revision: &Revision, path: &str) -> Page {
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
    let notice = |status, title: &str| {
        let html = include_str!("client/notice.html").replace("TITLE", title).into_bytes();
        Page { status, path: path.to_owned(), html, diagnostics: Vec::new() }
    };
    if revision.site.is_err() {
        return notice(StatusCode::INTERNAL_SERVER_ERROR, "The course cannot be read");
    }
    let missing = || {
        rendered(StatusCode::NOT_FOUND, "404.html")
            .unwrap_or_else(|| notice(StatusCode::NOT_FOUND, "There is no page here"))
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
