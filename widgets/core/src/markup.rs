//! A tree of elements. It is written out as HTML at build time, and patches that HTML in the browser.

use std::ops::{Deref, DerefMut};

use crate::message::Control;
use crate::number;

/// One element. It is boxed, since every step of building it passes it on by value.
#[derive(Debug, Default, PartialEq)]
pub struct Node(Box<Parts>);

#[derive(Debug, Default, PartialEq)]
pub struct Parts {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    /// Comes before the children. Later text goes in a child of its own.
    pub text: String,
    pub children: Vec<Node>,
    pub control: Option<Control>,
}

impl Deref for Node {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl DerefMut for Node {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

/// An element from its tag and classes, as in `rect.cart.faint`.
pub fn el(selector: &'static str) -> Node {
    let mut words = selector.split('.');
    let tag = words.next().unwrap_or_default();
    words.fold(Node(Box::new(Parts { tag, ..Parts::default() })), Node::class)
}

impl Node {
    /// Stands for whatever the page already has in this place, so that it need not be worked out again.
    pub fn kept() -> Self {
        Self::default()
    }

    pub fn into_parts(self) -> Parts {
        *self.0
    }

    pub fn is_kept(&self) -> bool {
        self.tag.is_empty()
    }

    pub fn set(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.to_owned()));
        self
    }

    /// Sets a position or length in a drawing.
    pub fn at(self, name: &'static str, value: f64) -> Self {
        self.set(name, &number::coordinate(value))
    }

    /// Sets an attribute whose presence is its meaning.
    pub fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.set(name, "") } else { self }
    }

    pub fn class(mut self, class: &str) -> Self {
        match self.attributes.iter_mut().find(|attribute| attribute.0 == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => *classes = [classes, " ", class].concat(),
            None => return self.set("class", class),
        }
        self
    }

    pub fn text(mut self, text: &str) -> Self {
        if self.children.is_empty() {
            self.text.push_str(text);
        } else if !text.is_empty() {
            let run = el(if self.tag == "text" { "tspan" } else { "span" });
            self.push(run.text(text));
        }
        self
    }

    pub fn push(&mut self, child: Node) {
        self.children.push(child);
    }

    pub fn child(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn control(mut self, control: Control) -> Self {
        self.control = Some(control);
        self
    }

    /// Adds a symbol, which has `_` before its subscript.
    pub fn symbol(self, symbol: &str) -> Self {
        let (letter, subscript) = symbol.split_once('_').unwrap_or((symbol, ""));
        let in_drawing = self.tag == "text";
        let node = self.child(el(if in_drawing { "tspan.letter" } else { "var" }).text(letter));
        match subscript {
            "" => node,
            _ => node.child(el(if in_drawing { "tspan.subscript" } else { "sub" }).text(subscript)),
        }
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        self.write(&mut html);
        html
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|attribute| attribute.0 == name)
            .map(|attribute| attribute.1.as_str())
    }

    pub fn inner_html(&self) -> String {
        let mut html = String::new();
        self.write_inside(&mut html);
        html
    }

    fn write_inside(&self, html: &mut String) {
        escape(&self.text, html);
        self.children.iter().for_each(|child| child.write(html));
    }

    fn write(&self, html: &mut String) {
        let Parts { tag, attributes, .. } = &*self.0;
        // Where the page has nothing to keep, this holds the place for a later patch.
        if self.is_kept() {
            return html.push_str("<div></div>");
        }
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

pub fn escape(text: &str, html: &mut String) {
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
