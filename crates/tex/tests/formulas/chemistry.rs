//! mhchem's `\ce` and `\pu`.

use crate::typeset::{is_blamed_on, outcome, read, reads_as};

table! { reads_as;
    a_hydrate: r"\ce{MgSO4*7H2O}", "MgSO4⋅7H2O";
    bonds: r"\ce{CH2=CH-C#N}", "CH2=CH−C≡N";
    a_partial_bond: r"\ce{A\bond{~}B}", "A---B";
    a_precipitate: r"\ce{BaSO4 v}", "BaSO4↓";
    a_gas: r"\ce{CO2 ^}", "CO2↑";
    a_labelled_arrow: r"\ce{A ->[{heat}][Pt] B}", "A→PtheatB";
    equilibria: r"\ce{A <=> B <=>> C <<=> D <--> E}", "A⇌B⇌C⇋D⇄E";
    an_isotope: r"\ce{^{227}_{90}Th+}", "90227Th+";
    states_and_charges: r"\ce{SO4^2-(aq) + 2e-}", "SO42−(aq)+2e−";
    an_oxidation_state: r"\ce{Fe^{III}}", "FeIII";
    greek: r"\ce{\alpha + \beta-Fe}", "α+β-Fe";
    math_inside: r"\def\n{k}\ce{C_{$\n$} + $\ce{H2}$}", "Ck+H2";
    in_text: r"\text{add \ce{H2O}}", "addH2O";
    as_a_script: r"m_\ce{O2}", "mO2";
    aligned: r"\begin{aligned}\ce{A &-> B \\ C &-> D}\end{aligned}", "A→BC→D";
    from_a_macro: r"\def\water{\ce{H2O}}\water", "H2O";
    a_quantity: r"\pu{1.2e3 kJ/mol}", "1.2⋅103kJ/mol";
    a_power_of_a_unit: r"\pu{8.3 J K-1}", "8.3JK−1";
    a_percentage: r"\pu{5 \%}", "5%";
}

table! { is_blamed_on;
    an_unknown_command: r"x + \ce{A ->[\Detla] B}", r"\Detla", r"unknown command \Detla";
    an_unknown_bond: r"\ce{A\bond{?}B}", r"\bond", "no such bond";
    an_open_dollar: r"\ce{A + $x}", "$", "`$`";
    too_long: &format!(r"\ce{{{}}}", "H2 ".repeat(2000)), r"\ce", "4 KiB";
    too_deep: &(r"\ce{".repeat(60) + &"}".repeat(60)), r"\ce", "too deeply";
}

#[test]
fn any_chemistry_is_set_or_refused_at_a_place_in_it() {
    const PIECES: &str = r"H O 2 1/2 é → ^ _ {} ( ) [ ] + - = # * . , $ -> <=> v \alpha \bond{-} \ce{C} \frac & \\ ~ / e";
    let pieces: Vec<_> = PIECES.split(' ').chain([" "]).collect();
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let inside: String = (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let tex = format!(r"\{}{{{inside}}}", ["ce", "pu"][round % 2]);
        if let Err(problem) = outcome(&read(&tex)) {
            assert!(tex.get(problem.span).is_some(), "{tex}");
        }
    }
}

#[test]
fn plain_text_has_none_of_the_spacing() {
    assert_eq!(read(r"\ce{^{14}CO2(g)}").plain_text().replace(' ', ""), "14CO2(g)");
}
