//! Numbers and angles, as siunitx writes them.

use crate::token::{Token, text_of};

const COMPARATORS: &str =
    r"\sim \approx \simeq \le \leq \ge \geq \ll \gg \lesssim \gtrsim \lt \gt \pm \mp";
const EXPONENT_MARKS: [char; 4] = ['e', 'E', 'd', 'D'];

/// `1.2e-3`, `\sim 5 +- 1` or `2 x 3`, with the `unit` after each factor. Anything else is the author's own TeX.
pub(super) fn number(call: &Token, typed: &[Token], unit: &[Token]) -> Vec<Token> {
    let is_lead = |token: &&Token| {
        matches!(token.char(), Some(' ' | '<' | '>' | '='))
            || COMPARATORS.split(' ').any(|known| known == token.command())
    };
    let (comparator, rest) = typed.split_at(typed.iter().take_while(is_lead).count());
    let text = text_of(rest).replace(' ', "").replace('−', "-").replace(r"\times", "x");
    let text = text.replace(r"\pm", "+-").replace('±', "+-");
    let is_plain = |factor: &str| {
        factor.contains(|c: char| c.is_ascii_digit())
            && factor.split(EXPONENT_MARKS).skip(1).all(|it| !exponent(it).0.is_empty())
            && factor.chars().all(|c| c.is_ascii_digit() || "+-.,()eEdD".contains(c))
    };
    if !text.split('x').all(is_plain) {
        return [typed, unit].concat();
    }
    let factors: Vec<_> = (text.split('x'))
        .map(|typed| [&call.spawn(&factor(typed, !unit.is_empty())), unit].concat())
        .collect();
    [comparator, &factors.join(&call.spawn(r"\times")[..])].concat()
}

fn factor(typed: &str, has_unit: bool) -> String {
    let mut pieces = typed.split(EXPONENT_MARKS);
    let first = pieces.next().unwrap_or_default();
    let powers: Vec<_> = pieces.map(exponent).collect();
    let uncertainties = typed.match_indices("+-").filter(|(at, _)| *at > 0).count();
    let bracketed = |tex: String, is_multiplied: bool| {
        let needs_brackets = is_multiplied && uncertainties > 0 && !typed.starts_with('(');
        if needs_brackets { format!("({tex})") } else { tex }
    };
    let shared = match powers[..] {
        [(power, after)] if after.is_empty() || after.starts_with('(') => Some(power),
        [(power, _), ..] if powers.len() == uncertainties + 1 && uncertainties > 0 => {
            powers.iter().all(|it| it.0 == power).then_some(power)
        }
        _ => None,
    };
    if let Some(power) = shared {
        let digits = powers.iter().fold(first.to_owned(), |digits, (_, after)| digits + after);
        return scaled(&bracketed(value(&digits), true), power);
    }
    let in_place = |tex: String, &(power, after)| scaled(&tex, power) + &value(after);
    bracketed(powers.iter().fold(value(first), in_place), has_unit)
}

/// The exponent that starts `text`, which is empty if it has no digits, and what follows it.
fn exponent(text: &str) -> (&str, &str) {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let length = if after.len() < digits.len() { text.len() - after.len() } else { 0 };
    (text[..length].trim_start_matches('+'), &text[length..])
}

fn value(digits: &str) -> String {
    digits.split("+-").map(grouped).collect::<Vec<_>>().join(r"\pm ")
}

fn scaled(tex: &str, power: &str) -> String {
    let has_digits = tex.ends_with(|c: char| c.is_ascii_digit() || ".)".contains(c));
    format!("{tex}{}10^{{{power}}}", if has_digits { r"\times " } else { "" })
}

/// With thin spaces in a whole part of five digits or more.
fn grouped(number: &str) -> String {
    let (sign, digits) =
        number.split_at(number.find(|c: char| c.is_ascii_digit() || c == '.').unwrap_or(0));
    let (whole, rest) =
        digits.split_at(digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len()));
    let mut tex =
        sign.to_owned() + if whole.is_empty() && rest.starts_with('.') { "0" } else { "" };
    for (index, digit) in whole.chars().enumerate() {
        tex +=
            if whole.len() > 4 && index > 0 && (whole.len() - index) % 3 == 0 { r"\," } else { "" };
        tex.push(digit);
    }
    tex + &rest.replace(',', "{,}")
}

/// `degrees;minutes;seconds`
pub(super) fn angle(call: &Token, typed: &[Token]) -> Vec<Token> {
    let parts = typed.splitn(3, |token| token.is(';')).zip([r"{}^{\circ}", "{}'", "{}''"]);
    parts
        .filter(|(part, _)| !part.is_empty())
        .flat_map(|(part, mark)| [number(call, part, &[]), call.spawn(mark)].concat())
        .collect()
}
