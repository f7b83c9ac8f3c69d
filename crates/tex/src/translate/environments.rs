//! `\begin` and `\end`: which environments are numbered, and what KaTeX calls each.

use super::rows::Shape;
use super::{Mode, Nest, Translator};
use crate::expand::Input;
use crate::macros::PACKAGES;
use crate::token::{Token, text_of};
use crate::{Problem, Result, Style, engine, suggest};

/// The engine sets aside room for as many columns as it is told to.
const MOST_COLUMNS: usize = 500;

fn shape(name: &str) -> Option<Shape> {
    Some(match name.strip_suffix('*').unwrap_or(name) {
        "equation" | "displaymath" | "dmath" => Shape::Single,
        "multline" => Shape::Stepped,
        "align" | "flalign" => Shape::Rows("align"),
        "alignat" | "xalignat" => Shape::Rows("alignat"),
        "gather" => Shape::Rows("gather"),
        "eqnarray" => Shape::ThreeColumns,
        _ => return None,
    })
}

/// Whether `\begin{name}` may stand in a lesson with no dollars around it.
pub fn is_display_environment(name: &str) -> bool {
    shape(name).is_some() || name == "subequations" || engine::has_environment(name)
}

impl Translator<'_> {
    /// Expands one half of an environment, if it is a macro.
    fn defined_environment(&mut self, command: &Token, name: &str) -> Result<bool> {
        let key = format!("{}{{{name}}}", command.command());
        let definition = self
            .expander
            .macros
            .get(&key)
            .filter(|_| !command.frozen)
            .or_else(|| PACKAGES.get(&key))
            .cloned();
        definition.map_or(Ok(false), |definition| {
            self.expander.apply(&definition, command).map(|()| true)
        })
    }

    pub(super) fn begin(&mut self, command: &Token) -> Result<()> {
        let end = self
            .expander
            .input
            .closer(self.expander.input.past_space(0), '}')
            .and_then(|at| self.expander.input.ahead(at));
        let command =
            &Token { end: end.map_or(0, |brace| brace.end).max(command.end), ..command.clone() };
        let name = self.expander.word(command)?;
        if self.defined_environment(command, &name)? {
            return Ok(());
        }
        if name == "subequations" {
            self.rows.begin_group();
            return self.open(Nest::Subequations, command, Mode::Math);
        }
        let is_outermost = self.style == Style::Display
            && self.frames.iter().all(|frame| {
                matches!(frame.nest, Nest::Formula | Nest::Braces | Nest::Subequations)
            });
        let target = match shape(&name) {
            Some(shape) if is_outermost => {
                let count = self.column_count(command, &name)?;
                let block = self.rows.begin_block(
                    shape,
                    !name.ends_with('*') && name != "displaymath",
                    count,
                    &mut self.pieces,
                );
                return self.open(Nest::Block { name, block }, command, Mode::Math);
            }
            Some(Shape::Rows("gather") | Shape::Stepped) => "gathered",
            Some(Shape::Rows("alignat")) => "alignedat",
            Some(_) => "aligned",
            None if name == "split" => "aligned",
            None if engine::has_environment(&name) => &name,
            None => return Err(suggest::unknown_environment(&name, command.span())),
        };
        if matches!(target, "aligned" | "alignedat" | "gathered" | "array") {
            self.drop_position(command)?;
        }
        let argument = if target.ends_with("array") {
            self.columns(command)?
        } else {
            self.column_count(command, target)?
        };
        if let Some(stretch) = self
            .expander
            .macros
            .get(r"\arraystretch")
            .and_then(|stretch| text_of(&stretch.body).parse::<f32>().ok())
        {
            self.write(format!(r"\def\arraystretch{{{}}}", stretch.clamp(0.1, 20.0)));
        }
        self.write(format!(r"\begin{{{target}}}{argument}"));
        let end = format!(r"\end{{{target}}}");
        self.open(Nest::Environment { name, end }, command, Mode::Math)
    }

    pub(super) fn end(&mut self, command: &Token) -> Result<()> {
        let typed = self.expander.word(command)?;
        if self.defined_environment(command, &typed)? {
            return Ok(());
        }
        let ends = |nest: &Nest| match nest {
            Nest::Environment { name, .. } | Nest::Block { name, .. } => *name == typed,
            nest => *nest == Nest::Subequations && typed == "subequations",
        };
        if let Nest::Environment { name, .. } | Nest::Block { name, .. } = &self.frame().nest
            && *name != typed
        {
            return Err(Problem::new(
                command.span(),
                format!(r"`\begin{{{name}}}` is ended by `\end{{{typed}}}`"),
                format!(r"write `\end{{{name}}}` first"),
            ));
        }
        match self.close(
            command,
            [&format!(r"\begin{{{typed}}}"), &format!(r"\end{{{typed}}}")],
            ends,
        )? {
            Nest::Environment { end, .. } => self.write(end),
            Nest::Block { block, .. } => self.rows.end_block(block, &mut self.pieces),
            _ => self.rows.end_group(),
        }
        Ok(())
    }

    /// `[t]`, `[c]` or `[b]`, which KaTeX would print.
    fn drop_position(&mut self, command: &Token) -> Result<()> {
        let input = &mut self.expander.input;
        let next: String = (0..3).filter_map(|at| input.ahead(at)?.char()).collect();
        if matches!(&next[..], "[t]" | "[c]" | "[b]") {
            input.optional()?;
        }
        self.expander.spend(1, command)
    }

    fn column_count(&mut self, command: &Token, name: &str) -> Result<String> {
        if !name.trim_end_matches('*').ends_with("at") {
            return Ok(String::new());
        }
        Ok(format!("{{{}}}", count(&self.expander.word(command)?, command)?))
    }

    /// An array's columns, with only the kinds that KaTeX has.
    fn columns(&mut self, command: &Token) -> Result<String> {
        let is_given = self
            .expander
            .input
            .peek()
            .is_some_and(|next| next.char().is_some_and(|c| "{lcr".contains(c)));
        let mut typed =
            Input::new(if is_given { self.expander.input.argument(command)? } else { Vec::new() });
        let mut columns = String::new();
        while let Some(token) = typed.take().filter(|_| columns.len() <= MOST_COLUMNS) {
            match token.char().unwrap_or_default() {
                kind @ ('l' | 'c' | 'r' | '|' | ':') => columns.push(kind),
                kind @ ('p' | 'm' | 'b' | '@' | '!' | '>' | '<') if typed.starts_with('{') => {
                    typed.argument(command)?;
                    columns.extend(kind.is_alphabetic().then_some('l'));
                }
                '*' => {
                    let (times, repeated) = (
                        count(&text_of(&typed.argument(command)?), command)?,
                        typed.argument(command)?,
                    );
                    self.expander.spend(times * (repeated.len() + 8), command)?;
                    (0..times).for_each(|_| typed.put_back(repeated.clone()));
                }
                _ => {}
            }
        }
        Ok(format!("{{{}}}", if columns.is_empty() { "c" } else { &columns }))
    }

    /// KaTeX cannot span columns, so the text stands in the first of them.
    pub(super) fn multicolumn(&mut self, command: &Token) -> Result<()> {
        let columns = count(&self.expander.word(command)?, command)?;
        self.expander.input.argument(command)?;
        let cell =
            [self.expander.input.argument(command)?, vec![command.with('&'); columns - 1]].concat();
        self.expander.insert(cell, command)
    }
}

fn count(typed: &str, command: &Token) -> Result<usize> {
    typed.parse().ok().filter(|count| (1..=MOST_COLUMNS).contains(count)).ok_or_else(|| {
        Problem::new(
            command.span(),
            format!("`{typed}` is not a number of columns"),
            format!("give a whole number, up to the limit of {MOST_COLUMNS}"),
        )
    })
}
