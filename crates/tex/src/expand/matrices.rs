//! `\bordermatrix`, and the physics package's commands that fill a matrix.

use super::expander::Expander;
use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};

/// Far more than a page can show.
const LARGEST: usize = 50;

impl Expander<'_> {
    /// The cells of `\imat`, `\zmat`, `\xmat`, `\dmat` or `\admat`.
    pub(super) fn generated_matrix(&mut self, call: &Token) -> Result<Vec<Token>> {
        match call.command() {
            r"\imat" => {
                let size = self.size(call)?;
                let digit = |row, column| call.spawn(if row == column { "1" } else { "0" });
                self.cells(call, size, size, digit)
            }
            r"\zmat" => {
                let rows = self.size(call)?;
                let columns = if self.input.starts_with('{') { self.size(call)? } else { rows };
                self.cells(call, rows, columns, |_, _| call.spawn("0"))
            }
            r"\xmat" => {
                let is_indexed = self.input.take_if('*');
                let entry = self.input.argument(call)?;
                let (rows, columns) = (self.size(call)?, self.size(call)?);
                let index = |at: usize, count| (count > 1).then(|| (at + 1).to_string());
                self.cells(call, rows, columns, |row, column| {
                    let indices = index(row, rows).into_iter().chain(index(column, columns));
                    let script = format!("_{{{}}}", indices.collect::<String>());
                    [entry.clone(), call.spawn(if is_indexed { &script } else { "" })].concat()
                })
            }
            name => {
                let filler = self.input.optional()?.unwrap_or_default();
                let typed = self.input.argument(call)?;
                let entries = split(&typed, |token| token.is(','));
                let size = entries.len();
                self.cells(call, size, size, |row, column| {
                    let diagonal = if name == r"\admat" { size - 1 - row } else { row };
                    match entries[row] {
                        _ if column != diagonal => filler.clone(),
                        block if block.iter().any(|token| token.is('&') || ends_row(token)) => {
                            matrix(call, "matrix", block.to_vec())
                        }
                        entry => entry.to_vec(),
                    }
                })
            }
        }
    }

    fn size(&mut self, call: &Token) -> Result<usize> {
        self.word(call)?.parse().ok().filter(|size| (1..=LARGEST).contains(size)).ok_or_else(|| {
            let message = format!("{} needs a size from 1 to {LARGEST}", call.command());
            Problem::new(call.span(), message, "give a whole number in braces")
        })
    }

    fn cells(
        &mut self,
        call: &Token,
        rows: usize,
        columns: usize,
        cell: impl Fn(usize, usize) -> Vec<Token>,
    ) -> Result<Vec<Token>> {
        let mut tokens = Vec::new();
        for row in 0..rows {
            tokens.extend(call.spawn(if row > 0 { r"\\" } else { "" }));
            for column in 0..columns {
                let cell = cell(row, column);
                self.spend(8 * (cell.len() + 1), call)?;
                tokens.extend((column > 0).then(|| call.with('&')).into_iter().chain(cell));
            }
        }
        Ok(tokens)
    }

    /// Each heading stands on its column's first cell and has no height, so the brackets leave it out.
    pub(super) fn bordered_matrix(&mut self, call: &Token) -> Result<Vec<Token>> {
        let typed = self.input.argument(call)?;
        let rows = split(&typed, ends_row);
        let headings = split(rows[0], |token| token.is('&'));
        let rows = rows[1..].iter().filter(|row| !text_of(row).is_empty());
        let mut rows: Vec<_> = rows.map(|row| split(row, |token| token.is('&'))).collect();
        // Every heading needs a cell to stand on.
        rows.resize(rows.len().max(1), Vec::new());
        let width = rows[0].len().max(headings.len());
        rows[0].resize(width, &[]);
        let tex = |tex| call.spawn(tex);
        let mut headings = headings.into_iter();
        let mut headed = |cell: Vec<Token>| match headings.next() {
            Some(heading) if !text_of(heading).is_empty() => {
                [tex(r"\@headed{"), heading.to_vec(), tex("}{"), cell, tex("}")].concat()
            }
            _ => cell,
        };
        let (mut labels, mut body) = (Vec::new(), Vec::new());
        for row in rows {
            let strut = row[1..].join(&tex("{}")[..]);
            labels.push(headed([row[0].to_vec(), tex(r"\vphantom{"), strut, tex("}")].concat()));
            let cells: Vec<_> = row[1..].iter().map(|cell| headed(cell.to_vec())).collect();
            body.push(cells.join(&call.with('&')));
        }
        let [labels, body] = [labels, body].map(|rows| rows.join(&tex(r"\\")[..]));
        let (labels, body) = (matrix(call, "matrix", labels), matrix(call, "pmatrix", body));
        Ok([tex(r"\overset{\textstyle\mathstrut}{"), labels, body, tex("}")].concat())
    }
}

fn matrix(call: &Token, kind: &str, cells: Vec<Token>) -> Vec<Token> {
    let [begin, end] = ["begin", "end"].map(|edge| call.spawn(&format!(r"\{edge}{{{kind}}}")));
    [begin, cells, end].concat()
}

fn ends_row(token: &Token) -> bool {
    matches!(token.command(), r"\\" | r"\cr")
}

/// At each separator that is in no group or environment.
fn split(tokens: &[Token], is_separator: impl Fn(&Token) -> bool) -> Vec<&[Token]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += isize::from(token.is('{') || token.command() == r"\begin");
        depth -= isize::from(token.is('}') || token.command() == r"\end");
        depth == 0 && is_separator(token)
    });
    parts.collect()
}
