//! Playing the motion. A widget that is paused or out of view asks for no frames.

use wasm_bindgen::prelude::*;

use super::host::Host;
use super::{Shared, dom};

/// A longer gap between frames is a stall or a hidden tab, and is not made up for.
const LONGEST_FRAME: f64 = 0.1;

/// Asks for a frame, if the widget is playing and has not asked already.
pub(super) fn wake(shared: &Shared, host: &mut Host) -> Option<()> {
    if !host.model.simulation()?.playing {
        host.last_frame = None;
    } else if !std::mem::replace(&mut host.awaits_frame, true) {
        let shared = shared.clone();
        let frame = Closure::once_into_js(move |time: f64| {
            let mut host = shared.borrow_mut();
            host.awaits_frame = false;
            host.frame(time);
            wake(&shared, &mut host);
        });
        web_sys::window()?.request_animation_frame(frame.unchecked_ref()).ok()?;
    }
    Some(())
}

impl Host {
    /// Plays from the start, unless the author or the reader wants nothing to move by itself.
    pub(super) fn replay(&mut self) -> Option<()> {
        let state = self.model.simulation()?;
        let may_play = state.options.autoplay && !state.concealed && !dom::prefers_stillness();
        state.timing().filter(|_| may_play).map(|_| state.restart())
    }

    /// Plays once when first seen, if the reader has not already chosen a moment.
    pub(super) fn preview(&mut self) -> Option<()> {
        let state = self.model.simulation()?;
        if state.playing || state.held.is_some() || state.phase != state.timing()?.opening {
            return None;
        }
        self.replay().map(|()| self.is_preview = true)
    }

    fn is_in_view(&self) -> Option<bool> {
        let rect = self.root.get_bounding_client_rect();
        Some(rect.bottom() > 0.0 && rect.y() < dom::viewport()?.1)
    }

    fn frame(&mut self, time: f64) -> Option<()> {
        let seconds =
            ((time - self.last_frame.replace(time).unwrap_or(time)) / 1000.0).min(LONGEST_FRAME);
        let is_in_view = self.is_in_view()?;
        let state = self.model.simulation().filter(|state| state.playing)?;
        let was_after = state.is_after();
        state.advance(seconds);
        let impact =
            state.reading("impulse").filter(|_| state.sound && state.is_after() && !was_after);
        state.playing &= is_in_view;
        if self.is_preview && !state.playing {
            state.rewind();
        }
        if state.is_after() == was_after && state.playing {
            return self.render_show();
        }
        self.render();
        self.clack(impact?)
    }
}
