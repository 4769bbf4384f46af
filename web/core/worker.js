// Runs the engine's jobs off the main thread, in its own copy of the core.
import { Core, imports } from "./bridge.js";

const NO_LIMIT_MS = 1 << 30;

/** @type {Core | undefined} */
let core;

/** @param {MessageEvent<{module?: WebAssembly.Module, job: Uint8Array}>} event */
onmessage = ({ data: { module, job } }) => {
  core ??= new Core(
    module
      ? new WebAssembly.Instance(module, imports).exports
      : Reflect.get(globalThis, "scriptCore")(imports),
  );
  postMessage(core.think(job, NO_LIMIT_MS));
};
