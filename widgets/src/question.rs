//! One question in a lesson, as the site generator sees it.

use carom_widgets_core::authoring::{Checked, Context};
use carom_widgets_questions::{Asked, Printed};

use crate::family::Family;
use crate::problem::Problem;
use crate::setup::Setup;
use crate::wording::Wording;

/// A question that can be marked.
#[derive(Clone, Debug)]
pub struct Question(carom_widgets_questions::Question);

impl Question {
    /// Checks a question's `:key: value` lines (other than `id`), the arguments of its `mistakes`
    /// and the ticks of its `choices`. `widget` finds one of the lesson's widgets by its id.
    pub fn new<'w>(
        options: &[(&str, &str)],
        mistakes: &[&str],
        choices: &[bool],
        widget: &dyn Fn(&str) -> Option<&'w Setup>,
    ) -> Result<Self, Vec<Problem>> {
        let mistakes: Vec<_> = mistakes.iter().map(|mistake| mistake.trim()).collect();
        let mut whole = Asked::default();
        (whole.options, whole.mistakes, whole.choices) = (options, &mistakes, choices);
        Self::in_context(&whole, &[], widget, &Context::default())
            .map_err(|problems| problems.into_iter().map(|(_, problem)| problem).collect())
    }

    /// Checks the `whole` question and its `parts`, if it has any. A problem comes with the index
    /// of its part, unless it is the whole question's.
    #[doc(hidden)]
    pub fn in_context<'w>(
        whole: &Asked,
        parts: &[Asked],
        widget: &dyn Fn(&str) -> Option<&'w Setup>,
        context: &Context,
    ) -> Result<Self, Vec<(Option<usize>, Problem)>> {
        let widget = |id: &str| widget(id).map(|setup| &*setup.0 as &dyn Checked);
        let question = carom_widgets_questions::Question::new(*whole, parts, &widget, context);
        question.map(Self).map_err(|faults| {
            faults.into_iter().map(|(part, problem)| (part, Problem::from_core(problem))).collect()
        })
    }

    /// Doubts that are no errors, each with its part as above.
    #[doc(hidden)]
    pub fn notes(&self) -> impl Iterator<Item = (Option<usize>, Problem)> {
        self.0.notes.iter().map(|(part, note)| (*part, Problem::from_core(note.clone())))
    }

    /// What the part with this index is called, such as `(a)`.
    #[doc(hidden)]
    pub fn letter(part: usize, wording: &Wording) -> String {
        carom_widgets_questions::Question::letter(part, &wording.0)
    }

    /// What one part is worth, or else the whole question. Empty unless the author gave points.
    #[doc(hidden)]
    pub fn points_text(&self, part: Option<usize>, wording: &Wording) -> String {
        self.0.points_text(part, &wording.0)
    }

    /// The family whose module can mark it.
    #[doc(hidden)]
    pub fn family(&self) -> Family {
        if self.0.has_expression() { Family::Algebra } else { Family::Questions }
    }

    /// The name that a reader's progress is kept under.
    #[doc(hidden)]
    pub fn key(&self) -> &str {
        self.0.key()
    }

    /// The key and the points of each part, or of a question that has none.
    #[doc(hidden)]
    pub fn credits(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.credits()
    }

    /// Whether a reader can draw other numbers.
    #[doc(hidden)]
    pub fn varies(&self) -> bool {
        self.0.varies()
    }

    /// Its first `count` versions for paper, which depend on nothing but it, its `lesson` and the `seed`.
    #[doc(hidden)]
    pub fn versions(&self, lesson: &str, seed: u64, count: usize) -> Vec<Printed> {
        self.0.versions(lesson, seed, count)
    }

    pub fn has_given(&self, name: &str) -> bool {
        self.0.has_given(name)
    }

    /// A given with its unit, which changes when the reader draws new numbers.
    pub fn value_html(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        self.0.value_html(name, &wording.0).map_err(Problem::from_core)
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
        self.0.form_html(None, id, choices, mistakes, &wording.0)
    }

    /// The same, for the part with this index.
    #[doc(hidden)]
    pub fn part_form_html(
        &self,
        part: usize,
        id: &str,
        choices: &[(impl AsRef<str>, impl AsRef<str>)],
        mistakes: &[impl AsRef<str>],
        wording: &Wording,
    ) -> String {
        self.0.form_html(Some(part), id, choices, mistakes, &wording.0)
    }
}
