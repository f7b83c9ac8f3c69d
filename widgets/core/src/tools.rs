//! The buttons under every widget: reset it, and pass it on.

use crate::control::button;
use crate::markup::{Node, el};
use crate::message::Command;
use crate::widget::{Effect, Response};
use crate::wording::Wording;

/// What the tools have to tell the reader.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// A link or a snippet.
    Shared { text: String, is_copied: bool },
    /// A link asked for a value that is beyond its slider.
    Clamped,
}

/// What pressing a tool asks of the host, if `command` is one that does.
pub fn press(command: Command) -> Option<Response> {
    Some(Response::causing(match command {
        Command::CopyLink => Effect::ShareLink,
        Command::Embed => Effect::ShareEmbed,
        Command::FullScreen => Effect::ToggleFullScreen,
        _ => return None,
    }))
}

pub fn view(wording: &Wording, notice: Option<&Notice>, shares: bool) -> Node {
    let tool = |name, command| button(wording.within("tool", name), command).set("data-tool", name);
    let mut row = el("div.widget-buttons").child(tool("reset", Command::Reset));
    if shares {
        row.push(tool("link", Command::CopyLink));
        row.push(tool("embed", Command::Embed));
        row.push(tool("full_screen", Command::FullScreen));
    }
    let words = match notice {
        Some(Notice::Shared { is_copied: true, .. }) => wording.get("notice.copied"),
        Some(Notice::Shared { .. }) => wording.get("notice.copy_this"),
        Some(Notice::Clamped) => wording.get("notice.clamped"),
        None => "",
    };
    let mut tools = el("div.widget-tools")
        .child(row)
        .child(el("p.widget-note").set("role", "status").text(words));
    if let Some(Notice::Shared { text, .. }) = notice {
        let field = el("input.widget-shared").set("type", "text").flag("readonly", true);
        tools.push(field.set("aria-label", wording.get("tool.shared")).set("value", text));
    }
    tools
}
