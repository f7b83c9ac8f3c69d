//! Questions that mark themselves: checked and written into the page natively, marked in the browser.

#[cfg(not(target_arch = "wasm32"))]
mod check;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod directive;
#[cfg(not(target_arch = "wasm32"))]
mod form;
#[cfg(target_arch = "wasm32")]
pub(crate) mod live;
#[cfg(target_arch = "wasm32")]
mod reply;

#[cfg(not(target_arch = "wasm32"))]
pub use check::Question;

use carom_quantities::{Given, to_figures};

use crate::{Wording, number};

/// A given as the question's text shows it: in full if it was drawn, and rounded if worked out.
fn given_text(given: &Given, value: f64, wording: &Wording) -> String {
    // Four figures keep a reader who works on from it well inside the usual tolerance.
    let figures = if given.is_worked_out() { 4 } else { 14 };
    quantity_text(to_figures(value, figures), given.unit.label(), wording)
}

fn quantity_text(value: f64, unit: &str, wording: &Wording) -> String {
    number::with_unit(&number::given(value, wording.mark), unit)
}
