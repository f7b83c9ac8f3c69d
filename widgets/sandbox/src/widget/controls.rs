//! The sandbox's own buttons, handles and fields, and the numbers by which the core carries them.

use carom_physics::Vector;
use carom_widgets_core::message::{Axis, Command, Control, Field, Grip, Message, Travel};
use carom_widgets_core::number;
use carom_widgets_core::range::Range;

use crate::piece::{Kind, Property};
use crate::run::Run;

/// Past the place of any given, or of the time.
const FIRST_FIELD: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Add(Kind),
    Remove,
    ToggleCentre,
    Select(usize),
}

impl Action {
    const PLAIN: [Self; 4] =
        [Self::Add(Kind::Disc), Self::Add(Kind::Rod), Self::Remove, Self::ToggleCentre];

    pub(crate) fn command(self) -> Command {
        Command::Own(match self {
            Self::Select(id) => Self::PLAIN.len() + id,
            _ => Self::PLAIN.iter().position(|it| *it == self).unwrap_or_default(),
        })
    }

    pub(crate) fn numbered(number: usize) -> Self {
        Self::PLAIN.get(number).copied().unwrap_or_else(|| Self::Select(number - Self::PLAIN.len()))
    }
}

/// What a handle drags of the piece that has this `id`.
#[derive(Clone, Copy)]
pub(crate) struct Hold {
    pub id: usize,
    pub is_velocity: bool,
}

impl Hold {
    /// For a handle that is at this `place` in the picture.
    pub(crate) fn grip(self, place: Vector) -> Grip {
        let travel = Travel::Authored(2 * self.id + usize::from(self.is_velocity));
        Grip { origin: place, first: Axis { field: field(Property::X), travel }, second: None }
    }

    pub(crate) fn of(grip: Grip) -> Option<Self> {
        let Travel::Authored(number) = grip.first.travel else { return None };
        Some(Self { id: number / 2, is_velocity: number % 2 == 1 })
    }
}

/// Whether `message` is from one of these controls, of which the player knows nothing.
pub(crate) fn is_own(message: &Message) -> bool {
    match *message {
        Message::Press(Command::Own(_)) | Message::Grab | Message::Drag(..) | Message::Release => {
            true
        }
        Message::Input(control, _)
        | Message::Settle(control)
        | Message::Focus(control)
        | Message::Key(control, _) => match control {
            Control::Slider(field) | Control::Entry(field) => property(field).is_some(),
            _ => matches!(control, Control::Handle(_)),
        },
        _ => false,
    }
}

pub(crate) fn field(property: Property) -> Field {
    Field::Parameter(FIRST_FIELD + property as usize)
}

pub(crate) fn property(field: Field) -> Option<Property> {
    let Field::Parameter(index) = field else { return None };
    Property::ALL.get(index.checked_sub(FIRST_FIELD)?).copied()
}

/// The slider for a `property` of the piece that has this `id`. A typed value may lie beyond it.
pub(crate) fn range(run: &Run, id: usize, property: Property) -> Range {
    let usual = run.authored.get(id).copied();
    let usual = usual.unwrap_or_else(|| super::placing::newcomer(run, run.pieces[id].kind));
    let range = match property {
        Property::Angle => return Range { min: -180.0, max: 180.0, step: 5.0 },
        Property::Spin => {
            let step = number::round_down(run.framing.speed / usual.reach() / 5.0);
            Range { min: -20.0 * step, max: 20.0 * step, step }
        }
        _ => {
            let step = number::round_down(usual[property] / 10.0);
            let times = if property == Property::Mass { 10.0 } else { 3.0 };
            Range { min: step, max: carom_quantities::to_figures(usual[property] * times, 2), step }
        }
    };
    let value = run.pieces[id][property];
    Range { min: range.min.min(value), max: range.max.max(value), ..range }
}
