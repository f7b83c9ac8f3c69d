//! A formula or a lesson past a limit is refused, with the limit named.

use carom_tex::{Macros, Style};

use crate::typeset::{outcome, problem};

/// The engine would lay out `inside` 4,096 times.
fn under_accents(inside: &str) -> String {
    format!("{}{inside}{}", r"\hat{".repeat(12), "}^2".repeat(12))
}

table! { |tex: &str, limit| assert!(problem(tex).message.contains(limit), "{:?}", problem(tex));
    too_much_typed: &"x".repeat(70_000), "64 KiB";
    too_many_braces: &"{".repeat(201), "200 levels";
    too_many_switches: &r"\bf ".repeat(201), "200 levels";
    too_many_accents: &under_accents(r"\hat{x}^2"), "12 levels";
    too_much_under_accents: &under_accents(&"x+".repeat(200)), "1 MiB";
    a_macro_that_doubles: r"\def\a#1{\a{#1#1}}\a x", "1 MiB";
    columns_that_never_end: r"\def\a{\a}\begin{array}{\a}x\end{array}", "1 MiB";
}

#[test]
fn a_lesson_past_its_limit_is_refused_before_anything_large_is_typeset() {
    let course = Macros::default();
    let mut lesson = course.clone();
    let formulas: Vec<_> =
        (0..25).map(|_| lesson.read(&under_accents(&"x".repeat(200)), Style::Inline)).collect();
    for formula in &formulas {
        assert!(outcome(formula).is_err_and(|problem| problem.message.contains("16 MiB")));
    }
    assert!(outcome(&lesson.read("x^2", Style::Inline)).is_ok());
    assert!(outcome(&course.clone().read(r"\pdv{f}{x}", Style::Inline)).is_ok());
}

#[test]
fn a_preamble_does_not_renew_a_lessons_allowance() {
    let mut lesson = Macros::default();
    let first = lesson.read(r"\pdv{f}{x}", Style::Inline);
    for _ in 0..25 {
        lesson.read(&under_accents(&"x".repeat(200)), Style::Inline);
        lesson.read_preamble(r"\def\a{x}");
    }
    assert!(outcome(&first).is_err());
}
