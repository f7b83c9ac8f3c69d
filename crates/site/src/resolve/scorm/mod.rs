//! A SCORM package: the site's outputs, less some, with a shell and a manifest.

mod capacity;
mod files;
mod unit;

use xxhash_rust::xxh3::xxh3_64;

use self::unit::Unit;
use super::course::Course;
use super::outputs::{Product, clash};
use super::page::{Page, Role};
use crate::diagnostic::{Diagnostic, Severity};
use crate::folder::{Folder, Layout, ReadError};
use crate::options::Options;
use crate::url;

pub(crate) const SHELL: &str = "carom-scorm.html";
const MANIFEST: &str = "imsmanifest.xml";

/// Turns the site's outputs into a package's.
pub(super) fn package(
    course: &mut Course,
    folder: &dyn Folder,
    layout: &Layout,
    options: &Options,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<(), ReadError> {
    files::drop_what_only_websites_need(course);
    if !options.only.is_empty() {
        files::drop_unused_statics(course, folder, layout)?;
    } else if course.pages.iter().all(|page| page.is_generated() || page.role == Role::NotFound) {
        diagnostics.push(no_lessons(course.held_count(&[]), layout));
    }
    let Course { pages, outputs, config, own_title, .. } = course;
    let products = &mut outputs.products;

    let is_packaged =
        |(index, page): &(usize, &Page)| products.get(&page.url) == Some(&Product::Page(*index));
    let mut packaged: Vec<_> =
        pages.iter().enumerate().filter(is_packaged).map(|it| it.1).collect();
    // A learner starts on the first page. That is the home page, unless `--only` has left it a mere list.
    let first_whole = packaged.iter().position(|page| page.is_whole()).unwrap_or_default();
    packaged.rotate_left(first_whole);
    let unit = Unit::new(&packaged, &layout.lessons.iter().copied().collect(), options.seed);
    diagnostics.extend(unit.missing_ids());
    diagnostics.extend(unit.overflow());
    diagnostics.extend(unit.alike_ids());

    let mut only = options.only.clone();
    only.sort();
    only.dedup();
    let name = [config.id.as_deref().unwrap_or(own_title), &only.join("\n")].join("\n");
    let identifier = format!("carom-{:016x}", xxh3_64(name.as_bytes()));
    let unit = serde_json::to_string(&unit).expect("a unit is plain data");
    for (path, product) in
        [(SHELL, Product::ScormShell { unit }), (MANIFEST, Product::ScormManifest { identifier })]
    {
        let rival = products.iter().find(|(taken, _)| url::folded(taken) == path);
        diagnostics.extend(rival.map(|(taken, rival)| match rival {
            Product::Page(page) => clash(&pages[*page].lesson.file, "carom", path),
            Product::Copy(source) => clash(source, "carom", path),
            _ => clash(taken, "carom", path),
        }));
        products.insert(path.to_owned(), product);
    }
    Ok(())
}

fn no_lessons(held: usize, layout: &Layout) -> Diagnostic {
    let (message, hint) = match held {
        0 => ("the package would have no lessons", "write a lesson, as a `.md` file"),
        _ => (
            "the package would have no lessons, since all are held back",
            "add `--drafts` to export them now",
        ),
    };
    let place = layout.lessons.first().copied().unwrap_or(".");
    Diagnostic::about_file(Severity::Error, "output", place, message, hint)
}
