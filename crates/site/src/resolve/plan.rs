//! Which files the site has. No two may claim one path.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use carom_search::Index;

use super::course::Course;
use super::outputs::{Outputs, Product, SEARCH_FOLDER, book_url, clash, embed_url};
use super::page::{Page, Role};
use super::place::page_url;
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::{Layout, markdown_stem};
use crate::problem::Problem;
use crate::theme::{Look, Runtime};
use crate::url;

/// A book holds a second copy of its lessons. Past this many, no browser prints it and it doubles the build.
const MOST_LESSONS_IN_A_BOOK: usize = 200;
/// In bytes. No common disk takes a longer name.
const LONGEST_NAME: usize = 255;
/// Linux takes 4,096 bytes, of which the output folder's own path needs some.
const LONGEST_PATH: usize = 3072;

/// Who has claimed each path. Paths are folded, since many disks take `A` and `a` for one name.
#[derive(Default)]
struct Claims<'a> {
    products: BTreeMap<String, Product>,
    files: HashMap<String, &'a str>,
    folders: HashMap<String, &'a str>,
}

impl<'a> Claims<'a> {
    /// Gives the source that stands in the way, if one does.
    fn claim(&mut self, path: &str, source: &'a str, product: Product) -> Option<&'a str> {
        let folded = url::folded(path);
        let folders = || folded.match_indices('/').map(|(slash, _)| &folded[..slash]);
        let rival = self
            .files
            .get(&folded)
            .or_else(|| self.folders.get(&folded))
            .or_else(|| folders().find_map(|folder| self.files.get(folder)));
        if let Some(rival) = rival {
            return Some(rival);
        }
        for folder in folders().rev() {
            if self.folders.contains_key(folder) {
                break;
            }
            self.folders.insert(folder.to_owned(), source);
        }
        self.files.insert(folded, source);
        self.products.insert(path.to_owned(), product);
        None
    }
}

pub(super) fn outputs(
    course: &Course,
    layout: &Layout,
    linked: BTreeSet<(String, String)>,
    look: &Look,
    diagnostics: &mut Vec<Diagnostic>,
) -> Outputs {
    let mut claims = Claims::default();
    let families: BTreeSet<_> =
        course.pages.iter().flat_map(|page| page.lesson.families()).collect();
    let runtime = (!families.is_empty()).then(|| Runtime::get().paths(&families));
    for path in look.assets.files.keys().chain(runtime.into_iter().flatten()) {
        claims.claim(path, "carom", Product::Asset);
    }
    let searched = course.searched_pages();
    let search = Index::new(
        &course.config.language,
        searched.len(),
        searched.iter().map(|page| page.lesson.sources.length()).sum(),
    );
    for name in search.names() {
        claims.claim(&format!("{SEARCH_FOLDER}{name}"), "carom", Product::Search);
    }

    let pages = || course.pages.iter().enumerate();
    let written = pages()
        .filter(|(_, page)| !page.is_generated())
        .map(|(index, page)| (&*page.url, &*page.lesson.file, Product::Page(index)));
    let attached = linked
        .iter()
        .filter(|(_, path)| !layout.inner(path).starts_with("static/"))
        .map(|(url, path)| (url.as_str(), path.as_str()));
    let copied = layout.statics.iter().map(|path| (layout.static_url(path), *path)).chain(attached);
    for (path, source, product) in
        written.chain(copied.map(|(url, path)| (url, path, Product::Copy(path.to_owned()))))
    {
        let rival = if path.starts_with(".carom-") {
            Some("carom")
        } else {
            claims.claim(path, source, product)
        };
        diagnostics.extend(rival.map(|rival| clash(source, rival, path)));
    }

    diagnostics.extend(layout.statics.iter().filter_map(|file| {
        let message = not_for_windows(layout.static_url(file))?;
        Some(Diagnostic::new(Level::Note, "output", *file, message, "rename it"))
    }));

    // From here on, an author's own file of the same name wins.
    for (index, page) in pages().filter(|(_, page)| page.is_generated()) {
        claims.claim(&page.url, "carom", Product::Page(index));
    }
    for (index, page) in pages() {
        diagnostics.extend(claim_old_urls(&mut claims, index, page));
    }
    let lessons_in = |section: usize| {
        course.pages[section..course.pages[section].end]
            .iter()
            .filter(|page| page.role == Role::Lesson)
            .count()
    };
    let bound = course.config.print.unwrap_or(lessons_in(0) <= MOST_LESSONS_IN_A_BOOK);
    for (index, page) in pages() {
        for (widget, id) in page.lesson.shown_widgets() {
            claims.claim(&embed_url(page, id), "carom", Product::Embed { page: index, widget });
        }
        let is_printable = || {
            (1..=if bound { usize::MAX } else { MOST_LESSONS_IN_A_BOOK })
                .contains(&lessons_in(index))
        };
        if page.role == Role::Section && course.config.print != Some(false) && is_printable() {
            claims.claim(&book_url(page), "carom", Product::Book { section: index, bound });
        }
    }
    if course.config.base_url.is_some() {
        claims.claim("sitemap.xml", "carom", Product::Sitemap);
    }
    claims.claim(".nojekyll", "carom", Product::Empty);
    claims.products.retain(|path, product| {
        let fits =
            path.len() <= LONGEST_PATH && path.split('/').all(|name| name.len() <= LONGEST_NAME);
        diagnostics.extend((!fits).then(|| too_long(path, product, course)));
        fits
    });
    Outputs { products: claims.products, search: Some(search) }
}

fn too_long(path: &str, product: &Product, course: &Course) -> Diagnostic {
    let source = match product {
        Product::Page(page)
        | Product::Redirect(page)
        | Product::Embed { page, .. }
        | Product::Book { section: page, .. } => &course.pages[*page].lesson.file,
        Product::Copy(source) => source,
        _ => path,
    };
    let ending = &path[path.ceil_char_boundary(path.len().saturating_sub(40))..];
    let message = format!(
        "this would be published as `…{ending}`, which is over the limit of {LONGEST_NAME} bytes for a name or {LONGEST_PATH} for a path"
    );
    let hint = "shorten the file's name, or the alias or the widget's id that is in it";
    Diagnostic::new(Level::Error, "limit", source, message, hint)
}

/// An old address starts at the site's root, unless it starts with `./` or `../`. A bare name may have been in either place.
fn claim_old_urls<'a>(claims: &mut Claims<'a>, index: usize, page: &'a Page) -> Vec<Diagnostic> {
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

/// For a path that carom may not change, since it is known outside the course.
fn not_for_windows(path: &str) -> Option<String> {
    let name = url::refused_on_windows(path)?;
    Some(format!("Windows refuses the name `{name}`, so the site cannot be copied whole to it"))
}

fn old_url(path: &str) -> String {
    match markdown_stem(path) {
        Some(stem) => page_url(stem),
        None if path.ends_with(".html") || path.ends_with(".htm") => url::portable(path),
        None => url::portable(format!("{path}/index.html").trim_start_matches('/')),
    }
}
