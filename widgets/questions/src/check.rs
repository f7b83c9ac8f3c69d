//! Checking what an author wrote in a question.

use carom_quantities::{Numeric, NumericSource};
use carom_widgets_core::authoring::{Checked, Context, Directive, Place, Problem};
use carom_widgets_core::widget::Surroundings;
use carom_widgets_core::wording::Wording;

const NUMERIC_KEYS: [&str; 4] = ["answer", "tolerance", "given", "unit"];

/// A question that can be marked.
#[derive(Clone, Debug)]
pub struct Question(pub(super) Kind);

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Numeric(Box<Numeric>),
    Choice { right: Vec<bool>, multiple: bool },
}

impl Question {
    /// Checks a question's `:key: value` lines (other than `id`), the arguments of its `mistakes`
    /// and the ticks of its `choices`. `widget` finds one of the lesson's widgets by its id.
    pub fn new<'w>(
        options: &[(&str, &str)],
        mistakes: &[&str],
        choices: &[bool],
        widget: &dyn Fn(&str) -> Option<&'w dyn Checked>,
        context: &Context,
    ) -> Result<Self, Vec<Problem>> {
        let directive = Directive { options, mistakes };
        let mut problems =
            directive.stray_keys(&[&NUMERIC_KEYS[..], &["multiple", "id"]].concat(), &["multiple"]);
        let kind = match directive.value("answer") {
            Some(answer)
                if directive
                    .options
                    .iter()
                    .all(|it| !it.1.trim().is_empty() || it.0 == "multiple") =>
            {
                numeric(&directive, answer, choices, widget, context)
            }
            None if !choices.is_empty() => choice(&directive, choices),
            None if problems.is_empty() => Err(vec![Problem::new(
                Place::Name,
                "this question has no answer",
                "add `:answer: 2 m/s`, or choices that start `- [x]` and `- [ ]`; an {exercise} needs neither",
            )]),
            _ => Err(Vec::new()),
        };
        match kind {
            Ok(kind) if problems.is_empty() => Ok(Self(kind)),
            kind => {
                problems.extend(kind.err().unwrap_or_default());
                Err(problems)
            }
        }
    }
}

fn numeric<'w>(
    directive: &Directive,
    answer: &str,
    choices: &[bool],
    widget: &dyn Fn(&str) -> Option<&'w dyn Checked>,
    context: &Context,
) -> Result<Kind, Vec<Problem>> {
    if !choices.is_empty() || directive.line("multiple").is_some() {
        let place = directive.line("multiple").map_or(Place::Name, Place::Key);
        let message = "a question has either an :answer: or choices";
        return Err(vec![Problem::new(place, message, "keep one of the two")]);
    }
    let mistakes: Vec<_> = directive.mistakes.iter().map(|mistake| mistake.trim()).collect();
    let source = NumericSource {
        answer,
        given: directive.value("given"),
        unit: directive.value("unit"),
        tolerance: directive.value("tolerance"),
        mistakes: &mistakes,
    };
    let outside = |name: &str| {
        let (id, name) = name.split_once('.').unwrap_or_default();
        let Some(setup) = widget(id) else {
            let hint = "give the widget an :id: with no hyphen, as in `:id: bounce`, and write `bounce.v1`";
            return Err((format!("unknown widget `{id}`"), hint.to_owned()));
        };
        quantity(setup, name).map_err(|problem| (problem.message, problem.hint))
    };
    match Numeric::with_constants(source, &outside, &context.constants) {
        Ok(numeric) => Ok(Kind::Numeric(Box::new(numeric))),
        Err(errors) => Err(directive.problems(errors)),
    }
}

/// The value and the unit of a widget's parameter or reading.
fn quantity(setup: &dyn Checked, name: &str) -> Result<(f64, String), Problem> {
    let known = setup.quantity_names();
    if !known.contains(&name) {
        return Err(Problem::unknown(Place::Name, "parameter or reading", name, &known));
    }
    setup
        .revealed(Surroundings::new(&Wording::from_table("")))
        .quantity(name)
        .filter(|_| !setup.is_flag(name))
        .map(|(value, unit)| (value, unit.to_owned()))
        .ok_or_else(|| {
            Problem::new(
                Place::Name,
                format!("`{name}` is yes or no, not a number"),
                "ask it with choices",
            )
        })
}

fn choice(directive: &Directive, right: &[bool]) -> Result<Kind, Vec<Problem>> {
    let mut problems = Vec::new();
    for key in NUMERIC_KEYS {
        let message = format!("`{key}` is only for a question with an :answer:");
        problems.extend(
            directive.line(key).map(|line| Problem::new(Place::Key(line), message, "take it out")),
        );
    }
    for index in 0..directive.mistakes.len() {
        let message = "a mistake is only for a question with an :answer:";
        problems.push(Problem::new(
            Place::Mistake(index),
            message,
            "indent its text under the wrong choice",
        ));
    }
    let count = right.iter().filter(|&&right| right).count();
    if count == 0 {
        problems.push(Problem::new(
            Place::Name,
            "no choice is marked as right",
            "start the right one with `- [x]`",
        ));
    } else if right.len() == 1 {
        problems.push(Problem::new(
            Place::Name,
            "this question has only one choice",
            "add a wrong one, as `- [ ]`",
        ));
    }
    let multiple = match directive.line("multiple").zip(directive.value("multiple")) {
        None => count > 1,
        Some((_, "" | "true")) => true,
        Some((_, "false")) if count <= 1 => false,
        Some((line, _)) => {
            let hint = "write `:multiple: true` for tick boxes; with several right choices, they are used anyway";
            problems.push(Problem::new(
                Place::Value(line),
                "`multiple` cannot have this value here",
                hint,
            ));
            true
        }
    };
    if problems.is_empty() {
        Ok(Kind::Choice { right: right.to_vec(), multiple })
    } else {
        Err(problems)
    }
}
