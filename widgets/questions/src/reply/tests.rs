use carom_quantities::NumericSource;

use super::*;

fn english() -> Wording {
    let lines = include_str!("../../../english.txt").lines();
    Wording::new(lines.filter_map(|line| line.split_once(" = ")), '.')
}

fn question(answer: &str, given: Option<&str>) -> Numeric {
    let source = NumericSource { answer, given, unit: None, tolerance: None, mistakes: &[] };
    Numeric::new(source, &|_| unreachable!("it names no widget")).unwrap()
}

macro_rules! typed {
    ($($name:ident: $typed:expr => $verdict:expr, $says:expr;)*) => {$(
        #[test]
        fn $name() {
            let reply = Reply::to_typed(&question("2 m/s", None), $typed, &english());
            assert_eq!(reply.outcome.name(), $verdict);
            assert_eq!(reply.outcome.costs_attempt(), ["right", "wrong"].contains(&$verdict));
            assert!(reply.text.contains($says), "{}", reply.text);
        }
    )*};
}

typed! {
    another_unit_is_right: "7.2 km/h" => "right", "Correct.";
    a_dropped_sign_is_named: "-2 m/s" => "wrong", "sign";
    a_power_of_ten_is_named: "2 cm/s" => "wrong", "power of ten";
    a_missing_unit_is_free: "2" => "unit", "Add a unit";
    a_unit_of_another_kind_is_free: "2 kg" => "unit", "different kind";
    an_unknown_unit_is_quoted: "2 blips" => "unreadable", "“blips”";
    nothing_typed_is_free: " " => "unreadable", "Type an answer";
}

#[test]
fn a_later_right_answer_gives_its_attempt() {
    let reply = |typed| Reply::to_typed(&question("2 m", None), typed, &english());
    assert_eq!(reply("2 m").on_attempt(3, &english()).text, "Correct, on attempt 3.");
    assert_eq!(reply("7 m").on_attempt(3, &english()).text, "Not right. Try again.");
}

#[test]
fn some_of_the_right_choices_are_incomplete_and_show_their_feedback() {
    let reply = Reply::to_choices(&[true, false, true], &[false, false, true], &english());
    assert_eq!((reply.outcome, reply.feedback), (Outcome::Wrong, vec![2]));
    assert!(reply.text.contains("more to choose"));
}

#[test]
fn an_ambiguous_comma_offers_both_readings() {
    let (text, offers) = echo(&question("2 m", None), "1,500 m", &english());
    assert_eq!(text, "Which do you mean?");
    assert!(offers[0] != offers[1] && offers.iter().all(|offer| offer.ends_with('m')));
}
