//! One widget in a lesson, as the site generator sees it.

use std::fmt;
use std::sync::Arc;

use carom_widgets_core::authoring::{self, Checked, Context};
use carom_widgets_core::markup::el;
use carom_widgets_core::widget::{Redraw, Surroundings};

use crate::family::Family;
use crate::problem::Problem;
use crate::wording::Wording;

/// A widget with an author's options, all of them valid.
#[derive(Clone)]
pub struct Setup(pub(crate) Arc<dyn Checked>, Family);

impl fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Setup({:?})", self.0.annotate(el("div")).attributes)
    }
}

impl Setup {
    /// Checks the widget `name` with its directive's `:key: value` lines, other than `id`.
    pub fn new(name: &str, options: &[(&str, &str)]) -> Result<Self, Vec<Problem>> {
        Self::in_context(name, options, &Context::default())
    }

    /// The same, in a course. It fails with no problems if the context has reported them itself.
    #[doc(hidden)]
    pub fn in_context(
        name: &str,
        options: &[(&str, &str)],
        context: &Context,
    ) -> Result<Self, Vec<Problem>> {
        let (family, checked) =
            if let Some(checked) = carom_widgets_collisions::check(name, options) {
                (Family::Collisions, checked)
            } else if let Some(checked) = carom_widgets_models::check(name, options, context) {
                (Family::Models, checked)
            } else if carom_widgets_models::MODEL_NAMES.contains(&name) {
                (Family::Systems, carom_widgets_models::check_model(options, context))
            } else if carom_widgets_sandbox::NAMES.contains(&name) {
                (Family::Sandbox, carom_widgets_sandbox::check(options, context))
            } else {
                let known = [
                    &carom_widgets_collisions::NAMES[..],
                    &carom_widgets_models::PLOT_NAMES,
                    &carom_widgets_models::MODEL_NAMES,
                    &carom_widgets_sandbox::NAMES,
                ]
                .concat();
                let problem =
                    authoring::Problem::unknown(authoring::Place::Name, "widget", name, &known);
                return Err(vec![Problem::from_core(problem)]);
            };
        checked.map(|checked| Self(checked, family)).map_err(Problem::all_from_core)
    }

    /// Advice for the author, which never fails a build.
    #[doc(hidden)]
    pub fn notes(&self) -> Vec<Problem> {
        Problem::all_from_core(self.0.notes().to_vec())
    }

    /// Whose module brings it to life.
    pub fn family(&self) -> Family {
        self.1
    }

    /// The inside of the widget's root element.
    pub fn html(&self, wording: &Wording) -> String {
        self.html_with_pictures(wording, Vec::new())
    }

    /// The path of each picture that it shows, as an option's index and some bytes of its value.
    #[doc(hidden)]
    pub fn pictures(&self) -> Vec<(usize, std::ops::Range<usize>)> {
        self.0.pictures()
    }

    /// Its [`html`](Self::html), given the address of each of its [`pictures`](Self::pictures).
    #[doc(hidden)]
    pub fn html_with_pictures(&self, wording: &Wording, pictures: Vec<String>) -> String {
        let listed = (!pictures.is_empty()).then(|| pictures.join("\n"));
        let surroundings = Surroundings { pictures, ..Surroundings::new(&wording.0) };
        let mut body = self.0.annotate(self.0.widget(surroundings).view(Redraw::All));
        body.attributes.extend(listed.map(|listed| ("data-pictures", listed)));
        el("p.widget-failed").text(wording.0.get("notice.failed")).html() + &body.html()
    }

    /// The labels of the places in a course that mend the mistakes which its prediction can reveal.
    pub fn remedies(&self) -> Vec<&'static str> {
        self.0.remedies()
    }

    /// A parameter or reading with its unit, as plain text.
    pub fn value_text(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        self.0.value_text(name, &wording.0).map_err(Problem::from_core)
    }

    /// Checks all that one link sets on this widget, as `(parameter, value)` pairs.
    pub fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        Problem::all_from_core(self.0.check_settings(settings))
    }
}
