//! A formula that is ready for the engine, but for its numbers and the targets of its references.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use crate::lexeme::is_letter;
use crate::limits::{Overrun, too_much_growth};
use crate::markup::{self, Fillings, SLOT};
use crate::numbering::{Link, Mark, Name, Numbering, Row};
use crate::problem::{Problem, Result};
use crate::style::Style;
use crate::token::Token;
use crate::{comments, engine, plain, values};

pub(crate) enum Piece {
    Token(Token),
    /// TeX that carom wrote.
    Own(Cow<'static, str>),
    Slot(Slot),
}

/// What only the whole course can fill in.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Slot {
    Number {
        row: usize,
    },
    /// Opens the author's own tag, which follows.
    Tag {
        row: usize,
        is_bare: bool,
    },
    Reference {
        index: usize,
        is_bracketed: bool,
    },
    Value {
        index: usize,
    },
}

impl Piece {
    pub(crate) fn is_space(&self) -> bool {
        matches!(self, Self::Token(token) if token.is(' '))
    }
}

/// A formula that has been read and can be typeset.
#[derive(Clone, Debug)]
pub struct Formula {
    /// Without its comments.
    source: Box<str>,
    style: Style,
    /// What the engine reads, and the offset in it of each slot.
    tex: Box<str>,
    slots: Box<[(usize, Slot)]>,
    origins: Box<[Origin]>,
    rows: Box<[Row]>,
    is_broken: bool,
    /// Its lesson's, if macros made it much longer.
    overrun: Option<Overrun>,
    extras: Option<Box<Extras>>,
}

/// What a formula names outside itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    pub references: Vec<Name>,
    pub values: Vec<Name>,
}

/// What few formulas have. A course holds tens of thousands of the others in memory at once.
#[derive(Clone, Debug)]
struct Extras {
    /// The source with spaces for its comments, if it has any. Spans are in this.
    blanked: Option<String>,
    mentions: Mentions,
    /// Unknown commands, and then any fault that stopped the reading.
    problems: Vec<Problem>,
}

/// A stretch of the engine's TeX, and the source's that it came from. If their lengths are equal, it is a copy.
#[derive(Clone, Debug)]
struct Origin {
    tex: Range<u32>,
    source: Range<u32>,
}

#[derive(Default)]
struct Joined {
    tex: String,
    slots: Vec<(usize, Slot)>,
    origins: Vec<Origin>,
}

fn join(pieces: &[Piece]) -> Joined {
    let mut joined = Joined { tex: String::with_capacity(2 * pieces.len()), ..Joined::default() };
    let mut ends_in_name = false;
    for piece in pieces {
        let starts_with_letter = match piece {
            Piece::Token(token) => token.char().is_some_and(is_letter),
            Piece::Own(tex) if tex.is_empty() => continue,
            _ => false,
        };
        if ends_in_name && starts_with_letter {
            joined.tex.push(' ');
        }
        ends_in_name = matches!(piece, Piece::Token(token) if token.command().ends_with(is_letter));
        let start = joined.tex.len() as u32;
        match piece {
            Piece::Own(tex) => joined.tex.push_str(tex),
            Piece::Slot(slot) => joined.slots.push((joined.tex.len(), *slot)),
            Piece::Token(token) => {
                token.write(&mut joined.tex);
                let next =
                    Origin { tex: start..joined.tex.len() as u32, source: token.start..token.end };
                match joined.origins.last_mut() {
                    Some(last) if last.goes_on_to(&next) => {
                        (last.tex.end, last.source.end) = (next.tex.end, next.source.end)
                    }
                    _ => joined.origins.push(next),
                }
            }
        }
    }
    joined
}

pub(crate) fn joined(pieces: &[Piece]) -> String {
    join(pieces).tex
}

impl Origin {
    fn is_copy(&self) -> bool {
        self.tex.len() == self.source.len()
    }

    fn goes_on_to(&self, next: &Self) -> bool {
        let keeps_step =
            next.source.start.checked_sub(self.source.end) == Some(next.tex.start - self.tex.end);
        self.source == next.source || self.is_copy() && next.is_copy() && keeps_step
    }
}

impl Formula {
    pub(crate) fn new(
        source: &str,
        style: Style,
        pieces: &[Piece],
        rows: Vec<Row>,
        mentions: Mentions,
        unknown: Vec<Problem>,
        fault: Option<Problem>,
    ) -> Self {
        let Joined { tex, slots, origins } =
            if fault.is_some() { Joined::default() } else { join(pieces) };
        let shown = comments::without_comments(source);
        let blanked = (shown.len() < source.len()).then(|| comments::blanked(source).into_owned());
        let is_broken = fault.is_some();
        let problems: Vec<_> = unknown.into_iter().chain(fault).collect();
        let has_extras = blanked.is_some()
            || !mentions.references.is_empty()
            || !mentions.values.is_empty()
            || !problems.is_empty();
        Self {
            source: shown.into(),
            style,
            // Copies, since the allocator does not take back the end of a shortened block.
            tex: tex.as_str().into(),
            slots: slots.into(),
            origins: origins.as_slice().into(),
            rows: rows.into(),
            is_broken,
            overrun: None,
            extras: has_extras.then(|| Box::new(Extras { blanked, mentions, problems })),
        }
    }

    /// Makes it fail with its lesson, should macros take that past the limit.
    pub(crate) fn subject_to(self, overrun: Option<Overrun>) -> Self {
        Self { overrun, ..self }
    }

    /// The TeX as the author typed it, but for its comments.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it shows nothing, as when it only defines macros.
    pub fn is_blank(&self) -> bool {
        !self.is_broken && self.tex.is_empty() && self.slots.is_empty() && self.rows.is_empty()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn references(&self) -> &[Name] {
        self.extras.as_ref().map_or(&[], |extras| &extras.mentions.references)
    }

    /// The name in each of its `\val`s.
    pub fn values(&self) -> &[Name] {
        self.extras.as_ref().map_or(&[], |extras| &extras.mentions.values)
    }

    fn problems(&self) -> &[Problem] {
        self.extras.as_ref().map_or(&[], |extras| &extras.problems)
    }

    /// All that its markup depends on, if it has no references and its rows get no marks.
    pub fn identity(&self) -> Option<impl std::hash::Hash> {
        let is_plain = |slot: &(usize, Slot)| matches!(slot.1, Slot::Number { .. });
        (!self.is_broken && !self.is_refused() && self.slots.iter().all(is_plain)).then_some((
            &self.source,
            &self.tex,
            self.style,
        ))
    }

    /// Roughly how it reads, with no TeX: for titles and ids.
    pub fn plain_text(&self) -> String {
        if self.is_refused() { String::new() } else { plain::text(&self.tex) }
    }

    /// As it is read in running text, with its powers and subscripts, and with a phrase for each of
    /// its [`references`](Self::references) and [`values`](Self::values).
    #[doc(hidden)]
    pub fn reading(&self, references: &[String], values: &[String]) -> String {
        if self.is_refused() {
            return String::new();
        }
        let (mut tex, mut done) = (String::new(), 0);
        for &(at, slot) in &self.slots {
            let (phrase, [opening, closing]) = match slot {
                Slot::Value { index } => (values.get(index), ["{", "}"]),
                Slot::Reference { index, is_bracketed: true } => {
                    (references.get(index), ["{(", ")}"])
                }
                Slot::Reference { index, .. } => (references.get(index), ["{", "}"]),
                _ => continue,
            };
            let phrase = phrase.map(|it| it.replace(['\\', '{', '}'], "")).unwrap_or_default();
            tex.extend([&self.tex[done..at], opening, &phrase, closing]);
            done = at;
        }
        if tex.is_empty() {
            plain::reading(&self.tex)
        } else {
            plain::reading(&(tex + &self.tex[done..]))
        }
    }

    fn is_refused(&self) -> bool {
        self.overrun.as_ref().is_some_and(Overrun::has_happened)
    }

    /// Appends its HTML and MathML. `marks` go with its [`rows`](Self::rows), and `links` with its
    /// [`references`](Self::references). An error has at least one problem, and appends nothing.
    pub fn typeset(
        &self,
        marks: &[Option<Mark>],
        links: &[Option<Link>],
        html: &mut String,
    ) -> Result<(), Vec<Problem>> {
        let names: Vec<_> = self.values().iter().map(|name| markup::escaped(&name.text)).collect();
        self.typeset_with_values(marks, links, &names, html)
    }

    /// The same, with a phrase of HTML for each of its [`values`](Self::values).
    pub fn typeset_with_values(
        &self,
        marks: &[Option<Mark>],
        links: &[Option<Link>],
        phrases: &[String],
        html: &mut String,
    ) -> Result<(), Vec<Problem>> {
        if self.is_broken {
            return Err(self.problems().to_vec());
        }
        if self.is_refused() {
            return Err(vec![too_much_growth(self.place(0..0, &[]))]);
        }
        let mut fillings = Fillings::default();
        let (tex, shifts) = self.filled(marks, links, &mut fillings);
        let tree = engine::lay_out(&tex, &self.source, self.style).map_err(|problem| match self
            .problems()
        {
            [] => vec![Problem { span: self.place(problem.span, &shifts), ..problem }],
            unknown => unknown.to_vec(),
        })?;
        // A row with no number has no element of its own to carry its id.
        for (row, mark) in self.rows.iter().zip(marks) {
            if let Some(mark) = mark.as_ref().filter(|mark| {
                !mark.id.is_empty() && (mark.number.is_none() || row.numbering == Numbering::Group)
            }) {
                let _ = write!(html, r#"<span id="{}"></span>"#, markup::escaped(&mark.id));
            }
        }
        let start = html.len();
        markup::write(&tree, fillings, html);
        values::fill(html, start, phrases);
        Ok(())
    }

    /// The TeX with its slots filled, and where each filling is in it.
    fn filled(
        &self,
        marks: &[Option<Mark>],
        links: &[Option<Link>],
        fillings: &mut Fillings,
    ) -> (Cow<'_, str>, Vec<Range<usize>>) {
        if self.slots.is_empty() {
            return (Cow::Borrowed(&self.tex), Vec::new());
        }
        let (mut tex, mut shifts, mut copied) =
            (String::with_capacity(self.tex.len() + 64), Vec::new(), 0);
        for &(at, slot) in &self.slots {
            tex.push_str(&self.tex[std::mem::replace(&mut copied, at)..at]);
            let start = tex.len();
            let mut tag = |row: usize| {
                let mark = marks.get(row).and_then(Option::as_ref);
                fillings
                    .numbers
                    .push(mark.and_then(|mark| mark.number.clone()).unwrap_or_default());
                fillings.values.push(markup::escaped(mark.map_or("", |mark| &mark.id)));
                format!(r"\tag*{{\htmlId{{{SLOT}{}}}{{", fillings.values.len() - 1)
            };
            match slot {
                Slot::Tag { row, is_bare } => tex += &(tag(row) + if is_bare { "" } else { "(" }),
                Slot::Number { row } => {
                    match marks.get(row).and_then(|mark| mark.as_ref()?.number.as_ref()) {
                        Some(number) => tex += &format!("{}({})}}}}", tag(row), as_text(number)),
                        None => tex.push(' '),
                    }
                }
                Slot::Value { index } => tex += &values::placeholder(index),
                Slot::Reference { index, is_bracketed } => {
                    let link = links.get(index).and_then(Option::as_ref);
                    let text = as_text(link.map_or("??", |link| &link.text));
                    let text = if is_bracketed {
                        format!(r"\textup{{({text})}}")
                    } else {
                        format!(r"\textup{{{text}}}")
                    };
                    match link.filter(|link| !link.url.is_empty()) {
                        Some(link) => {
                            tex +=
                                &format!(r"{{\href{{{SLOT}{}}}{{{text}}}}}", fillings.values.len());
                            fillings.values.push(link.url.clone());
                        }
                        None => tex += &text,
                    }
                }
            }
            shifts.push(start..tex.len());
        }
        (Cow::Owned(tex + &self.tex[copied..]), shifts)
    }

    /// The span of the source that is to blame for a span of the filled TeX.
    fn place(&self, span: Range<usize>, shifts: &[Range<usize>]) -> Range<usize> {
        let blanked = self.extras.as_ref().and_then(|extras| extras.blanked.as_deref());
        let typed = blanked.unwrap_or(&self.source);
        let start = span.start
            - shifts
                .iter()
                .map(|shift| shift.end.min(span.start).saturating_sub(shift.start))
                .sum::<usize>();
        let origin = self
            .origins
            .iter()
            .rfind(|origin| origin.tex.start as usize <= start)
            .filter(|_| !span.is_empty() || start > 0);
        let Some(origin) = origin else {
            return typed.len() - typed.trim_start().len()..typed.trim_end().len();
        };
        let (first, last) = (origin.source.start as usize, origin.source.end as usize);
        let start = typed.floor_char_boundary(
            (first + start - origin.tex.start as usize).min(last.saturating_sub(1)),
        );
        if origin.is_copy() {
            start..typed.ceil_char_boundary((start + span.len().max(1)).min(last))
        } else {
            first..last
        }
    }
}

/// Any text, as TeX that prints it.
fn as_text(text: &str) -> String {
    let escaped = text.chars().filter(|c| !c.is_control()).map(|character| match character {
        '\\'
        | '{'
        | '}'
        | '$'
        | '&'
        | '#'
        | '^'
        | '_'
        | '%'
        | '~'
        | '\u{300}'..='\u{36f}'
        | '\u{2028}'..='\u{2029}'
        | '\u{e000}'..='\u{f8ff}' => format!(r"{{\char{} }}", u32::from(character)),
        other => other.to_string(),
    });
    escaped.collect()
}
