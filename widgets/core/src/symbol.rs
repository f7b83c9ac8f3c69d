//! How a name from a formula is shown.

#[rustfmt::skip]
const GREEK: [(&str, &str); 28] = [
    ("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("delta", "δ"), ("epsilon", "ε"),
    ("zeta", "ζ"), ("eta", "η"), ("theta", "θ"), ("kappa", "κ"), ("lambda", "λ"),
    ("mu", "μ"), ("nu", "ν"), ("xi", "ξ"), ("rho", "ρ"), ("sigma", "σ"),
    ("tau", "τ"), ("phi", "φ"), ("chi", "χ"), ("psi", "ψ"), ("omega", "ω"),
    ("Gamma", "Γ"), ("Delta", "Δ"), ("Theta", "Θ"), ("Lambda", "Λ"), ("Sigma", "Σ"),
    ("Phi", "Φ"), ("Psi", "Ψ"), ("Omega", "Ω"),
];

/// `mu2` is `μ_2`, and `x1'` is `x′_1`.
pub fn symbol(name: &str) -> String {
    let (name, prime) = name.strip_suffix('\'').map_or((name, ""), |name| (name, "′"));
    let digits = name.split_at(name.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    let (word, subscript) = name.split_once('_').unwrap_or(digits);
    let letter = GREEK.iter().find(|(name, _)| *name == word).map_or(word, |(_, letter)| letter);
    [letter, prime, if subscript.is_empty() { "" } else { "_" }, subscript].concat()
}

#[test]
fn names_become_letters_with_subscripts() {
    let shown = ["mu", "m1", "v_max", "omega0", "m", "the", "Delta_t", "x1'"].map(symbol);
    assert_eq!(shown, ["μ", "m_1", "v_max", "ω_0", "m", "the", "Δ_t", "x′_1"]);
}
