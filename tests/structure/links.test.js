import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const prose = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub derives them from the headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?![a-z]+:)([^)]+)\)/g)].map(([, link]) => link);

const docs = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

test("every link within the README and the docs leads to a file and a heading", () => {
  assert.ok(!leadsSomewhere("README.md", "docs/no-such-page.md"));
  assert.ok(!leadsSomewhere("README.md", "docs/engine.md#no-such-heading"));
  const dead = ["README.md", "deploy/README.md", ...docs].flatMap((page) =>
    linksOf(page)
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(dead, []);
});

test("the README links to every page of the docs", () => {
  assert.deepEqual(
    docs.filter((page) => !linksOf("README.md").includes(page)),
    [],
  );
});
