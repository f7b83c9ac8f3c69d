//! A number as a spreadsheet writes it: `1234.5`, `1.234,5`, `1 234,5`, `−1.2E-03` or `12 %`.

/// What stands between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    /// Whether `cell` has the other mark in its number, which can then only part thousands.
    pub(crate) fn finds_thousands_in(self, cell: &str) -> bool {
        let number = cell.strip_suffix(Readings::of(cell).unit).unwrap_or(cell);
        narrowed(number).contains(if self == Self::Point { ',' } else { '.' })
    }
}

/// Besides whichever of the point and the comma is not the decimal mark.
const THOUSANDS_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
const NO_VALUE: [&str; 10] = ["", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"];

/// A cell's value under each mark that it can be read with.
#[derive(Clone, Copy)]
pub(crate) struct Readings<'a> {
    pub with_point: Option<f64>,
    pub with_comma: Option<f64>,
    /// What follows the number.
    pub unit: &'a str,
}

impl<'a> Readings<'a> {
    pub(crate) fn of(cell: &'a str) -> Self {
        // Both are ways to make a spreadsheet keep a number as it was typed.
        let cell = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"')).unwrap_or(cell);
        let cell = cell.strip_prefix('\'').unwrap_or(cell);
        let end = cell.char_indices().find(|&(at, _)| starts_unit(&cell[at..]));
        let (number, unit) = cell.split_at(end.map_or(cell.len(), |(at, _)| at));
        let number = number.trim_end();
        Self { with_point: read(number, '.', ','), with_comma: read(number, ',', '.'), unit }
    }

    pub(crate) fn with(self, mark: Mark) -> Option<f64> {
        if mark == Mark::Point { self.with_point } else { self.with_comma }
    }

    /// The mark that it must have, if only one makes it a number.
    pub(crate) fn evidence(self) -> Option<Mark> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Mark::Point),
            (None, Some(_)) => Some(Mark::Comma),
            _ => None,
        }
    }
}

pub(crate) fn is_number(cell: &str) -> bool {
    let readings = Readings::of(cell);
    matches!(readings.unit, "" | "%") && readings.with_point.or(readings.with_comma).is_some()
}

/// Whether it was meant as a value, even if it is no plain number: `-1 m`, `<0.1` or `1/2`, but not `1/s`.
pub(crate) fn looks_like_value(cell: &str) -> bool {
    let text = cell.trim_start_matches(|it: char| !it.is_alphanumeric());
    text.strip_prefix("1/").unwrap_or(text).starts_with(char::is_numeric)
}

pub(crate) fn is_missing(cell: &str) -> bool {
    NO_VALUE.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// With plain digits and signs for the full-width ones of East Asian keyboards.
pub(crate) fn narrowed(text: &str) -> String {
    let narrow = |it: char| match it {
        '！'..='～' => char::from((u32::from(it) - u32::from('！')) as u8 + b'!'),
        _ => it,
    };
    text.chars().map(narrow).collect()
}

fn starts_unit(rest: &str) -> bool {
    let is_exponent = rest.strip_prefix(['e', 'E']).is_some_and(|power| {
        power.starts_with(|it: char| it.is_ascii_digit() || it == '+' || MINUS_SIGNS.contains(&it))
    });
    !is_exponent && rest.starts_with(|it: char| it.is_alphabetic() || matches!(it, '%' | '°'))
}

fn read(text: &str, decimal: char, thousands: char) -> Option<f64> {
    let text = narrowed(text).replace(MINUS_SIGNS, "-");
    let (mantissa, power) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (sign, digits) = mantissa.split_at(usize::from(mantissa.starts_with(['-', '+'])));
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let groups: Vec<_> =
        whole.split(|it| it == thousands || THOUSANDS_MARKS.contains(&it)).collect();
    let is_grouped_well = match &groups[..] {
        // India groups in twos, but for the last.
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|it| it.len() == 3 || it.len() == 2 && thousands == ',')
                && last.len() == 3
                && mantissa.len() == text.len()
        }
        _ => true,
    };
    let whole = groups.concat();
    let are_digits = whole.bytes().chain(fraction.bytes()).all(|it| it.is_ascii_digit());
    let value: f64 = format!("{sign}{whole}.{fraction}e{power}").parse().ok()?;
    (is_grouped_well && are_digits && value.is_finite()).then_some(value)
}
