//! The one disc that two become, cut into areas that are in the ratio of their masses.

use carom_physics::Vector;

use carom_widgets_core::scene::{Path, Scene};

/// Half of the angle, in radians, that a chord subtends if it cuts off this `share` of a disc.
fn half_angle(share: f64) -> f64 {
    let (mut low, mut high) = (0.0, std::f64::consts::PI);
    for _ in 0..30 {
        let angle = (low + high) / 2.0;
        if angle - libm::sin(2.0 * angle) / 2.0 < share * std::f64::consts::PI {
            low = angle;
        } else {
            high = angle;
        }
    }
    low
}

/// Draws it at the origin. Body 2, with this `share` of the mass, is on the side that `normal` points to.
pub(super) fn draw(scene: &mut Scene, radius: f64, normal: Vector, share: f64) {
    let half = half_angle(share);
    let facing = normal.angle();
    let segment = Path::default().arc(
        Vector::ZERO,
        radius,
        facing - half.to_degrees(),
        facing + half.to_degrees(),
    );
    scene.disc(radius);
    scene.path("solid cut tone-2", segment.closed());
    scene.shade_disc(radius);
    let cut = radius * libm::cos(half);
    for (rim, numeral) in [(-radius, "1"), (radius, "2")] {
        if (rim - cut).abs() > scene.units(16.0) {
            scene.numeral("", normal * (0.6 * rim + 0.4 * cut), numeral);
        }
    }
}

#[test]
fn a_quarter_of_the_mass_is_cut_off_at_0_298_of_the_diameter() {
    let depth = |share| (1.0 - libm::cos(half_angle(share))) / 2.0;
    assert!((depth(0.25) - 0.298).abs() < 5e-4);
    assert!((depth(0.5) - 0.5).abs() < 1e-6);
}
