//! The walk that writes a tree as HTML, and the nodes that markdown itself has.

use std::fmt::Write;

use carom_tex::Style;
use pulldown_cmark::Alignment;

use super::punctuation::Punctuation;
use super::writer::{Form, Room, Scope, Writer};
use crate::html::{escaped, push_text};
use crate::lesson::{Kind, List, Node, Styling, Table, is_blank};

/// What a node's own markup costs an abridged copy.
const NODE_COST: usize = 4;

impl Writer<'_> {
    pub(super) fn write(&mut self, scope: Scope, nodes: &[Node], html: &mut String) {
        let mut follows_text = false;
        let mut punctuation = Punctuation::default();
        for node in nodes {
            if self.room == Room::UsedUp {
                break;
            }
            if follows_text && node.is_block() {
                html.push('\n');
            }
            let start = html.len();
            self.node(scope, node, html);
            punctuation.note(node, start, html);
            if ends_with_blank_line(node) {
                html.push('\n');
            }
            follows_text = !node.is_block() && !matches!(node.kind, Kind::Anchor(_));
        }
        punctuation.finish(html);
    }

    /// Takes `cost` from the room that is left. If that uses it up, the copy ends here.
    pub(super) fn fits(&mut self, cost: usize, html: &mut String) -> bool {
        if let Room::Left(left) = self.room {
            self.room = left.checked_sub(cost).map_or(Room::UsedUp, Room::Left);
            if self.room == Room::UsedUp {
                html.push('…');
            }
        }
        self.room != Room::UsedUp
    }

    pub(super) fn node(&mut self, scope: Scope, node: &Node, html: &mut String) {
        if let Room::Left(left) = self.room
            && let Kind::Text(text) = &node.kind
            && text.len() + NODE_COST > left
        {
            push_text(html, &text[..text.floor_char_boundary(left)]);
        }
        if self.room != Room::Unlimited && !self.fits(NODE_COST + own_length(node), html) {
            return;
        }
        if let Some(own) = self.medium.own_html(self, scope, node) {
            return html.push_str(&own);
        }
        match &node.kind {
            Kind::Paragraph(nodes) if is_blank(nodes) => {}
            Kind::Paragraph(nodes) => self.element(scope, "<p>", nodes, "</p>\n", html),
            Kind::Heading(heading) => self.heading(scope, heading, html),
            Kind::Quote(nodes) => {
                self.element(scope, "<blockquote>\n", nodes, "</blockquote>\n", html)
            }
            Kind::List(list) => self.list(scope, list, html),
            Kind::Item(nodes) => {
                let opening =
                    if nodes.first().is_some_and(Node::is_block) { "<li>\n" } else { "<li>" };
                self.element(scope, opening, nodes, "</li>\n", html)
            }
            Kind::Table(table) => self.table(scope, table, html),
            Kind::References { has_heading } => self.references(scope, *has_heading, html),
            Kind::Arranged(arrangement, nodes) => self.arranged(scope, *arrangement, nodes, html),
            Kind::Rule => html.push_str("<hr />\n"),
            Kind::Code(code) => self.code(scope, code, node.span, html),
            Kind::HtmlBlock(nodes) => self.write(scope, nodes, html),
            Kind::Callout(callout) => html.push_str(&self.callout(scope, callout)),
            Kind::Figure(figure) => html.push_str(&self.figure(scope, figure)),
            Kind::Widget(widget) => html.push_str(&self.widget(scope, widget)),
            Kind::Question(question) => html.push_str(&self.question(scope, question)),
            Kind::Custom(custom) => html.push_str(&self.custom(scope, custom)),
            Kind::Group(nodes) => nodes.iter().for_each(|node| self.node(scope, node, html)),
            Kind::Error(message) => html.push_str(&error_block(message)),
            Kind::Footnote(_) | Kind::Blank | Kind::HtmlId(_) | Kind::AllWorks => {}

            Kind::Text(text) => push_text(html, text),
            Kind::Styled(styling, nodes) => {
                let (opening, closing) = tags(*styling);
                self.element(scope, opening, nodes, closing, html)
            }
            Kind::CodeSpan(code) => {
                html.push_str("<code>");
                push_text(html, code);
                html.push_str("</code>");
            }
            Kind::LineBreak => html.push_str("<br />\n"),
            Kind::Html(markup) => html.push_str(markup),
            Kind::HtmlAddress(reference) => {
                let _ = write!(html, "\"{}\"", self.address(scope, reference).unwrap_or_default());
            }
            Kind::Math(math) => self.math(scope, math, node.span.file, html),
            Kind::BrokenMath(broken) => {
                super::math::write_error(&broken.tex, Style::Display, &broken.message, html)
            }
            Kind::Link(link) => self.link(scope, link, html),
            Kind::Image(image) => self.image(scope, image, html),
            Kind::Anchor(target) if scope.form == Form::Full => {
                let _ =
                    write!(html, r#"<span id="{}"></span>"#, escaped(&self.id_of(scope, *target)));
            }
            Kind::Anchor(_) => {}
            Kind::Value(value) => html.push_str(&self.value(scope, value)),
            Kind::FootnoteMark(mark) => self.footnote_mark(scope, mark, html),
            Kind::Task { done } => self.task(*done, html),
        }
    }

    pub(super) fn element(
        &mut self,
        scope: Scope,
        opening: &str,
        nodes: &[Node],
        closing: &str,
        html: &mut String,
    ) {
        html.push_str(opening);
        self.write(scope, nodes, html);
        html.push_str(closing);
    }

    fn list(&mut self, scope: Scope, List { start, items }: &List, html: &mut String) {
        match start {
            None => self.element(scope, "<ul>\n", items, "</ul>\n", html),
            Some(1) => self.element(scope, "<ol>\n", items, "</ol>\n", html),
            Some(start) => {
                self.element(scope, &format!("<ol start=\"{start}\">\n"), items, "</ol>\n", html)
            }
        }
    }

    fn table(&mut self, scope: Scope, table: &Table, html: &mut String) {
        let start = html.len();
        html.push_str("<div class=\"table-scroll\"><table>");
        for (index, row) in table.rows.iter().enumerate() {
            let (opening, tag, closing) = match index {
                0 if row.is_empty() => ("", "", "<tbody>\n"),
                0 => ("<thead><tr>", "th", "</tr></thead><tbody>\n"),
                _ => ("<tr>", "td", "</tr>\n"),
            };
            html.push_str(opening);
            for (cell, alignment) in row.iter().zip(&table.alignments) {
                let style = match alignment {
                    Alignment::None => "",
                    Alignment::Left => " style=\"text-align: left\"",
                    Alignment::Center => " style=\"text-align: center\"",
                    Alignment::Right => " style=\"text-align: right\"",
                };
                let _ = write!(html, "<{tag}{style}>");
                self.write(scope, cell, html);
                let goes_on = self.fits(NODE_COST, html);
                let _ = write!(html, "</{tag}>");
                if !goes_on {
                    break;
                }
            }
            html.push_str(closing);
            if self.room == Room::UsedUp {
                break;
            }
        }
        html.push_str("</tbody></table>\n</div>\n");
        super::widths::mark_table(html, start);
    }

    fn task(&self, done: bool, html: &mut String) {
        let (checked, key) = if done { (r#" checked="""#, "task_done") } else { ("", "task_open") };
        let label = escaped(self.string("page", key));
        let _ = writeln!(
            html,
            "<input disabled=\"\" type=\"checkbox\"{checked} aria-label=\"{label}\"/>\n"
        );
    }
}

pub(super) fn error_block(message: &str) -> String {
    format!("<div class=\"lesson-error\">{}</div>\n", escaped(message))
}

fn ends_with_blank_line(node: &Node) -> bool {
    use Kind::*;
    matches!(
        node.kind,
        Heading(_)
            | Code(_)
            | Callout(_)
            | Figure(_)
            | Widget(_)
            | Question(_)
            | Custom(_)
            | Group(_)
            | Blank
    )
}

/// The bytes of text in a node, besides those of its children.
fn own_length(node: &Node) -> usize {
    match &node.kind {
        Kind::Text(text) | Kind::Html(text) => text.len(),
        Kind::CodeSpan(text) | Kind::Error(text) => text.len(),
        Kind::Code(code) => code.text.len(),
        Kind::Math(math) => math.formula.source().len(),
        Kind::BrokenMath(broken) => broken.tex.len(),
        Kind::Link(link) => link.reference.to.typed().len() + link.tooltip.len(),
        Kind::Image(image) => {
            image.reference.to.typed().len() + image.alt_text().len() + image.tooltip.len()
        }
        Kind::Value(value) => value.name.len(),
        _ => 0,
    }
}

fn tags(styling: Styling) -> (&'static str, &'static str) {
    match styling {
        Styling::Emphasis => ("<em>", "</em>"),
        Styling::Strong => ("<strong>", "</strong>"),
        Styling::Deleted => ("<del>", "</del>"),
        Styling::Underlined => ("<u>", "</u>"),
        Styling::Subscript => ("<sub>", "</sub>"),
        Styling::Superscript => ("<sup>", "</sup>"),
        Styling::Highlighted => ("<mark>", "</mark>"),
        Styling::Inserted => ("<ins>", "</ins>"),
        Styling::SmallCaps => (r#"<span class="small-caps">"#, "</span>"),
        Styling::ScreenOnly => (r#"<span class="screen-only">"#, "</span>"),
        Styling::Step => (r#"<span class="fragment">"#, "</span>"),
        Styling::Missing => (r#"<span class="reference missing">"#, "</span>"),
        Styling::Plain => ("", ""),
        Styling::Keys => ("<kbd>", "</kbd>"),
    }
}
