// Runs the engine's jobs off the main thread, in its own copy of the core.
import { Core, imports } from "./bridge.js";

const NO_LIMIT_MS = 1 << 30;
const HEARTBEAT_MS = 250;

let lastBeat = 0;

// Every search keeps reading its stopwatch, so that is where it shows the page that it is alive.
function stopwatchWithHeartbeat() {
  const time = imports.env.stopwatch();
  if (time - lastBeat >= HEARTBEAT_MS) {
    lastBeat = time;
    postMessage(null);
  }
  return time;
}

const beating = { env: { ...imports.env, stopwatch: stopwatchWithHeartbeat } };

/** @type {Core | undefined} */
let core;

/** @param {MessageEvent<{module?: WebAssembly.Module, job: Uint8Array}>} event */
onmessage = ({ data: { module, job } }) => {
  core ??= new Core(
    module
      ? new WebAssembly.Instance(module, beating).exports
      : Reflect.get(globalThis, "scriptCore")(beating),
  );
  postMessage(core.think(job, NO_LIMIT_MS));
};
