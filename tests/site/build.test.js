import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const [oneFile, site] = ["dist/tictactoe.html", "dist/site/index.html"].map((path) =>
  readFileSync(path, "utf8"),
);

const policyOf = (page) =>
  page
    .match(/Content-Security-Policy"\s+content="(.*?)"/)[1]
    .replace(/( 'sha256-.{44}')+/g, " HASHES")
    .split("; ");

test("the one file's policy allows no request, and a worker in Safari 15.4 too", () => {
  assert.deepEqual(policyOf(oneFile), [
    "default-src 'none'",
    "script-src HASHES 'wasm-unsafe-eval'",
    "style-src HASHES",
    "img-src data:",
    "worker-src blob:",
    "child-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ]);
});

test("the site's policy adds only its own origin", () => {
  assert.deepEqual(
    policyOf(site).filter((directive) => !policyOf(oneFile).includes(directive)),
    [
      "img-src data: 'self'",
      "worker-src blob: 'self'",
      "child-src blob: 'self'",
      "connect-src 'self'",
      "manifest-src 'self'",
    ],
  );
});

test("C12 the source shows every script as it was written, under a short comment", () => {
  // The one script that is left out holds only types.
  const paths = readdirSync("web", { recursive: true })
    .filter((name) => name.endsWith(".js") && name !== "core/types.js")
    .map((name) => `web/${name}`);
  assert.ok(paths.includes("web/main.js"));
  for (const page of [oneFile, site]) {
    assert.match(page, /^\ufeff<!doctype html>\n<!--\n(.*\n){1,6}-->/);
    assert.match(page.split("-->")[0], /script as it was written.*WebAssembly/s);
    for (const path of paths) {
      const written = readFileSync(path, "utf8").replace(/^import [^;]*;\n|^export /gm, "");
      assert.ok(page.includes(`${path} ========\n${written}`), path);
    }
  }
});

test("the site's parts are the one file's, each named by its contents", () => {
  const parts = [
    ...oneFile.matchAll(/data-part="([\w.-]+)" data-encoding="(\w+)">(.*?)<\/script>/gs),
  ];
  const names = parts.map(([, name, encoding, text]) => {
    const contents = Buffer.from(text, encoding);
    const digest = createHash("sha256").update(contents).digest("hex").slice(0, 12);
    const file = name.replace(".", `.${digest}.`);
    assert.ok(readFileSync(`dist/site/parts/${file}`).equals(contents), name);
    return file;
  });
  assert.deepEqual(readdirSync("dist/site/parts"), names.sort());
});

test("each icon has the size that it claims", () => {
  const { icons } = JSON.parse(readFileSync("dist/site/manifest.json", "utf8"));
  for (const { src, sizes } of [...icons, { src: "icons/apple.png", sizes: "180x180" }]) {
    const png = readFileSync(join("dist/site", src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
