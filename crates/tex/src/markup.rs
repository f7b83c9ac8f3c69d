//! Writes KaTeX's tree as KaTeX would, but with attributes in a fixed order, so that builds repeat exactly.

use std::borrow::Cow;

use katex::ClassList;
use katex::dom_tree::{DomSpan, HtmlDomNode, SvgChildNode};
use katex::mathml_tree::{MathDomNode, MathNode};
use katex::namespace::KeyMap;
use katex::tree::VirtualNode;
use katex::types::CssStyle;
use katex::units::make_em;
use katex::utils::escape_into;

/// With a number after it, this stands for an id or an address, which TeX could not carry safely.
pub(crate) const SLOT: &str = "carom-slot-";

#[derive(Default)]
pub(crate) struct Fillings {
    /// Escaped. An empty one drops its attribute.
    pub values: Vec<String>,
    /// Each tag's text, in order.
    pub numbers: Vec<String>,
}

struct Writer<'a> {
    html: &'a mut String,
    values: Vec<String>,
    numbers: std::vec::IntoIter<String>,
}

pub(crate) fn write(root: &DomSpan, fillings: Fillings, html: &mut String) {
    Writer { html, values: fillings.values, numbers: fillings.numbers.into_iter() }.span(root);
}

pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    let _ = escape_into(&mut escaped, text);
    escaped
}

impl Writer<'_> {
    fn text(&mut self, text: &str) {
        let _ = escape_into(self.html, text);
    }

    fn span(&mut self, span: &DomSpan) {
        self.html.push_str("<span");
        self.looks(&span.classes, &span.style, 0.0);
        self.attributes(&span.attributes);
        self.children(&span.children, "</span>");
    }

    fn children(&mut self, children: &[HtmlDomNode], closer: &str) {
        self.html.push('>');
        children.iter().for_each(|child| self.node(child));
        self.html.push_str(closer);
    }

    fn node(&mut self, node: &HtmlDomNode) {
        match node {
            HtmlDomNode::DomSpan(span) => self.span(span),
            HtmlDomNode::Symbol(symbol)
                if symbol.italic <= 0.0 && symbol.classes.is_empty() && symbol.style.is_empty() =>
            {
                self.text(&symbol.text)
            }
            HtmlDomNode::Symbol(symbol) => {
                self.html.push_str("<span");
                self.looks(&symbol.classes, &symbol.style, symbol.italic);
                self.html.push('>');
                self.text(&symbol.text);
                self.html.push_str("</span>");
            }
            HtmlDomNode::Anchor(anchor) => {
                // It is hidden from screen readers, so the keyboard must not land on it.
                self.html.push_str(r#"<a tabindex="-1""#);
                self.looks(&anchor.classes, &anchor.style, 0.0);
                self.attributes(&anchor.attributes);
                self.children(&anchor.children, "</a>");
            }
            HtmlDomNode::SvgNode(svg) => {
                self.html.push_str(r#"<svg xmlns="http://www.w3.org/2000/svg""#);
                self.attributes(&svg.attributes);
                self.html.push('>');
                for child in &svg.children {
                    if let SvgChildNode::Line(line) = child {
                        self.html.push_str("<line");
                        self.attributes(&line.attributes);
                        self.html.push_str("/>");
                    } else {
                        self.html.push_str(&child.to_markup().unwrap_or_default());
                    }
                }
                self.html.push_str("</svg>");
            }
            HtmlDomNode::Img(image) => self.html.push_str(&image.to_markup().unwrap_or_default()),
            HtmlDomNode::MathML(math) => self.math(math),
            HtmlDomNode::Fragment(fragment) => {
                fragment.children.iter().for_each(|child| self.node(child))
            }
        }
    }

    fn math(&mut self, node: &MathNode) {
        // KaTeX leaves this cell to a CSS counter, which would speak the wrong number.
        if node.classes.contains("mml-eqn-num") {
            let number = escaped(&self.numbers.next().unwrap_or_default());
            return self.html.extend(["<mtd><mtext>(", &number, ")</mtext></mtd>"]);
        }
        let name = node.node_type.as_ref();
        self.html.push('<');
        self.html.push_str(name);
        self.classes(&node.classes);
        self.attributes(&node.attributes);
        self.html.push('>');
        node.children.iter().for_each(|child| self.math_child(child));
        self.html.push_str("</");
        self.html.push_str(name);
        self.html.push('>');
    }

    fn math_child(&mut self, child: &MathDomNode) {
        match child {
            MathDomNode::Math(node) => self.math(node),
            MathDomNode::Text(node) => self.text(&node.text),
            MathDomNode::Space(space) => match &space.character {
                Some(character) => self.html.extend(["<mtext>", character, "</mtext>"]),
                None => self.html.extend([r#"<mspace width=""#, &make_em(space.width), r#""/>"#]),
            },
            MathDomNode::Fragment(fragment) => {
                fragment.children.iter().for_each(|child| self.math_child(child))
            }
        }
    }

    fn classes(&mut self, classes: &ClassList) {
        let start = self.html.len();
        match classes {
            ClassList::Empty => return,
            ClassList::Static(class) => self.class(start, class, true),
            ClassList::Const(classes) => {
                classes.iter().for_each(|class| self.class(start, class, true))
            }
            ClassList::Owned(classes) => classes
                .iter()
                .for_each(|class| self.class(start, class, matches!(class, Cow::Borrowed(_)))),
        }
        if self.html.len() > start {
            self.html.push('"');
        }
    }

    /// One of the classes that are written from `start` on. Those in the engine's own code need no escaping.
    fn class(&mut self, start: usize, class: &str, is_literal: bool) {
        if class.is_empty() {
            return;
        }
        if self.html.len() == start {
            self.html.push_str(r#" class=""#)
        } else {
            self.html.push(' ')
        }
        if is_literal { self.html.push_str(class) } else { self.text(class) }
    }

    fn looks(&mut self, classes: &ClassList, style: &CssStyle, italic: f64) {
        self.classes(classes);
        if italic > 0.0 || !style.is_empty() {
            self.html.push_str(r#" style=""#);
            if italic > 0.0 {
                self.html.extend(["margin-right:", &make_em(italic), ";"]);
            }
            let _ = style.write_to(self.html);
            self.html.push('"');
        }
    }

    fn attributes(&mut self, attributes: &KeyMap<String, String>) {
        if attributes.len() <= 1 {
            return attributes.iter().for_each(|(name, value)| self.attribute(name, value));
        }
        let mut sorted: Vec<_> = attributes.iter().collect();
        sorted.sort_unstable();
        sorted.into_iter().for_each(|(name, value)| self.attribute(name, value));
    }

    fn attribute(&mut self, name: &str, value: &str) {
        // `\htmlData` lets an author name one.
        if name.is_empty()
            || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_:".contains(&byte))
        {
            return;
        }
        match value
            .strip_prefix(SLOT)
            .and_then(|index| self.values.get(index.parse::<usize>().ok()?))
        {
            Some(filling) if filling.is_empty() => {}
            Some(filling) => self.html.extend([" ", name, "=\"", filling, "\""]),
            None => {
                self.html.extend([" ", name, "=\""]);
                self.text(value);
                self.html.push('"');
            }
        }
    }
}
