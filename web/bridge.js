// The one module that touches the core's memory. src/wasm/exports.h is its other side.

/** @typedef {{memory: {buffer: ArrayBuffer}} & Record<string, (...values: number[]) => number>} Exports */
/** @typedef {{env: {random(): number, now(): number, stopwatch(): number}}} Imports */

/** @type {Imports} */
export const imports = {
  env: { random: () => Math.random(), now: () => Date.now(), stopwatch: () => performance.now() },
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  #exports;

  /** @param {unknown} exports */
  constructor(exports) {
    this.#exports = /** @type {Exports} */ (exports);
    this.nameLimit = {
      characters: this.#exports.nameCharacters(),
      bytes: this.#exports.nameBytes(),
    };
  }

  /** @param {number} address */
  #bytesFrom(address) {
    return new Uint8Array(this.#exports.memory.buffer, address);
  }

  /** @param {number} address */
  #read(address) {
    const bytes = this.#bytesFrom(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {number} address
   * @param {string} text
   * @param {number} capacity
   */
  #write(address, text, capacity) {
    const bytes = this.#bytesFrom(address);
    // NUL would end the text early. The core treats its stand-in as any control character.
    const whole = text.slice(0, capacity).replaceAll("\0", "\x01");
    bytes[encoder.encodeInto(whole, bytes.subarray(0, capacity - 1)).written] = 0;
  }

  /** @param {string} text */
  #writeText(text) {
    this.#write(this.#exports.textBuffer(), text, this.#exports.textCapacity());
  }

  /**
   * Calls an export that takes nothing but, perhaps, the stored save.
   * @param {"init" | "restore" | "mergeScores" | "save" | "setAside" | "wantsSaving" | "saved" | "storageFailed" | "leaving"} name
   */
  call(name, stored = "") {
    this.#writeText(stored);
    return this.#exports[name]();
  }

  /**
   * The save that should replace the stored one, or null if that cannot be read.
   * @param {string} stored
   */
  save(stored) {
    const address = this.call("save", stored);
    return address ? this.#read(address) : null;
  }

  #mail() {
    return this.#bytesFrom(this.#exports.mail()).subarray(0, this.#exports.mailBytes());
  }

  job() {
    this.#exports.postJob();
    return this.#mail().slice();
  }

  /**
   * @param {Uint8Array} job
   * @param {number} mostMs
   */
  think(job, mostMs) {
    this.#mail().set(job);
    this.#exports.think(mostMs);
    return this.#mail().slice();
  }

  /** @param {Uint8Array} answer */
  takeAnswer(answer) {
    this.#mail().set(answer);
    this.#exports.takeAnswer();
  }

  /** @type {import("./types.js").Dispatch} */
  act(action, text = "", first = 0, second = 0) {
    this.#write(this.#exports.actionBuffer(), action, action.length + 1);
    this.#writeText(text);
    if (!this.#exports.act(first, second)) throw new Error(`The core has no action "${action}"`);
  }

  /** @returns {import("./types.js").View} */
  view() {
    return JSON.parse(this.#read(this.#exports.view()));
  }

  /**
   * The draw list, left as JSON so that two are cheap to compare.
   * @param {number} hovered
   * @param {boolean} still
   */
  scene(hovered, still) {
    return this.#read(this.#exports.scene(hovered, Number(still)));
  }
}
