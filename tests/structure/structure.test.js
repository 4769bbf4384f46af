import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const CORE = ["base", "rules", "notation", "search", "coach", "words", "session", "view"];
const FREESTANDING = ["stdarg.h", "stdbool.h", "stddef.h", "stdint.h"];

const sources = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"));

test("each core layer includes only freestanding headers and the layers below", () => {
  CORE.forEach((layer, height) => {
    for (const [, header] of sources(`src/${layer}`, /\.[ch]$/)
      .join("")
      .matchAll(/#include ["<](.*)[">]/g)) {
      assert.ok(
        FREESTANDING.includes(header) || CORE.slice(0, height + 1).includes(header.split("/")[0]),
        `${layer} includes ${header}`,
      );
    }
  });
});

test("the page's JavaScript is under half the size of the C that it runs", () => {
  const lines = (texts) => texts.join("").split("\n").length;
  const c = [...CORE, "wasm"].flatMap((layer) => sources(`src/${layer}`, /\.[ch]$/));
  assert.ok(lines(sources("web", /\.js$/)) < lines(c) / 2);
});

test("the page bundles no library, and is at most 200 KiB gzipped", () => {
  assert.doesNotMatch(sources("web", /\.js$/).join(""), /(from |import\()"(?!\.\/)/);
  assert.ok(gzipSync(readFileSync("dist/tictactoe.html")).length <= 200 * 1024);
});
