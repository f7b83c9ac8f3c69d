//! Taking in the text of another file, as markdown or as code.

use std::ops::Range;

use carom_tex::Macros;

use super::Builder;
use super::blocks::unwrapped;
use super::code_files::{may_be_prose, private_in_code, teachers_own};
use super::extract::{Extract, indent_of, is_mark, lines_of};
use super::intake::CODE;
use super::survey::{Private, Survey, meet, shown_as_typed};
use crate::data_files::Refusal;
use crate::folder::markdown_stem;
use crate::lesson::{Code, Destination, Kind, Node, Nodes, Secret, SecretStretch, Word, walk_mut};
use crate::parse::front_matter;
use crate::parse::scan::Directive;
use crate::problem::Problem;
use crate::source::{FileId, Source, Span};
use crate::url;

/// What an include asks for, in whichever notation.
pub(super) struct Inclusion<'a> {
    pub path: Word,
    pub extract: Extract,
    /// The folders in which its tool looks first.
    pub bases: &'a [String],
    pub own_links: OwnLinks,
}

/// Which addresses start from the included file even if they would work from the lesson too.
#[derive(Clone, Copy, Default)]
pub(super) struct OwnLinks {
    pub pages: bool,
    pub pictures: bool,
}

impl Inclusion<'_> {
    pub(super) fn new(path: Word, extract: Extract) -> Self {
        Self { path, extract, bases: &[], own_links: OwnLinks::default() }
    }
}

#[derive(Default)]
pub(super) struct IncludedCode {
    pub text: String,
    /// The marks of a solution may lie outside the lines that are shown.
    pub holds_solution: bool,
}

impl Builder<'_> {
    /// `{include}`
    pub(super) fn include_directive(&mut self, directive: &Directive) -> Nodes {
        self.include(&self.asked_by(directive))
    }

    /// `{literalinclude}`
    pub(super) fn code_from_file(&mut self, directive: &Directive) -> (Kind, Option<Secret>) {
        let Directive { argument, attributes, .. } = directive;
        let Some(code) = self.included_code(&self.asked_by(directive)) else {
            return (Kind::Blank, None);
        };
        let extension = argument.text.rsplit('.').next().unwrap_or_default();
        let language = attributes.option("language").map_or(extension, |it| it.text.trim());
        let text = match attributes.option("dedent") {
            Some(width) => dedented(&code.text, width.text.trim().parse().ok()),
            None => code.text,
        };
        let kind = Kind::Code(Box::new(Code { language: language.to_owned(), text }));
        (kind, code.holds_solution.then_some(Secret::Solution))
    }

    fn asked_by(&self, Directive { argument, attributes, .. }: &Directive) -> Inclusion<'static> {
        let source = self.manuscript.sources.text(self.within.file);
        let option = |key: &str| {
            let (name, value) = attributes.options.iter().find(|it| it.0.text == key)?;
            // A mark is often a comment, which an option's value has lost.
            let after_name = source.get(self.span(name.span.clone()).range().end..);
            let typed = after_name.and_then(|it| it.lines().next()?.strip_prefix(':'));
            let has_comment = |typed: &&str| typed.contains("<!--") || typed.contains("%%");
            let text = typed.filter(has_comment).unwrap_or(&value.text).trim();
            let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
            Some(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text).to_owned())
        };
        let own_links = OwnLinks {
            pages: attributes.option("relative-docs").is_some(),
            pictures: attributes.option("relative-images").is_some(),
        };
        Inclusion { own_links, ..Inclusion::new(argument.clone(), Extract::of(option)) }
    }

    pub(super) fn include(&mut self, inclusion: &Inclusion) -> Nodes {
        // The survey opens no file, but must learn whether this place is private.
        if self.intake.is_survey {
            return vec![Node::new(self.span(inclusion.path.span.clone()), Kind::Text("…".into()))];
        }
        let Some((source, mut ranges)) = self.extracted(inclusion) else { return Nodes::new() };
        let body = front_matter::read(&source.text, &mut Macros::default(), &mut Vec::new()).1;
        for range in &mut ranges {
            range.start = range.start.max(body).min(range.end);
        }
        // Its front matter may hide cells, or name a dialect that has other comments.
        let is_whole = ranges.contains(&(0..source.text.len()));
        let survey = (!is_whole).then(|| self.survey(&source));
        let path = source.path.clone();
        let (file, mut nodes) =
            self.read_source(source, ranges.clone(), inclusion.path.span.clone());
        if let Some(survey) = survey {
            self.inherit_privacy(&survey, file, &ranges, &nodes, &inclusion.path);
        }
        self.rebase_links(&mut nodes, file, &path, inclusion.own_links);
        if self.within.phrases > 0 { unwrapped(nodes) } else { nodes }
    }

    /// Makes the `nodes` that were read from some `ranges` of a file as private as they are in the whole.
    fn inherit_privacy(
        &mut self,
        survey: &Survey,
        file: FileId,
        ranges: &[Range<usize>],
        nodes: &Nodes,
        typed: &Word,
    ) {
        let is_taken = |range: &Range<usize>| ranges.iter().any(|part| meet(part, range));
        let is_cut = |range: &Range<usize>| {
            !ranges.iter().any(|part| part.start <= range.start && range.end <= part.end)
        };
        let shown = shown_as_typed(nodes, file);
        let is_shown = |range: &Range<usize>| {
            let above = &shown[..shown.partition_point(|it| it.start < range.end)];
            above.last().is_some_and(|it| meet(it, range))
        };
        // Where the part has dropped such a comment itself, the formula or tag around it can stay.
        let comments = survey
            .inner_comments
            .iter()
            .filter(|comment| is_taken(comment) && (is_cut(comment) || is_shown(comment)));
        let comments = comments.map(|range| (range.clone(), Secret::Hidden));
        for doubt in survey.doubts.iter().filter(|it| is_taken(&it.span.range())) {
            self.doubt_solution(Problem {
                span: Span::new(file, doubt.span.range()),
                ..doubt.clone()
            });
        }
        let mut told = Vec::new();
        for (range, secret) in
            survey.private.iter().filter(|it| is_taken(&it.0)).cloned().chain(comments)
        {
            // The author can see why the rest is private.
            let is_news = ranges.iter().any(|part| range.contains(&part.start))
                && (secret == Secret::Solution || is_cut(&range))
                && !told.contains(&secret);
            told.extend(is_news.then_some(secret));
            let doubt = is_news.then(|| self.private_part_note(typed));
            self.manuscript.stretches.push(SecretStretch {
                span: Span::new(file, range),
                secret,
                doubt,
            });
        }
    }

    pub(super) fn private_part_note(&self, typed: &Word) -> Problem {
        let message =
            format!("some or all of this is left out, since it is private in `{}`", typed.text);
        let hint = "to show it, move it out of the solution, comment or hidden block there";
        Problem::note(CODE, self.span(typed.span.clone()), message, hint)
    }

    /// The file from which the addresses being read start.
    pub(super) fn link_base(&self) -> &str {
        self.intake.note.as_deref().unwrap_or(&self.manuscript.file)
    }

    /// Makes the addresses that start from the included `file`, at `path`, start from the lesson.
    fn rebase_links(&self, nodes: &mut Nodes, file: FileId, path: &str, own: OwnLinks) {
        let lesson = self.link_base();
        if url::split_folder(lesson).0 == url::split_folder(path).0 {
            return;
        }
        walk_mut(nodes, &mut |node| {
            let (reference, is_own) = match &mut node.kind {
                Kind::Link(link) => (&mut link.reference, own.pages),
                Kind::Image(image) => (&mut image.reference, own.pictures),
                Kind::HtmlAddress(reference) => (&mut **reference, own.pictures),
                _ => return,
            };
            let Destination::Address(address) = &mut reference.to else { return };
            let (typed, suffix) =
                address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
            let is_relative =
                !typed.is_empty() && !typed.starts_with('/') && !url::is_outside(address);
            let target_from = |start: &str| {
                url::join(url::split_folder(start).0, &url::percent_decoded(typed))
                    .filter(|target| self.files.has_target(target))
            };
            if reference.span.file == file
                && is_relative
                && (is_own || target_from(lesson).is_none())
                && let Some(target) = target_from(path)
            {
                *address = url::href(lesson, &target) + suffix;
            }
        });
    }

    pub(super) fn included_code(&mut self, inclusion: &Inclusion) -> Option<IncludedCode> {
        let (source, ranges) = self.extracted(inclusion)?;
        let mut private: Vec<Private> = Vec::new();
        if may_be_prose(&source.path) {
            let survey = self.survey(&source);
            let comments = survey.inner_comments.iter().map(|it| (it.clone(), Secret::Hidden));
            private.extend(survey.private.iter().cloned().chain(comments));
        }
        if markdown_stem(&source.path).is_none() {
            private.extend(private_in_code(&source.text));
        }
        let taken = private.iter().filter(|it| ranges.iter().any(|part| meet(part, &it.0)));
        let secrets: Vec<_> = taken.map(|it| it.1).collect();
        let typed = &inclusion.path;
        if secrets.iter().any(|secret| *secret != Secret::Solution) {
            let message =
                format!("this is left out, since it would show private text of `{}`", typed.text);
            let hint = "ask for lines that have no comment or hidden block";
            self.report(Problem::warning(CODE, typed.span.clone(), message, hint));
            return None;
        }
        let holds_solution = !secrets.is_empty();
        if holds_solution {
            self.doubt_solution(self.private_part_note(typed));
        }
        let cut = teachers_own(&source.text);
        let lines = ranges.into_iter().flat_map(|range| {
            lines_of(&source.text[range.clone()]).map(move |(at, line)| (range.start + at, line))
        });
        let is_cut = |at: usize, line: &str| cut.iter().any(|it| meet(it, &(at..at + line.len())));
        let shown = lines.filter(|(at, line)| !is_mark(line) && !is_cut(*at, line));
        let text = shown.map(|(_, line)| line).collect();
        self.manuscript.sources.add(source);
        Some(IncludedCode { text, holds_solution })
    }

    pub(super) fn find_included(&self, inclusion: &Inclusion) -> Result<String, Refusal> {
        let from = self.open_files.last().map_or("", String::as_str);
        self.files.find_text(&inclusion.path.text, from, inclusion.bases)
    }

    /// The file, and the parts that are asked for. Any fault is reported.
    fn extracted(&mut self, inclusion: &Inclusion) -> Option<(Source, Vec<Range<usize>>)> {
        let Inclusion { path, extract, .. } = inclusion;
        let source = self.opened(self.find_included(inclusion), path)?;
        let Some(ranges) = extract.ranges_in(&source.text) else {
            let message = format!("`{}` has no such part, so nothing is included", path.text);
            let hint = "give lines that it has, or the marks that start and end the part";
            self.report(Problem::warning(CODE, path.span.clone(), message, hint));
            return None;
        };
        Some((source, ranges))
    }
}

/// With no `width`, all the indent that its lines share goes.
fn dedented(code: &str, width: Option<usize>) -> String {
    let shared = || code.lines().filter(|line| !line.trim().is_empty()).map(indent_of).min();
    let width = width.or_else(shared).unwrap_or(0);
    code.split_inclusive('\n').map(|line| &line[indent_of(line).min(width)..]).collect()
}
