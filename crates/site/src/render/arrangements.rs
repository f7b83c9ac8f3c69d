//! Tabs, columns, lists of definitions and the other arrangements of blocks.

use super::writer::{Scope, Writer};
use crate::lesson::{Arrangement, Node, Numbering, Numerals, Punctuation, is_blank};

impl Writer<'_> {
    pub(super) fn arranged(
        &mut self,
        scope: Scope,
        arrangement: Arrangement,
        nodes: &[Node],
        html: &mut String,
    ) {
        use Arrangement::*;
        // Withholding can leave a group with nothing in it.
        if is_blank(nodes) && !matches!(arrangement, TabTitle | Term | Definition | Pause) {
            return;
        }
        let (tag, attributes) = match arrangement {
            TypedLetter | SpeakerNote(_) => return,
            Pause => ("span", class("slide-pause")),
            Entry => return self.write(scope, nodes, html),
            Tabs => ("div", class("tab-group")),
            Tab { starts_open: true } => ("div", class("tab-panel") + " data-starts-open"),
            Tab { starts_open: false } => ("div", class("tab-panel")),
            TabTitle => ("p", class("tab-title")),
            Columns(count) => {
                ("div", class("side-by-side") + &format!(r#" style="--columns: {count}""#))
            }
            Definitions => ("dl", String::new()),
            Term => ("dt", String::new()),
            Definition => ("dd", String::new()),
            Lettered(numbering) => ("ol", list_attributes(numbering)),
            Listing => ("div", class("listing")),
            ListingTitle => ("p", class("listing-title")),
            Rubric => ("p", class("rubric")),
            Subtitle => ("p", class("subtitle")),
            Authors => ("p", class("authors")),
        };
        self.element(scope, &format!("<{tag}{attributes}>"), nodes, &format!("</{tag}>\n"), html);
    }
}

fn class(name: &str) -> String {
    format!(r#" class="{name}""#)
}

fn list_attributes(Numbering { numerals, punctuation, start }: Numbering) -> String {
    let (kind, style) = match numerals {
        Numerals::Digits | Numerals::Examples => ('1', "decimal"),
        Numerals::Letters => ('a', "lower-alpha"),
        Numerals::Capitals => ('A', "upper-alpha"),
        Numerals::Roman => ('i', "lower-roman"),
        Numerals::CapitalRoman => ('I', "upper-roman"),
    };
    let ending = match punctuation {
        Punctuation::Stop => "",
        Punctuation::Bracket => "-bracket",
        Punctuation::Brackets => "-brackets",
    };
    format!(
        r#" class="lettered" type="{kind}" start="{start}" style="list-style-type: {style}{ending}""#
    )
}
