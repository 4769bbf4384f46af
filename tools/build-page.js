// Builds dist/tictactoe.html, which carries everything, from build/wasm/ and web/.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { assemble, rawElement } from "./assemble.js";
import { toJavaScript } from "./script-core.js";

/**
 * @param {string} name
 * @param {Buffer} contents
 */
function carry(name, contents) {
  const encoding = name.endsWith(".wasm") ? "base64" : "utf8";
  const attributes = `type="text/plain" data-part="${name}" data-encoding="${encoding}"`;
  return rawElement("script", contents.toString(encoding), attributes);
}

/**
 * Returns the path of the smaller module.
 * @param {string} name
 * @param {string[]} options
 */
function shrink(name, ...options) {
  const path = `build/wasm/${name}.min.wasm`;
  execFileSync("wasm-opt", [
    `build/wasm/${name}.wasm`,
    "--enable-bulk-memory",
    "-Oz",
    "--converge",
    "--low-memory-unused",
    "--strip-producers",
    `--output=${path}`,
    ...options,
  ]);
  return path;
}

shrink("core", "--enable-simd");
writeFileSync("build/wasm/core.js", toJavaScript(shrink("plain_core")));
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", assemble({ carry, whereParts: "come last in this file" }));
console.log("Built dist/tictactoe.html");
