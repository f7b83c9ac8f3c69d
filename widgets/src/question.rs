//! One question in a lesson, as the site generator sees it.

use carom_widgets_core::authoring::{Checked, Context};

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
        Self::in_context(options, mistakes, choices, widget, &Context::default())
    }

    /// The same, in a course.
    pub fn in_context<'w>(
        options: &[(&str, &str)],
        mistakes: &[&str],
        choices: &[bool],
        widget: &dyn Fn(&str) -> Option<&'w Setup>,
        context: &Context,
    ) -> Result<Self, Vec<Problem>> {
        let widget = |id: &str| widget(id).map(|setup| &*setup.0 as &dyn Checked);
        let question =
            carom_widgets_questions::Question::new(options, mistakes, choices, &widget, context);
        question.map(Self).map_err(Problem::all_from_core)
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
        self.0.form_html(id, choices, mistakes, &wording.0)
    }
}
