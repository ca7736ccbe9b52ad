// Renders a score to samples once, off the main thread, so that it then plays and loops like a file.
import type { Score } from "./score";

const RATE = 44_100;

function noise(context: OfflineAudioContext): [AudioScheduledSourceNode, BiquadFilterNode] {
  const source = context.createBufferSource();
  const buffer = context.createBuffer(1, Math.min(RATE, context.length), RATE);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  source.buffer = buffer;
  source.loop = true;
  const filter = context.createBiquadFilter(); // Its cut-off is the pitch of the noise.
  source.connect(filter);
  return [source, filter];
}

function oscillator(context: BaseAudioContext, type: OscillatorType): [OscillatorNode, OscillatorNode] {
  const source = context.createOscillator();
  source.type = type;
  return [source, source];
}

/** The samples of a score. */
export function synthesise({ seconds, tracks }: Score, Offline: typeof OfflineAudioContext): Promise<AudioBuffer> {
  const context = new Offline(1, Math.round(seconds * RATE), RATE);
  for (const { wave = "triangle", volume = 0.3, attack = 0.005, notes } of tracks) {
    const [source, pitched] = wave === "noise" ? noise(context) : oscillator(context, wave);
    const envelope = context.createGain();
    envelope.gain.value = 0;
    for (const { at, length, from, to } of notes) {
      const end = at + length * 0.999; // Rounding must not put it after the start of the next note.
      pitched.frequency.setValueAtTime(from, at);
      if (to !== from) pitched.frequency.exponentialRampToValueAtTime(to, end);
      envelope.gain.setValueAtTime(0, at);
      envelope.gain.linearRampToValueAtTime(volume, at + Math.min(attack, length * 0.9));
      envelope.gain.linearRampToValueAtTime(0, end);
    }
    pitched.connect(envelope).connect(context.destination);
    source.start();
  }
  return context.startRendering();
}
