//! Playing the motion. A widget that is not playing asks for no frames.

use wasm_bindgen::prelude::*;

use super::host::{Host, Shared};

/// A longer gap between frames is a stall or a hidden tab, and is not made up for.
const LONGEST_FRAME: f64 = 0.1;

/// Asks for a frame, if the widget is playing and has not asked already.
pub(super) fn wake(shared: &Shared, host: &mut Host) {
    if !host.widget.is_playing() {
        host.last_frame = None;
        return;
    }
    let Some(window) = web_sys::window().filter(|_| !host.awaits_frame) else { return };
    let shared = shared.clone();
    let frame = Closure::once_into_js(move |time: f64| {
        let mut host = shared.borrow_mut();
        host.awaits_frame = false;
        let seconds = (time - host.last_frame.replace(time).unwrap_or(time)) / 1000.0;
        let response = host.widget.advance(seconds.min(LONGEST_FRAME));
        host.obey(response);
        wake(&shared, &mut host);
    });
    host.awaits_frame = window.request_animation_frame(frame.unchecked_ref()).is_ok();
}
