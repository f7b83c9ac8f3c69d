//! Quantities and units, as siunitx writes them.

use super::expander::Expander;
use super::input::Input;
use super::numbers::{angle, number};
use crate::problem::Result;
use crate::token::{Token, text_of};

const PREFIXES: &str = r"quecto:q ronto:r yocto:y zepto:z atto:a femto:f pico:p nano:n micro:\text{µ} milli:m centi:c deci:d deca:da deka:da
    hecto:h kilo:k mega:M giga:G tera:T peta:P exa:E zetta:Z yotta:Y ronna:R quetta:Q";
const UNITS: &str = r"metre:m meter:m second:s gram:g kilogram:kg ampere:A kelvin:K mole:mol candela:cd becquerel:Bq coulomb:C farad:F gray:Gy
    hertz:Hz henry:H joule:J katal:kat lumen:lm lux:lx newton:N ohm:\Omega pascal:Pa radian:rad siemens:S sievert:Sv steradian:sr tesla:T
    volt:V watt:W weber:Wb degreeCelsius:{}^{\circ}C celsius:{}^{\circ}C degree:{}^{\circ} arcminute:{}' arcsecond:{}'' day:d hour:h
    minute:min litre:L liter:L tonne:t hectare:ha astronomicalunit:au dalton:Da atomicmassunit:u amu:u electronvolt:eV bel:B decibel:dB
    neper:Np angstrom:\text{Å} bar:bar barn:b knot:kn mmHg:mmHg percent:\% bit:bit byte:B clight:\mathit{c} parsec:pc lightyear:ly year:yr
    atmosphere:atm calorie:cal gauss:G erg:erg";
/// Symbols that are commands too, bare or after a prefix's letter, as in `\kPa` and `\umol`.
const ABBREVIATIONS: &str = "m s g A K mol Hz N Pa V W Wh J eV F H C T L l S Sv Gy Bq dB";
const PREFIX_LETTERS: &str = "afpnuµμmcdhkMGT";

fn abbreviation(name: &str) -> Option<String> {
    let bare = |name: &str| match name {
        "ohm" => Some(r"\Omega"),
        _ => ABBREVIATIONS.split(' ').find(|known| *known == name),
    };
    let prefixed = || {
        let unit = bare(name.strip_prefix(|letter| PREFIX_LETTERS.contains(letter))?)?;
        let prefix = name.chars().next()?;
        Some(if prefix == 'u' { format!(r"\text{{µ}}{unit}") } else { format!("{prefix}{unit}") })
    };
    bare(name).map(str::to_owned).or_else(prefixed)
}

/// Whether literal text is a prefix, as in `k\ohm`.
fn is_prefix(text: &[Token]) -> bool {
    matches!(text, [only] if only.command() == r"\mu"
        || only.char().is_some_and(|letter| PREFIX_LETTERS.contains(letter)))
}

fn symbol(table: &'static str, name: &str) -> Option<&'static str> {
    table.split_whitespace().find_map(|entry| entry.strip_prefix(name)?.strip_prefix(':'))
}

/// One unit of a product, or a run of literal text.
#[derive(Default)]
struct Factor {
    symbol: Vec<Token>,
    power: String,
    is_inverse: bool,
}

impl Expander<'_> {
    pub(super) fn quantity(&mut self, call: &Token) -> Result<Vec<Token>> {
        let name = call.command();
        if name == r"\qty" && !self.is_quantity_next() {
            return Ok(call.spawn(r"\quantity"));
        }
        let options = self.input.optional()?.map(|options| text_of(&options)).unwrap_or_default();
        let count = if name.ends_with("range") {
            2
        } else {
            usize::from(!matches!(name, r"\si" | r"\unit"))
        };
        let mut numbers = Vec::new();
        for _ in 0..count {
            let typed = self.input.argument(call)?;
            numbers.push(self.expanded(typed, call)?);
        }
        if name.ends_with("list") {
            numbers = numbers[0].split(|token| token.is(';')).map(<[Token]>::to_vec).collect();
        }
        let currency = if name == r"\SI" { self.input.optional()? } else { None };
        let mut unit = Vec::new();
        if !name.starts_with(r"\num") && name != r"\ang" {
            let typed = self.input.argument(call)?;
            let is_angle =
                matches!(&text_of(&typed)[..], r"\degree" | r"\arcminute" | r"\arcsecond");
            unit = [
                call.spawn(if count == 0 || is_angle { "" } else { r"\," }),
                self.unit(call, typed, options.contains("symbol")),
            ]
            .concat();
        }
        // The unit is written again for each item of a list and each factor of a product.
        self.spend(unit.len() * numbers.iter().map(|typed| typed.len() + 1).sum::<usize>(), call)?;
        let is_parsed = !options.replace(' ', "").contains("parse-numbers=false");
        let mut inside = currency.unwrap_or_default();
        for (index, typed) in numbers.iter().enumerate() {
            inside.extend(call.spawn(match index {
                0 => "",
                _ if name.ends_with("range") => r"\text{–}",
                _ => r",\ ",
            }));
            inside.extend(match name {
                r"\ang" => angle(call, typed),
                _ if is_parsed => number(call, typed, &unit),
                _ => [&typed[..], &unit].concat(),
            });
        }
        if numbers.is_empty() {
            inside = unit;
        }
        Ok([call.spawn(r"\ensuremath{"), inside, call.spawn("}")].concat())
    }

    /// The physics package's `\qty` takes one argument, and siunitx's two.
    fn is_quantity_next(&self) -> bool {
        let input = &self.input;
        let past = |at: usize, opener, closer| {
            input
                .ahead(at)
                .filter(|token| token.is(opener))
                .and_then(|_| input.closer(at, closer))
                .map(|end| input.past_space(end + 1))
        };
        let start = past(input.past_space(0), '[', ']').unwrap_or(input.past_space(0));
        past(start, '{', '}').and_then(|second| past(second, '{', '}')).is_some()
    }

    fn unit(&self, call: &Token, typed: Vec<Token>, uses_slash: bool) -> Vec<Token> {
        let (mut factors, mut next, mut in_text) = (Vec::<Factor>::new(), Factor::default(), false);
        let mut typed = Input::new(typed);
        while let Some(token) = typed.take() {
            let name = if self.own_definition(&token).is_some() {
                ""
            } else {
                token.command().trim_start_matches('\\')
            };
            let mut power =
                || typed.argument(&token).map(|power| text_of(&power)).unwrap_or_default();
            let unit = symbol(UNITS, name).map(str::to_owned).or_else(|| abbreviation(name));
            let was_in_text = std::mem::take(&mut in_text);
            match (name, factors.last_mut()) {
                ("per", _) => next.is_inverse = true,
                ("square", _) => next.power = "2".to_owned(),
                ("cubic", _) => next.power = "3".to_owned(),
                ("raiseto", _) => next.power = power(),
                ("squared", Some(last)) => last.power = "2".to_owned(),
                ("cubed", Some(last)) => last.power = "3".to_owned(),
                ("tothe", Some(last)) => last.power = power(),
                ("of", Some(last)) => last.symbol.extend(call.spawn(&format!("_{{{}}}", power()))),
                _ if let Some(prefix) = symbol(PREFIXES, name) => {
                    next.symbol.extend(call.spawn(prefix))
                }
                (_, Some(last))
                    if let Some(unit) = &unit
                        && was_in_text
                        && is_prefix(&last.symbol) =>
                {
                    last.symbol.extend(call.spawn(unit));
                }
                (_, Some(last))
                    if matches!(token.char(), Some('C' | 'F' | 'K' | 'R'))
                        && text_of(&last.symbol) == r"{}^{\circ}" =>
                {
                    last.symbol.push(token);
                    in_text = true;
                }
                (_, Some(last))
                    if unit.is_none()
                        && was_in_text
                        && !matches!(token.char(), Some('.' | '~' | ' ')) =>
                {
                    last.symbol.push(token);
                    in_text = true;
                }
                // Between digits a point is a decimal point, and elsewhere it is a product.
                (_, Some(last))
                    if token.is('.')
                        && typed
                            .ahead(0)
                            .and_then(Token::char)
                            .is_some_and(|c| c.is_ascii_digit()) =>
                {
                    last.symbol.push(token);
                    in_text = true;
                }
                _ if matches!(token.char(), Some('.' | '~' | ' ')) => {}
                _ => {
                    in_text = unit.is_none();
                    next.symbol.extend(unit.map_or_else(|| vec![token], |unit| call.spawn(&unit)));
                    factors.push(std::mem::take(&mut next));
                }
            }
        }
        factors.extend(Some(next).filter(|prefix| !prefix.symbol.is_empty()));
        product(call, factors, uses_slash)
    }
}

fn product(call: &Token, factors: Vec<Factor>, uses_slash: bool) -> Vec<Token> {
    // Two slashes would be ambiguous.
    let uses_slash = uses_slash
        && factors.len() > 1
        && factors.iter().position(|factor| factor.is_inverse) == Some(factors.len() - 1);
    let mut tokens = call.spawn(r"\mathrm{");
    for (index, Factor { symbol, power, is_inverse }) in factors.into_iter().enumerate() {
        let is_joined = |token: Option<&Token>| {
            token.is_some_and(|token| {
                matches!(token.char(), Some('/' | '^' | '_' | '(' | ')'))
                    || token.command() == r"\cdot"
            })
        };
        if is_inverse && uses_slash {
            tokens.push(call.with('/'));
        } else if index > 0
            && !is_joined(symbol.first())
            && !is_joined(tokens.last().filter(|token| !token.is(')')))
        {
            tokens.extend(call.spawn(r"\,"));
        }
        let power = match (is_inverse && !uses_slash, &power[..]) {
            (true, "") => "-1".to_owned(),
            (true, power) => {
                power.strip_prefix('-').map_or_else(|| format!("-{power}"), str::to_owned)
            }
            (false, _) => power,
        };
        tokens.extend(if power.is_empty() {
            symbol
        } else {
            [call.spawn("{"), symbol, call.spawn(&format!("}}^{{{power}}}"))].concat()
        });
    }
    tokens.push(call.with('}'));
    tokens
}
