//! The preview's own pages, for an address that has none. They never give a held lesson's title or text.

use carom_site::LessonAddress;
use html_escape::encode_text;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::whereabouts::Whereabouts;

const MOST_LESSONS_OFFERED: usize = 8;

pub(super) fn unreadable() -> String {
    page("The course cannot be read", "<p>This page will come back as soon as it can be.</p>")
}

/// `None` unless `path` belongs to a held lesson, or is the index of a folder that has only those.
pub(super) fn held(whereabouts: &Whereabouts, path: &str) -> Option<String> {
    let first_in_folder = || {
        let folder = path.strip_suffix("index.html").filter(|it| it.ends_with('/'))?;
        whereabouts.lessons().find(|it| it.path.starts_with(folder))
    };
    let (title, lesson) = match whereabouts.lesson_at(path) {
        Some(lesson) => ("This lesson is held back", lesson),
        None => ("The lessons in this folder are held back", first_in_folder()?),
    };
    let why = encode_text(lesson.hold.as_ref()?);
    let body = format!(
        "<p>The lesson is not published, because {why}.</p>
<p>To read it now, start the preview again with <code style=\"white-space: nowrap\">carom serve --drafts</code>.
This page will come back by itself when the lesson is released.</p>
{}",
        ways_on(whereabouts, path)
    );
    Some(page(title, &body))
}

pub(super) fn missing(whereabouts: &Whereabouts, path: &str) -> String {
    let body = format!(
        "<p>No lesson is published as <code>{}</code>. This page will show it as soon as one is.</p>\n{}",
        encode_text(path),
        ways_on(whereabouts, path)
    );
    page("There is no page here", &body)
}

/// A path in the site as an address from its root.
pub(super) fn href(path: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    format!("/{}", utf8_percent_encode(path, ESCAPED))
}

/// The published lessons whose addresses start most like `path`.
fn ways_on(whereabouts: &Whereabouts, path: &str) -> String {
    let is_offered =
        |it: &&LessonAddress| it.hold.is_none() && !matches!(&*it.path, "index.html" | "404.html");
    let mut lessons: Vec<_> = whereabouts.lessons().filter(is_offered).map(|it| &it.path).collect();
    let shared = |other: &str| path.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    lessons.sort_by_key(|other| std::cmp::Reverse(shared(other)));
    let item =
        |it: &&String| format!("<li><a href=\"{}\">{}</a></li>\n", href(it), encode_text(it));
    let items: String = lessons.iter().take(MOST_LESSONS_OFFERED).map(item).collect();
    format!("<h2>Go on to</h2>\n<ul>\n<li><a href=\"/\">The home page</a></li>\n{items}</ul>")
}

fn page(title: &str, body: &str) -> String {
    include_str!("client/notice.html").replace("TITLE", title).replace("BODY", body)
}
