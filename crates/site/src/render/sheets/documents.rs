//! A whole version, and the whole key.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::paper::{Inline, Paper, Reader, scope};
use super::plan::{Chapter, Plan, is_task};
use super::{KEY, notes};
use crate::html::escaped;
use crate::lesson::{Kind, Lesson, Node, plain_text};
use crate::render::writer::{Form, Scope, Writer};
use crate::render::{Output, Renderer};
use crate::url;

/// So many versions fit side by side in the key's table.
const TABLE_COLUMNS: usize = 4;

#[derive(Serialize)]
struct SheetVariables<'a> {
    language: &'a str,
    direction: &'a str,
    stylesheet: String,
    styles: &'a str,
    course_title: &'a str,
    title: String,
    title_html: String,
    /// What the whole sheet is worth. Empty unless the author gave some points.
    points: String,
    constants: Vec<Constant>,
    versions: Vec<Version>,
    tables: Vec<Table>,
}

#[derive(Serialize)]
struct Constant {
    name: String,
    value: String,
}

#[derive(Serialize)]
struct Version {
    number: usize,
    label: String,
    body: String,
}

#[derive(Serialize)]
struct Table {
    labels: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    label: String,
    points: String,
    answers: Vec<String>,
}

/// With the files that it needs beside it.
pub(super) fn version(
    unsolved: &Renderer,
    plan: &Plan,
    version: usize,
    path: &str,
) -> (Output, BTreeSet<String>) {
    let paper = Paper::new(plan, Reader::Student, version);
    let mut writer = Writer::new(unsolved, path, &paper);
    let versions = vec![paper.version(&mut writer)];
    let variables = SheetVariables { versions, ..paper.variables(&mut writer) };
    let mut output = writer.finish("sheets/version.html", &variables);
    // Every version lacks the same things.
    if version == 0 {
        output.diagnostics.extend(notes::absences(unsolved, &paper.wanted.take().absences));
    }
    (output, paper.files.take())
}

/// With the files that it could not take in.
pub(super) fn key(solved: &Renderer, plan: &Plan, inline: Inline) -> (Output, BTreeSet<String>) {
    let paper = Paper::new(plan, Reader::Teacher(inline), 0);
    let mut writer = Writer::new(solved, KEY, &paper);
    let all: Vec<_> = (0..plan.versions).collect();
    let mut variables = paper.variables(&mut writer);
    variables.tables = all.chunks(TABLE_COLUMNS).map(|it| table(&writer, plan, it)).collect();
    for version in all {
        paper.version.set(version);
        paper.wanted.take();
        variables.versions.push(paper.version(&mut writer));
    }
    (writer.finish("sheets/key.html", &variables), paper.files.take())
}

fn version_label(writer: &Writer, version: usize) -> String {
    writer.string("sheets", "version").replace("{number}", &(version + 1).to_string())
}

fn table(writer: &Writer, plan: &Plan, versions: &[usize]) -> Table {
    let wording = &writer.look.strings.wording;
    let solved: BTreeSet<_> =
        plan.solutions.values().flatten().flat_map(|it| it.items.clone()).collect();
    let mut rows = Vec::new();
    for (number, item) in (1..).zip(&plan.items) {
        let Some(first) = item.draws.first().map(|draw| &draw.printed) else {
            let is_solved = solved.contains(&(number - 1));
            let answer = if is_solved { writer.string("sheets", "see_below") } else { "—" };
            let answers = vec![escaped(answer); versions.len()];
            rows.push(Row { label: number.to_string(), points: String::new(), answers });
            continue;
        };
        for (part, points) in first.points().enumerate() {
            let letter = first.has_parts().then(|| carom_widgets::Question::letter(part, wording));
            let answer = |it: &usize| item.draws[*it].printed.answer_html(part, wording.core());
            let points = plan.has_points.then(|| wording.number(points.unwrap_or(1.0)));
            rows.push(Row {
                label: format!("{number}{}", letter.unwrap_or_default()),
                points: points.unwrap_or_default(),
                answers: versions.iter().map(answer).collect(),
            });
        }
    }
    Table { labels: versions.iter().map(|it| version_label(writer, *it)).collect(), rows }
}

/// `None` unless the author gave some.
fn total_points(plan: &Plan) -> Option<f64> {
    let draws = plan.items.iter().filter_map(|item| item.draws.first());
    let points = draws.flat_map(|draw| draw.printed.points());
    plan.has_points.then(|| points.map(|it| it.unwrap_or(1.0)).sum())
}

impl Paper<'_> {
    fn variables<'a>(&self, writer: &mut Writer<'a>) -> SheetVariables<'a> {
        let (course, look) = (writer.course, writer.look);
        let (title, title_html) = match &self.plan.chapters[..] {
            [only] => {
                let (page, lesson) = (self.page_of(only), writer.lesson(scope(self.page_of(only))));
                (
                    plain_text(&lesson.title),
                    writer.html(Scope::new(page, Form::Label), &lesson.title),
                )
            }
            _ => (course.title.clone(), escaped(&course.title)),
        };
        let mut constants = BTreeMap::new();
        for item in &self.plan.items {
            let lesson = writer.lesson(scope(self.page_of(&self.plan.chapters[item.chapter])));
            for name in item.draws.iter().take(1).flat_map(|draw| draw.printed.constants()) {
                let value = look.strings.wording.constant_text(&lesson.constants, name);
                constants.extend(value.map(|value| (name.to_owned(), value)));
            }
        }
        let points = total_points(self.plan).map(|total| look.strings.wording.number(total));
        SheetVariables {
            language: &course.config.language,
            direction: look.strings.direction,
            stylesheet: url::href(writer.here, &look.assets.stylesheet),
            styles: &look.assets.sheet_styles,
            course_title: &course.title,
            title,
            title_html,
            points: points.unwrap_or_default(),
            constants: constants
                .into_iter()
                .map(|(name, value)| Constant { name, value })
                .collect(),
            versions: Vec::new(),
            tables: Vec::new(),
        }
    }

    fn version(&self, writer: &mut Writer) -> Version {
        let chapters = self.plan.chapters.iter().map(|chapter| {
            let page = self.page_of(chapter);
            let blocks = blocks(writer.lesson(scope(page)), chapter);
            for block in &blocks {
                self.wanted.borrow_mut().show_all(page, std::slice::from_ref(block));
            }
            (chapter, page, blocks)
        });
        let chapters: Vec<_> = chapters.collect();
        let mut body = String::new();
        for (chapter, page, blocks) in chapters {
            let lesson = writer.lesson(scope(page));
            if self.plan.chapters.len() > 1 {
                body += &format!("<h2>{}</h2>\n", writer.title(page));
            }
            let title = lesson.headings.first().filter(|_| lesson.has_heading).map(|it| it.1);
            let is_title =
                |it: &Node| matches!(&it.kind, Kind::Heading(it) if Some(it.target) == title);
            for block in blocks.into_iter().filter(|block| !chapter.is_whole || !is_title(block)) {
                let html = writer.html(scope(page), std::slice::from_ref(block));
                body += &self.with_references(writer, html);
                if self.is_key() {
                    body += &self.solutions_after(writer, chapter, block);
                }
            }
        }
        let version = self.version.get();
        Version { number: version + 1, label: version_label(writer, version), body }
    }

    /// The solutions to a block's items that were written somewhere else.
    fn solutions_after(&self, writer: &mut Writer, chapter: &Chapter, block: &Node) -> String {
        let places = chapter.items_in(block).unwrap_or_default();
        let mut html = String::new();
        for solution in self.plan.solutions.range(places).flat_map(|it| it.1) {
            if let Some((page, node)) = &solution.moved {
                let text = writer.html(scope(*page), std::slice::from_ref(node));
                html += &self.with_references(writer, text);
            }
        }
        html
    }
}

/// What is printed of a lesson.
fn blocks<'n>(lesson: &'n Lesson, chapter: &Chapter) -> Vec<&'n Node> {
    if chapter.is_whole {
        return lesson.body.iter().collect();
    }
    let mut blocks = Vec::new();
    gather(chapter, &lesson.body, &mut blocks);
    blocks
}

/// Finds the items, and the exercises that hold some.
fn gather<'n>(chapter: &Chapter, nodes: &'n [Node], blocks: &mut Vec<&'n Node>) {
    for node in nodes {
        if is_task(node) && chapter.items_in(node).is_some() {
            blocks.push(node);
        } else {
            node.for_each_list(|children| gather(chapter, children, blocks));
        }
    }
}
