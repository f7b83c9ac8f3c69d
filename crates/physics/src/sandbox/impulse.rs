//! The impulse at one point of contact: Coulomb's friction by Routh's method, with Stronge's restitution.
//!
//! The normal impulse serves as the clock. Velocities change linearly with it, except for one corner where the slip
//! stops. The impact ends when the normal force has given back `e²` of the work that it took in.

/// What friction did during an impact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// There is no friction.
    Smooth,
    /// The surfaces slid the same way throughout.
    Slipped,
    /// They ended with no slip.
    Stuck,
    /// The slip stopped, and then went the other way.
    Reversed,
}

/// The relative velocity at a contact, and how much a unit impulse changes it.
#[derive(Clone, Copy)]
pub(super) struct Response {
    pub approach: f64,
    pub slip: f64,
    /// Along the normal, for an impulse along the normal: the inverse of the effective mass.
    pub normal: f64,
    pub tangential: f64,
    /// Along either, for an impulse along the other.
    pub coupling: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Impulse {
    pub normal: f64,
    pub tangential: f64,
    pub grip: Grip,
    pub energy_lost: f64,
}

impl Response {
    pub(super) fn impulse(&self, e: f64, friction: f64) -> Impulse {
        if friction == 0.0 || self.approach <= 0.0 {
            let stopping = self.approach.max(0.0) / self.normal;
            return Impulse {
                normal: (1.0 + e) * stopping,
                tangential: 0.0,
                grip: Grip::Smooth,
                energy_lost: 0.5 * (1.0 - e * e) * stopping * self.approach,
            };
        }

        // Each ratio is of the friction to the normal force.
        let sliding = -friction.copysign(self.slip);
        let holding = -self.coupling / self.tangential;
        let slowing = -(self.coupling + self.tangential * sliding) * self.slip.signum();
        let corner = match self.slip {
            0.0 => 0.0,
            _ if slowing > 0.0 => self.slip.abs() / slowing,
            _ => f64::INFINITY,
        };
        let later = holding.max(-friction).min(friction);
        let rates = [sliding, later].map(|ratio| self.normal + self.coupling * ratio);
        let normal = normal_impulse(self.approach, e, corner, rates);

        let tangential = sliding * normal.min(corner) + later * (normal - corner).max(0.0);
        let grip = if normal >= corner && later == holding {
            Grip::Stuck
        } else if normal > corner && corner > 0.0 {
            Grip::Reversed
        } else {
            Grip::Slipped
        };
        let mean_approach =
            self.approach - 0.5 * (self.normal * normal + self.coupling * tangential);
        let mean_slip = self.slip + 0.5 * (self.coupling * normal + self.tangential * tangential);
        let energy_lost = (normal * mean_approach - tangential * mean_slip).max(0.0);
        Impulse { normal, tangential, grip, energy_lost }
    }

    /// The speed at which an impulse leaves the bodies parting.
    pub(super) fn parting(&self, impulse: &Impulse) -> f64 {
        self.normal * impulse.normal + self.coupling * impulse.tangential - self.approach
    }

    /// Adds to the normal impulse until the bodies part at `speed`, as far as the energy that it lost can pay.
    pub(super) fn lift(&self, impulse: &mut Impulse, speed: f64) {
        let parting = self.parting(impulse);
        let affordable = (parting * parting + 2.0 * self.normal * impulse.energy_lost).sqrt();
        let extra = (speed.min(affordable) - parting).max(0.0) / self.normal;
        impulse.normal += extra;
        let cost = extra * (parting + 0.5 * self.normal * extra);
        impulse.energy_lost = (impulse.energy_lost - cost).max(0.0);
    }
}

/// The whole normal impulse, if the approach falls at one rate up to the `corner` and at another after it.
///
/// The second rate is positive. The first need not be: friction can drive a rod's tip into the floor.
fn normal_impulse(approach: f64, e: f64, corner: f64, [first, second]: [f64; 2]) -> f64 {
    let unbroken = (1.0 + e) * approach / first;
    if first > 0.0 && unbroken <= corner {
        return unbroken;
    }
    let at_corner = approach - first * corner;
    let last_parting = if at_corner > 0.0 {
        let taken = (approach + at_corner) * corner + at_corner * at_corner / second;
        e * (second * taken).sqrt()
    } else {
        let owed = (e * e * approach * approach - at_corner * at_corner).max(0.0) / first;
        (at_corner * at_corner + second * owed).sqrt()
    };
    corner + (at_corner + last_parting) / second
}
