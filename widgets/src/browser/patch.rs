//! Making the page's elements match a new tree, touching only what differs.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use crate::markup::Node;

/// `element` is as `old` describes it.
pub(super) fn patch(element: &Element, old: &Node, new: &Node) -> Option<()> {
    let (was, now) = (&old.0, &new.0);
    if was.tag != now.tag {
        element.set_outer_html(&new.html());
        return Some(());
    }
    for (name, _) in was.attributes.iter().filter(|it| new.attribute(it.0).is_none()) {
        element.remove_attribute(name).ok()?;
    }
    for (name, value) in &now.attributes {
        if *name != "value" && old.attribute(name) != Some(value) {
            element.set_attribute(name, value).ok()?;
        }
    }
    sync_value(element, new);
    if was.text != now.text {
        if was.text.is_empty() || now.text.is_empty() {
            element.set_inner_html(&new.inner_html());
            return Some(());
        }
        element.first_child()?.set_node_value(Some(&now.text));
    }
    let children = element.children();
    for (index, child) in now.children.iter().enumerate() {
        match was.children.get(index) {
            Some(before) if before == child => {}
            Some(before) => patch(&children.item(index as u32)?, before, child).unwrap_or(()),
            None => element.insert_adjacent_html("beforeend", &child.html()).ok()?,
        }
    }
    for _ in now.children.len()..was.children.len() {
        element.last_element_child()?.remove();
    }
    Some(())
}

/// Sets what an input holds, unless it holds that already: that would move the caret.
pub(super) fn sync_value(element: &Element, node: &Node) {
    let input: &HtmlInputElement = element.unchecked_ref();
    if let Some(value) = node.attribute("value").filter(|value| **value != input.value()) {
        input.set_value(value);
    }
}

/// The node in `tree` that describes `element`, given that the tree describes `top`.
pub(super) fn locate<'a>(top: &Element, tree: &'a Node, element: &Element) -> Option<&'a Node> {
    if element == top {
        return Some(tree);
    }
    let earlier = std::iter::successors(
        element.previous_element_sibling(),
        Element::previous_element_sibling,
    );
    locate(top, tree, &element.parent_element()?)?.0.children.get(earlier.count())
}
