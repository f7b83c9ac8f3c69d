//! Checking a question or a part whose answer is an expression.

use carom_quantities::{AlgebraSource, Draft};
use carom_widgets_core::authoring::{Place, Problem};

use super::Asked;
use super::numeric::with_names_of_parts;
use super::options::Role;
use crate::marking::Kind;

pub(super) fn source<'a>(asked: &Asked<'a>, role: Role) -> AlgebraSource<'a> {
    let directive = asked.directive();
    let mut source = AlgebraSource::default();
    source.answer = directive.value("answer").unwrap_or_default();
    source.variables = directive.value("variables");
    source.up_to = directive.value("up-to");
    source.tolerance = directive.value("tolerance");
    source.name = directive.value("name").filter(|_| role == Role::Part);
    source.mistakes = asked.mistakes;
    source
}

/// Whether it has variables of its own, or its answer uses those of its question or an earlier part.
pub(super) fn is_asked(asked: &Asked, draft: &Draft) -> bool {
    let directive = asked.directive();
    directive.line("variables").is_some()
        || directive.value("answer").is_some_and(|it| draft.is_symbolic(it))
}

/// Checks the one of the `parts` that comes after those `earlier`, which are `None` if at fault.
pub(super) fn check<'a>(
    parts: &[Asked<'a>],
    earlier: &[Option<Kind>],
    role: Role,
    draft: &mut Draft<'a, '_>,
) -> Result<Kind, Vec<Problem>> {
    let asked = &parts[earlier.len()];
    let directive = asked.directive();
    for key in ["unit", "sigfigs", "require-unit"] {
        if let Some(line) = directive.line(key) {
            let message = format!("`{key}` is only for an answer that is a number");
            let hint = "take it out; an expression has the dimension that its variables give it";
            return Err(vec![Problem::new(Place::Key(line), message, hint)]);
        }
    }
    let algebra = draft.expression(source(asked, role)).map_err(|errors| {
        let errors =
            errors.into_iter().filter_map(|it| with_names_of_parts(it, parts, earlier, draft));
        directive.problems(errors.collect())
    })?;
    Ok(Kind::Expression(Box::new(algebra)))
}
