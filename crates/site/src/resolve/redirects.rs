//! The addresses that a lesson used to have, each of which gets a page that leads to it.

use std::collections::HashSet;

use super::claims::{Claims, not_for_windows};
use super::course::Course;
use super::outputs::{BOOK, Product};
use super::page::Page;
use super::place::{INDEX, folders_around, page_url};
use crate::diagnostic::Diagnostic;
use crate::dialect::Dialect;
use crate::folder::lesson_stem;
use crate::problem::Problem;
use crate::url;

/// An old address starts at the site's root, unless it starts with `./` or `../`. A bare name may have been in either place.
pub(super) fn claim_old_urls<'a>(
    claims: &mut Claims<'a>,
    index: usize,
    page: &'a Page,
) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for old in &page.lesson.front.old_urls {
        let (typed, folder) = (url::percent_decoded(&old.text), url::split_folder(&page.url).0);
        let paths = if url::is_outside(&typed) || typed.contains(['?', '#']) {
            None
        } else {
            url::join(if typed.starts_with('.') { folder } else { "" }, &typed)
        };
        let Some(path) = paths
            .map(|path| old_url(&path))
            .filter(|path| !path.split('/').any(|name| name.starts_with('.')))
        else {
            let message = format!("`{}` is not an address inside the site", old.text);
            problems.push(Problem::error(
                "alias",
                old.span.clone(),
                message,
                "write its path from the site's root, such as `week-1/old-name.html`",
            ));
            continue;
        };
        if let Some(message) = not_for_windows(&path) {
            let hint = "take it out of `aliases`, if nobody follows it any more";
            problems.push(Problem::note("output", old.span.clone(), message, hint));
        }
        let is_own = |claims: &Claims, path: &str| matches!(claims.products.get(path), Some(Product::Page(own) | Product::Redirect(own)) if *own == index);
        let mut rival = claims
            .claim(&path, &page.lesson.file, Product::Redirect(index))
            .filter(|_| !is_own(claims, &path));
        if !folder.is_empty()
            && !typed.contains('/')
            && claims
                .claim(&format!("{folder}{path}"), &page.lesson.file, Product::Redirect(index))
                .is_none()
        {
            rival = None;
        }
        if let Some(rival) = rival {
            let message = format!("the old address `{path}` is still in use, by {rival}");
            problems.push(Problem::error(
                "output",
                old.span.clone(),
                message,
                "take it out of `aliases`",
            ));
        }
    }
    if problems.is_empty() { Vec::new() } else { page.lesson.locate(problems) }
}

/// The addresses that folders give, where a project's contents have put nothing at them.
pub(super) fn claim_folder_urls(claims: &mut Claims, course: &Course) {
    claims.claim(INDEX, "carom", Product::Page(0));
    if course.config.project.dialect == Dialect::Plain {
        return;
    }
    let mut seen = HashSet::new();
    let written = course.pages.iter().enumerate().filter(|(_, page)| !page.is_generated());
    for (index, page) in written {
        for folder in folders_around(&page.url).filter(|folder| seen.insert(*folder)) {
            let has_book = course.config.print != Some(false);
            for name in [Some(INDEX), has_book.then_some(BOOK)].into_iter().flatten() {
                let path = format!("{folder}{name}");
                claims.claim(&path, "carom", Product::Redirect(index));
                if let Some(inner) = course.config.project.url_in_content(&path) {
                    claims.claim(inner, "carom", Product::Redirect(index));
                }
            }
        }
        if let Some(inner) = course.config.project.url_in_content(&page.url) {
            claims.claim(inner, "carom", Product::Redirect(index));
        }
    }
}

fn old_url(path: &str) -> String {
    match lesson_stem(path) {
        Some(stem) => page_url(stem),
        None if path.ends_with(".html") || path.ends_with(".htm") => url::portable(path),
        None => url::portable(format!("{path}/index.html").trim_start_matches('/')),
    }
}
