//! From columns of data to points in the units of a plot's axes.

use carom_quantities::{Graph, Unit};
use carom_widgets_core::authoring::Context;
use carom_widgets_core::number;

use super::failure::Failure;
use super::points::{Data, Values, split_label};
use crate::plot::{Point, Ruler, Series, Spacing, X};

/// The values that one `:points:` line names.
pub(super) struct Columns<'a> {
    pub places: Values<'a>,
    pub heights: Values<'a>,
    errors: Option<Values<'a>>,
    label: &'a str,
}

/// A series, and the row of the file that each of its points is from.
pub(super) struct Placed {
    pub series: Series,
    pub rows: Vec<usize>,
}

pub(super) fn columns<'a>(data: &Data<'a, '_>) -> Result<Vec<Columns<'a>>, Failure> {
    let entries = data.entries.iter().map(|entry| {
        Ok(Columns {
            places: data.values(entry.place)?,
            heights: data.values(entry.height)?,
            errors: entry.error.map(|text| data.values(text)).transpose()?,
            label: entry.label,
        })
    });
    entries.collect()
}

/// What an `:x:` with no range stands for: one with round ends that hold every point.
pub(super) fn x_around(
    text: &str,
    all: &[Columns],
    data: &Data,
    spacing: Spacing,
) -> Result<String, Failure> {
    let ((name, label), unit) = (split_label(text), &all[0].places.unit);
    let mut places = Vec::new();
    for columns in all {
        let values = data.convert(&columns.places, unit, "the x axis")?;
        places.extend(values.into_iter().flatten().map(|value| spacing.place(value)));
    }
    let [min, max] = Ruler::holding(&places, spacing).ends().map(number::exact);
    Ok(format!("{name} = {min}..{max} {} \"{label}\"", unit.label()))
}

impl Columns<'_> {
    /// If they are `for_chi2`, every point must have an error or none may.
    pub(super) fn place(
        &self,
        data: &Data,
        graph: &Graph,
        for_chi2: bool,
        context: &Context,
    ) -> Result<Placed, Failure> {
        let places = data.convert(&self.places, &graph.givens[X].unit, "the x axis")?;
        let heights = data.convert(&self.heights, &graph.unit, "the y axis")?;
        let errors = self.errors.as_ref().map(|it| self.errors_in(it, &heights, &graph.unit, data));
        let errors = errors.transpose()?;
        let (mut points, mut rows) = (Vec::new(), Vec::new());
        for (row, (x, y)) in places.into_iter().zip(heights).enumerate() {
            let Some((x, y)) = x.zip(y) else { continue };
            let error = errors.as_ref().and_then(|errors| errors[row]).unwrap_or(0.0);
            if let Some(of) = &self.errors {
                if error < 0.0 {
                    return Err(data.fault(
                        of,
                        row,
                        "this uncertainty is negative",
                        "give its size",
                    ));
                } else if error == 0.0 && for_chi2 {
                    let message =
                        "this point's uncertainty is zero or missing, so χ² cannot weigh it";
                    let hint = "give it one, or take `error` out of :points: to weigh all alike";
                    return Err(data.fault(of, row, message, hint));
                }
            }
            points.push(Point { x, y, error });
            rows.push(row);
        }
        if points.is_empty() {
            let message =
                format!("no row has both `{}` and `{}`", self.places.text, self.heights.text);
            return Err(data.fault(
                &self.heights,
                0,
                &message,
                "put each measurement on a row of its own",
            ));
        }
        let name = self.heights.name.clone();
        let label = match self.label {
            "" if let [letter, b'^', power] = self.heights.text.as_bytes()
                && letter.is_ascii_alphabetic()
                && power.is_ascii_digit() =>
            {
                context.label(&format!("${}$", self.heights.text))
            }
            "" => shown_name(&name),
            label => context.label(label),
        };
        Ok(Placed { series: Series { name, label, points }, rows })
    }

    /// An error in per cent is a share of its point's height, and one with no unit is in its column's.
    fn errors_in(
        &self,
        errors: &Values,
        heights: &[Option<f64>],
        unit: &Unit,
        data: &Data,
    ) -> Result<Vec<Option<f64>>, Failure> {
        if errors.unit.label() == "%" && self.heights.unit.label() != "%" {
            let shares = errors.values.iter().zip(heights);
            return Ok(shares
                .map(|(share, height)| Some((*share)? / 100.0 * (*height)?.abs()))
                .collect());
        }
        let own = if errors.unit.label().is_empty() { &self.heights.unit } else { &errors.unit };
        let steps = Values { unit: own.as_difference(), ..errors.clone() };
        data.convert(&steps, &unit.as_difference(), "the y axis")
    }
}

/// The label for a series of this name: none if that is a symbol, such as `T`, `theta` or `v_max`.
pub(super) fn shown_name(name: &str) -> String {
    let symbol = crate::axes::symbol(name);
    let is_symbol = symbol.split('_').next().is_some_and(|letter| letter.chars().count() == 1);
    if is_symbol && !name.contains(' ') { String::new() } else { name.to_owned() }
}
