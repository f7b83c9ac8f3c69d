//! What the build refuses.

use crate::check;

/// The options, the text that is blamed, and part of the message.
macro_rules! refused {
    ($($name:ident: $options:expr => $token:expr, $says:expr;)*) => {$(
        #[test]
        fn $name() {
            let errors = check($options).err().expect("it was accepted");
            assert_eq!(errors.len(), 1, "{errors:?}");
            assert_eq!(errors[0].token, $token);
            assert!(errors[0].message.contains($says), "{errors:?}");
        }
    )*};
}

refused! {
    an_unknown_name: ":variables: x\n:answer: x * y" => "y", "unknown name";
    commas: ":variables: x, y\n:answer: x" => "x, y", "separated by `;`";
    one_value: ":variables: m = 2 kg\n:answer: m" => "2 kg", "not a range";
    a_variable_twice: ":variables: x; x = 1..2\n:answer: x" => "x = 1..2", "twice";
    a_given_of_another_kind: ":given: m = 2 kg\n:variables: m\n:answer: m" => "m", "mismatched";
    unlike_terms: ":variables: m = 1..2 kg\n:answer: m + 1" => "+", "mismatched";
    an_answer_with_no_value: ":variables: x = -9..-1\n:answer: ln(x)" => "ln(x)", "too little";
    one_with_none_for_some_numbers: ":given: a = 0..5\n:variables: x\n:answer: x / a" => "x / a", "when a = 0";
    one_lost_in_rounding: ":variables: v = 10..300 m/s\n:answer: 1 / sqrt(1 - v^2 / c^2) - 1" => "1 / sqrt(1 - v^2 / c^2) - 1", "rounding";
    a_mistake_that_is_right: ":variables: x\n:answer: sqrt(x^2)\n:mistake: x" => "x", "always equals";
    one_that_is_right_up_to_a_constant: ":variables: x\n:up-to: constant\n:answer: ln(x)\n:mistake: ln(2 * x)" => "ln(2 * x)", "always equals";
    a_mistake_twice: ":variables: x\n:answer: x\n:mistake: 2 * x\n:mistake: x + x" => "x + x", "earlier";
    a_mistake_with_no_value: ":variables: x\n:answer: x\n:mistake: sqrt(-x)" => "sqrt(-x)", "no value";
    a_long_sum: ":variables: x\n:answer: sum(k,1,9000,sin(k*x)/k)" => "sum(k,1,9000,sin(k*x)/k)", "too much work";
    a_long_sum_in_a_mistake: ":variables: x\n:answer: x\n:mistake: sum(k,1,9000,k*x)" => "sum(k,1,9000,k*x)", "too much work";
    up_to_something_else: ":variables: x\n:up-to: sign\n:answer: x" => "sign", "up to";
    up_to_no_variable: ":variables: x\n:up-to: constant in y\n:answer: x" => "y", "not one of";
    an_absolute_tolerance: ":variables: x\n:tolerance: 0.1\n:answer: x" => "0.1", "percentage";
}

#[test]
fn an_author_is_told_to_drop_the_added_constant() {
    for name in ["C", "c"] {
        let options = format!(":variables: x\n:up-to: constant\n:answer: x^2/2 + {name}");
        assert!(check(&options).err().unwrap()[0].hint.contains(&format!("drop the `+ {name}`")));
    }
}

#[test]
fn an_answer_too_long_to_type() {
    let options = format!(":variables: x\n:answer: {}x", "x + ".repeat(100));
    assert!(check(&options).err().unwrap()[0].message.contains("reader's limit"));
}
