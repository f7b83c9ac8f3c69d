//! What kind of block a line opens, by CommonMark's rules and those of the dialects.

use super::line::Line;
use crate::html::{Tag, split_while};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    Quote,
    /// With the length of its marker.
    Item(usize),
    /// With the length of its `[^name]:`.
    Footnote(usize),
    Heading,
    /// A thematic break, or the underline of a heading.
    Rule,
    /// The row of dashes under a table's head.
    TableRule,
    Fence(Fence),
    /// `!!! note`, `??? note` or `=== "Tab"`
    Admonition,
    /// `(id)=`
    Target,
    Html(HtmlEnd),
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fence {
    /// A backtick, a tilde, a colon or a slash.
    pub mark: u8,
    pub length: usize,
    pub indent: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HtmlEnd {
    BlankLine,
    /// The line that holds this text. Nothing before it is read as math.
    Text(&'static str),
}

const BLOCK_TAGS: &str = "address article aside base basefont blockquote body caption center col colgroup dd details \
    dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html \
    iframe legend li link main menu menuitem nav noframes ol optgroup option p param search section summary table \
    tbody td tfoot th thead title tr track ul";

/// Elements whose content is not markdown, each with its closing tag.
pub(super) const VERBATIM_ELEMENTS: [(&str, &str); 4] = [
    ("pre", "</pre>"),
    ("script", "</script>"),
    ("style", "</style>"),
    ("textarea", "</textarea>"),
];

/// `after_text` says that the line would otherwise go on with a paragraph, which fewer things can interrupt.
pub(super) fn opening(line: &Line, after_text: bool) -> Option<Opening> {
    let text = line.content();
    let first = *text.as_bytes().first()?;
    if line.indent() >= 4 {
        return None;
    }
    let (run, after_run) = split_while(text, |byte| first.is_ascii() && byte == first);
    let spaced = after_run.is_empty() || after_run.starts_with([' ', '\t']);
    match first {
        b'>' => Some(Opening::Quote),
        b'#' if run.len() <= 6 && spaced => Some(Opening::Heading),
        b'`' if run.len() >= 3 && !after_run.contains('`') => Some(Opening::Fence(Fence::of(line))),
        // A directive's title may hold code, as MyST's authors often write it.
        b'`' if run.len() >= 3 && after_run.starts_with('{') && !after_run.contains(run) => {
            Some(Opening::Fence(Fence::of(line)))
        }
        b'~' if run.len() >= 3 => Some(Opening::Fence(Fence::of(line))),
        b':' if run.len() >= 3
            && after_run.trim_start().starts_with(|c: char| c == '{' || c.is_alphabetic()) =>
        {
            Some(Opening::Fence(Fence::of(line)))
        }
        b'-' | b'=' if after_text && after_run.trim_ascii().is_empty() => Some(Opening::Rule),
        b'-' | b'*' | b'_' if is_rule(text, first) => Some(Opening::Rule),
        b'|' | b'-' | b':' if after_text && is_table_rule(text) => Some(Opening::TableRule),
        b'!' | b'?' | b'=' if run.len() == 3 && is_admonition(first, after_run) => {
            Some(Opening::Admonition)
        }
        b'(' if target_name(text).is_some() => Some(Opening::Target),
        b'[' => footnote_marker(text).map(Opening::Footnote),
        b'<' => html(text, after_text),
        _ => item_marker(text, after_text).map(Opening::Item),
    }
}

impl Fence {
    fn of(line: &Line) -> Self {
        let mark = line.content().as_bytes()[0];
        Self {
            mark,
            length: split_while(line.content(), |byte| byte == mark).0.len(),
            indent: line.indent(),
        }
    }

    /// The fence that is all there is on the line.
    pub(super) fn closing(line: &Line) -> Option<Self> {
        let fence = line.content().starts_with(['`', '~', ':', '/']).then(|| Self::of(line))?;
        (fence.length >= 3 && line.content()[fence.length..].trim().is_empty()).then_some(fence)
    }

    pub(super) fn is_closed_by(self, line: &Line) -> bool {
        Self::closing(line)
            .is_some_and(|end| end.mark == self.mark && end.length >= self.length && end.indent < 4)
    }
}

fn is_rule(text: &str, mark: u8) -> bool {
    text.bytes().all(|byte| byte == mark || byte == b' ' || byte == b'\t')
        && text.bytes().filter(|byte| *byte == mark).count() >= 3
}

fn is_table_rule(text: &str) -> bool {
    text.bytes().all(|byte| b"|-: \t".contains(&byte)) && text.contains('|') && text.contains('-')
}

fn is_admonition(mark: u8, after_marks: &str) -> bool {
    let rest = after_marks.trim_start_matches(|c| c == '+' || c == '!' && mark == b'=').trim();
    let (words, title) = rest.split_at(rest.find(['"', '\'', '“']).unwrap_or(rest.len()));
    match mark {
        b'=' => words.is_empty() && !title.is_empty(),
        _ => words.starts_with(|c: char| c.is_ascii_alphabetic()) && !words.contains(['!', '?']),
    }
}

/// The `id` of `(id)=`.
pub(super) fn target_name(text: &str) -> Option<&str> {
    let name = text.trim_end().strip_prefix('(')?.strip_suffix(")=")?;
    (!name.trim().is_empty() && !name.contains(['(', ')', '$', '\\'])).then_some(name)
}

pub(super) fn footnote_marker(text: &str) -> Option<usize> {
    let (name, rest) = split_while(text.strip_prefix("[^")?, |byte| byte != b']' && byte != b'[');
    (!name.is_empty() && rest.starts_with("]:")).then_some(name.len() + 4)
}

fn item_marker(text: &str, after_text: bool) -> Option<usize> {
    let (digits, rest) = split_while(text, |byte| byte.is_ascii_digit());
    let marks: &[char] = if digits.is_empty() { &['-', '+', '*'] } else { &['.', ')'] };
    let content = rest
        .strip_prefix(marks)
        .filter(|content| content.is_empty() || content.starts_with([' ', '\t']))?;
    let may_interrupt =
        !content.trim_ascii().is_empty() && (digits.is_empty() || digits.parse() == Ok(1));
    (digits.len() <= 9 && (may_interrupt || !after_text)).then_some(digits.len() + 1)
}

fn html(text: &str, after_text: bool) -> Option<Opening> {
    let inside = &text[1..];
    let closing = inside.starts_with('/');
    let (name, rest) =
        split_while(&inside[usize::from(closing)..], |byte| byte.is_ascii_alphanumeric());
    let is = |tag: &str| {
        name.eq_ignore_ascii_case(tag)
            && (rest.is_empty() || rest.starts_with([' ', '\t', '>']) || rest.starts_with("/>"))
    };
    let end = if inside.starts_with("!--") {
        return Some(Opening::Comment);
    } else if let Some((_, end)) = VERBATIM_ELEMENTS.iter().find(|(tag, _)| is(tag) && !closing) {
        HtmlEnd::Text(end)
    } else if inside.starts_with('?') {
        HtmlEnd::Text("?>")
    } else if inside.starts_with("![CDATA[") {
        HtmlEnd::Text("]]>")
    } else if inside
        .strip_prefix('!')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    {
        HtmlEnd::Text(">")
    } else if BLOCK_TAGS.split(' ').any(is)
        || !after_text
            && Tag::read(text).is_some_and(|tag| text[tag.length..].trim_ascii().is_empty())
    {
        HtmlEnd::BlankLine
    } else {
        return None;
    };
    Some(Opening::Html(end))
}
