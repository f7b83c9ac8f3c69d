//! Data and the client, written out as classic scripts.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::{layout::Layout, symbols, vocabulary, words};

/// Modules, each after those that it imports.
const CLIENT: [&str; 8] = [
    include_str!("../client/words.mjs"),
    include_str!("../client/files.mjs"),
    include_str!("../client/query.mjs"),
    include_str!("../client/spelling.mjs"),
    include_str!("../client/names.mjs"),
    include_str!("../client/rank.mjs"),
    include_str!("../client/excerpt.mjs"),
    include_str!("../client/dialog.mjs"),
];

pub(crate) struct DataFile {
    pub(crate) bytes: Vec<u8>,
    hash: String,
}

/// A script that hands `content` and its hash to whoever loaded it.
pub(crate) fn data(content: &impl Serialize) -> DataFile {
    let json = inert_json(content);
    let hash = format!("{:08x}", xxh3_64(json.as_bytes()) >> 32);
    let opening = r#"document.currentScript.dispatchEvent(new CustomEvent("data",{detail:[""#;
    DataFile { bytes: [opening, &hash, "\",", &json, "]}))\n"].concat().into(), hash }
}

/// The client, after the `INDEX` that `client/index.d.ts` describes.
pub(crate) fn entry(
    layout: &Layout,
    endings: &[[&str; 2]],
    words: &[DataFile],
    texts: &[DataFile],
    spelling: &DataFile,
) -> Vec<u8> {
    let hashes = |files: &[DataFile]| files.iter().map(|it| it.hash.clone()).collect::<Vec<_>>();
    let index = json!({
        "digits": vocabulary::DIGITS,
        "endings": endings,
        "hashes": { "spelling": [&spelling.hash], "text": hashes(texts), "words": hashes(words) },
        "keyLetters": words::KEY_LETTERS,
        "longest": words::LONGEST,
        "operators": symbols::OPERATORS,
        "optional": character_class(words::OPTIONAL),
        "pages": layout.pages,
        "pagesPerFile": layout.pages_per_file,
        "respelt": words::RESPELT.iter().copied().collect::<BTreeMap<_, _>>(),
        "signs": symbols::NAMES,
        "titleWeight": vocabulary::TITLE_WEIGHT,
        "unspaced": character_class(words::UNSPACED),
    });
    let mut script = format!("\"use strict\";{{\nconst INDEX = {};\n", inert_json(&index));
    // A page on disk may not load modules, so they are joined in one block, less their comments.
    for line in CLIENT.iter().flat_map(|module| module.lines()).map(str::trim) {
        let is_comment = ["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark));
        if !(line.is_empty() || is_comment || line.starts_with("import ")) {
            script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    (script + "}\n").into()
}

fn character_class(ranges: &[(char, char)]) -> String {
    let range = |&(a, b): &(char, char)| format!("{}-{}", a.escape_unicode(), b.escape_unicode());
    format!("[{}]", ranges.iter().map(range).collect::<String>())
}

/// JSON with no angle brackets, which is still text if a tool inlines it in HTML or XML.
fn inert_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("keys are text, and nothing else can fail");
    let escape = |json: String, (bracket, code): (char, &str)| {
        if json.contains(bracket) { json.replace(bracket, code) } else { json }
    };
    [('<', "\\u003c"), ('>', "\\u003e")].into_iter().fold(json, escape)
}
