//! The buttons under every widget: reset it, and pass it on.

use super::button;
use crate::markup::{Node, el};
use crate::model::Page;
use crate::state::Action;

pub(crate) fn tools(page: Page, shares: bool) -> Node {
    let tool =
        |name, action| button(page.wording.within("tool", name), action).set("data-tool", name);
    let mut row = el("div.widget-buttons").child(tool("reset", Action::Reset));
    if shares {
        row.push(tool("link", Action::CopyLink));
        row.push(tool("embed", Action::Embed));
        row.push(tool("full_screen", Action::FullScreen));
    }
    let notice = page.shared.map_or("", |(key, _)| page.wording.get(key));
    let tools = el("div.widget-tools")
        .child(row)
        .child(el("p.widget-note").set("role", "status").text(notice));
    match page.shared {
        Some((_, text)) => {
            let field = el("input.widget-shared").set("type", "text").flag("readonly", true);
            tools.child(field.set("aria-label", page.wording.get("tool.shared")).set("value", text))
        }
        None => tools,
    }
}
