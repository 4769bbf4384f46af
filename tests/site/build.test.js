import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "ttt-"));
after(() => rmSync(folder, { recursive: true }));

function build(page) {
  writeFileSync(join(folder, "page.html"), page);
  const paths = [join(folder, "page.html"), folder];
  return spawnSync(process.execPath, ["tools/build-site.js", ...paths], { encoding: "utf8" });
}

const meta = (policy) => `<meta http-equiv="Content-Security-Policy" content="${policy}">`;

test("the site's policy is the page's, with only what the site needs added", () => {
  const policy = "default-src 'none'; script-src 'sha256-a'; worker-src blob:; base-uri 'none';";
  assert.equal(build(`<head>${meta(policy)}</head>$&`).status, 0);
  const page = readFileSync(join(folder, "index.html"), "utf8");
  assert.deepEqual(
    page
      .match(/content="(.*?)"/)[1]
      .replace(/'sha256-.{44}'/, "HASH")
      .split("; "),
    [
      "default-src 'none'",
      "script-src 'sha256-a' HASH",
      "worker-src blob: 'self'",
      "base-uri 'none'",
      "manifest-src 'self'",
      "img-src 'self'",
    ],
  );
  assert.ok(page.endsWith("</head>$&"));
});

test("a page without its policy or the end of its head fails the build", () => {
  for (const [page, message] of [
    ["<head></head>", /no Content-Security-Policy/],
    [meta("default-src 'none'"), /no <\/head>/],
  ]) {
    const { status, stderr } = build(page);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});

test("each icon has the size that it claims", () => {
  const { icons } = JSON.parse(readFileSync("dist/site/manifest.json", "utf8"));
  for (const { src, sizes } of [...icons, { src: "icons/apple.png", sizes: "180x180" }]) {
    const png = readFileSync(join("dist/site", src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
