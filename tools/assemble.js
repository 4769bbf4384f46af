// Assembles a page from the compiled core and the sources in web/, for the one file or the site.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Core, imports } from "../web/core/bridge.js";
import { asWritten, minify } from "./bundles.js";
import { forTheCore, readTranslations } from "./translations.js";

/** @param {string | Buffer} contents As a policy and `integrity` take it. */
export const hashOf = (contents) =>
  `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/**
 * @param {string} tag
 * @param {string} text
 */
export function rawElement(tag, text, attributes = "") {
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`A ${tag} would end its own element`);
  return `<${`${tag} ${attributes}`.trim()}>${text}</${tag}>`;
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
    .replace(/<!-- \{\{(\S+\.(?:html|svg).*?)\}\} -->/g, (_, included) => markup(included))
    .trim();
}

/**
 * The words that are needed before the core runs.
 * @param {Core} english
 * @param {import("./translations.js").Translation[]} translations
 */
function fixedWords(english, translations) {
  /** @type {(id: string, element: (words: string, tag: string) => string) => string} */
  const inAllLanguages = (id, element) =>
    [
      element(english.words(id), "en"),
      ...translations.flatMap(
        ({ tag, forms }) => forms.get(id)?.map((words) => element(words, tag)) ?? [],
      ),
    ].join("\n");
  /** @type {(words: string, tag: string) => string} */
  const paragraph = (words, tag) => `<p lang="${tag}" dir="auto">${words}</p>`;
  return {
    title: english.words("page.title"),
    description: english.words("page.description"),
    needsScript: inAllLanguages("page.needs-script", paragraph),
    tooOld: inAllLanguages("page.too-old", paragraph),
    notLoaded: inAllLanguages("page.not-loaded", paragraph),
    languages: inAllLanguages(
      "language.name",
      (name, tag) => `<option value="${tag}" lang="${tag}">${name}</option>`,
    ),
  };
}

/**
 * @param {string[]} scripts
 * @param {string} style
 * @param {string[]} fromOwnOrigin
 */
function policy(scripts, style, fromOwnOrigin) {
  /** @type {Record<string, string[]>} */
  const sources = {
    "default-src": ["'none'"],
    "script-src": [...scripts.map((script) => `'${hashOf(script)}'`), "'wasm-unsafe-eval'"],
    "style-src": [`'${hashOf(style)}'`],
    "img-src": ["data:"],
    "worker-src": ["blob:"],
    // Safari 15.4 does not know worker-src, and asks this instead.
    "child-src": ["blob:"],
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
  };
  for (const directive of fromOwnOrigin) (sources[directive] ??= []).push("'self'");
  return Object.entries(sources)
    .map((directive) => directive.flat().join(" "))
    .join("; ");
}

/**
 * @param {object} edition
 * @param {(name: string, contents: Buffer) => string} edition.carry Gives a part's element, which
 *   web/core/parts.js reads.
 * @param {string} edition.whereParts Tells the reader of the source where the parts are.
 * @param {string[]} [edition.moreScripts]
 * @param {string[]} [edition.links]
 * @param {string[]} [edition.fromOwnOrigin] The directives of the policy that also allow 'self'.
 */
export function assemble({ carry, whereParts, moreScripts = [], links = [], fromOwnOrigin = [] }) {
  const [module, scriptCore] = ["core.min.wasm", "core.js"].map((name) =>
    readFileSync(`build/wasm/${name}`),
  );
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module), imports);
  const translations = readTranslations();
  const scripts = [...moreScripts, "web/main.js"].map(asWritten);
  const tooOld = asWritten("web/shell/too-old.js");
  const style = minify({ entryPoints: ["web/page.css"] });

  /** @type {Record<string, string>} */
  const slots = {
    ...fixedWords(new Core(exports), translations),
    about: `<!--
  Tic-tac-toe, under the MIT licence. This file holds the page's script as it was written, file by
  file, with no library; then its styles and markup. The rules and the computer's play are a core in
  C, compiled to WebAssembly, and to JavaScript for a browser that has none.
  The core and the translations ${whereParts}.
-->`,
    policy: policy([...scripts, tooOld, String(scriptCore)], style, fromOwnOrigin),
    icon: `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8").replace(/\s+/g, " "))}`,
    links: links.join("\n"),
    scripts: [
      ...scripts.map((script) => rawElement("script", script, 'type="module"')),
      rawElement("script", asWritten("web/core/worker.js"), 'type="text/plain" id="worker"'),
    ].join("\n"),
    style: rawElement("style", style),
    tooOldScript: rawElement("script", tooOld),
    parts: [
      carry("core.wasm", module),
      carry("core.js", scriptCore),
      ...translations.map((each) => carry(`${each.tag}.txt`, Buffer.from(forTheCore(each)))),
    ].join("\n"),
  };
  const page = markup("page.html").replace(
    /<!-- \{\{(\w+)\}\} -->|\{\{(\w+)\}\}/g,
    (_, element, attribute) => slots[element ?? attribute],
  );
  // A byte order mark overrules a host that names another encoding, which would spoil the hashes.
  return `\ufeff${page}`;
}
