//! The TeX in a field, besides the accents and escapes that the library sets.

use biblatex::{Chunk, ChunksRef};

use super::Piece;

/// Commands that only change the look of what follows them.
#[rustfmt::skip]
const STYLES: &[&str] = &[
    "emph", "textit", "textbf", "textsc", "texttt", "textrm", "textsf", "textsl", "textup", "text",
    "textnormal", "textsuperscript", "textsubscript", "mbox", "hbox", "em", "it", "bf", "sc", "tt",
    "rm", "sl", "itshape", "bfseries", "scshape", "relax", "protect", "enquote", "mkbibquote",
    "mkbibemph", "url", "NoCaseChange",
];

/// A field without such commands, and with TeX's spaces and quotation marks as characters.
pub(super) fn prepared(tex: &str) -> String {
    const SPELLINGS: [(&str, &str); 7] = [
        ("\\ ", " "),
        ("\\,", " "),
        ("\\\\", " "),
        ("\\/", ""),
        ("~", " "),
        ("``", "“"),
        ("''", "”"),
    ];
    let mut out = String::new();
    let mut rest = tex;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if let Some((typed, set)) = SPELLINGS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            out.push_str(set);
            rest = &rest[typed.len()..];
            continue;
        } else if first == '\\' {
            let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let name = &rest[1..rest.len() - after.len()];
            if STYLES.contains(&name) {
                rest = after.trim_start();
                continue;
            }
            if matches!(name, "i" | "j") {
                // The library reads only one character after an accent, as in `\'\i`.
                out.push(if name == "i" { 'ı' } else { 'ȷ' });
                rest = after.trim_start();
                continue;
            }
            if !name.is_empty() && after.starts_with(|c: char| !matches!(c, ' ' | '{' | '}')) {
                // The library would take a full stop or a digit as a part of the name.
                out.extend(["\\", name, "{}"]);
                rest = after;
                continue;
            }
            length += rest[1..].chars().next().map_or(0, char::len_utf8);
        } else if first == '$' {
            match rest[1..].find('$') {
                Some(inside) => length += inside + 1,
                None => out.push('\\'),
            }
        }
        out.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    out
}

pub(super) fn plain(chunks: ChunksRef) -> String {
    chunks.iter().map(|chunk| chunk.v.get()).collect::<String>().trim().to_owned()
}

pub(super) fn pieces(chunks: ChunksRef) -> Vec<Piece> {
    let piece = |chunk: &Chunk| match chunk {
        Chunk::Math(tex) => Piece::Math(tex.clone()),
        chunk => Piece::Text(chunk.get().to_owned()),
    };
    chunks.iter().filter(|chunk| !chunk.v.get().is_empty()).map(|chunk| piece(&chunk.v)).collect()
}
