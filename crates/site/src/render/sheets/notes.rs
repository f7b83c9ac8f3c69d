//! What a teacher is told of versions that are alike, of figures that cannot follow them, and of what they lack.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::material::Absence;
use super::plan::{Item, Plan};
use super::references::Origin;
use crate::diagnostic::Diagnostic;
use crate::lesson::{Kind, Lesson};
use crate::problem::Problem;
use crate::render::Renderer;
use crate::source::Span;

const CODE: &str = "sheets";
const WIDEN: &str =
    "give its `:given:` wider ranges or smaller steps, or its choices `:shuffle: true`";

pub(super) fn all(plan: &Plan, solved: &Renderer) -> Vec<Diagnostic> {
    let lesson_of = |item: &Item| &solved.course.pages[plan.chapters[item.chapter].solved].lesson;
    let mut diagnostics = Vec::new();
    let mut fixed = Vec::new();
    for (number, item) in (1..).zip(&plan.items) {
        let mut problems = missed_givens(item, lesson_of(item));
        problems.extend(untold_givens(item));
        match item.draws.iter().map(|it| it.printed.identity()).collect::<HashSet<_>>().len() {
            count if count == 0 || count == plan.versions => {}
            1 => fixed.push((number, item)),
            count => {
                let message = format!(
                    "question {number} has only {count} different forms for the {} versions",
                    plan.versions
                );
                problems.push(Problem::note(CODE, start(item.span), message, WIDEN));
            }
        }
        diagnostics.extend(lesson_of(item).locate(problems));
    }
    let mut note = |item: &Item, message: String, hint| {
        let problem = Problem::note(CODE, start(item.span), message, hint);
        diagnostics.extend(lesson_of(item).locate(vec![problem]));
    };
    if let [(_, first), others @ ..] = &fixed[..] {
        let numbers: Vec<_> = fixed.iter().map(|(number, _)| number.to_string()).collect();
        let (noun, verb) =
            if others.is_empty() { ("question", "is") } else { ("questions", "are") };
        let message = format!("{noun} {} {verb} the same in every version", numbers.join(", "));
        note(
            first,
            message,
            "numbers vary with a range in `:given:`, and choices with `:shuffle: true`; algebra may well stay as it is",
        );
    }
    if let Some(((earlier, later), first)) = first_twins(plan).zip(plan.items.first()) {
        let message = format!("versions {} and {} are the same throughout", earlier + 1, later + 1);
        note(first, message, "widen some ranges, or ask for fewer versions");
    }
    diagnostics.extend(lost_instructions(plan, solved));
    diagnostics
}

/// A paragraph above the first question of a lone lesson may be meant for the sheet.
fn lost_instructions(plan: &Plan, solved: &Renderer) -> Vec<Diagnostic> {
    let [chapter] = &plan.chapters[..] else { return Vec::new() };
    let lesson = &solved.course.pages[chapter.solved].lesson;
    let mut above = lesson.body.iter().take_while(|node| chapter.items_in(node).is_none());
    let paragraph = above.find(|node| !chapter.is_whole && matches!(node.kind, Kind::Paragraph(_)));
    let message = "the text outside the questions is left off the sheet";
    let hint = "to print it, put `sheet: whole` in the front matter";
    let note = paragraph.map(|node| Problem::note(CODE, start(node.span), message, hint));
    lesson.locate(Vec::from_iter(note))
}

fn untold_givens(item: &Item) -> Vec<Problem> {
    let Some(draw) = item.draws.first() else { return Vec::new() };
    let drawn = draw.stills.values().flat_map(|still| &still.bound);
    let stated: Vec<_> = item.stated.iter().chain(drawn).map(String::as_str).collect();
    let problems = draw.printed.untold(&stated).into_iter().map(|given| {
        let name = &given.name;
        let message = format!("the answer needs `{name}`, but no value or figure on the sheet gives it");
        let hint = format!("state it with {{value}}`{name}`, or give its name to a slider of a widget in the question");
        // One that never changes may have been typed out, or be meant to be known.
        if given.varies() {
            Problem::warning(CODE, start(item.span), message, hint)
        } else {
            Problem::note(CODE, start(item.span), message, hint)
        }
    });
    problems.collect()
}

pub(super) fn absences(unsolved: &Renderer, absences: &[(Origin, Absence)]) -> Vec<Diagnostic> {
    let note = |&((page, span), absence): &(Origin, Absence)| {
        let (message, hint) = match absence {
            Absence::Working => (
                "this refers to something that is not on the sheet, since it could give an answer away",
                "if students need it, move it out of its hint, example, proof or solution",
            ),
            Absence::Withheld => (
                "this refers to something that is not on the sheet, since it is in a solution or held back",
                "if students need it, move it into the question",
            ),
            Absence::Elsewhere => (
                "this refers to something that is not on the sheet",
                "if students need it, say it in the question, or print its lesson with `sheet: whole`",
            ),
        };
        unsolved.course.pages[page].lesson.locate(vec![Problem::note(CODE, span, message, hint)])
    };
    absences.iter().flat_map(note).collect()
}

fn start(span: Span) -> Span {
    Span::new(span.file, span.range().start..span.range().start + 1)
}

fn first_twins(plan: &Plan) -> Option<(usize, usize)> {
    let mut seen = HashMap::new();
    (0..plan.versions).find_map(|version| {
        let draws = plan.items.iter().filter_map(|item| item.draws.get(version));
        let identities: Vec<_> = draws.map(|draw| draw.printed.identity()).collect();
        seen.insert(identities, version).map(|earlier| (earlier, version))
    })
}

fn missed_givens(item: &Item, lesson: &Lesson) -> Vec<Problem> {
    let stills = item.draws.iter().flat_map(|draw| &draw.stills);
    let missed = stills.flat_map(|(widget, it)| it.missed.iter().map(move |name| (*widget, name)));
    let problem = |(widget, name): (usize, &String)| {
        let span = start(lesson.targets.all[lesson.widgets[widget].target].span);
        let message = format!("this figure cannot be drawn with its question's `{name}`");
        let hint = format!(
            "give its own `{name}` a range that holds the question's, and no lock; if they are different things, rename one"
        );
        Problem::warning(CODE, span, message, hint)
    };
    missed.collect::<BTreeSet<_>>().into_iter().map(problem).collect()
}
