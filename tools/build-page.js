// Assembles dist/tictactoe.html from the compiled core and the sources in web/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { buildSync } from "esbuild";
import { Core, imports } from "../web/core/bridge.js";
import { translate } from "../web/core/translator.js";
import { pack, readTranslations } from "./translations.js";

/** The oldest browsers, from entries such as "safari >= 15.4". */
const TARGETS = JSON.parse(readFileSync("package.json", "utf8")).browserslist.map(
  (/** @type {string} */ entry) => entry.replace(/(_saf)? >= /, ""),
);

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const { outputFiles } = buildSync({
    bundle: true,
    minify: true,
    target: TARGETS,
    ...options,
    write: false,
  });
  const text = outputFiles[0].text.trim();
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error("A bundle would end its own element");
  return text;
}

/**
 * Optimises build/wasm/NAME.wasm, and returns the path of the result.
 * @param {string} name
 * @param {string} level
 */
function optimise(name, level) {
  const optimised = `build/wasm/${name}.min.wasm`;
  execFileSync("wasm-opt", [
    `build/wasm/${name}.wasm`,
    "--enable-bulk-memory",
    level,
    "--converge",
    "--low-memory-unused",
    "--strip-producers",
    "-o",
    optimised,
  ]);
  return optimised;
}

/** A script that defines `scriptTranslator(env)`, which returns the translator's exports. */
function buildTranslator() {
  const translated = execFileSync(
    "wasm2js",
    [optimise("translator", "-O3"), "--enable-bulk-memory", "-O", "--emscripten"],
    { encoding: "utf8" },
  );
  // Older versions of wasm2js take the imports bare, and newer ones under their module's name.
  const contents = `${translated}
    function abort() { throw new Error("The translator trapped"); }
    globalThis.scriptTranslator = (env) => instantiate({ ...env, env, abort });`;
  return bundle({ stdin: { contents } });
}

/** @param {string} text Markup that web/depth/depth.js brings to life. */
const inertMarkup = (text) => `<script type="text/plain" class="depth">${text}</script>`;

/**
 * A file of markup, without its indentation and comments. `<!-- {{feature/file.html a b}} -->` puts
 * another file in its place, with a for $1 and b for $2. After the word "depth", it is put there inert.
 * @param {string} request
 * @returns {string}
 */
function markup(request) {
  const [path, ...values] = request.split(" ");
  return readFileSync(`web/${path}`, "utf8")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/<!-- [^{].*? -->/gs, "")
    .replace(/\$(\d)/g, (_, number) => values[number - 1])
    .replace(/<!-- \{\{(\S+\.(?:html|svg).*?)\}\} -->/g, (_, included) => markup(included))
    .replace(/<!-- \{\{depth (.*?)\}\} -->/g, (_, included) => inertMarkup(markup(included)))
    .trim();
}

/**
 * Text that the page reads only when it needs it, and that the browser never runs by itself.
 * @param {string} id
 * @param {string} text
 */
const inert = (id, text) => `<script type="text/plain" id="${id}">${text}</script>`;

/**
 * Base64 compresses badly, so data is deflated first. It is parsed sooner as text than as a script.
 * @param {string} id
 * @param {string | Uint8Array} contents
 */
function data(id, contents) {
  const file = "build/wasm/to-deflate";
  writeFileSync(file, contents);
  const deflated = execFileSync("zopfli", ["--zlib", "-c", file], { encoding: "base64" });
  return `<template id="${id}">${deflated}</template>`;
}

/** @param {string} text A page of pure ASCII is quicker to parse. */
const withEntities = (text) => text.replace(/[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

/** @param {string} source */
const allow = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const core = optimise("core", "-Oz");
const translator = buildTranslator();
// The page carries no translation, but its policy must allow the one that a browser will make.
runInThisContext(translator);
const scriptCore = translate(readFileSync(core));
writeFileSync("build/wasm/translator.js", translator);
writeFileSync("build/wasm/core.js", scriptCore);
const tooOld = bundle({ entryPoints: ["web/shell/too-old.js"], target: "es5" });
// The hint has Chromium compile the script in one pass, since nearly all of it runs at once.
const main = `//# allFunctionsCalledOnLoad\n${bundle({ entryPoints: ["web/main.js"] })}`;
const depth = bundle({ entryPoints: ["web/depth/features.js"] });
const worker = bundle({ entryPoints: ["web/core/worker.js"] });
const style = bundle({ entryPoints: ["web/page.css"] });
const depthStyle = bundle({ entryPoints: ["web/depth/depth.css"] });
const policy = [
  "default-src 'none'",
  `script-src ${[tooOld, main, depth, translator, scriptCore].map(allow).join(" ")} 'wasm-unsafe-eval'`,
  `style-src ${[style, depthStyle].map(allow).join(" ")}`,
  "img-src data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

runInThisContext(scriptCore);
const english = new Core(Reflect.get(globalThis, "scriptCore")(imports));
const translations = readTranslations();
const packed = pack(translations);

/**
 * A sentence in each language, English first.
 * @param {string} id
 * @param {(words: string, tag: string) => string} element
 */
const inAllLanguages = (id, element) =>
  [
    element(english.words(id), "en"),
    ...translations.flatMap(
      ({ tag, forms }) => forms.get(id)?.map((words) => element(withEntities(words), tag)) ?? [],
    ),
  ].join("");

/** @type {(words: string, tag: string) => string} */
const paragraph = (words, tag) => `<p lang="${tag}" dir="auto">${words}</p>`;

/** @type {Record<string, string>} */
const parts = {
  policy,
  title: english.words("page.title"),
  description: english.words("page.description"),
  needsScript: inAllLanguages("page.needs-script", paragraph),
  tooOld: inAllLanguages("page.too-old", paragraph),
  languages: inAllLanguages(
    "language.name",
    (name, tag) => `<option value="${tag}" lang="${tag}">${name}</option>`,
  ),
  icon: `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8").replace(/\s+/g, " "))}`,
  // Nothing shows before the script has run, so the link asks for no blank frames meanwhile.
  style: `<style>${style}</style><link rel="expect" href="#translator" blocking="render">`,
  scripts: [
    `<script>${tooOld}</script>`,
    data("wasm-core", readFileSync(core)),
    inert("worker", worker),
    inert("language-tags", ["en", ...translations.map(({ tag }) => tag)].join(" ")),
    inert("depth", depth),
    inertMarkup(`<style>${depthStyle}</style>`),
    `<script>${main}</script>`,
    inert("translator", translator),
    data("word-ids", packed.ids),
    ...packed.texts.map(({ tag, text }) => data(`words-${tag}`, text)),
  ].join(""),
};

const page = markup("page.html").replace(
  /<!-- \{\{(\w+)\}\} -->|\{\{(\w+)\}\}/g,
  (_, element, attribute) => parts[element ?? attribute],
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", page);
console.log("Built dist/tictactoe.html");
