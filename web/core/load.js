// Starts the core: as WebAssembly, or else as JavaScript that is translated from it on the spot.
import { Core, imports } from "./bridge.js";
import { embedded, runScript } from "./embedded.js";
import * as translator from "./translator.js";

/** @param {string} base64 */
function decode(base64) {
  // Recent browsers have this, and it is many times quicker than the loop.
  const fromBase64 = Reflect.get(Uint8Array, "fromBase64");
  if (fromBase64) return fromBase64(base64);
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

function startTranslator() {
  if (!embedded("live-translator")) runScript("live-translator", embedded("translator"));
}

/** It lies inert and last in the file, so that it delays no one who has no need of it. */
async function loadTranslator() {
  if (document.readyState === "loading")
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
  startTranslator();
}

/**
 * Text that lies deflated in the page, which must have been parsed. The browser's own inflating
 * could not give it at once.
 * @param {string} id
 */
export function deflatedText(id) {
  startTranslator();
  return new TextDecoder().decode(translator.inflate(decode(embedded(id))));
}

/**
 * Base64 compresses badly, so the module is deflated first.
 * @param {Uint8Array<ArrayBuffer>} deflated
 */
async function inflate(deflated) {
  if (!("DecompressionStream" in globalThis)) {
    await loadTranslator();
    return translator.inflate(deflated);
  }
  // eslint-disable-next-line -- guarded above
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  // Read by hand: a Response would wait for the browser's other tasks, and so miss the first frame.
  const reader = readable.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) chunks.push(chunk);
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function startWasm(bytes) {
  try {
    const module = new WebAssembly.Module(bytes);
    return { module, instance: new WebAssembly.Instance(module, imports) };
  } catch {
    // Compiling in place is quicker, but older browsers allow it only for tiny modules.
    return WebAssembly.instantiate(bytes, imports);
  }
}

/** @returns {Promise<{core: Core, module?: WebAssembly.Module}>} */
export async function loadCore() {
  const bytes = await inflate(decode(embedded("wasm-core")));
  try {
    const { module, instance } = await startWasm(bytes);
    return { core: new Core(instance.exports), module };
  } catch {
    await loadTranslator();
    runScript("script-core", translator.translate(bytes));
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)) };
  }
}
