use super::*;
use crate::check::{Asked, Question};

type Options = &'static [(&'static str, &'static str)];

const CART: &str = "m = 2..5 kg at 2; u = 3 m/s";
const MOMENTUM: Options = &[("name", "p"), ("answer", "m * u")];
const FORCE: Options = &[("name", "F"), ("answer", "p / (0.5 s)")];
const WORK: Options = &[("answer", "F * (2 metres)")];

fn english() -> Wording {
    let lines = include_str!("../../../english.txt").lines();
    Wording::new(lines.filter_map(|line| line.split_once(" = ")), '.')
}

fn start(whole: Asked, parts: &[Asked]) -> Session {
    Session::new(
        Question::new(whole, parts, &|_| None, &Default::default()).unwrap().marking,
        english(),
    )
}

fn in_parts(given: &str, parts: &[Options]) -> Session {
    let parts: Vec<_> =
        parts.iter().map(|&options| Asked { options, ..Asked::default() }).collect();
    start(Asked { options: &[("given", given)], ..Asked::default() }, &parts)
}

impl Session {
    fn type_in(&mut self, part: usize, text: &str) {
        self.enter(part, Response { typed: text.to_owned(), ticked: Vec::new() });
    }

    fn answer(&mut self, part: usize, text: &str) -> &'static str {
        self.type_in(part, text);
        self.check(part);
        self.parts[part].outcome.unwrap().name()
    }

    fn shown(&self) -> Vec<String> {
        self.givens().map(|(_, text)| text.replace(['\u{a0}', '\u{202f}'], " ")).collect()
    }
}

/// The answers to the cart's parts in turn, and the verdict on the last.
macro_rules! cart {
    ($($name:ident: $answers:expr => $verdict:expr, $says:expr;)*) => {$(
        #[test]
        fn $name() {
            let mut session = in_parts(CART, &[MOMENTUM, FORCE, WORK]);
            let verdicts: Vec<_> =
                $answers.iter().enumerate().map(|(part, text)| session.answer(part, text)).collect();
            assert_eq!(verdicts.last(), Some(&$verdict));
            let message = &session.parts[verdicts.len() - 1].message;
            assert!(message.contains($says), "{message}");
        }
    )*};
}

cart! {
    a_slip_is_carried: ["5 kg m/s", "10 N"] => "follows", "for (a), so";
    a_slip_in_another_unit_is_carried: ["5000 g m/s", "0.01 kN"] => "follows", "(a)";
    the_true_answer_is_right_after_a_slip: ["5 kg m/s", "12 N"] => "right", "Correct";
    a_second_slip_is_wrong: ["5 kg m/s", "2.5 N"] => "wrong", "Not right";
    nothing_follows_from_no_answer: ["", "10 N"] => "wrong", "Not right";
    nothing_follows_from_the_wrong_unit: ["5 kg", "10 N"] => "wrong", "Not right";
    nothing_follows_from_a_right_answer: ["6 N s", "10 N"] => "wrong", "Not right";
    a_slip_is_carried_twice: ["5 N s", "10 N", "20 J"] => "follows", "for (a), (b), so";
    a_slip_is_carried_past_a_skipped_part: ["5 N s", "", "20 J"] => "follows", "for (a), so";
    the_latest_slip_is_the_one_carried: ["5 N s", "7 N", "14 J"] => "follows", "for (b), so";
    a_slip_that_was_left_behind_is_not_carried: ["5 N s", "7 N", "20 J"] => "wrong", "Not right";
}

#[test]
fn an_answer_follows_from_a_right_one_as_it_was_rounded() {
    let mut session = in_parts(
        "a = 10.04 m",
        &[&[("name", "x"), ("answer", "a")], &[("answer", "x - 9.9 metres")]],
    );
    assert_eq!(session.answer(0, "10.0 m"), "right");
    assert_eq!(session.answer(1, "0.100 m"), "follows");
    assert!(session.parts[1].message.contains("more figures"));
}

fn heats_by(rise: Options) {
    let heat: Options = &[("answer", "dT * 100 J/K")];
    let mut session = in_parts("T1 = 20 °C; T2 = 50 °C", &[rise, heat]);
    assert_eq!([session.answer(0, "30 °C"), session.answer(1, "3 kJ")], ["right"; 2]);
    assert_eq!([session.answer(0, "70 °C"), session.answer(1, "7 kJ")], ["wrong", "follows"]);
}

#[test]
fn a_rise_in_temperature_is_carried_as_a_rise() {
    heats_by(&[("name", "dT"), ("answer", "T2 - T1")]);
    heats_by(&[("name", "dT"), ("answer", "30 °C")]);
}

#[test]
fn a_frequency_is_carried_with_its_turns() {
    let mut session = in_parts(
        "T = 0.5 s",
        &[
            &[("name", "f"), ("answer", "1 / T"), ("unit", "Hz")],
            &[("answer", "f"), ("unit", "rpm")],
        ],
    );
    assert_eq!(
        [session.answer(0, "18.85 rad/s"), session.answer(1, "180 rpm")],
        ["wrong", "follows"]
    );
}

#[test]
fn an_answer_that_follows_still_needs_its_figures() {
    let mut session = in_parts(CART, &[MOMENTUM, &[("answer", "p / (0.5 s)"), ("sigfigs", "3")]]);
    session.answer(0, "4 N s");
    assert_eq!(session.answer(1, "8.00 N"), "follows");
}

#[test]
fn changing_an_answer_withdraws_what_followed_from_it() {
    let mut session = in_parts(CART, &[MOMENTUM, FORCE, WORK]);
    session.answer(0, "5 N s");
    session.answer(1, "10 N");
    session.answer(2, "24 J");
    assert_eq!(session.answer(0, "6 N s"), "right");
    assert_eq!((session.parts[1].outcome, session.is_complete()), (None, false));
    assert_eq!(session.parts[2].outcome, Some(Outcome::Right));
    session.answer(1, "12 N");
    assert!(session.is_complete());
}

#[test]
fn each_part_counts_its_own_attempts() {
    let mut session = in_parts(CART, &[MOMENTUM, FORCE]);
    for (part, text) in [(0, "1 N s"), (0, "6 N s"), (1, "12 N")] {
        session.answer(part, text);
    }
    assert_eq!(session.parts[0].message, "Correct, on attempt 2.");
    assert_eq!(session.parts[1].message, "Correct.");
}

#[test]
fn the_seed_of_other_numbers_brings_them_back() {
    let mut session = in_parts(CART, &[MOMENTUM, FORCE]);
    for entropy in 0..50 {
        let before = session.shown();
        session.answer(0, "6 N s");
        session.draw_another(entropy);
        assert_ne!(session.shown(), before);
        assert_eq!((session.parts[0].outcome, session.parts[0].response.typed.len()), (None, 0));

        let mut later = in_parts(CART, &[MOMENTUM, FORCE]);
        later.draw(session.seed().unwrap());
        assert_eq!(later.shown(), session.shown());
        assert_eq!(later.answer(1, &session.shown()[3]), "right");
    }
}

#[test]
fn a_huge_given_has_a_power_of_ten() {
    let mut session = in_parts("n = 2e20..3e20 step 1e20 at 2e20", &[&[("answer", "n")]]);
    session.draw_another(0);
    assert_eq!(session.notice, "New numbers: 3×10²⁰");
}

fn choices(shuffle: &'static str) -> Session {
    let options = [("shuffle", shuffle)];
    start(
        Asked { options: &options, choices: &[true, false, false, false], ..Asked::default() },
        &[],
    )
}

#[test]
fn no_seed_moves_a_fixed_choice() {
    let (options, choices) = (&[("shuffle", "true")], &[true, false, false]);
    let mut session = start(Asked { options, choices, fixed_choices: 1, ..Asked::default() }, &[]);
    let orders = (0..40).map(|seed| {
        session.draw(seed);
        session.order(0)
    });
    assert_eq!(
        orders.collect::<std::collections::BTreeSet<_>>(),
        [vec![0, 1, 2], vec![1, 0, 2]].into()
    );
}

#[test]
fn seeds_give_every_order_of_shuffled_choices_and_leave_others_alone() {
    let (mut shuffled, mut fixed) = (choices("true"), choices("false"));
    assert_eq!(shuffled.order(0), [0, 1, 2, 3]);
    let mut orders = std::collections::BTreeSet::new();
    for number in 0..300 {
        let seed = seed_of_address(&number.to_string(), "q");
        shuffled.draw(seed);
        fixed.draw(seed);
        orders.insert(shuffled.order(0));
        assert_eq!(fixed.order(0), [0, 1, 2, 3]);
    }
    assert_eq!(orders.len(), 24);
    assert!(shuffled.is_right_choice(0, 0) && !shuffled.is_right_choice(0, 1));
}

/// Readers have stored seeds, and teachers have handed them out.
#[test]
fn a_seed_gives_what_it_always_has() {
    let seed = seed_of_address("7", "cart");
    let (mut cart, mut shuffled) = (in_parts(CART, &[MOMENTUM]), choices("true"));
    cart.draw(seed);
    shuffled.draw(seed);
    assert_eq!(
        (seed, &*cart.shown()[0], shuffled.order(0)),
        (1_984_290_553, "3.1 kg", vec![2, 3, 1, 0])
    );
}

#[test]
fn a_part_starts_over_when_a_widget_changes_its_answer() {
    use carom_quantities::{Draft, NumericSource};

    let outside = |_: &str| Ok((2.0, "kg".to_owned()));
    let mut draft = Draft::new("", &outside, &Default::default()).unwrap();
    let answers = ["3 * w.m", "5 kg"]
        .map(|answer| draft.answer(NumericSource { answer, ..NumericSource::default() }).unwrap());
    let parts = answers.map(|answer| Kind::Numeric(Box::new(answer))).to_vec();
    let mut session =
        Session::new(Marking { numbers: draft.finish(&[]).unwrap(), parts }, english());
    assert_eq!(session.references().collect::<Vec<_>>(), ["w.m"]);
    assert_eq!([session.answer(0, "6 kg"), session.answer(1, "5 kg")], ["right"; 2]);
    session.follow_widgets(|_| Some(2.0));
    assert!(session.is_complete());
    session.follow_widgets(|_| Some(4.0));
    assert_eq!([session.parts[0].outcome, session.parts[1].outcome], [None, Some(Outcome::Right)]);
    assert_eq!(session.answer(0, "12 kg"), "right");
    assert!(session.echo(0).text.contains("12"));
}

const SPRING: &str = "m = 1..5 kg; k = 10..90 N/m";
const PERIOD: Options = &[("variables", SPRING), ("name", "T"), ("answer", "2 * pi * sqrt(m / k)")];

#[test]
fn an_expression_follows_from_an_earlier_one() {
    let mut session = in_parts("x = 1", &[PERIOD, &[("answer", "1 / T")]]);
    assert_eq!(session.answer(1, "√(k/m)/(2π)"), "right");
    assert_eq!(session.answer(1, "√(k/m)/π"), "wrong");
    assert_eq!(session.answer(1, "1/T"), "unreadable");
    assert_eq!(session.answer(0, "π√(m/k)"), "wrong");
    assert_eq!(session.answer(1, "√(k/m)/π"), "follows");
    assert_eq!(session.answer(1, "√(k/m)"), "wrong");
}

#[test]
fn a_number_follows_from_an_expression_whose_variables_are_given() {
    let mut session = in_parts("m = 4 kg; k = 16 N/m", &[PERIOD, &[("answer", "T")]]);
    assert_eq!(session.answer(1, "3.14 s"), "right");
    assert_eq!(session.answer(0, "π√(m/k)"), "wrong");
    assert_eq!(session.answer(1, "1.57 s"), "follows");
}

#[test]
fn an_expression_follows_from_a_number() {
    let slope: Options = &[("name", "b"), ("answer", "2 * a")];
    let mut session = in_parts("a = 3", &[slope, &[("variables", "x"), ("answer", "b * x")]]);
    assert_eq!(session.answer(1, "6x"), "right");
    assert_eq!(session.answer(0, "9"), "wrong");
    assert_eq!(session.answer(1, "9x"), "follows");
}

#[test]
fn parts_share_their_questions_variables() {
    let parts: [Options; 2] = [&[("answer", "k / m")], &[("answer", "2 kg")]];
    let parts = parts.map(|options| Asked { options, ..Asked::default() });
    let mut session =
        start(Asked { options: &[("variables", SPRING)], ..Asked::default() }, &parts);
    assert_eq!([session.answer(0, "k/m"), session.answer(1, "2000 g")], ["right", "right"]);
}

#[test]
fn an_expression_that_cannot_be_judged_costs_no_attempt() {
    let mut session = in_parts("x = 1", &[PERIOD]);
    assert_eq!(session.answer(0, "2π√(k/m)"), "unit");
    assert!(session.parts[0].message.contains("but the answer is in s."));
    assert_eq!(session.answer(0, "2π√(L/g)"), "unreadable");
    assert!(
        session.parts[0]
            .message
            .contains("“L” has a symbol that this question lacks. Write it in terms of m, k")
    );
    session.answer(0, "2π√(m/k)");
    assert_eq!(session.parts[0].message, "Correct.");
}

#[test]
fn an_expression_is_echoed_as_math_or_as_its_two_readings() {
    let mut session = in_parts("a = 1", &[&[("variables", "x"), ("answer", "x / 2")]]);
    session.type_in(0, "x/2");
    assert!(session.echo(0).html.contains("<mfrac>"));
    session.type_in(0, "1/2x");
    assert_eq!(session.echo(0).offers, ["(1/2)x", "1/(2x)"]);
    assert!(session.echo(0).offers_html.unwrap().iter().all(|html| html.contains("<mfrac>")));
}

#[test]
fn a_mistake_that_only_leniency_passes_gets_a_note() {
    let notes = |options: &[(&str, &str)], mistake| {
        let whole = Asked { options, mistakes: &[mistake], ..Asked::default() };
        let question = Question::new(whole, &[], &|_| None, &Default::default()).ok()?;
        Some(question.notes.iter().filter(|it| it.1.hint.contains(":tolerance:")).count())
    };
    assert_eq!(notes(&[("answer", "20 °C")], "20.4 °C"), Some(1));
    assert_eq!(notes(&[("answer", "20 °C")], "20.1 °C"), None);
    assert_eq!(notes(&[("answer", "104 m")], "100 m"), Some(1));
    assert_eq!(notes(&[("answer", "104 m")], "101 m"), Some(0));
    assert_eq!(notes(&[("answer", "104 m"), ("tolerance", "1%")], "100 m"), Some(0));
    assert_eq!(notes(&[("answer", "104 m"), ("sigfigs", "2")], "101 m"), Some(1));
    assert_eq!(notes(&[("answer", "104")], "100"), Some(0));
    assert_eq!(notes(&[("given", "x = 101..140 m"), ("answer", "x")], "100 m"), Some(0));
}

#[test]
fn a_required_unit_is_asked_for_by_name() {
    let part: Options = &[("answer", "n"), ("unit", "rad/s"), ("require-unit", "true")];
    let mut session = in_parts("n = 1200 rpm", &[part]);
    for typed in ["1200 rpm", "20 Hz"] {
        assert_eq!(session.answer(0, typed), "unit");
        assert!(session.parts[0].message.contains("in rad/s"));
    }
    assert_eq!(session.answer(0, "126 radians per second"), "right");
}

#[test]
fn a_part_that_follows_may_be_carried_with_all_its_figures() {
    let parts: [Options; 3] = [
        &[("name", "R"), ("answer", "50 ohm")],
        &[("name", "I"), ("answer", "U / R")],
        &[("answer", "I^2 * 220 ohm")],
    ];
    for power in ["6.4 W", "6.7 W"] {
        let mut session = in_parts("U = 12 V", &parts);
        session.answer(0, "68.75 ohm");
        assert_eq!(session.answer(1, "0.17 A"), "follows");
        assert_eq!(session.answer(2, power), "follows", "{power}");
    }
}
