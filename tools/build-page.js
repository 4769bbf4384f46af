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

    target: "es2022",
    ...options,
    write: false,
  });
  const text = outputFiles[0].text.trim();
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error("A bundle would end its own element");
  return text;
}

/**
 * wasm2js writes the core's sentences in base64, which compresses badly. This spells them out.
 * @param {string} script
 */
function dataAsText(script) {
  return script.replace(
    /base64DecodeToExistingUint8Array\(bufferView, (\d+), "(.*?)"\)/g,
    (_, address, data) => {
      const text = JSON.stringify(Buffer.from(data, "base64").toString("latin1"));
      return `bufferView.set(Array.from(${text}, (byte) => byte.charCodeAt(0)), ${address})`;
    },
  );
}

/** The core as a script that defines `scriptCore(imports)`, which returns the exports. */
function translateToScript() {
  const translated = execFileSync(
    "wasm2js",
    [OPTIMISED, "--enable-bulk-memory", "-O", "--emscripten"],
    { encoding: "utf8", maxBuffer: 1 << 26 },
  );
  // Older versions of wasm2js take the imports bare, and newer ones under their module's name.
  const contents = `${dataAsText(translated)}
    function abort() { throw new Error("The core trapped"); }
    globalThis.scriptCore = ({ env }) => instantiate({ ...env, env, abort });`;
  return bundle({ stdin: { contents } });
}

/**
 * Bytes as ASCII that compresses almost as well as they do, which base64 does not. web/load.js
 * describes the form.
 * @param {Uint8Array} bytes
 */
function asText(bytes) {
  const printable = Array.from({ length: 91 }, (_, index) => String.fromCharCode(35 + index));
  const singles = printable.filter((character) => !"<&".includes(character));
  const codes = ["", " ", "!"].flatMap((prefix) => singles.map((single) => prefix + single));
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, byte) => codes[commonestFirst.indexOf(byte)]);
  return alphabet.join("") + Array.from(bytes, (byte) => alphabet[byte]).join("");
}

/**
 * Text that the page reads only when it needs it. Browsers scan a template's text faster than a
 * script element's.
 * @param {string} id
 * @param {string} text
 */
function inert(id, text) {
  const escaped = text.replace(/&(?=[\w#])/g, "&amp;").replace(/<(?=[a-z/!?])/gi, "&lt;");
  return `<template id="${id}">${escaped}</template>`;
}

/**
 * A file of markup, compacted. A square must hold no text but its mark, so templates lose all their
 * spaces; and a page of nothing but ASCII is parsed faster.
 * @param {string} name
 */
function markup(name) {
  return readFileSync(`web/${name}.html`, "utf8")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/<template.*?<\/template\s*>/gs, (template) => template.replace(/>\s+</g, "><"))
    .replace(/[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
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
const [style, additionsStyle] = ["games", "additions"].map((name) =>
  bundle({
    entryPoints: [`web/styles/${name}.css`],
    target: ["chrome111", "firefox115", "safari16.4"],
  }),
);
const policy = [
  "default-src 'none'",
  `script-src ${allow(main)} ${allow(scriptCore)} 'wasm-unsafe-eval'`,
  `style-src ${allow(style)} ${allow(additionsStyle)}`,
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
    inert("wasm-core", asText(readFileSync(OPTIMISED))),

    inert("worker", worker),
    `<script>${main}</script>`,
  ].join(""),
  // A browser can draw the game, and take clicks on it, before it has parsed these.
  additions: [
    `<template id="additions"><style>${additionsStyle}</style>${markup("additions")}</template>`,
    inert("script-core", scriptCore),
  ].join(""),
};

const page = markup("page").replace(
  /<!-- \{\{(\w+)\}\} -->|\{\{(\w+)\}\}/g,
  (_, element, attribute) => parts[element ?? attribute],
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", page);
console.log("Built dist/tictactoe.html");
