//! Turns the scanner's markdown and finds into a lesson's prose and parts.

mod blocks;
mod callouts;
mod directives;
mod finds;
mod footnotes;
mod interactive;
mod links;
mod math;
mod naming;
mod raw_html;
mod stream;

use std::collections::HashMap;

use carom_tex::Macros;

use self::footnotes::Footnotes;
use self::interactive::Unchecked;
use self::stream::Stream;
use super::attributes::Attributes;
use super::{Rules, scan};
use crate::diagnostic::Level;
use crate::folder::markdown_stem;
use crate::lesson::{Broken, Lesson, Part, Piece, Prose, Word, hole, pieces};
use crate::problem::Problem;
use crate::url;

/// How deep a title may be inside other titles, as link text is inside a caption.
const MOST_NESTED_PHRASES: usize = 4;
/// How many errors with no place of their own are listed at the top of the page.
const MOST_LISTED_ERRORS: usize = 20;

struct Builder<'a> {
    source: &'a str,
    rules: Rules<'a>,
    macros: Macros,
    lesson: Lesson,
    problems: Vec<Problem>,
    /// Errors that a part shows where they are.
    shown_errors: Vec<Problem>,
    within: Within,
    counts: HashMap<&'static str, usize>,
    /// Anchors that name whatever comes next.
    waiting_names: Vec<usize>,
    /// Targets with no label, and the id that each would like.
    unnamed: Vec<(usize, String)>,
    /// The `{#id}` at the end of the title being read.
    title_attributes: Option<Attributes>,
    /// The heading whose first paragraph has not come yet.
    bare_heading: Option<usize>,
    footnotes: Footnotes,
    questions: Vec<Unchecked>,
}

/// What the builder is inside.
#[derive(Clone, Copy, Default)]
struct Within {
    directive: bool,
    exercise: bool,
    hidden: bool,
    /// A heading or a caption.
    title: bool,
    /// A link, emphasis or title, where no block can stand.
    phrases: usize,
    question: Option<usize>,
    /// Directly in the question, where its choices, mistakes and hints are.
    prompt: bool,
    footnote: Option<usize>,
}

pub(super) fn lesson(
    lesson: Lesson,
    source: &str,
    start: usize,
    macros: Macros,
    rules: Rules,
    problems: Vec<Problem>,
) -> (Lesson, Vec<Problem>) {
    let mut builder = Builder {
        source,
        rules,
        macros,
        lesson,
        problems,
        shown_errors: Vec::new(),
        within: Within::default(),
        counts: HashMap::new(),
        waiting_names: Vec::new(),
        unnamed: Vec::new(),
        title_attributes: None,
        bare_heading: None,
        footnotes: Footnotes::default(),
        questions: Vec::new(),
    };
    let scanned = scan::blocks(source, start, rules.latex_delimiters);
    builder.problems.extend(scanned.problems);
    builder.lesson.body = builder.prose(&mut Stream::new(source, &scanned.markdown, scanned.finds));
    builder.choose_title();
    builder.number_footnotes();
    builder.assign_ids();
    builder.check_questions();
    builder.list_errors();
    builder.problems.append(&mut builder.shown_errors);
    (builder.lesson, builder.problems)
}

impl Builder<'_> {
    /// Adds a part, and gives the hole that it fills.
    fn part(&mut self, part: Part) -> String {
        self.lesson.parts.push(part);
        hole(self.lesson.parts.len() - 1)
    }

    fn error(&mut self, problem: Problem, shown: Broken) -> String {
        let message = problem.message.clone();
        self.shown_errors.push(problem);
        self.part(Part::Error { message, shown })
    }

    fn inside<T>(&mut self, within: Within, build: impl FnOnce(&mut Self) -> T) -> T {
        let outside = std::mem::replace(&mut self.within, within);
        let built = build(self);
        self.within = outside;
        built
    }

    /// One line of markdown from the source, such as a directive's title.
    fn phrase(&mut self, word: &Word) -> Prose {
        if self.source.get(word.span.clone()) == Some(&word.text) {
            self.phrase_in(self.source, word)
        } else {
            Prose::plain(&word.text)
        }
    }

    fn phrase_in(&mut self, source: &str, word: &Word) -> Prose {
        if word.text.is_empty()
            || word.text.contains('\n')
            || self.within.phrases > MOST_NESTED_PHRASES
        {
            return Prose::plain(&word.text);
        }
        let source = &source[..word.span.end];
        let scanned = scan::phrase(source, word.span.start, self.rules.latex_delimiters);
        self.problems.extend(scanned.problems);
        let mut stream = Stream::new(source, &scanned.markdown, scanned.finds);
        stream.next();
        self.inside(Within { phrases: self.within.phrases + 1, ..self.within }, |builder| {
            builder.prose(&mut stream)
        })
    }

    /// A value from the front matter, which may hold math and emphasis. Anything like a tag stays text.
    fn setting_phrase(&mut self, word: &Word) -> Prose {
        let text = word
            .text
            .trim()
            .replace(|c: char| c.is_control() || crate::lesson::is_reserved(c), " ");
        // Quotes and escapes make the value differ from its source, so it is read from a copy at the same offset.
        let copy = " ".repeat(word.span.start) + &text;
        let scanned = scan::phrase(&copy, word.span.start, self.rules.latex_delimiters);
        self.problems.extend(scanned.problems);
        let mut stream = Stream::new(&copy, &scanned.markdown, scanned.finds);
        stream.tags_are_text = true;
        stream.next();
        self.inside(Within { phrases: 1, ..Within::default() }, |builder| {
            builder.prose(&mut stream)
        })
    }

    fn choose_title(&mut self) {
        self.waiting_names.clear();
        if let Some(description) = self.lesson.front.description.clone() {
            self.lesson.description = self.setting_phrase(&description);
        }
        let first = self
            .lesson
            .headings
            .first()
            .map(|(_, target)| self.lesson.targets.all[*target].title.clone());
        if let Some(title) = self.lesson.front.title.clone() {
            self.lesson.title = self.setting_phrase(&title);
            let main_headings =
                self.lesson.headings.iter().filter(|(level, _)| *level == 1).count();
            self.lesson.has_heading = main_headings == 1 && self.opens_with_main_heading();
        } else if let Some(heading) =
            first.filter(|heading| !self.lesson.plain_text(heading).is_empty())
        {
            (self.lesson.title, self.lesson.has_heading) = (heading, true);
        } else {
            let (folder, name) = url::split_folder(&self.lesson.file);
            let stem = markdown_stem(name).unwrap_or(name);
            let folder = url::split_folder(folder.trim_end_matches('/')).1;
            let is_index = stem.eq_ignore_ascii_case("index") && !matches!(folder, "" | "content");
            self.lesson.title = Prose::plain(&url::composed(if is_index { folder } else { stem }));
        }
    }

    fn opens_with_main_heading(&self) -> bool {
        let mut shown = pieces(&self.lesson.body.0).filter(|piece| match piece {
            Piece::Text(text) => !text.trim().is_empty(),
            Piece::Hole(part) => !matches!(self.lesson.parts[*part], Part::Anchor { .. }),
        });
        matches!(shown.next(), Some(Piece::Hole(part)) if matches!(self.lesson.parts[part], Part::Heading { level: 1, .. }))
    }

    fn list_errors(&mut self) {
        let errors = self.problems.iter().filter(|problem| problem.level == Level::Error);
        let messages: Vec<_> =
            errors.take(MOST_LISTED_ERRORS).map(|problem| problem.message.clone()).collect();
        let holes: String = messages
            .into_iter()
            .map(|message| self.part(Part::Error { message, shown: Broken::Block }))
            .collect();
        self.lesson.body.0.insert_str(0, &holes);
    }
}
