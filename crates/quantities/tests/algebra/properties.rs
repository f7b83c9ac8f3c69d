//! Seeded tests over expressions and texts made at random.

use carom_quantities::{Finding, Unclear};
use fastrand::Rng;

use crate::asking;

const VARIABLES: &str = "x = -3..3; y = 0.5..4";

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Each is one way to write a value, and then others, in terms of `A` and `B`.
const IDENTITIES: [&[&str]; 10] = [
    &["A + B", "B + A", "A - (-B)"],
    &["A - B", "-(B - A)"],
    &["A * B", "B A", "((A + B)^2 - (A - B)²)/4"],
    &["A / (B^2 + 1)", "A (1 + B B)^-1"],
    &["sin(A)", "cos(π/2 - A)", "2 sin(A/2) cos(A/2)"],
    &["cos(A)^2", "1 - sin^2 A", "(1 + cos(2A))/2"],
    &["abs(A)", "√(A²)", "|A|"],
    &["exp(A / 9)", "e^(A/9)", "1/exp(-A/9)"],
    &["ln(A^2 + 2)", "2 ln √(2 + A^2)"],
    &["A^3", "A A²", "A^4/A"],
];

/// An author's formula, and a reader's that is the same by identities.
fn pair(rng: &mut Rng, depth: u32) -> [String; 2] {
    if depth == 0 {
        return [pick(rng, &["x", "y", "x", "y", "2", "0.7"]); 2].map(str::to_owned);
    }
    let forms = IDENTITIES[rng.usize(..IDENTITIES.len())];
    let forms = [forms[0], pick(rng, forms)];
    let shallower = rng.u32(..depth);
    let [a, b] = [pair(rng, depth - 1), pair(rng, shallower)];
    [0, 1].map(|side| {
        forms[side].replace('A', &format!("({})", a[side])).replace('B', &format!("({})", b[side]))
    })
}

/// Those that a reader could type. The added `y` keeps them from being zero.
fn pairs(seed: u64) -> impl Iterator<Item = [String; 2]> {
    let mut rng = Rng::with_seed(seed);
    let pairs = std::iter::repeat_with(move || pair(&mut rng, 3).map(|it| it + " + y / 7"));
    // `A^4/A` has no value where `A` is always zero.
    pairs
        .filter(|it| it[1].chars().count() < 200 && !(it[1].contains("^4/") && it[0].contains('-')))
        .take(80)
}

#[test]
fn a_rewriting_by_identities_stays_right() {
    for [answer, typed] in pairs(1) {
        assert_eq!(asking(VARIABLES, &answer).mark(&typed), Finding::Right, "{answer} as {typed}");
    }
}

#[test]
fn a_perturbed_one_is_wrong() {
    let mut rng = Rng::with_seed(2);
    for [answer, typed] in pairs(2) {
        let change =
            pick(&mut rng, &["(A) * 1.000001", "-(A)", "(A)(1 + x/1e6)", "(A) sign(x + 2.5)"]);
        let typed = change.replace('A', &typed);
        let found = asking(VARIABLES, &answer).mark(&typed);
        assert!(matches!(found, Finding::Wrong(_)), "{answer} as {typed}: {found:?}");
    }
}

#[test]
fn the_line_that_is_shown_means_what_was_typed() {
    for [answer, typed] in pairs(3) {
        let question = asking(VARIABLES, &answer);
        let shown = question.algebra.read(&typed, '.', &question.numbers).unwrap().text;
        assert_eq!(question.mark(&shown), Finding::Right, "{typed} as {shown}");
    }
}

#[rustfmt::skip]
const PIECES: [&str; 64] = [
    "x", "y", "x", "y", "e", "pi", "π", "g", "m", "2", "0", "10", "0.5", "1e308", "1,000", ".", ",", " ", " ",
    "+", "-", "*", "/", "/", "^", "^", "(", "(", ")", ")", "|", "!", "=", "<", "&", "_", "'", "²", "⁻", "ˣ", "₁",
    "½", "√", "∜", "°", "sin", "ln", "log", "log_", "sqrt", "max(", "sum(k,1,", "if(", " and ", "not ",
    r"\frac", r"\sqrt[", r"\", "{", "}", "]", "\u{0}", "\u{202e}", "😀",
];

#[test]
fn any_text_is_marked_and_any_offer_leads_to_a_reading() {
    let question = asking(VARIABLES, "x * y * g / (1 m/s^2)");
    let read = |text: &str| question.algebra.read(text, '.', &question.numbers);
    let mut rng = Rng::with_seed(4);
    let (mut readable, mut asked) = (0, 0);
    for round in 0..12_000 {
        let count = rng.usize(1..if round % 20 == 0 { 120 } else { 8 });
        let mut text: String = (0..count).map(|_| pick(&mut rng, &PIECES)).collect();
        for times in 0.. {
            let Err(Unclear::Ambiguous(offers)) = read(&text) else { break };
            assert!(times < count, "{text}");
            text = offers[rng.usize(..2)].clone();
            asked += 1;
        }
        if let Ok(notation) = read(&text) {
            let tags = notation.mathml.split('<').skip(1);
            assert!(
                tags.into_iter().all(|tag| tag.trim_start_matches('/').starts_with('m')),
                "{text}"
            );
            readable += 1;
            if readable % 8 == 0 {
                assert!(!matches!(question.mark(&text), Finding::Unclear(_)), "{text}");
            }
        }
    }
    assert!(readable > 400 && asked > 5, "{readable} readable, {asked} asked");
}
