//! One widget in a lesson, as the site generator sees it.

use std::fmt;

use super::{Place, Problem};
use crate::Wording;
use crate::catalogue::{self, Misconception, WIDGETS};
use crate::markup::el;
use crate::model::{Model, Page};
use crate::options::Options;
use crate::plot::Plot;
use crate::state::State;

/// A widget with an author's options, all of them valid.
#[derive(Clone)]
pub struct Setup(Kind);

#[derive(Clone)]
enum Kind {
    Simulator(Options),
    Plot(Plot),
}

impl fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Kind::Simulator(options) => write!(formatter, "Setup({})", options.encode()),
            Kind::Plot(plot) => write!(formatter, "Setup({} {})", plot.encode(), plot.y_label),
        }
    }
}

impl Setup {
    /// Checks the widget `name` with its directive's `:key: value` lines, other than `id`.
    pub fn new(name: &str, options: &[(&str, &str)]) -> Result<Self, Vec<Problem>> {
        match catalogue::find(name) {
            Some(widget) => Options::check(widget, options).map(Kind::Simulator).map(Self),
            None if name == "plot" => Plot::check(options).map(Kind::Plot).map(Self),
            None => {
                let known: Vec<_> =
                    WIDGETS.iter().map(|it| it.spec().name).chain(["plot"]).collect();
                Err(vec![Problem::unknown(Place::Name, "widget", name, &known)])
            }
        }
    }

    /// The widget with nothing concealed, since a lesson's text must be right without scripts.
    pub(crate) fn model(&self) -> Box<dyn Model> {
        match &self.0 {
            Kind::Simulator(options) => {
                Box::new(State::new(Options { predict: None, ..options.clone() }))
            }
            Kind::Plot(plot) => Box::new(plot.clone()),
        }
    }

    pub(crate) fn is_flag(&self, name: &str) -> bool {
        let Kind::Simulator(options) = &self.0 else { return false };
        options.spec().readings.iter().any(|reading| reading.name == name && reading.is_flag())
    }

    /// The inside of the widget's root element.
    pub fn html(&self, wording: &Wording) -> String {
        let page = Page::fresh(wording);
        let body = match &self.0 {
            Kind::Simulator(options) => {
                State::new(options.clone()).body(page).set("data-options", &options.encode())
            }
            Kind::Plot(plot) => {
                plot.body(page).set("data-graph", &plot.encode()).set("data-y-label", &plot.y_label)
            }
        };
        el("p.widget-failed").text(wording.get("notice.failed")).html() + &body.html()
    }

    /// The labels of the places in a course that mend the mistakes which its prediction can reveal.
    pub fn remedies(&self) -> Vec<&'static str> {
        match &self.0 {
            Kind::Simulator(options) if options.predict.is_some() => {
                let theories =
                    options.widget.misconceptions(&options.values).into_iter().map(|it| it.0);
                theories.chain([Misconception::Sign]).map(Misconception::label).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A parameter or reading with its unit, as plain text.
    pub fn value_text(&self, name: &str, wording: &Wording) -> Result<String, Problem> {
        let known = match &self.0 {
            Kind::Simulator(options) => options.quantity_names(),
            Kind::Plot(plot) => plot.quantity_names(),
        };
        let text = self.model().value_text(name, wording).filter(|_| known.contains(&name));
        text.ok_or_else(|| Problem::unknown(Place::Name, "parameter or reading", name, &known))
    }

    /// Checks all that one link sets on this widget, as `(parameter, value)` pairs.
    pub fn check_settings(&self, settings: &[(&str, &str)]) -> Vec<Problem> {
        match &self.0 {
            Kind::Simulator(options) => options.check_settings(settings),
            Kind::Plot(plot) => plot.check_settings(settings),
        }
    }
}
