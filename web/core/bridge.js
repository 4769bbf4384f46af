// The one module that touches the core's memory. src/wasm/exports.h is its other side.

/** @typedef {{memory: {buffer: ArrayBuffer}} & Record<string, (...values: number[]) => number>} Exports */
/** @typedef {{env: Record<"random" | "now" | "stopwatch" | "zone", (...values: number[]) => number>}} Imports */

/** @type {Imports} */
export const imports = {
  env: {
    random: () => Math.random(),
    now: () => Date.now(),
    stopwatch: () => performance.now(),
    zone: (atMs) => -new Date(atMs).getTimezoneOffset(),
  },
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  #exports;

  /** @param {unknown} exports */
  constructor(exports) {
    this.#exports = /** @type {Exports} */ (exports);
    /** @type {import("./types.js").Constants} */
    this.constants = JSON.parse(this.#read(this.#exports.constants()));
  }

  /** @param {number} address */
  #bytesFrom(address) {
    return new Uint8Array(this.#exports.memory.buffer, address);
  }

  /** @param {number} address */
  #read(address) {
    if (!address) throw new Error("The core's output does not fit its buffer");
    const bytes = this.#bytesFrom(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {number} address
   * @param {number} capacity
   * @param {string} text
   */
  #write(address, capacity, text) {
    const bytes = this.#bytesFrom(address);
    // NUL would end the text early. The core treats its stand-in as any control character.
    const whole = text.slice(0, capacity).replaceAll("\0", "\x01");
    bytes[encoder.encodeInto(whole, bytes.subarray(0, capacity - 1)).written] = 0;
  }

  /** @param {string} exported */
  #call(exported, name = "", text = "") {
    const exports = this.#exports;
    this.#write(exports.nameBuffer(), exports.nameCapacity(), name);
    this.#write(exports.textBuffer(), exports.textCapacity(), text);
    return exports[exported]();
  }

  /** @param {ArrayLike<number>} seed Two numbers of 32 bits that no other window has. */
  init(seed) {
    this.#exports.init(seed[0], seed[1]);
  }

  /** @type {import("./types.js").Dispatch} */
  act(action, argument = "") {
    // Here and in entries: a name is the same whether its accents were typed apart or not.
    if (!this.#call("act", action, String(argument).normalize()))
      throw new Error(`The core has no action "${action}" that takes "${argument}"`);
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

  /** @param {string} translation Empty for English. */
  speak(translation) {
    this.#call("speak", "", translation);
  }

  /** @param {string} id Of a sentence that takes no argument. */
  words(id) {
    return this.#read(this.#call("words", id));
  }

  /**
   * @param {string} key
   * @param {string} fields
   */
  readEntry(key, fields) {
    this.#call("readEntry", key, fields.normalize());
  }

  /** What this window shows, to be read again after a reload. */
  note() {
    return this.#read(this.#exports.note());
  }

  /** @param {string} note */
  readNote(note) {
    this.#call("readNote", "", note);
  }

  /** @param {string} version1 The save of release 1.0.0, or "". */
  restore(version1) {
    this.#call("restore", "", version1);
  }

  /** Empty if everything is saved. */
  unsavedKey() {
    return this.#read(this.#exports.unsavedKey());
  }

  /** @param {string} key Its fields are empty if the entry is to be removed. */
  entry(key) {
    return this.#read(this.#call("entry", key));
  }

  /** @param {string} key */
  saved(key) {
    this.#call("saved", key);
  }

  storageFailed() {
    this.#exports.storageFailed();
  }

  /** Everything that is stored, as one file. */
  file() {
    return this.#read(this.#exports.file());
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
}
