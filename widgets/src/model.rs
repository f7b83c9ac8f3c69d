//! What the page needs of a simulator or a plot, whichever it is.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the browser acts"))]

use crate::Wording;
use crate::markup::Node;
use crate::state::{Action, State};

/// What a widget shows that comes from the page around it.
#[derive(Clone, Copy)]
pub(crate) struct Page<'a> {
    pub wording: &'a Wording,
    /// The key of a notice, and the link or snippet that it is about.
    pub shared: Option<(&'static str, &'a str)>,
    pub remedies: &'a [Remedy],
}

impl<'a> Page<'a> {
    /// As a widget is built, before the reader has done anything.
    pub(crate) fn fresh(wording: &'a Wording) -> Self {
        Self { wording, shared: None, remedies: &[] }
    }
}

/// The place in the course that mends a misconception.
pub(crate) struct Remedy {
    pub label: String,
    pub url: String,
    pub title: String,
}

/// The text that a link gives for a parameter, if any.
pub(crate) type Settings<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) trait Model {
    fn body(&self, page: Page) -> Node;

    /// A parameter or reading, and its unit.
    fn quantity(&self, name: &str) -> Option<(f64, &str)>;

    /// The same as the lesson's text shows it.
    fn value_text(&self, name: &str, wording: &Wording) -> Option<String>;

    /// A slider or an entry box now holds `text`.
    fn input(&mut self, action: Action, text: &str, mark: char);

    /// An arrow key, or another that a slider knows, was pressed. Says whether it meant anything.
    fn key(&mut self, action: Action, key: &str) -> bool;

    /// A button was pressed. Says whether there is now a new collision to watch.
    fn press(&mut self, action: Action) -> bool;

    /// Takes the author's set-up with a link's `settings` over it. They come from strangers, so a
    /// number is clamped to its control's range and anything else is ignored.
    fn follow(&mut self, settings: Settings);

    /// What a link to this set-up gives, and whether it leads here exactly: a link cannot carry a
    /// typed value that is beyond its slider.
    fn settings(&self) -> (Vec<(&str, String)>, bool);

    /// The pointer is this far across a plot, or has left it.
    fn point(&mut self, _fraction: Option<f64>, _pressed: bool) {}

    fn simulation(&mut self) -> Option<&mut State> {
        None
    }
}
