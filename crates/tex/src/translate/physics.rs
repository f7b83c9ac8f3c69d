//! The commands that the physics package takes over, whose meaning the context decides.

use super::translator::Translator;
use crate::formula::Piece;
use crate::problem::Result;
use crate::token::{Token, text_of};

/// How many tokens on either side are looked at.
const REACH: usize = 48;

const VECTORS: &str = r"\vb \va \vu \vectorbold \vectorarrow \vectorunit \vec \vv \overrightarrow \mathbf \bf \boldsymbol \bm \grad \gradient \nabla \curl";
/// What makes a number of a vector.
const MEASURES: &str = r"\cdot \vdot \abs \norm \| \lvert \lVert \vert \Vert";
/// What cannot be divided.
const SIGNS: &str = r"\\ \quad \qquad \int \iint \iiint \oint \oiint \sum \approx \equiv \propto \sim \simeq \ne \neq \le \leq \ge \geq \pm \mp \to \implies \iff \Rightarrow";
const FUNCTIONS: &str =
    r"\sin \cos \tan \csc \sec \cot \sinh \cosh \tanh \coth \arcsin \arccos \arctan \log \ln";

fn is_among(commands: &str, token: &Token) -> bool {
    commands.split(' ').any(|command| command == token.command())
}

impl Translator<'_> {
    /// Whether the `\div` just read has nothing to divide, or would divide by a vector.
    pub(super) fn is_divergence(&self) -> bool {
        let input = &self.expander.input;
        let is_operand =
            |next: &Token| next.char().is_none_or(|c| c.is_alphabetic() || "{(".contains(c));
        if !input.peek().is_some_and(is_operand) {
            return false;
        }
        let Some(left) = self.left_operand() else { return true };
        let is_sign = left.char().is_some_and(|c| "=+-(".contains(c)) || is_among(SIGNS, left);
        let is_arithmetic = is_among(VECTORS, left) || left.char().is_some_and(char::is_numeric);
        is_sign || self.is_vector_next(!is_arithmetic)
    }

    /// The last token written, less its scripts and any thin space. For a group, the command before it.
    fn left_operand(&self) -> Option<&Token> {
        let pieces = self.pieces.iter().rev().take(REACH).filter(|piece| !piece.is_space());
        let mut tokens = pieces
            .map_while(|piece| match piece {
                Piece::Own(_) => None,
                Piece::Token(token) => Some(token),
                Piece::Slot(_) => self.frames.first().map(|formula| &formula.opener),
            })
            .filter(|token| !is_among(r"\, \! \; \: \limits", token))
            .peekable();
        loop {
            let last = tokens.next()?;
            let mut depth = usize::from(last.is('}'));
            while depth > 0 {
                let Some(token) = tokens.next() else { return Some(last) };
                depth = depth + usize::from(token.is('}')) - usize::from(token.is('{'));
            }
            if tokens.next_if(|token| token.is('_') || token.is('^')).is_none() {
                return tokens.next_if(|token| is_among(VECTORS, token)).or(Some(last));
            }
        }
    }

    /// Bold type may be only emphasis, as in `12 \div \mathbf{4}`.
    fn is_vector_next(&self, trusts_bold: bool) -> bool {
        let input = &self.expander.input;
        let start = input.past_space(0);
        let start =
            start + usize::from(input.peek().is_some_and(|next| next.command() == r"\left"));
        let closer = match input.ahead(start).and_then(Token::char) {
            Some('{') => '}',
            Some('(') => ')',
            _ => return self.is_vector_at(start, trusts_bold),
        };
        let inside = start..input.closer(start, closer).unwrap_or(start).min(start + REACH);
        let is_measure = |token: &Token| token.is('|') || is_among(MEASURES, token);
        !inside.clone().filter_map(|at| input.ahead(at)).any(is_measure)
            && inside.into_iter().any(|at| self.is_vector_at(at, trusts_bold))
    }

    fn is_vector_at(&self, at: usize, trusts_bold: bool) -> bool {
        let input = &self.expander.input;
        let Some(token) = input.ahead(at) else { return false };
        let body = self.expander.own_definition(token).map(|definition| &definition.body);
        let token = body.and_then(|body| body.iter().find(|token| !token.is('{'))).unwrap_or(token);
        let is_number = (at + 1..at + 3)
            .any(|at| input.ahead(at).and_then(Token::char).is_some_and(char::is_numeric));
        let is_bold = is_among(r"\mathbf \bf \boldsymbol \bm", token);
        is_among(VECTORS, token) && (!is_bold || trusts_bold && !is_number)
    }

    /// Makes `\sin[2](x)` a power, and leaves `\sin[\omega t]` alone.
    pub(super) fn raise_function(&mut self, function: &Token) -> Result<()> {
        let input = &mut self.expander.input;
        if !input.starts_with('[') || !is_among(FUNCTIONS, function) {
            return Ok(());
        }
        let start = input.past_space(0);
        let inside = (start + 1..start + 5).map_while(|at| input.ahead(at));
        let power: Vec<_> = inside.take_while(|token| !token.is(']')).cloned().collect();
        let (text, end) = (text_of(&power), start + 1 + power.len());
        let has_argument = input.ahead(end).is_some_and(|token| token.is(']'))
            && (input.ahead(input.past_space(end + 1)))
                .is_some_and(|next| next.is('(') || next.is('{') || next.command() == r"\left");
        if has_argument && (text.parse::<i8>().is_ok() || matches!(&*text, "n" | "m" | "k")) {
            input.optional()?;
            input.put_back([function.spawn("^{"), power, function.spawn("}")].concat());
        }
        Ok(())
    }
}
