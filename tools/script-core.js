// Turns a WebAssembly module into JavaScript, with Binaryen's wasm2js.
import { execFileSync } from "node:child_process";
import { minify } from "./bundles.js";

/**
 * A script that defines `scriptCore(imports)`, which returns the module's exports.
 * @param {string} path
 */
export function toJavaScript(path) {
  const translated = execFileSync("wasm2js", [path, "--enable-bulk-memory", "-O", "--emscripten"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // Older versions of wasm2js take the imports bare, and newer ones under their module's name.
  const contents = `${translated}
    function abort() { throw new Error("The core trapped"); }
    globalThis.scriptCore = ({ env }) => instantiate({ ...env, env, abort });`;
  return minify({ stdin: { contents } });
}
