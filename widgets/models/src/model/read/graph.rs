//! Reading one `:graph:` line: `a, b against c`.

use carom_quantities::{Given, Unit};
use carom_widgets_core::authoring::phrases::{self, Flaw, QUOTES};

use super::terms::{Terms, is_zero, kind};
use crate::model::graph::{Graph, Series, Side};
use crate::system::System;

/// As many as have a colour and a dash of their own.
const MOST_CURVES: usize = 6;
const HINT: &str = "write `y against t`, or `a, b against t` for two curves";

pub(super) fn read<'a>(
    text: &'a str,
    terms: &mut Terms,
    system: &System,
) -> Result<Graph, Flaw<'a>> {
    phrases::list(text)?;
    let split = ["against", "versus", "vs"].iter().find_map(|word| phrases::around(text, word));
    let mut across = match (split, &system.time) {
        (Some((_, across)), _) => side(across.trim_start_matches('.'), 1, terms, system)?,
        (None, Some(time)) => side(&time.name, 1, terms, system).unwrap_or_default(),
        (None, None) => return Err(Flaw::new(text, "this graph has nothing to run against", HINT)),
    };
    let up = side(split.map_or(text, |it| it.0), MOST_CURVES, terms, system)?;
    let token = split.map_or(text, |it| it.1);
    let slots: Vec<_> = across.series.iter().flat_map(|it| it.formula.slots()).collect();
    let swept = slots.iter().copied().find(|&it| system.givens.get(it).is_some_and(Given::varies));
    match &system.time {
        Some(_) if slots.iter().all(|&slot| slot < system.givens.len()) => {
            Err(Flaw::new(token, format!("`{token}` does not change during the run"), HINT))
        }
        Some(_) => {
            across.is_exact = slots == [system.givens.len()];
            Ok(Graph { across, up, swept: None })
        }
        None if swept.is_none() => {
            let hint = "add `:time:`, or draw it against a given that has a range";
            Err(Flaw::new(token, format!("`{token}` has no range to run along"), hint))
        }
        None => Ok(Graph { across: Side { is_exact: true, ..across }, up, swept }),
    }
}

fn side<'a>(
    text: &'a str,
    most: usize,
    terms: &mut Terms,
    system: &System,
) -> Result<Side, Flaw<'a>> {
    let mut series = Vec::new();
    let mut shared: Option<Unit> = None;
    for entry in phrases::list(text)? {
        let word = phrases::first_word(entry).0;
        if ["log", "logarithmic", "loglog", "semilog"].contains(&word)
            && !entry.contains('(')
            && terms.names.slot(word).is_none()
        {
            let hint = "graph the logarithm of a plain number, as in `log10(N / N0) against t`";
            return Err(Flaw::new(entry, "a model's graph has no logarithmic axis", hint));
        } else if series.len() == most {
            let message = format!("this axis of a graph has room for {most}");
            return Err(Flaw::new(entry, message, "add another `:graph:`"));
        }
        let (name, label) = entry.split_at(entry.find(QUOTES).unwrap_or(entry.len()));
        let name = name.trim();
        if name.is_empty() || !label.is_empty() && phrases::quoted(label).is_none() {
            return Err(Flaw::new(
                text,
                "a curve is a formula, and then any label in quotes",
                HINT,
            ));
        }
        let value = terms.value(name)?;
        if !is_zero(&value) {
            let first = shared.get_or_insert_with(|| value.1.clone());
            if !first.has_dimension_of(&value.1) {
                let (own, first) = (kind(&value.1), kind(first));
                let message =
                    format!("mismatched dimensions: this is {own}, but the first curve is {first}");
                return Err(Flaw::new(name, message, "give it a `:graph:` of its own"));
            }
        }
        let label = match phrases::quoted(label) {
            Some(label) => terms.context.label(label),
            None if terms.names.slot(name).is_some() => own_label(name, system),
            None => name.to_owned(),
        };
        series.push(Series { formula: value.0, name: name.to_owned(), label });
    }
    Ok(Side { series, unit: shared.unwrap_or_default(), ..Side::default() })
}

fn own_label(name: &str, system: &System) -> String {
    let givens = system.givens.iter().chain(&system.time).map(|it| (&it.name, &it.label));
    let mut all = givens.chain(system.variables.iter().map(|it| (&it.name, &it.label)));
    all.find(|it| it.0 == name).map(|it| it.1.clone()).unwrap_or_default()
}
