//! The rows of a formula: where each ends, and how it is numbered and labelled.

use std::mem::take;

use crate::formula::{Piece, Slot, joined};
use crate::numbering::{Name, Numbering, Row};
use crate::plain;
use crate::style::Style;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// One number for the whole.
    Single,
    /// `multline`
    Stepped,
    /// A number on each row of this KaTeX environment.
    Rows(&'static str),
    /// `eqnarray`
    ThreeColumns,
}

/// An outermost environment.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Block {
    pub shape: Shape,
    is_numbered: bool,
    /// The piece that opens it.
    start: usize,
    first_row: usize,
}

/// The row being read.
#[derive(Default)]
pub(super) struct Line {
    labels: Vec<Name>,
    pub tag: Option<(Vec<Piece>, bool)>,
    is_unnumbered: bool,
    /// Its first piece.
    pub start: usize,
    pub tabs: usize,
    pub has_break: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    pub line: Line,
    /// The group's row and how many letters it has used, inside `subequations`.
    group: Option<(usize, usize)>,
    blocks: usize,
    /// The first and last piece of each block that has one number.
    singles: Vec<(usize, usize)>,
}

impl Rows {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.line.labels.is_empty() && self.line.tag.is_none()
    }

    pub(super) fn label(&mut self, name: Name) {
        self.line.labels.push(name);
    }

    pub(super) fn leave_unnumbered(&mut self) {
        self.line.is_unnumbered = true;
    }

    pub(super) fn begin_group(&mut self) {
        self.group = Some((self.rows.len(), 0));
        self.rows.push(Row { numbering: Numbering::Group, labels: Vec::new() });
    }

    pub(super) fn end_group(&mut self) {
        if let Some((group, _)) = self.group.take() {
            self.rows[group].labels.append(&mut self.line.labels);
        }
    }

    pub(super) fn begin_block(
        &mut self,
        shape: Shape,
        is_numbered: bool,
        argument: String,
        pieces: &mut Vec<Piece>,
    ) -> Block {
        if let Some((group, _)) = self.group {
            self.rows[group].labels.append(&mut self.line.labels);
        }
        pieces.extend((self.blocks > 0).then(|| Piece::Own(r"\\".into())));
        self.blocks += 1;
        let block = Block { shape, is_numbered, start: pieces.len(), first_row: self.rows.len() };
        pieces.push(Piece::Own(
            block
                .environment()
                .map_or("".into(), |name| format!(r"\begin{{{name}*}}{argument}").into()),
        ));
        self.line.start = pieces.len();
        block
    }

    pub(super) fn end_block(&mut self, block: Block, pieces: &mut Vec<Piece>) {
        let is_empty =
            pieces[self.line.start..].iter().all(Piece::is_space) && self.line.tag.is_none();
        match block.environment() {
            // A last `\\` starts no row.
            Some(_) if is_empty && self.rows.len() > block.first_row => {
                self.give_labels_to_last_row()
            }
            Some(_) => self.end_row(block.numbering(), pieces),
            None => {
                self.wrap(block.start, block.shape == Shape::Stepped, pieces);
                self.end_row(block.numbering(), pieces);
                self.singles.push((block.start, pieces.len()));
            }
        }
        pieces.push(Piece::Own(
            block.environment().map_or("".into(), |name| format!(r"\end{{{name}*}}").into()),
        ));
    }

    fn give_labels_to_last_row(&mut self) {
        let labels = take(&mut self.line).labels;
        self.rows.last_mut().into_iter().for_each(|row| row.labels.extend_from_slice(&labels));
    }

    /// Gives a bare `&` or `\\` the environment that it needs.
    fn wrap(&self, start: usize, is_stepped: bool, pieces: &mut Vec<Piece>) {
        let (opener, closer) = match self.line {
            _ if is_stepped => (r"\begin{aligned}&", r"\end{aligned}"),
            Line { tabs: 1.., .. } => (r"\begin{aligned}", r"\end{aligned}"),
            Line { has_break: true, .. } if start > 0 => (r"\begin{gathered}", r"\end{gathered}"),
            _ => return,
        };
        pieces[start] = Piece::Own(opener.into());
        pieces.push(Piece::Own(closer.into()));
    }

    pub(super) fn end_row(&mut self, numbering: Numbering, pieces: &mut Vec<Piece>) {
        let (Line { labels, tag, is_unnumbered, .. }, row) =
            (take(&mut self.line), self.rows.len());
        let numbering = match (tag, &mut self.group) {
            (Some((tag, is_bare)), _) => {
                let text = plain::text(&joined(&tag));
                pieces.push(Piece::Slot(Slot::Tag { row, is_bare }));
                pieces.extend(
                    tag.into_iter().chain([Piece::Own(if is_bare { "}}" } else { ")}}" }.into())]),
                );
                return self.rows.push(Row { numbering: Numbering::Tag(text), labels });
            }
            _ if is_unnumbered => Numbering::Unnumbered,
            (_, Some((_, letters))) if numbering == Numbering::Next => {
                Numbering::Sub(std::mem::replace(letters, *letters + 1))
            }
            _ => numbering,
        };
        pieces.push(Piece::Slot(Slot::Number { row }));
        self.rows.push(Row { numbering, labels });
    }

    pub(super) fn finish(mut self, pieces: &mut Vec<Piece>, style: Style) -> Vec<Row> {
        if self.blocks > 0 && !self.rows.is_empty() {
            self.give_labels_to_last_row();
        } else {
            self.wrap(0, false, pieces);
            if style == Style::Display {
                self.end_row(Numbering::Optional, pieces);
            } else if !self.line.labels.is_empty() {
                self.rows.push(Row {
                    numbering: Numbering::Unnumbered,
                    labels: take(&mut self.line.labels),
                });
            }
        }
        // KaTeX has one bare tag to a formula.
        for (start, end) in self.singles.into_iter().filter(|_| self.blocks > 1) {
            pieces[start] =
                Piece::Own(format!(r"\begin{{gather*}}{}", joined(&pieces[start..=start])).into());
            pieces[end] = Piece::Own(r"\end{gather*}".into());
        }
        self.rows
    }
}

impl Block {
    /// KaTeX's name for it, if each row has its own number.
    pub(super) fn environment(self) -> Option<&'static str> {
        match self.shape {
            Shape::Single | Shape::Stepped => None,
            Shape::Rows(name) => Some(name),
            Shape::ThreeColumns => Some("align"),
        }
    }

    pub(super) fn numbering(self) -> Numbering {
        if self.is_numbered { Numbering::Next } else { Numbering::Unnumbered }
    }
}
