//! Share links, `?ID.PARAM=VALUE&…#ID`: following one, and making one.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement, Url};

use super::dom;
use super::host::Host;
use crate::markup::el;
use crate::options::FRAME_KEY;
use crate::state::Action;

fn page_address() -> Option<String> {
    web_sys::window()?.location().href().ok()
}

impl Host {
    fn key_for(&self, name: &str) -> String {
        [&self.root.id(), ".", name].concat()
    }

    /// Gives `None`, and leaves the widget alone, if the page's address says nothing of it.
    pub(super) fn follow_link(&mut self) -> Option<()> {
        let (query, prefix) = (Url::new(&page_address()?).ok()?.search_params(), self.key_for(""));
        let setting = |name: &str| query.get(&[&prefix, name].concat());
        let names = self.model.settings().0;
        names.iter().map(|it| it.0).chain([FRAME_KEY]).find_map(setting)?;
        self.model.follow(&setting);
        Some(())
    }

    pub(super) fn share(&mut self, action: Action) -> Option<()> {
        let embeds = action == Action::Embed;
        let path = if embeds { self.root.get_attribute("data-embed")? } else { String::new() };
        let url = Url::new_with_base(&path, &page_address()?).ok()?;
        url.set_search("");
        let (settings, exact) = self.model.settings();
        for (name, value) in settings {
            url.search_params().append(&self.key_for(name), &value);
        }
        let text = if embeds {
            let title = dom::document()?.title();
            let frame =
                el("iframe").set("src", &url.href()).set("title", &title).set("width", "100%");
            let height = libm::ceil(self.root.get_bounding_client_rect().height() + 40.0);
            frame.at("height", height).set("allow", "fullscreen").set("style", "border:0").html()
        } else {
            url.set_hash(&self.root.id());
            url.href()
        };
        self.shared = Some(("notice.copy_this", text));
        self.render();
        // Unlike the clipboard API, this works on plain HTTP and in frames, and says if it did.
        dom::all(&self.body, ".widget-shared")
            .first()?
            .unchecked_ref::<HtmlInputElement>()
            .select();
        let copied =
            dom::document()?.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
        self.shared.as_mut()?.0 = match (exact, copied) {
            (false, _) => "notice.clamped",
            (true, true) => "notice.copied",
            (true, false) => "notice.copy_this",
        };
        Some(())
    }
}
