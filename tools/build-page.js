// Assembles dist/tictactoe.html from the compiled core and the sources in web/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const LINKED = "build/wasm/core.wasm";
const OPTIMISED = "build/wasm/core.min.wasm";
const SCRIPT_CORE = "build/wasm/core.js";

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const { outputFiles } = buildSync({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    ...options,
    write: false,
  });
  const text = outputFiles[0].text.trim();
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error("A bundle would end its own element");
  return text;
}

/** The core as a script that defines `scriptCore(imports)`, which returns the exports. */
function translateToScript() {
  const translated = execFileSync(
    "wasm2js",
    [OPTIMISED, "--enable-bulk-memory", "-O", "--emscripten"],
    { encoding: "utf8", maxBuffer: 1 << 26 },
  );
  // Older versions of wasm2js take the imports bare, and newer ones under their module's name.
  const contents = `${translated}
    function abort() { throw new Error("The core trapped"); }
    globalThis.scriptCore = ({ env }) => instantiate({ ...env, env, abort });`;
  return bundle({ stdin: { contents } });
}

/**
 * Bytes as text that compresses almost as well as they do, which base64 does not. The text begins
 * with its alphabet, which gives the one-byte characters to the commonest bytes.
 * @param {Uint8Array} bytes
 */
function asText(bytes) {
  const codes = Array.from({ length: 400 }, (_, index) => 33 + index);
  const usable = codes.filter((code) => code >= 192 || (code < 127 && code !== "<".charCodeAt(0)));
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, byte) =>
    String.fromCharCode(usable[commonestFirst.indexOf(byte)]),
  );
  return alphabet.join("") + Array.from(bytes, (byte) => alphabet[byte]).join("");
}

/** @param {string} source */
const allow = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

execFileSync("wasm-opt", [
  LINKED,
  "--enable-bulk-memory",
  "-Oz",
  "--converge",
  "--low-memory-unused",
  "--traps-never-happen",
  "--strip-producers",
  "-o",
  OPTIMISED,
]);
const scriptCore = translateToScript();
writeFileSync(SCRIPT_CORE, scriptCore);
const main = bundle({ entryPoints: ["web/main.js"] });
const worker = bundle({ entryPoints: ["web/worker.js"] });
const style = bundle({
  entryPoints: ["web/styles/index.css"],
  target: ["chrome111", "firefox115", "safari16.4"],
});
const policy = [
  "default-src 'none'",
  `script-src ${allow(main)} ${allow(scriptCore)} 'wasm-unsafe-eval'`,
  `style-src ${allow(style)}`,
  "img-src data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @type {Record<string, string>} */
const parts = {
  policy,
  icon: `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8").replace(/\s+/g, " "))}`,
  style: `<style>${style}</style>`,
  scripts: [
    `<script type="text/plain" id="wasm-core">${asText(readFileSync(OPTIMISED))}</script>`,
    `<script type="text/plain" id="script-core">${scriptCore}</script>`,
    `<script type="text/plain" id="worker">${worker}</script>`,
    `<script>${main}</script>`,
  ].join(""),
};

const page = readFileSync("web/page.html", "utf8")
  .replace(/\s*\n\s*/g, "\n")
  // A square must hold no text but its mark.
  .replace(/<template.*?<\/template\s*>/gs, (template) => template.replace(/>\s+</g, "><"))
  .replace(
    /<!-- \{\{(\w+)\}\} -->|\{\{(\w+)\}\}/g,
    (_, element, attribute) => parts[element ?? attribute],
  );
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", page);
console.log("Built dist/tictactoe.html");
