//! What paper needs of the author's own words, which marking does not keep.

use carom_quantities::Numbers;
use carom_widgets_core::authoring::Context;

use crate::check::{Asked, room};

#[derive(Clone, Debug)]
pub(crate) struct Typed {
    pub(super) parts: Vec<TypedPart>,
    /// The name and the formula of each given that is worked out, and of each named part.
    pub(super) definitions: Vec<(String, String)>,
    /// Those of the course's that its formulas name.
    pub(super) constants: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct TypedPart {
    pub answer: String,
    pub tolerance: String,
    variables: String,
    pub is_up_to_constant: bool,
    /// In millimetres.
    pub room: Option<f64>,
}

impl Typed {
    /// `parts` is the `whole` question alone, if it has none.
    pub(crate) fn new(
        whole: &Asked,
        parts: &[Asked],
        numbers: &Numbers,
        context: &Context,
    ) -> Self {
        let option = |asked: &Asked, key| asked.directive().value(key).unwrap_or("").to_owned();
        let room_of = |asked: &Asked| room(&asked.directive()).ok().flatten();
        let given = option(whole, "given");
        let is_worked_out =
            |name: &str| numbers.givens().any(|(it, _)| it.name == name && it.is_worked_out());
        let mut definitions: Vec<_> = (given.split(';').filter_map(|it| it.split_once('=')))
            .filter(|(name, _)| is_worked_out(name.trim()))
            .map(|(name, rest)| (name.trim(), rest.rsplit_once(" in ").map_or(rest, |it| it.0)))
            .map(|(name, formula)| (name.to_owned(), formula.trim().to_owned()))
            .collect();
        definitions.extend(parts.iter().map(|part| (option(part, "name"), option(part, "answer"))));

        let typed_part = |part: &Asked| TypedPart {
            answer: option(part, "answer").trim().to_owned(),
            tolerance: option(part, "tolerance"),
            variables: option(whole, "variables") + ";" + &option(part, "variables"),
            is_up_to_constant: part.directive().line("up-to").is_some(),
            room: room_of(part).or_else(|| room_of(whole)),
        };
        let parts: Vec<_> = parts.iter().map(typed_part).collect();
        let named = definitions.iter().flat_map(|(_, formula)| words(formula));
        let constants = (named.map(|(_, word)| word))
            .filter(|word| context.constants.given(word).is_some())
            .filter(|word| !parts.iter().any(|part| part.declares(word)))
            .map(str::to_owned)
            .collect();
        Self { parts, definitions, constants }
    }

    /// These names, and all that they are worked out from.
    pub(super) fn sources<'a>(&'a self, mut names: Vec<&'a str>) -> Vec<&'a str> {
        // A definition names only those before it.
        for (name, formula) in self.definitions.iter().rev() {
            if names.contains(&name.as_str()) {
                names.extend(words(formula).map(|it| it.1));
            }
        }
        names
    }
}

impl TypedPart {
    pub(super) fn declares(&self, variable: &str) -> bool {
        self.variables.split(';').any(|it| words(it).next().is_some_and(|it| it.1 == variable))
    }
}

/// The names in a formula, each with its place. A word just after a number is a unit, and no name.
pub(super) fn words(formula: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = formula.split(|it: char| !(it.is_alphanumeric() || "_.".contains(it)));
    let is_number = |piece: &str| piece.starts_with(|it: char| it.is_ascii_digit() || it == '.');
    pieces.filter(move |piece| !piece.is_empty() && !is_number(piece)).filter_map(move |word| {
        let start = word.as_ptr().addr() - formula.as_ptr().addr();
        let before = formula[..start].trim_end();
        let last = before.rsplit(|it: char| !(it.is_alphanumeric() || "_.".contains(it))).next();
        (!last.is_some_and(is_number)).then_some((start, word))
    })
}
