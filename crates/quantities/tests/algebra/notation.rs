//! How a typed expression is shown.

use carom_quantities::Notation;

use crate::asking;

fn set(typed: &str, decimal_mark: char) -> Notation {
    let question = asking("x; y; omega0", "x");
    question.algebra.read(typed, decimal_mark, &question.numbers).unwrap()
}

macro_rules! shown {
    ($($name:ident: $typed:expr => $text:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_eq!(set($typed, '.').text, $text);
        }
    )*};
}

shown! {
    a_fraction_before_a_factor: "½xy²" => "(1/2) x y^2";
    an_arguments_reach: "sin 2x cos x/2" => "sin(2 x) cos(x)/2";
    a_power_of_a_function: "sin^2 x + sin^-1 x" => "sin^2(x) + arcsin(x)";
    log_is_natural: "log x + log_2 x" => "ln(x) + log_2(x)";
    brackets_that_matter: "((x)) - (y - 1)*-2" => "x − (y − 1) (−2)";
    a_power_of_ten: "1.50e-3 omega0" => "1.50×10^(−3) ω₀";
}

#[test]
fn it_has_the_structure_of_math() {
    let [x, two] = [r#"<mi class="letter">x</mi>"#, "<mn>2</mn>"];
    assert_eq!(set("x²/2", '.').mathml, format!("<mfrac><msup>{x}{two}</msup>{two}</mfrac>"));
}

#[test]
fn a_fraction_in_a_power_stays_on_one_line() {
    let notation = set("e^(-x/(2y)) + x^((1/2)y)", '.');
    assert!(!notation.mathml.contains("mfrac"));
    assert_eq!(notation.text, "e^(−x/(2 y)) + x^((1/2) y)");
}

#[test]
fn it_has_the_readers_decimal_mark() {
    assert_eq!(set("0.5", ',').mathml, "<mn>0,5</mn>");
}

#[test]
fn a_sign_is_never_markup() {
    assert!(set("x<y", '.').mathml.contains("<mo>&lt;</mo>"));
}
