//! The force between two bodies while they touch.

use std::f64::consts::FRAC_PI_2;

use crate::Vector;

/// A bumper that is a linear spring, and `1/e²` times stiffer as it recovers than as it is squeezed.
///
/// The force rises along a quarter of a sine wave, and falls along another that is `e` times as
/// long. So the impulse of recovery is `e` times that of compression, which is what `e` means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The whole impulse: the area under the force.
    pub impulse: f64,
    pub e: f64,
    /// How long the squeeze lasts. A rigid-body model cannot predict this.
    pub compression_time: f64,
}

impl Contact {
    pub fn duration(self) -> f64 {
        (1.0 + self.e) * self.compression_time
    }

    pub fn peak_force(self) -> f64 {
        FRAC_PI_2 * self.impulse / self.duration()
    }

    /// The force on body 2 at `time` after the first touch. Body 1 feels the opposite.
    pub fn force(self, time: f64) -> f64 {
        let squeeze = time / self.compression_time;
        let quarters = match squeeze {
            0.0..=1.0 => squeeze,
            _ if squeeze > 1.0 && time < self.duration() => 1.0 + (squeeze - 1.0) / self.e,
            _ => 0.0,
        };
        Vector::polar(self.peak_force(), 90.0 * quarters).y
    }
}
