//! What stands in for physics, siunitx, xcolor and graphicx.

use crate::typeset::{drawn, is_blamed_on, is_drawn_as, reads_as};

table! { reads_as;
    divergence_in_an_integral: r"\int_V \div\vb{F}", "∫V∇⋅F";
    divergence_of_a_plain_letter: r"\iiint\limits_{V} \div F", "∭V∇⋅F";
    divergence_after_a_coefficient: r"\epsilon_0\div\vb{E}", "ϵ0∇⋅E";
    divergence_of_a_product: r"k\div(\rho\mathbf{v})", "k∇⋅(ρv)";
    divergence_of_a_macro: r"\def\E{\mathbf{E}}k\div\E", "k∇⋅E";
    division_of_letters: r"a_1\div b", "a1÷b";
    division_in_bold: r"\mathbf{a}\div\mathbf{b} = x\div\mathbf{4}", "a÷b=x÷4";
    division_by_a_length: r"x\div(\vb{a}\cdot\vb{b})", "x÷(a⋅b)";
    a_bracket_after_a_function: r"\sin[2t](x)\ln[2]", "sin[2t](x)ln[2]";
    a_comparator: r"\SI{\sim 3e8}{\metre}", "∼3×108m";
    an_uncertainty: r"\SI{1.2 +- 0.1}{\metre}", "(1.2±0.1)m";
    a_bare_uncertainty: r"\num{1.2 \pm 0.1}", "1.2±0.1";
    an_exponent_on_both: r"\SI{1.5e3 \pm 0.2e3}{\metre}", "(1.5±0.2)×103m";
    an_exponent_for_both: r"\num{1.5 +- 0.2e-3}", "(1.5±0.2)×10−3";
    unlike_exponents: r"\SI{1.5e3 +- 2e1}{\metre}", "(1.5×103±2×101)m";
    an_exponent_on_the_value_alone: r"\num{1.5e3 +- 20}", "1.5×103±20";
    a_short_uncertainty_after_an_exponent: r"\num{1.5e3(2)}", "1.5(2)×103";
    a_comma_in_an_exponent: r"\num{2e0,5}", "2×100,5";
    a_tolerance: r"\SI{\pm 1e3}{\metre}", "±1×103m";
    an_unparsed_number: r"\SI[parse-numbers = false]{2x3}{\metre}", "2x3m";
    a_letter_in_a_number: r"\SI{2x}{\metre}\num{2d}", "2xm2d";
    a_product: r"\qtyproduct{2 x 3}{\metre}", "2m×3m";
    a_list: r"\SIlist{1;2e3}{\metre}", "1m,2×103m";
    a_price: r"\SI{5}[\$]{\per\kg}", "$5kg−1";
    abbreviations: r"\si{\uC\mF\umol\kohm\kWh}", "µCmFµmolkΩkWh";
    a_bordered_matrix: r"\bordermatrix{&a&b\cr x&1&2\cr y&3&4\cr}", "xy(1a2b34)";
    a_corner_and_surplus_headings: r"\bordermatrix{C&a&b&Z\cr r&1&2}", "rC(1a2bZ)";
    a_short_first_row: r"\bordermatrix{&a&b\cr x&1\cr y&3&4}", "xy(1ab34)";
    a_struck_arrow: r"a\centernot\implies b", "a⟹/b";
    a_circle: r"\enclose{circle}[mathcolor=red]{1}", "1";
}

table! { is_drawn_as;
    starred_commutators: r"\comm*{A}{B}\acomm*{A}{B}\pb\Big{A}{B}", r"\comm{A}{B}\acomm{A}{B}\pb{A}{B}";
    starred_products: r"\ip*{a}{b}\op*{a}{b}\dyad*{a}", r"\ip{a}{b}\op{a}{b}\dyad{a}";
    two_stars: r"\mel**{a}{b}{c}\ev**{a}{b}", r"\mel{a}{b}{c}\ev{a}{b}";
    starred_brackets: r"\eval*{x}_0\mqty*(a)\order*{x}\qty\Big(x)", r"\eval{x}_0\mqty(a)\order{x}\qty(x)";
    starred_words: r"\qq*{a}\qif* x", r"\text{a}\quad\text{if}\quad x";
    a_sized_modulus: r"\abs\Big{x}", r"\abs[\Big]{x}";
    evaluated_in_brackets: r"\eval(x|_0^1\eval[x|_0", r"\left(x\right\rvert_0^1\left[x\right\rvert_0";
    a_power_of_a_function: r"\sin[2](x)\tanh[-1]{x}", r"\sin^{2}(x)\tanh^{-1}{x}";
    a_literal_prefix: r"\si{k\ohm}", r"\si{\kilo\ohm}";
    a_literal_scale: r"\si{\degree C}", r"\si{\celsius}";
    an_identity: r"\mqty(\imat{2})", r"\mqty(1&0\\0&1)";
    a_diagonal: r"\mqty(\dmat[0]{a,b})\mqty(\admat{a,b})", r"\mqty(a&0\\0&b)\mqty(&a\\b&)";
    indexed_entries: r"\mqty(\xmat*{a}{1}{2})", r"\mqty(a_{1}&a_{2})";
    a_defined_colour: r"\definecolor{sea}{RGB}{0,128,255}\textcolor{sea}{x}", r"\textcolor{#0080ff}{x}";
    a_colour_model: r"\color[rgb]{1, 0, 0.5}x", r"\color{#ff0080}x";
    a_mixture: r"\colorlet{a}{red!50}\colorbox{a!50!black}{x}", r"\colorbox{#804040}{x}";
    a_scaled_box: r"\scalebox{1.5}{$x$}", r"\text{\Large$x$}";
    two_strikes: r"\enclose{updiagonalstrike,box}{x}", r"\cancel{\boxed{x}}";
}

table! { is_blamed_on;
    a_colour_out_of_range: r"x\color[rgb]{255,0,0}", r"\color", "as a colour";
    an_unknown_notation: r"x\enclose{star}{y}", r"\enclose", "`star`";
    a_scale_that_is_no_number: r"\scalebox{big}{y}", r"\scalebox", "needs a number";
    a_vast_matrix: r"\mqty(\imat{9999})", r"\imat", "from 1 to 50";
}

#[test]
fn a_box_is_mirrored_or_turned() {
    assert!(drawn(r"\reflectbox{R}").contains("scale(-1,1)"));
    assert!(drawn(r"\rotatebox[origin=c]{90}{R}").contains("rotate(-90deg)"));
}
