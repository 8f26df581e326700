//! Small synthesised sounds.

use graphe_play::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// A pentatonic scale, in hertz: no run of its notes can clash.
const SCALE: [f32; 8] = [392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];
const LOUDNESS: f32 = 0.07;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

pub fn play(sound: Sound) {
    let (notes, seconds): (&[f32], f64) = match sound {
        Sound::Light(count) => (&[SCALE[count.min(SCALE.len() - 1)]], 0.35),
        Sound::PutOut => (&[261.6], 0.15),
        Sound::PutDown => (&[523.3], 0.08),
        Sound::Refuse => (&[174.6, 146.8], 0.1),
        Sound::Win => (&[523.3, 659.3, 784.0, 1046.5], 0.7),
    };
    // A browser that will not play stays silent.
    CONTEXT.with(|context| context.as_ref().map(|context| chime(context, notes, seconds)));
}

fn chime(context: &AudioContext, notes: &[f32], seconds: f64) -> Result<(), JsValue> {
    // iOS suspends the context after a call, or a spell in the background.
    if context.state() != AudioContextState::Running {
        let _ = context.resume()?;
    }
    let mut start = context.current_time();
    for &hertz in notes {
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.frequency().set_value(hertz);
        volume
            .gain()
            .set_value_at_time(LOUDNESS, start)?
            .exponential_ramp_to_value_at_time(0.0005, start + seconds)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + seconds)?;
        start += 0.09;
    }
    Ok(())
}
