//! Checking a question or a part that has choices.

use carom_widgets_core::authoring::{Place, Problem};

use super::Asked;
use super::options::{ANSWER_KEYS, Role};
use crate::marking::{Choices, Kind};

pub(super) fn check(asked: &Asked, role: Role) -> Result<Kind, Vec<Problem>> {
    let (directive, right, what) = (asked.directive(), asked.choices, role.name());
    let mut problems = Vec::new();
    for key in ANSWER_KEYS.iter().copied().chain([role.own_key()]) {
        let message = format!("`{key}` is only for a {what} with an :answer:");
        problems.extend(
            directive.line(key).map(|line| Problem::new(Place::Key(line), message, "take it out")),
        );
    }
    for index in 0..directive.mistakes.len() {
        let message = format!("a mistake is only for a {what} with an :answer:");
        let hint = "indent its text under the wrong choice";
        problems.push(Problem::new(Place::Mistake(index), message, hint));
    }
    let count = right.iter().filter(|&&right| right).count();
    if count == 0 {
        let hint = "start the right one with `- [x]`";
        problems.push(Problem::new(Place::Name, "no choice is marked as right", hint));
    } else if right.len() == 1 {
        let message = format!("this {what} has only one choice");
        problems.push(Problem::new(Place::Name, message, "add a wrong one, as `- [ ]`"));
    }

    let mut refuse = |line: usize, hint| {
        let message = format!("`{}` cannot have this value here", asked.options[line].0);
        problems.push(Problem::new(Place::Value(line), message, hint));
        true
    };
    let switch = |key| directive.line(key).zip(directive.value(key));
    let has_tick_boxes = match switch("multiple") {
        None => count > 1,
        Some((_, "" | "true")) => true,
        Some((_, "false")) if count <= 1 => false,
        Some((line, _)) => refuse(
            line,
            "write `:multiple: true` for tick boxes; with several right choices, they are used anyway",
        ),
    };
    let is_shuffled = match switch("shuffle") {
        None | Some((_, "false")) => false,
        Some((_, "" | "true")) => true,
        Some((line, _)) => refuse(line, "write `true` or `false`"),
    };
    if !problems.is_empty() {
        return Err(problems);
    }
    let shuffled = if is_shuffled { right.len().saturating_sub(asked.fixed_choices) } else { 0 };
    Ok(Kind::Choice(Choices { right: right.to_vec(), has_tick_boxes, shuffled }))
}
