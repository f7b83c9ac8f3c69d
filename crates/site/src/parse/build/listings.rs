//! What other tools say of a block of code besides its language: its title, and lines to hide.

use pulldown_cmark::CodeBlockKind;

use super::Builder;
use super::extensions::arranged;
use super::stream::Stream;
use crate::dialect::Dialect;
use crate::lesson::{Arrangement, Kind, Node, Nodes};
use crate::parse::comments;
use crate::problem::Problem;

const TITLE_KEYS: [&str; 4] = ["title", "filename", "lst-cap", "caption"];

impl Builder<'_> {
    /// A block of code, with all that follows its fence taken into account.
    pub(super) fn listing(
        &mut self,
        kind: &CodeBlockKind,
        mut node: Node,
        stream: &Stream,
    ) -> Node {
        let (CodeBlockKind::Fenced(info), Kind::Code(code)) = (kind, &mut node.kind) else {
            return node;
        };
        let info = comments::removed_from_text(&stream.restored(info));
        // As in `rust,ignore`, `python{1,3}` and `{ .python }`.
        if let Some(class) = info.strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('.'))
        {
            class.clone_into(&mut code.language);
        }
        if let Some(end) = code.language.find([',', '{', '}', ' ']).filter(|end| *end > 0) {
            code.language.truncate(end);
        }
        if self.dialect == Dialect::MdBook {
            match setting(&info, "hidelines") {
                Some(prefix) => code.text = without_lines(&code.text, prefix),
                None if code.language == "rust" => code.text = without_hidden_rust(&code.text),
                None => {}
            }
        }
        if self.dialect == Dialect::MkDocs
            && let Some(text) = with_plain_annotations(&code.text)
        {
            code.text = text;
            let message = "a code annotation is shown as a number in a comment";
            let hint = "its text stays in the numbered list under the code";
            self.report(Problem::note("markup", node.span, message, hint));
        }
        let title = TITLE_KEYS.iter().find_map(|key| setting(&info, key));
        let title = title.map(|title| Node::new(node.span, Kind::Text(title.into())));
        titled(Nodes::from_iter(title), node)
    }
}

pub(super) fn titled(title: Nodes, code: Node) -> Node {
    if title.is_empty() {
        return code;
    }
    let Node { span, secret, .. } = code;
    let inside = vec![arranged(Arrangement::ListingTitle, span, title), code];
    Node { span, secret, kind: Kind::Arranged(Arrangement::Listing, inside) }
}

/// The value of `key=value` or `key="some value"`.
pub(super) fn setting<'a>(info: &'a str, key: &str) -> Option<&'a str> {
    let value = info.match_indices(key).find_map(|(at, _)| {
        info[at + key.len()..]
            .strip_prefix('=')
            .filter(|_| at == 0 || info[..at].ends_with([' ', ',', '{']))
    })?;
    let value = match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split([' ', ',', '}']).next(),
    };
    value.filter(|value| !value.is_empty())
}

/// The code with `# (1)` for each `# (1)!`, if it has any.
fn with_plain_annotations(code: &str) -> Option<String> {
    const COMMENTS: [&str; 7] = ["#", "//", "/*", "--", "%", ";", "!"];
    let plain = |piece| {
        let marked = str::strip_suffix(piece, '!')?;
        let (before, number) = marked.strip_suffix(')')?.rsplit_once('(')?;
        let is_comment = COMMENTS.iter().any(|it| before.trim_end_matches(' ').ends_with(it));
        (is_comment && number.parse::<u8>().is_ok()).then_some(marked)
    };
    let text: String = code.split_inclusive(")!").map(|it| plain(it).unwrap_or(it)).collect();
    (text.len() < code.len()).then_some(text)
}

fn without_lines(code: &str, prefix: &str) -> String {
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(prefix)).collect()
}

/// `# ` hides a line, and `##` stands for `#`.
fn without_hidden_rust(code: &str) -> String {
    let shown = |line: &str| match line.trim().strip_prefix('#') {
        Some(rest) if rest.is_empty() || rest.starts_with(' ') => None,
        Some(rest) if rest.starts_with('#') => Some(line.replacen('#', "", 1)),
        _ => Some(line.to_owned()),
    };
    code.split_inclusive('\n').filter_map(shown).collect()
}
