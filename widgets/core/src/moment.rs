//! One moment of a simulator, as its model may see it when it draws or speaks.

use crate::clock::Clock;
use crate::control::Input;
use crate::message::Field;
use crate::number::{self, Precision};
use crate::range::Range;
use crate::spec::Role;
use crate::state::State;
use crate::wording::Wording;

/// What stands for a reading that the reader may not see yet.
pub(crate) const UNKNOWN: &str = "?";

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub(crate) state: &'a State,
    pub wording: &'a Wording,
    /// Whether this is a frame of play, in which only what moves is drawn again.
    pub(crate) is_in_flight: bool,
}

impl<'a> Moment<'a> {
    pub fn clock(self) -> &'a Clock {
        &self.state.clock
    }

    /// Whether the outcome must stay hidden, since the reader has yet to commit to a guess.
    pub fn is_concealed(self) -> bool {
        self.state.is_concealed()
    }

    /// Whether the outcome may be put in words and charts: it has happened, or there is no Play to make it.
    pub fn is_told(self) -> bool {
        self.clock().is_past_climax() || !(self.shows("timeline") || self.is_concealed())
    }

    /// Whether the author has the reader predict this reading.
    pub fn asks_for(self, reading: &str) -> bool {
        self.state.options.predict.is_some() && self.state.variable(Field::Guess).name == reading
    }

    /// Whether this is a frame of play, in which only what moves is drawn again.
    pub fn is_in_flight(self) -> bool {
        self.is_in_flight
    }

    pub fn has_trails(self) -> bool {
        self.state.has_trails
    }

    pub fn has_sound(self) -> bool {
        self.state.has_sound
    }

    /// Whether the panel of this name is unfolded.
    pub fn is_open(self, panel: &str) -> bool {
        self.state.open_panels.contains(&panel)
    }

    /// Whether the author left in the part or panel of this name.
    pub fn shows(self, name: &str) -> bool {
        self.state.shows(name)
    }

    /// One of this simulator's own strings.
    pub fn say(self, name: &str) -> &'a str {
        self.wording.within(&self.state.spec.name, name)
    }

    pub(crate) fn field(self, parameter: &str) -> Option<Field> {
        self.state.spec.parameter(parameter).map(Field::Parameter)
    }

    pub fn can_set(self, parameter: &str) -> bool {
        self.field(parameter).is_some_and(|field| self.state.can_set(field))
    }

    /// What the slider of this parameter spans now.
    pub fn range(self, parameter: &str) -> Option<Range> {
        self.field(parameter).map(|field| self.state.range(field))
    }

    /// The parameter or reading of this name, with its unit.
    pub fn text_of(self, name: &str) -> Option<String> {
        match self.field(name) {
            Some(field) => Some(self.field_text(field)),
            None => self.state.spec.reading(name).map(|index| self.reading_text(index)),
        }
    }

    /// The words for a parameter or reading.
    pub(crate) fn title(self, name: &str) -> &'a str {
        self.wording.quantity(&self.state.spec.name, name)
    }

    pub(crate) fn field_text(self, field: Field) -> String {
        let digits = number::given(self.state.value(field), self.wording.mark());
        number::with_unit(&digits, &self.state.variable(field).unit)
    }

    pub(crate) fn input(self, field: Field) -> Input<'a> {
        let variable = self.state.variable(field);
        Input {
            field,
            name: &variable.name,
            label: self.title(&variable.name),
            symbol: &variable.symbol,
            unit: &variable.unit,
            value: self.state.value(field),
            range: self.state.range(field),
            draft: self.state.draft.as_ref().filter(|draft| draft.field == field),
        }
    }

    /// A reading's digits. One that belongs to a sum is rounded so that the sum still holds.
    pub(crate) fn reading_digits(self, index: usize) -> String {
        let State { spec, readings, .. } = self.state;
        let name = spec.readings[index].variable.name.as_str();
        let mark = self.wording.mark();
        let Some(sum) = spec.sums.iter().find(|sum| sum.total == name || sum.parts.contains(&name))
        else {
            return number::rounded(readings[index], mark);
        };
        let total = readings.get(sum.total);
        let parts = sum.parts.map(|part| readings.get(part));
        let precision = Precision::of(&[total, parts[0], parts[1]]);
        match sum.parts.iter().position(|part| *part == name) {
            Some(part) => precision.parts(&parts, total, mark).swap_remove(part),
            None => precision.text(total, mark),
        }
    }

    pub(crate) fn reading_text(self, index: usize) -> String {
        let reading = &self.state.spec.readings[index];
        if self.is_concealed() {
            UNKNOWN.to_owned()
        } else if reading.role == Role::Flag {
            let key = if self.state.readings[index] == 0.0 { "flag.no" } else { "flag.yes" };
            self.wording.get(key).to_owned()
        } else {
            number::with_unit(&self.reading_digits(index), &reading.variable.unit)
        }
    }
}
