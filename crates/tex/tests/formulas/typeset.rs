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

/// Compares the characters that the MathML shows, less spaces.
#[track_caller]
pub(crate) fn reads_as(tex: &str, expected: &str) {
    let html = outcome(&read(tex)).unwrap();
    let (mut text, mut phantoms) = (String::new(), 0);
    for piece in html.split_once("<annotation").unwrap().0.split('<').skip(1) {
        let (tag, after) = piece.split_once('>').unwrap();
        phantoms += i32::from(tag == "mphantom") - i32::from(tag == "/mphantom");
        let is_seen = |c: &char| phantoms == 0 && !c.is_whitespace() && *c != '\u{2061}';
        text.extend(after.chars().filter(is_seen));
    }
    assert_eq!(text, expected);
}

#[track_caller]
pub(crate) fn is_blamed_on(tex: &str, culprit: &str, message: &str) {
    let problem = problem(tex);
    assert!(problem.message.contains(message), "{problem:?}");
    assert_eq!(&tex[problem.span], culprit);
}
