//! What a package's shell is told of its pages and questions.

use std::collections::{BTreeMap, HashMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::diagnostic::Diagnostic;
use crate::lesson::{Kind, Lesson};
use crate::problem::Problem;
use crate::resolve::Page;
use crate::source::Span;
use crate::url;

pub(super) const ID_LENGTH: usize = 5;

#[derive(Serialize)]
pub(super) struct Unit<'a> {
    /// As text, since JavaScript would round a large number.
    seed: String,
    pub pages: Vec<UnitPage<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct UnitPage<'a> {
    pub id: String,
    path: String,
    pub is_lesson: bool,
    pub questions: Vec<UnitQuestion<'a>>,
    #[serde(skip)]
    pub lesson: &'a Lesson,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct UnitQuestion<'a> {
    pub id: String,
    key: &'a str,
    pub parts: Vec<UnitPart<'a>>,
    /// Whether it only shows again the question that has its id.
    is_copy: bool,
    #[serde(skip)]
    pub can_be_redrawn: bool,
    #[serde(skip)]
    span: Span,
}

#[derive(Serialize)]
pub(super) struct UnitPart<'a> {
    key: &'a str,
    points: f64,
}

impl<'a> Unit<'a> {
    /// `lessons` has the file of every lesson of the course, packaged or not.
    pub(super) fn new(pages: &[&'a Page], lessons: &HashSet<&str>, seed: u64) -> Self {
        let pages = pages.iter().map(|page| UnitPage::of(page)).collect();
        let mut unit = Self { seed: seed.to_string(), pages };
        unit.mark_copies(lessons);
        unit
    }

    /// A question that is embedded from a lesson counts once: in that lesson, or else where it is first shown.
    /// One from a file that is no lesson may be a pattern, which each lesson fills with its own constants.
    fn mark_copies(&mut self, lessons: &HashSet<&str>) {
        let mut all = Vec::new();
        for UnitPage { lesson, questions, .. } in &mut self.pages {
            let sources: BTreeMap<_, _> = lesson.sources.iter().collect();
            for question in questions {
                let file = sources[&question.span.file].path.as_str();
                all.push((file != lesson.file, file, question));
            }
        }
        all.sort_by_key(|(is_embedded, ..)| *is_embedded);
        let (mut originals, mut ids) = (HashMap::new(), HashSet::new());
        for (is_embedded, file, question) in all {
            let place = (file, question.span.range().start);
            let original = originals.entry(place).or_insert_with(|| question.id.clone());
            if is_embedded && lessons.contains(file) {
                question.id.clone_from(original);
            }
            // Places are compared too, so that two ids that are alike by chance are still found.
            let is_new = ids.insert((question.id.clone(), place));
            question.is_copy = is_embedded && !is_new;
        }
    }

    /// One note, at the first question whose work an edit would lose.
    pub(super) fn missing_ids(&self) -> Vec<Diagnostic> {
        let all = self.pages.iter().flat_map(|page| page.counted().map(move |it| (page, it)));
        // Only a key that was made from a question's content has a `~`.
        let unnamed: Vec<_> = all.filter(|(_, it)| it.key.starts_with('~')).collect();
        let Some((page, first)) = unnamed.first() else { return Vec::new() };
        let which = match unnamed.len() - 1 {
            0 => "this question has".to_owned(),
            others => format!("this question and {others} more have"),
        };
        let message = format!("{which} no `:id:`, so an edit may lose learners' ticks");
        let hint = "give each question and part an `:id:` before the first upload";
        page.lesson.locate(vec![Problem::note("question", first.span, message, hint)])
    }
}

/// Learners' work is stored under these, so they must never change.
fn id_of(name: &str) -> String {
    URL_SAFE_NO_PAD.encode(xxh3_64(name.as_bytes()).to_le_bytes())[..ID_LENGTH].to_owned()
}

impl<'a> UnitPage<'a> {
    pub(super) fn counted(&self) -> impl Iterator<Item = &UnitQuestion<'a>> {
        self.questions.iter().filter(|question| !question.is_copy)
    }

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
                    is_copy: false,
                    can_be_redrawn: marking.varies(),
                    span: node.span,
                });
            }
        });
        Self {
            id: id_of(&page.url),
            path: url::percent_encoded(&page.url),
            is_lesson: page.is_whole() && !page.is_generated(),
            questions,
            lesson: &page.lesson,
        }
    }
}
