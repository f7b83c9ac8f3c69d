//! What happens when the motion meets a surface: sides change, events happen, and holds begin and end.

use super::Ending;
use super::field::Field;
use super::holds::Firing;
use super::linear::{are_finite, sign, zeros};
use super::scan::Crossing;
use super::trajectory::Segment;

/// The longest chain of events, each set off by the one before.
const MOST_ROUNDS: usize = 100;
/// Crossings this close together, as a share of the time, are at one instant.
const TOGETHER: f64 = 1e-13;

/// A surface that the point is on.
struct Touch {
    surface: usize,
    /// The side that it was bound for.
    toward: f64,
    /// The slope of its gap before any event.
    slope: f64,
}

/// The events' memory from one instant to the next.
pub(super) struct Events {
    were_met: Vec<bool>,
    /// The surfaces that the point has lain on since the start.
    unleft: Vec<usize>,
    pub last: Option<usize>,
    /// How many have happened.
    pub count: usize,
}

pub(super) struct Instant<'i, 'f> {
    field: &'i mut Field<'f>,
    events: &'i mut Events,
    pub point: Vec<f64>,
    touches: Vec<Touch>,
    /// The sides as the point passes through the surfaces, which is when a test of equality is true.
    passing: Option<Vec<f64>>,
}

impl Events {
    pub(super) fn new(count: usize) -> Self {
        Self { were_met: vec![true; count], unleft: Vec::new(), last: None, count: 0 }
    }
}

impl<'i, 'f> Instant<'i, 'f> {
    /// The start of a run. A point that is on a surface is taken to cross it as it moves off.
    pub(super) fn first(field: &'i mut Field<'f>, events: &'i mut Events, point: &[f64]) -> Self {
        let mut instant =
            Self { field, events, point: point.to_vec(), touches: Vec::new(), passing: None };
        let gaps = instant.field.gaps(point);
        for (surface, rounding) in instant.field.roundings(point, point).into_iter().enumerate() {
            let gap = if gaps[surface].abs() < 0.01 * rounding { 0.0 } else { gaps[surface] };
            instant.field.sides[surface] = sign(gap);
            instant.field.peaks[surface] = if gap.is_finite() { gap.abs() } else { 0.0 };
        }
        for surface in 0..gaps.len() {
            if instant.field.sides[surface] == 0.0 {
                instant.set_off_from(surface);
            }
        }
        let mut earlier = instant.field.sides.clone();
        for touch in &instant.touches {
            earlier[touch.surface] = -touch.toward;
            if touch.toward == 0.0 {
                instant.events.unleft.push(touch.surface);
            }
        }
        instant.recall(&earlier);
        instant
    }

    pub(super) fn at(
        field: &'i mut Field<'f>,
        events: &'i mut Events,
        segment: &Segment,
        crossing: &Crossing,
        size: usize,
    ) -> Self {
        let margin = TOGETHER * crossing.after.abs().max(segment.length);
        let [before, after, beyond] = [crossing.before, crossing.after, crossing.after + margin]
            .map(|time| {
                let mut point = zeros(size);
                segment.read(time, &mut point);
                point
            });
        let count = field.sides.len();
        let (mut reached, mut passed) = (zeros(count), zeros(count));
        field.clearances(&after, &mut reached);
        field.clearances(&beyond, &mut passed);
        let (gaps_before, gaps_after) = (field.gaps(&before), field.gaps(&after));
        let (gaps_beyond, roundings) = (field.gaps(&beyond), field.roundings(&after, &after));

        let mut passing = field.sides.clone();
        let (mut crossed, mut released) = (Vec::new(), Vec::new());
        let (mut overshoots, mut jumps) = (false, false);
        for surface in (0..count).filter(|&it| reached[it].min(passed[it]) <= 0.0) {
            if field.hold_on(surface).is_some() {
                released.push(surface);
                continue;
            }
            let change = (gaps_after[surface] - gaps_before[surface]).abs();
            let is_smooth = change <= field.thickness(surface, roundings[surface]);
            let gaps = if passed[surface] <= 0.0 { &gaps_beyond } else { &gaps_after };
            let (from, to) = (field.sides[surface], sign(gaps[surface]));
            passing[surface] = if is_smooth { 0.0 } else { to };
            overshoots |= gaps_after[surface] != 0.0;
            jumps |= !is_smooth;
            field.sides[surface] = to;
            crossed.push((surface, if to == 0.0 { -from } else { to }));
        }

        // An event happens on the side that the motion came from, unless a gap jumps and so has no zero.
        let mut point = if overshoots && !jumps { &before } else { &after }.clone();
        for index in (1..size).filter(|&index| before[index] * after[index] <= 0.0) {
            point[index] = 0.0;
        }
        segment.sharpen(&mut point);
        let mut instant =
            Self { field, events, point, touches: Vec::new(), passing: Some(passing) };
        for surface in released {
            if let Some(hold) = instant.field.hold_on(surface) {
                instant.field.let_go(hold, &instant.point);
            }
        }
        for (surface, toward) in crossed {
            instant.touch(surface, toward);
            if instant.events.unleft.contains(&surface) && !jumps {
                let mut earlier = instant.field.sides.clone();
                earlier[surface] = -toward;
                instant.recall(&earlier);
            }
        }
        instant
    }

    /// Takes the point to have come from the `earlier` sides, so that a test which is false there can turn true.
    fn recall(&mut self, earlier: &[f64]) {
        for (event, was_met) in self.events.were_met.iter_mut().enumerate() {
            *was_met &= self.field.equations.is_met(event, &self.point, earlier);
        }
    }

    fn touch(&mut self, surface: usize, toward: f64) {
        let slope = self.field.slopes(&self.point)[surface];
        self.touches.push(Touch { surface, toward, slope });
    }

    /// Chooses the side of a surface that the point has been put on.
    fn set_off_from(&mut self, surface: usize) {
        self.field.sides[surface] = 0.0;
        if !self.field.try_sticking(surface, &mut self.point) {
            let heading = self.field.departure(surface, &self.point).heading;
            self.field.sides[surface] = heading;
            self.touch(surface, heading);
        }
    }

    /// Lets every event happen, and those that they set off.
    pub(super) fn settle(&mut self) -> Result<(), Ending> {
        for _ in 0..MOST_ROUNDS {
            let (sides, holds) = (self.field.sides.clone(), self.field.holds.len());
            let due = self.due();
            let mut touches = std::mem::take(&mut self.touches);
            let landed = self.act(&due, &mut touches)?;
            for touch in touches {
                self.leave(&touch, &due);
            }
            for surface in landed {
                self.set_off_from(surface);
            }
            self.review_holds();
            let is_same = |(one, other): (&f64, &f64)| one.to_bits() == other.to_bits();
            let has_changed = !sides.iter().zip(&self.field.sides).all(is_same)
                || holds != self.field.holds.len();
            self.events.unleft.retain(|surface| self.field.sides[*surface] == 0.0);
            if due.is_empty() && !has_changed {
                return Ok(());
            } else if self.field.is_exhausted() {
                return Err(Ending::TooManySteps);
            }
        }
        Err(Ending::Endless)
    }

    /// The events whose tests have just turned true.
    fn due(&mut self) -> Vec<Firing> {
        let passing = self.passing.take();
        let mut due = Vec::new();
        for (event, was_met) in self.events.were_met.iter_mut().enumerate() {
            let mut meets = |sides: &[f64]| self.field.equations.is_met(event, &self.point, sides);
            let is_met = meets(&self.field.sides);
            let sides = if is_met {
                Some(&self.field.sides)
            } else {
                passing.as_ref().filter(|it| meets(it))
            };
            if let Some(sides) = sides.filter(|_| !*was_met) {
                due.push(Firing { event, sides: sides.clone() });
            }
            *was_met = is_met;
        }
        due
    }

    /// Makes the assignments of the events that are `due`. It drops the `touches` that they move the point away
    /// from, and gives the surfaces that they move it onto.
    fn act(&mut self, due: &[Firing], touches: &mut Vec<Touch>) -> Result<Vec<usize>, Ending> {
        let mut landed = Vec::new();
        if due.is_empty() {
            return Ok(landed);
        }
        let before = self.point.clone();
        for &Firing { event, .. } in due {
            self.field.equations.act(event, &mut self.point);
            self.events.last = Some(event);
            self.events.count += 1;
            if !are_finite(&self.point) {
                let is_undefined = self.point.iter().any(|part| part.is_nan());
                self.point = before;
                return Err(if is_undefined { Ending::Undefined } else { Ending::BlowsUp });
            }
        }
        if due.iter().any(|firing| self.field.equations.stops(firing.event)) {
            return Err(Ending::Stopped);
        }
        let (old, new) = (self.field.gaps(&before), self.field.gaps(&self.point));
        let slopes = self.field.slopes(&before);
        for (surface, rounding) in self.field.roundings(&before, &before).into_iter().enumerate() {
            let (old, new) = (old[surface], new[surface]);
            let hold = self.field.hold_on(surface);
            let was_on = hold.is_some() || touches.iter().any(|touch| touch.surface == surface);
            let play = if was_on { 2.0 * old.abs() + rounding } else { 0.0 };
            let is_still_on = play <= self.field.thickness(surface, rounding) && new.abs() <= play;
            if new.to_bits() == old.to_bits() || was_on && is_still_on {
                continue;
            }
            touches.retain(|touch| touch.surface != surface);
            if let Some(hold) = hold {
                self.field.holds.remove(hold);
            }
            (self.field.sides[surface], self.field.slacks[surface]) = (sign(new), 0.0);
            // What the instant's own error leaves of a gap is none, as when an angle is wrapped from π to −π.
            if new.abs() <= rounding + (TOGETHER * before[0] * slopes[surface]).abs() || new == 0.0
            {
                landed.push(surface);
            }
        }
        self.release_struck(&before);
        Ok(landed)
    }

    /// Deals with what was at rest `before` the events, if they have given it some speed.
    fn release_struck(&mut self, before: &[f64]) {
        if self.field.holds.is_empty() {
            return;
        }
        let rates = self.field.rates_at(before);
        let (old, new) = (self.field.slopes(before), self.field.slopes(&self.point));
        let roundings = self.field.roundings(before, &rates);
        for index in (0..self.field.holds.len()).rev() {
            let (surface, is_force) =
                (self.field.holds[index].surface, self.field.holds[index].is_force);
            if is_force && new[surface].abs() > 10.0 * old[surface].abs() + roundings[surface] {
                self.field.strike(index, &mut self.point);
            }
        }
    }

    /// Decides whether the point goes on through a surface, turns back or is held, after the events that `happened`.
    fn leave(&mut self, touch: &Touch, happened: &[Firing]) {
        let Touch { surface, toward, slope } = *touch;
        if self.field.try_sticking(surface, &mut self.point) {
            return;
        }
        if !happened.is_empty() && toward != 0.0 {
            let departure = self.field.departure(surface, &self.point);
            let goes_on = departure.heading == toward;
            let mut rests = |firing: &Firing| {
                self.field.try_resting(surface, firing, &departure, &mut self.point)
            };
            if goes_on && happened.iter().any(&mut rests) {
                return;
            }
            let is_turned = (departure.slope - slope).abs() > 0.0;
            if is_turned && (!goes_on || departure.slope * toward < 0.0) {
                self.field.sides[surface] = -toward;
            }
        }
        self.field.linger(surface, &self.point);
    }

    /// Ends a hold that has nothing to rest on, or that would have to pull.
    fn review_holds(&mut self) {
        let gaps = self.field.gaps(&self.point);
        for (index, margin) in self.field.margins(&self.point, &gaps).into_iter().enumerate() {
            if margin <= 0.0 || !self.field.is_supported(index, &self.point) {
                return self.field.let_go(index, &self.point);
            }
        }
    }
}
