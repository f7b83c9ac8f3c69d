//! The ways to type one name: `omega0`, `omega_0` and `ω₀` are the same.

use crate::cursor::Cursor;

#[rustfmt::skip]
const GREEK: [(&str, char); 39] = [
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("epsilon", 'ε'), ("zeta", 'ζ'),
    ("eta", 'η'), ("theta", 'θ'), ("iota", 'ι'), ("kappa", 'κ'), ("lambda", 'λ'), ("mu", 'μ'),
    ("nu", 'ν'), ("xi", 'ξ'), ("pi", 'π'), ("rho", 'ρ'), ("sigma", 'σ'), ("tau", 'τ'),
    ("upsilon", 'υ'), ("phi", 'φ'), ("chi", 'χ'), ("psi", 'ψ'), ("omega", 'ω'),
    ("Gamma", 'Γ'), ("Delta", 'Δ'), ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'),
    ("Sigma", 'Σ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
    ("hbar", 'ħ'), ("ell", 'ℓ'), ("eps", 'ε'), ("varepsilon", 'ε'), ("varphi", 'φ'), ("vartheta", 'θ'),
];

const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ";
const ON_THE_LINE: &str = "0123456789aehijklmnoprstx";

fn on_the_line(character: char) -> char {
    let mut pairs = LOWERED.chars().zip(ON_THE_LINE.chars());
    pairs.find(|pair| pair.0 == character).map_or(character, |pair| pair.1)
}

/// Whether `character` can only be more of the name before it.
pub(super) fn extends_name(character: char) -> bool {
    matches!(character, '_' | '\'' | '0'..='9') || LOWERED.contains(character)
}

/// Each letter that `text` can be taken to start with, and what then follows.
fn first_letters(text: Cursor<'_>) -> impl Iterator<Item = (char, Cursor<'_>)> {
    let spelt = GREEK.iter().filter_map(move |&(word, letter)| {
        Some((letter, Cursor::new(text.rest.strip_prefix(word)?)))
    });
    let mut rest = text;
    let first = on_the_line(rest.advance());
    spelt.chain([(first, rest)])
}

/// Whether a plain keyboard may put `typed` for `letter`: `w` for ω, `Vo` for V₀, `dT` for ΔT.
fn stands_in(typed: char, letter: char, is_first: bool, is_last: bool) -> bool {
    let is_change = |it| matches!(it, 'Δ' | 'δ' | 'd');
    match (typed, letter) {
        ('w', 'ω') | ('u', 'μ') => true,
        ('o' | 'O', '0') | ('0', 'o') => !is_first,
        _ => is_first && !is_last && is_change(typed) && is_change(letter),
    }
}

/// What follows `name`, if `text` starts with some spelling of it.
pub(super) fn after_name<'a>(
    name: &str,
    mut text: Cursor<'a>,
    is_loose: bool,
) -> Option<Cursor<'a>> {
    let mut name = Cursor::new(name);
    let mut is_first = true;
    while !name.rest.is_empty() {
        if !is_first {
            name.rest = name.rest.strip_prefix('_').unwrap_or(name.rest);
            text.rest = text.rest.strip_prefix('_').unwrap_or(text.rest);
            if name.rest.is_empty() {
                break;
            }
        }
        let typed;
        (name, (typed, text)) = first_letters(name).find_map(|(letter, name)| {
            let is_like =
                |typed| is_loose && stands_in(typed, letter, is_first, name.rest.is_empty());
            first_letters(text)
                .find(|typed| typed.0 == letter || is_like(typed.0))
                .map(|typed| (name, typed))
        })?;
        if is_loose && matches!(typed, 'Δ' | 'δ') && !name.rest.is_empty() {
            text.skip_spaces();
        }
        is_first = false;
    }
    Some(text)
}

/// A name as it is set: `omega0` is ω and 0, and `Delta_T` is ΔT.
pub(crate) fn letter_and_subscript(name: &str) -> (String, String) {
    let (change, name) = match name.strip_prefix("Delta").map(|it| it.trim_start_matches('_')) {
        Some(rest) if rest.starts_with(char::is_alphabetic) => ("Δ", rest),
        _ => ("", name),
    };
    let bare = name.trim_end_matches('\'');
    let end = bare.char_indices().skip(1).find(|it| extends_name(it.1));
    let (word, subscript) = bare.split_at(end.map_or(bare.len(), |it| it.0));
    let mut letter = change.to_owned();
    match GREEK.iter().find(|greek| greek.0 == word) {
        Some(greek) => letter.push(greek.1),
        None => letter.push_str(word),
    }
    letter.extend(name[bare.len()..].chars().map(|_| '′'));
    (letter, subscript.trim_start_matches('_').chars().map(on_the_line).collect())
}
