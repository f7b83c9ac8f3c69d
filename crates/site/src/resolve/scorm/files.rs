//! Which of the site's files a package has.

use std::collections::{BTreeSet, HashMap};

use crate::folder::{Folder, Layout, ReadError, read};
use crate::resolve::{Course, Product, Role};
use crate::url;

/// Files of `static/` that only a web host reads.
const FOR_HOSTS: [&str; 8] = [
    ".htaccess",
    ".nojekyll",
    "404.html",
    "CNAME",
    "_headers",
    "_redirects",
    "robots.txt",
    "sitemap.xml",
];

/// Of the files that may load others.
const LOADING_EXTENSIONS: [&str; 6] = ["css", "htm", "html", "js", "mjs", "svg"];

pub(super) fn drop_what_only_websites_need(course: &mut Course) {
    course.outputs.products.retain(|path, product| match product {
        Product::Page(page) => course.pages[*page].role != Role::NotFound,
        Product::Copy(_) => !FOR_HOSTS.contains(&path.as_str()),
        _ => matches!(product, Product::Stored(_) | Product::Asset | Product::Search),
    });
}

/// Keeps of `static/` only what a packaged lesson links to or the theme names, and what those files name in turn.
pub(super) fn drop_unused_statics(
    course: &mut Course,
    folder: &dyn Folder,
    layout: &Layout,
) -> Result<(), ReadError> {
    let mut unused: HashMap<_, _> =
        layout.statics.iter().map(|file| (layout.static_url(file), *file)).collect();
    let mut wanted: BTreeSet<_> = course.linked_files(layout).into_iter().map(|it| it.0).collect();
    for template in &layout.templates {
        wanted.extend(named_in(folder, template, "")?);
    }
    while let Some(path) = wanted.pop_first() {
        if let Some(file) = unused.remove(path.as_str()) {
            wanted.extend(named_in(folder, file, url::split_folder(&path).0)?);
        }
    }
    course.outputs.products.retain(|path, product| {
        !matches!(product, Product::Copy(file) if unused.get(path.as_str()) == Some(&file.as_str()))
    });
    Ok(())
}

/// Whatever stands between quotes or brackets in a file, as a path in the site. Most of it names nothing.
fn named_in(folder: &dyn Folder, file: &str, base: &str) -> Result<Vec<String>, ReadError> {
    let extension = file.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    if !LOADING_EXTENSIONS.contains(&extension.as_str()) {
        return Ok(Vec::new());
    }
    let bytes = read(folder, file)?;
    let text = String::from_utf8_lossy(&bytes);
    let quoted = text.split(['"', '\'', '`', '}']);
    let paths = quoted.chain(text.split(['(', ')'])).filter_map(|piece| {
        let path = piece.split(['?', '#']).next()?.trim().trim_start_matches('/');
        url::join(base, &url::percent_decoded(path))
    });
    Ok(paths.collect())
}
