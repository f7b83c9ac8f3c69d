//! What an unknown name was probably meant to be.

use std::ops::Range;

use crate::definitions::Definitions;
use crate::engine;
use crate::expand::is_provided;
use crate::problem::Problem;
use crate::token::Token;

const LONGEST_NAME: usize = 30;
/// Commands that the translation handles, and environments that it renames.
const COMMANDS: [&str; 6] = [r"\label", r"\ref", r"\eqref", r"\val", r"\ensuremath", r"\intertext"];
const ENVIRONMENTS: [&str; 6] =
    ["eqnarray", "eqnarray*", "multline", "multline*", "flalign", "subequations"];

pub(crate) fn unknown_command(token: &Token, source: &str, macros: &Definitions) -> Problem {
    let name = token.command();
    let is_built_in =
        |name: &str| engine::knows(name) || is_provided(name) || COMMANDS.contains(&name);
    let near = || {
        slips(name)
            .find(|name| macros.get(name).is_some())
            .or_else(|| slips(name).find(|name| is_built_in(name)))
    };
    // `\Deltax` for `\Delta x`
    let unspaced = || {
        (4..name.len())
            .rev()
            .take(2)
            .filter_map(|at| name.split_at_checked(at))
            .find(|(known, _)| is_built_in(known))
    };
    let hint = match (near(), unspaced()) {
        _ if name.len() < 3 => None,
        (Some(near), Some((known, rest))) if near == known => {
            Some(format!("did you mean {known}, or `{known} {rest}`?"))
        }
        (Some(near), _) => Some(format!("did you mean {near}?")),
        (None, Some((known, rest))) => Some(format!("did you mean `{known} {rest}`?")),
        (None, None) => None,
    };
    let hint = hint.unwrap_or_else(|| {
        r"define it with \newcommand, or under `[macros]` in course.toml".to_owned()
    });
    let within = source
        .get(token.span())
        .filter(|typed| *typed != name)
        .map(|typed| format!(", in the definition of {typed}"));
    Problem::new(
        token.span(),
        format!("unknown command {name}{}", within.unwrap_or_default()),
        hint,
    )
}

/// Each name that is one slip of the keys away, the likeliest first.
/// The engine cannot list its symbols, so there is no list in which to look for the nearest.
fn slips(name: &str) -> impl Iterator<Item = String> {
    let places = if name.is_ascii() && name.len() <= LONGEST_NAME { 1..name.len() } else { 0..0 };
    let edit = move |at: usize, removed: usize, added: &str| {
        [&name[..at], added, &name[at + removed..]].concat()
    };
    let letters = || ('a'..='z').chain('A'..='Z').map(String::from);
    let swapped = places
        .clone()
        .skip(1)
        .map(move |at| edit(at - 1, 2, &[&name[at..=at], &name[at - 1..at]].concat()));
    let dropped = places
        .clone()
        .rev()
        .flat_map(move |at| letters().map(move |letter| edit(at + 1, 0, &letter)));
    let doubled = places.clone().map(move |at| edit(at, 1, ""));
    let mistyped = places.flat_map(move |at| {
        letters().flat_map(move |letter| [edit(at, 1, &letter), edit(at, 0, &letter)])
    });
    swapped.chain(dropped).chain(doubled).chain(mistyped)
}

pub(crate) fn unknown_environment(name: &str, span: Range<usize>) -> Problem {
    let known: Vec<_> = engine::environments().chain(ENVIRONMENTS).collect();
    let near = similar::get_close_matches(name, &known, 1, 0.75).pop();
    let hint = near.map_or_else(
        || "the manual's page on math lists those that are covered".to_owned(),
        |near| format!("did you mean `{near}`?"),
    );
    Problem::new(span, format!("unknown environment `{name}`"), hint)
}
