//! A Jupyter notebook, written out as one markdown text: its transcript.
//!
//! It is one text so that a link's definition, a footnote or a solution can reach across cells. Each
//! code cell is a `{code-cell}` in it, whose outputs the builder finds by where it starts.

mod glue;
mod json;
mod lines;
mod outputs;
mod stored_html;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use self::glue::Glued;
use self::lines::{Line, Lines, Reader};
pub(super) use self::outputs::{Channel, Output};
pub(super) use self::stored_html::cleaned;
use super::cell_options::Flags;
use super::{graders, secrets};
use crate::lesson::{Destination, Secret, SecretStretch};
use crate::problem::Problem;
use crate::source::{CellPlace, Span};

pub(super) const ATTACHMENT: &str = "attachment:";
/// Longer than any that an author would type inside it.
const WRAPPER: &str = "::::::::::::::::";

#[derive(Default)]
pub(super) struct Transcript {
    pub text: String,
    /// Where in the file the text from each offset on comes from.
    pub places: Vec<(usize, CellPlace)>,
    pub stored: Stored,
    pub problems: Vec<Problem>,
}

/// What a notebook holds besides markdown.
#[derive(Default)]
pub(super) struct Stored {
    /// By where each starts in the transcript.
    pub cells: BTreeMap<usize, StoredCell>,
    /// By the address that each has in the transcript.
    pub attachments: HashMap<String, Destination>,
    /// By the name that each was given.
    pub glued: HashMap<String, Glued>,
    /// Each place that shows one, and where the cell that stored it starts.
    pub pasted: Vec<(Span, usize)>,
    /// What the removed cells that glue are besides, by where each would start.
    pub removed_secrets: Vec<(usize, Secret)>,
    /// The solutions that reach over several cells.
    pub stretches: Vec<SecretStretch>,
    /// Whether the file holds anything that no edition shows, and that the transcript lacks.
    pub has_removed_parts: bool,
    /// The cell of each output that has turned out to need a script.
    pub interactive: Vec<Span>,
}

struct ReadCell<'a> {
    stored: &'a json::Cell<'a>,
    place: CellPlace,
    /// `None` if its source is not text.
    lines: Option<Lines>,
    source: String,
}

pub(super) struct StoredCell {
    pub language: String,
    pub code: Range<usize>,
    pub outputs: Vec<Output<Range<usize>>>,
    pub end: usize,
}

impl Transcript {
    /// The error is at a place in `file`.
    pub(super) fn of(file: &str) -> Result<Self, Problem> {
        let notebook = json::read(file)?;
        let language = notebook.language();
        let mut reader = Reader::new(file);
        let mut cells = Vec::new();
        for (number, stored) in (1..).zip(&notebook.cells) {
            let place = reader.place(number, stored.source);
            let lines = reader.lines(number, stored.source);
            let source = lines.iter().flat_map(|it| &it.kept).map(|it| it.text.as_str()).collect();
            cells.push(ReadCell { stored, place, lines, source });
        }
        let sources = cells.iter().map(|it| (it.source.as_str(), it.stored.cell_type == "raw"));
        let mut transcript = Self::default();
        let mut written = 0;
        for run in graders::runs(sources) {
            transcript.cells(&cells[written..run.cells.start], &language, false);
            transcript.solution(&cells[run.cells.clone()], run.unclosed, &language);
            written = run.cells.end;
        }
        transcript.cells(&cells[written..], &language, false);
        if let Some(&(part, place)) = reader.open_parts.outermost() {
            let end = transcript.text.len();
            transcript.line("", place);
            transcript.problems.push(graders::unclosed(part, end..end));
        }
        Ok(transcript)
    }

    /// Cells that are one solution. One that is never ended is not folded, since it may be a slip.
    fn solution(&mut self, cells: &[ReadCell], unclosed: Option<graders::Part>, language: &str) {
        // Front matter must stay first.
        let is_folded = unclosed.is_none()
            && cells[0].lines.as_ref().is_none_or(|it| front_matter_length(&it.kept) == 0);
        let start = self.text.len();
        self.text.extend(is_folded.then(|| format!(":{WRAPPER}{{solution}}\n\n")));
        self.cells(cells, language, is_folded);
        self.text.extend(is_folded.then(|| format!("\n:{WRAPPER}\n\n")));
        let span = (start..self.text.len()).into();
        let doubt = unclosed.map(|part| graders::unclosed(part, start..start));
        self.stored.stretches.push(SecretStretch { span, secret: Secret::Solution, doubt });
    }

    fn cells(&mut self, cells: &[ReadCell], language: &str, is_in_solution: bool) {
        for ReadCell { stored, place, lines, .. } in cells {
            let start = self.text.len();
            self.places.push((start, *place));
            match lines {
                Some(lines) => self.cell(stored, lines, language, is_in_solution),
                None => {
                    let (message, hint) =
                        ("this cell's source is not text", "retype it in Jupyter");
                    self.problems.push(Problem::error("notebook", start..start, message, hint));
                }
            }
            // Each cell has a place of its own, even if nothing of it is written.
            if self.text.len() == start && (start > 0 || lines.is_none()) {
                self.text.push('\n');
            }
        }
    }

    fn cell(&mut self, cell: &json::Cell, lines: &Lines, language: &str, is_in_solution: bool) {
        let (is_code, is_raw) = (cell.cell_type == "code", cell.cell_type == "raw");
        let (mut lines, is_cut) = (&lines.kept[..], lines.is_cut);
        // A cell that is removed may still hold the lesson back.
        if !is_code && (self.text.is_empty() || is_raw) {
            let front_matter;
            (front_matter, lines) = lines.split_at(front_matter_length(lines));
            self.copy(front_matter);
        }
        let source: String = lines.iter().map(|line| line.text.as_str()).collect();
        let mut tags = tags(&cell.metadata);
        if is_cut {
            tags.insert_str(0, "remove-output, ");
        }
        let flags = Flags::read(&format!("tags {tags}"));
        let is_removed = flags.removes_cell()
            || !is_code && flags.removes_input()
            || is_code && is_in_solution && graders::is_hidden_test(&source);
        self.stored.has_removed_parts |= is_removed || is_cut;
        let is_solution = flags.is_solution() || graders::has_solution(&source, is_code);
        let is_notes = cell.metadata["slideshow"]["slide_type"] == "notes";
        let is_empty = source.trim().is_empty() && (!is_code || is_cut);
        if is_removed || is_empty || !is_code && graders::is_only_marks(&source, is_raw) {
            // It is usual to remove the cell that glues, and what it stores is still shown.
            let at = self.text.len();
            if !is_cut && self.glue(cell) {
                let options = source.lines().filter(|line| line.starts_with("#|"));
                let is_solution = is_solution
                    || Flags::read(&options.collect::<Vec<_>>().join(" ")).is_solution();
                let secrets = [
                    is_notes.then_some(Secret::SpeakerNotes),
                    is_solution.then_some(Secret::Solution),
                ];
                for secret in secrets.into_iter().flatten() {
                    self.stored.removed_secrets.push((at, secret));
                }
            }
            return;
        }
        let wrapper = if is_notes {
            Some("notes")
        } else if is_solution && !is_in_solution {
            Some("solution")
        } else {
            (!is_code && flags.folds_input()).then_some("dropdown")
        };
        let options = if is_notes && is_solution { ":class: solution\n" } else { "" };
        self.text.extend(wrapper.map(|name| format!("{WRAPPER}{{{name}}}\n{options}\n")));
        if !is_cut {
            self.glue(cell);
        }
        match cell.cell_type.as_str() {
            "code" => self.code(cell, lines, &source, &tags, language),
            "markdown" => self.markdown(cell, lines, &source),
            _ => self.raw(cell, lines, &source),
        }
        self.text.extend(wrapper.map(|_| format!("\n{WRAPPER}\n")));
        self.text.push('\n');
    }

    /// Keeps what the cell at the end of the text has glued, and says whether there is any.
    fn glue(&mut self, cell: &json::Cell) -> bool {
        let outputs = cell.outputs.iter().flatten();
        let glued: Vec<_> = outputs.filter_map(|it| Glued::read(it, self.text.len())).collect();
        let has_any = !glued.is_empty();
        self.stored.glued.extend(glued);
        has_any
    }

    fn copy(&mut self, lines: &[Line]) {
        lines.iter().for_each(|line| self.line(&line.text, line.place));
    }

    fn line(&mut self, text: &str, place: CellPlace) {
        self.places.push((self.text.len(), place));
        self.text.push_str(text.strip_suffix('\n').unwrap_or(text));
        self.text.push('\n');
    }

    fn markdown(&mut self, cell: &json::Cell, lines: &[Line], source: &str) {
        let attachments = cell.attachments.iter().flatten();
        let mut addresses = HashMap::new();
        for (name, picture) in attachments.filter_map(|it| Some((it.0, outputs::picture(it.1)?))) {
            // Many cells have an `image.png` of their own.
            let address = format!("attached-picture-{}.png", self.stored.attachments.len());
            self.stored.attachments.insert(address.clone(), picture);
            addresses.insert(name.as_str(), address);
        }
        for line in lines {
            self.line(&with_addresses(&line.text, &addresses), line.place);
        }
        self.text.extend(open_fence(source).map(|fence| format!("{fence}\n")));
    }

    fn raw(&mut self, cell: &json::Cell, lines: &[Line], source: &str) {
        let format = ["raw_mimetype", "format"].iter().find_map(|key| cell.metadata[key].as_str());
        let info = match format.unwrap_or_default().trim_start_matches("text/") {
            "markdown" => return self.markdown(cell, lines, source),
            "html" => "{raw} html",
            "latex" => "{raw} latex",
            "restructuredtext" | "x-rst" | "rst" => "{eval-rst}",
            _ => "text",
        };
        let fence = fence_around([source]);
        self.text.push_str(&format!("{fence}{info}\n"));
        self.copy(lines);
        self.text.push_str(&format!("{fence}\n"));
    }

    fn code(
        &mut self,
        cell: &json::Cell,
        lines: &[Line],
        source: &str,
        tags: &str,
        language: &str,
    ) {
        let outputs = outputs::read(cell.outputs.as_deref().unwrap_or_default());
        let texts = outputs.iter().filter_map(|output| match output {
            Output::Markdown(text) | Output::Html(text) => Some(text.as_str()),
            _ => None,
        });
        let fence = fence_around(texts.chain([source]));
        let start = self.text.len();
        self.text.push_str(&format!("{fence}{{code-cell}}\n:tags: [{tags}]\n"));
        let mystnb = &cell.metadata["mystnb"];
        for (key, value) in [
            ("label", &mystnb["figure"]["name"]),
            ("caption", &mystnb["figure"]["caption"]),
            ("alt", &mystnb["image"]["alt"]),
        ] {
            self.text.extend(value.as_str().map(|value| format!(":{key}: {}\n", one_line(value))));
        }
        self.text.push('\n');
        let code_start = self.text.len();
        let place = self.places.last().map(|(_, place)| CellPlace { line_in_cell: None, ..*place });
        self.copy(lines);
        let code = code_start..self.text.len();
        self.places.extend(place.map(|place| (code.end, place)));
        let mut add = |text: String| {
            let start = self.text.len();
            self.text.extend([text.as_str(), "\n"]);
            start..self.text.len()
        };
        let outputs = outputs.into_iter().map(|output| output.map(&mut add)).collect();
        self.text.push_str(&format!("{fence}\n"));
        let cell =
            StoredCell { language: language.to_owned(), code, outputs, end: self.text.len() };
        self.stored.cells.insert(start, cell);
    }
}

/// A cell's tags, with those that say what its other metadata does.
fn tags(metadata: &Value) -> String {
    let implied = [
        (&metadata["nbgrader"]["solution"], "solution"),
        (&metadata["jupyter"]["source_hidden"], "hide-input"),
        (&metadata["hide_input"], "hide-input"),
        (&metadata["jupyter"]["outputs_hidden"], "hide-output"),
    ];
    let implied = implied.into_iter().filter(|(flag, _)| **flag == true).map(|(_, tag)| tag);
    let typed = metadata["tags"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let tags = typed.chain(metadata["tags"].as_str()).chain(implied);
    tags.flat_map(secrets::words).collect::<Vec<_>>().join(", ")
}

/// How many of a cell's first lines are between `---` and `---`, or all if that is never closed.
fn front_matter_length(lines: &[Line]) -> usize {
    let mut filled = lines.iter().map(|line| line.text.trim_end()).enumerate();
    let opens = filled.find(|(_, line)| !line.is_empty()).is_some_and(|(_, line)| line == "---");
    if !opens || !filled.clone().any(|(_, line)| line.contains(':')) {
        return 0;
    }
    filled.find(|(_, line)| matches!(*line, "---" | "...")).map_or(lines.len(), |(at, _)| at + 1)
}

/// The line with each `attachment:NAME` replaced by that name's address.
fn with_addresses(line: &str, addresses: &HashMap<&str, String>) -> String {
    let mut pieces = line.split(ATTACHMENT);
    let mut changed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // A name may hold spaces and brackets itself.
        const MOST_TRIED_ENDS: usize = 20;
        let ends = piece.match_indices([')', '"', '\'', '>', ' ', '\n']).map(|(at, _)| at);
        let found = ends.take(MOST_TRIED_ENDS).chain([piece.len()]).find_map(|end| {
            let decoded = percent_decode_str(&piece[..end]).decode_utf8_lossy();
            Some([addresses.get(&piece[..end]).or(addresses.get(&*decoded))?, &piece[end..]])
        });
        changed.extend(found.unwrap_or([ATTACHMENT, piece]));
    }
    changed
}

/// The fence of a block of code that is still open at the end of a cell, where Jupyter ends it.
fn open_fence(markdown: &str) -> Option<&str> {
    let mut open: Option<&str> = None;
    let (mut formula, mut follows_text) = (None, false);
    for line in markdown.lines() {
        let text = line.trim_start();
        let is_in_formula = std::mem::replace(&mut follows_text, !text.is_empty())
            && open.is_none()
            && formula.is_some();
        // In TeX, `~~~` is three spaces.
        let marks: &[char] = if is_in_formula { &['`'] } else { &['`', '~'] };
        let Some(&mark) = marks.iter().find(|mark| text.starts_with(**mark)) else {
            formula = formula_closer(formula, text).filter(|_| open.is_none());
            continue;
        };
        let info = text.trim_start_matches(mark);
        let fence = &line[..line.len() - info.len()];
        match open {
            Some(opening) if text.starts_with(opening.trim()) && info.trim().is_empty() => {
                open = None
            }
            None if fence.trim().len() >= 3 && !info.contains(fence.trim()) => open = Some(fence),
            _ => {}
        }
    }
    // One that is indented may be in a list, and ends with that.
    open.filter(|fence| !fence.starts_with(char::is_whitespace))
}

/// What would close the displayed formula that is open after `line`, given what would before it.
fn formula_closer(before: Option<String>, line: &str) -> Option<String> {
    let environment = || {
        let (name, _) = line.strip_prefix(r"\begin{")?.split_once('}')?;
        let closer = format!(r"\end{{{name}}}");
        (carom_tex::is_display_environment(name) && !line.contains(&closer)).then_some(closer)
    };
    match before {
        Some(closer) => (!line.contains(&closer)).then_some(closer),
        None if line.matches("$$").count() % 2 == 1 => Some("$$".to_owned()),
        None if line.trim_end() == r"\[" => Some(r"\]".to_owned()),
        None => environment(),
    }
}

/// A fence that no line of these texts closes.
fn fence_around<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let runs = texts.into_iter().flat_map(|text| text.split(|c| c != '~'));
    "~".repeat(runs.map(str::len).max().unwrap_or(0) + 3)
}

fn one_line(text: &str) -> String {
    crate::decode::tidy(text.split_whitespace().collect::<Vec<_>>().join(" ").into())
}
