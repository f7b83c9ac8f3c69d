//! Lists of definitions, and lettered lists. Each item joins the list that it follows.

use super::Builder;
use super::blocks::unwrapped;
use super::extensions::{arranged, join};
use super::inlines::trim;
use crate::lesson::{Arrangement, Kind, Node, Nodes, Numbering, Numerals, Punctuation, Word};
use crate::parse::scan::roman;
use crate::source::Span;

/// With no `term` of its own, it defines the paragraph above, or else the last term again.
pub(super) fn add_definition(term: Option<Nodes>, span: Span, body: Nodes, out: &mut Nodes) {
    let definition = arranged(Arrangement::Definition, span, unwrapped(body));
    let term = term.unwrap_or_else(|| take_paragraph(out));
    if term.is_empty()
        && let Some(Node { kind: Kind::Arranged(Arrangement::Definitions, entries), .. }) =
            out.last_mut()
        && let Some(Node { kind: Kind::Arranged(_, entry), .. }) = entries.last_mut()
    {
        return entry.push(definition);
    }
    let start = term.first().map_or(span, |first| first.span);
    let entry = vec![arranged(Arrangement::Term, start, term), definition];
    join(Arrangement::Definitions, arranged(Arrangement::Entry, start.through(span), entry), out);
}

/// In a tight list, text has no paragraph around it.
fn take_paragraph(out: &mut Nodes) -> Nodes {
    match out.pop_if(|last| matches!(last.kind, Kind::Paragraph(_))) {
        Some(Node { kind: Kind::Paragraph(inside), .. }) => inside,
        _ => trim(out.split_off(out.iter().rposition(Node::is_block).map_or(0, |at| at + 1))),
    }
}

impl Builder<'_> {
    pub(super) fn add_lettered_item(
        &mut self,
        letter: &Word,
        punctuation: Punctuation,
        span: Span,
        body: Nodes,
        out: &mut Nodes,
    ) {
        let example = letter.text.starts_with('@').then(|| self.examples.number(&letter.text));
        let above = match out.last().map(|last| &last.kind) {
            Some(Kind::Arranged(Arrangement::Lettered(numbering), items)) => {
                let next = usize::from(numbering.start) + items.len();
                example.is_none_or(|number| usize::from(number) == next).then_some(*numbering)
            }
            _ => None,
        };
        let readings =
            example.map_or_else(|| readings(&letter.text), |it| vec![(Numerals::Examples, it)]);
        let goes_on = |above: &Numbering| {
            letter.text == "#"
                || above.punctuation == punctuation
                    && readings.iter().any(|it| it.0 == above.numerals)
        };
        let (numerals, start) = readings.first().copied().unwrap_or((Numerals::Digits, 1));
        let numbering = above.filter(goes_on).unwrap_or(Numbering { numerals, punctuation, start });
        let mut item = unwrapped(body);
        let typed = Node::new(span, Kind::Text(letter.text.as_str().into()));
        item.insert(0, arranged(Arrangement::TypedLetter, span, vec![typed]));
        join(Arrangement::Lettered(numbering), Node::new(span, Kind::Item(item)), out);
    }
}

/// What a marker may count in, and its value there. The first is how it starts a list.
fn readings(letter: &str) -> Vec<(Numerals, u16)> {
    let (letters, numerals) = match letter.starts_with(char::is_uppercase) {
        true => (Numerals::Capitals, Numerals::CapitalRoman),
        false => (Numerals::Letters, Numerals::Roman),
    };
    let as_letter = match letter.to_ascii_lowercase().as_bytes() {
        [byte @ b'a'..=b'z'] => Some((letters, u16::from(byte - b'a') + 1)),
        _ => letter.parse().ok().map(|number| (Numerals::Digits, number)),
    };
    let as_roman = roman(letter).map(|value| (numerals, value));
    let is_one = letter.eq_ignore_ascii_case("i");
    let both = if is_one { [as_roman, as_letter] } else { [as_letter, as_roman] };
    both.into_iter().flatten().collect()
}
