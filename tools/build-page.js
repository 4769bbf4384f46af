// Builds dist/tictactoe.html, which carries everything, from build/wasm/core.wasm and web/.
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

execFileSync("wasm-opt", [
  "build/wasm/core.wasm",
  "--enable-bulk-memory",
  "-Oz",
  "--converge",
  "--low-memory-unused",
  "--strip-producers",
  "--output=build/wasm/core.min.wasm",
]);
writeFileSync("build/wasm/core.js", toJavaScript("build/wasm/core.min.wasm"));
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", assemble({ carry, whereParts: "come last in this file" }));
console.log("Built dist/tictactoe.html");
