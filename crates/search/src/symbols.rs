//! The symbols inside a formula's run of letters. `client/words.mjs` finds the same ones.

/// Signs that are no letters, and are searched for all the same.
pub(crate) const OPERATORS: &str = "∇∂∞∫∮∑∏√∝⊥∥";

/// Each sign after its names, in TeX and as it is spoken.
pub(crate) const NAMES: &str = "alpha alfa α,beta β,gamma γ,delta δ,epsilon varepsilon ε,zeta ζ,\
    eta η,theta vartheta θ,iota ι,kappa κ,lambda λ,mu μ,nu ν,xi ξ,pi varpi π,rho varrho ro ρ,\
    sigma σ,tau τ,upsilon υ,phi varphi fi φ,chi ji χ,psi ψ,omega ω,hbar ℏ,ell ℓ,nabla ∇,partial ∂,\
    infty infinity ∞,int ∫,oint ∮,sum ∑,prod ∏,sqrt √,propto ∝,perp ⊥,parallel ∥";

fn is_greek(c: char) -> bool {
    matches!(c, 'Ά'..='ϵ' | 'µ')
}

fn is_lowered(c: char) -> bool {
    matches!(c, '₀'..='₉')
}

fn is_base(c: char) -> bool {
    c.is_ascii_alphabetic() || is_greek(c)
}

/// Calls `visit` with each Greek letter that is not in a Greek word, each letter with its
/// subscript, each change such as `Δu`, and each operator.
pub(crate) fn each_symbol(text: &str, mut visit: impl FnMut(&str)) {
    let mut done = 0;
    let may_matter = |byte: &u8| *byte == b'_' || *byte >= 0xc0;
    while let Some(skipped) = text.as_bytes()[done..].iter().position(may_matter) {
        let (before, rest) = text.split_at(done + skipped);
        let Some(first) = rest.chars().next() else { return };
        let (at, after) = (before.len(), &rest[first.len_utf8()..]);
        done = at + first.len_utf8();
        if first == '_' || is_lowered(first) {
            let is_inside = |c: char| {
                if first == '_' { is_base(c) || c.is_ascii_digit() } else { is_lowered(c) }
            };
            let end = text.len() - after.trim_start_matches(is_inside).len();
            if let Some(start) = before.strip_suffix(is_base).filter(|_| end > at + 1) {
                visit(&text[start.len()..end]);
                if let Some(start) = start.strip_suffix('Δ') {
                    visit(&text[start.len()..end]);
                }
            }
        } else if is_greek(first) {
            let length = rest.len() - rest.trim_start_matches(is_greek).len();
            let run = &rest[..length];
            done = at + length;
            // Longer runs are words.
            if run.chars().nth(3).is_some() {
                continue;
            }
            for (offset, letter) in run.char_indices() {
                let (start, end) = (at + offset, at + offset + letter.len_utf8());
                visit(&text[start..end]);
                if let Some(next) =
                    text[end..].chars().next().filter(|&c| letter == 'Δ' && is_base(c))
                {
                    visit(&text[start..end + next.len_utf8()]);
                }
            }
        } else if ('∀'..='⋿').contains(&first) && OPERATORS.contains(first) {
            visit(&text[at..done]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_found_in_products_but_not_in_greek_words() {
        let mut found = Vec::new();
        each_symbol("Iω² = μΔu + Mv_cm, m₁v₁₂ Δp_x ∇f _ x_ ορμής", |it| {
            found.push(it.to_owned())
        });
        assert_eq!(found.join(" "), "ω μ Δ Δu v_cm m₁ v₁₂ Δ Δp p_x Δp_x ∇");
    }
}
