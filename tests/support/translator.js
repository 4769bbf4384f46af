// The translator as the page has it, and modules for it to translate.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { translate } from "../../web/core/translator.js";

export { inflate, translate } from "../../web/core/translator.js";

runInThisContext(readFileSync("build/wasm/translator.js", "utf8"));

/** A module with these fields, which are in WebAssembly's text format. */
export function assemble(fields, ...features) {
  const folder = mkdtempSync(join(tmpdir(), "ttt-"));
  const [text, binary] = [join(folder, "module.wat"), join(folder, "module.wasm")];
  try {
    writeFileSync(text, `(module ${fields})`);
    const flags = ["bulk-memory", "sign-ext", ...features].map((name) => `--enable-${name}`);
    execFileSync("wasm-as", [text, ...flags, "-o", binary]);
    return readFileSync(binary);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The module's exports, from WebAssembly itself and from the translation. */
export function bothWays(module, imports = {}) {
  runInThisContext(translate(module));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module), imports);
  return { real: exports, translated: globalThis.scriptCore(imports) };
}
