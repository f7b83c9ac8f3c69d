//! Checking what an author wrote in a question and in its parts.

mod choice;
mod expression;
mod numeric;
mod options;

use carom_quantities::Draft;
use carom_widgets_core::authoring::{Checked, Context, Directive, Place, Problem};

pub(crate) use self::options::room;
use self::options::{CHOICE_KEYS, Role};
use crate::marking::{Kind, Marking};
use crate::paper::Typed;

/// One for each letter.
const MOST_PARTS: usize = 26;

/// A question or a part, as its author wrote it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Asked<'a> {
    /// The name that a reader's progress is kept under. If it is empty, its id is used.
    pub key: &'a str,
    /// Its `:key: value` lines, other than `id`.
    pub options: &'a [(&'a str, &'a str)],
    /// The argument of each of its mistakes.
    pub mistakes: &'a [&'a str],
    /// Whether each of its choices is right.
    pub choices: &'a [bool],
    /// How many of its last choices stay in place when the rest are shuffled.
    pub fixed_choices: usize,
}

/// A problem, with the index of its part unless it is the whole question's.
pub type Fault = (Option<usize>, Problem);

/// A question that can be marked.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) key: String,
    pub(crate) marking: Marking,
    /// One for each of the marking's parts.
    pub(crate) credits: Vec<Credit>,
    pub(crate) has_parts: bool,
    pub(crate) typed: Typed,
    /// Doubts that are no errors.
    pub notes: Vec<Fault>,
}

/// What answering one part earns.
#[derive(Clone, Debug)]
pub(crate) struct Credit {
    pub key: String,
    /// `None` unless the author gave them.
    pub points: Option<f64>,
}

impl<'a> Asked<'a> {
    pub(crate) fn directive(&self) -> Directive<'a> {
        Directive { options: self.options, mistakes: self.mistakes }
    }
}

impl Question {
    /// Checks the `whole` question and its `parts`, if it has any. `widget` finds one of the
    /// lesson's widgets by its id.
    pub fn new<'w>(
        whole: Asked,
        parts: &[Asked],
        widget: &dyn Fn(&str) -> Option<&'w dyn Checked>,
        context: &Context,
    ) -> Result<Self, Vec<Fault>> {
        if parts.len() > MOST_PARTS {
            let message = format!("there are more parts than the limit of {MOST_PARTS}");
            let problem = Problem::new(Place::Name, message, "make two questions of it");
            return Err(vec![(Some(MOST_PARTS), problem)]);
        }
        let has_parts = !parts.is_empty();
        let outside = |name: &str| numeric::reference(name, widget);
        let mut checker = Checker {
            whole,
            parts: if has_parts { parts } else { std::slice::from_ref(&whole) },
            role: if has_parts { Role::Part } else { Role::Question },
            faults: Vec::new(),
        };
        if has_parts {
            checker.report_whole(options::check_shared(&whole));
        }
        let given = whole.directive().value("given").unwrap_or_default();
        let draft = Draft::new(given, &outside, &context.constants);
        let mut draft =
            draft.map_err(|errors| checker.report_whole(whole.directive().problems(errors))).ok();

        if let Some(variables) =
            whole.directive().value("variables").filter(|it| has_parts && !it.is_empty())
            && let Some(Err(errors)) = draft.as_mut().map(|draft| draft.share_variables(variables))
        {
            checker.report_whole(whole.directive().problems(errors));
            draft = None;
        }

        let mut notes = take_notes(draft.as_mut(), &whole, None);
        let (mut kinds, mut credits) = (Vec::new(), Vec::new());
        for index in 0..checker.parts.len() {
            kinds.push(checker.kind(index, draft.as_mut(), &kinds));
            credits.push(checker.credit(index));
            notes.extend(take_notes(
                draft.as_mut(),
                &checker.parts[index],
                has_parts.then_some(index),
            ));
        }
        let kinds: Option<Vec<_>> = kinds.into_iter().collect();
        let marking = draft.zip(kinds).and_then(|(draft, kinds)| checker.try_out(draft, kinds));
        match marking {
            Some(marking) if checker.faults.is_empty() => {
                notes.extend(checker.passing_mistakes(&marking));
                let typed = Typed::new(&whole, checker.parts, &marking.numbers, context);
                Ok(Self { key: whole.key.to_owned(), marking, credits, has_parts, typed, notes })
            }
            _ => Err(checker.faults),
        }
    }
}

/// The doubts that came of reading `asked`, which is this `part` or else the whole question.
fn take_notes(draft: Option<&mut Draft>, asked: &Asked, part: Option<usize>) -> Vec<Fault> {
    let notes = draft.map(Draft::take_notes).unwrap_or_default();
    asked.directive().notes(&notes).into_iter().map(|note| (part, note)).collect()
}

fn refuse_choices(asked: &Asked, role: Role) -> Result<(), Vec<Problem>> {
    let directive = asked.directive();
    let choice_key = CHOICE_KEYS.iter().find_map(|key| directive.line(key));
    if !asked.choices.is_empty() || choice_key.is_some() {
        let place = choice_key.map_or(Place::Name, Place::Key);
        let message = format!("a {} has either an :answer: or choices", role.name());
        let hint = if asked.choices.is_empty() {
            "this option needs choices: take it out"
        } else {
            "keep one of the two"
        };
        return Err(vec![Problem::new(place, message, hint)]);
    }
    Ok(())
}

/// A question that is being checked, and what is wrong with it so far.
struct Checker<'a> {
    whole: Asked<'a>,
    /// The whole question, if it has no parts.
    parts: &'a [Asked<'a>],
    role: Role,
    faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    fn report_whole(&mut self, problems: Vec<Problem>) {
        self.faults.extend(problems.into_iter().map(|problem| (None, problem)));
    }

    fn report(&mut self, index: usize, problems: Vec<Problem>) {
        let part = (self.role == Role::Part).then_some(index);
        self.faults.extend(problems.into_iter().map(|problem| (part, problem)));
    }

    /// There is no `draft` if the givens are at fault. `earlier` has `None` for each part that was.
    fn kind(
        &mut self,
        index: usize,
        draft: Option<&mut Draft<'a, '_>>,
        earlier: &[Option<Kind>],
    ) -> Option<Kind> {
        let asked = &self.parts[index];
        let directive = asked.directive();
        let stray = options::stray(&directive, self.role);
        let kind = match directive.value("answer") {
            Some(_) if options::lacks_a_value(&directive) => Err(Vec::new()),
            Some(_) => match draft {
                Some(draft) => refuse_choices(asked, self.role).and_then(|()| {
                    if expression::is_asked(asked, draft) {
                        expression::check(self.parts, earlier, self.role, draft)
                    } else {
                        numeric::check(self.parts, earlier, self.role, draft)
                    }
                }),
                None => Err(Vec::new()),
            },
            None if !asked.choices.is_empty() => choice::check(asked, self.role),
            None if stray.is_empty() => Err(vec![Problem::new(
                Place::Name,
                format!("this {} has no answer", self.role.name()),
                "add `:answer: 2 m/s`, or choices that start `- [x]` and `- [ ]`; an {exercise} needs neither",
            )]),
            None => Err(Vec::new()),
        };
        self.report(index, stray);
        kind.map_err(|problems| self.report(index, problems)).ok()
    }

    fn credit(&mut self, index: usize) -> Credit {
        let asked = &self.parts[index];
        self.report(index, room(&asked.directive()).err().into_iter().collect());
        let points = options::points(&asked.directive());
        let points = points.map_err(|problem| self.report(index, vec![problem]));
        Credit { key: asked.key.to_owned(), points: points.unwrap_or_default() }
    }

    fn passing_mistakes(&self, marking: &Marking) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (index, (kind, asked)) in marking.parts.iter().zip(self.parts).enumerate() {
            let Some(answer) = kind.numeric() else { continue };
            let notes = marking.numbers.passing_mistakes(answer, asked.mistakes);
            let part = (self.role == Role::Part).then_some(index);
            faults.extend(asked.directive().notes(&notes).into_iter().map(|note| (part, note)));
        }
        faults
    }

    /// Reports each expression that could not be marked.
    fn proven(&mut self, marking: Marking) -> Marking {
        for (index, kind) in marking.parts.iter().enumerate() {
            let asked = &self.parts[index];
            if let Some(algebra) = kind.expression() {
                let errors = algebra.prove(expression::source(asked, self.role), &marking.numbers);
                self.report(index, asked.directive().problems(errors));
            }
        }
        marking
    }

    /// Tries the answers over the ranges of the givens.
    fn try_out(&mut self, draft: Draft<'a, '_>, parts: Vec<Kind>) -> Option<Marking> {
        let (mut indices, mut answers) = (Vec::new(), Vec::new());
        for (index, kind) in parts.iter().enumerate() {
            if let Some(answer) = kind.numeric() {
                indices.push(index);
                answers.push((answer, numeric::source(&self.parts[index])));
            }
        }
        let errors = match draft.finish(&answers) {
            Ok(numbers) => return Some(self.proven(Marking { numbers, parts })),
            Err(errors) => errors,
        };
        for (answer, error) in errors {
            match answer.map(|answer| indices[answer]) {
                Some(index) => {
                    self.report(index, self.parts[index].directive().problems(vec![error]))
                }
                None => self.report_whole(self.whole.directive().problems(vec![error])),
            }
        }
        None
    }
}
