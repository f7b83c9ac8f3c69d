//! The speeds of the first gas, beside the Rayleigh curve that has the same mean square.

use carom_physics::Vector;
use carom_quantities::to_figures;
use carom_widgets_core::markup::{Node, el};
use carom_widgets_core::number;
use carom_widgets_core::scene::{Camera, Path, WIDTH};

use super::Sight;

/// Not a multiple of [`SPEEDS_ACROSS`], so that the speed at which all start is inside a bar.
const BARS: u8 = 14;
/// The axis runs to this many times the root mean square speed.
const SPEEDS_ACROSS: f64 = 3.0;
const CURVE_POINTS: u8 = 48;
/// Of the bars, in the chart's units.
const HEIGHT: f64 = 220.0;
/// The density at the top of the chart, with the axis as the unit of speed. The curve peaks at 2.6.
const TOP: f64 = 3.8;

pub(super) fn chart(sight: Sight) -> Node {
    let Sight { run, moment, .. } = sight;
    let gas = run.gases.first().cloned().unwrap_or_default();
    let speeds: Vec<_> =
        gas.map(|index| run.state(index, sight.elapsed).velocity.length()).collect();
    let count = speeds.len() as f64;
    let rms = libm::sqrt(speeds.iter().map(|it| it * it).sum::<f64>() / count);
    let first = run.plan.gases[0].speed.evaluate(&run.slots).abs();
    let top = to_figures(SPEEDS_ACROSS * first.max(rms), 2);
    if !(top.is_normal() && rms.is_finite()) {
        return el("div");
    }

    let bars = f64::from(BARS);
    let mut densities = [0.0; BARS as usize];
    for speed in &speeds {
        densities[((speed / top * bars) as usize).min(densities.len() - 1)] += bars / count;
    }
    let at = |share: f64, density: f64| {
        Vector::new((share - 0.5) * WIDTH, (density / TOP).min(1.0) * HEIGHT)
    };
    let mut outline = Path::default();
    for (bar, density) in (0..BARS).map(f64::from).zip(densities) {
        let (left, right) = ((bar + 0.06) / bars, (bar + 0.94) / bars);
        outline = outline.and_through(&[
            at(left, 0.0),
            at(left, density),
            at(right, density),
            at(right, 0.0),
        ]);
    }
    let square = (rms / top * (rms / top)).max(1e-9);
    let rayleigh = |index: u8| {
        let share = f64::from(index) / f64::from(CURVE_POINTS);
        at(share, 2.0 * share / square * libm::exp(-share * share / square))
    };
    let curve: Vec<_> = (0..=CURVE_POINTS).map(rayleigh).collect();

    let wording = moment.wording;
    let path =
        |class, path: Path| el("path").class(class).set("d", &path.data(Camera::diagram(HEIGHT)));
    let mean = wording.measure(speeds.iter().sum::<f64>() / count, "m/s");
    let spoken = wording
        .fill("sandbox.histogram", &[("mean", &mean), ("rms", &wording.measure(rms, "m/s"))]);
    let picture = el("svg")
        .set("viewBox", "-200 -222 400 223")
        .set("role", "img")
        .set("aria-label", &spoken)
        .child(path("sandbox-bars", outline))
        .child(path("sandbox-curve", Path::through(&curve)));
    let tick = |speed: f64, unit| {
        el("span").text(&number::with_unit(&number::given(speed, wording.mark()), unit))
    };
    let entry = |class, name| el("li").child(el("i.swatch").class(class)).text(sight.say(name));
    el("div.sandbox-histogram")
        .child(
            el("ul.widget-legend")
                .child(entry("tone-1", "speeds"))
                .child(entry("tone-total", "rayleigh")),
        )
        .child(picture)
        .child(el("p").set("aria-hidden", "true").children([
            tick(0.0, ""),
            tick(top / 2.0, ""),
            tick(top, "m/s"),
        ]))
}
