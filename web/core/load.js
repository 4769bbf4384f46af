// Starts the core: as WebAssembly, or as JavaScript where that is switched off or refused.
import { Core, imports } from "./bridge.js";
import { readPart, readTextPart } from "./parts.js";

/** @typedef {{module?: WebAssembly.Module, script?: string}} Code What a worker needs for a copy. */

/** @returns {Promise<{core: Core, code: Code}>} */
export async function loadCore() {
  try {
    // Looked up first, so that a browser without WebAssembly does not fetch the module.
    const { instantiate } = WebAssembly;
    const { module, instance } = await instantiate(await readPart("core.wasm"), imports);
    return { core: new Core(instance.exports), code: { module } };
  } catch {
    const script = await readTextPart("core.js");
    // The page's policy has this script's hash, so it needs no `eval`.
    document.head.append(Object.assign(document.createElement("script"), { text: script }));
    return { core: new Core(Reflect.get(globalThis, "scriptCore")(imports)), code: { script } };
  }
}
