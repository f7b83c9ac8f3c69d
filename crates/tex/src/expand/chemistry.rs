//! mhchem's `\ce` and `\pu`, which a library rewrites as plain TeX.

use std::collections::HashMap;

use ratex_parser::mhchem::chem_parse_str;

use super::expander::Expander;
use crate::engine;
use crate::lexeme::is_letter;
use crate::problem::{Problem, Result};
use crate::token::{Token, lex};

/// The library searches ahead from each bracket, so its time may grow with the square of the length.
const LONGEST: usize = 4 << 10;
/// It tries dozens of patterns at each byte.
const WORK_PER_BYTE: usize = 64;

impl Expander<'_> {
    pub(super) fn chemistry(&mut self, call: &Token) -> Result<Vec<Token>> {
        let typed = self.input.argument(call)?;
        let (name, text) = (call.command(), spaced_as_typed(&typed));
        if text.len() > LONGEST {
            let message = format!("this {name} is over the limit of 4 KiB");
            return Err(Problem::new(call.span(), message, "split it up"));
        }
        let dollars: Vec<_> = typed.iter().filter(|token| token.is('$')).collect();
        if let Some(dollar) = dollars.last().filter(|_| dollars.len() % 2 == 1) {
            return Err(super::never_closed(dollar, "$", "$"));
        }
        self.spend(text.len() * WORK_PER_BYTE, call)?;
        let tex = match engine::contained(|| chem_parse_str(&text, &name[1..])) {
            Some(Ok(tex)) => tex,
            Some(Err(error)) => return Err(unreadable(call, &typed, &error.to_string())),
            None => return Err(unreadable(call, &typed, "")),
        };
        // Scripts hang on an unseen X, which would be in the text that is searched and read aloud.
        let tex = tex.replace(r"{\vphantom{X}}", "{}");
        let commands: HashMap<_, _> = (typed.iter().rev())
            .filter(|token| token.char().is_none())
            .map(|token| (token.command(), token))
            .collect();
        let tokens = lex(&tex).into_iter().map(|token| match commands.get(token.command()) {
            Some(&own) => own.clone(),
            None => Token { frozen: true, ..token.blamed_on(call) },
        });
        // In a group, `&` and `\\` would not reach the environment around them.
        let is_aligned = typed.iter().any(|token| token.is('&') || token.command() == r"\\");
        let [opener, closer] = if is_aligned { ["", ""] } else { [r"\ensuremath{", "}"] };
        Ok([call.spawn(opener), tokens.collect(), call.spawn(closer)].concat())
    }
}

/// TeX drops the space after a command, but to mhchem it is what tells a plus from a charge.
fn spaced_as_typed(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        token.write(&mut text);
        let is_spaced = |next: &Token| next.start > token.end || next.char().is_some_and(is_letter);
        if token.command().ends_with(is_letter) && tokens.get(index + 1).is_some_and(is_spaced) {
            text.push(' ');
        }
    }
    text
}

/// The library gives no place, so the likeliest culprit is looked for.
fn unreadable(call: &Token, typed: &[Token], reason: &str) -> Problem {
    let name = call.command();
    let bond = typed.iter().find(|token| token.command() == r"\bond");
    if reason.contains("Recursion") {
        Problem::new(call.span(), format!("this {name} is nested too deeply"), "split it up")
    } else if let Some(bond) = bond.filter(|_| reason.contains("bond")) {
        let hint = "use one of - = # ~ ~- ~= ~-- -~- ... .... -> <-";
        Problem::new(bond.span(), "mhchem has no such bond", hint)
    } else {
        let hint = "check its brackets, and put anything but chemistry between dollars";
        Problem::new(call.span(), format!("{name} cannot read this"), hint)
    }
}
