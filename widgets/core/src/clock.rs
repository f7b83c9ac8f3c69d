//! Time, in the model's seconds. A run is computed first and then read, so any moment can be
//! reached from any other, exactly, and the frame rate never changes the physics.

/// The timeline's slider runs from minus this to plus this.
pub const LAST_TICK: f64 = 50.0;

/// In play, what only marks progress follows once in so many ticks. Moving a slider makes the browser
/// lay the page out, which costs more than all the rest of a frame.
const BEAT: f64 = 4.0;

/// When a run starts and ends, and how fast it is shown. The default is a still picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order. Each has an equal share of the slider.
    pub stretches: Vec<Stretch>,
    /// The moment from which the outcome is known.
    pub climax: f64,
}

/// A part of a run that is shown at one pace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub from: f64,
    pub to: f64,
    /// How long it takes to watch, in the reader's seconds.
    pub watched: f64,
}

impl Stretch {
    /// How much of it has passed by `seconds`, from 0 to 1.
    fn share(self, seconds: f64) -> f64 {
        ((seconds - self.from) / (self.to - self.from)).clamp(0.0, 1.0)
    }
}

impl Timeline {
    /// How far `seconds` is from the start, if each stretch is as long as `length` says.
    fn distance(&self, seconds: f64, length: &dyn Fn(Stretch) -> f64) -> f64 {
        self.stretches.iter().map(|&it| it.share(seconds) * length(it)).sum()
    }

    /// The inverse of `distance`.
    fn seconds_at(&self, mut distance: f64, length: &dyn Fn(Stretch) -> f64) -> f64 {
        for &stretch in &self.stretches {
            if distance < length(stretch) {
                let share = (distance / length(stretch)).max(0.0);
                return stretch.from * (1.0 - share) + stretch.to * share;
            }
            distance -= length(stretch);
        }
        self.end()
    }

    fn start(&self) -> f64 {
        self.stretches.first().map_or(0.0, |it| it.from)
    }

    fn end(&self) -> f64 {
        self.stretches.last().map_or(0.0, |it| it.to)
    }

    fn ticks_in_each(&self) -> f64 {
        2.0 * LAST_TICK / self.stretches.len() as f64
    }

    fn watched_by(&self, seconds: f64) -> f64 {
        self.distance(seconds, &|it| it.watched)
    }
}

#[derive(Clone, Debug)]
pub struct Clock {
    timeline: Timeline,
    seconds: f64,
    pub is_playing: bool,
    /// The slow-motion factor.
    pub speed: f64,
    /// A prediction is made before seeing past the climax.
    pub stops_at_climax: bool,
    is_on_beat: bool,
}

impl Clock {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            seconds: timeline.start(),
            timeline,
            is_playing: false,
            speed: 1.0,
            stops_at_climax: false,
            is_on_beat: true,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The furthest that the run gets from time zero.
    pub fn reach(&self) -> f64 {
        self.timeline.start().abs().max(self.timeline.end().abs())
    }

    pub fn is_still(&self) -> bool {
        self.timeline.stretches.is_empty()
    }

    pub fn is_at_start(&self) -> bool {
        self.seconds == self.timeline.start()
    }

    /// Whether things have left their starting places, or are leaving them.
    pub fn is_under_way(&self) -> bool {
        self.is_playing || !self.is_at_start()
    }

    pub fn is_at_climax(&self) -> bool {
        self.seconds == self.timeline.climax
    }

    /// Whether the reader has seen the outcome come about.
    pub fn is_past_climax(&self) -> bool {
        self.seconds >= self.timeline.climax && !self.stops_at_climax
    }

    /// The reader's seconds since the climax, at full speed. Flashes and the like fade by these.
    pub fn watched_since_climax(&self) -> f64 {
        self.timeline.watched_by(self.seconds) - self.timeline.watched_by(self.timeline.climax)
    }

    /// The slider's place, which may be between two ticks.
    pub fn ticks(&self) -> f64 {
        self.timeline.distance(self.seconds, &|_| self.timeline.ticks_in_each()) - LAST_TICK
    }

    pub fn tick(&self) -> f64 {
        libm::round(self.ticks())
    }

    /// Whether the last frame of play is one in which the marks of progress catch up.
    pub(crate) fn is_on_beat(&self) -> bool {
        self.is_on_beat
    }

    fn limit(&self) -> f64 {
        if self.stops_at_climax { self.timeline.climax } else { self.timeline.end() }
    }

    fn go_to(&mut self, ticks: f64) {
        let seconds =
            self.timeline.seconds_at(ticks + LAST_TICK, &|_| self.timeline.ticks_in_each());
        self.seconds = seconds.min(self.limit());
    }

    /// Takes another run's timeline, at the same place on the slider.
    pub fn retime(&mut self, timeline: Timeline) {
        let ticks = self.ticks();
        self.timeline = timeline;
        self.go_to(ticks);
    }

    pub fn seek(&mut self, tick: f64) {
        self.is_playing = false;
        self.go_to(tick);
    }

    /// Stops at exactly this moment, or at the nearest that the run has.
    pub(crate) fn stop_at(&mut self, seconds: f64) {
        self.is_playing = false;
        self.seconds = seconds.min(self.timeline.end()).max(self.timeline.start());
    }

    /// Stops at the start.
    pub fn rewind(&mut self) {
        self.is_playing = false;
        self.seconds = self.timeline.start();
    }

    pub fn play(&mut self) {
        if self.seconds >= self.limit() {
            self.seconds = self.timeline.start();
        }
        self.is_playing = !self.is_still();
    }

    pub fn restart(&mut self) {
        self.rewind();
        self.play();
    }

    /// Moves on by `seconds` of the reader's time.
    pub fn advance(&mut self, seconds: f64) {
        let beat = libm::floor(self.ticks() / BEAT);
        let watched = self.timeline.watched_by(self.seconds) + seconds * self.speed;
        self.seconds = self.timeline.seconds_at(watched, &|it| it.watched).min(self.limit());
        self.is_playing = self.seconds < self.limit();
        self.is_on_beat = libm::floor(self.ticks() / BEAT) != beat;
    }
}
