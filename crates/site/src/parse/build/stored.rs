//! What a notebook has stored: the outputs of its cells, and the pictures attached to them.

use std::ops::Range;

use super::stream::Stream;
use super::{Builder, Within};
use crate::lesson::{
    Alt, Code, Destination, Excerpt, Image, Kind, Node, Nodes, Reference, Secret, SecretStretch,
    Word, walk_mut,
};
use crate::parse::cell_options::CellOptions;
use crate::parse::notebook::{ATTACHMENT, Channel, Output, Stored, cleaned};
use crate::parse::scan;
use crate::problem::Problem;
use crate::source::{FileId, Span};

impl Builder<'_> {
    /// The blocks of a notebook's transcript, from `start` on.
    pub(in crate::parse) fn notebook(
        &mut self,
        file: FileId,
        text: &str,
        start: usize,
        stored: Stored,
    ) -> Nodes {
        self.stored = stored;
        let code = self.stored.cells.iter().map(|(at, cell)| (*at..cell.end, Secret::Hidden));
        let code: Vec<_> = code.collect();
        let mut nodes = self.file(file, text, start);
        self.manuscript.has_comments |=
            super::survey::has_unshown_text(&nodes, file, text, start, &code);
        let Stored {
            cells,
            attachments,
            stretches,
            has_removed_parts,
            interactive,
            pasted,
            removed_secrets,
            ..
        } = std::mem::take(&mut self.stored);
        self.manuscript.stretches.extend(stretches);
        self.manuscript.has_removed_cells |= has_removed_parts;
        self.manuscript.problems.extend(interactive_note(&interactive));
        // These were read as a part of something else, so nothing has looked at what they hide.
        for (start, cell) in cells {
            let message = "this cell is left out, since it is inside something that began above it";
            let hint = "close the comment, element or block that an earlier cell leaves open";
            let doubt = Some(Problem::warning("notebook", cell.code.clone(), message, hint));
            let span = Span::new(file, start..cell.end);
            self.manuscript.stretches.push(SecretStretch { span, secret: Secret::Hidden, doubt });
        }
        if !pasted.is_empty() {
            let mut private = self.private_places(&nodes, file).0;
            private.extend(removed_secrets.into_iter().map(|(at, secret)| (at..at + 1, secret)));
            self.hide_pasted(&pasted, &private);
        }
        walk_mut(&mut nodes, &mut |node| {
            let reference = match &mut node.kind {
                Kind::Image(image) => &mut image.reference,
                Kind::Link(link) => &mut link.reference,
                Kind::HtmlAddress(reference) => &mut **reference,
                _ => return,
            };
            if let Some(picture) = attachments.get(reference.to.typed()) {
                reference.to = picture.clone();
            } else if let Some(name) = reference.to.typed().strip_prefix(ATTACHMENT) {
                let message = format!("no picture `{name}` is attached to this cell");
                let hint = "paste it into the cell again, or link to a file";
                self.report(Problem::warning("link", reference.span, message, hint));
            }
        });
        nodes
    }

    /// `span` is the start of their cell.
    pub(super) fn outputs(
        &mut self,
        outputs: Vec<Output<Range<usize>>>,
        options: &CellOptions,
        span: Span,
    ) -> Nodes {
        let flags = &options.flags;
        let node = |kind| Node::new(span, kind);
        let mut nodes = Nodes::new();
        for output in outputs {
            let (class, body) = match output {
                Output::Text(Channel::Printed, _) if flags.removes_printed() => continue,
                Output::Text(Channel::Warnings, _) if flags.removes_warnings() => continue,
                Output::Text(channel, text) => {
                    let class = match channel {
                        Channel::Result | Channel::Printed => "text",
                        Channel::Warnings => "warnings",
                        Channel::Failure => "failure",
                    };
                    let code = Code { language: String::new(), text };
                    (class, vec![node(Kind::Code(Box::new(code)))])
                }
                Output::Markdown(range) => ("prose", self.stored_markdown(range)),
                Output::Html(range) => ("html table-scroll", self.stored_html(range)),
                Output::Picture { to, width } => {
                    let alt = options.text(&["fig-alt", "alt"]).unwrap_or_default();
                    let image = Image {
                        reference: Reference { to, span },
                        alt: Alt::Text(alt.text),
                        tooltip: String::new(),
                        width: width.map(|width| format!("{width}px")),
                        height: None,
                    };
                    ("picture", vec![node(Kind::Image(Box::new(image)))])
                }
                Output::Address(address) => {
                    let text = vec![node(Kind::Text(address.as_str().into()))];
                    ("prose", vec![self.link_to(Destination::Address(address), span.range(), text)])
                }
                Output::Interactive => {
                    self.stored.interactive.push(span);
                    continue;
                }
                Output::Damaged => {
                    let message = "a stored picture is damaged, so it is left out";
                    let hint = "run the cell again, and save the notebook";
                    self.report(Problem::warning("notebook", span, message, hint));
                    continue;
                }
            };
            let opening = format!("<div class=\"cell-output cell-output-{class}\">");
            let [opening, closing] = [&*opening, "</div>\n"].map(|it| node(Kind::Html(it.into())));
            nodes.push(node(Kind::Group([vec![opening], body, vec![closing]].concat())));
        }
        nodes
    }

    fn stored_html(&mut self, range: Range<usize>) -> Nodes {
        let text = self.manuscript.sources.text(self.within.file).clone();
        let (mut html, markdown) = (Excerpt::default(), Excerpt::default());
        html.copy(&text, range);
        let mut nodes = Nodes::new();
        self.html(&html, &mut Stream::new(&text, &markdown, Vec::new()), &mut nodes);
        nodes
    }

    fn stored_markdown(&mut self, range: Range<usize>) -> Nodes {
        let source = self.manuscript.sources.text(self.within.file).clone();
        let text = &source[range.clone()];
        let within = Within { offset: range.start, output: true, prompt: None, ..self.within };
        let mut nodes = self.inside(within, |builder| {
            let mut scanned =
                scan::blocks(text, 0, builder.latex_delimiters, builder.dialect, false);
            builder.adopt(&mut scanned);
            builder.nodes(&mut Stream::new(text, &scanned.markdown, scanned.finds))
        });
        walk_mut(&mut nodes, &mut disarm_link);
        nodes
    }
}

/// One note for all of a notebook's outputs that need a script, at the first.
fn interactive_note(cells: &[Span]) -> Option<Problem> {
    let message = match cells.len() {
        1 => "an output is left out, since it needs a script to show it".to_owned(),
        count => {
            format!("{count} outputs are left out, since they need a script; this is the first")
        }
    };
    let hint = "have the cell give a picture, such as a PNG, as well";
    Some(Problem::note("notebook", *cells.first()?, message, hint))
}

/// HTML from markdown that a program wrote, without whatever could run.
pub(super) fn harmless(html: &Excerpt) -> Excerpt {
    // In running text each tag comes alone, and cleaning would close it at once.
    let name = html.text.trim_start_matches(['<', '/']).trim_end_matches('>');
    if ["b", "code", "em", "i", "strong", "sub", "sup"].contains(&name) {
        return html.clone();
    }
    Excerpt::of(&Word::at(&cleaned(&html.text), html.origins.range(0..0).start))
}

fn disarm_link(node: &mut Node) {
    if let Kind::Link(link) = &mut node.kind
        && let Destination::Address(address) = &mut link.reference.to
        && address.contains(':')
        && !["https:", "http:", "mailto:", "#"].iter().any(|start| address.starts_with(start))
    {
        address.clear();
    }
}
