// Starts the core: as WebAssembly, or else as the JavaScript translation that lies inert in the page.
import { whenParsed } from "./additions.js";
import { Core, imports } from "./bridge.js";
import { find } from "./dom.js";

/** @param {string} id */
export const embedded = (id) =>
  find(document, `#${id}`, HTMLTemplateElement).content.textContent ?? "";

/**
 * A byte's code is one character, or for the rarer bytes a space or "!" and then one. The text
 * lists the codes of the bytes 0 to 255, and then spells the module. Returns how many codes it had.
 * @param {Uint8Array} text
 */
function decodeInPlace(text) {
  const values = new Uint8Array(34 << 7);
  let count = 0;
  for (let at = 0, end = text.length; at < end; count++) {
    let code = text[at++];
    if (code < 34) code = (code << 7) | text[at++];
    if (count < 256) values[code] = count;
    else text[count] = values[code];
  }
  return count;
}

async function startWasm() {
  const text = new TextEncoder().encode(embedded("wasm-core"));
  const bytes = text.subarray(256, decodeInPlace(text));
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
    await whenParsed();
    const script = document.createElement("script");
    script.text = embedded("script-core");
    document.head.append(script);
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)) };
  }
}
