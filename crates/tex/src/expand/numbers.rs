//! Numbers and angles, as siunitx writes them.

use crate::token::{Token, text_of};

const COMPARATORS: &str =
    r"\sim \approx \simeq \le \leq \ge \geq \ll \gg \lesssim \gtrsim \lt \gt \pm \mp";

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
            && !factor.ends_with(['e', 'E', 'd', 'D'])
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
    let (digits, exponent) = typed.split_once(['e', 'E', 'd', 'D']).unwrap_or((typed, ""));
    let exponent = exponent.trim_start_matches('+');
    let mut value = digits.split("+-").map(grouped).collect::<Vec<_>>().join(r"\pm ");
    let is_uncertain = digits.rfind("+-").is_some_and(|at| at > 0) && !digits.starts_with('(');
    if is_uncertain && (has_unit || !exponent.is_empty()) {
        value = format!("({value})");
    }
    match (digits, exponent) {
        (_, "") => value,
        ("" | "-" | "+", _) => format!("{value}10^{{{exponent}}}"),
        _ => format!(r"{value}\times 10^{{{exponent}}}"),
    }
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
