//! Arguments with no braces: `x_\min`, `\hat\mathbf r` and `\frac\vcm2` mean what they look like.

use katex::parser::parse_node::NodeType;
use katex::types::ArgType;

use super::frame::Mode;
use super::translator::Translator;
use crate::engine;
use crate::expand::is_provided;
use crate::limits::MOST_LEVELS;
use crate::problem::Result;
use crate::token::Token;

impl Translator<'_> {
    /// Readies the arguments of one of the engine's commands, and notes which are text.
    pub(super) fn prepare_arguments(&mut self, command: &Token) -> Result<()> {
        let name = command.command();
        let Some(function) = engine::function(name) else {
            self.frame().awaited.extend(match name {
                r"\boxed" => Some(Mode::Math),
                r"\underbar" => Some(Mode::Text),
                _ => None,
            });
            return self.brace_arguments(engine::arity(name), command);
        };
        if engine::takes_delimiter(name) {
            return self.unbrace_delimiter(command);
        }
        if let Some(types) = &function.arg_types {
            let mode = self.frame().mode;
            let modes =
                types.iter().skip(function.num_optional_args).rev().map(|kind| match kind {
                    ArgType::Mode(katex::types::Mode::Text) | ArgType::Hbox => Mode::Text,
                    ArgType::Mode(_) => Mode::Math,
                    ArgType::Color | ArgType::Size | ArgType::Url | ArgType::Raw => Mode::Raw,
                    _ => mode,
                });
            self.frame().awaited = modes.collect();
            if self.frame().awaited.contains(&Mode::Raw) {
                return Ok(());
            }
        }
        self.brace_arguments(function.num_args, command)?;
        self.doubles = function.node_type == Some(NodeType::Accent) && {
            let input = &self.expander.input;
            let after = self.argument_end(0, 0).and_then(|end| input.ahead(input.past_space(end)));
            after.is_some_and(|next| matches!(next.char(), Some('^' | '_' | '\'') | None))
        };
        Ok(())
    }

    /// Puts braces around each of the next `count` arguments that is more than a symbol.
    pub(super) fn brace_arguments(&mut self, count: usize, command: &Token) -> Result<()> {
        let mut at =
            if count > 0 && command.char().is_none() { self.past_options(0, command) } else { 0 };
        for left in (0..count).rev() {
            let start = self.expander.input.past_space(at);
            let Some(first) = self.expander.input.ahead(start) else { break };
            let is_compound = first.char().is_none()
                && (self.expander.definition(first).is_some()
                    || engine::is_compound(first.command())
                    || is_provided(first.command()));
            let Some(end) =
                (is_compound || left > 0).then(|| self.argument_end(start, 0)).flatten()
            else {
                break;
            };
            at = end;
            if is_compound {
                self.expander.spend(end, command)?;
                self.expander.input.insert(end, command.with('}'));
                self.expander.input.insert(start, command.with('{'));
                at += 2;
            }
        }
        Ok(())
    }

    /// A command that only math has, met in text, as in `\text{\mu m}`.
    pub(super) fn wrap_in_math(&mut self, command: Token) -> Result<()> {
        let dollar = command.with('$');
        self.expander.input.put_back(vec![command]);
        let end = self.argument_end(0, 0).unwrap_or(1);
        self.expander.input.insert(end, dollar.clone());
        self.expander.insert(vec![dollar.clone()], &dollar)
    }

    /// `\big{(}`
    fn unbrace_delimiter(&mut self, command: &Token) -> Result<()> {
        let input = &mut self.expander.input;
        let start = input.past_space(0);
        if input.starts_with('{') && input.ahead(start + 2).is_some_and(|token| token.is('}')) {
            let delimiter = input.argument(command)?;
            input.put_back(delimiter);
        }
        Ok(())
    }

    /// How far off the end is of the argument at `distance`, with any arguments of its own.
    fn argument_end(&self, distance: usize, depth: usize) -> Option<usize> {
        let input = &self.expander.input;
        let start = input.past_space(distance);
        let first = input.ahead(start).filter(|token| !token.is('}') && depth < MOST_LEVELS)?;
        if first.is('{') {
            return Some(input.closer(start, '}')? + 1);
        }
        if first.command() == r"\left" {
            let mut open = 0;
            let right = (start..input.len()).find(|at| {
                let command = input.ahead(*at).map_or("", Token::command);
                open += isize::from(command == r"\left") - isize::from(command == r"\right");
                open == 0
            });
            return Some(input.past_space(right? + 1) + 1).filter(|end| *end <= input.len());
        }
        let arity = self.arity(first, 0);
        let after = if arity > 0 { self.past_options(start + 1, first) } else { start + 1 };
        (0..arity).try_fold(after, |at, _| self.argument_end(at, depth + 1))
    }

    /// Past the star and the `[…]` that `command` may take.
    fn past_options(&self, mut at: usize, command: &Token) -> usize {
        let input = &self.expander.input;
        let function = engine::function(command.command())
            .filter(|_| self.expander.definition(command).is_none());
        let is_at = |at, character| input.ahead(at).is_some_and(|token| token.is(character));
        at += usize::from(function.is_none() && is_at(at, '*'));
        let takes_option =
            function.is_none_or(|function| function.num_optional_args > 0) && is_at(at, '[');
        takes_option.then(|| input.closer(at, ']')).flatten().map_or(at, |end| end + 1)
    }

    /// A macro also takes whatever the command at the end of its body does.
    fn arity(&self, token: &Token, depth: usize) -> usize {
        let Some(definition) = self.expander.definition(token) else {
            return match token.command() {
                r"\SI" | r"\qty" | r"\scalebox" | r"\rotatebox" | r"\enclose" => 2,
                r"\si" | r"\unit" | r"\num" | r"\ang" | r"\ce" | r"\pu" | r"\ensuremath"
                | r"\ref" | r"\eqref" | r"\val" => 1,
                name => engine::arity(name),
            };
        };
        let own = definition.parameters.len()
            - usize::from(definition.default.is_some() && !definition.parameters.is_empty());
        let handed_on =
            match (definition.body.first().map_or("", Token::command), definition.body.last()) {
                (r"\@paired" | r"\@ifstar", _) => 1,
                (_, Some(last)) if depth < 4 => self.arity(last, depth + 1),
                _ => 0,
            };
        own + handed_on
    }
}
