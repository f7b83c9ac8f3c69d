//! No comment is in anything that a formula gives out.

use carom_tex::without_comments;

use crate::typeset::{is_drawn_as, outcome, problem, read};

fn is_published_as(tex: &str, shown: &str) {
    let formula = read(tex);
    assert_eq!((formula.source(), &*without_comments(tex)), (shown, shown));
    assert!(!outcome(&formula).unwrap().contains("SECRET"));
    is_drawn_as(tex, shown);
}

table! { is_published_as;
    at_the_end: "a + b % SECRET", "a + b ";
    at_the_end_of_a_line: "a % SECRET\n+ b", "a \n+ b";
    on_lines_of_their_own: "% SECRET\na\n  %% SECRET\n+ b", "a\n+ b";
    after_a_command: "\\alpha% SECRET\nb", "\\alpha\nb";
    after_a_line_break: "a \\\\% SECRET\nb", "a \\\\\nb";
    after_a_number_and_a_space: "x = 5 % SECRET", "x = 5 ";
    after_a_number_on_an_earlier_line: "x = 5% SECRET\n+ y", "x = 5\n+ y";
    after_a_percent_sign: r"5\% % SECRET", r"5\% ";
    with_a_brace_in_it: "\\frac{a % SECRET }\n}{b}", "\\frac{a \n}{b}";
    in_a_definition: "\\def\\a{x% SECRET\n}\\a", "\\def\\a{x\n}\\a";
    before_an_address: "\\url % SECRET\n{a}", "\\url \n{a}";
    after_an_address: r"\url{a%20b} % SECRET {}", r"\url{a%20b} ";
    html_between_terms: "a <!-- SECRET --> + b", "a  + b";
    html_over_lines: "a <!-- 5% {\nSECRET --> + b", "a  + b";
    html_in_text: r"\text{a <!-- SECRET -->b}", r"\text{a b}";
    html_after_a_command: r"\alpha<!--SECRET-->b", r"\alpha b";
    html_that_is_empty: "a<!-->+b", "a+b";
    html_opened_in_a_comment: "a % <!-- SECRET\n+ b", "a \n+ b";
}

fn has_no_comment(tex: &str) {
    assert_eq!(read(tex).source(), tex);
}

table! { has_no_comment;
    an_escaped_percent_sign: r"x\% of y";
    a_percentage: "50% of y";
    a_percentage_with_a_space: "50 %";
    an_address: r"\href{https://example.org/a%20b}{x}";
    verbatim_text: r"\verb|% <!--|";
    less_than_a_factorial: "a < !b";
}

#[test]
fn a_problem_keeps_its_place_after_a_comment() {
    let tex = "% é SECRET\n<!-- SECRET --> x^a^b";
    assert_eq!(problem(tex).span.start, tex.rfind('^').unwrap());
}

#[test]
fn an_unclosed_comment_is_an_error_and_is_withheld() {
    let tex = "a <!-- SECRET";
    assert_eq!((read(tex).source(), problem(tex).span), ("a ", 2..6));
}

#[test]
fn a_formula_that_is_too_long_to_read_still_loses_its_comments() {
    assert!(read(&format!("% SECRET\n{}", "x".repeat(70_000))).source().starts_with('x'));
}

#[test]
fn a_formula_of_only_comments_is_blank() {
    assert!(read("% SECRET\n<!-- SECRET -->").is_blank());
}

#[test]
fn no_mixture_lets_a_comment_out() {
    const PIECES: &str = r"x 1 é { } [ ] ^ & \\ \% \frac \text{ \left( \right) \tag{ \label{ \ref{ \ce{ \SI{ \def\a{ \a \begin{ matrix} \end{matrix} \newenvironment{matrix}{\frca}{} \frca \operatorname{ \color{";
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let mut parts: Vec<_> =
            (0..random.usize(1..9)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let comment = [" % SECRET\n", "<!-- SECRET -->", "<!--\nSECRET % -->"][random.usize(..3)];
        parts.insert(random.usize(..=parts.len()), comment);
        let formula = read(&parts.concat());
        let all = format!("{formula:?} {:?} {}", outcome(&formula), formula.plain_text());
        assert!(!all.contains("SECRET"), "{parts:?}");
    }
}
