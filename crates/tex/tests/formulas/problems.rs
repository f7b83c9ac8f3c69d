//! A problem points at what the author typed.

use crate::typeset::problem;

fn blames(tex: &str, blamed: &str, saying: &str) {
    let found = problem(tex);
    assert_eq!(&tex[found.span.clone()], blamed);
    assert!(format!("{} {}", found.message, found.hint).contains(saying), "{found:?}");
}

table! { blames;
    a_misspelt_command: r"é + \frca{1}{2}", r"\frca", r"did you mean \frac?";
    a_fault_inside_a_macro: r"\def\f{\alhpa}1 + \f", r"\f", r"in the definition of \f";
    a_misspelt_environment: r"\begin{pmatirx}a\end{pmatirx}", r"\begin{pmatirx}", "`pmatrix`";
    an_unclosed_brace: r"\frac{a}{b", "{", "never closed";
    an_unclosed_bracket: r"a\left(b", r"\left", r"add its `\right`";
    the_wrong_end: r"\begin{matrix}a\end{cases}", r"\end", r"write `\end{matrix}` first";
    a_second_subscript: r"\dv{x}{t} + v_a_b", "_", "second subscript";
    a_missing_parameter: r"\newcommand\f[1]{#2}", "#2", "takes 1 argument";
    a_link_to_a_script: r" \href{javascript:a}{x} ", r"\href{javascript:a}{x}", "cannot link";
}
