//! The ways in which tools write a set of files. A pattern that fits a folder fits all that is in it.

use fancy_regex::{Regex, escape};

use crate::url;

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    /// A glob from the source folder, as in Sphinx and MyST.
    Rooted,
    /// A glob that may start in any folder, unless it starts with `/`. A plain path starts at the root.
    Quarto,
    /// A line of a `.gitignore`, as in MkDocs.
    Git,
    /// The start of a path, or a `/regular expression/`, in any letter case.
    Obsidian,
    /// Python's `fnmatch` on the whole path, in which `*` crosses `/`.
    Fnmatch,
    /// A regular expression for the start of the path.
    Expression,
}

pub(super) struct Pattern {
    /// Whether it starts with `!`, and so takes files out of the set again.
    pub is_negated: bool,
    regex: Regex,
}

impl Pattern {
    pub(super) fn read(typed: &str, syntax: Syntax) -> Option<Self> {
        let typed = url::composed(typed.trim());
        let negated = typed
            .strip_prefix('!')
            .filter(|_| matches!(syntax, Syntax::Rooted | Syntax::Quarto | Syntax::Git));
        let text = negated.unwrap_or(&typed);
        let source = match syntax {
            Syntax::Rooted => of_glob(text, false),
            Syntax::Quarto => of_glob(text, text.contains('*') && !text.starts_with(['/', '.'])),
            Syntax::Git => of_glob(text, !text.trim_end_matches('/').contains('/')),
            Syntax::Fnmatch => of_fnmatch(text),
            Syntax::Expression => format!("^(?:{text})"),
            Syntax::Obsidian => match text.strip_prefix('/').and_then(|it| it.strip_suffix('/')) {
                Some(expression) if !expression.is_empty() => format!("(?i){expression}"),
                _ => format!("(?i)^{}", escape(text)),
            },
        };
        Some(Self { is_negated: negated.is_some(), regex: Regex::new(&source).ok()? })
    }

    /// An expression that is too slow to judge counts as fitting, which withholds the file.
    pub(super) fn fits(&self, path: &str) -> bool {
        self.regex.is_match(&url::composed(path)).unwrap_or(true)
    }
}

fn of_fnmatch(pattern: &str) -> String {
    let pieces = pattern.split_inclusive(']').map(|piece| {
        let set = piece.strip_suffix(']').and_then(|it| it.split_once('['));
        let plain = escape(set.map_or(piece, |(plain, _)| plain));
        let plain = plain.replace(r"\*", ".*").replace(r"\?", ".");
        match set.map(|(_, set)| (set, set.strip_prefix('!'))) {
            Some((_, Some(others))) => format!("{plain}[^{others}]"),
            Some((set, None)) => format!("{plain}[{set}]"),
            None => plain,
        }
    });
    format!("^{}(/|$)", pieces.collect::<String>().trim_end_matches('/'))
}

/// Glob libraries refuse Sphinx's `**` inside a name, as in `**.ipynb_checkpoints`.
fn of_glob(glob: &str, starts_anywhere: bool) -> String {
    if matches!(glob, "." | "./") {
        return String::new();
    }
    let mut regex = String::from(if starts_anywhere { "(^|/)" } else { "^" });
    let mut rest = glob.trim_start_matches("./").trim_matches('/');
    while let Some(first) = rest.chars().next() {
        let enclosed = |close| rest[1..].split_once(close).map(|(inside, _)| inside);
        let (piece, length) = match first {
            '*' if rest.starts_with("**/") => ("(.*/)?".to_owned(), 3),
            '*' if rest.starts_with("**") => (".*".to_owned(), 2),
            '*' => ("[^/]*".to_owned(), 1),
            '?' => ("[^/]".to_owned(), 1),
            '[' if let Some(set) = enclosed(']') => match set.strip_prefix('!') {
                Some(others) => (format!("[^/{others}]"), set.len() + 2),
                None => (format!("[{set}]"), set.len() + 2),
            },
            '{' if let Some(list) = enclosed('}') => {
                let choices: Vec<_> = list.split(',').map(escape).collect();
                (format!("({})", choices.join("|")), list.len() + 2)
            }
            '\\' if rest[1..].starts_with([' ', '#', '!', '*', '?', '[', ']']) => {
                (escape(&rest[1..2]).into_owned(), 2)
            }
            // A path that was typed on Windows.
            '\\' => ("/".to_owned(), 1),
            _ => (escape(&rest[..first.len_utf8()]).into_owned(), first.len_utf8()),
        };
        regex += &piece;
        rest = &rest[length..];
    }
    regex + if glob.ends_with('/') { "/" } else { "(/|$)" }
}
