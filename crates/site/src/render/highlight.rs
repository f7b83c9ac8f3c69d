//! Code, with a class on each token. The theme chooses the colours.

use std::fmt::Write;
use std::sync::LazyLock;

use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use crate::html::attribute;

/// The grammars backtrack, so data that is pasted as code is left plain.
const MOST_BYTES: usize = 32 << 10;
const LONGEST_LINE: usize = 400;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first match wins.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "comment"),
        ("string", "string"),
        ("constant.numeric", "number"),
        ("constant", "constant"),
        ("keyword.operator.logical", "keyword"),
        ("keyword.operator", ""),
        ("keyword", "keyword"),
        ("storage", "keyword"),
        ("entity.name.function", "function"),
        ("support.function", "function"),
        ("variable.function", "function"),
        ("entity.name.tag", "tag"),
        ("markup.heading", "tag"),
        ("entity", "type"),
        ("support.type", "type"),
        ("support.class", "type"),
        ("markup.inserted", "inserted"),
        ("markup.deleted", "deleted"),
    ];
    classes
        .into_iter()
        .filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, class)))
        .collect()
});

pub(super) fn write(language: &str, code: &str, html: &mut String) {
    let class = if language.is_empty() {
        String::new()
    } else {
        attribute("class", &format!("language-{language}"))
    };
    let _ = write!(html, "<pre><code{class}>");
    for (class, text) in tokens(language, code).unwrap_or_else(|| vec![("", code.to_owned())]) {
        let text = html_escape::encode_text(&text);
        let _ = if class.is_empty() {
            html.write_str(&text)
        } else {
            write!(html, r#"<span class="tok-{class}">{text}</span>"#)
        };
    }
    html.push_str("</code></pre>\n");
}

fn tokens(language: &str, code: &str) -> Option<Vec<(&'static str, String)>> {
    let name = match language {
        "" | "text" | "txt" | "plain" | "none" | "output" => return None,
        "ipython" | "ipython3" | "python3" | "pycon" | "sage" | "pyodide" => "python",
        "shell" | "console" | "zsh" => "bash",
        "octave" => "matlab",
        "fortran" => "f90",
        other => other,
    };
    if code.len() > MOST_BYTES || code.lines().any(|line| line.len() > LONGEST_LINE) {
        return None;
    }
    let (mut state, mut stack) =
        (ParseState::new(SYNTAXES.find_syntax_by_token(name)?), ScopeStack::new());
    let mut tokens: Vec<(&str, String)> = Vec::new();
    let mut add = |text: &str, stack: &ScopeStack| match (class_of(stack), tokens.last_mut()) {
        _ if text.is_empty() => {}
        (class, Some((last, run))) if *last == class => run.push_str(text),
        (class, _) => tokens.push((class, text.to_owned())),
    };
    for line in code.split_inclusive('\n') {
        let mut written = 0;
        for (at, change) in state.parse_line(line, &SYNTAXES).ok()? {
            add(line.get(written..at)?, &stack);
            written = at;
            stack.apply(&change).ok()?;
        }
        add(&line[written..], &stack);
    }
    Some(tokens)
}

fn class_of(stack: &ScopeStack) -> &'static str {
    let class = |scope: &Scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope));
    stack.as_slice().iter().rev().find_map(class).map_or("", |(_, class)| class)
}
