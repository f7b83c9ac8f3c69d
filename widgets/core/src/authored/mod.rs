//! Simulations that an author defines, with `:given:`, `:time:` and `:result:`.
//!
//! A family supplies a [`Simulation`]. [`Player`] gives it a simulator's controls, predictions and
//! links, and makes the time a parameter that can be typed and linked to.

mod contents;
pub mod guess;
mod player;
mod readings;
mod script;
mod view;

use carom_physics::Vector;

pub use self::contents::{Contents, Output, Purpose};
pub use self::player::Player;
pub use self::readings::measure;
pub use self::script::watching_time;
pub use self::view::View;
use crate::markup::Node;
use crate::moment::Moment;
use crate::scene::Scene;
use crate::spec::Spec;

/// Every method of a simulation and of its histories is pure, so the build and the browser agree.
pub trait Simulation {
    type History: History;

    fn contents(&self) -> &Contents;

    /// A family that has panels of its own adds them here.
    fn spec(&self) -> Spec {
        self.contents().spec()
    }

    /// Works out the whole run. There is one of `values` for each given, in its own unit.
    ///
    /// During a drag, `held` is the run on show, whose framing the picture should keep.
    fn run(&self, values: &[f64], held: Option<&Self::History>) -> Self::History;
}

/// One set-up's whole run, which can be read at any moment. Times are in seconds.
pub trait History {
    /// When it starts and ends. The two are equal for a diagram.
    fn span(&self) -> [f64; 2];

    /// One for each of the contents' outputs, in SI.
    fn readings(&self, seconds: f64) -> Vec<f64>;

    /// The picture at `moment.clock().seconds()`, and its description for a screen reader.
    /// `pictures` are the addresses of the files that it shows.
    fn scene<'a>(&self, moment: Moment<'a>, pictures: &[String]) -> Option<(Scene<'a>, String)>;

    /// In a frame of play, what does not move may be left as [`Node::kept`].
    fn graphs(&self, _moment: Moment) -> Vec<Node> {
        Vec::new()
    }

    /// The key of the string that says why the run was cut short, if it was.
    fn trouble(&self) -> Option<&'static str>;

    /// Whether this handle marks how the run starts, and not where something is at the moment shown.
    fn is_handle_at_start(&self, _handle: usize) -> bool {
        true
    }

    /// Whether this handle moves left, for axis 0, or down, as the given that those keys set grows.
    fn is_handle_reversed(&self, _handle: usize, _axis: usize) -> bool {
        false
    }

    /// The givens that bring a handle nearest to a `place` in the picture, each with its new value.
    fn pull(&self, _handle: usize, _place: Vector, _moment: Moment) -> Vec<(usize, f64)> {
        Vec::new()
    }
}
