//! Reading `:points:`, and the columns of the data file that they name.

use carom_data::{Fault, Mark, Sheet, Table};
use carom_quantities::{Namespace, Quantity, Unit};
use carom_widgets_core::authoring::{Context, Directive, Place, Problem};
use carom_widgets_core::label;

use super::failure::{Failure, at};

/// As many as have shapes of their own.
const MOST_SERIES: usize = 4;
const EXAMPLE: &str = "write it like `:points: T, error dT`";
/// What a heading may have in its brackets when it has no unit.
const NO_UNIT: [&str; 10] =
    ["-", "1", "#", "count", "counts", "a.u.", "arb.", "arb. units", "none", "dimensionless"];

/// One `:points:` line: `HEIGHT, error ERROR, against PLACE, label "LABEL"`.
pub(super) struct Entry<'a> {
    pub height: &'a str,
    pub error: Option<&'a str>,
    /// The x variable's name, unless the line names another column.
    pub place: &'a str,
    pub label: &'a str,
}

/// A column of the file, or a formula of its columns.
#[derive(Clone)]
pub(super) struct Values<'a> {
    /// As the author wrote it.
    pub text: &'a str,
    /// Its heading's name, or the formula. It is text, with no markup.
    pub name: String,
    pub unit: Unit,
    /// One for each row.
    pub values: Vec<Option<f64>>,
    pub column: Option<usize>,
}

pub(super) struct Data<'a, 'c> {
    pub table: Table,
    pub entries: Vec<Entry<'a>>,
    mark: Option<Mark>,
    directive: &'c Directive<'a>,
    context: &'c Context<'c>,
}

/// What starts a phrase of an [`Entry`].
#[derive(Clone, Copy)]
enum Keyword {
    Error,
    Against,
    Label,
}

impl Keyword {
    /// The one that `phrase` starts with, as it is typed there, and the rest.
    fn of(phrase: &str) -> Option<(Self, &str, &str)> {
        let (word, rest) = phrase.trim_start().split_once(' ').unwrap_or((phrase.trim(), ""));
        let known = [("error", Self::Error), ("against", Self::Against), ("label", Self::Label)];
        known.into_iter().find(|it| it.0 == word).map(|it| (it.1, word, rest))
    }
}

impl<'a> Entry<'a> {
    fn read(text: &'a str, x_name: &'a str, directive: &Directive) -> Result<Self, Problem> {
        // A column's name or a formula may have commas of its own.
        let mut commas: Vec<_> = text.match_indices(',').map(|it| it.0).collect();
        commas.retain(|&comma| Keyword::of(&text[comma + 1..]).is_some());
        commas.push(text.len());
        let (height, label) = split_label(&text[..commas[0]]);
        let (mut error, mut place, mut label) =
            (None, None, Some(label).filter(|it| !it.is_empty()));
        let phrases = commas.windows(2).filter_map(|pair| Keyword::of(&text[pair[0] + 1..pair[1]]));
        for (keyword, word, rest) in phrases {
            let (value, last_label) = split_label(rest);
            if value.is_empty() {
                return Err(at(directive, word, format!("`{word}` needs a value"), EXAMPLE));
            }
            let slot = match keyword {
                Keyword::Error => &mut error,
                Keyword::Against => &mut place,
                Keyword::Label => &mut label,
            };
            if slot.replace(value).is_some() {
                return Err(at(directive, word, format!("`{word}` is given twice"), "keep one"));
            }
            if !last_label.is_empty() {
                label = Some(last_label);
            }
        }
        if height.is_empty() {
            return Err(at(directive, text, "this names no column", EXAMPLE));
        }
        Ok(Self { height, error, place: place.unwrap_or(x_name), label: label.unwrap_or_default() })
    }
}

/// A phrase's value, which may be in quotes, and the `"label"` after it.
pub(super) fn split_label(phrase: &str) -> (&str, &str) {
    let split = phrase.trim().strip_suffix('"').and_then(|rest| rest.rsplit_once('"'));
    let (value, label) = split.filter(|it| !it.0.is_empty()).unwrap_or((phrase, ""));
    (value.trim().trim_matches('"').trim(), label.trim())
}

impl<'a, 'c> Data<'a, 'c> {
    /// Opens the file at `path`.
    pub(super) fn open(
        path: &'a str,
        x_name: &'a str,
        directive: &'c Directive<'a>,
        context: &'c Context<'c>,
    ) -> Result<Self, Failure> {
        let lines = directive.options.iter().enumerate().filter(|(_, option)| option.0 == "points");
        if let Some((line, _)) = lines.clone().nth(MOST_SERIES) {
            let message = format!("a plot has a limit of {MOST_SERIES} sets of points");
            return Err(Problem::new(
                Place::Key(line),
                message,
                "draw the others in a second plot",
            )
            .into());
        }
        let entries = lines.map(|(_, option)| Entry::read(option.1.trim(), x_name, directive));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let mark =
            super::choice(directive, "decimal", [("point", Mark::Point), ("comma", Mark::Comma)])?;
        let Some(files) = context.files else {
            return Err(at(
                directive,
                path,
                "only a plot in a course can read a file",
                "leave :data: out",
            )
            .into());
        };
        let text = files.read(path).ok_or(Failure::Reported)?;

        let texts = entries.iter().flat_map(|it| [it.height, it.place].into_iter().chain(it.error));
        let namespace = Namespace::new(&context.constants);
        let in_formulas: Vec<_> =
            texts.clone().flat_map(|it| namespace.names_in(it, &[])).collect();
        let mut wanted: Vec<_> = texts.collect();
        wanted.extend(in_formulas.iter().map(String::as_str));
        let table = Table::of(Sheet::read(&text, None)?, &wanted)?;
        Ok(Self { table, entries, mark, directive, context })
    }

    /// The column that `text` names, or else the formula that it is.
    pub(super) fn values(&self, text: &'a str) -> Result<Values<'a>, Failure> {
        if let Some(column) = self.table.find(text)? {
            return self.column(text, text, column);
        }
        let mut namespace = Namespace::new(&self.context.constants);
        let names = namespace.names_in(text, &[]);
        let mut columns = Vec::new();
        for name in &names {
            if let Some(column) = self.table.find(name)? {
                let column = self.column(text, name, column)?;
                columns.extend(namespace.declare(name, column.unit.clone()).ok().map(|_| column));
            }
        }
        let is_column = |token: &str| {
            columns.is_empty()
                || names.iter().any(|name| name == token && namespace.slot(name).is_none())
        };
        let (formula, unit) = match namespace.clone().value(text) {
            Ok(value)
                if !columns.is_empty()
                    || Quantity::read(text, '.', None).is_ok()
                    || names != [text] =>
            {
                value
            }
            Err(error) if !is_column(error.token) => {
                return Err(Failure::of(self.directive, vec![error]));
            }
            Err(error) if !columns.is_empty() => return Err(self.no_column(error.token)),
            _ => return Err(self.no_column(text)),
        };
        let value = |row: usize| {
            let cells = columns.iter().map(|it| Some(it.unit.to_si(it.values[row]?)));
            let Some(cells) = cells.collect::<Option<Vec<_>>>() else { return Ok(None) };
            let value = unit.from_si(formula.evaluate(&cells));
            let message = format!("`{text}` has no finite value in this row");
            let hint = "look for a division by zero, or the root or logarithm of a negative number";
            value
                .is_finite()
                .then_some(Some(value))
                .ok_or_else(|| Fault::new(self.table.rows[row].span(), message, hint))
        };
        let values = (0..self.table.rows.len()).map(value).collect::<Result<_, _>>()?;
        Ok(Values { text, name: text.to_owned(), unit, values, column: None })
    }

    fn no_column(&self, name: &str) -> Failure {
        let mut hint = format!("its columns are {}", self.table.names());
        if name.contains(',') || name.contains(" error ") {
            hint = format!("{EXAMPLE}; {hint}");
        }
        at(self.directive, name, format!("the data has no column `{name}`"), hint).into()
    }

    /// The column that `text` calls `name`.
    fn column(&self, text: &'a str, name: &str, index: usize) -> Result<Values<'a>, Failure> {
        let (heading, column) = (&self.table.headings[index], self.table.column(index, self.mark)?);
        let has_none = NO_UNIT.iter().any(|word| column.unit.eq_ignore_ascii_case(word));
        let is_formula = heading.is_formula(name);
        let unit = match Unit::read(&column.unit, None) {
            _ if has_none || is_formula => Unit::default(),
            Ok(unit) => unit,
            Err(_) => {
                let message =
                    format!("unknown unit `{}`", column.unit.chars().take(40).collect::<String>());
                let hint = "use SI symbols in their own letter case, as in `v (m/s)`, or leave the unit out";
                return Err(Fault::new(heading.span.clone(), message, hint).into());
            }
        };
        let name = label::plain(if is_formula { name } else { &heading.name });
        Ok(Values { text, name, unit, values: column.values, column: Some(index) })
    }

    /// A fault in the cell that a row's value came from.
    pub(super) fn fault(&self, of: &Values, row: usize, message: &str, hint: &str) -> Failure {
        let span =
            of.column.map_or_else(|| self.table.rows[row].span(), |it| self.table.span(row, it));
        Fault::new(span, message, hint).into()
    }

    /// Some `values` in the `unit` of their `owner`. They are in it already if they have none.
    pub(super) fn convert(
        &self,
        of: &Values,
        unit: &Unit,
        owner: &str,
    ) -> Result<Vec<Option<f64>>, Failure> {
        if of.unit.label().is_empty() || of.unit.label() == unit.label() {
            return Ok(of.values.clone());
        }
        if of.unit.convert(1.0, unit).is_none() {
            let wanted = if unit.label().is_empty() {
                "a plain number".into()
            } else {
                format!("in {}", unit.label())
            };
            let message = format!(
                "mismatched dimensions: `{}` is in {}, but {owner} is {wanted}",
                of.text,
                of.unit.label()
            );
            return Err(
                at(self.directive, of.text, message, "give both the same kind of unit").into()
            );
        }
        Ok(of.values.iter().map(|value| of.unit.convert((*value)?, unit)).collect())
    }
}
