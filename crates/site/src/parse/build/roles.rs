//! MyST's and Sphinx's rarer roles: names in code, badges, icons, and documents with numbers.

use carom_tex::Style;

use super::Builder;
use crate::lesson::{Destination, Excerpt, Kind, Node, Nodes, Styling, Word};
use crate::source::Span;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "func", "class", "meth", "mod", "attr", "obj", "data", "exc", "const", "envvar", "option",
    "program", "regexp", "mimetype", "makevar", "keyword", "manpage",
];
const DOMAINS: [&str; 4] = ["py:", "c:", "cpp:", "js:"];
const ICONS: [&str; 6] = ["octicon", "fa", "fas", "fab", "far", "material"];

impl Builder<'_> {
    /// `None` if it is not one of these.
    pub(super) fn rare_role(&mut self, name: &str, content: &Word, span: Span) -> Option<Nodes> {
        if let Some(glued) = self.glued_inline(name, &content.text, span) {
            return Some(vec![glued]);
        }
        let text = |text: &str| vec![Node::new(span, Kind::Text(text.into()))];
        let typed = content.text.as_str();
        // `what is shown <what is meant>`
        let parts = typed.strip_suffix('>').and_then(|rest| rest.rsplit_once(" <"));
        let (shown, meant) = parts.unwrap_or((typed, typed));
        let link = |address: String, words: &str| {
            let words = text(if parts.is_some() { shown } else { words });
            Some(vec![self.link_to(Destination::Address(address), content.span.clone(), words)])
        };
        let kind = match name.split('-').next()? {
            _ if CODE.contains(&name) || DOMAINS.iter().any(|it| name.starts_with(it)) => {
                let last = shown.strip_prefix('~').and_then(|path| path.rsplit('.').next());
                Kind::CodeSpan(last.unwrap_or(shown).trim_start_matches(['!', '.']).into())
            }
            family if ICONS.contains(&family) => return Some(Nodes::new()),
            "bdg" if name.starts_with("bdg-link") => return link(meant.to_owned(), shown),
            "bdg" | "badge" => Kind::Styled(Styling::Strong, text(shown)),
            "index" | "span" | "small" => return Some(text(shown)),
            "sc" | "smallcaps" => Kind::Styled(Styling::SmallCaps, text(typed)),
            "mark" => Kind::Styled(Styling::Highlighted, text(typed)),
            "delete" => Kind::Styled(Styling::Deleted, text(typed)),
            "doi" => return link(format!("https://doi.org/{meant}"), typed),
            "rfc" => {
                let address = format!("https://datatracker.ietf.org/doc/html/rfc{meant}");
                return link(address, &format!("RFC {typed}"));
            }
            "pep" => {
                let address = format!("https://peps.python.org/pep-{meant:0>4}/");
                return link(address, &format!("PEP {typed}"));
            }
            "chem" | "chemicalFormula" => {
                let tex = Word::at(&format!("\\ce{{{typed}}}"), content.span.start - 4);
                let mut nodes = Nodes::new();
                self.math(Excerpt::of(&tex), Style::Inline, None, span, &mut nodes);
                return Some(nodes);
            }
            _ => return None,
        };
        Some(vec![Node::new(span, kind)])
    }
}
