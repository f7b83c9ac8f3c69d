//! Fits, against closed forms and certified values.

use carom_data::{Failure, Fit, Observation, fit};
use fastrand::Rng;
use libm::exp;

fn fitted(
    curve: fn(&[f64], f64) -> f64,
    points: &[(f64, f64)],
    errors: Option<&[f64]>,
    guess: &[f64],
) -> Result<Fit, Failure> {
    let observe = |(index, point): (usize, &(f64, f64))| Observation {
        value: point.1,
        error: errors.map(|it| it[index]),
    };
    let observations: Vec<_> = points.iter().enumerate().map(observe).collect();
    fit(&|parameters, index| curve(parameters, points[index].0), &observations, guess)
}

#[track_caller]
fn assert_near(found: &[f64], wanted: &[f64], tolerance: f64) {
    let is_near =
        found.iter().zip(wanted).all(|(it, wanted)| (it / wanted - 1.0).abs() < tolerance);
    assert!(is_near && found.len() == wanted.len(), "{found:?} is not {wanted:?}");
}

const LINE: fn(&[f64], f64) -> f64 = |p, x| p[0] + p[1] * x;
const POINTS: [(f64, f64); 4] = [(1.0, 2.1), (2.0, 3.9), (3.0, 6.2), (4.0, 7.8)];

/// The data and values are those of BoxBOD, in NIST's Statistical Reference Datasets.
/// From its first start, a bold search ends on a plateau.
#[test]
fn a_hard_problem_meets_its_certified_values_from_both_starts() {
    let points =
        [(1.0, 109.0), (2.0, 149.0), (3.0, 149.0), (5.0, 191.0), (7.0, 213.0), (10.0, 224.0)];
    for guess in [[1.0, 1.0], [100.0, 0.75]] {
        let found = fitted(|b, x| b[0] * (1.0 - exp(-b[1] * x)), &points, None, &guess).unwrap();
        assert_near(&found.parameters, &[213.809_408_89, 0.547_237_485_42], 1e-6);
        assert_near(&found.errors, &[12.354_515_176, 0.104_559_932_37], 1e-6);
        assert_near(&[found.chi2], &[1_168.008_876_6], 1e-9);
    }
}

#[test]
fn a_weighted_line_has_the_textbooks_errors_at_any_scale() {
    for seed in 0..100 {
        let random = &mut Rng::with_seed(seed);
        let [across, up] = [0; 2].map(|_| libm::pow(10.0, random.i32(-25..25).into()));
        let errors: Vec<_> = (0..8).map(|_| (0.1 + random.f64()) * up).collect();
        let points: Vec<_> = (0..8)
            .map(f64::from)
            .map(|x| (x * across, (3.0 + 2.0 * x + random.f64()) * up))
            .collect();
        let sum = |term: fn(f64, f64) -> f64| -> f64 {
            points.iter().zip(&errors).map(|(&(x, y), error)| term(x, y) / (error * error)).sum()
        };
        let (s, sx, sy) = (sum(|_, _| 1.0), sum(|x, _| x), sum(|_, y| y));
        let (sxx, sxy) = (sum(|x, _| x * x), sum(|x, y| x * y));
        let delta = s * sxx - sx * sx;
        let guess = random.choice([[0.0, 0.0], [1.0, 1.0], [up, up / across]]).unwrap();
        let found = fitted(LINE, &points, Some(&errors), &guess)
            .unwrap_or_else(|it| panic!("{it:?} from {guess:?} for {points:?}"));
        assert_near(
            &found.parameters,
            &[(sxx * sy - sx * sxy) / delta, (s * sxy - sx * sy) / delta],
            1e-6,
        );
        assert_near(&found.errors, &[(sxx / delta).sqrt(), (s / delta).sqrt()], 1e-6);
    }
}

#[test]
fn a_narrow_peak_far_from_zero_is_found() {
    let peak = |p: &[f64], x: f64| p[0] * exp(-(x - p[1]) * (x - p[1]) / (2.0 * p[2] * p[2]));
    let truth = [5.0, 656.281, 0.002];
    let points: Vec<_> =
        (0..40).map(|it| 656.27 + 0.0005 * f64::from(it)).map(|x| (x, peak(&truth, x))).collect();
    assert_near(
        &fitted(peak, &points, None, &[4.0, 656.28, 0.003]).unwrap().parameters,
        &truth,
        1e-7,
    );
}

#[test]
fn an_exact_line_through_zero_has_no_error() {
    let found = fitted(LINE, &[(1.0, 2.0), (2.0, 4.0), (3.0, 6.0)], None, &[1.0, 1.0]).unwrap();
    assert!(found.parameters[0].abs() < 1e-12 && found.errors.iter().all(|&it| it < 1e-12));
}

#[test]
fn the_scatter_needs_a_spare_point_and_errors_do_not() {
    let few = |errors| fitted(LINE, &POINTS[..2], errors, &[1.0, 1.0]);
    assert_eq!(few(None).unwrap_err(), Failure::TooFewPoints { needed: 3 });
    assert_near(&few(Some(&[0.1, 0.1])).unwrap().parameters, &[0.3, 1.8], 1e-9);
}

macro_rules! fails {
    ($($name:ident: $curve:expr, $guess:expr => $failure:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(fitted($curve, &POINTS, None, &$guess).unwrap_err(), $failure);
        }
    )*};
}

fails! {
    a_product: |p, x| p[0] + p[1] * p[2] * x, [1.0, 1.0, 3.0] => Failure::Indistinct(vec![1, 2]);
    a_factor_and_a_shift: |p, x| p[0] * exp(0.3 * x + p[1]), [1.0, 0.0] => Failure::Indistinct(vec![0, 1]);
    an_unused_parameter: |p, x| p[0] * x, [1.0, 1.0] => Failure::NoEffect(1);
    a_root_of_a_negative: |p, x| (p[0] - x).sqrt(), [2.5] => Failure::Undefined(2);
    a_minimum_at_infinity: |p, x| -exp(p[0]) * x, [1.0] => Failure::NoConvergence;
}
