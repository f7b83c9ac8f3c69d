//! `\begin` and `\end`: which environments are numbered, and what KaTeX calls each.

use super::frame::{Mode, Nest};
use super::rows::Shape;
use super::translator::Translator;
use crate::expand::PACKAGES;
use crate::problem::{Problem, Result};
use crate::style::Style;
use crate::token::{Token, text_of};
use crate::{engine, suggest};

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
}
