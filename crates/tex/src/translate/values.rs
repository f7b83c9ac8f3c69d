//! `\val{name}`: a value that the page fills in.

use super::translator::Translator;
use crate::formula::{Piece, Slot};
use crate::numbering::Name;
use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};
use crate::values::MOST;

impl Translator<'_> {
    pub(super) fn value(&mut self, command: &Token) -> Result<()> {
        let typed = self.expander.input.argument(command)?;
        let (Some(first), Some(last)) = (typed.first(), typed.last()) else {
            let hint = r"put a name in its braces, as in `\val{m}` or `\val{bounce.v1}`";
            return Err(Problem::new(command.span(), r"this `\val` names nothing", hint));
        };
        let index = self.mentions.values.len();
        if index == MOST {
            let message = format!(r"this formula is over the limit of {MOST} `\val`s");
            return Err(Problem::new(command.span(), message, "split it in two"));
        }
        // `\val{\theta}` is the given `theta`.
        let text = text_of(&typed).replace(['\\', '{', '}', ' '], "");
        let span = first.span().start..last.span().end.max(first.span().end);
        self.mentions.values.push(Name { text, span });

        // Without brackets, a power would seem to belong to the unit.
        let is_base = self.expander.input.starts_with('^');
        let (open, close) = if is_base { ("{(", ")}") } else { ("", "") };
        self.pieces.extend([
            Piece::Own(open.into()),
            Piece::Slot(Slot::Value { index }),
            Piece::Own(close.into()),
        ]);
        Ok(())
    }
}
