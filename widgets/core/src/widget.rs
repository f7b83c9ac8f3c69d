//! The one trait through which a host, in a browser or in a test, drives any widget.

use crate::markup::Node;
use crate::message::{Message, Setting};
use crate::wording::Wording;

pub trait Widget {
    fn update(&mut self, message: Message) -> Response;

    /// Moves on by so many of the reader's seconds. The host calls it for as long as [`Widget::is_playing`].
    fn advance(&mut self, _seconds: f64) -> Response {
        Response::NOTHING
    }

    fn is_playing(&self) -> bool {
        false
    }

    /// The widget's elements. What lies outside `redraw` may be left as [`Node::kept`].
    fn view(&self, redraw: Redraw) -> Node;

    /// A parameter or reading, and its unit.
    fn quantity(&self, name: &str) -> Option<(f64, &str)>;

    /// The same as a lesson's text shows it.
    fn value_text(&self, name: &str) -> Option<String>;

    /// What a link to the present set-up gives.
    fn settings(&self) -> Vec<Setting>;
}

/// What a widget knows of the page around it.
#[derive(Clone)]
pub struct Surroundings {
    pub wording: Wording,
    pub remedies: Vec<Remedy>,
    /// The address of each picture that the widget has asked for. It is empty if that is held back.
    pub pictures: Vec<String>,
    /// Whether the reader wants nothing to move by itself.
    pub prefers_stillness: bool,
    /// Whether the page is this widget alone, set up by its address.
    pub is_embed: bool,
}

impl Surroundings {
    pub fn new(wording: &Wording) -> Self {
        Self {
            wording: wording.clone(),
            remedies: Vec::new(),
            pictures: Vec::new(),
            prefers_stillness: false,
            is_embed: false,
        }
    }
}

/// The place in the course that mends a misconception.
#[derive(Clone)]
pub struct Remedy {
    pub label: String,
    pub url: String,
    pub title: String,
}

/// What the host must do after a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub redraw: Redraw,
    pub effect: Option<Effect>,
}

impl Response {
    pub const NOTHING: Self = Self { redraw: Redraw::Nothing, effect: None };
    pub const MOVED: Self = Self { redraw: Redraw::Motion, effect: None };
    pub const CHANGED: Self = Self { redraw: Redraw::All, effect: None };

    pub fn causing(effect: Effect) -> Self {
        Self { redraw: Redraw::All, effect: Some(effect) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Redraw {
    Nothing,
    /// Only what differs from one frame to the next.
    Motion,
    /// That, and the numbers that follow the time, in the widget and in the lesson's text.
    Numbers,
    All,
}

/// What only a host can do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Browsers let sound start only from a reader's click.
    PrepareSound,
    /// The sound of a blow, from 0 to 1 in loudness.
    Clack(f64),
    ShareLink,
    ShareEmbed,
    ToggleFullScreen,
    /// Keeps these for when the reader comes back to the page.
    Remember(Vec<Setting>),
}
