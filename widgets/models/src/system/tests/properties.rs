use carom_quantities::{Pack, Reader, Writer};
use fastrand::Rng;

use super::*;

const DOUBLE_PENDULUM: &str = "given: p = -3..3; q = -3..3\ntime: t = 0..20
    start: a = p; b = q; a' = 0; b' = 0
    let: c = cos(a - b); s = sin(a - b); f = -s * b'^2 - 2 * sin(a); h = s * a'^2 - sin(b)
    rate: a'' = (f - c * h) / (2 - c^2); b'' = (2 * h - c * f) / (2 - c^2)
    let: E = a'^2 + b'^2 / 2 + c * a' * b' - 2 * cos(a) - cos(b)";

const BILLIARD: &str = "given: p = -0.7..0.7; q = -3..3\ntime: t = 0..30
    start: x = p; y = 0; x' = q; y' = 1\nrate: y'' = -1
    let: out = x * x' + y * y'; room = 1 - hypot(x, y); E = (x'^2 + y'^2) / 2 + y
    when: room < 0 then x' = x' - 2 * out * x; y' = y' - 2 * out * y";

const SHAKEN_BALL: &str = "given: e = 0..0.9; A = 0..2; mu = 0..1\ntime: t = 0..20
    start: y = 1; y' = 0; x = 0; x' = 0\nrate: y'' = -1; x'' = A * cos(t) - x - mu * sign(x')
    let: room = y - A * sin(t)\nwhen: room < 0 then y' = A * cos(t) - e * (y' - A * cos(t))";

/// The model's runs for some seeded settings.
fn runs(text: &str) -> impl Iterator<Item = (Vec<f64>, Run)> {
    let system = run(text).system;
    (0..12).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let spans = system.givens.iter().map(|given| given.span);
        let values: Vec<_> = spans.map(|it| it.min + rng.f64() * (it.max - it.min)).collect();
        let solution = system.solve(&values);
        (values, Run { system: system.clone(), solution })
    })
}

#[test]
fn energy_is_kept_through_chaos_and_through_bounces() {
    for (values, run) in runs(DOUBLE_PENDULUM).chain(runs(BILLIARD)) {
        assert_eq!(run.ending(), Ending::Complete, "{values:?}");
        for slots in run.solution.samples(300) {
            near(slots[run.system.slot("E").unwrap()], run.at("E", 0.0), 1e-7);
        }
    }
}

#[test]
fn nothing_passes_through_a_wall() {
    for (values, run) in runs(BILLIARD).chain(runs(SHAKEN_BALL)) {
        assert_eq!(run.ending(), Ending::Complete, "{values:?}");
        assert!(run.least("room") > -1e-7, "{values:?}");
    }
}

#[test]
fn a_moment_reads_the_same_however_it_is_reached() {
    for (values, run) in runs(SHAKEN_BALL) {
        let mut times: Vec<_> = (0..200).map(|tenth| f64::from(tenth) / 10.0).collect();
        times.extend(run.solution.events());
        let mut readings: Vec<_> =
            times.iter().map(|&time| (time, run.solution.at(time))).collect();
        Rng::with_seed(1).shuffle(&mut readings);
        let again = run.system.solve(&values);
        for (time, slots) in readings {
            assert_eq!(again.at(time), slots);
        }
    }
}

#[test]
fn samples_are_in_order_and_hold_both_ends() {
    for ((_, run), most) in runs(SHAKEN_BALL).zip([8, 50, 999, 2400].into_iter().cycle()) {
        let times: Vec<_> = run.solution.samples(most).iter().map(|slots| slots[3]).collect();
        assert!(times.is_sorted() && times.len() <= most && times.len() > most / 2);
        assert_eq!([times[0], times[times.len() - 1]], [0.0, 20.0]);
    }
}

struct Packed(System);

impl Pack for Packed {
    fn write(&self, writer: &mut Writer) {
        writer.put(&self.0);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.take().map(Self)
    }
}

#[test]
fn a_packed_system_gives_the_same_bits() {
    for (values, run) in runs(BILLIARD).take(3) {
        let unpacked = Packed::unpack(&Packed(run.system).pack()).unwrap().0;
        assert_eq!(unpacked.solve(&values).samples(100), run.solution.samples(100));
    }
}
