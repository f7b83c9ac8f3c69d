//! xcolor's models, mixtures and named colours, rewritten as the hexadecimal that KaTeX reads.

use std::sync::Arc;

use super::expander::Expander;
use crate::definitions::Definition;
use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};

/// Red, green and blue, each from 0 to 1.
type Rgb = [f64; 3];

/// The colours that xcolor always has, and so the ones that people mix.
const BASIC: &str = "red:FF0000 green:00FF00 blue:0000FF cyan:00FFFF magenta:FF00FF yellow:FFFF00 black:000000 \
    white:FFFFFF gray:808080 darkgray:404040 lightgray:BFBFBF brown:BF8040 lime:BFFF00 olive:808000 orange:FF8000 \
    pink:FFBFBF purple:BF0040 teal:008080 violet:800080";

impl Expander<'_> {
    /// Rewrites the colours that `call` is about to take.
    pub(super) fn settle_colours(&mut self, call: &Token) -> Result<()> {
        let mut model = None;
        let mut settled = Vec::new();
        for _ in 0..if call.command() == r"\fcolorbox" { 2 } else { 1 } {
            model = self.input.optional()?.map(|model| text_of(&model)).or(model);
            let typed = self.input.argument(call)?;
            let typed = self.expanded(typed, call)?;
            let colour = self.colour(call, model.as_deref(), typed)?;
            settled.extend([call.spawn("{"), colour, call.spawn("}")].concat());
        }
        self.insert(settled, call)
    }

    /// `\definecolor{name}{model}{values}` or `\colorlet{name}{colour}`
    pub(super) fn define_colour(&mut self, call: &Token) -> Result<()> {
        self.input.optional()?;
        let name = self.word(call)?;
        let model = (call.command() != r"\colorlet").then(|| self.word(call)).transpose()?;
        let typed = self.input.argument(call)?;
        let body = self.colour(call, model.as_deref(), typed)?;
        self.macros.insert(key(&name).into(), Arc::new(Definition { body, ..Default::default() }));
        Ok(())
    }

    fn colour(&self, call: &Token, model: Option<&str>, typed: Vec<Token>) -> Result<Vec<Token>> {
        let text = text_of(&typed);
        let (rgb, hint) = match model.filter(|model| *model != "named") {
            Some(model) => (
                in_model(model, &text),
                "give `rgb`, `cmyk` or `gray` numbers from 0 to 1, `RGB` ones to 255, or six `HTML` digits",
            ),
            None if text.contains('!') => (
                self.mixture(&text),
                r"mix basic colours, or ones from \definecolor, as in `red!30!black`",
            ),
            None => {
                let defined = self.macros.get(&key(&text));
                return Ok(defined.map_or(typed, |colour| call.spawn(&text_of(&colour.body))));
            }
        };
        let rgb = rgb.ok_or_else(|| {
            Problem::new(call.span(), format!("`{text}` cannot be read as a colour"), hint)
        })?;
        let [red, green, blue] = rgb.map(|part| (part * 255.0).round() as u8);
        Ok(call.spawn(&format!("#{red:02x}{green:02x}{blue:02x}")))
    }

    /// `red!30!black`. The last colour may be left out, and is then white.
    fn mixture(&self, text: &str) -> Option<Rgb> {
        let mut parts = text.split('!').map(str::trim);
        let mut mixed = self.named(parts.next()?)?;
        while let Some(percent) = parts.next() {
            let share = fraction(percent, 100.0)?;
            let other = self.named(parts.next().unwrap_or("white"))?;
            mixed = std::array::from_fn(|at| share * mixed[at] + (1.0 - share) * other[at]);
        }
        Some(mixed)
    }

    fn named(&self, name: &str) -> Option<Rgb> {
        let defined = self.macros.get(&key(name)).map(|colour| text_of(&colour.body));
        let name = defined.as_deref().unwrap_or(name);
        let basic = BASIC.split(' ').find_map(|entry| entry.strip_prefix(name)?.strip_prefix(':'));
        in_model("HTML", basic.unwrap_or(name))
    }
}

/// Colours are kept with the macros, under names that no command can have.
fn key(name: &str) -> String {
    format!(r"\color{{{name}}}")
}

fn fraction(number: &str, whole: f64) -> Option<f64> {
    Some(number.parse::<f64>().ok()? / whole).filter(|part| (0.0..=1.0).contains(part))
}

fn in_model(model: &str, values: &str) -> Option<Rgb> {
    if model == "HTML" {
        let digits = Some(values.trim_start_matches('#')).filter(|digits| digits.len() == 6)?;
        let [_, parts @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        return Some(parts.map(|part| f64::from(part) / 255.0));
    }
    let whole = if model == "RGB" { 255.0 } else { 1.0 };
    let numbers = values.split([',', ' ']).filter(|number| !number.is_empty());
    let parts: Vec<f64> = numbers.map(|number| fraction(number, whole)).collect::<Option<_>>()?;
    match (model, &parts[..]) {
        ("rgb" | "RGB", &[red, green, blue]) => Some([red, green, blue]),
        ("gray", &[level]) => Some([level; 3]),
        ("cmy", &[c, m, y]) => Some([c, m, y].map(|ink| 1.0 - ink)),
        ("cmyk", &[c, m, y, black]) => Some([c, m, y].map(|ink| (1.0 - ink - black).max(0.0))),
        _ => None,
    }
}
