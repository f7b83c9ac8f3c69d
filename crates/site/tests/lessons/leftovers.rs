//! Markup that survives into the visible text is told at its place.

use carom_site::Level;

use crate::built::Built;

fn is_told(line: &str, token: &str) {
    let built = Built::for_tutors(&format!("# A\n\nFirst line,\n{line}\n"));
    let [problem] = &built.problems[..] else { panic!("{:?}", built.problems) };
    assert_eq!((problem.level(), problem.line), (Level::Note, 4), "{problem:?}");
    assert_eq!(&problem.quote[problem.underline.clone()], token);
}

table! { is_told;
    a_substitution: "in {{ room }}.", "{{ room }}";
    a_template_tag: "so {% raw %} on", "{% raw %}";
    a_mark_with_no_footnote: "as shown[^lost].", "[^lost]";
    a_link_with_a_space: "see [this](my file.md).", "](my file.md)";
    bold_that_is_not_closed_tightly: "a **bold **word", "**bold **";
    a_command: r"the angle \theta is small", r"\theta";
    a_marked_change_that_is_not_closed: "we {++add it", "{++add it";
}

table! { |text| assert_eq!(Built::for_tutors(text).problems, []);
    code: "Write `{{ room }}` or `\\theta`.\n\n```\n::: x\n```";
    math: r"So $a^{[1]} = \theta_{{x}}$.";
    arithmetic: "If a == b and c == d, then 2 ** 3 ** 4 is big, as is f[x] in {1, 2}.";
    a_path: r"It is in C:\Users\me.";
}
