// Assembles dist/tictactoe.html from the compiled core and the sources in web/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const LINKED = "build/wasm/core.wasm";
const OPTIMISED = "build/wasm/core.min.wasm";
const SCRIPT_CORE = "build/wasm/core.js";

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
 * wasm2js writes the core's data in base64. Most of it is sentences, which gzip far better as text.
 * @param {string} script
 */
const spellData = (script) =>
  script.replace(
    /(?<=\(bufferView, \d+, )"([\w+/=]{100,})"/g,
    (_, data) => `btoa(${JSON.stringify(atob(data))})`,
  );

/** The core as a script that defines `scriptCore(imports)`, which returns the exports. */
function translateToScript() {
  const translated = execFileSync(
    "wasm2js",
    [OPTIMISED, "--enable-bulk-memory", "-O", "--emscripten"],
    { encoding: "utf8", maxBuffer: 1 << 26 },
  );
  // Older versions of wasm2js take the imports bare, and newer ones under their module's name.
  const contents = `${spellData(translated)}
    function abort() { throw new Error("The core trapped"); }
    globalThis.scriptCore = ({ env }) => instantiate({ ...env, env, abort });`;
  return bundle({ stdin: { contents } });
}

/**
 * A file of markup, without its indentation and comments. `<!-- {{feature/file.html a b}} -->` puts
 * another file in its place, with a for $1 and b for $2.
 * @param {string} request
 * @returns {string}
 */
function markup(request) {
  const [path, ...values] = request.split(" ");
  return readFileSync(`web/${path}`, "utf8")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/<!-- [^{].*? -->/gs, "")
    .replace(/\$(\d)/g, (_, number) => values[number - 1])
    .replace(/<!-- \{\{(\S+\.html.*?)\}\} -->/g, (_, included) => markup(included))
    .trim();
}

/**
 * Text that the page reads only when it needs it, and that the browser never runs by itself.
 * @param {string} id
 * @param {string} text
 */
const inert = (id, text) => `<script type="text/plain" id="${id}">${text}</script>`;

/** @param {string} source */
const allow = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

execFileSync("wasm-opt", [
  LINKED,
  "--enable-bulk-memory",
  "-Oz",
  "--converge",
  "--low-memory-unused",
  "--strip-producers",
  "-o",
  OPTIMISED,
]);
const scriptCore = translateToScript();
writeFileSync(SCRIPT_CORE, scriptCore);
const tooOld = bundle({ entryPoints: ["web/shell/too-old.js"], target: "es5" });
// The hint has Chromium compile the script in one pass, since nearly all of it runs at once.
const main = `//# allFunctionsCalledOnLoad\n${bundle({ entryPoints: ["web/main.js"] })}`;
const worker = bundle({ entryPoints: ["web/core/worker.js"] });
const style = bundle({ entryPoints: ["web/page.css"] });
const policy = [
  "default-src 'none'",
  `script-src ${[tooOld, main, scriptCore].map(allow).join(" ")} 'wasm-unsafe-eval'`,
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
    `<script>${tooOld}</script>`,
    inert("wasm-core", execFileSync("zopfli", ["--zlib", "-c", OPTIMISED], { encoding: "base64" })),
    inert("worker", worker),
    `<script>${main}</script>`,
    inert("script-core", scriptCore),
  ].join(""),
};

const page = markup("page.html").replace(
  /<!-- \{\{(\w+)\}\} -->|\{\{(\w+)\}\}/g,
  (_, element, attribute) => parts[element ?? attribute],
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/tictactoe.html", page);
console.log("Built dist/tictactoe.html");
