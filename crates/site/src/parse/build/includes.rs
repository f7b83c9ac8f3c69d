//! Taking in the text of another file, as markdown or as code.

use std::ops::Range;

use carom_tex::Macros;

use super::blocks::unwrapped;
use super::extract::{Extract, is_mark};
use super::{Builder, Within};
use crate::data_files::Refusal;
use crate::folder::is_set_aside;
use crate::folder::{markdown_stem, notebook_stem};
use crate::lesson::{Code, Kind, Nodes, Secret, SecretStretch, Word};
use crate::parse::scan::Directive;
use crate::parse::{front_matter, holds_in_front_matter};
use crate::problem::Problem;
use crate::source::{Source, Span};

const CODE: &str = "include";
const MOST_LEVELS: usize = 10;
const MOST_FILES: usize = 1000;

#[derive(Default)]
pub(super) struct IncludedCode {
    pub text: String,
    /// The marks of a solution may lie outside the lines that are shown.
    pub may_hold_solution: bool,
}

/// Only the part that is asked for is parsed, so what stands above it is judged by its words.
fn mentions_solution(text: &str) -> bool {
    let text = text.to_lowercase();
    ["solution", "{answer", ".answer"].iter().any(|mark| text.contains(mark))
}

/// Whether a directive, a quote or an indented block may be open at `start`, whatever its name.
fn starts_in_block(text: &str, start: usize) -> bool {
    let (above, rest) = text.split_at(start);
    let fences = above.lines().map(str::trim).filter(|line| line.starts_with(":::"));
    let (closing, opening): (Vec<_>, Vec<_>) =
        fences.partition(|it| it.trim_matches(':').is_empty());
    let first_line = rest.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    opening.len() > closing.len()
        || above.rfind("<details") > above.rfind("</details")
        || start > 0 && first_line.starts_with(['>', ' ', '\t'])
}

fn mentions_hidden(text: &str) -> bool {
    let marks = [
        "{notes",
        ".notes",
        ".hidden",
        "content-hidden",
        "content-visible",
        "{only",
        "remove-cell",
        "remove-input",
        "include: false",
        "echo: false",
    ];
    marks.iter().any(|mark| text.contains(mark))
}

impl Builder<'_> {
    pub(super) fn include(&mut self, path: &Word, extract: &Extract) -> Nodes {
        let Some((source, range)) = self.extracted(path, extract) else { return Nodes::new() };
        let body = front_matter::read(&source.text, &mut Macros::default(), &mut Vec::new()).1;
        let may_be_solution = mentions_solution(&source.text[..range.start]);
        let mut nodes = self.read_source(
            source,
            range.start.max(body).min(range.end)..range.end,
            path.span.clone(),
        );
        for node in nodes.iter_mut().filter(|_| may_be_solution) {
            node.secret.get_or_insert(Secret::Solution);
        }
        if self.within.phrases > 0 { unwrapped(nodes) } else { nodes }
    }

    pub(super) fn included_code(&mut self, path: &Word, extract: &Extract) -> Option<IncludedCode> {
        let (source, range) = self.extracted(path, extract)?;
        let lines = source.text[range.clone()].split_inclusive('\n').filter(|line| !is_mark(line));
        let is_prose = markdown_stem(&source.path).is_some();
        let may_hold_solution = mentions_solution(&source.text[..range.end]);
        // Shown as code, nothing that is private in a lesson would be found.
        if is_prose {
            self.withhold_inclusion(path);
            return None;
        }
        let code = IncludedCode { text: lines.collect(), may_hold_solution };
        self.manuscript.sources.add(source);
        Some(code)
    }

    /// `{literalinclude}`
    pub(super) fn code_from_file(&mut self, directive: &Directive) -> (Kind, Option<Secret>) {
        let Directive { argument, attributes, .. } = directive;
        let Some(code) = self.included_code(argument, &Extract::of(attributes)) else {
            return (Kind::Blank, None);
        };
        let extension = argument.text.rsplit('.').next().unwrap_or_default();
        let language = attributes.option("language").map_or(extension, |it| it.text.trim());
        let kind = Kind::Code(Box::new(Code { language: language.to_owned(), text: code.text }));
        (kind, code.may_hold_solution.then_some(Secret::Solution))
    }

    /// The file at `path`, and the part that is asked for. Any fault is reported.
    fn extracted(&mut self, path: &Word, extract: &Extract) -> Option<(Source, Range<usize>)> {
        let from = self.open_files.last().cloned().unwrap_or_default();
        let file = self.files.find_text(&path.text, &from);
        let source = self.opened(file, path)?;
        let Some(range) = extract.range_in(&source.text) else {
            let message = format!("`{}` has no such part, so nothing is included", path.text);
            let hint = "give one range of lines, or the marks that start and end it";
            self.report(Problem::warning(CODE, path.span.clone(), message, hint));
            return None;
        };
        let above = &source.text[..range.start];
        let is_in_comment =
            above.rfind("<!--") > above.rfind("-->") || above.matches("%%").count() % 2 == 1;
        if markdown_stem(&source.path).is_some()
            && (is_in_comment
                || mentions_hidden(above)
                || starts_in_block(&source.text, range.start))
        {
            self.withhold_inclusion(path);
            return None;
        }
        Some((source, range))
    }

    fn withhold_inclusion(&mut self, path: &Word) {
        let message =
            format!("this is left out, since it may show private text of `{}`", path.text);
        let hint = "put what is to be shown in a file of its own";
        self.report(Problem::warning(CODE, path.span.clone(), message, hint));
    }

    /// The text of the `file` that was found for what is `typed`, if this lesson may have it.
    pub(super) fn opened(&mut self, file: Result<String, Refusal>, typed: &Word) -> Option<Source> {
        let place = typed.span.clone();
        // A notebook's stored output is data, and names no file.
        if self.within.output {
            return None;
        }
        let source = file.and_then(|path| {
            // Its file holds the cells that it hides.
            if notebook_stem(&path).is_some() {
                let message = format!("`{}` is a notebook, which cannot be included", typed.text);
                return Err(Refusal::Missing { message, hint: "link to it instead".to_owned() });
            }
            let text = self.files.text(&path)?;
            // A file that is set aside or excluded is no lesson, so the course does not know of its holds.
            let is_draft = (is_set_aside(&path) || self.project.excludes(&path))
                && !holds_in_front_matter(&text).is_empty();
            if is_draft { Err(Refusal::Held) } else { Ok(Source { text: text.into(), path }) }
        });
        self.report(match source {
            Ok(source) => return self.may_open(&source, place).then_some(source),
            Err(Refusal::Held) => {
                let message = format!("`{}` is held back, so it is left out here", typed.text);
                Problem::note(CODE, place, message, "it will appear once it is published")
            }
            Err(Refusal::Missing { message, hint }) => Problem::warning(CODE, place, message, hint),
            Err(Refusal::Error { message, hint }) => Problem::error(CODE, place, message, hint),
        });
        None
    }

    /// Whether taking `source` in makes no loop, and keeps within the limits.
    pub(super) fn may_open(&mut self, source: &Source, place: Range<usize>) -> bool {
        let sources = &self.manuscript.sources;
        let (message, hint) = if self.is_open(&source.path) {
            (format!("`{}` includes itself", source.path), "take one include out of the loop")
        } else if self.open_files.len() >= MOST_LEVELS {
            (format!("includes are nested past the limit of {MOST_LEVELS}"), "flatten them")
        } else if sources.iter().count() > MOST_FILES
            || sources.length() + source.text.len() > crate::folder::READ_LIMIT
        {
            (format!("this lesson includes more than {MOST_FILES} files or 16 MiB"), "split it")
        } else {
            return true;
        };
        self.report(Problem::error(CODE, place, message, hint));
        false
    }

    /// A file that is taken in within a private stretch is as private.
    pub(super) fn stretch_over_inclusions(&mut self) {
        let stretches = &mut self.manuscript.stretches;
        for &(place, whole) in &self.inclusions {
            let around = stretches.iter().filter(|it| {
                it.span.file == place.file && it.span.range().contains(&place.range().start)
            });
            let secrets: Vec<_> = around.map(|it| it.secret).collect();
            stretches.extend(secrets.into_iter().map(|secret| SecretStretch {
                span: whole,
                secret,
                doubt: None,
            }));
        }
    }

    pub(super) fn is_open(&self, path: &str) -> bool {
        path == self.manuscript.file || self.open_files.iter().any(|open| open == path)
    }

    /// The blocks of that `range` of another source, which is taken in at this `place`.
    pub(super) fn read_source(
        &mut self,
        source: Source,
        range: Range<usize>,
        place: Range<usize>,
    ) -> Nodes {
        let text = source.text.clone();
        self.open_files.push(source.path.clone());
        let file = self.manuscript.sources.add(source);
        self.inclusions.push((self.span(place), Span::new(file, 0..text.len())));
        // An element of HTML that is open around the include is not this file's to close.
        let open_elements = std::mem::take(&mut self.open_elements);
        let nodes = self.inside(Within { title: false, ..self.within }, |builder| {
            builder.file(file, &text[..range.end.min(text.len())], range.start)
        });
        self.open_elements = open_elements;
        self.open_files.pop();
        nodes
    }
}
