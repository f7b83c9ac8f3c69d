//! The outline that a course's folders make: each is a section, ordered by `order` and then by name.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::tree::Outline;
use crate::folder::{Layout, lesson_stem};
use crate::resolve::page::Role;
use crate::resolve::place::{INDEX, Placed};
use crate::url;

pub(super) fn outline(home_name: &str, layout: &Layout, lessons: Vec<Placed>) -> Outline {
    section(home_name, "", layout, lessons)
}

/// `folder` is a path in the site, with which the URL of each of `lessons` starts.
fn section(name: &str, folder: &str, layout: &Layout, lessons: Vec<Placed>) -> Outline {
    // A URL has as many parts as its file's path, so the two line up.
    let depth = folder.matches('/').count();
    let name_of = |placed: &Placed| {
        let path = layout.inner(&placed.lesson.file);
        let name = lesson_stem(path).unwrap_or(path).split('/').nth(depth);
        url::composed(name.unwrap_or_default()).into_owned()
    };
    let mut index = None;
    let mut children = Vec::new();
    let mut subfolders = BTreeMap::<String, Vec<Placed>>::new();
    for placed in lessons {
        let within = &placed.url[folder.len()..];
        if let Some((subfolder, _)) = within.split_once('/') {
            subfolders.entry(format!("{folder}{subfolder}/")).or_default().push(placed);
        } else if within == INDEX {
            index = Some(placed.lesson);
        } else {
            let name = name_of(&placed);
            children.push(Outline::new(&name, placed.url, Some(placed.lesson), Role::Lesson));
        }
    }
    for (subfolder, lessons) in subfolders {
        children.push(section(&name_of(&lessons[0]), &subfolder, layout, lessons));
    }
    children.sort_by(compare);
    let url = format!("{folder}{INDEX}");
    Outline { children, ..Outline::new(&url::composed(name), url, index, Role::Section) }
}

fn compare(a: &Outline, b: &Outline) -> Ordering {
    let order = |page: &Outline| {
        page.lesson.as_ref().and_then(|lesson| lesson.front.order).unwrap_or(f64::INFINITY)
    };
    order(a)
        .total_cmp(&order(b))
        .then_with(|| natural_order(&a.name).cmp(natural_order(&b.name)))
        .then_with(|| a.url.cmp(&b.url))
}

/// A name as its numbers and letters, which compare as a reader would have them: `2` before `10`, and `é` beside `e`.
pub(crate) fn natural_order(mut name: &str) -> impl Iterator<Item = (char, usize, &str)> {
    std::iter::from_fn(move || {
        let first = name.chars().next()?;
        let (digits, rest) = crate::html::split_while(name, |byte| byte.is_ascii_digit());
        if !digits.is_empty() {
            name = rest;
            let number = digits.trim_start_matches('0');
            return Some(('0', number.len(), number));
        }
        name = &name[first.len_utf8()..];
        let mut base = None;
        unicode_normalization::char::decompose_canonical(first, |part| base = base.or(Some(part)));
        Some((base.unwrap_or(first).to_lowercase().next().unwrap_or(first), 0, ""))
    })
}
