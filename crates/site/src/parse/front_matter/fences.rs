//! Where a lesson's front matter is.

use std::ops::Range;

const YAML: &str = "---";
pub(super) const TOML: &str = "+++";
const COMMENTS: [(&str, &str); 2] = [("<!--", "-->"), ("%%", "%%")];

pub(super) struct Fenced {
    pub fence: &'static str,
    pub opening: Range<usize>,
    /// If it is never closed, this runs to the first heading that follows a blank line.
    pub inside: Range<usize>,
    /// Of the closing line, if there is one.
    pub end: Option<usize>,
    /// If not, it may as well be a rule with prose under it, and only its keys can tell.
    pub is_certain: bool,
}

pub(super) fn find(text: &str) -> Option<Fenced> {
    let start = after_comments(text);
    let mut lines = lines(text, start).filter(|(line, _)| !line.is_empty()).peekable();
    let (line, opening) = lines.next()?;
    let fence = [YAML, TOML].into_iter().find(|fence| *fence == line)?;
    let (first, first_span) = lines.peek()?.clone();
    let sets_a_key =
        first.split_once(if fence == TOML { '=' } else { ':' }).is_some_and(|(key, _)| {
            !key.is_empty()
                && key.trim_end().chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        });
    let follows_directly = first_span.start == opening.end || first == fence;
    let closing = lines.find(|(line, _)| *line == fence || fence == YAML && *line == "...");
    let is_certain = start == 0 && (sets_a_key || follows_directly && closing.is_some());
    let inside_end = match &closing {
        Some((_, closing)) => closing.start,
        None => {
            text[first_span.start..].find("\n\n#").map_or(text.len(), |at| first_span.start + at)
        }
    };
    Some(Fenced {
        fence,
        inside: opening.end..inside_end,
        opening,
        end: closing.map(|(_, closing)| closing.end),
        is_certain,
    })
}

/// Each line from `start` on, without the space at its end, and its whole span.
pub(super) fn lines(text: &str, start: usize) -> impl Iterator<Item = (&str, Range<usize>)> {
    text[start..].split_inclusive('\n').scan(start, |end, line| {
        *end += line.len();
        Some((line.trim_end(), *end - line.len()..*end))
    })
}

/// Where the comments end that a file starts with, such as a licence or a linter's switch.
fn after_comments(text: &str) -> usize {
    let mut rest = text;
    while let Some((_, after)) = COMMENTS
        .iter()
        .find_map(|(open, close)| rest.trim_start().strip_prefix(open)?.split_once(close))
    {
        rest = after;
    }
    text.len() - rest.len()
}
