//! A run: events taken in order of time, as many as there is work to spare for.

use super::cluster::{Cluster, NEAR};
use super::grid::Grid;
use super::pair::Pair;
use super::piece::Piece;
use super::queue::{Event, Queue};
use super::record::Record;
use super::search::Search;
use super::strike::{Laws, Strike};
use super::{Fault, Impact, Ledger, Leg, MOST_IMPACTS, MOST_LEGS, MOST_WORK, State, Table};

/// A body is in a collapse once `1 − e`, summed over impacts with no room between them, comes to this.
const COLLAPSE: f64 = 12.0;
/// Bodies that are settled this often in a row with no room to part have jammed, and stop moving past each other.
const JAM: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    Finished,
    /// It stopped early, at [`Run::reached`].
    TooManyImpacts,
    /// It stopped early, at [`Run::reached`].
    TooMuchWork,
}

/// What the run remembers of a piece's impacts.
#[derive(Clone, Copy, Debug, Default)]
struct History {
    changes: u32,
    /// The sum that [`COLLAPSE`] limits.
    chatter: f64,
    /// The count that [`JAM`] limits.
    cramps: u32,
}

/// The motion of a [`Table`] from time 0. It has the same bits however it is sliced.
///
/// A time that is read is clamped to what has been reached. The instant of an impact reads as after it.
#[derive(Clone)]
pub struct Run {
    pieces: Vec<Piece>,
    histories: Vec<History>,
    /// Kept for [`Cluster::around`], which would otherwise make it anew each time.
    places: Vec<Option<usize>>,
    laws: Laws,
    grid: Grid,
    queue: Queue,
    record: Record,
    duration: f64,
    /// The time of the latest event.
    now: f64,
    /// How many bodies have had their first event foreseen.
    started: usize,
    work: u64,
    status: Status,
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Run").field("status", &self.status).finish_non_exhaustive()
    }
}

impl Run {
    pub fn new(table: &Table, duration: f64) -> Result<Self, Fault> {
        table.check()?;
        let duration = if duration > 0.0 { duration.min(f64::MAX) } else { 0.0 };
        let pieces = table.pieces();
        let bodies = &pieces[..table.bodies.len()];
        let speed = |piece: &Piece| {
            piece.leg.state.velocity.bound() + piece.reach() * piece.leg.state.spin.abs()
        };
        let fastest = bodies.iter().map(speed).fold(0.0, f64::max);
        let thinnest = bodies.iter().map(|piece| piece.skin).fold(f64::MAX, f64::min);
        let rest = (1e-9 * fastest).min(thinnest / duration);
        Ok(Self {
            histories: vec![History::default(); pieces.len()],
            places: vec![None; pieces.len()],
            laws: Laws { restitution: table.restitution, friction: table.friction, rest },
            grid: Grid::new(&pieces, bodies.len(), table.enclosure),
            queue: Queue::new(bodies.len()),
            record: Record::new(bodies),
            pieces,
            duration,
            now: 0.0,
            started: 0,
            work: 0,
            status: Status::Running,
        })
    }

    /// Goes on for about this much work, and at least one event. A unit is one look at a pair of discs.
    pub fn advance(&mut self, work: u32) -> Status {
        let end = self.work + u64::from(work);
        while self.status == Status::Running && self.work <= end {
            self.step();
        }
        self.status
    }

    /// Goes on until everything up to and at this time is known, or the run stops.
    pub fn advance_to(&mut self, time: f64) -> Status {
        while self.status == Status::Running && self.now <= time {
            self.step();
        }
        self.status
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn reached(&self) -> f64 {
        self.now
    }

    pub fn state(&self, body: usize, time: f64) -> State {
        self.record.state(body, self.known(time))
    }

    /// In order of time, from 0.
    pub fn legs(&self, body: usize) -> &[Leg] {
        &self.record.legs[body]
    }

    /// In order of time. Several may share an instant.
    pub fn impacts(&self) -> &[Impact] {
        &self.record.impacts
    }

    /// How many impacts there are up to and at a time.
    pub fn impacts_until(&self, time: f64) -> usize {
        self.record.impacts_until(time)
    }

    pub fn ledger(&self, time: f64) -> Ledger {
        self.record.ledger(&self.pieces, self.known(time))
    }

    fn known(&self, time: f64) -> f64 {
        time.max(0.0).min(self.now)
    }

    fn step(&mut self) {
        self.work += 1;
        if self.started < self.record.legs.len() {
            self.started += 1;
            return self.foresee(self.started - 1);
        }
        let (body, entry) = self.queue.first();
        self.now = entry.time.min(self.duration);
        if entry.time > self.duration {
            self.status = Status::Finished;
        } else if self.record.impacts.len() >= MOST_IMPACTS {
            self.status = Status::TooManyImpacts;
        } else if self.work >= MOST_WORK || self.record.leg_count >= MOST_LEGS {
            self.status = Status::TooMuchWork;
        } else {
            match entry.event {
                Event::Enter(cell) => self.grid.enter(body, cell),
                Event::Meet { other, changes } if changes == self.histories[other].changes => {
                    self.meet(body, other);
                }
                Event::Meet { .. } => {}
            }
            self.foresee(body);
        }
    }

    /// Queues a body's next event.
    fn foresee(&mut self, body: usize) {
        let piece = &self.pieces[body];
        if piece.is_fixed() {
            return;
        }
        let (wait, cell) = self.grid.exit(body, &piece.state(self.now));
        let mut time = self.now + wait;
        let mut event = Event::Enter(cell);
        self.grid.visit_neighbours(body, &mut |other| {
            let search =
                Search { from: self.now, until: time.min(self.duration), rest: self.laws.rest };
            let meeting = search.earliest(piece, &self.pieces[other], &mut self.work);
            if meeting < time {
                time = meeting;
                event = Event::Meet { other, changes: self.histories[other].changes };
            }
        });
        self.queue.set(body, time, event);
    }

    fn meet(&mut self, body: usize, other: usize) {
        let keeps_order = other < body || self.pieces[other].is_fixed();
        let indices = if keeps_order { [body, other] } else { [other, body] };
        let [first, second] = indices.map(|index| &self.pieces[index]);
        let pair = Pair::at(first, second, self.now, self.laws.rest);
        let Some(mut strike) = Strike::between(&pair, self.laws, &mut self.work) else { return };
        let near = NEAR * pair.size();

        // A strike between bodies that were just settled is part of the same lasting contact.
        let mut was_held = true;
        let mut is_collapsing = false;
        for (index, state) in indices.into_iter().zip(strike.after) {
            if self.pieces[index].is_fixed() {
                continue;
            }
            let travel = strike.approach * (self.now - self.pieces[index].leg.time);
            let chatter = &mut self.histories[index].chatter;
            was_held &= travel < near && *chatter >= COLLAPSE;
            *chatter = if travel < near { *chatter + 1.0 - self.laws.restitution } else { 0.0 };
            is_collapsing |= *chatter >= COLLAPSE;
            self.redirect(index, state);
        }
        strike.is_press |= was_held;
        self.note(indices, &strike);
        if is_collapsing {
            let Self { pieces, grid, now, places, work, .. } = self;
            let cluster = Cluster::around(body, pieces, grid, *now, places, work);
            self.settle(cluster);
        } else if strike.is_feeble {
            let pair = Pair::at(&self.pieces[body], &self.pieces[other], self.now, 0.0);
            let cluster = Cluster::of_pair([body, other], &pair, &mut self.work);
            self.settle(cluster);
        }
        self.foresee(other);
    }

    fn note(&mut self, [body, other]: [usize; 2], strike: &Strike) {
        let Strike { point, normal, impulse, .. } = *strike;
        self.record.lose(self.now, impulse.energy_lost);
        if self.pieces[other].is_fixed() {
            let push = (normal * impulse.normal).plus(normal.left(), impulse.tangential);
            self.record.take(self.now, push, point.cross(push));
        }
        if !strike.is_press {
            self.record.impacts.push(Impact {
                time: self.now,
                body,
                other: self.pieces[other].part,
                point,
                normal,
                normal_impulse: impulse.normal,
                tangential_impulse: impulse.tangential,
                grip: impulse.grip,
                energy_lost: impulse.energy_lost,
            });
        }
    }

    fn redirect(&mut self, body: usize, state: State) {
        let leg = Leg { time: self.now, state };
        self.pieces[body].start_leg(leg);
        self.histories[body].changes += 1;
        self.record.add_leg(body, leg);
    }

    fn settle(&mut self, mut cluster: Cluster) {
        let before = cluster.states(self.now);
        let mut after = cluster.settle(&before, self.laws, &mut self.work);
        let cramps = &mut self.histories[cluster.members[0]].cramps;
        *cramps = if cluster.is_cramped { *cramps + 1 } else { 0 };
        if *cramps >= JAM && !self.laws.is_elastic() {
            cluster.jam(&mut after);
        }
        let [old, new] = [&before, &after].map(|states| cluster.totals(states));
        if !self.laws.is_elastic() {
            self.record.lose(self.now, old.energy - new.energy);
        }

        if cluster.is_anchored {
            let moment = new.angular_momentum - old.angular_momentum;
            self.record.take(self.now, new.momentum - old.momentum, moment);
        }
        for (place, &member) in cluster.members.iter().enumerate() {
            // Bodies that turn will press again, and are settled at once when they do.
            if cluster.rate == 0.0 {
                self.histories[member].chatter = 0.0;
            }
            if after[place] != before[place] {
                self.redirect(member, after[place]);
            }
        }
        cluster.members.into_iter().for_each(|member| self.foresee(member));
    }
}
