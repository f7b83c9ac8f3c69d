//! What is said of a typed expression.

use carom_quantities::{Algebra, Finding, Flaw, Misfit, Numbers, Unclear};
use carom_widgets_core::markup::escape;
use carom_widgets_core::wording::Wording;

use super::{Echo, Outcome, Reply};
use crate::text::math_html;

impl Reply {
    pub(crate) fn to_expression(
        algebra: &Algebra,
        numbers: &Numbers,
        typed: &str,
        wording: &Wording,
    ) -> Self {
        let (outcome, text) = match algebra.mark(typed, numbers) {
            Finding::Right => return Self::new(Outcome::Right, "right", wording),
            Finding::Mistake(index) => {
                return Self {
                    feedback: vec![index],
                    ..Self::new(Outcome::Mistake, "mistake", wording)
                };
            }
            Finding::Wrong(flaw) => (Outcome::Wrong, of_flaw(&flaw, wording)),
            Finding::Misfit(misfit) => (Outcome::Unit, of_misfit(&misfit, wording)),
            Finding::Unclear(why) => (Outcome::Unreadable, excuse(&why, algebra, wording)),
            _ => (Outcome::Unreadable, wording.get("algebra.no_answer").to_owned()),
        };
        Self { outcome, text, feedback: Vec::new() }
    }
}

fn of_flaw(flaw: &Flaw, wording: &Wording) -> String {
    let (key, symbol) = match flaw {
        Flaw::Sign => ("algebra.sign", ""),
        Flaw::Rounded => ("algebra.rounded", ""),
        Flaw::Factor => ("algebra.factor", ""),
        Flaw::AddedConstant => ("algebra.added_constant", ""),
        Flaw::Lacks(symbol) => ("algebra.lacks", symbol.as_str()),
        Flaw::Extra(symbol) => ("algebra.extra", symbol.as_str()),
        Flaw::Domain => ("algebra.domain", ""),
        Flaw::NoValue => ("algebra.no_value", ""),
        Flaw::InPart => ("algebra.in_part", ""),
        _ => ("question.wrong", ""),
    };
    wording.fill(key, &[("symbol", symbol)])
}

fn of_misfit(misfit: &Misfit, wording: &Wording) -> String {
    let kind = |unit: &str| {
        wording.fill(
            if unit.is_empty() { "algebra.plain" } else { "algebra.in_unit" },
            &[("unit", unit)],
        )
    };
    let fault = match misfit {
        Misfit::Other { found, wanted } => {
            wording.fill("algebra.dimension", &[("found", &kind(found)), ("wanted", &kind(wanted))])
        }
        Misfit::Unlike => wording.get("algebra.unlike").to_owned(),
        Misfit::BareNumber => wording.get("algebra.bare_number").to_owned(),
        _ => wording.get("algebra.not_plain").to_owned(),
    };
    wording.fill("algebra.free", &[("fault", &fault)])
}

fn excuse(why: &Unclear, algebra: &Algebra, wording: &Wording) -> String {
    let (key, one, other) = match why {
        Unclear::Empty => ("question.empty", "", ""),
        Unclear::TooLong => ("algebra.too_long", "", ""),
        Unclear::UnknownSymbol(letters) => ("algebra.unknown", letters.as_str(), ""),
        Unclear::TooMuchWork => ("algebra.too_much_work", "", ""),
        Unclear::Unclosed => ("algebra.unclosed", "", ""),
        Unclear::Unexpected(text) => ("algebra.unexpected", text.as_str(), ""),
        Unclear::Equation => ("algebra.equation", "", ""),
        Unclear::Extreme => ("question.extreme", "", ""),
        Unclear::Ambiguous([one, other]) => ("question.ambiguous", one.as_str(), other.as_str()),
        _ => ("algebra.unfinished", "", ""),
    };
    let symbols: Vec<_> = algebra.symbols().map(|name| name.text).collect();
    wording.fill(key, &[("symbols", &symbols.join(", ")), ("one", one), ("other", other)])
}

impl Echo {
    pub(crate) fn of_expression(
        algebra: &Algebra,
        numbers: &Numbers,
        typed: &str,
        wording: &Wording,
    ) -> Self {
        let say = |key| Self { text: wording.get(key).to_owned(), ..Self::default() };
        match algebra.read(typed, wording.mark(), numbers) {
            Ok(notation) => {
                let mut sentence = String::new();
                escape(wording.get("question.read_as"), &mut sentence);
                let math = math_html(&notation);
                Self { html: sentence.replace("{quantity}", &math), ..Self::default() }
            }
            Err(Unclear::Ambiguous(offers)) => {
                let set = |offer: &String| algebra.read(offer, wording.mark(), numbers).ok();
                // Math would settle a further doubt that the reader has yet to be asked about.
                let both = set(&offers[0]).zip(set(&offers[1]));
                let offers_html = both.map(|(one, other)| [math_html(&one), math_html(&other)]);
                Self { offers, offers_html, ..say("question.which") }
            }
            Err(Unclear::Empty) => Self::default(),
            // Most answers pass through such a state on the way, so it is no time for advice.
            Err(_) => say("question.not_yet"),
        }
    }
}
