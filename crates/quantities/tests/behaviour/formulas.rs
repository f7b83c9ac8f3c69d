//! The expression language.

use carom_quantities::NumericSource;

use crate::{check, close, source};

const GIVEN: &str = "m = 2 kg; u = 36 km/h; t = 4 s; θ = 60°; k = 8 N/m; n = 3; h = 5 m";

fn with_givens(answer: &str) -> NumericSource<'_> {
    NumericSource { given: Some(GIVEN), ..source(answer) }
}

#[test]
fn formulas_have_values_and_units() {
    #[rustfmt::skip]
    let table = [
        ("1 + 2 * 3", 7.0, ""), ("-2^2", -4.0, ""), ("2^3^2", 512.0, ""), ("2**-1", 0.5, ""), ("8 / 4 / 2", 1.0, ""),
        ("1 − 2 − 3", -4.0, ""), ("0.1 + 0.2 - 0.3", 0.0, ""), ("cos(90°)", 0.0, ""), ("log10(1000)", 3.0, ""),
        ("max(1, n, 2)", 3.0, ""), ("mod(-1, n)", 2.0, ""), ("if(n >= 3, 1, 1/0)", 1.0, ""), ("cbrt(-8)", -2.0, ""),
        ("e^(n - 3)", 1.0, ""), ("2 * pi / π", 2.0, ""), ("n²", 9.0, ""), ("tanh(1000)", 1.0, ""),
        ("1/2 * m * u^2", 100.0, "J"), ("m * u", 20.0, "kg·m/s"), ("u * cos(θ)", 18.0, "km/h"), ("2 * m", 4.0, "kg"),
        ("sqrt(k) / sqrt(m)", 2.0, "s⁻¹"), ("1/t", 0.25, "s⁻¹"), ("m * 9.8 m/s^2", 19.6, "N"), ("9.8 m / s^2 * m * h", 98.0, "J"),
        ("20 metres / t", 18.0, "km/h"), ("90° - θ", 30.0, "°"), ("atan2(h, h)", 45.0, "°"), ("max(0, -h)", 0.0, "m"),
        ("if(n > 1 and not n > 5, 1, 2)", 1.0, ""), ("n < 1 or n == 3", 1.0, ""), ("n != 3 and 1/0 > sqrt(-1)", 0.0, ""),
        ("not n < 1 and n < 1", 0.0, ""), ("n > 1 or n < 1 and n < 1", 1.0, ""), ("hypot(h, 12 m)", 13.0, "m"), ("hypot(1, 2, 2)", 3.0, ""),
        ("sum(k, 1, n, k^2)", 14.0, ""), ("sum(i, 1, n, sum(j, 1, i, j * h))", 50.0, "m"), ("sum(k, 1, 0, k) + 1", 1.0, ""),
        ("sum(k, 1, 2, e^k)", 10.107_337_927_389_695, ""), ("hypot(0, h)", 5.0, "m"), ("h + 2 m", 7.0, "m"), ("h / (1 m)", 5.0, ""),
        ("m * 4200 J/(kg K) * 2 K", 16_800.0, "J"), ("m * 3 (J/kg)", 6.0, "J"), ("8 J/(m * h)", 0.8, "m/s²"), ("6 J/(2 kg) * m", 6.0, "J"),
        ("0.2 /s * t", 0.8, ""), ("0.2/s * t", 0.8, ""), ("t * 30 / min", 2.0, ""), ("2 /s^2 * h", 10.0, "m/s²"), ("2 /L * 3 L", 6.0, ""),
        ("3 /(kg s) * m * t", 24.0, ""), ("8 /t * t", 8.0, ""), ("2 /s / n * t * 3", 8.0, ""), ("2 /e^(n - 3)", 2.0, ""), ("2 /min(n, 4) * 3", 2.0, ""),
        ("bounce.v1", -3.5, "m/s"), ("m * bounce.v1", -7.0, "kg·m/s"),
    ];
    for (formula, value, unit) in table {
        let question =
            check(with_givens(formula)).unwrap_or_else(|errors| panic!("{formula}: {errors:?}"));
        assert!(close(question.answer(), value), "{formula} gave {}", question.answer());
        assert_eq!(question.unit().label(), unit, "{formula}");
    }
}

#[test]
fn a_fault_is_found_at_its_token() {
    #[rustfmt::skip]
    let table = [
        ("m * v", "v", "unknown name"), ("1 - e^2", "e", "unknown name"), ("sqr(n)", "sqr", "unknown function"),
        ("n * 2/T", "T", "unknown name"), ("n * 2 / L", "L", "unknown name"),
        ("m + u", "+", "mismatched dimensions"), ("sin(t)", "sin", "mismatched dimensions"), ("m^n", "^", "mismatched dimensions"),
        ("sqrt(m)", "sqrt(m)", "mismatched dimensions"), ("90 - θ", "-", "an angle on one side"),
        ("2 n", "n", "expected an operator"), ("n (1 + n)", "(", "expected an operator"), ("2 m", "2 m", "could be a unit"),
        ("n * (1 + n", "(", "never closed"), ("n *", "n *", "ends where"), ("n * 1,5", ",", "expected an operator"),
        ("sin n", "sin", "needs brackets"), ("atan2(n)", "atan2", "takes two"), ("other.v1", "other.v1", "no such widget"),
        ("1,500 kg", "1,500 kg", "two ways"), ("3 ms^-1", "3 ms^-1", "two ways"), ("3 furlongs", "furlongs", "unknown unit"),
        ("sum(1, n, n)", "sum", "name for its index"), ("sum(k, 1, n)", "sum", "takes four"), ("sum(k, 1, h, k)", "sum", "mismatched"),
        ("sum(k, 1, 1e9, k)", "sum", "10000 terms"), ("sum(i, 1, 2, i) + i", "i", "unknown name"), ("n = 3", "=", "expected an operator"),
        ("sum(i, 1, 9999, sum(j, 1, 9999, 1))", "sum(i, 1, 9999, sum(j, 1, 9999, 1))", "not a finite"), ("h and n", "and", "mismatched"),
        ("0.5 m * u^2", "0.5 m", "could be a unit"), ("m + 2 m", "+", "mismatched"),
        ("1/0", "1/0", "not a finite"), ("max(1, sqrt(-1))", "max(1, sqrt(-1))", "not a finite"), ("", "", "missing"),
    ];
    for (formula, token, message) in table {
        let errors = check(with_givens(formula)).expect_err(formula);
        assert!(
            errors[0].token == token && errors[0].message.contains(message),
            "{formula}: {errors:?}"
        );
    }
}

#[test]
fn length_and_depth_have_limits() {
    let nested = |depth| format!("{}n{}", "(".repeat(depth), ")".repeat(depth));
    let message = |formula: &str| check(with_givens(formula)).unwrap_err()[0].message.clone();
    assert!(check(with_givens(&nested(50))).is_ok());
    assert!(check(with_givens(&["n"; 500].join("+"))).is_ok());
    for formula in [nested(51), "-".repeat(900) + "n", ["n"; 400].join("^")] {
        assert!(message(&formula).contains("50 levels"));
    }
    assert!(message(&nested(100_000)).contains("1000 characters"));
}
