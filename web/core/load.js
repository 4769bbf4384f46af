// Starts the core: as WebAssembly, or else as the JavaScript translation that lies inert in the page.
import { Core, imports } from "./bridge.js";

/** @param {string} id */
export const embedded = (id) => document.getElementById(id)?.textContent ?? "";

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

/**
 * Base64 compresses badly, so the module is deflated first.
 * @param {Uint8Array<ArrayBuffer>} deflated
 */
async function inflate(deflated) {
  // eslint-disable-next-line -- a browser without it gets the JavaScript translation
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  // Read by hand: a Response would wait for the browser's other tasks, and so miss the first frame.
  const reader = readable.getReader();
  let bytes = new Uint8Array();
  for (let chunk; (chunk = (await reader.read()).value);) {
    const longer = new Uint8Array(bytes.length + chunk.length);
    longer.set(bytes);
    longer.set(chunk, bytes.length);
    bytes = longer;
  }
  return bytes;
}

async function startWasm() {
  const bytes = await inflate(decode(embedded("wasm-core")));
  try {
    const module = new WebAssembly.Module(bytes);
    return { module, instance: new WebAssembly.Instance(module, imports) };
  } catch {
    // Compiling in place is quicker, but older browsers allow it only for tiny modules.
    return WebAssembly.instantiate(bytes, imports);
  }
}

/** The translation comes last in the file, so that it delays no one who has WebAssembly. */
async function whenParsed() {
  if (document.readyState !== "loading") return;
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed, { once: true }));
}

/** @returns {Promise<{core: Core, module?: WebAssembly.Module}>} */
export async function loadCore() {
  try {
    const { module, instance } = await startWasm();
    return { core: new Core(instance.exports), module };
  } catch {
    await whenParsed();
    const script = document.createElement("script");
    script.text = embedded("script-core");
    document.head.append(script);
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)) };
  }
}
