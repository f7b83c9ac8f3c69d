//! A lesson's tree as plain text: for titles and ids.

use super::{Destination, Kind, Node, is_blank};
use crate::html;

/// The most characters of a title that stand for it elsewhere.
const LONGEST_NAME: usize = 160;

/// A title or caption with no markup and no TeX, on one line.
pub(crate) fn plain_text(nodes: &[Node]) -> String {
    let mut passages = Passages::default();
    passages.nodes(nodes);
    passages.close_passage();
    passages.finished.join(" ")
}

/// `text`, cut to a length that can be repeated in every reference.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// Stretches of text, from one heading to the next.
#[derive(Default)]
struct Passages {
    finished: Vec<String>,
    open: String,
    /// The open passage from its first tag on, as HTML, since a `<script>` may span many nodes.
    html: String,
}

impl Passages {
    fn text(&mut self, text: &str) {
        if self.html.is_empty() {
            self.open.push_str(text);
        } else {
            html::push_text(&mut self.html, text);
        }
    }

    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            let gap = if node.is_block() { " " } else { "" };
            self.text(gap);
            self.node(node);
            self.text(gap);
        }
    }

    fn apart(&mut self, nodes: &[Node]) {
        self.nodes(nodes);
        self.text(" ");
    }

    fn node(&mut self, node: &Node) {
        match &node.kind {
            Kind::Text(text) => self.text(text),
            Kind::CodeSpan(code) => self.text(code),
            Kind::Code(code) => self.text(&code.text),
            Kind::Html(markup) => self.html.push_str(markup),
            Kind::HtmlAddress(_) => self.html.push_str("\"\""),
            Kind::LineBreak => self.text(" "),
            Kind::Math(math) => self.text(&math.formula.plain_text()),
            Kind::BrokenMath(broken) => self.text(&broken.tex),
            Kind::Image(image) => self.text(image.alt_text()),
            Kind::Styled(_, nodes) => self.nodes(nodes),
            Kind::Link(link) => match &link.reference.to {
                Destination::Name(name) if is_blank(&link.text) => self.text(name),
                _ => self.nodes(&link.text),
            },
            Kind::Heading(_) => self.close_passage(),
            Kind::Question(question) => {
                let choices = question.choices.iter().map(|choice| &choice.text);
                let help = [&question.hints, &question.solutions];
                for nodes in
                    [&question.title, &question.prompt].into_iter().chain(choices).chain(help)
                {
                    self.apart(nodes);
                }
            }
            _ => node.for_each_list(|nodes| self.apart(nodes)),
        }
    }

    fn close_passage(&mut self) {
        let mut text = std::mem::take(&mut self.open);
        text.push_str(&html::text_of(&std::mem::take(&mut self.html)));
        self.finished.push(on_one_line(&text));
    }
}

/// `text` trimmed, with one space for each run of white space.
pub(crate) fn on_one_line(text: &str) -> String {
    // By bytes, since copying word by word takes several times as long.
    let spaced = |byte: u8| if byte.is_ascii_whitespace() { b' ' } else { byte };
    let mut line: Vec<_> = text.trim_ascii().bytes().map(spaced).collect();
    line.dedup_by(|next, last| [*next, *last] == *b"  ");
    String::from_utf8(line).expect("only ASCII has changed")
}
