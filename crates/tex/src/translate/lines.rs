//! The commands that end a cell or a row, or that give a row its tag.

use super::frame::Nest;
use super::rows::{Block, Shape};
use super::translator::Translator;
use crate::formula::Piece;
use crate::limits::{MOST_COLUMNS, too_wide};
use crate::problem::Result;
use crate::style::Style;
use crate::token::{Token, text_of};

impl Translator<'_> {
    /// Whether to keep this `&`.
    pub(super) fn next_cell(&mut self, tab: &Token) -> Result<bool> {
        let frame = self.frames.last_mut().expect("there is a frame");
        frame.switches = 0;
        frame.tabs += 1;
        if frame.tabs >= MOST_COLUMNS {
            return Err(too_wide(tab));
        }
        self.rows.line.tabs +=
            usize::from(matches!(frame.nest, Nest::Formula | Nest::Block { .. }));
        // `a &=& b` becomes `a &= b`, which spaces the sign as amsmath does.
        let has_three_columns = matches!(
            frame.nest,
            Nest::Block { block: Block { shape: Shape::ThreeColumns, .. }, .. }
        );
        Ok(!has_three_columns || self.rows.line.tabs != 2)
    }

    pub(super) fn line_break(&mut self, command: Token) -> Result<()> {
        self.frame().tabs = 0;
        let block =
            if let Nest::Block { block, .. } = self.frame().nest { Some(block) } else { None };
        if block.is_some() || matches!(self.frame().nest, Nest::Environment { .. }) {
            self.frame().switches = 0;
        }
        match block {
            Some(block) if block.environment().is_some() => {
                self.rows.end_row(block.numbering(), &mut self.pieces)
            }
            _ => self.rows.line.has_break |= block.is_some(),
        }
        let input = &mut self.expander.input;
        if input.ahead(0).is_some_and(|next| next.is('*')) {
            input.take();
        }
        // A row may start with a bracket, so only a length counts as a gap.
        let is_gap = input.ahead(0).is_some_and(|next| next.is('[')) && {
            let inside: String =
                (1..16).map_while(|at| input.ahead(at)?.char().filter(|c| *c != ']')).collect();
            let unit = inside
                .trim_start_matches(|c: char| c.is_ascii_digit() || "+-. ".contains(c))
                .trim();
            unit.len() < inside.trim().len()
                && ["pt", "mm", "cm", "in", "em", "ex", "px", "mu", "pc", "bp"].contains(&unit)
        };
        let gap =
            if is_gap { input.optional()?.map(|gap| format!("[{}]", text_of(&gap))) } else { None };
        let step = if block.is_some_and(|block| block.shape == Shape::Stepped) {
            r"&\qquad{}"
        } else {
            ""
        };
        self.write(format!(r"\\{} {step}", gap.unwrap_or_default()));
        if block.is_some_and(|block| block.environment().is_some()) {
            self.rows.line.start = self.pieces.len();
        }
        self.expander.spend(1, &command)
    }

    /// A row of words, with no number.
    pub(super) fn intertext(&mut self, command: &Token) -> Result<()> {
        let last = self.pieces.iter().rev().find(|piece| !piece.is_space());
        let starts_row = last.is_none_or(|piece| matches!(piece, Piece::Own(tex) if tex.starts_with(r"\\") || tex.starts_with(r"\begin")));
        let is_centred = matches!(
            self.frame().nest,
            Nest::Block { block: Block { shape: Shape::Rows("gather"), .. }, .. }
        );
        let before = format!(
            r"{}{}\text{{",
            if starts_row { "" } else { r"\\" },
            if is_centred { "" } else { "&" }
        );
        let row = [
            command.spawn(&before),
            self.expander.input.argument(command)?,
            command.spawn(r"}\notag\\"),
        ]
        .concat();
        self.expander.insert(row, command)
    }

    /// Takes the pieces from `start` as the row's tag. Where a row cannot have one, they stay as words.
    pub(super) fn tag(&mut self, start: usize, is_bare: bool) {
        if self.style == Style::Display && self.rows.line.tag.is_none() {
            self.rows.line.tag = Some((self.pieces.split_off(start), is_bare));
        } else {
            self.pieces.insert(
                start,
                Piece::Own(if is_bare { r"\qquad\text{" } else { r"\qquad\text{(" }.into()),
            );
            self.write(if is_bare { "}" } else { ")}" });
        }
    }
}
