//! A widget's set-up outside the page: in a link, `?ID.PARAM=VALUE&…#ID`, in an embed, and in the history.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, Object, Reflect};
use web_sys::{Element, HtmlDocument, Url, UrlSearchParams};

use super::dom;
use crate::markup::el;
use crate::message::Setting;

/// An embed's height in pixels: the frame, then a line of the caption, a row of controls, an open panel, a graph. The
/// embed's page fits its picture to the room that is left, so these need only be generous.
const EMBED_HEIGHT: f64 = 470.0;
const CAPTION_LINE: f64 = 22.0;
const CAPTION_LINE_LENGTH: f64 = 80.0;
const CONTROL_ROW: f64 = 48.0;
const PANEL: f64 = 260.0;
const GRAPH: f64 = 70.0;
/// As many rows as fit beside the picture.
const ROWS_BESIDE_PICTURE: usize = 5;

fn resolve(path: &str) -> Option<Url> {
    Url::new_with_base(path, &web_sys::window()?.location().href().ok()?).ok()
}

fn embed_url(root: &Element) -> Option<Url> {
    resolve(&root.get_attribute("data-embed")?)
}

pub(super) fn is_embed(root: &Element) -> bool {
    // Some hosts serve a page without its extension.
    let path = |url: Url| {
        let path = url.pathname();
        path.strip_suffix(".html").unwrap_or(&path).to_owned()
    };
    embed_url(root).map(path) == resolve("").map(path)
}

fn read(query: &UrlSearchParams, root: &Element) -> Option<Vec<Setting>> {
    let prefix = root.id() + ".";
    let setting = |key: JsValue| {
        let key = key.as_string()?;
        Some(Setting::new(key.strip_prefix(&prefix)?, &query.get(&key)?))
    };
    let settings: Vec<_> = Array::from(&query.keys()).iter().filter_map(setting).collect();
    (!settings.is_empty()).then_some(settings)
}

fn write(url: &Url, root: &Element, settings: &[Setting]) {
    url.set_search("");
    for Setting { name, text } in settings {
        url.search_params().append(&[&root.id(), ".", name].concat(), text);
    }
}

/// What the page's address says of this widget, if anything.
pub(super) fn settings_for(root: &Element) -> Option<Vec<Setting>> {
    read(&resolve("")?.search_params(), root)
}

pub(super) fn link(root: &Element, settings: &[Setting]) -> Option<String> {
    let url = resolve("")?;
    write(&url, root, settings);
    url.set_hash(&root.id());
    Some(url.href())
}

pub(super) fn snippet(root: &Element, settings: &[Setting]) -> Option<String> {
    let url = embed_url(root)?;
    write(&url, root, settings);
    let frame = el("iframe")
        .set("src", &url.href())
        .set("title", &dom::document()?.title())
        .set("width", "100%")
        .at("height", embed_height(root))
        .set("allow", "fullscreen")
        .flag("allowfullscreen", true);
    Some(frame.set("style", "border:0").html())
}

/// From what the widget holds, and not from its size here: the teacher's screen is not the reader's.
fn embed_height(root: &Element) -> f64 {
    let caption =
        dom::first(root, "figcaption").and_then(|it| it.text_content()).unwrap_or_default();
    let lines = libm::ceil(caption.chars().count() as f64 / CAPTION_LINE_LENGTH).min(4.0);
    let panels = dom::all(root, "[data-starts-open]").len();
    let rows =
        dom::all(root, ".widget-control, .widget-predict > *, .widget-settings > [role=group]")
            .len();
    EMBED_HEIGHT
        + PANEL * panels as f64
        + GRAPH * dom::all(root, ".model-graph").len() as f64
        + CAPTION_LINE * lines
        + CONTROL_ROW * rows.saturating_sub(ROWS_BESIDE_PICTURE) as f64
}

/// Unlike the clipboard API, this works on plain HTTP and in frames, and says if it did.
pub(super) fn copy(field: &Element) -> bool {
    dom::as_input(field).select();
    dom::document()
        .is_some_and(|it| it.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true))
}

fn memory_key(root: &Element, signature: &str) -> JsValue {
    ["carom ", &root.id(), " ", signature].concat().into()
}

/// Keeps `settings` with this visit to the page, where Back finds them and a fresh visit does not.
pub(super) fn remember(root: &Element, signature: &str, settings: &[Setting]) {
    let history = web_sys::window().and_then(|window| window.history().ok());
    let (Some(history), Some(url)) = (history, resolve("")) else { return };
    write(&url, root, settings);
    let state =
        history.state().ok().filter(JsValue::is_object).unwrap_or_else(|| Object::new().into());
    Reflect::set(&state, &memory_key(root, signature), &url.search().into()).ok();
    history.replace_state(&state, "").ok();
}

pub(super) fn recall(root: &Element, signature: &str) -> Option<Vec<Setting>> {
    let state = web_sys::window()?.history().ok()?.state().ok().filter(JsValue::is_object)?;
    let query = Reflect::get(&state, &memory_key(root, signature)).ok()?.as_string()?;
    read(&UrlSearchParams::new_with_str(&query).ok()?, root)
}
