//! A model, with all that makes it a widget.

pub(crate) mod engine;
mod input;
pub(crate) mod links;
mod messages;
pub(crate) mod session;

use std::sync::Arc;

use self::session::Session;
use crate::markup::Node;
use crate::message::{Message, Setting};
use crate::model::Model;
use crate::moment::{Moment, UNKNOWN};
use crate::options::Options;
use crate::view::View;
use crate::widget::{Effect, Redraw, Response, Surroundings, Widget};

pub struct Simulator(Session<Arc<dyn Model>>);

impl Simulator {
    pub fn new(model: Arc<dyn Model>, options: Options, surroundings: Surroundings) -> Self {
        Self(Session::new(model, options, surroundings))
    }
}

impl Widget for Simulator {
    fn update(&mut self, message: Message) -> Response {
        self.0.update(message)
    }

    fn advance(&mut self, seconds: f64) -> Response {
        let Session { state, run, is_in_suspense, .. } = &mut self.0;
        if !state.clock.is_playing {
            return Response::NOTHING;
        }
        let was_past = state.clock.is_past_climax();
        state.clock.advance(seconds);
        if state.clock.is_past_climax() == was_past {
            return if state.clock.is_playing { Response::MOVED } else { Response::CHANGED };
        }
        *is_in_suspense = false;
        Response {
            redraw: Redraw::All,
            effect: run.blow().filter(|_| state.has_sound).map(Effect::Clack),
        }
    }

    fn is_playing(&self) -> bool {
        self.0.state.clock.is_playing
    }

    fn view(&self, redraw: Redraw) -> Node {
        let session = &self.0;
        let view = View {
            moment: Moment { is_in_flight: redraw == Redraw::Motion, ..session.moment() },
            run: &*session.run,
            presets: &session.presets,
            remedies: &session.surroundings.remedies,
        };
        match redraw {
            Redraw::Nothing => Node::kept(),
            Redraw::Motion => view.motion(),
            Redraw::Numbers | Redraw::All => view.body(session.verdict()),
        }
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        self.0.state.quantity(name)
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let is_withheld = self.0.is_in_suspense && self.0.state.spec.reading(name).is_some();
        if is_withheld { Some(UNKNOWN.to_owned()) } else { self.0.moment().text_of(name) }
    }

    fn settings(&self) -> Vec<Setting> {
        links::settings(&self.0)
    }
}
