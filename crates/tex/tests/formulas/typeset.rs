//! Typesetting one formula with no course around it.

use carom_tex::{Formula, Macros, Problem, Style};

pub(crate) fn read(tex: &str) -> Formula {
    Macros::default().read(tex, Style::Display)
}

pub(crate) fn outcome(formula: &Formula) -> Result<String, Problem> {
    let mut html = String::new();
    formula.typeset(&[], &[], &mut html).map(|()| html).map_err(|mut problems| problems.remove(0))
}

/// What is drawn, without the MathML and the TeX in it.
#[track_caller]
pub(crate) fn drawn(tex: &str) -> String {
    outcome(&read(tex)).unwrap().split_once("</math>").unwrap().1.to_owned()
}

#[track_caller]
pub(crate) fn problem(tex: &str) -> Problem {
    outcome(&read(tex)).map(|html| html.len()).unwrap_err()
}

#[track_caller]
pub(crate) fn is_drawn_as(tex: &str, plainer: &str) {
    assert_eq!(drawn(tex), drawn(plainer));
}
