//! What the controls do.

use carom_physics::Vector;

use super::{GUESS, State};
use crate::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// The slider of the parameter at this index.
    Slide(usize),
    /// Its entry box.
    Enter(usize),
    Drag(Grip),
    /// Sets the parameter at this index to this value.
    Preset(usize, f64),
    /// The picture of a plot.
    Point,
    Frame(usize),
    Scrub,
    /// Moves this many ticks along the timeline.
    Step(f64),
    Play,
    Restart,
    Rate,
    Trails,
    Sound,
    Commit,
    /// Hides the outcome for another guess.
    Conceal,
    Reset,
    CopyLink,
    Embed,
    FullScreen,
}

impl Action {
    /// The index of the parameter that `key` may step while this control has the focus.
    pub(crate) fn keyed(self, key: &str) -> Option<usize> {
        let is_upright = matches!(key, "ArrowUp" | "ArrowDown");
        match self {
            Self::Slide(index) => Some(index),
            Self::Enter(index) if is_upright => Some(index),
            Self::Drag(grip) => {
                Some(grip.second.filter(|_| is_upright).unwrap_or(grip.first).index())
            }
            _ => None,
        }
    }
}

/// How a point in the scene sets parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grip {
    /// Where the handle would be if its parameters were zero.
    pub origin: Vector,
    pub first: Axis,
    pub second: Option<Axis>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Axis {
    /// The parameter at this index moves the handle by this vector for each unit.
    Along(usize, Vector),
    /// It moves the handle this far from the origin for each unit.
    Radius(usize, f64),
    /// It is the handle's direction from the origin, in degrees.
    Angle(usize),
}

impl Axis {
    pub(crate) fn index(self) -> usize {
        let (Self::Along(index, _) | Self::Radius(index, _) | Self::Angle(index)) = self;
        index
    }

    fn value(self, offset: Vector) -> f64 {
        match self {
            Self::Along(_, unit) => offset.dot(unit.direction()) / unit.length(),
            Self::Radius(_, unit) => offset.length() / unit,
            Self::Angle(_) => offset.angle(),
        }
    }
}

impl Grip {
    pub(crate) fn along(origin: Vector, index: usize, unit: Vector) -> Self {
        Self { origin, first: Axis::Along(index, unit), second: None }
    }

    pub(crate) fn axes(self) -> impl Iterator<Item = Axis> {
        [Some(self.first), self.second].into_iter().flatten()
    }
}

impl State {
    pub(super) fn take_input(&mut self, action: Action, text: &str, mark: char) {
        match (action, number::read(text)) {
            (Action::Enter(index), _) => self.enter(index, text, mark),
            (Action::Slide(index), Ok(value)) => self.slide(index, value),
            (Action::Scrub, Ok(tick)) => self.seek(tick),
            (Action::Rate, Ok(rate)) => self.rate = rate,
            _ => {}
        }
    }

    pub(super) fn take_press(&mut self, action: Action) -> bool {
        match action {
            Action::Preset(index, value) => return self.set(index, value),
            Action::Frame(frame) => self.frame = frame,
            Action::Step(ticks) => self.seek(self.tick() + ticks),
            Action::Play if self.playing => self.playing = false,
            Action::Play => self.play(),
            Action::Restart => self.restart(),
            Action::Trails => self.trails = !self.trails,
            Action::Sound => self.sound = !self.sound,
            Action::Commit => return self.commit(),
            Action::Conceal => self.conceal(),
            Action::Reset => self.reset(),
            _ => {}
        }
        matches!(action, Action::Frame(_))
    }

    /// The handle with this `grip` was dragged to `point`.
    pub(crate) fn drag(&mut self, grip: Grip, point: Vector) {
        for axis in grip.axes() {
            self.slide(axis.index(), axis.value(point - grip.origin));
        }
    }

    pub(super) fn take_key(&mut self, action: Action, key: &str) -> bool {
        let Some(index) = action.keyed(key) else { return false };
        let Some(mut value) = self.range(index).after_key(self.value(index), key) else {
            return false;
        };
        if index != GUESS {
            value = self.spec().parameters[index].domain.wrap(value);
        }
        self.slide(index, value);
        true
    }
}
