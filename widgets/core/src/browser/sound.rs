//! The click of a blow.

use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode};

const PITCH: f32 = 880.0;
const LOUDEST: f64 = 0.7;
/// In seconds.
const DECAY: f64 = 0.015;

#[derive(Default)]
pub(super) struct Speaker(Option<AudioContext>);

impl Speaker {
    pub(super) fn prepare(&mut self) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
    }

    /// Gives `None` if the browser would not play it.
    pub(super) fn clack(&self, loudness: f64) -> Option<()> {
        let audio = self.0.as_ref()?;
        let tone = audio.create_oscillator().ok()?;
        let volume = audio.create_gain().ok()?;
        let now = audio.current_time();
        tone.frequency().set_value(PITCH);
        volume.gain().set_value((LOUDEST * loudness) as f32);
        volume.gain().set_target_at_time(0.0, now, DECAY).ok()?;
        let output: &AudioNode = &audio.destination();
        tone.connect_with_audio_node(&volume).ok()?.connect_with_audio_node(output).ok()?;
        AudioScheduledSourceNode::start(&tone).ok()?;
        AudioScheduledSourceNode::stop_with_when(&tone, now + 10.0 * DECAY).ok()
    }
}
