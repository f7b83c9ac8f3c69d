//! Motion along a surface, as the limit of crossing it or bouncing off it infinitely often.
//!
//! Each hold adds to the rates some multiple, its *strength*, of a *push*. For a switch in the rates, the push is
//! the difference between its two sides, and the strength is the share of time spent on the upper one (Filippov's
//! rule). For an event, the push is the direction in which its assignments move the point.

use super::field::{Departure, Field};
use super::linear::{Matrix, add, add_cancelling, are_finite, moved, zeros};

/// A strength must be this far out of bounds to end a hold, so that rounding does not.
const GRACE: f64 = 1e-9;

#[derive(Clone)]
pub(super) struct Hold {
    pub surface: usize,
    /// The push changes the gap's acceleration, as a floor does, and not its slope, as friction does.
    pub is_force: bool,
    /// It is `None` for a switch.
    pub rest: Option<Rest>,
}

/// An event, and the sides that made its test true.
#[derive(Clone)]
pub(super) struct Firing {
    pub event: usize,
    pub sides: Vec<f64>,
}

/// An event that would happen without end.
#[derive(Clone)]
pub(super) struct Rest {
    pub last: Firing,
    /// Its push, as it was lately.
    pub push: Vec<f64>,
}

impl Field<'_> {
    pub(super) fn hold_on(&self, surface: usize) -> Option<usize> {
        self.holds.iter().position(|hold| hold.surface == surface)
    }

    /// Writes the rates, and gives the strength of each hold.
    pub(super) fn held_rates(&mut self, point: &[f64], rates: &mut [f64]) -> Vec<f64> {
        rates.copy_from_slice(&self.free_rates(point, None));
        let mut strengths = self.responses(point, rates);
        let (pushes, matrix) = self.pushes(point);
        matrix.solve(&mut strengths);
        for (push, strength) in pushes.chunks_exact(point.len()).zip(&strengths) {
            add_cancelling(rates, *strength, push);
        }
        strengths
    }

    /// Every hold's push, in a row, and the matrix that gives how much of each it takes to undo some responses.
    fn pushes(&mut self, point: &[f64]) -> (Vec<f64>, Matrix) {
        let count = self.holds.len();
        self.work += (100 * (count + 1) + count * count * count) as u64;
        let mut matrix = Matrix::new(count);
        let mut pushes = Vec::new();
        for column in 0..count {
            let push = self.push(column, point);
            for (row, response) in self.responses(point, &push).into_iter().enumerate() {
                *matrix.entry(row, column) = -response;
            }
            pushes.extend_from_slice(&push);
        }
        matrix.factor();
        (pushes, matrix)
    }

    /// The rates with no push. Each switch that is held is on its lower side, but for the one that is `raised`.
    fn free_rates(&mut self, point: &[f64], raised: Option<usize>) -> Vec<f64> {
        let mut sides = self.sides.clone();
        for hold in self.holds.iter().filter(|hold| hold.rest.is_none()) {
            sides[hold.surface] = if raised == Some(hold.surface) { 1.0 } else { -1.0 };
        }
        let mut rates = zeros(point.len());
        self.equations.rates(point, &sides, &mut rates);
        rates
    }

    fn push(&mut self, hold: usize, point: &[f64]) -> Vec<f64> {
        let Hold { surface, rest, .. } = &self.holds[hold];
        if let Some(rest) = rest {
            let (event, approach) = (rest.last.event, moved(point, -self.moment, &rest.push));
            return self.rebound(event, point, &approach, self.moment);
        }
        let upper = self.free_rates(point, Some(*surface));
        moved(&upper, -1.0, &self.free_rates(point, None))
    }

    /// How much further `event` moves the point `approach` than it moves `point`, over `duration`. What it does
    /// to both, such as counting, drops out.
    fn rebound(
        &mut self,
        event: usize,
        point: &[f64],
        approach: &[f64],
        duration: f64,
    ) -> Vec<f64> {
        let mut rebound = zeros(point.len());
        for (from, factor) in [(approach, 1.0), (point, -1.0)] {
            let mut jump = from.to_vec();
            self.equations.act(event, &mut jump);
            add(&mut jump, -1.0, from);
            add_cancelling(&mut rebound, factor / duration, &jump);
        }
        rebound
    }

    /// For each hold, how fast moving at `velocity` changes what it keeps at zero: its gap, or the gap's slope.
    fn responses(&mut self, point: &[f64], velocity: &[f64]) -> Vec<f64> {
        let slopes = self.slopes_along(point, velocity);
        let mut accelerations = zeros(slopes.len());
        if self.holds.iter().any(|hold| hold.is_force) {
            for offset in [self.moment, -self.moment] {
                let near = moved(point, offset, velocity);
                let rates = self.free_rates(&near, None);
                add(&mut accelerations, 0.5 / offset, &self.slopes_along(&near, &rates));
            }
        }
        let of = |hold: &Hold| if hold.is_force { &accelerations } else { &slopes }[hold.surface];
        self.holds.iter().map(of).collect()
    }

    /// How far each hold is from ending.
    pub(super) fn margins(&mut self, point: &[f64], gaps: &[f64]) -> Vec<f64> {
        if self.holds.is_empty() {
            return Vec::new();
        }
        let mut margins = self.held_rates(point, &mut zeros(point.len()));
        for (hold, margin) in self.holds.iter().zip(&mut margins) {
            let surface = hold.surface;
            // The surface itself may jump away, as a stair does.
            let is_gone = gaps[surface].abs() > self.thickness(surface, 1e6 * self.slacks[surface]);
            *margin = match hold.rest {
                _ if is_gone => -1.0,
                Some(_) => *margin + GRACE,
                None => margin.min(1.0 - *margin) + GRACE,
            };
        }
        margins
    }

    /// Keeps each push in line with a surface that curves.
    fn turn_pushes(&mut self, point: &[f64]) {
        let size = |vector: &[f64]| vector.iter().fold(0.0, |size, part| size + part.abs());
        for hold in 0..self.holds.len() {
            let push = self.push(hold, point);
            if let Some(rest) = &mut self.holds[hold].rest
                && size(&push) > 0.0
            {
                rest.push = moved(&zeros(push.len()), size(&rest.push) / size(&push), &push);
            }
        }
    }

    /// Whether the rates on `surface` itself keep `point` there, as static friction does, where those beside it
    /// would not. It leaves the side at zero.
    fn is_stilled_by(&mut self, surface: usize, point: &[f64]) -> bool {
        let moves = [1.0, -1.0, 0.0].map(|side| {
            self.sides[surface] = side;
            self.slopes(point)[surface] != 0.0
        });
        (moves[0] || moves[1]) && !moves[2] && self.departure(surface, point).heading == 0.0
    }

    /// Keeps `point` on `surface` if the rates there or on both sides of it do, and says whether so.
    pub(super) fn try_sticking(&mut self, surface: usize, point: &mut [f64]) -> bool {
        let side = self.sides[surface];
        if self.is_stilled_by(surface, point) {
            self.linger(surface, point);
            return true;
        }
        let mut is_force = true;
        for trial in [1.0, -1.0] {
            self.sides[surface] = trial;
            let departure = self.departure(surface, point);
            if departure.heading != -trial {
                self.sides[surface] = side;
                return false;
            }
            is_force &= departure.is_slow;
        }
        self.sides[surface] = 0.0;
        self.add_hold(Hold { surface, is_force, rest: None }, point);
        true
    }

    /// Holds `point` on `surface` if an event would turn it back however gently it went on, and says whether so.
    pub(super) fn try_resting(
        &mut self,
        surface: usize,
        firing: &Firing,
        departure: &Departure,
        point: &mut [f64],
    ) -> bool {
        let (event, is_force) = (firing.event, departure.is_slow);
        let hop = if is_force { (departure.slope / departure.acceleration).abs() } else { 0.0 };
        let duration = self.moment.max(200.0 * hop);
        let beyond = moved(point, duration, &self.rates_at(point));
        let mut returned = beyond.clone();
        self.equations.act(event, &mut returned);
        let [here, there, back] = [&*point, &beyond, &returned]
            .map(|it| departure.heading * self.held_value(surface, is_force, it));
        let is_turned_back = there > here && back - here < 0.02 * (there - here);
        if is_turned_back {
            let mut push = self.rebound(event, point, &beyond, duration);
            if is_force {
                self.keep_to_velocities(surface, point, &mut push);
            }
            let rest = Some(Rest { last: firing.clone(), push });
            self.sides[surface] = -departure.heading;
            self.add_hold(Hold { surface, is_force, rest }, point);
        }
        is_turned_back
    }

    /// Takes from `push` all that would change the gap itself, as an event that also puts a body back does.
    fn keep_to_velocities(&mut self, surface: usize, point: &[f64], push: &mut [f64]) {
        for (index, part) in push.iter_mut().enumerate() {
            let mut alone = zeros(point.len());
            alone[index] = *part;
            if *part != 0.0 && self.slopes_along(point, &alone)[surface] != 0.0 {
                *part = 0.0;
            }
        }
    }

    fn held_value(&mut self, surface: usize, is_force: bool, point: &[f64]) -> f64 {
        (if is_force { self.slopes(point) } else { self.gaps(point) })[surface]
    }

    fn add_hold(&mut self, hold: Hold, point: &mut [f64]) {
        let surface = hold.surface;
        self.holds.push(hold);
        self.press_home(point);
        self.linger(surface, point);
    }

    /// Takes from `point` the little that it has of each held gap, and of motion across it.
    pub(super) fn press_home(&mut self, point: &mut [f64]) {
        self.turn_pushes(point);
        let (pushes, matrix) = self.pushes(point);
        let (gaps, slopes, rates) =
            (self.gaps(point), self.slopes(point), self.free_rates(point, None));
        let (mut amounts, mut shifts) = (Vec::new(), Vec::new());
        for &Hold { surface, is_force, .. } in &self.holds {
            amounts.push(if is_force { slopes[surface] } else { gaps[surface] });
            shifts.push(if is_force { gaps[surface] } else { 0.0 });
        }
        matrix.solve(&mut amounts);
        matrix.solve(&mut shifts);
        let mut change = zeros(point.len());
        for (index, push) in pushes.chunks_exact(point.len()).enumerate() {
            add(&mut change, amounts[index], push);
            if self.holds[index].is_force {
                // A force's push changes velocities, and so shows which way the positions would go.
                let pushed = self.free_rates(&moved(point, self.moment, push), None);
                add(&mut change, shifts[index] / self.moment, &moved(&pushed, -1.0, &rates));
            }
        }
        if are_finite(&change) {
            add_cancelling(point, 1.0, &change);
        }
    }

    /// Ends the hold at `index`, whose gap has been given a slope, unless that is too slight to matter.
    pub(super) fn strike(&mut self, index: usize, point: &mut [f64]) {
        let hold = self.holds[index].clone();
        self.let_go(index, point);
        if hold.rest.is_some() && self.departure(hold.surface, point).is_slow {
            self.add_hold(hold, point);
        }
    }

    /// Ends the hold at `index`.
    pub(super) fn let_go(&mut self, index: usize, point: &[f64]) {
        let strength = self.held_rates(point, &mut zeros(point.len()))[index];
        let hold = self.holds.remove(index);
        if hold.rest.is_none() {
            self.sides[hold.surface] = if strength > 0.5 { 1.0 } else { -1.0 };
        }
        self.linger(hold.surface, point);
    }

    /// Whether the event of the hold at `index` would still happen. A ball may have rolled off its table.
    pub(super) fn is_supported(&mut self, index: usize, point: &[f64]) -> bool {
        let Hold { surface, rest: Some(mut rest), .. } = self.holds[index].clone() else {
            return true;
        };
        // A test of the speed of approach is as it was for the last bounce.
        for (other, slope) in self.slopes_along(point, &rest.push).into_iter().enumerate() {
            if other != surface && slope == 0.0 {
                rest.last.sides[other] = self.sides[other];
            }
        }
        self.equations.is_met(rest.last.event, point, &rest.last.sides)
    }
}
