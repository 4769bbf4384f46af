// Starts the core: as WebAssembly, or else as the JavaScript translation that lies inert in the page.
import { Core, imports } from "./bridge.js";
import { find } from "./dom.js";

/** @param {string} id */
export const embedded = (id) => find(document, `#${id}`, HTMLScriptElement).text;

function wasmBytes() {
  const characters = atob(embedded("wasm-core"));
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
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
