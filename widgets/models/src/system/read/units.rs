//! Checking each definition's formula, and finding its unit.

use carom_quantities::{Error, Formula, Given, Namespace, Unit};

use super::Checked;
use super::Report;
use super::definition::{Definition, Kind};
use super::order::Needy;

/// Checks and declares the definitions, which are in the order of need.
pub(super) fn check_all<'a>(
    ordered: Vec<Needy<'a>>,
    time: Option<&Given>,
    scope: &mut Namespace,
    report: &mut Report,
) -> Vec<Checked<'a>> {
    let time = time.map(|time| time.unit.clone()).unwrap_or_default();
    let definitions: Vec<_> = ordered.iter().map(|it| &it.definition).collect();
    let implied = implied_units(&definitions, &time, scope);
    let written = definitions.iter().filter(|it| it.kind == Kind::Start && !is_bare_zero(it));
    let written: Vec<_> = written.filter_map(|it| unit_of(&it.name, &implied)).collect();
    let mut checked: Vec<Checked> = Vec::new();
    for Needy { definition, needs } in ordered {
        // What uses a value that failed is not worth an error of its own.
        if !needs.iter().all(|need| checked.iter().any(|it| it.definition.position == *need)) {
            continue;
        }
        let declared = check(&definition, &implied, &time, scope).and_then(|(formula, unit)| {
            let unit = if is_bare_zero(&definition) { in_keeping(unit, &written) } else { unit };
            Ok((formula, scope.declare(definition.token, unit.clone())?, unit))
        });
        match declared {
            Ok((formula, slot, unit)) => checked.push(Checked { definition, formula, unit, slot }),
            Err(error) => report.add_error(teach(error, &definition, &implied)),
        }
    }
    checked
}

/// The unit among those `written` that is of the kind of `unit`. With `x = 1 au; y = 0`, `y` is in au too.
fn in_keeping(unit: Unit, written: &[&Unit]) -> Unit {
    // A count is no angle or percentage, and 0 °C is no zero.
    let has_dimension = !unit.has_dimension_of(&Unit::default());
    let suits = |other: &&&Unit| has_dimension && other.convert(0.0, &unit) == Some(0.0);
    written.iter().find(suits).map_or_else(|| unit.clone(), |other| (*other).clone())
}

fn unit_of<'n>(name: &str, scope: &'n Namespace) -> Option<&'n Unit> {
    Some(&scope.slots()[scope.slot(name)?].unit)
}

fn is_bare_zero(definition: &Definition) -> bool {
    definition.unit.is_none() && definition.text.parse::<f64>() == Ok(0.0)
}

fn check<'a>(
    definition: &Definition<'a>,
    implied: &Namespace,
    time: &Unit,
    scope: &mut Namespace,
) -> Result<(Formula, Unit), Error<'a>> {
    let Definition { name, text, kind, .. } = definition;
    let lower = definition.lower_name().and_then(|it| Some((it, unit_of(it, implied)?)));
    let Some((lower, lower_unit)) = lower else {
        let (formula, unit) = scope.value_called(name, text, definition.unit)?;
        let implied = unit_of(name, implied).filter(|_| is_bare_zero(definition));
        return Ok((formula, implied.cloned().unwrap_or(unit)));
    };
    // Its kind follows from its state's, so the doubts about a value on its own do not arise.
    let (own_formula, own) = scope.clone().value_called(name, text, definition.unit)?;
    let wanted = lower_unit.per_time(time, 1);
    let fits = own.has_dimension_of(&wanted);
    if fits && definition.unit.is_some() {
        return Ok((own_formula, own));
    }
    let formula = scope.value_like(text, &wanted, &format!("`{name}`")).map_err(|mut error| {
        let why = format!("`{lower}` is {} and the time is {}", described(lower_unit), described(time));
        error.hint = if *kind == Kind::Rate && own.has_dimension_of(&wanted.per_time(time, 1)) {
            format!("{why}; if this is the rate of `{name}`, write `{name}' = …` and give `{name}` a start value")
        } else {
            format!("{why}; check the formula, and give each number and start value its unit")
        };
        error
    })?;
    // A hertz is 1 in SI, where the formula now counts radians.
    let keeps_own =
        fits && *kind == Kind::Start && !own.label().ends_with("Hz") && !is_bare_zero(definition);
    Ok((formula, if keeps_own { own } else { wanted }))
}

fn described(unit: &Unit) -> String {
    match unit.label() {
        "" => "a plain number".to_owned(),
        label => format!("in {label}"),
    }
}

/// Improves the hint for a name that has a prime too many, or that may lack its start value.
fn teach<'a>(mut error: Error<'a>, definition: &Definition, all: &Namespace) -> Error<'a> {
    let stem = error.token.trim_end_matches('\'');
    if stem != error.token && all.slot(stem).is_some() && all.slot(error.token).is_none() {
        error.known.clear();
        error.hint = format!(
            "only a state has a rate: give `{}` a value in :start:, or an equation in :rate:",
            error.token
        );
    } else if !error.known.is_empty()
        && all.slot(error.token).is_none()
        && definition.kind != Kind::Start
    {
        // Those that are declared later could have been meant as well.
        let later = all.slots().iter().map(|it| &it.name).filter(|name| **name != definition.name);
        let later: Vec<_> = later.filter(|name| !error.known.contains(name)).cloned().collect();
        error.known.extend(later);
    }
    error
}

/// What can tell a definition's unit.
#[derive(Clone, Copy, PartialEq)]
enum Clue {
    /// Its own formula. This is tried first, so that a mismatch is blamed on a rate and not on its state.
    Formula,
    /// What it is the rate of.
    State,
    Rate,
    /// Nothing does, so it is a plain number.
    Nothing,
}

impl Clue {
    fn unit(
        self,
        definition: &Definition,
        time: &Unit,
        known: &Namespace,
        names: &[&str],
    ) -> Option<Unit> {
        match self {
            Self::Formula => match definition.unit {
                Some(unit) => Some(known.clone().value_called("", "1", Some(unit)).ok()?.1),
                None => known.implied_unit(definition.text, names),
            },
            _ if !is_bare_zero(definition) => None,
            Self::State => Some(unit_of(definition.lower_name()?, known)?.per_time(time, 1)),
            Self::Rate => {
                let rate = unit_of(&definition.rate_name(), known)?;
                // `y'' = -9.81` has lost its unit. It does not make `y` a time squared.
                Some(if rate.label().is_empty() {
                    Unit::default()
                } else {
                    rate.per_time(time, -1)
                })
            }
            Self::Nothing => definition.lower_name().is_none().then(Unit::default),
        }
    }
}

/// The unit that each definition must have. A start value of a bare 0 takes the one that its equations imply.
fn implied_units(definitions: &[&Definition], time: &Unit, scope: &Namespace) -> Namespace {
    let names: Vec<_> = definitions.iter().map(|it| it.name.as_str()).collect();
    let mut known = scope.clone();
    let mut waiting = definitions.to_vec();
    let mut follow = |clue: Clue| {
        let before = waiting.len();
        let mut has_guessed = false;
        waiting.retain(|definition| {
            // What one guess implies is better than a second guess.
            let unit = if has_guessed { None } else { clue.unit(definition, time, &known, &names) };
            has_guessed |= unit.is_some() && clue != Clue::Formula;
            unit.is_none_or(|unit| known.declare(definition.token, unit).is_err())
        });
        waiting.len() < before
    };
    while [Clue::Formula, Clue::State, Clue::Rate, Clue::Nothing].into_iter().any(&mut follow) {}
    known
}
