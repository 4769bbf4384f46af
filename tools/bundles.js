// Joins the files that a script or a style sheet imports.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { buildSync } from "esbuild";

/** The oldest browsers, from entries such as "safari >= 15.4". */
const TARGETS = JSON.parse(readFileSync("package.json", "utf8")).browserslist.map(
  (/** @type {string} */ entry) => entry.replace(/(_saf)? >= /, ""),
);

/** @param {import("esbuild").BuildOptions} options */
export function minify(options) {
  const settings = { bundle: true, minify: true, target: TARGETS, ...options };
  return buildSync({ ...settings, write: false }).outputFiles[0].text.trim();
}

/**
 * A script as it was written, after the files that it imports. Bundlers drop comments and lay the
 * code out anew, so esbuild only says which files, and in what order. They then share one scope,
 * and need no `import` or `export`.
 * @param {string} entry
 */
export function asWritten(entry) {
  const { metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    metafile: true,
    write: false,
  });
  const script = Object.keys(metafile.inputs)
    .map((path) => `\n// ======== ${path} ========\n${readFileSync(path, "utf8")}`)
    .join("")
    .replace(/^import \{(?![^}]* as )[^}]*\} from ".*";\n|^export /gm, "");
  // Compiling it refuses any other form of import, and a top-level name that two files declare.
  new Script(`"use strict"; {${script}}`, { filename: `${entry}, joined with its imports` });
  return script;
}
