//! One widget in the page: its model, and the elements that show it.

use std::rc::Rc;

use carom_quantities::{Graph, Pack};
use wasm_bindgen::JsCast;
use web_sys::{AudioContext, Element, HtmlInputElement};

use super::pointer::Drag;
use super::{dom, patch};
use crate::Wording;
use crate::markup::Node;
use crate::model::{Model, Page, Remedy};
use crate::options::Options;
use crate::plot::Plot;
use crate::state::{Action, State};
use crate::view::View;

pub(super) struct Host {
    pub root: Element,
    pub body: Element,
    /// What `body` shows now.
    pub tree: Node,
    pub model: Box<dyn Model>,
    pub wording: Rc<Wording>,
    remedies: Vec<Remedy>,
    pub shared: Option<(&'static str, String)>,
    pub drag: Option<Drag>,
    /// Whether a frame has been asked for, and when the last one was.
    pub awaits_frame: bool,
    pub last_frame: Option<f64>,
    /// Whether the motion began unasked, and so returns to the opening picture.
    pub is_preview: bool,
    pub audio: Option<AudioContext>,
}

fn remedy(link: &Element) -> Option<Remedy> {
    let (label, url) = (link.get_attribute("data-remedy")?, link.get_attribute("href")?);
    Some(Remedy { label, url, title: link.text_content()? })
}

impl Host {
    pub(super) fn new(root: &Element, wording: &Rc<Wording>) -> Option<Self> {
        let body = root.query_selector(".widget-body").ok()??;
        let model: Box<dyn Model> = match body.get_attribute("data-options") {
            Some(options) => Box::new(State::new(Options::decode(&options)?)),
            None => {
                let graph = Graph::unpack(&body.get_attribute("data-graph")?)?;
                Box::new(Plot::new(graph, body.get_attribute("data-y-label")?))
            }
        };
        let mut host = Self {
            root: root.clone(),
            // The same code drew the built page.
            tree: model.body(Page::fresh(wording)),
            body,
            model,
            wording: wording.clone(),
            remedies: dom::all(root, "[data-remedy]").iter().filter_map(remedy).collect(),
            shared: None,
            drag: None,
            awaits_frame: false,
            last_frame: None,
            is_preview: false,
            audio: None,
        };
        let (is_linked, is_edited) = (host.follow_link().is_some(), host.catch_up());
        if is_linked || is_edited {
            host.render();
        }
        Some(host)
    }

    /// Takes whatever the reader typed or slid before the wasm arrived. Says whether there was any.
    fn catch_up(&mut self) -> bool {
        let mut is_edited = false;
        for element in dom::all(&self.body, "input") {
            let input: &HtmlInputElement = element.unchecked_ref();
            if let Some(action) =
                self.action_of(&element).filter(|_| input.value() != input.default_value())
            {
                self.model.input(action, &input.value(), self.wording.mark);
                is_edited = true;
            }
        }
        is_edited
    }

    pub(super) fn action_of(&self, element: &Element) -> Option<Action> {
        patch::locate(&self.body, &self.tree, element)?.0.action
    }

    pub(super) fn render(&mut self) {
        let shared = self.shared.as_ref().map(|(key, text)| (*key, text.as_str()));
        let tree =
            self.model.body(Page { wording: &self.wording, shared, remedies: &self.remedies });
        patch::patch(&self.body, &self.tree, &tree);
        self.tree = tree;
        self.write_values();
    }

    /// Draws only what moves.
    pub(super) fn render_show(&mut self) -> Option<()> {
        let view = View::new(self.model.simulation()?, Page::fresh(&self.wording));
        let show = view.show(view.state.options.widget.scene(view));
        let shown = self.tree.0.children.first_mut()?;
        patch::patch(&self.body.first_element_child()?, shown, &show);
        *shown = show;
        Some(())
    }

    /// Brings this widget's values in the lesson's text up to date.
    pub(super) fn write_values(&self) {
        let id = self.root.id();
        for place in dom::in_page("[data-value-of]") {
            let reference = place.get_attribute("data-value-of").unwrap_or_default();
            let name = reference.strip_prefix(&id).and_then(|rest| rest.strip_prefix('.'));
            let text = name.and_then(|name| self.model.value_text(name, &self.wording));
            if text.is_some() && text != place.text_content() {
                place.set_text_content(text.as_deref());
            }
        }
    }
}
