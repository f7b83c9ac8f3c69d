//! Which files the site has.

use std::collections::BTreeSet;

use carom_search::Index;

use super::claims::{Claims, not_for_windows};
use super::course::Course;
use super::outputs::{Outputs, Product, SEARCH_FOLDER, book_url, clash, embed_url, slides_url};
use super::page::{Presence, Role};
use super::redirects::{claim_folder_urls, claim_old_urls};
use crate::diagnostic::{Diagnostic, Level};
use crate::folder::Layout;
use crate::lesson::Lesson;
use crate::theme::{Look, Runtime};

/// A book holds a second copy of its lessons. Past this many, no browser prints it and it doubles the build.
const MOST_LESSONS_IN_A_BOOK: usize = 200;
/// In bytes. No common disk takes a longer name.
const LONGEST_NAME: usize = 255;
/// Linux takes 4,096 bytes, of which the output folder's own path needs some.
const LONGEST_PATH: usize = 3072;

pub(super) fn outputs(
    course: &Course,
    layout: &Layout,
    linked: BTreeSet<(String, String)>,
    look: &Look,
    diagnostics: &mut Vec<Diagnostic>,
) -> Outputs {
    let mut claims = Claims::default();
    let search = claim_support_files(&mut claims, course, look);
    claim_authors_files(&mut claims, course, layout, &linked, diagnostics);

    // From here on, an author's own file of the same name wins.
    let pages = || course.pages.iter().enumerate().filter(|it| it.1.presence != Presence::Absent);
    for (index, page) in pages().filter(|(_, page)| page.is_generated()) {
        claims.claim(&page.url, "carom", Product::Page(index));
    }
    for (index, page) in pages() {
        diagnostics.extend(claim_old_urls(&mut claims, index, page));
    }
    claim_slides(&mut claims, course, look, diagnostics);
    claim_embeds_and_books(&mut claims, course);
    claim_folder_urls(&mut claims, course);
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

/// The theme's, the widgets' and the search index's.
fn claim_support_files(claims: &mut Claims, course: &Course, look: &Look) -> Index {
    let pages = || course.pages.iter().filter(|page| page.is_whole());
    let families: BTreeSet<_> =
        pages().flat_map(|page| page.lesson.editions()).flat_map(Lesson::families).collect();
    let runtime = (!families.is_empty()).then(|| Runtime::get().paths(&families));
    for path in look.assets.files.keys().chain(runtime.into_iter().flatten()) {
        claims.claim(path, "carom", Product::Asset);
    }
    for file in pages().flat_map(|page| page.lesson.stored_files()) {
        claims.claim(&file.url, "carom", Product::Stored(file.clone()));
    }
    let searched = course.searched_pages();
    let search = Index::new(
        &course.config.language,
        searched.len(),
        searched.iter().map(|&page| course.pages[page].lesson.sources.length()).sum(),
    );
    for name in search.names() {
        claims.claim(&format!("{SEARCH_FOLDER}{name}"), "carom", Product::Search);
    }
    search
}

fn claim_authors_files<'a>(
    claims: &mut Claims<'a>,
    course: &'a Course,
    layout: &'a Layout,
    linked: &'a BTreeSet<(String, String)>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let written = course
        .pages
        .iter()
        .enumerate()
        .filter(|(_, page)| !page.is_generated() && page.presence != Presence::Absent)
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
}

fn claim_slides(
    claims: &mut Claims,
    course: &Course,
    look: &Look,
    diagnostics: &mut Vec<Diagnostic>,
) {
    for (index, page) in course.pages.iter().enumerate().filter(|(_, it)| it.lesson.deck.is_some())
    {
        let path = slides_url(page);
        if let Some(rival) = claims.claim(&path, "carom", Product::Slides(index)) {
            let message =
                format!("this lesson has no slides, since {rival} is published as `{path}`");
            diagnostics.push(Diagnostic::new(
                Level::Note,
                "output",
                &page.lesson.file,
                message,
                "rename one of them",
            ));
        }
        for (asset, _) in &look.assets.slides {
            claims.claim(asset, "carom", Product::Asset);
        }
    }
}

fn claim_embeds_and_books(claims: &mut Claims, course: &Course) {
    let lessons_in = |section: usize| {
        course.pages[section..course.pages[section].end]
            .iter()
            .filter(|page| page.role == Role::Lesson)
            .count()
    };
    let bound = course.config.print.unwrap_or(lessons_in(0) <= MOST_LESSONS_IN_A_BOOK);
    for (index, page) in course.pages.iter().enumerate().filter(|(_, page)| page.is_whole()) {
        for (widget, id) in page.lesson.editions().flat_map(Lesson::shown_widgets) {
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
}

fn too_long(path: &str, product: &Product, course: &Course) -> Diagnostic {
    let source = match product {
        Product::Page(page)
        | Product::Slides(page)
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
