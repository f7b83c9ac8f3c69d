//! The click of an impact.

use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode};

use super::host::Host;

/// The impulse, in N·s, that is half as loud as the loudest.
const MIDDLING_IMPULSE: f64 = 6.0;

impl Host {
    /// Browsers let sound start only from a reader's click.
    pub(super) fn prepare_sound(&mut self) {
        self.audio = self.audio.take().or_else(|| AudioContext::new().ok());
    }

    pub(super) fn clack(&self, impulse: f64) -> Option<()> {
        let audio = self.audio.as_ref().filter(|_| impulse > 0.0)?;
        let (tone, volume, now) =
            (audio.create_oscillator().ok()?, audio.create_gain().ok()?, audio.current_time());
        let loudness = 0.7 * impulse / (impulse + MIDDLING_IMPULSE);
        tone.frequency().set_value(880.0);
        volume.gain().set_value(loudness as f32);
        volume.gain().set_target_at_time(0.0, now, 0.015).ok()?;
        let output: &AudioNode = &audio.destination();
        tone.connect_with_audio_node(&volume).ok()?.connect_with_audio_node(output).ok()?;
        AudioScheduledSourceNode::start(&tone).ok()?;
        AudioScheduledSourceNode::stop_with_when(&tone, now + 0.15).ok()
    }
}
