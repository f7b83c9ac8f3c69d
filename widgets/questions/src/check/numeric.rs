//! Checking a question or a part whose answer is a quantity.

use carom_quantities::{Draft, Error, NumericSource, Part};
use carom_widgets_core::authoring::{Checked, Place, Problem};
use carom_widgets_core::widget::Surroundings;
use carom_widgets_core::wording::Wording;

use super::Asked;
use super::options::Role;
use crate::marking::Kind;

pub(super) fn source<'a>(asked: &Asked<'a>) -> NumericSource<'a> {
    let directive = asked.directive();
    NumericSource {
        answer: directive.value("answer").unwrap_or_default(),
        given: None,
        unit: directive.value("unit"),
        tolerance: directive.value("tolerance"),
        mistakes: asked.mistakes,
    }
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
    if let Some(line) = directive.line("up-to") {
        let message = "`up-to` is only for an answer that is an expression";
        return Err(vec![Problem::new(
            Place::Key(line),
            message,
            "name its variables, as in `:variables: x`",
        )]);
    }
    let name = directive.value("name").unwrap_or_default();
    let mut answer = draft.answer_called(name, source(asked)).map_err(|errors| {
        let errors =
            errors.into_iter().filter_map(|it| with_names_of_parts(it, parts, earlier, draft));
        directive.problems(errors.collect())
    })?;

    let option = |key| directive.line(key).zip(directive.value(key));
    let at = |line, error: Error| vec![Problem::new(Place::Value(line), error.message, error.hint)];
    if let Some((line, count)) = option("sigfigs") {
        answer.demand_figures(count).map_err(|error| at(line, error))?;
    }
    match option("require-unit") {
        None | Some((_, "false")) => {}
        Some((_, "true")) => answer.require_unit(),
        Some((line, value)) => {
            let message = format!("`require-unit` cannot be `{value}`");
            let hint = "write `true` or `false`; the unit is that of the answer, or of :unit:";
            return Err(vec![Problem::new(Place::Value(line), message, hint)]);
        }
    }
    if let Some((line, name)) = option("name").filter(|_| role == Role::Part) {
        draft.name(&mut answer, name).map_err(|error| at(line, error))?;
    }
    Ok(Kind::Numeric(Box::new(answer)))
}

/// Says more if `error` is at the name of a part that cannot be used. If that part is at fault
/// itself, one error is enough.
pub(super) fn with_names_of_parts<'a>(
    mut error: Error<'a>,
    parts: &[Asked],
    earlier: &[Option<Kind>],
    draft: &Draft,
) -> Option<Error<'a>> {
    let is_in_formula = matches!(error.part, Part::Answer | Part::Mistake(_));
    let named = parts.iter().position(|part| part.directive().value("name") == Some(error.token));
    match named.map(|index| earlier.get(index)) {
        Some(Some(None)) => return None,
        Some(None) if is_in_formula && !draft.knows(error.token) => {
            error.message = format!("`{}` is not the name of an earlier part", error.token);
            error.hint = "a part can use only the givens and the parts above it".to_owned();
            error.known.clear();
        }
        _ => {}
    }
    Some(error)
}

/// The value and the unit of `WIDGET.NAME`, or what is wrong and what to do.
pub(super) fn reference<'w>(
    name: &str,
    widget: &dyn Fn(&str) -> Option<&'w dyn Checked>,
) -> Result<(f64, String), (String, String)> {
    let (id, name) = name.split_once('.').unwrap_or_default();
    let Some(setup) = widget(id) else {
        let hint =
            "give the widget an :id: with no hyphen, as in `:id: bounce`, and write `bounce.v1`";
        return Err((format!("unknown widget `{id}`"), hint.to_owned()));
    };
    quantity(setup, name).map_err(|problem| (problem.message, problem.hint))
}

/// The value and the unit of a widget's parameter or reading.
fn quantity(setup: &dyn Checked, name: &str) -> Result<(f64, String), Problem> {
    let known = setup.quantity_names();
    if !known.contains(&name) {
        return Err(Problem::unknown(Place::Name, "parameter or reading", name, &known));
    }
    setup
        .revealed(Surroundings::new(&Wording::from_table("")))
        .quantity(name)
        .filter(|_| !setup.is_flag(name))
        .map(|(value, unit)| (value, unit.to_owned()))
        .ok_or_else(|| {
            Problem::new(
                Place::Name,
                format!("`{name}` is yes or no, not a number"),
                "ask it with choices",
            )
        })
}
