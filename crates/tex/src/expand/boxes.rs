//! graphicx's scaled and turned boxes, and MathJax's `\enclose`.

use super::expander::Expander;
use crate::problem::{Problem, Result};
use crate::token::{Token, text_of};

/// The engine can only measure type of these sizes.
const SIZES: [(f64, &str); 10] = [
    (0.5, r"\tiny"),
    (0.7, r"\scriptsize"),
    (0.8, r"\footnotesize"),
    (0.9, r"\small"),
    (1.0, r"\normalsize"),
    (1.2, r"\large"),
    (1.44, r"\Large"),
    (1.728, r"\LARGE"),
    (2.074, r"\huge"),
    (2.488, r"\Huge"),
];

/// MathML's notations, each with the TeX before and after what it encloses.
const NOTATIONS: [(&str, &str, &str); 15] = [
    ("box", r"\boxed{", "}"),
    ("roundedbox", r"\@ringed{.3em}{", "}"),
    ("circle", r"\@ringed{1em}{", "}"),
    ("top", r"\overline{", "}"),
    ("bottom", r"\underline{", "}"),
    ("left", r"\left|", r"\right."),
    ("right", r"\left.", r"\right|"),
    ("updiagonalstrike", r"\cancel{", "}"),
    ("downdiagonalstrike", r"\bcancel{", "}"),
    ("horizontalstrike", r"\sout{", "}"),
    ("radical", r"\sqrt{", "}"),
    ("longdiv", r"\overline{\smash{\big)}\mathstrut\,", "}"),
    ("actuarial", r"\angl{$", "$}"),
    ("madruwb", r"\underline{\left.", r"\right|}"),
    ("phasorangle", r"\phase{", "}"),
];

impl Expander<'_> {
    /// `\scalebox{across}[up]{text}`, where a negative factor mirrors.
    pub(super) fn scaled(&mut self, call: &Token) -> Result<Vec<Token>> {
        let across = number(call, &self.word(call)?)?;
        let up = self.input.optional()?.map_or(Ok(across), |up| number(call, &text_of(&up)))?;
        let miss = |size: f64| (size - up.abs()).abs();
        let nearest = SIZES.iter().min_by(|a, b| miss(a.0).total_cmp(&miss(b.0)));
        let size = call.spawn(nearest.map_or("", |(_, command)| command));
        let text = [call.spawn(r"\text{"), size, self.input.argument(call)?, call.spawn("}")];
        Ok(if across < 0.0 || up < 0.0 {
            transformed(call, &format!("scale({},{})", across.signum(), up.signum()), text.concat())
        } else {
            text.concat()
        })
    }

    /// `\rotatebox[options]{degrees}{text}`, always about its centre.
    pub(super) fn rotated(&mut self, call: &Token) -> Result<Vec<Token>> {
        self.input.optional()?;
        let anticlockwise = number(call, &self.word(call)?)?;
        let text = [call.spawn(r"\text{"), self.input.argument(call)?, call.spawn("}")];
        Ok(transformed(call, &format!("rotate({}deg)", -anticlockwise), text.concat()))
    }

    /// `\enclose{notations}[attributes]{math}`
    pub(super) fn enclosure(&mut self, call: &Token) -> Result<Vec<Token>> {
        let notations = self.word(call)?;
        self.input.optional()?;
        let (mut before, mut after) = (String::new(), Vec::new());
        for name in notations.split([',', ' ']).filter(|name| !name.is_empty()) {
            let known = NOTATIONS.iter().find(|(known, ..)| *known == name);
            let (_, opener, closer) = known.ok_or_else(|| {
                let hint = format!("use one of {}", NOTATIONS.map(|(name, ..)| name).join(", "));
                Problem::new(call.span(), format!(r"\enclose cannot draw `{name}`"), hint)
            })?;
            before += opener;
            after.push(*closer);
        }
        after.reverse();
        Ok([call.spawn(&before), self.input.argument(call)?, call.spawn(&after.concat())].concat())
    }
}

fn number(call: &Token, typed: &str) -> Result<f64> {
    typed.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
        let message = format!("{} needs a number, not `{typed}`", call.command());
        Problem::new(call.span(), message, "give one such as `1.5` in its first braces")
    })
}

fn transformed(call: &Token, transform: &str, inside: Vec<Token>) -> Vec<Token> {
    let opener = format!(r"\htmlStyle{{display:inline-block;transform:{transform}}}{{");
    [call.spawn(&opener), inside, call.spawn("}")].concat()
}
