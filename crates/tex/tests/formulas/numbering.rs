//! How rows ask to be numbered, and how the course's numbers and links are set.

use carom_tex::Numbering::{self, Group, Next, Optional, Sub, Tag, Unnumbered};
use carom_tex::{Link, Mark};

use crate::typeset::read;

fn is_numbered(tex: &str, rows: &[Numbering]) {
    assert_eq!(Vec::from_iter(read(tex).rows().iter().map(|row| row.numbering.clone())), rows);
}

table! { is_numbered;
    a_bare_formula: "a", &[Optional];
    an_equation: r"\begin{equation}a\end{equation}", &[Next];
    a_starred_equation: r"\begin{equation*}a\end{equation*}", &[Unnumbered];
    each_aligned_row: r"\begin{align}a\\b\notag\\c\tag{A}\end{align}", &[Next, Unnumbered, Tag("A".into())];
    no_row_after_a_last_break: r"\begin{gather}a\\\end{gather}", &[Next];
    one_number_for_many_lines: r"\begin{multline}a\\b\end{multline}", &[Next];
    words_between_rows: r"\begin{align}a\\\intertext{so}b\end{align}", &[Next, Unnumbered, Next];
    lettered_rows: r"\begin{subequations}\begin{align}a\\b\end{align}\end{subequations}", &[Group, Sub(0), Sub(1)];
}

#[test]
fn numbers_and_links_are_filled_in() {
    let tex = r"a \label{own} \eqref{other}";
    let formula = read(tex);
    assert_eq!(&tex[formula.rows()[0].labels[0].span.clone()], "own");
    assert_eq!(formula.references()[0].text, "other");

    let mark = Mark { id: "own".into(), number: Some("2.1".into()) };
    let link = Link { text: "1.4".into(), url: "a.html#other".into() };
    let mut html = String::new();
    formula.typeset(&[Some(mark)], &[Some(link)], &mut html).unwrap();
    for filling in [r#" id="own""#, "(2.1)", r#" href="a.html#other""#, "(1.4)"] {
        assert!(html.contains(filling), "{filling} in {html}");
    }
}
