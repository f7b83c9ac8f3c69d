//! The author's definitions, and carom's stand-ins for packages.

use carom_tex::{Macros, Style};

use crate::typeset::{is_drawn_as, outcome, read};

table! { is_drawn_as;
    a_default_argument: r"\newcommand\p[2][2]{#2^#1}\p x\p[3]y", "x^2y^3";
    a_delimited_argument: r"\def\swap#1,#2;{#2#1}\swap ab,c;", "cab";
    an_old_meaning: r"\let\old\sin\def\sin{\old^2}\sin x", r"\sin^2x";
    an_expanded_definition: r"\def\a{x}\edef\b{\a}\def\a{y}\b", "x";
    an_environment: r"\newenvironment{pair}{(}{)}\begin{pair}a\end{pair}", "(a)";
    a_colour_that_is_no_parameter: r"\def\r#1{\textcolor{#123456}{#1}}\r x", r"\textcolor{#123456}{x}";
    an_argument_with_no_braces: r"x_\mathrm a", r"x_{\mathrm a}";
    math_in_text: r"\text{5 \mu m}", r"\text{5 $\mu$m}";
    pasted_characters: "a\u{200b}–b’", "a-b'";
}

table! { |tex, text| assert_eq!(read(tex).plain_text(), text);
    greek_as_text: r"\omega_0", "ω0";
    a_fraction_as_text: r"\frac{a+b}{2}", "(a+b)/2";
    a_function_as_text: r"2\sin\theta", "2 sin θ";
    a_colour_as_text: r"\textcolor{red}{v}_1", "v1";
}

#[test]
fn a_clone_keeps_its_definitions_to_itself() {
    let mut course = Macros::default();
    course.define(r"\sq", "#1^2").unwrap();
    let mut lesson = course.clone();
    assert!(lesson.read(r"\def\own{y}", Style::Inline).is_blank());
    assert_eq!(lesson.read(r"\sq\own", Style::Inline).plain_text(), "y2");
    assert!(outcome(&course.read(r"\sq\own", Style::Inline)).is_err());
}

#[test]
fn a_preamble_gives_its_definitions_and_nothing_else() {
    let mut macros = Macros::default();
    let preamble = "\\usepackage{physics}\n% \\def\\a{no}\n\\providecommand\\a{yes}\\title{T}";
    assert_eq!(macros.read_preamble(preamble), []);
    assert_eq!(macros.read(r"\a", Style::Inline).plain_text(), "yes");
}
