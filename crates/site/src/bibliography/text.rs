//! The TeX in a field, besides the accents and escapes that the library sets.

use biblatex::{
    Bibliography, Chunk, Chunks, ChunksRef, Pair, RawBibliography, RawChunk, RawEntry, Spanned,
};

use super::{Piece, commands};

/// Commands that only change the look of what follows them.
#[rustfmt::skip]
const STYLES: &[&str] = &[
    "emph", "textit", "textbf", "textsc", "texttt", "textrm", "textsf", "textsl", "textup", "text",
    "textnormal", "textsuperscript", "textsubscript", "mbox", "hbox", "em", "it", "bf", "sc", "tt",
    "rm", "sl", "itshape", "bfseries", "scshape", "relax", "protect", "enquote", "mkbibquote",
    "mkbibemph", "url", "NoCaseChange", "textmd", "upshape", "normalfont", "underline", "nolinkurl",
    "mkbibitalic", "mkbibbold", "xspace",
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
            if matches!(name, "href" | "noopsort" | "textcolor") {
                rest = &after[group_length(after).unwrap_or(0)..];
                continue;
            }
            if let Some(words) = commands::meaning(name) {
                out.push_str(words);
                rest = after;
                continue;
            }
            if !name.is_empty() && !is_set_by_library(name) {
                // As math it may be chemistry, a unit, a symbol or a macro of the course's.
                let mut end = 1 + name.len();
                while let Some(length) = group_length(&rest[end..]) {
                    end += length;
                }
                out.extend(["$", &rest[..end].trim_end_matches("{}").replace('$', ""), "$"]);
                rest = &rest[end..];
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

/// Of the `{…}` that starts `text`.
fn group_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    let close = text.strip_prefix('{')?.bytes().position(|byte| {
        depth += isize::from(byte == b'{') - isize::from(byte == b'}');
        depth == 0
    })?;
    Some(close + 2)
}

/// The library hands back a command that it does not know.
fn is_set_by_library(name: &str) -> bool {
    read(&format!(r"\{name}{{}}")).is_some_and(|set| plain(&set) != format!(r"\{name}{{}}"))
}

/// Some TeX with its accents set and its math apart.
pub(super) fn read(tex: &str) -> Option<Chunks> {
    let value = Spanned::zero(vec![Spanned::zero(RawChunk::Normal(tex))]);
    let fields = vec![Pair::new(Spanned::zero("title"), value)];
    let raw = RawEntry { key: Spanned::zero("key"), kind: Spanned::zero("misc"), fields };
    let entries = vec![Spanned::zero(raw)];
    let raw = RawBibliography { preamble: String::new(), entries, abbreviations: Vec::new() };
    Bibliography::from_raw(raw).ok()?.into_vec().pop()?.remove("title")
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
