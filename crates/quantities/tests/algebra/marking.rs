//! What typed expressions earn.

use carom_quantities::Finding::{Mistake, Right};
use carom_quantities::{Finding, Flaw, Misfit, Unclear};

use crate::{asking, question};

/// A question's options, and then each finding with the answers that must get it.
macro_rules! cases {
    ($($name:ident: $options:expr, $($finding:pat => $answers:expr),+;)*) => {$(
        #[test]
        fn $name() {
            let question = question($options);
            $(for typed in $answers {
                let found = question.mark(typed);
                assert!(matches!(found, $finding), "{typed}: {found:?}");
            })+
        }
    )*};
}

cases! {
    period: ":variables: m = 1..5 kg; k = 10..90 N/m\n:answer: 2 * pi * sqrt(m / k)",
        Right => [
            "2π√(m/k)", "2 pi sqrt(m)/sqrt(k)", "2*pi/(k/m)^(1/2)", "T = 2pisqrt(m/k).", "2π√m/√k", "2π√m/k",
            r"$2\pi\sqrt{\frac{m}{k}}$", r"2\pi\left(\dfrac mk\right)^{1/2}", "2 Pi Sqrt(m/k)",
            "2𝜋√(𝑚/𝑘)", "2π(m/k)^0,5", "2π[m/k]^½", "２π√（m／k）",
        ],
        Finding::Wrong(Flaw::Factor) => ["pi sqrt(m/k)"],
        Finding::Wrong(Flaw::Sign) => ["-2π√(m/k)"],
        Finding::Wrong(Flaw::Rounded) => ["6.28√(m/k)"],
        Finding::Misfit(Misfit::Other { .. }) => ["2π√(k/m)", "2π√(m)/k", "2π√k/m", "2"],
        Finding::Misfit(Misfit::Unlike) => ["2π√(m/k) + 1"],
        Finding::Misfit(Misfit::NotPlain) => ["sin(m)", "2^k"],
        Finding::Unclear(Unclear::UnknownSymbol(_)) => ["2π√(L/g)", "2π√(M/k)", "m2", "2π√(m/k) + C", "2 s"],
        Finding::Unclear(Unclear::Unclosed) => ["2π√(m/k", "2π√m/k)", r"\sqrt{m"],
        Finding::Unclear(Unclear::Unfinished) => ["2π√", "m/", "sin"],
        Finding::Unclear(Unclear::Equation) => ["T^2 = m/k", "2T = m", "T = m = k"],
        Finding::Unclear(Unclear::Empty) => ["", " ", "T ="];

    energy: ":variables: m = 1..5 kg; v = -9..9 m/s\n:answer: m * v^2 / 2\n:mistake: m * v^2\n:mistake: m * v",
        Right => ["1/2mv^2", "mv²/2", "0.5 m v v", "½mv²", "1/2 m v**2", r"\frac12 m v^{2}", ".5m.v^2", "5e-1mv^2"],
        Mistake(0) => ["mv^2"],
        Mistake(1) => ["vm"],
        Finding::Misfit(_) => ["(mv)^2/2", "1/(2mv^2)"];

    derivative: ":variables: x = -3..3\n:answer: 2 * x * sin(x) + x^2 * cos(x)",
        Right => ["2x sin x + x^2 cos x", "x(2sin(x)+x cos(x))", "2xsinx+x²cosx", "dy/dx = 2x sen x + x^2cos x", "f'(x) = 2 sin(x) x + cos(x) x^2"],
        Finding::Wrong(Flaw::Other) => ["2x cos x"],
        Finding::Wrong(Flaw::AddedConstant) => ["2x sin x + x^2 cos x + 0.001", "2x sin x + x^2 cos x + 1e-12"];

    signs_matter: ":variables: x = -3..3\n:answer: sqrt(x^2)",
        Right => ["abs(x)", "|x|", "||x||", "|-x|", "max(x, -x)", "x sgn x", "x^2/|x|", "if(x > 0 and x < 9, x, -x)"],
        Finding::Wrong(Flaw::InPart) => ["x"],
        Finding::Wrong(Flaw::Domain) => ["(√x)^2"];

    integral: ":variables: x\n:answer: ln(x) + x^3 / 3\n:up-to: constant",
        Right => ["ln x + x^3/3 + C", "ln(2x) + x^3/3", "c + ln|x| + x³/3", "ln(Cx) + x^3/3", "ln x + x^3/3 - C_1", "ln x + x^3/3 + const"],
        Finding::Wrong(_) => ["ln x + x^3 + C", "ln x + x^3/3 + Cx", "C ln x + x^3/3", "C", "ln x + x^3 + 1e40"],
        Finding::Wrong(Flaw::Sign) => ["-ln x - x^3/3 + 7"];

    an_added_constant_takes_any_dimension: ":variables: t = 0..9 s\n:answer: g * t^2 / 2\n:up-to: constant",
        Right => ["gt^2/2 + C", "1/2gt² + c"];

    a_constant_may_depend_on_the_other_variables: ":variables: x; a\n:answer: sin(a * x)^2 / (2 * a)\n:up-to: constant in x",
        Right => ["-cos^2(ax)/(2a) + C", "-cos(2ax)/(4a)"],
        Finding::Wrong(_) => ["sin^2(ax)/2"];

    a_plain_constant_may_not: ":variables: x; y\n:answer: x * y\n:up-to: constant",
        Finding::Wrong(_) => ["xy + y"];

    two_readings_that_both_fit: ":variables: x; y\n:answer: x / 2",
        Finding::Unclear(Unclear::Ambiguous(_)) => ["1/2x", "1/2 x", "e^2x", "√2x", "x^xy", "sin x y", "1/(x+1)(x+2)", "1,500x"],
        Right => ["(1/2)x", "1/2*x", "x/2", "0,5x"];

    dimensions_settle_a_root_and_a_power: ":variables: h = 1..9 m; t = 1..9 s; k = 1..2 1/s\n:answer: sqrt(2 * g * h) * exp(-k * t)",
        Right => ["√2gh e^-kt", "e^(-kt)√(2gh)", "sqrt(2hg)exp(-tk)"];

    dimensions_settle_an_argument: ":variables: A = 1..2 m; omega = 1..9 rad/s; t = 0..9 s\n:answer: A * omega * cos(omega * t)",
        Right => ["Aω cos ωt", "A omega cos omega t", "Aomegacos(omegat)", r"A\omega\cos\omega t"];

    names_in_any_spelling: ":variables: m1; m_2; omega0; v_max; Delta_T\n:answer: m1 + 2 * m_2 * omega0 + v_max / Delta_T",
        Right => ["m_1 + 2m2ω₀ + vmax/ΔT", "m₁ + 2 m₂ omega_0 + vₘₐₓ/DeltaT", r"m_{1} + 2m_2\omega_0 + v_{\text{max}}/\Delta T"],
        Finding::Unclear(Unclear::UnknownSymbol(_)) => ["m", "m3", "m12", "omega"];

    a_name_before_a_function: ":variables: a = 1..2 m; l = 1..2 m; theta = 0..90 °\n:answer: a * cos(theta) * l * g",
        Right => ["lg acosθ", "acos(theta)lg", "a l g sin(90° - θ)"];

    an_inverse_function: ":variables: a = 2..3; x = 0..1\n:answer: asin(x / a)",
        Right => ["asin(x/a)", "sin^-1(x/a)", "sin⁻¹(x/a)", r"\sin^{-1}(x/a)", "π/2 - acos(x/a)", "arccsc(a/x)"];

    a_restitution_is_no_exponent: ":variables: e = 0..1\n:answer: (1 + e)^2",
        Right => ["e^2+2e+1"];

    givens_by_name_or_value: ":given: n = 2..9 step 1 at 3\n:variables: x = -2..2\n:answer: n * x^(n - 1)",
        Right => ["3x^2", "n x^(n-1)"],
        Finding::Wrong(_) => ["4x^3"];

    a_number_needs_its_unit: ":given: u = 3 m/s\n:variables: t = 0..5 s\n:answer: u * t + g * t^2 / 2",
        Right => ["ut + ½gt²", "3 m/s t + (4.905 m/s^2) t^2", "300 cm/s * t + gt^2/2"],
        Finding::Misfit(Misfit::BareNumber) => ["3t + 4.905t^2"];

    temperatures: ":variables: T1 = 10..20 °C; T2 = 50..90 °C; dT = 1..9 °C\n:answer: (T2 - T1) * dT",
        Right => ["dT T2 - dT T1"];

    a_frequency: ":variables: f = 1..50 Hz; t = 0..1 s\n:answer: 2 * pi * f * sin(2 * pi * f * t)",
        Right => ["2πf sin 2πft"];

    a_widgets_value: ":variables: t = 0..5 s\n:answer: bounce.v1 * t",
        Right => ["-3.5 m/s t"];

    a_difference_of_logarithms: ":given: W = 3 J\n:variables: V1 = 1..2 L; V2 = 3..4 L\n:answer: W * ln(V2 / V1)",
        Right => ["W(ln V2 - ln V1)"],
        Finding::Misfit(Misfit::NotPlain) => ["W ln V2"];

    a_tolerance_admits_decimals: ":variables: x = -3..3\n:answer: pi * x - 1 / 3\n:tolerance: 1%",
        Right => ["3.14x - 0.333"],
        Finding::Wrong(_) => ["3x - 0.333"];

    symbols_that_are_missing_or_spare: ":variables: x; y; z\n:answer: x * y",
        Finding::Wrong(Flaw::Lacks(_)) => ["x", "x + y - y"],
        Finding::Wrong(Flaw::Extra(_)) => ["xyz"],
        Finding::Wrong(Flaw::NoValue) => ["xy/0", "√(-x)"],
        Right => ["xyz/z"];

    a_vague_value_proves_nothing: ":variables: x\n:answer: x",
        Finding::Wrong(_) => ["1e40 + 7 - 1e40", "x sin(1e30)", "0/0", "9^9^9^9^9"];

    a_given_worked_out_from_the_variables_is_private: ":given: m = 2 kg; k = 8 N/m; w = sqrt(k / m); T = 2 * pi / w; n = 1 + 1\n:variables: m = 1..5 kg; k = 1..9 N/m\n:answer: T",
        Right => ["2π√(m/k)", "nπ√(m/k)"],
        Finding::Unclear(Unclear::UnknownSymbol(_)) => ["T", "2π/w"];

    a_tolerance_forgives_no_wild_stretch: ":variables: x = 1..9\n:answer: x\n:tolerance: 1%",
        Right => ["1.005x"],
        Finding::Wrong(_) => ["if(x > 5 and x < 5.5, 100, x)"];

    log_may_be_common: ":variables: pKa; A; HA\n:answer: pKa + log10(A / HA)\n:mistake: pKa + ln(A / HA)\n:mistake: pKa - log10(A / HA)",
        Right => ["pKa + log(A/HA)", "pKa + log A - log HA", "pKa + log(A/HA)/ln 10", "pKa + log(A/HA, 10)"],
        Mistake(0) => ["pKa + ln(A/HA)"],
        Mistake(1) => ["pKa + log(HA/A)"];

    a_change_in_any_spelling: ":variables: m = 1..2 kg; ΔT = 1..9 K; T = 1..9 K\n:answer: m * c * ΔT",
        Right => ["m c deltaT", "m*c*delta T", "mcDelta T", "mcdT", "mc Δ T", "mcdelta_T"],
        Finding::Wrong(_) => ["mcT"];

    stand_ins: ":variables: omega; V0; V; R1; R2\n:answer: omega * V0 / R1 * R2",
        Right => ["wVo R2/R1", "w V_o/R1 x R2", "R2 x (w x V0)/R1"],
        Finding::Unclear(Unclear::UnknownSymbol(_)) => ["R1 x", "2x R1", "R1 x + R2", "W"];

    a_name_is_no_stand_in: ":variables: omega; w; x\n:answer: omega * x * w",
        Right => ["ω x w"],
        Finding::Wrong(_) => ["w x w", "ω w"];

    a_power_may_reach_past_a_line: ":variables: V0 = 1..9 V; R = 1..9 ohm; C = 1..2 F; t = 0..9 s\n:answer: V0 * (1 - exp(-t / (R * C)))",
        Right => ["V0(1-e^-t/RC)", "Vo - Vo e^-t/(RC)"],
        Finding::Misfit(_) => ["V0(1-e^(-t)/RC)", "V0(1-e^-t/R)"];

    so_may_a_logarithm: ":variables: W = 1..2 J; V1 = 1..2 L; V2 = 3..4 L\n:answer: W * ln(V2 / V1)",
        Right => ["W ln V2/V1"];

    an_argument_may_stop_short: ":variables: v0 = 1..9 m/s; theta = 0..90 °; t = 0..5 s\n:answer: v0 * sin(theta) * t - g * t^2 / 2",
        Right => ["v0sinθt - 1/2gt^2", "vosinthetat-gt²/2"],
        Finding::Wrong(_) => ["v0cosθt"],
        Finding::Misfit(_) => ["v0sin(θt)"];

    the_usual_reach_needs_no_asking: ":variables: x\n:answer: sqrt(x) / 2 + exp(x) / 2 + sin(x) / 2",
        Right => ["√x/2 + e^x/2 + sin x/2"];

    an_integral_may_demand_the_modulus: ":variables: x = -3..3\n:answer: ln(abs(x))\n:up-to: constant",
        Right => ["ln|x| + C", "ln|2x|", "ln(x^2)/2", "ln(k|x|)"],
        Finding::Wrong(Flaw::Domain) => ["ln x + C"];

    or_only_allow_it: ":variables: x = -3..3\n:answer: ln(x)\n:up-to: constant",
        Right => ["ln|x| + C", "ln x + C"];

    a_sum_that_was_given_up_is_not_called_wrong: ":variables: x\n:answer: x",
        Finding::Unclear(Unclear::TooMuchWork) => ["sum(k,1,9000,x/9000)"];

    long_sums: ":variables: x; y; z\n:answer: sum(k, 1, 300, sin(k * x) / k)",
        Right => ["sum(j,1,300,sin(j x)/j)"],
        Finding::Unclear(Unclear::TooMuchWork) => ["sum(k,1,1600,sin(k x))", "sum(k,1,1400,(-x)^(k/97))", "sum(i,1,1e9,sum(j,1,1e9,(i+j)!))"];

    zero: ":variables: m = 1..5 kg\n:answer: 0",
        Right => ["0", "m - m"],
        Finding::Wrong(_) => ["1e-30 m"];
}

/// The variables and the answer, then expressions that are the same, then ones that are not.
macro_rules! sameness {
    ($($name:ident: $variables:expr, $answer:expr, $same:expr, $other:expr;)*) => {$(
        #[test]
        fn $name() {
            let question = asking($variables, $answer);
            for typed in $same {
                assert_eq!(question.mark(typed), Right, "{typed}");
            }
            for typed in $other {
                let found = question.mark(typed);
                assert!(matches!(found, Finding::Wrong(_)), "{typed}: {found:?}");
            }
        }
    )*};
}

sameness! {
    double_angle: "x = -9..9", "sin(2 * x)", ["sin 2x", "2 sin x cos x", "sin 2 x", "2tan x/sec^2 x"], ["sin(2)x", "sin x^2"];
    squared_sine: "x = -9..9", "sin(x)^2", ["sin^2 x", "sin²x", "1 - cos^2(x)", "1/csc(x)^2"], ["sin sin x"];
    decay: "x = -9..9", "exp(-x)", ["e^-x", "e⁻ˣ", "1/e^x", "cosh x - sinh x"], ["e^x"];
    eulers_number: "x", "2 * exp(1) - 1 + x", ["2e - 1 + x", "x + 2e^1 - 1"], ["2e-1 + x"];
    logarithms: "x", "log(x, 2)", ["log_2 x", "log₂x", "log2(x)", "ln x/ln 2", "lg(x)/log10(2)"], ["log 2x", "log_3(x)"];
    hyperbolic: "x = -9..9", "asinh(x)", ["ln(x + √(x²+1))", "sinh^-1 x", "artanh(x/√(1+x^2))"], ["1/sinh x"];
    odd_roots: "x = -9..9", "cbrt(x)", ["x^(1/3)", "∛x", r"\sqrt[3]{x}"], ["|x|^(1/3)"];
    factorials: "n", "(n + 1)!", ["(n+1)n!", "(n+2)!/(n+2)"], ["n! + 1"];
    large_factorials: "n = 200..900 step 1", "binomial(n, 2)", ["n(n-1)/2", "n!/(2(n-2)!)"], ["n(n+1)/2"];
    whole_numbers: "n = 1..20 step 1", "cos(n * pi)", ["(-1)^n"], ["-1", "1"];
    a_series_term: "n; x", "(-1)^n * x^n * binomial(2 * n, n) / n!", ["(-x)^n (2n)!/(n!)^3"], ["x^n (2n)!/(n!)^3"];
    whole_numbers_unasked: "n", "sum(k, 1, n, k)", ["n(n+1)/2"], ["n^2/2"];
    large_powers: "x; a", "(x - a)^6000", ["(a-x)^6000"], ["(x-a)^5999", "0", "(x+a)^6000"];
    underflow: "x = 1..2", "exp(-5000 * x)", ["1/e^(5000x)"], ["0", "e^(-5001x)", "2e^(-5000x)"];
    overflow: "x = 900..999", "sinh(x) / cosh(x)", ["tanh x"], ["2"];
    cancellation: "x = 0..2", "(x - 1)^6", ["x^6-6x^5+15x^4-20x^3+15x^2-6x+1"], ["x^6-6x^5+15x^4-20x^3+15x^2-6x+1.000000001"];
    tiny_quantities: "m = 1e-31..9e-31 kg", "m * c^2", ["mc²"], ["mc^2 (1 + 1e-10)", "0"];
    a_narrow_domain: "x", "sqrt(x - 300)", ["(x-300)^0.5"], ["√x - √300"];
    a_narrower_domain_is_wrong: "x = -3..3", "ln(x^2)", ["2 ln|x|"], ["2 ln x"];
    a_wider_domain_is_right: "x = -3..3", "2 * ln(x)", ["ln(x^2)"], ["ln(x)^2"];
    a_hole_is_no_fault: "n = -3..3 step 1", "n + 1", ["(n^2 - 1)/(n - 1)"], ["n - 1"];
    pieces: "x = 0..10", "if(x < 0.05, 0, x)", ["x (x >= 0.05)"], ["x"];
    steps: "x = -5..5", "floor(x)", ["ceil(x) - 1", "x - mod(x, 1)"], ["round(x)"];
    a_fast_wave: "x", "cos(1200 * pi * x)", ["1 - 2sin^2(600πx)"], ["cos(1202πx)"];
    a_limit_is_not_the_function: "x", "tanh(50 * x)", ["1 - 2/(e^(100x) + 1)"], ["1"];
}

#[test]
fn each_offer_is_a_reading_that_needs_no_asking() {
    let question = asking("x", "x / 2");
    let offers = ["(1/2)x", "1/(2x)"].map(str::to_owned);
    assert_eq!(question.mark("1/2x"), Finding::Unclear(Unclear::Ambiguous(offers)));
}

#[test]
fn a_line_may_stop_at_a_gap() {
    let question = asking("m = 1..5 kg; k = 1..9 N/m", "sqrt(k / m) / (2 * pi)");
    let Finding::Unclear(Unclear::Ambiguous(offers)) = question.mark("1/2π √(k/m)") else {
        panic!()
    };
    assert_eq!(offers.map(|it| question.mark(&it)), [Finding::Wrong(Flaw::Factor), Right]);
}

#[test]
fn the_symbol_at_fault_is_named() {
    let question = asking("x; omega", "x * omega");
    assert_eq!(question.mark("x"), Finding::Wrong(Flaw::Lacks("ω".into())));
    assert_eq!(question.mark("2 + xq"), Finding::Unclear(Unclear::UnknownSymbol("xq".into())));
}

#[test]
fn the_symbols_to_use_include_the_answers_constants() {
    let question = asking("L = 1..2 m", "2 * pi * sqrt(L / g)");
    let symbols: Vec<_> = question.algebra.symbols().map(|name| name.text).collect();
    assert_eq!(symbols, ["L", "g"]);
}

#[test]
fn length_and_depth_are_limited() {
    let question = asking("x", "x");
    let nested = |open: &str, close: &str| format!("{}x{}", open.repeat(60), close.repeat(60));
    for typed in [
        "x+".repeat(5000),
        nested("(", ")"),
        nested("√", ""),
        nested("-", ""),
        nested("x^", ""),
        nested("sin ", ""),
    ] {
        assert_eq!(question.mark(&typed), Finding::Unclear(Unclear::TooLong), "{typed}");
    }
}

#[test]
fn work_is_limited() {
    let question = asking("x", "x");
    for typed in
        ["sum(i,1,1e9,sum(j,1,1e9,(i+j)!))".to_owned(), "1/2x+".repeat(59) + "x", "x".repeat(300)]
    {
        assert_ne!(question.mark(&typed), Right);
    }
}

#[test]
fn both_dimensions_are_named() {
    let misfit = Misfit::Other { found: "kg^(1/2)".into(), wanted: "kg".into() };
    assert_eq!(asking("m = 1..5 kg", "m").mark("√m"), Finding::Misfit(misfit));
}
