//! LaTeX as physicists write it.

use crate::course::Course;
use crate::table::table;

/// `reading` is the formula's MathML, with the spacing taken out.
fn reads_as(tex: &str, reading: &str) {
    let built = Course::with("a.md", format!("${tex}$")).flags(&["--strict"]).build().passes();
    let is_visible = |it: &char| !it.is_whitespace() && !('\u{2061}'..='\u{2064}').contains(it);
    let read = built.page("a.html").text("article semantics > :first-child");
    assert_eq!(read.chars().filter(is_visible).collect::<String>(), reading);
}

table! { reads_as;
    optional_argument: r"\newcommand{\p}[2][2]{#2^#1}\p{x}+\p[3]{y}", "x2+y3";
    provided_command: r"\newcommand{\p}[1]{#1^2}\providecommand{\p}{no}\p{z}", "z2";
    let_and_renew: r"\let\old\alpha\renewcommand{\alpha}{b}\old\alpha", "αb";
    delimited_parameters: r"\def\pair(#1,#2){#2#1}\pair(a,b)", "ba";
    declared_operator: r"\DeclareMathOperator*{\argmin}{arg\,min}\argmin_x f", "argminxf";
    text_in_math: r"x_\min+\text{a_b}+\mbox{if $y$}+\ensuremath{z}", "xmin+a_b+ify+z";
    si_with_per: r"\SI{9.81}{\metre\per\second\squared}", "9.81ms−2";
    quantity_with_exponent: r"\qty{1.5e3}{kg.m/s}", "1.5×103kgm/s";
    prefixed_units: r"\si{\kilo\joule}\unit{\micro\gram}", "kJµg";
    number: r"\num{-2e-5}", "−2×10−5";
    angle: r"\ang{30}", "30∘";
    derivatives: r"\dv{x}{t}+\dv[2]{x}{t}", "dxdt+d2xdt2";
    partial_derivative: r"\pdv{f}{x}{y}", "∂2f∂x∂y";
    bars_and_differential: r"\abs{x}\norm{v}\dd{t}", "∣x∣∥v∥dt";
    curl: r"\curl\vb{E}", "∇×E";
    bra_and_ket: r"\bra{a}\ket{b}", "⟨a|b⟩";
    sized_brackets: r"\qty(a+b)", "(a+b)";
    numbered_cases: r"\begin{numcases}{f=} 1 & x \end{numcases}\hdots\linebreak", "f={1x…";
    division_sign: r"6\div 2", "6÷2";
    chemical_formula: r"\ce{2H2O}", "2H2O";
    own_macro_over_a_packages: r"\newcommand{\dv}{mine}\dv", "mine";
}

#[test]
fn every_display_environment_is_numbered_as_in_latex() {
    let text = r"
\begin{flalign} a &= b && \\ c &= d \nonumber \end{flalign}

$$\begin{eqnarray} a &=& b \\ &=& c \end{eqnarray}$$

\begin{subequations}\label{all}\begin{align} a &= b \\ \intertext{and so} c &= d \label{second} \end{align}\end{subequations}

\begin{multline} a \\ b \label{last} \end{multline}

\eqref{all} \eqref{second} \ref{last}";
    let page = Course::with("a.md", text).flags(&["--strict"]).build().passes().page("a.html");
    assert_eq!(page.texts("article p:last-of-type a"), ["(1.4)", "(1.4b)", "1.5"]);
}

#[test]
fn an_error_points_at_its_token_and_suggests_a_name() {
    let text = "---\r\ntitle: A\r\n---\r\n> é $$\r\n> a + \\frca{1}{2}\r\n> $$\r\n\r\n$\\newcommand{\\f}{\\alhpa}$ and $1 + \\f$\r\n";
    let found: Vec<_> = Course::with("a.md", text)
        .problems()
        .iter()
        .map(|it| (it.place(), it.hint.clone()))
        .collect();
    assert_eq!(found.len(), 2);
    assert_eq!([&found[0].0, &found[1].0], ["content/a.md:5:7", "content/a.md:8:36"]);
    assert!(found[0].1.contains("\\frac") && found[1].1.contains("\\alpha"), "{found:?}");
}

#[test]
fn a_formula_cannot_link_to_a_script() {
    let course =
        Course::with("a.md", r"$\href{javascript:alert(1)}{x}$ $\href{https://example.org}{y}$");
    assert_eq!(course.problems().len(), 1);
    let page = course.flags(&["--keep-going"]).build().page("a.html");
    assert_eq!(page.attributes("article a", "href"), ["https://example.org"]);
}

#[test]
fn a_switch_leaves_latex_delimiters_as_text() {
    let course = Course::with("a.md", r"\(a\) and \[b\] and $c$")
        .and("course.toml", "latex_delimiters = false");
    assert_eq!(course.build().passes().page("a.html").formulas(), ["c"]);
}

fn publishes_no_comment(lesson: &str) {
    let built = Course::with("a.md", format!("# A\n\n{lesson}")).flags(&["--keep-going"]).build();
    assert!(built.has("a.html") && built.has("print.html"), "{}", built.stderr);
    assert_eq!([built.files_holding("zebra"), built.files_holding("ZEBRA")].concat(), [""; 0]);
}

table! { publishes_no_comment;
    a_comment_in_a_display: "$$\na % ZEBRA\n+ b <!-- ZEBRA -->\n$$";
    a_comment_in_an_inline_formula: r"So $a % ZEBRA$ and \(b <!-- ZEBRA -->\).";
    a_comment_in_a_heading: "## Mass $m % ZEBRA$";
    a_comment_in_an_environment: "\\begin{align}\na \\tag{1 <!-- ZEBRA -->} % ZEBRA\n\\end{align}";
    a_comment_in_a_broken_formula: "$$\n\\frca % ZEBRA\n$$";
    a_comment_in_an_unclosed_formula: "$$\na % ZEBRA\n+ b <!-- ZEBRA -->";
    a_comment_in_a_pictures_text: "![Mass $m % ZEBRA$](https://example.org/p.png)";
    an_unclosed_comment_in_a_formula: "```math\na <!-- ZEBRA\n```";
}
