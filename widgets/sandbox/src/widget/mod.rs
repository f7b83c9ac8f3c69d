//! The sandbox as a widget: the core's player, with bodies to edit and a run that comes in slices.

pub(crate) mod controls;
mod editing;
mod placing;
pub(crate) mod stepping;

use carom_widgets_core::authored::{Player, watching_time};
use carom_widgets_core::control::Draft;
use carom_widgets_core::markup::Node;
use carom_widgets_core::message::{Command, Message, Setting};
use carom_widgets_core::options::Options;
use carom_widgets_core::widget::{Effect, Redraw, Response, Surroundings, Widget};

use self::stepping::Direction;
use crate::edits::Edits;
use crate::run::{Run, SLICE};
use crate::script::Script;
use crate::{links, view};

/// Stands for a value that is still being worked out.
const PENDING: &str = "…";
/// In the reader's seconds. Blows that come closer together make one sound.
const SOUND_GAP: f64 = 0.05;

pub(crate) struct Sandbox {
    pub player: Player<Script>,
    /// The id of the piece that the reader is working on.
    pub selected: Option<usize>,
    /// What is being typed for one of its properties.
    pub draft: Option<Draft>,
    /// The key of a sentence about the reader's last edit or link.
    pub notice: Option<&'static str>,
    /// What Reset comes back to. In an embed, its address gives this.
    first_edits: Edits,
    /// The edits when the present drag began.
    before_drag: Option<Edits>,
    is_embed: bool,
    since_sound: f64,
}

impl Sandbox {
    pub(crate) fn new(script: Script, options: Options, surroundings: Surroundings) -> Self {
        Self {
            is_embed: surroundings.is_embed,
            player: Player::new(script, options, surroundings),
            selected: None,
            draft: None,
            notice: None,
            first_edits: Edits::default(),
            before_drag: None,
            since_sound: SOUND_GAP,
        }
    }

    pub(crate) fn run(&self) -> &Run {
        self.player.history()
    }

    pub(crate) fn elapsed(&self) -> f64 {
        self.run().elapsed(self.player.moment())
    }

    /// Whether the run has been worked out as far as the moment shown.
    pub(crate) fn has_caught_up(&self) -> bool {
        self.run().knows(self.elapsed())
    }

    fn is_pending(&self, name: &str) -> bool {
        let run = self.run();
        let is_result = run.plan.results.iter().any(|it| it.name == name);
        let is_given = run.plan.givens.iter().chain([&run.plan.time]).any(|it| it.name == name);
        !is_given && !run.knows(if is_result { f64::INFINITY } else { self.elapsed() })
    }

    fn start_afresh(&mut self, edits: Edits) {
        self.player.simulation_mut().edits = edits;
        self.selected = None;
        self.draft = None;
        self.notice = None;
    }

    /// Takes a link's bodies, once the player has taken its givens. It comes from a stranger, so it is all or nothing.
    fn follow(&mut self, settings: &[Setting]) {
        if !settings.iter().any(|it| links::is_for_a_body(&it.name)) {
            return;
        }
        let edits = links::edits(&self.run().plan, &self.run().authored, settings).ok();
        let is_read = edits.is_some();
        self.player.simulation_mut().edits = edits.unwrap_or_default();
        self.player.rerun();
        if !is_read || self.run().motion.is_err() {
            self.start_afresh(Edits::default());
            self.player.rerun();
            self.notice = Some("sandbox.bad_link");
        }
    }

    fn delegate(&mut self, message: Message) -> Response {
        let mut linked = None;
        match &message {
            Message::Mounted => self.player.simulation_mut().is_sliced = true,
            Message::Press(Command::Reset) => self.start_afresh(self.first_edits.clone()),
            Message::Arrive(settings) | Message::Follow(settings) | Message::Return(settings) => {
                self.start_afresh(Edits::default());
                linked = Some(settings.clone());
            }
            Message::Input(..) | Message::Press(_) => self.notice = None,
            _ => {}
        }
        let sets_up = self.is_embed && matches!(message, Message::Arrive(_));
        let mut response = self.player.update(message);
        if let Some(settings) = linked {
            self.follow(&settings);
        }
        let mut edits = self.player.simulation().edits.clone();
        edits.forget_overruled(&self.run().authored);
        if sets_up {
            self.first_edits = edits.clone();
        }
        self.player.simulation_mut().edits = edits;
        if let Some(Effect::Remember(memory)) = &mut response.effect
            && !memory.is_empty()
        {
            memory.extend(links::settings(self.run()));
        }
        response
    }

    /// How loud the hardest blow since `before` was, if the reader wants to hear it.
    fn sound_since(&mut self, before: f64) -> Option<Effect> {
        if !self.player.moment().has_sound() || self.since_sound < SOUND_GAP {
            return None;
        }
        let run = self.run();
        let blows = run.impacts_until(self.elapsed()).get(run.impacts_until(before).len()..)?;
        let hardest = blows.iter().map(|it| it.normal_impulse).reduce(f64::max)?;
        let loudness = libm::sqrt(hardest / (2.0 * run.typical_momentum())).min(1.0);
        self.since_sound = 0.0;
        Some(Effect::Clack(loudness))
    }
}

impl Widget for Sandbox {
    fn update(&mut self, message: Message) -> Response {
        match message {
            Message::Press(Command::StepBack) => self.step(Direction::Back),
            Message::Press(Command::StepForward) => self.step(Direction::Forward),
            _ if controls::is_own(&message) => {
                return self.edit(&message).unwrap_or(Response::NOTHING);
            }
            _ => return self.delegate(message),
        }
        Response::CHANGED
    }

    fn advance(&mut self, seconds: f64) -> Response {
        let had_caught_up = self.has_caught_up();
        let was_complete = self.run().is_complete();
        if !was_complete {
            self.player.extend_history(|run| run.work(SLICE));
        }
        // Play waits for the engine, and never shows what is not known yet.
        let (before, duration) = (self.elapsed(), self.run().duration());
        let watched = seconds * self.player.moment().clock().speed;
        let mut response =
            match self.run().knows(before + watched * duration / watching_time(duration)) {
                true => self.player.advance(seconds),
                false => Response::NOTHING,
            };
        if (had_caught_up, was_complete) != (self.has_caught_up(), self.run().is_complete()) {
            response.redraw = Redraw::All;
        }
        self.since_sound += seconds;
        Response { effect: self.sound_since(before), ..response }
    }

    fn is_playing(&self) -> bool {
        self.player.is_playing() || !self.run().is_complete()
    }

    fn view(&self, redraw: Redraw) -> Node {
        view::body(self, redraw)
    }

    fn quantity(&self, name: &str) -> Option<(f64, &str)> {
        self.player.quantity(name).filter(|_| !self.is_pending(name))
    }

    fn value_text(&self, name: &str) -> Option<String> {
        let text = self.player.value_text(name)?;
        Some(if self.is_pending(name) { PENDING.to_owned() } else { text })
    }

    fn settings(&self) -> Vec<Setting> {
        let mut settings = self.player.settings();
        settings.extend(links::settings(self.run()));
        settings
    }
}
