//! No column is lost, and no row has too many.

use crate::typeset::{drawn, is_drawn_as, problem};

fn array(columns: &str) -> String {
    format!(r"\def\three{{r|r|r}}\begin{{array}}{{{columns}}}a&b&c\end{{array}}")
}

table! { |typed, plain| is_drawn_as(&array(typed), &array(plain));
    paragraphs: "p{2cm}|m{1cm}|r", "l|l|r";
    repeats: "*{2}{l|}r", "l|l|r";
    text_between: r"@{}l@{\quad or }>{\bf}rc", "lrc";
    columns_of_numbers: "S[table-format=1.2]|D{.}{.}{2}|r", "c|c|r";
    columns_in_capitals: "L|C|R", "l|c|r";
    columns_from_a_macro: r"\three", "r|r|r";
}

fn row(environment: &str, columns: usize) -> String {
    format!(r"\begin{{{environment}}}{}x\end{{{environment}}}", "x&".repeat(columns - 1))
}

table! { |tex: &str| assert!(problem(tex).message.contains("500"));
    a_wide_matrix: &row("pmatrix", 501);
    a_wide_alignment: &row("align", 501);
    wide_bare_tabs: &"x&".repeat(500);
    a_wide_row_in_a_narrow_array: &format!(r"\begin{{array}}{{c}}{}\end{{array}}", "x&".repeat(500));
    many_declared_columns: &array(&"c".repeat(501));
    many_repeated_columns: &array("*{30}{*{30}{c}}");
    many_rules: &array("*{500}{|||}");
}

#[test]
fn the_limit_is_for_each_row() {
    let cells = "x&".repeat(499);
    let html = drawn(&format!(r"\begin{{matrix}}{cells}x\\{cells}x\end{{matrix}}"));
    assert_eq!(html.matches("col-align-c").count(), 500);
}

#[test]
fn rules_use_up_no_columns() {
    let html =
        drawn(&format!(r"\begin{{array}}{{|*{{500}}{{r|}}}}{}x\end{{array}}", "x&".repeat(499)));
    assert_eq!(
        ["col-align-r", "vertical-separator"].map(|it| html.matches(it).count()),
        [500, 501]
    );
}
