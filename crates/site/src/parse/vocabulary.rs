//! The names that carom and other tools give to blocks, and what each means here.

use crate::url;

/// The directives that the manual teaches, for "did you mean".
pub(crate) const DIRECTIVES: [&str; 19] = [
    "widget",
    "question",
    "mistake",
    "exercise",
    "hint",
    "solution",
    "term",
    "figure",
    "table",
    "math",
    "note",
    "tip",
    "important",
    "warning",
    "caution",
    "theorem",
    "definition",
    "example",
    "proof",
];

/// Languages whose fenced cells Quarto, R Markdown or Jupyter would run.
const RUN_LANGUAGES: &str = "python python3 py ipython ipython3 r rscript julia ojs bash sh sql js javascript node c cpp \
    rcpp stan octave matlab sage haskell scala fortran gnuplot pyodide webr";
const RUN_DIRECTIVES: &str =
    "code-cell jupyter-execute jupyter-input plot ipython testcode doctest";
const CODE_DIRECTIVES: &str = "code code-block sourcecode";
/// Directives of other tools whose bodies are in some other language.
const FOREIGN_DIRECTIVES: &str =
    "eval-rst mermaid dot graphviz tikz csv-table bibliography raw-cell literalinclude plantuml";
/// Blocks that only group or lay out their content.
const LAYOUT: &str = "div container grid grid-item tab-set tabs panel-tabset columns column only center centered aside \
    incremental nonincremental fragment smaller content-visible content-hidden cell cell-output unnumbered";

fn listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(name))
}

pub(super) fn is_run_language(name: &str) -> bool {
    listed(RUN_LANGUAGES, name)
}

pub(super) fn is_run_directive(name: &str) -> bool {
    listed(RUN_DIRECTIVES, name)
}

pub(super) fn is_code_directive(name: &str) -> bool {
    listed(CODE_DIRECTIVES, name)
}

pub(super) fn is_layout(name: &str) -> bool {
    listed(LAYOUT, name) || name.starts_with("column-") || name.starts_with("g-col")
}

/// Whether a directive's body is something other than markdown.
pub(super) fn has_verbatim_body(name: &str) -> bool {
    matches!(name, "math" | "raw" | "glossary" | "toctree")
        || name.starts_with('=')
        || [RUN_LANGUAGES, RUN_DIRECTIVES, CODE_DIRECTIVES, FOREIGN_DIRECTIVES]
            .iter()
            .any(|list| listed(list, name))
}

/// What a label such as `fig-carts` says that it names.
pub(crate) fn kind_of_label(label: &str) -> Option<&'static str> {
    let (prefix, _) = label.split_once(['-', ':']).filter(|(_, rest)| !rest.is_empty())?;
    Some(match prefix.to_ascii_lowercase().as_str() {
        "eq" | "eqn" => "equation",
        "sec" => "section",
        "fig" => "figure",
        "tbl" | "tab" => "table",
        "thm" => "theorem",
        "lem" => "lemma",
        "cor" => "corollary",
        "prp" => "proposition",
        "cnj" => "conjecture",
        "def" => "definition",
        "exm" => "example",
        "exr" => "exercise",
        "sol" => "solution",
        "rem" => "remark",
        "alg" => "algorithm",
        _ => return None,
    })
}

/// The label under which a term of the glossary is defined.
pub(crate) fn term_label(term: &str) -> String {
    format!("term-{}", url::heading_id(&term.split_whitespace().collect::<Vec<_>>().join(" ")))
}

#[derive(Clone, Copy)]
pub(super) struct CalloutKind {
    /// The key of its label among the `blocks` strings. Empty if it has none.
    pub name: &'static str,
    pub look: &'static str,
    pub numbered: bool,
}

pub(super) fn callout_kind(name: &str) -> Option<CalloutKind> {
    const NUMBERED: [(&str, &str); 15] = [
        ("theorem", "theorem"),
        ("lemma", "theorem"),
        ("corollary", "theorem"),
        ("proposition", "theorem"),
        ("conjecture", "theorem"),
        ("axiom", "theorem"),
        ("property", "theorem"),
        ("criterion", "theorem"),
        ("assumption", "theorem"),
        ("definition", "definition"),
        ("algorithm", "definition"),
        ("remark", "note"),
        ("observation", "note"),
        ("example", "example"),
        ("exercise", "exercise"),
    ];
    const PLAIN: [(&str, &str); 22] = [
        ("note", "note"),
        ("info", "note"),
        ("abstract", "note"),
        ("todo", "note"),
        ("seealso", "note"),
        ("question", "question"),
        ("tip", "tip"),
        ("hint", "tip"),
        ("success", "tip"),
        ("important", "important"),
        ("attention", "warning"),
        ("warning", "warning"),
        ("caution", "warning"),
        ("danger", "danger"),
        ("error", "danger"),
        ("failure", "danger"),
        ("bug", "danger"),
        ("quote", "quote"),
        ("details", "aside"),
        ("proof", "proof"),
        ("solution", "solution"),
        ("term", "definition"),
    ];
    let unlabelled = |look| Some(CalloutKind { name: "", look, numbered: false });
    let bare = ["prf:", "proof:", "callout-"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(name);
    let name = match bare {
        "summary" | "tldr" => "abstract",
        "help" | "faq" => "question",
        "check" | "done" => "success",
        "fail" | "missing" => "failure",
        "cite" => "quote",
        "answer" => "solution",
        "problem" => "exercise",
        "dropdown" | "toggle" => "details",
        "admonition" | "callout" => return unlabelled("note"),
        "epigraph" | "pull-quote" | "blockquote" => return unlabelled("quote"),
        "margin" | "column-margin" | "sidebar" | "topic" | "card" | "grid-item-card" | "tab"
        | "tab-item" | "tabbed" => return unlabelled("aside"),
        other => other,
    };
    let find = |table: &[(&'static str, &'static str)], numbered| {
        table.iter().find(|(known, _)| *known == name).map(|&(name, look)| CalloutKind {
            name,
            look,
            numbered,
        })
    };
    find(&NUMBERED, true).or_else(|| find(&PLAIN, false))
}
