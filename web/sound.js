const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.3;
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let audio;
let placedBefore = 0;
let sounding = 0;

/**
 * Plays the notes if a mark has been placed since the last call.
 * @param {import("./types.js").View} view
 */
export function playSounds({ placed, notes }) {
  const isNew = placed !== placedBefore;
  placedBefore = placed;
  if (!isNew || notes.length === 0 || !globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
    sounding++;
    // A running context keeps the device's audio awake.
    tone.onended = () => --sounding === 0 && context.suspend();
  });
}
