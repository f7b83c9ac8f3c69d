//! Reading `:variables: m = 1..5 kg; n = 1..9 step 1; x`.

use super::sample::{Range, Variable};
use crate::error::kind;
use crate::formula::names_difference;
use crate::given::{self, MOST};
use crate::scope::Scope;
use crate::{Error, Given, Span, Unit};

const EXAMPLE: &str =
    "write `m = 1..5 kg`, or `x` alone for a positive number, with `;` between them";

/// Gives each variable a slot in `scope`: that of a given of its name, or else a new one.
pub(super) fn declare<'a>(
    text: &'a str,
    scope: &mut Scope,
) -> Result<Vec<Variable>, Vec<Error<'a>>> {
    let (mut variables, mut errors) = (Vec::<Variable>::new(), Vec::new());
    for entry in given::entries(text) {
        match declare_one(entry, scope) {
            Ok(variable) if variables.iter().any(|it| it.slot == variable.slot) => {
                let message = format!("`{}` is a variable twice", scope.givens[variable.slot].name);
                errors.push(Error::new(entry, message, "keep one of the two"));
            }
            Ok(variable) => variables.push(variable),
            Err(error) => errors.push(error),
        }
    }
    if variables.is_empty() && errors.is_empty() {
        errors.push(Error::new(text, "there are no variables here", EXAMPLE));
    }
    if errors.is_empty() { Ok(variables) } else { Err(errors) }
}

fn declare_one<'a>(entry: &'a str, scope: &mut Scope) -> Result<Variable, Error<'a>> {
    let (name, range) =
        entry.split_once('=').map_or((entry, None), |it| (it.0.trim(), Some(it.1.trim())));
    if name.contains([',', ' ']) || range.is_some_and(|it| it.contains('=') || it.contains(", ")) {
        return Err(Error::new(entry, "variables are separated by `;`", EXAMPLE));
    }
    given::check_name(name, &Scope::new(None))?;
    let (range, unit) =
        range.map_or(Ok((Range::Positive, Unit::default())), |it| read_range(name, it))?;
    let slot = match scope.slot(name) {
        Some(slot) if scope.givens[slot].unit.dimension == unit.dimension => slot,
        Some(slot) => {
            let [own, other] = [&unit, &scope.givens[slot].unit].map(|it| kind(it.dimension));
            let message =
                format!("mismatched dimensions: `{name}` is {own} here, but {other} above");
            return Err(Error::new(entry, message, "give it a range in the same kind of unit"));
        }
        None => add(scope, name, Given::fixed(name, 1.0, unit))?,
    };
    Ok(Variable { slot, range, is_held: false })
}

/// Gives the new slot.
pub(super) fn add<'a>(scope: &mut Scope, token: &'a str, given: Given) -> Result<usize, Error<'a>> {
    if scope.givens.len() == MOST {
        let message =
            format!("there are more givens, variables and names than the limit of {MOST}");
        return Err(Error::new(token, message, "write constants into the formulas"));
    }
    scope.givens.push(given);
    Ok(scope.givens.len() - 1)
}

fn read_range<'a>(name: &str, text: &'a str) -> Result<(Range, Unit), Error<'a>> {
    if !text.contains("..") {
        let hint = "give it a range, as in `1..5 kg`; one value belongs in :given:";
        return Err(Error::new(text, format!("`{text}` is not a range"), hint));
    }
    let (span, unit, _) = given::read_range(text, 2)?;
    let unit = if names_difference(name) { unit.as_difference() } else { unit };
    let [min, max] = [span.min, span.max].map(|end| unit.to_si(end));
    let steps = Span { min, max, step: span.step * unit.scale };
    Ok((if text.contains(" step ") { Range::Steps(steps) } else { Range::Between(min, max) }, unit))
}
