//! What a teacher is told of versions that are alike, and of figures that cannot follow them.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::plan::{Item, Plan};
use crate::diagnostic::Diagnostic;
use crate::lesson::Lesson;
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
        note(first, message, "give a value a range in `:given:`, or choices `:shuffle: true`");
    }
    if let Some(((earlier, later), first)) = first_twins(plan).zip(plan.items.first()) {
        let message = format!("versions {} and {} are the same throughout", earlier + 1, later + 1);
        note(first, message, "widen some ranges, or ask for fewer versions");
    }
    diagnostics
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
