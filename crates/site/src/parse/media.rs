//! The marks that keep text off a lesson's slides, or only on them.
//!
//! Each becomes a stretch, never a node's own secret, so that it adds to whatever else makes the
//! text private and cannot take its place. A mark that is not taken here is read by `secrets`,
//! for which the slides are one more format that is not published.

use super::attributes::Attributes;
use super::secrets::is_web;
use crate::lesson::Secret;

/// Whether a condition on the format holds for the page, and for the slides.
fn holds(format: &str) -> [bool; 2] {
    let choices = format.split(" or ").map(|choice| choice_holds(choice.trim()));
    choices.fold([false; 2], |any, one| [any[0] || one[0], any[1] || one[1]])
}

fn choice_holds(format: &str) -> [bool; 2] {
    // `slides and teacher` has a condition that never holds.
    let names = |names: &[&str]| names.contains(&format.trim_start_matches("not ").trim());
    let is_negated = format.starts_with("not ");
    if is_web(format) != is_negated {
        let shuns_slides = format.contains("not slides");
        [!is_negated, !is_negated && !shuns_slides]
    } else {
        [names(&["page"]), names(&["slides", "revealjs"])].map(|is_named| is_named != is_negated)
    }
}

fn secret_of(shown: [bool; 2]) -> Option<Secret> {
    match shown {
        [true, false] => Some(Secret::OffSlides),
        [false, true] => Some(Secret::OnlyOnSlides),
        _ => None,
    }
}

/// What the argument of `{only}` says, if it parts the page from the slides.
pub(super) fn of_only(argument: &str) -> Option<Secret> {
    secret_of(holds(argument.trim()))
}

/// Takes out a condition that parts the page from the slides, and leaves any others.
pub(super) fn take(attributes: &mut Attributes) -> Option<Secret> {
    let condition = |key| attributes.option(key).map(|format| holds(&format.text));
    let when = condition("when-format").unwrap_or([true; 2]);
    let unless = condition("unless-format").unwrap_or([false; 2]);
    let is_met = [0, 1].map(|medium| when[medium] && !unless[medium]);
    let has_others = attributes
        .options
        .iter()
        .any(|(key, _)| key.text.ends_with("-profile") || key.text.ends_with("-meta"));
    let secret = match ["content-visible", "content-hidden"].map(|it| attributes.has_class(it)) {
        [true, false] => secret_of(is_met)?,
        [false, true] => {
            let secret = secret_of(is_met.map(|is_met| !is_met))?;
            match attributes.classes.iter_mut().find(|class| *class == "content-hidden") {
                Some(class) if !has_others => *class = "content-visible".to_owned(),
                // The page is left to `secrets`, and in doubt the slides go without.
                _ => return Some(secret).filter(|secret| *secret == Secret::OffSlides),
            }
            secret
        }
        _ => return None,
    };
    attributes.options.retain(|(key, _)| !matches!(&*key.text, "when-format" | "unless-format"));
    Some(secret)
}
