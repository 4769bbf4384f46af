// Assembles dist/tictactoe.html from the compiled core and the sources in web/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { asText, dataAsText, inert } from "./embed.js";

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
  // The games can be drawn and played without these.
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
