//! Which options a question and a part may have, and those that any kind of answer takes.

use carom_widgets_core::authoring::{Directive, Place, Problem};

use super::Asked;

/// Those that only an `:answer:` can use.
pub(super) const ANSWER_KEYS: &[&str] =
    &["answer", "tolerance", "unit", "sigfigs", "require-unit", "variables", "up-to"];
/// Those that only choices can use. Each is a switch.
pub(super) const CHOICE_KEYS: &[&str] = &["multiple", "shuffle"];
const MOST_POINTS: f64 = 1000.0;
/// In millimetres: what fits on a page of A4 or Letter, under a few lines of text.
const MOST_ROOM: f64 = 220.0;
/// Each unit of `:room:`, in millimetres.
const ROOM_UNITS: [(&str, f64); 6] =
    [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("lines", 8.0), ("line", 8.0), ("", 0.0)];

/// What it is that has an answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Question,
    Part,
}

impl Role {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Question => "question",
            Self::Part => "part",
        }
    }

    /// The option that it has and the other lacks.
    pub(super) fn own_key(self) -> &'static str {
        match self {
            Self::Question => "given",
            Self::Part => "name",
        }
    }
}

/// Options that something with an answer cannot have.
pub(super) fn stray(directive: &Directive, role: Role) -> Vec<Problem> {
    let known = [ANSWER_KEYS, &[role.own_key()], CHOICE_KEYS, &["points", "room", "id"]].concat();
    let mut problems = directive.stray_keys(&known, &[], CHOICE_KEYS);
    let (key, message, hint) = match role {
        Role::Question => ("name", "`name` is only for a part", "to name a question, write `:id:`"),
        Role::Part => {
            ("given", "a part has no givens of its own", "move them to its question's :given:")
        }
    };
    if let Some(place) = directive.line(key).map(Place::Key) {
        for problem in problems.iter_mut().filter(|problem| problem.place == place) {
            *problem = Problem::new(place, message, hint);
        }
    }
    problems
}

pub(super) fn lacks_a_value(directive: &Directive) -> bool {
    directive
        .options
        .iter()
        .any(|(key, value)| value.trim().is_empty() && !CHOICE_KEYS.contains(key))
}

/// What a question that has parts must leave to them.
pub(super) fn check_shared(whole: &Asked) -> Vec<Problem> {
    let hint = "move it into the {part} that it is about";
    let is_for_parts = |key| {
        [ANSWER_KEYS, CHOICE_KEYS, &["points", "name"]].iter().any(|keys| keys.contains(&key))
    };
    let mut problems =
        whole.directive().stray_keys(&["given", "variables", "room", "id"], &[], &[]);
    for problem in &mut problems {
        if let Place::Key(line) = problem.place
            && whole.options[line].0 != "variables"
            && is_for_parts(whole.options[line].0)
        {
            let message =
                format!("a question in parts has no `{}` of its own", whole.options[line].0);
            *problem = Problem::new(problem.place, message, hint);
        }
    }
    problems.extend(room(&whole.directive()).err());
    for index in 0..whole.mistakes.len() {
        problems.push(Problem::new(
            Place::Mistake(index),
            "this mistake is in none of the parts",
            hint,
        ));
    }
    if !whole.choices.is_empty() {
        let message = "this question has parts, and choices that are in none of them";
        problems.push(Problem::new(Place::Name, message, "put the choices in a {part}"));
    }
    problems
}

pub(super) fn points(directive: &Directive) -> Result<Option<f64>, Problem> {
    let given = directive.line("points").zip(directive.value("points"));
    let Some((line, text)) = given.filter(|(_, text)| !text.is_empty()) else { return Ok(None) };
    let points = text.parse().ok().filter(|points| (0.0..=MOST_POINTS).contains(points));
    points.map(|points: f64| Some(points.abs())).ok_or_else(|| {
        let hint = format!("write a number from 0 to {MOST_POINTS}, such as `2` or `0.5`");
        Problem::new(Place::Value(line), format!("`{text}` is not a number of points"), hint)
    })
}

/// The room to work that paper leaves, in millimetres.
pub(crate) fn room(directive: &Directive) -> Result<Option<f64>, Problem> {
    let given = directive.line("room").zip(directive.value("room"));
    let Some((line, text)) = given.filter(|(_, text)| !text.is_empty()) else { return Ok(None) };
    let length = ROOM_UNITS.iter().find_map(|(unit, size)| {
        let count = carom_widgets_core::number::read(text.strip_suffix(unit)?.trim()).ok()?;
        // Only zero needs no unit.
        (count == 0.0 || !unit.is_empty()).then_some(count * size)
    });
    length.filter(|length| (0.0..=MOST_ROOM).contains(length)).map(Some).ok_or_else(|| {
        let hint = "write a length of up to 22 cm, such as `6 cm`, `2 in` or `5 lines`, or `0`";
        Problem::new(Place::Value(line), format!("`{text}` is not an amount of room"), hint)
    })
}
