//! A tree of elements. It is written out as HTML at build time, and patches that HTML in the browser.

use crate::number;
use crate::state::Action;

/// An element. It is boxed so that a builder chain moves one word, which keeps the wasm small.
#[derive(PartialEq)]
pub(crate) struct Node(pub Box<Element>);

#[derive(PartialEq)]
pub(crate) struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    /// Comes before the children. Later text goes in a child of its own.
    pub text: String,
    pub children: Vec<Node>,
    /// What using this element does.
    pub action: Option<Action>,
}

/// An element from its tag and classes, as in `rect.cart.faint`.
#[inline(never)]
pub(crate) fn el(selector: &'static str) -> Node {
    let mut words = selector.split('.');
    let tag = words.next().unwrap_or_default();
    let (attributes, text, children) = Default::default();
    words.fold(
        Node(Box::new(Element { tag, attributes, text, children, action: None })),
        Node::class,
    )
}

impl Node {
    #[inline(never)]
    pub(crate) fn set(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    /// Sets a position or length in a drawing.
    #[inline(never)]
    pub(crate) fn at(self, name: &'static str, value: f64) -> Self {
        self.set(name, &number::coordinate(value))
    }

    /// Sets an attribute whose presence is its meaning.
    pub(crate) fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.set(name, "") } else { self }
    }

    #[inline(never)]
    pub(crate) fn class(mut self, class: &str) -> Self {
        match self.0.attributes.iter_mut().find(|attribute| attribute.0 == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => *classes = [classes, " ", class].concat(),
            None => return self.set("class", class),
        }
        self
    }

    #[inline(never)]
    pub(crate) fn text(mut self, text: &str) -> Self {
        if self.0.children.is_empty() {
            self.0.text.push_str(text);
        } else if !text.is_empty() {
            let run = el(if self.0.tag == "text" { "tspan" } else { "span" });
            self.push(run.text(text));
        }
        self
    }

    #[inline(never)]
    pub(crate) fn push(&mut self, child: Node) {
        self.0.children.push(child);
    }

    #[inline(never)]
    pub(crate) fn child(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    #[inline(never)]
    pub(crate) fn does(mut self, action: Action) -> Self {
        self.0.action = Some(action);
        self
    }

    /// Adds a symbol, which has `_` before its subscript.
    #[inline(never)]
    pub(crate) fn symbol(self, symbol: &str) -> Self {
        let (letter, subscript) = symbol.split_once('_').unwrap_or((symbol, ""));
        let in_drawing = self.0.tag == "text";
        let node = self.child(el(if in_drawing { "tspan.letter" } else { "var" }).text(letter));
        match subscript {
            "" => node,
            _ => node.child(el(if in_drawing { "tspan.subscript" } else { "sub" }).text(subscript)),
        }
    }

    pub(crate) fn html(&self) -> String {
        let mut html = String::new();
        self.write(&mut html);
        html
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn attribute(&self, name: &str) -> Option<&String> {
        self.0.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| &attribute.1)
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn inner_html(&self) -> String {
        let mut html = String::new();
        self.write_inside(&mut html);
        html
    }

    fn write_inside(&self, html: &mut String) {
        escape(&self.0.text, html);
        self.0.children.iter().for_each(|child| child.write(html));
    }

    fn write(&self, html: &mut String) {
        let Element { tag, attributes, .. } = &*self.0;
        html.push('<');
        html.push_str(tag);
        for (name, value) in attributes {
            html.push(' ');
            html.push_str(name);
            html.push_str("=\"");
            escape(value, html);
            html.push('"');
        }
        html.push('>');
        if *tag != "input" {
            self.write_inside(html);
            html.push_str("</");
            html.push_str(tag);
            html.push('>');
        }
    }
}

pub(crate) fn escape(text: &str, html: &mut String) {
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            _ => html.push(character),
        }
    }
}
