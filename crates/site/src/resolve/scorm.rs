//! A SCORM package: which of the site's files it has, and what its shell is told of the questions.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::course::Course;
use super::outputs::{Product, clash};
use super::page::{Page, Role};
use crate::diagnostic::{Diagnostic, Severity};
use crate::lesson::Kind;
use crate::options::Options;
use crate::url;

pub(crate) const SHELL: &str = "carom-scorm.html";
const MANIFEST: &str = "imsmanifest.xml";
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

/// What SCORM 1.2 allows `cmi.suspend_data`. This and the lengths below are in characters, as
/// `templates/scorm/work.mjs` writes them.
const MOST_STORED: usize = 4096;
const ID_LENGTH: usize = 5;
const HEADER_LENGTH: usize = 1 + ID_LENGTH;
const BARE_ENTRY_LENGTH: usize = 1 + ID_LENGTH;
const MASK_CHECK_LENGTH: usize = 2;
const PARTS_PER_DIGIT: usize = 6;
const SEED_LENGTH: usize = 7;

#[derive(Serialize)]
struct Unit<'a> {
    /// As text, since JavaScript would round a large number.
    seed: String,
    pages: Vec<UnitPage<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct UnitPage<'a> {
    id: String,
    path: String,
    is_lesson: bool,
    questions: Vec<UnitQuestion<'a>>,
    #[serde(skip)]
    file: &'a str,
}

#[derive(Serialize)]
struct UnitQuestion<'a> {
    id: String,
    key: &'a str,
    parts: Vec<UnitPart<'a>>,
    #[serde(skip)]
    can_be_redrawn: bool,
}

#[derive(Serialize)]
struct UnitPart<'a> {
    key: &'a str,
    points: f64,
}

/// Turns the site's outputs into a package's.
pub(super) fn package(course: &mut Course, options: &Options, diagnostics: &mut Vec<Diagnostic>) {
    let Course { pages, outputs, config, own_title, .. } = course;
    let products = &mut outputs.products;
    products.retain(|path, product| match product {
        Product::Page(page) => pages[*page].role != Role::NotFound,
        Product::Copy(_) => !FOR_HOSTS.contains(&path.as_str()),
        _ => matches!(product, Product::Stored(_) | Product::Asset | Product::Search),
    });

    let is_packaged =
        |(index, page): &(usize, &Page)| products.get(&page.url) == Some(&Product::Page(*index));
    let mut packaged: Vec<_> =
        pages.iter().enumerate().filter(is_packaged).map(|it| it.1).collect();
    // A learner starts on the first page. That is the home page, unless `--only` has left it a mere list.
    let first_whole = packaged.iter().position(|page| page.is_whole()).unwrap_or_default();
    packaged.rotate_left(first_whole);
    let unit = Unit {
        seed: options.seed.to_string(),
        pages: packaged.into_iter().map(UnitPage::of).collect(),
    };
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
}

/// Learners' work is stored under these, so they must never change.
fn id_of(name: &str) -> String {
    URL_SAFE_NO_PAD.encode(xxh3_64(name.as_bytes()).to_le_bytes())[..ID_LENGTH].to_owned()
}

impl<'a> UnitPage<'a> {
    fn of(page: &'a Page) -> Self {
        let mut questions = Vec::new();
        page.lesson.walk(|node| {
            if let Kind::Question(question) = &node.kind
                && question.part.is_none()
                && page.is_whole()
                && let Ok(marking) = &page.lesson.questions[question.index]
            {
                questions.push(UnitQuestion {
                    id: id_of(&format!("{}#{}", page.url, marking.key())),
                    key: marking.key(),
                    parts: marking
                        .credits()
                        .map(|(key, points)| UnitPart { key, points })
                        .collect(),
                    can_be_redrawn: marking.varies(),
                });
            }
        });
        Self {
            id: id_of(&page.url),
            path: url::percent_encoded(&page.url),
            is_lesson: page.is_whole() && !page.is_generated(),
            questions,
            file: &page.lesson.file,
        }
    }
}

impl UnitQuestion<'_> {
    /// Of its entry when every part is right and its numbers have been drawn again.
    fn longest_entry(&self) -> usize {
        let mask = MASK_CHECK_LENGTH + self.parts.len().div_ceil(PARTS_PER_DIGIT);
        BARE_ENTRY_LENGTH + mask + if self.can_be_redrawn { SEED_LENGTH } else { 0 }
    }
}

impl Unit<'_> {
    /// An error at the first lesson whose work might not be stored.
    fn overflow(&self) -> Option<Diagnostic> {
        let has_questions = self.pages.iter().any(|page| !page.questions.is_empty());
        let entries_of = |page: &UnitPage| match has_questions {
            true => page.questions.iter().map(UnitQuestion::longest_entry).collect(),
            false => Vec::from_iter(page.is_lesson.then_some(BARE_ENTRY_LENGTH)),
        };
        let mut length = HEADER_LENGTH;
        let mut ends = Vec::new();
        for page in &self.pages {
            for entry in entries_of(page) {
                length += entry;
                ends.push((page.file, length));
            }
        }
        let fitting = ends.iter().position(|(_, end)| *end > MOST_STORED)?;
        let (count, things) = (ends.len(), if has_questions { "questions" } else { "lessons" });
        let message = format!(
            "a learner's work on these {count} {things} may take {length} characters, and SCORM 1.2 stores only 4,096 in `suspend_data`"
        );
        let hint = format!(
            "the first {fitting} fit, and the next is in this lesson; make several packages with `--only`"
        );
        Some(Diagnostic::about_file(Severity::Error, "limit", ends[fitting].0, message, hint))
    }

    /// Ids are short, so about one full package in 50,000 has two that are the same.
    fn alike_ids(&self) -> Option<Diagnostic> {
        let mut files = HashMap::new();
        let mut ids = self.pages.iter().flat_map(|page| {
            let of_questions = page.questions.iter().map(|question| &question.id);
            of_questions.chain([&page.id]).map(|id| (id, page.file))
        });
        let (file, other) = ids.find_map(|(id, file)| Some((file, files.insert(id, file)?)))?;
        let message = format!(
            "by chance, work on this lesson and on {other} would be stored under the same short name"
        );
        Some(Diagnostic::about_file(Severity::Error, "limit", file, message, "rename either file"))
    }
}
