//! Commands that stand for plain text in a field, and that the library lacks.

/// Each may also start with `text` or `up`, as in `\textmu`.
#[rustfmt::skip]
const SIGNS: &[(&str, &str)] = &[
    ("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("delta", "δ"), ("epsilon", "ε"), ("zeta", "ζ"),
    ("eta", "η"), ("theta", "θ"), ("iota", "ι"), ("kappa", "κ"), ("lambda", "λ"), ("mu", "μ"),
    ("nu", "ν"), ("xi", "ξ"), ("pi", "π"), ("rho", "ρ"), ("sigma", "σ"), ("tau", "τ"),
    ("upsilon", "υ"), ("phi", "φ"), ("chi", "χ"), ("psi", "ψ"), ("omega", "ω"), ("Gamma", "Γ"),
    ("Delta", "Δ"), ("Theta", "Θ"), ("Lambda", "Λ"), ("Xi", "Ξ"), ("Pi", "Π"), ("Sigma", "Σ"),
    ("Upsilon", "Υ"), ("Phi", "Φ"), ("Psi", "Ψ"), ("Omega", "Ω"), ("degree", "°"), ("pm", "±"),
    ("times", "×"), ("minus", "−"), ("ldots", "…"), ("slash", "/"), ("BibTeX", "BibTeX"),
];

/// Astronomers' databases export a journal's name as a command.
#[rustfmt::skip]
const JOURNALS: &[(&str, &str)] = &[
    ("aap", "Astron. Astrophys."), ("aapr", "Astron. Astrophys. Rev."),
    ("aaps", "Astron. Astrophys. Suppl."), ("actaa", "Acta Astron."), ("aj", "Astron. J."),
    ("ao", "Appl. Opt."), ("apj", "Astrophys. J."), ("apjl", "Astrophys. J. Lett."),
    ("apjs", "Astrophys. J. Suppl."), ("apss", "Astrophys. Space Sci."),
    ("araa", "Annu. Rev. Astron. Astrophys."), ("baas", "Bull. Am. Astron. Soc."),
    ("gca", "Geochim. Cosmochim. Acta"), ("grl", "Geophys. Res. Lett."), ("icarus", "Icarus"),
    ("jcap", "J. Cosmol. Astropart. Phys."), ("jcp", "J. Chem. Phys."), ("jgr", "J. Geophys. Res."),
    ("mnras", "Mon. Not. R. Astron. Soc."), ("na", "New Astron."), ("nar", "New Astron. Rev."),
    ("nat", "Nature"), ("nphysa", "Nucl. Phys. A"), ("pasa", "Publ. Astron. Soc. Aust."),
    ("pasj", "Publ. Astron. Soc. Jpn."), ("pasp", "Publ. Astron. Soc. Pac."),
    ("physrep", "Phys. Rep."), ("physscr", "Phys. Scr."), ("planss", "Planet. Space Sci."),
    ("pra", "Phys. Rev. A"), ("prb", "Phys. Rev. B"), ("prc", "Phys. Rev. C"),
    ("prd", "Phys. Rev. D"), ("pre", "Phys. Rev. E"), ("prl", "Phys. Rev. Lett."),
    ("procspie", "Proc. SPIE"), ("qjras", "Q. J. R. Astron. Soc."), ("rmp", "Rev. Mod. Phys."),
    ("solphys", "Sol. Phys."), ("ssr", "Space Sci. Rev."),
];

pub(super) fn meaning(name: &str) -> Option<&'static str> {
    let sign = name.strip_prefix("text").or_else(|| name.strip_prefix("up")).unwrap_or(name);
    let sign = SIGNS.iter().find(|it| it.0 == sign || it.0 == name);
    sign.or_else(|| JOURNALS.iter().find(|it| it.0 == name)).map(|it| it.1)
}
