//! A long row is laid out in fragments, and must come out as a short one would.

use crate::typeset::drawn;

/// Each further `term` in `tex`, where `@` is, adds the same markup, in a short row and in a long one.
fn grows_evenly(tex: &str, term: &str) {
    let [two, three, many] =
        [2, 3, 1200].map(|count| drawn(&tex.replace('@', &term.repeat(count))));
    let shared = two.bytes().zip(three.bytes()).take_while(|(a, b)| a == b).count();
    let (start, end) = two.as_bytes().split_at(shared);
    let added = &three.as_bytes()[shared..shared + three.len() - two.len()];
    assert!(many.as_bytes() == [start, &added.repeat(1198), end].concat());
}

table! { grows_evenly;
    a_sum: "@x", "x+";
    signs_that_are_no_operators: "@x", "x=-";
    a_list_with_nowhere_to_break: "@x", "x,";
    spaces_and_forbidden_breaks: "@x", r"x+\,y=\nobreak ";
    lines: "@x", r"x+y\\";
    a_colour: r"\color{red}@x", "x+";
    many_colours: "@x", r"\textcolor{red}{x+}";
    a_link: r"\href{a}{@x}", "x+";
    a_numerator: r"\frac{@x}{2}", "x+";
    a_cell: r"\begin{matrix}@x\end{matrix}", "x+";
    brackets_that_grow: r"\left(\dfrac12 @x\right)", r"x+y\middle|";
    an_operator_with_a_limit: r"\mathop{@x}_a", "x+";
    a_tagged_row: r"@x\tag{a}", "x+";
}

#[test]
fn any_number_of_ligatures_are_made() {
    let html = drawn(&format!(r"\text{{{}}}", "a---b--``c''-".repeat(300)));
    assert_eq!(["—", "–", "“", "”"].map(|it| html.matches(it).count()), [300; 4]);
}
