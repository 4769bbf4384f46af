// Starts the core: as WebAssembly, or else as the JavaScript translation that lies inert in the page.
import { Core, imports } from "./bridge.js";
import { find } from "./dom.js";

/** @param {string} id */
export const embedded = (id) => find(document, `#${id}`, HTMLScriptElement).text;

// The text is an alphabet of 256 characters, then one of those for each byte.
function wasmBytes() {
  const text = embedded("wasm-core");
  const values = new Uint8Array(512);
  for (let byte = 0; byte < 256; byte++) values[text.charCodeAt(byte)] = byte;
  const bytes = new Uint8Array(text.length - 256);
  for (let i = 0; i < bytes.length; i++) bytes[i] = values[text.charCodeAt(256 + i)];
  return bytes;
}

async function startWasm() {
  const bytes = wasmBytes();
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
  try {
    const { module, instance } = await startWasm();
    return { core: new Core(instance.exports), module };
  } catch {
    const script = document.createElement("script");
    script.text = embedded("script-core");
    document.head.append(script);
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)) };
  }
}
