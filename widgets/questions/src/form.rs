//! A question's markup, as it is before any script runs.

use carom_quantities::{Numeric, Pack};
use carom_widgets_core::authoring::{Place, Problem};
use carom_widgets_core::markup;
use carom_widgets_core::wording::Wording;

use crate::check::{Kind, Question};
use crate::text::given_text;

fn escape(text: &str) -> String {
    let mut html = String::new();
    markup::escape(text, &mut html);
    html
}

impl Question {
    fn givens(&self) -> impl Iterator<Item = (&carom_quantities::Given, f64)> {
        let numeric = match &self.0 {
            Kind::Numeric(numeric) => Some(numeric),
            Kind::Choice { .. } => None,
        };
        numeric.into_iter().flat_map(|numeric| numeric.givens())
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

    /// The form of the question whose root has this `id`. `choices` are each a label and its
    /// feedback, and `mistakes` each an explanation, all as HTML.
    pub fn form_html(
        &self,
        id: &str,
        choices: &[(impl AsRef<str>, impl AsRef<str>)],
        mistakes: &[impl AsRef<str>],
        wording: &Wording,
    ) -> String {
        let id = escape(id);
        let say = |key| escape(wording.within("question", key));
        let (marking, fields) = match &self.0 {
            Kind::Numeric(numeric) => {
                (format!(r#"data-numeric="{}""#, numeric.pack()), entry(&id, numeric, wording))
            }
            Kind::Choice { right, multiple } => {
                (format!(r#"data-choices="{}""#, right.pack()), list(choices, *multiple, wording))
            }
        };
        let mistakes = mistakes
            .iter()
            .map(|it| format!(r#"<div class="question-feedback" hidden>{}</div>"#, it.as_ref()));
        let draws = self.givens().any(|(given, _)| given.varies());
        let another = draws.then(|| {
            format!(r#"<button type="button" class="question-another">{}</button>"#, say("another"))
        });
        // With this method and no dialog, submitting does nothing until the wasm has arrived.
        format!(
            r#"<form class="question-form" method="dialog" autocomplete="off" {marking}>
{fields}
<div class="question-buttons"><button type="submit">{check}</button>{another}</div>
<div class="question-result" role="status"><p class="question-verdict"></p>{mistakes}</div>
<p class="question-note question-unmarked" hidden>{unmarked}</p>
<noscript><p class="question-note">{no_script}</p></noscript>
</form>"#,
            check = say("check"),
            another = another.unwrap_or_default(),
            mistakes = mistakes.collect::<String>(),
            unmarked = say("unmarked"),
            no_script = say("no_script"),
        )
    }
}

/// A text box, since a phone's number pad has no letters for the unit.
fn entry(id: &str, numeric: &Numeric, wording: &Wording) -> String {
    let key = if numeric.unit().label().is_empty() { "answer" } else { "answer_with_unit" };
    format!(
        r#"<label class="question-entry"><span>{label}</span> <input type="text" name="answer" dir="ltr" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done" aria-describedby="{id}--reading"></label>
<p class="question-reading"><span id="{id}--reading" aria-live="polite"></span><button type="button" hidden></button><button type="button" hidden></button></p>"#,
        label = escape(wording.within("question", key)),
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
