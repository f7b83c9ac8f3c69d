//! The URL that each lesson has.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::outputs::clash;
use crate::diagnostic::Diagnostic;
use crate::folder::{Layout, lesson_stem};
use crate::lesson::Lesson;
use crate::url;

pub(super) const INDEX: &str = "index.html";

/// A lesson and the URL that it has, or would have.
#[derive(Clone)]
pub(super) struct Placed {
    pub lesson: Arc<Lesson>,
    pub url: String,
}

/// The URL of the markdown file whose path in the content is `stem`, with no extension.
pub(super) fn page_url(stem: &str) -> String {
    url::url_path(&format!("{stem}.html"))
}

/// The folder, ending in `/` or empty, of which this URL is the index.
pub(super) fn indexed_folder(url: &str) -> Option<&str> {
    let (folder, name) = url::split_folder(url);
    (name == INDEX).then_some(folder)
}

/// Each folder that holds this URL, from the root down.
pub(super) fn folders_around(url: &str) -> impl Iterator<Item = &str> {
    std::iter::once("").chain(url.match_indices('/').map(|(slash, _)| &url[..=slash]))
}

/// A `README.md` is the index of a folder that has no other.
pub(super) fn place(layout: &Layout, lessons: Vec<Arc<Lesson>>) -> Vec<Placed> {
    let place = |lesson: Arc<Lesson>| {
        let url = page_url(lesson_stem(layout.inner(&lesson.file)).unwrap_or_default());
        Placed { lesson, url }
    };
    let mut placed: Vec<_> = lessons.into_iter().map(place).collect();
    let indexed: HashSet<_> =
        placed.iter().filter_map(|placed| indexed_folder(&placed.url)).map(str::to_owned).collect();
    for Placed { url, .. } in &mut placed {
        if let (folder, "readme.html") = url::split_folder(url)
            && !indexed.contains(folder)
        {
            *url = format!("{folder}{INDEX}");
        }
    }
    placed
}

/// Keeps the first lesson at each URL. Any other is an error, and joins `left_out`.
pub(super) fn without_clashes(
    lessons: Vec<Placed>,
    left_out: &mut Vec<Placed>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Placed> {
    let mut kept = Vec::<Placed>::with_capacity(lessons.len());
    let mut by_url = HashMap::<String, usize>::with_capacity(lessons.len());
    for placed in lessons {
        if let Some(rival) = by_url.get(&placed.url) {
            diagnostics.push(clash(&placed.lesson.file, &kept[*rival].lesson.file, &placed.url));
            left_out.push(placed);
        } else {
            by_url.insert(placed.url.clone(), kept.len());
            kept.push(placed);
        }
    }
    kept
}
