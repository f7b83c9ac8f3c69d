//! A question's markup, as it is before any script runs.

use carom_quantities::{Algebra, Answer, Given, Pack};
use carom_widgets_core::authoring::{Place, Problem};
use carom_widgets_core::markup;
use carom_widgets_core::wording::Wording;

use crate::check::Question;
use crate::marking::Kind;
use crate::text::{given_text, letter, math_html, quantity_text};

pub(crate) fn escape(text: &str) -> String {
    let mut html = String::new();
    markup::escape(text, &mut html);
    html
}

impl Question {
    pub(crate) fn givens(&self) -> impl Iterator<Item = (&Given, f64)> {
        // A variable has a slot, but no name under which to show a value.
        self.marking.numbers.givens().filter(|(given, _)| !given.name.is_empty())
    }

    pub fn has_expression(&self) -> bool {
        self.marking.parts.iter().any(|kind| kind.expression().is_some())
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// The key and the points of each part, or of a question that has none.
    pub fn credits(&self) -> impl Iterator<Item = (&str, f64)> {
        self.credits.iter().map(|credit| (credit.key.as_str(), credit.points.unwrap_or(1.0)))
    }

    /// Whether a reader can draw other numbers.
    pub fn varies(&self) -> bool {
        self.marking.numbers.vary()
    }

    pub fn has_given(&self, name: &str) -> bool {
        self.givens().any(|(given, _)| given.name == name)
    }

    /// A given with its unit, which changes when the reader draws new numbers.
    pub fn value_html(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        let Some((given, value)) = self.givens().find(|(given, _)| given.name == name) else {
            let known: Vec<_> = self.givens().map(|(given, _)| given.name.as_str()).collect();
            let mut problem = Problem::unknown(Place::Name, "given", name, &known);
            if known.is_empty() {
                problem.hint =
                    "name it in the question's :given:, or write `WIDGET.NAME`".to_owned();
            }
            return Err(problem);
        };
        let text = escape(&given_text(given, value, wording));
        Ok(format!(r#"<span class="given" data-given="{name}">{text}</span>"#))
    }

    /// What the part with this index is called, such as `(a)`.
    pub fn letter(part: usize, wording: &Wording) -> String {
        letter(part, wording)
    }

    /// What one part is worth, or else the whole question. Empty unless the author gave points.
    pub fn points_text(&self, part: Option<usize>, wording: &Wording) -> String {
        if self.credits.iter().all(|credit| credit.points.is_none()) {
            return String::new();
        }
        let credits = part.map_or(&self.credits[..], |part| &self.credits[part..=part]);
        let points: f64 = credits.iter().map(|credit| credit.points.unwrap_or(1.0)).sum();
        let key = if points == 1.0 { "question.point" } else { "question.points" };
        let count = quantity_text(carom_quantities::to_figures(points, 10), "", wording);
        wording.fill(key, &[("count", &count)])
    }

    /// The form of one `part`, or else of the whole question. `id` is that of its root. `choices`
    /// are each a label and its feedback, and `mistakes` each an explanation, all as HTML.
    pub fn form_html(
        &self,
        part: Option<usize>,
        id: &str,
        choices: &[(impl AsRef<str>, impl AsRef<str>)],
        mistakes: &[impl AsRef<str>],
        wording: &Wording,
    ) -> String {
        let shared = if part.is_none() { self.shared(id, wording) } else { Shared::default() };
        let Shared { attributes, another, notes } = shared;
        if self.has_parts && part.is_none() {
            return format!(
                r#"<div class="question-form question-shared"{attributes}>
<div class="question-buttons">{another}</div>
<div class="question-result" role="status"><p class="question-verdict"></p></div>{notes}
</div>"#
            );
        }
        let index = part.unwrap_or_default();
        let fields = match &self.marking.parts[index] {
            Kind::Numeric(answer) => entry(&escape(id), "", &number_label(answer, wording)),
            // Its mark is what has the page load the module that knows algebra.
            Kind::Expression(algebra) => {
                entry(&escape(id), " data-algebra", &expression_label(algebra, wording))
            }
            Kind::Choice(listed) => list(choices, listed.has_tick_boxes, wording),
        };
        let mistakes = mistakes
            .iter()
            .map(|it| format!(r#"<div class="question-feedback" hidden>{}</div>"#, it.as_ref()));
        let credit = &self.credits[index];
        // With this method and no dialog, submitting does nothing until the wasm has arrived.
        format!(
            r#"<form class="question-form" method="dialog" autocomplete="off" data-index="{index}" data-credit="{key}" data-points="{points}"{attributes}>
{fields}
<div class="question-buttons"><button type="submit">{check}</button>{another}</div>
<div class="question-result" role="status"><p class="question-verdict"></p>{mistakes}</div>{notes}
</form>"#,
            key = key_or(&credit.key, id),
            points = credit.points.unwrap_or(1.0),
            check = escape(wording.get("question.check")),
            mistakes = mistakes.collect::<String>(),
        )
    }

    fn shared(&self, id: &str, wording: &Wording) -> Shared {
        let say = |key| escape(wording.within("question", key));
        let another = self.marking.numbers.vary().then(|| {
            format!(r#"<button type="button" class="question-another">{}</button>"#, say("another"))
        });
        let (key, packed) = (key_or(&self.key, id), self.marking.pack());
        Shared {
            attributes: format!(r#" data-key="{key}" data-marking="{packed}""#),
            another: another.unwrap_or_default(),
            notes: format!(
                r#"
<p class="question-note question-unmarked" hidden>{}</p>
<noscript><p class="question-note">{}</p></noscript>"#,
                say("unmarked"),
                say("no_script"),
            ),
        }
    }
}

/// The HTML that a question has once, however many parts it has.
#[derive(Default)]
struct Shared {
    attributes: String,
    another: String,
    notes: String,
}

fn key_or(key: &str, id: &str) -> String {
    escape(if key.is_empty() { id } else { key })
}

pub(crate) fn number_label(answer: &Answer, wording: &Wording) -> String {
    let key = if answer.unit().label().is_empty() { "answer" } else { "answer_with_unit" };
    let mut label = wording.within("question", key).to_owned();
    if let Some(count) = answer.figures() {
        let key = if count == 1 { "question.to_figure" } else { "question.to_figures" };
        label = wording.fill(key, &[("label", &label), ("count", &count.to_string())]);
    }
    escape(&label)
}

pub(crate) fn expression_label(algebra: &Algebra, wording: &Wording) -> String {
    let symbols: Vec<_> = algebra.variables().map(|name| math_html(&name)).collect();
    escape(wording.get("algebra.answer")).replace("{symbols}", &symbols.join(", "))
}

/// A text box, since a phone's number pad has no letters for the unit.
fn entry(id: &str, attributes: &str, label: &str) -> String {
    format!(
        r#"<label class="question-entry"{attributes}><span>{label}</span> <input type="text" name="answer" dir="ltr" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done" aria-describedby="{id}--reading"></label>
<p class="question-reading"><span id="{id}--reading" aria-live="polite"></span><button type="button" hidden></button><button type="button" hidden></button></p>"#,
    )
}

fn list(
    choices: &[(impl AsRef<str>, impl AsRef<str>)],
    multiple: bool,
    wording: &Wording,
) -> String {
    let (kind, key) = if multiple { ("checkbox", "choose_all") } else { ("radio", "choose_one") };
    let items = choices.iter().enumerate().map(|(index, (label, feedback))| {
        format!(
            r#"<div class="question-choice"><label><input type="{kind}" name="answer" value="{index}"><span>{label}</span></label><div aria-live="polite"><div class="question-feedback" hidden>{feedback}</div></div></div>
"#,
            label = label.as_ref(),
            feedback = feedback.as_ref().trim(),
        )
    });
    format!(
        "<fieldset><legend>{}</legend>\n{}</fieldset>",
        escape(wording.within("question", key)),
        items.collect::<String>()
    )
}
