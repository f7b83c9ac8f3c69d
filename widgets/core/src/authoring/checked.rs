//! What the site generator needs of a widget of any family.

use super::problem::{Place, Problem};
use crate::markup::Node;
use crate::widget::{Surroundings, Widget};
use crate::wording::Wording;

/// A widget with an author's options, all of them valid.
pub trait Checked: Send + Sync {
    /// The widget as a reader first meets it.
    fn widget(&self, surroundings: Surroundings) -> Box<dyn Widget>;

    /// The same with nothing concealed, since a lesson's text must be right without scripts.
    fn revealed(&self, surroundings: Surroundings) -> Box<dyn Widget> {
        self.widget(surroundings)
    }

    /// Adds to the widget's `body` what the browser needs to make the same widget.
    fn annotate(&self, body: Node) -> Node;

    /// The parameters and readings that a lesson can name.
    fn quantity_names(&self) -> Vec<&str>;

    /// Whether this is one of its parameters, locked or not, and so no reading.
    fn has_parameter(&self, name: &str) -> bool;

    /// Whether this reading is yes or no, and not a number.
    fn is_flag(&self, _name: &str) -> bool {
        false
    }

    /// The labels of the places in a course that mend the mistakes which its prediction can reveal.
    fn remedies(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The path of each picture that it shows, as an option's index and some bytes of its value.
    /// Their addresses come back in [`Surroundings::pictures`].
    fn pictures(&self) -> Vec<(usize, std::ops::Range<usize>)> {
        Vec::new()
    }

    /// Advice for the author, which never fails a build.
    fn notes(&self) -> &[Problem] {
        &[]
    }

    /// Checks all that one link sets on this widget, as `(parameter, value)` pairs.
    fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem>;

    /// A parameter or reading with its unit, as plain text.
    fn value_text(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        let known = self.quantity_names();
        let text = self.revealed(Surroundings::new(wording)).value_text(name);
        text.filter(|_| known.contains(&name))
            .ok_or_else(|| Problem::unknown(Place::Name, "parameter or reading", name, &known))
    }
}
