// Calls the translator, whose other side is src/translator/exports.h. The page needs it only where
// the browser lacks something, and the build runs it to learn the translation's hash.

const decoder = new TextDecoder();

/**
 * @param {"inflate" | "translate"} task
 * @param {Uint8Array} input
 */
function run(task, input) {
  /**
   * @param {number} reason The address of a string.
   * @param {number} number
   */
  function refuse(reason, number) {
    const words = decoder.decode(memory.subarray(reason, memory.indexOf(0, reason)));
    throw new Error(`The translator cannot take ${words}: ${number} (0x${number.toString(16)})`);
  }
  /** @type {import("./bridge.js").Exports} */
  const exports = Reflect.get(globalThis, "scriptTranslator")({ refuse });
  const memory = new Uint8Array(exports.memory.buffer);
  memory.set(input, exports.input(input.length));
  return memory.slice(exports.output(), exports.output() + exports[task]());
}

/** @param {Uint8Array} deflated A zlib stream. */
export const inflate = (deflated) => run("inflate", deflated);

/**
 * The module as a script that defines `scriptCore(imports)`, which returns the exports.
 * @param {Uint8Array} module
 */
export const translate = (module) => decoder.decode(run("translate", module));
