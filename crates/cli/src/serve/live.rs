//! The socket that keeps an open page up to date.

use axum::extract::ws::{Message, WebSocket};
use axum::http::StatusCode;
use serde_json::{Value, json};

use super::page::{self, Page};
use super::preview::Preview;
use super::{client, notice};

/// Sends news of the page at `path` until the browser leaves. The browser has `version` of it.
pub(super) async fn feed(
    mut socket: WebSocket,
    preview: &'static Preview,
    path: String,
    version: String,
) {
    let mut changes = preview.changes();
    let mut follower =
        Follower { path, version, was_lesson: false, rendered: None, sent: Value::Null };
    loop {
        let work = tokio::task::spawn_blocking(move || (follower.news(preview), follower));
        let Ok((news, returned)) = work.await else { return };
        follower = returned;
        if let Some(news) = news
            && socket.send(Message::text(news)).await.is_err()
        {
            return;
        }
        tokio::select! {
            _ = changes.changed() => {}
            () = closed(&mut socket) => return,
        }
    }
}

async fn closed(socket: &mut WebSocket) {
    while let Some(Ok(_)) = socket.recv().await {}
}

/// What one open page has been told.
struct Follower {
    path: String,
    version: String,
    /// Whether a lesson has been at the path while the page was open.
    was_lesson: bool,
    /// The page, and the number of the revision that it is from.
    rendered: Option<(u64, Page)>,
    sent: Value,
}

impl Follower {
    /// `None` if nothing that the page shows has changed.
    fn news(&mut self, preview: &Preview) -> Option<String> {
        let state = preview.state();
        let revision = &state.revision;
        self.rendered.take_if(|(number, _)| *number != revision.number);
        let (_, page) = self.rendered.get_or_insert_with(|| {
            (revision.number, page::at(revision, &self.path, preview.is_shared))
        });
        self.was_lesson |= revision.whereabouts.lesson_at(&self.path).is_some();
        // A list of contents or a redirect may take a lesson's place, and whoever asks for that gets it.
        if (self.was_lesson || page.status == StatusCode::NOT_FOUND)
            && let Some((path, lesson)) = revision.whereabouts.destination(&self.path)
            && !(preview.is_shared && lesson.hold.is_some())
        {
            return Some(json!({ "moved": notice::href(&path) }).to_string());
        }
        let mut news = client::news(page, revision, &state.findings, preview);
        if news == self.sent {
            return None;
        }
        self.sent = news.clone();
        let version = client::version_of(page);
        if version != self.version {
            self.version = version;
            news["html"] = String::from_utf8_lossy(&page.html).into();
        }
        Some(news.to_string())
    }
}
