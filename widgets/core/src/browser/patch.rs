//! Making the page's elements match a new tree, touching only what differs.

use std::cell::OnceCell;

use web_sys::Element;

use super::dom::as_input;
use crate::markup::Node;

/// A place in the page. Its element is looked up only if something there has changed.
struct Place<'a> {
    parent: Option<&'a Place<'a>>,
    index: usize,
    element: OnceCell<Option<Element>>,
}

impl Place<'_> {
    fn element(&self) -> Option<&Element> {
        let find = || self.parent?.element()?.children().item(self.index as u32);
        self.element.get_or_init(find).as_ref()
    }

    fn change(&self, change: &dyn Fn(&Element)) {
        self.element().map(change);
    }
}

/// `element` is as `shown` describes it. Afterwards both are as `wanted` does.
pub(super) fn patch(element: &Element, shown: &mut Node, wanted: Node) {
    let top = Place { parent: None, index: 0, element: OnceCell::from(Some(element.clone())) };
    patch_place(&top, shown, wanted);
}

fn patch_place(place: &Place, shown: &mut Node, wanted: Node) {
    if wanted.is_kept() {
        return;
    }
    if shown.tag != wanted.tag {
        place.change(&|element| element.set_outer_html(&wanted.html()));
        *shown = wanted;
        return;
    }
    if shown.attributes != wanted.attributes {
        place.change(&|element| patch_attributes(element, shown, &wanted));
    }
    if shown.text.is_empty() != wanted.text.is_empty() {
        place.change(&|element| element.set_inner_html(&wanted.inner_html()));
        *shown = wanted;
        return;
    }
    if shown.text != wanted.text
        && let Some(text) = place.element().and_then(|element| element.first_child())
    {
        text.set_node_value(Some(&wanted.text));
    }
    let wanted = wanted.into_parts();
    shown.attributes = wanted.attributes;
    shown.text = wanted.text;
    shown.control = wanted.control;
    patch_children(place, &mut shown.children, wanted.children);
}

fn patch_attributes(element: &Element, shown: &Node, wanted: &Node) {
    for (name, _) in shown.attributes.iter().filter(|it| wanted.attribute(it.0).is_none()) {
        element.remove_attribute(name).ok();
    }
    for (name, value) in wanted.attributes.iter().filter(|it| shown.attribute(it.0) != Some(&it.1))
    {
        match *name {
            "value" => sync_value(element, wanted),
            _ => element.set_attribute(name, value).unwrap_or(()),
        }
    }
}

fn patch_children(parent: &Place, shown: &mut Vec<Node>, wanted: Vec<Node>) {
    for _ in wanted.len()..shown.len() {
        parent.change(&|element| element.last_element_child().iter().for_each(Element::remove));
    }
    shown.truncate(wanted.len());
    for (index, child) in wanted.into_iter().enumerate() {
        match shown.get_mut(index) {
            Some(before) => patch_place(
                &Place { parent: Some(parent), index, element: OnceCell::new() },
                before,
                child,
            ),
            None => {
                parent.change(&|it| {
                    it.insert_adjacent_html("beforeend", &child.html()).unwrap_or(())
                });
                shown.push(child);
            }
        }
    }
}

/// Sets what an input holds, unless it holds that already: that would move the caret.
pub(super) fn sync_value(element: &Element, node: &Node) {
    let input = as_input(element);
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
    locate(top, tree, &element.parent_element()?)?.children.get(earlier.count())
}
