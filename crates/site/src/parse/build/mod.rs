//! Turns the scanner's markdown and finds into a lesson's tree.

mod blocks;
mod callouts;
mod cells;
mod citations;
mod code_files;
mod csv_options;
mod csv_table;
mod data;
mod diagrams;
mod directives;
mod embeds;
mod examples;
mod extensions;
mod extract;
mod figures;
mod fingerprint;
mod glue;
mod graded_prose;
mod includes;
mod inlines;
mod intake;
mod interactive;
mod latex;
mod layouts;
mod links;
mod listings;
mod lists;
mod marks;
mod math;
mod media;
mod naming;
mod questions;
mod raw_html;
mod roles;
mod shortcodes;
mod slides;
mod stored;
mod stream;
mod survey;
mod tables;
mod title_block;
mod verbatim;

use std::ops::Range;

use carom_tex::Macros;

use self::citations::Citations;
use self::examples::Examples;
use self::figures::OpenFigure;
use self::fingerprint::Keys;
use self::intake::Intake;
use self::raw_html::OpenElements;
use self::stream::Stream;
use super::Rules;
use super::attributes::Attributes;
use super::notebook::Stored;
use super::scan::{self, Found, Scanned};
use crate::data_files::DataFiles;
use crate::dialect::Dialect;
use crate::folder::notebook_stem;
use crate::holes::is_reserved;
use crate::lesson::{Kind, Manuscript, Node, Nodes, Question, SecretStretch, TargetId, Word};
use crate::problem::Problem;
use crate::project::Project;
use crate::source::{FileId, Span};

/// How deep a title may be inside other titles, as link text is inside a caption.
const MOST_NESTED_TITLES: usize = 4;

pub(super) struct Builder<'a> {
    manuscript: Manuscript,
    macros: Macros,
    latex_delimiters: bool,
    dialect: Dialect,
    own_directives: &'a [&'static str],
    project: &'a Project,
    rules: Rules<'a>,
    files: DataFiles<'a>,
    intake: Intake,
    /// The paths of the files that are being included, the innermost last.
    open_files: Vec<String>,
    /// Where each other source was taken in, and the whole of it.
    inclusions: Vec<(Span, Span)>,
    within: Within,
    /// Anchors that name whatever comes next.
    waiting_names: Vec<TargetId>,
    /// The `{#id}` at the end of the title being read.
    title_attributes: Option<Attributes>,
    /// The questions and parts being read, which their choices, mistakes, hints and solutions join.
    open_questions: Vec<Question>,
    open_figure: Option<OpenFigure>,
    /// Where the paragraph is that a table below may take as its caption, and its `{#id}`.
    caption_above: Option<(Span, Attributes)>,
    examples: Examples,
    keys: Keys,
    inline_footnotes: usize,
    /// Those that are only for the page, or only for the slides.
    media_of_headings: std::collections::HashMap<TargetId, Vec<crate::lesson::Secret>>,
    citations: Citations<'a>,
    /// What a notebook holds that has not been placed yet.
    stored: Stored,
    cells: cells::Cells,
    open_elements: OpenElements,
}

/// What the builder is inside.
#[derive(Clone, Copy, Default)]
struct Within {
    file: FileId,
    /// Where in the file the text being read starts.
    offset: usize,
    /// How many nodes.
    depth: usize,
    /// How many links, emphases and titles, where no block can stand.
    phrases: usize,
    exercise: bool,
    /// Markdown that a program wrote, whose HTML must not run.
    output: bool,
    /// Directly in Quarto's tabs, which are headings.
    tabs: bool,
    /// An embedded note, whose labels stay the original's.
    is_copy: bool,
    /// A heading or a caption.
    title: bool,
    /// The depth of a question's own blocks, if nothing but lists and quotes has come between.
    prompt: Option<usize>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(
        manuscript: Manuscript,
        macros: Macros,
        rules: Rules<'a>,
        files: DataFiles<'a>,
    ) -> Self {
        Self {
            manuscript,
            macros,
            latex_delimiters: rules.latex_delimiters,
            dialect: rules.dialect,
            own_directives: rules.own_directives,
            project: rules.project,
            rules,
            files,
            intake: Intake::default(),
            open_files: Vec::new(),
            inclusions: Vec::new(),
            within: Within::default(),
            waiting_names: Vec::new(),
            title_attributes: None,
            open_questions: Vec::new(),
            open_figure: None,
            caption_above: None,
            examples: Examples::default(),
            keys: Keys::default(),
            inline_footnotes: 0,
            media_of_headings: Default::default(),
            citations: Citations::new(rules.shelf),
            stored: Stored::default(),
            cells: cells::Cells::default(),
            open_elements: OpenElements::default(),
        }
    }

    /// The blocks of one of the manuscript's sources, from `start` on.
    pub(super) fn file(&mut self, file: FileId, text: &str, start: usize) -> Nodes {
        self.inside(Within { file, offset: 0, ..self.within }, |builder| {
            let mut scanned = scan::blocks(
                text,
                start,
                builder.latex_delimiters,
                builder.dialect,
                builder.has_bibliography(),
            );
            builder.adopt(&mut scanned);
            let nodes = builder.nodes(&mut Stream::new(text, &scanned.markdown, scanned.finds));
            builder.close_elements(text.len());
            if notebook_stem(&builder.manuscript.file).is_none() {
                builder.mark_graded_prose(text, &nodes);
            }
            nodes
        })
    }

    pub(super) fn finish(mut self, mut body: Nodes) -> Manuscript {
        body.extend(self.appended_snippets());
        body.extend(self.uncited_works());
        self.examples.fill_in(&mut body);
        self.waiting_names.clear();
        self.add_title_block(&mut body);
        let description = self.manuscript.front.description.clone();
        let description = description.map(|word| self.setting_phrase(&word)).unwrap_or_default();
        self.stretch_over_inclusions();
        let title = self.manuscript.front.title.clone().map(|word| self.setting_phrase(&word));
        Manuscript { title, description, body, data_files: self.files.read, ..self.manuscript }
    }

    /// The place of some bytes of the text being read.
    fn span(&self, range: Range<usize>) -> Span {
        let offset = self.within.offset;
        Span::new(self.within.file, offset + range.start..offset + range.end)
    }

    /// Takes over what the scanner has to say of the text being read.
    fn adopt(&mut self, scanned: &mut Scanned) {
        self.examples.declare(&scanned.finds);
        for find in scanned.finds.iter().filter(|find| matches!(find.found, Found::Comment)) {
            self.manuscript.has_comments = true;
            self.intake.note_dropped(self.span(find.span.clone()));
        }
        for problem in scanned.problems.drain(..) {
            self.report(problem);
        }
        for SecretStretch { span, secret, doubt } in scanned.stretches.drain(..) {
            let span = self.span(span.range());
            let doubt = doubt.map(|problem| self.placed(problem));
            self.manuscript.stretches.push(SecretStretch { span, secret, doubt });
        }
    }

    /// A problem at some bytes of the text being read, moved to its place in the file.
    fn placed(&self, problem: Problem) -> Problem {
        Problem { span: self.span(problem.span.range()), ..problem }
    }

    /// `problem` is at some bytes of the text being read.
    fn report(&mut self, problem: Problem) {
        let problem = self.placed(problem);
        self.manuscript.problems.push(problem);
    }

    /// Reports an error, and gives the block that shows it.
    fn error(&mut self, problem: Problem) -> Node {
        let node = Node::new(problem.span, Kind::Error(problem.message.as_str().into()));
        self.manuscript.shown_errors.push(problem);
        node
    }

    fn inside<T>(&mut self, within: Within, build: impl FnOnce(&mut Self) -> T) -> T {
        let outside = std::mem::replace(&mut self.within, within);
        let built = build(self);
        self.within = outside;
        built
    }

    /// One line of markdown, such as a directive's title.
    fn phrase(&mut self, word: &Word) -> Nodes {
        self.read_phrase(word, false)
    }

    /// A value from the front matter, which may hold math and emphasis. Anything like a tag stays text.
    fn setting_phrase(&mut self, word: &Word) -> Nodes {
        let text = word.text.trim().replace(|c: char| c.is_control() || is_reserved(c), " ");
        self.read_phrase(&Word::at(&text, word.span.start), true)
    }

    fn read_phrase(&mut self, word: &Word, tags_are_text: bool) -> Nodes {
        if word.text.is_empty() {
            return Nodes::new();
        }
        if self.within.phrases > MOST_NESTED_TITLES {
            let text = super::comments::removed_from_text(&word.text);
            return vec![Node::new(self.span(word.span.clone()), Kind::Text(text.into()))];
        }
        let offset = self.within.offset + word.span.start;
        self.inside(Within { offset, phrases: self.within.phrases + 1, ..self.within }, |builder| {
            let mut scanned = scan::phrase(
                &word.text,
                builder.latex_delimiters,
                builder.dialect,
                builder.has_bibliography(),
            );
            builder.adopt(&mut scanned);
            let mut stream = Stream::new(&word.text, &scanned.markdown, scanned.finds);
            stream.tags_are_text = tags_are_text;
            stream.next();
            builder.nodes(&mut stream)
        })
    }
}
