//! Quarto's profiles, where a name says whose edition of the course it is.

use super::attributes::Attributes;
use crate::problem::Problem;
use crate::source::Span;

#[rustfmt::skip]
const TEACHERS: &[&str] = &[
    "instructor", "teacher", "tutor", "lecturer", "professor", "faculty", "staff", "ta", "grader",
    "marker", "solution", "soln", "answer", "key", "answerkey",
];
const STUDENTS: &[&str] = &["student", "learner", "pupil"];
const FILLERS: &[&str] = &["with", "for", "only", "version", "edition", "copy", "view", "guide"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    Teacher,
    Student,
}

/// Every word must agree, so `no-solutions` and `student-answers` name nobody.
fn reader_named(profile: &str) -> Option<Reader> {
    let profile = profile.to_lowercase();
    let words = profile.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
    let words: Vec<_> = words.map(|word| word.strip_suffix('s').unwrap_or(word)).collect();
    let are_all = |names: &[&str]| !words.is_empty() && words.iter().all(|it| names.contains(it));
    if are_all(TEACHERS) {
        Some(Reader::Teacher)
    } else {
        are_all(STUDENTS).then_some(Reader::Student)
    }
}

/// Who conditional text is for, if it depends on one profile whose name is plain.
pub(super) fn reader_of(attributes: &Attributes) -> Option<Reader> {
    let shows_if = attributes.has_class("content-visible");
    let has_other_condition =
        attributes.option("when-meta").or(attributes.option("unless-meta")).is_some();
    if shows_if == attributes.has_class("content-hidden") || has_other_condition {
        return None;
    }
    let (profile, is_shown_there) =
        match (attributes.option("when-profile"), attributes.option("unless-profile")) {
            (Some(profile), None) => (profile, shows_if),
            (None, Some(profile)) => (profile, !shows_if),
            _ => return None,
        };
    let is_teachers = (reader_named(&profile.text)? == Reader::Teacher) == is_shown_there;
    Some(if is_teachers { Reader::Teacher } else { Reader::Student })
}

/// What the author is told when text is left out for a profile that is not understood.
pub(super) fn doubt(attributes: &Attributes, span: impl Into<Span>) -> Option<Problem> {
    let profile = attributes.option("when-profile").or(attributes.option("unless-profile"))?;
    let message = format!("this is left out, since it depends on the profile `{}`", profile.text);
    let hint = "carom follows a single condition on a profile such as `student` or `instructor`";
    reader_of(attributes).is_none().then(|| Problem::note("solution", span, message, hint))
}
