//! Numbers and units, as siunitx writes them.

use super::expander::Expander;
use super::input::Input;
use crate::problem::Result;
use crate::token::{Token, text_of};

const PREFIXES: &str = r"quecto:q ronto:r yocto:y zepto:z atto:a femto:f pico:p nano:n micro:\text{µ} milli:m centi:c deci:d deca:da deka:da
    hecto:h kilo:k mega:M giga:G tera:T peta:P exa:E zetta:Z yotta:Y ronna:R quetta:Q";
const UNITS: &str = r"metre:m meter:m second:s gram:g kilogram:kg ampere:A kelvin:K mole:mol candela:cd becquerel:Bq coulomb:C farad:F gray:Gy
    hertz:Hz henry:H joule:J katal:kat lumen:lm lux:lx newton:N ohm:\Omega pascal:Pa radian:rad siemens:S sievert:Sv steradian:sr tesla:T
    volt:V watt:W weber:Wb degreeCelsius:{}^{\circ}C celsius:{}^{\circ}C degree:{}^{\circ} arcminute:{}' arcsecond:{}'' day:d hour:h
    minute:min litre:L liter:L tonne:t hectare:ha astronomicalunit:au dalton:Da atomicmassunit:u amu:u electronvolt:eV bel:B decibel:dB
    neper:Np angstrom:\text{Å} bar:bar barn:b knot:kn mmHg:mmHg percent:\% bit:bit byte:B clight:\mathit{c} parsec:pc lightyear:ly year:yr
    atmosphere:atm calorie:cal gauss:G erg:erg um:\text{µ}m us:\text{µ}s ug:\text{µ}g uA:\text{µ}A uV:\text{µ}V uF:\text{µ}F uJ:\text{µ}J
    uW:\text{µ}W uL:\text{µ}L kohm:k\Omega Mohm:M\Omega";
/// Commands that are their own symbols.
const ABBREVIATIONS: &str = "m km cm mm nm pm dm s ms ns ps fs g kg mg A mA nA kA K mol mmol kmol Hz mHz kHz MHz GHz THz N mN kN MN Pa kPa \
    MPa GPa V mV kV W mW kW MW GW J mJ kJ eV meV keV MeV GeV TeV kWh F pF nF H mH C nC T mT L mL l ml dB";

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
        let written: Vec<_> = numbers
            .iter()
            .map(|typed| {
                if name == r"\ang" {
                    angle(call, typed)
                } else {
                    [number(call, typed), unit.clone()].concat()
                }
            })
            .collect();
        let inside = match &written[..] {
            [] => unit,
            [from, to] => [&from[..], &call.spawn(r"\text{–}"), to].concat(),
            _ => written.concat(),
        };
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
            let unit = symbol(UNITS, name)
                .or_else(|| ABBREVIATIONS.split(' ').find(|known| *known == name));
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
                    next.symbol
                        .extend(unit.map_or_else(|| vec![token.clone()], |unit| call.spawn(unit)));
                    factors.push(std::mem::take(&mut next));
                    in_text = unit.is_none();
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

/// `1.2e-3`, `5 +- 1` and `2 x 3`. Anything else is the author's own TeX.
fn number(call: &Token, typed: &[Token]) -> Vec<Token> {
    let text = text_of(typed).replace(' ', "").replace(r"\pm", "+-");
    if !text.chars().all(|c| c.is_ascii_digit() || "+-.,()eEdDx<>".contains(c)) {
        return typed.to_vec();
    }
    let factors = text.split('x').map(|factor| {
        let (digits, exponent) = factor.split_once(['e', 'E', 'd', 'D']).unwrap_or((factor, ""));
        let value = digits.split("+-").map(grouped).collect::<Vec<_>>().join(r"\pm ");
        match (digits, exponent.trim_start_matches('+')) {
            (_, "") => value,
            ("" | "-" | "+", exponent) => format!("{value}10^{{{exponent}}}"),
            (_, exponent) if digits.contains("+-") => format!(r"({value})\times 10^{{{exponent}}}"),
            (_, exponent) => format!(r"{value}\times 10^{{{exponent}}}"),
        }
    });
    call.spawn(&factors.collect::<Vec<_>>().join(r"\times "))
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
fn angle(call: &Token, typed: &[Token]) -> Vec<Token> {
    let parts = typed.splitn(3, |token| token.is(';')).zip([r"{}^{\circ}", "{}'", "{}''"]);
    parts
        .filter(|(part, _)| !part.is_empty())
        .flat_map(|(part, mark)| [number(call, part), call.spawn(mark)].concat())
        .collect()
}
