import { watchChanges } from "../shell/dom.js";

/** @type {Record<string, number[] | undefined>} Pitches in hertz. */
const TUNES = {
  x: [523],
  o: [392],
  win: [523, 659, 784, 1047],
  loss: [392, 330, 262],
  tie: [440, 392, 440],
};
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.3;
const LOUDNESS = 0.12;

/** @type {AudioContext | undefined} */
let audio;
let sounding = 0;

/** @param {number[]} notes */
function play(notes) {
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

/** @type {import("../core/types.js").Feature} */
export function sound() {
  const isNews = watchChanges(0);
  return ({ news }) => {
    const tune = TUNES[news.sound];
    if (isNews(news.number) && tune && globalThis.AudioContext) play(tune);
  };
}
