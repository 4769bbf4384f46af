// Starts the core: as WebAssembly, or else as JavaScript that is translated from it on the spot.
import { Core, imports } from "./bridge.js";
import { embeddedBytes, loadTranslator, runScript } from "./embedded.js";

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
  const bytes = await embeddedBytes("wasm-core");
  try {
    const { module, instance } = await startWasm(bytes);
    return { core: new Core(instance.exports), module };
  } catch {
    const translator = await loadTranslator();
    runScript("script-core", translator.translate(bytes));
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)) };
  }
}
