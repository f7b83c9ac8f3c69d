//! How a name from a formula is shown.

const GREEK: &str = "alphaα betaβ gammaγ deltaδ epsilonε zetaζ etaη thetaθ kappaκ lambdaλ muμ nuν xiξ rhoρ sigmaσ tauτ phiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ SigmaΣ PhiΦ PsiΨ OmegaΩ";

/// `mu2` is `μ_2`.
pub(super) fn symbol(name: &str) -> String {
    let digits = name.split_at(name.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    let (word, subscript) = name.split_once('_').unwrap_or(digits);
    let letter = GREEK.split(' ').find_map(|entry| {
        entry.strip_prefix(word).filter(|rest| rest.len() == 2 && !rest.is_ascii())
    });
    [letter.unwrap_or(word), if subscript.is_empty() { "" } else { "_" }, subscript].concat()
}

#[test]
fn names_become_letters_with_subscripts() {
    let shown = ["mu", "m1", "v_max", "omega0", "m", "the", "Delta_t"].map(symbol);
    assert_eq!(shown, ["μ", "m_1", "v_max", "ω_0", "m", "the", "Δ_t"]);
}
