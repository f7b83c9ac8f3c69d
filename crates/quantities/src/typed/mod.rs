//! Reading a quantity as people type it: `−1,64 m/s`, `-18/11 m s^-1`, `1.93×10^5 J`.

mod exact;
mod loose;
mod simple;

use crate::cursor::Cursor;
use crate::{Unit, shift, to_figures};

/// The most bytes in one typed quantity.
pub(crate) const LONGEST: usize = 200;

const TIMES: [&str; 5] = ["×", "x", "X", "*", "·"];

/// A number and its unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub value: f64,
    pub unit: Unit,
}

/// Why some text is not a quantity.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Empty,
    TooLong,
    /// It does not start with one well-formed number.
    Number,
    /// Too large or too small for a float, or divided by zero.
    Extreme,
    /// What follows the number is not put together like a unit.
    Unit,
    UnknownUnit(String),
    /// A mark could be a decimal mark or separate thousands. Here is the text again, both ways.
    Ambiguous([String; 2]),
    /// The two units that it could be.
    AmbiguousUnit([String; 2]),
}

impl Quantity {
    /// Reads `text` for someone whose decimal `mark` this is. See [`Unit::read`] for `expected`.
    pub fn read(text: &str, mark: char, expected: Option<&Unit>) -> Result<Self, Unreadable> {
        let (value, unit) = split(text, mark)?;
        Ok(Self { value, unit: Unit::read(unit, expected)? })
    }

    /// Reads a reader's answer, which may start by naming itself, as in `v = 2 m/s`.
    pub fn read_answer(text: &str, mark: char, expected: &Unit) -> Result<Self, Unreadable> {
        Ok(Typed::read_answer(text, mark, expected)?.quantity)
    }

    /// Reads a guess as a count of the unit with this `label`, or None if it is of another kind.
    /// It takes less code than an answer: it has no roots, and of the rarer units only its own.
    #[doc(hidden)]
    pub fn read_guess(text: &str, mark: char, label: &str) -> Result<Option<f64>, Unreadable> {
        let (value, written) = split_simple(without_name(text), mark)?;
        let mut after = Cursor::new(written);
        if after.is_done() || after.eat(label) && after.is_done() {
            return Ok(Some(value));
        }
        let own = Unit::read_common(label, None).unwrap_or_default();
        let value = Unit::read_common(written, Some(&own))?.convert(value, &own);
        Ok(value.map(|value| to_figures(value, 6)))
    }
}

/// A reader's quantity, with how its number was written.
pub(crate) struct Typed {
    pub quantity: Quantity,
    /// None for a fraction, a root or a multiple of π.
    pub figures: Option<Figures>,
    /// It has a power of ten.
    pub has_power: bool,
}

/// The counts of significant figures that a number may have: from one to three for `400`.
#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub least: u8,
    pub most: u8,
}

impl Typed {
    pub(crate) fn read_answer(text: &str, mark: char, expected: &Unit) -> Result<Self, Unreadable> {
        let text = without_name(text).trim_start();
        let text = text.strip_prefix("pH").unwrap_or(text);
        let (value, parser) = read_number(text, mark, NumberParser::value)?;
        let quantity = Quantity { value, unit: loose::read_unit(parser.cursor.rest, expected)? };
        let figures = parser.figures.filter(|_| !parser.is_exact);
        Ok(Self { quantity, figures, has_power: parser.has_power })
    }
}

/// The number that `text` starts with, and the rest of it.
pub(crate) fn split(text: &str, mark: char) -> Result<(f64, &str), Unreadable> {
    read_number(text, mark, NumberParser::value).map(|(value, parser)| (value, parser.cursor.rest))
}

/// As [`split`], for a number with no root and no product but by π.
pub(crate) fn split_simple(text: &str, mark: char) -> Result<(f64, &str), Unreadable> {
    read_number(text, mark, NumberParser::simple_value)
        .map(|(value, parser)| (value, parser.cursor.rest))
}

fn without_name(text: &str) -> &str {
    let named = text
        .split_once(['=', '≈'])
        .filter(|it| !it.0.starts_with(|it: char| it.is_ascii_digit() || it == '-'));
    named.map_or(text, |it| it.1)
}

fn read_number<'a>(
    text: &'a str,
    mark: char,
    read_value: fn(&mut NumberParser<'a>) -> Result<f64, Unreadable>,
) -> Result<(f64, NumberParser<'a>), Unreadable> {
    let mut parser = NumberParser {
        text,
        cursor: Cursor::new(text),
        mark,
        figures: None,
        has_power: false,
        is_exact: false,
        has_irrational: false,
    };
    if text.len() > LONGEST {
        return Err(Unreadable::TooLong);
    } else if parser.cursor.is_done() {
        return Err(Unreadable::Empty);
    }
    let value = read_value(&mut parser)?;
    let mut ahead = parser.cursor;
    let is_one_over = ahead.eat("1/") && !ahead.peek().is_ascii_digit();
    let mut ahead = parser.cursor;
    ahead.eat_any(&["+", "-", "*", "×", "/", "^", ",", "."]);
    ahead.skip_spaces();
    if (ahead.peek().is_ascii_digit() || matches!(ahead.peek(), '√' | 'π')) && !is_one_over {
        return Err(Unreadable::Number);
    }
    // Neither `2.66...` nor `3x10-5` has a unit at fault.
    let mut ahead = parser.cursor;
    if ahead.eat_any(&["..", "…", "x10", "X10"]) {
        return Err(Unreadable::Number);
    }
    parser.cursor.eat_any(&["*", "·"]);
    if value == 0.0 || value.is_normal() {
        Ok((value + 0.0, parser))
    } else {
        Err(Unreadable::Extreme)
    }
}

/// The value of `digits × 10^power`.
pub(crate) fn decimal(digits: &str, mut power: i32) -> Result<f64, Unreadable> {
    let mut units = 0_u64;
    for digit in digits.bytes() {
        match units {
            ..1_000_000_000_000_000_000 => units = units * 10 + u64::from(digit - b'0'),
            _ => power += 1,
        }
    }
    let value = shift(units as f64, power);
    if units == 0 || value.is_normal() { Ok(value) } else { Err(Unreadable::Extreme) }
}

/// An exponent, as in `2e5`. The `e` of `2eV` is none.
pub(crate) fn exponent(cursor: &mut Cursor) -> Option<i32> {
    cursor.attempt(|ahead| {
        ahead.eat_any(&["e", "E"]).then_some(())?;
        ahead.integer()
    })
}

fn pi(cursor: &mut Cursor) -> bool {
    let word = |ahead: &mut Cursor| {
        (ahead.eat_any(&["pi", "Pi"]) && !ahead.peek().is_ascii_alphabetic()).then_some(())
    };
    cursor.eat("π") || cursor.attempt(word).is_some()
}

fn power_of_ten(cursor: &mut Cursor) -> Option<i32> {
    if cursor.eat("10") { cursor.power() } else { None }
}

struct NumberParser<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    mark: char,
    /// Those of the last run of digits.
    figures: Option<Figures>,
    has_power: bool,
    /// It is more than one decimal number.
    is_exact: bool,
    has_irrational: bool,
}

/// A run of digits, and the mark before it.
struct Group {
    mark: char,
    digits: String,
}

impl NumberParser<'_> {
    /// Digits, a power of ten, or both.
    fn number(&mut self) -> Result<f64, Unreadable> {
        if let Some(power) = self.cursor.attempt(power_of_ten) {
            self.has_power = true;
            return decimal("1", power);
        }
        let (digits, decimals) = self.digits()?;
        let has_point = decimals > 0 || self.cursor.since(Cursor::new(self.text)).ends_with('.');
        let significant = digits.trim_start_matches('0');
        let least = if has_point { significant } else { significant.trim_end_matches('0') };
        self.figures = Some(Figures { least: least.len() as u8, most: significant.len() as u8 });
        let power = exponent(&mut self.cursor).or_else(|| {
            self.cursor.attempt(|ahead| {
                ahead.eat_any(&TIMES);
                power_of_ten(ahead)
            })
        });
        self.has_power |= power.is_some();
        decimal(&digits, power.unwrap_or(0) - decimals)
    }

    /// The digits of a number, and how many of them are decimals.
    fn digits(&mut self) -> Result<(String, i32), Unreadable> {
        self.cursor.skip_spaces();
        let start = self.cursor;
        let groups = self.groups();
        let marks = |mark| groups.iter().filter(|group| group.mark == mark).count();
        // Only the last point or comma can be the decimal mark, and not if it is used twice.
        let last = groups.iter().rposition(|group| matches!(group.mark, '.' | ','));
        let point = last.filter(|&last| marks(groups[last].mark) == 1).unwrap_or(groups.len());
        let (whole, decimals) = groups.split_at(point);
        let leads =
            |group: &Group| (1..=3).contains(&group.digits.len()) && !group.digits.starts_with('0');
        let in_threes = match whole {
            [lead, rest @ ..] if !rest.is_empty() => {
                leads(lead) && rest.iter().all(|it| it.digits.len() == 3 && it.mark == rest[0].mark)
            }
            _ => true,
        };
        let spaced_in_threes = decimals.iter().rev().skip(1).all(|group| group.digits.len() == 3);
        let digits: String = groups.iter().map(|group| group.digits.as_str()).collect();
        if digits.is_empty() || !in_threes || !spaced_in_threes {
            return Err(Unreadable::Number);
        }
        if let ([lead], [tail]) = (whole, decimals)
            && leads(lead)
            && tail.digits.len() == 3
            && tail.mark != self.mark
        {
            let mut decimal = lead.digits.clone();
            decimal.push(self.mark);
            let before = start.since(Cursor::new(self.text));
            let rewritten = [[digits.as_str(), ""], [&decimal, &tail.digits]];
            let rewritten = rewritten.map(|it| [before, it[0], it[1], self.cursor.rest].concat());
            return Err(Unreadable::Ambiguous(rewritten));
        }
        Ok((digits, decimals.iter().map(|group| group.digits.len() as i32).sum()))
    }

    fn groups(&mut self) -> Vec<Group> {
        let is_digit = |character: char| character.is_ascii_digit();
        let mut groups = vec![Group { mark: '0', digits: self.cursor.run(is_digit) }];
        loop {
            let mut ahead = self.cursor;
            let group = Group { mark: ahead.advance(), digits: ahead.run(is_digit) };
            let belongs = match group.mark {
                '.' => !group.digits.is_empty() || groups.len() == 1 && ahead.peek() != '.',
                ',' | '\'' => !group.digits.is_empty(),
                // The 1 of `5 1/s` starts the unit, and the 10 of `5 10^3` a power.
                ' ' => !matches!(group.digits.as_str(), "" | "1" | "10"),
                _ => false,
            };
            if !belongs {
                return groups;
            }
            groups.push(group);
            self.cursor = ahead;
        }
    }
}
