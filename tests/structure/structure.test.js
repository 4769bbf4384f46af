import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const CORE = [
  "base",
  "rules",
  "notation",
  "search",
  "coach",
  "play",
  "store",
  "app",
  "words",
  "view",
];
const ENGINE = [...CORE.slice(0, CORE.indexOf("play")), "words"];
const FREESTANDING = ["stdarg.h", "stdbool.h", "stddef.h", "stdint.h"];
const MAY_INCLUDE = {
  ...Object.fromEntries(CORE.map((layer, height) => [layer, CORE.slice(0, height)])),
  wasm: CORE,
  translator: ["base"],
  system: ENGINE,
  library: [...ENGINE, "system"],
  cli: [...CORE, "system"],
};
const HAS_LIBC = ["system", "library", "cli"];

const files = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
const allText = (list) => list.map(({ text }) => text).join("\n");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const folderOf = (path) => path.split("/")[0];

const c = files("src", /\.[ch]$/);
const scripts = allText(files("web", /\.js$/));
const markup = allText(files("web", /\.html$/));

test("each folder includes only what lies below it, and the core has no libc", () => {
  assert.deepEqual(readdirSync("src").sort(), Object.keys(MAY_INCLUDE).sort());
  for (const { name, text } of c) {
    const folder = folderOf(name);
    const allowed = [
      folder,
      ...MAY_INCLUDE[folder],
      ...(folder === "library" ? ["tictactoe.h"] : []),
    ];
    for (const header of captures(text, /#include "(.*)"/g))
      assert.ok(
        allowed.includes(folderOf(header)) && !header.includes(".."),
        `${name} includes ${header}`,
      );
    for (const header of captures(text, /#include <(.*)>/g))
      assert.ok(
        HAS_LIBC.includes(folder)
          ? !(folderOf(header) in MAY_INCLUDE)
          : FREESTANDING.includes(header),
        `${name} includes ${header}`,
      );
  }
});

test("no two files include each other's headers", () => {
  const uses = c.flatMap(({ name, text }) =>
    captures(text, /#include "(.*)"/g).map((header) => [
      name,
      header.replace(/\.h$/, name.slice(-2)),
    ]),
  );
  const mutual = uses.filter(
    ([a, b]) => a < b && uses.some(([from, to]) => from === b && to === a),
  );
  assert.deepEqual(mutual, []);
});

test("every action that the page names is in the table", () => {
  const table = captures(readFileSync("src/app/actions.c", "utf8"), /\{"([\w-]+)", \./g);
  const inMarkup = captures(markup + scripts, /data-(?:action|needs|unless)="([\w -]+)"/g).flatMap(
    (names) => names.split(" "),
  );
  const dispatched = captures(scripts, /\bdispatch\(([^,)]*)/g).flatMap((name) =>
    captures(name, /"([^"]+)"/g),
  );
  assert.ok(inMarkup.includes("undo") && dispatched.includes("aim"));
  assert.deepEqual(
    [...inMarkup, ...dispatched].filter((name) => !table.includes(name)),
    [],
  );
});

test("the catalogue has every sentence that is used, once, and no other", () => {
  const isCatalogue = ({ name }) => name.startsWith("words/english/");
  const ids = captures(allText(c.filter(isCatalogue)), /(?:WORDS|PLURAL)\("(.*?)"/g);
  const code = allText(c.filter((file) => !isCatalogue(file))).replace(
    /^ *(\/\/|#include).*/gm,
    "",
  );
  const page =
    markup + scripts + readFileSync("tools/build-page.js", "utf8").replace(/\bmarkup\(".*?"/, "");
  const topics = new Set(ids.map((id) => id.split(".")[0]));
  const used = new Set([
    ...captures(code, /SENTENCE(?:_WITH)?\(\s*"(.*?)"/g),
    ...captures(page, /(?:data-(?:words|label|placeholder)=|\bwords\()"([^"$]*)"/g),
    ...captures(markup, /heading\.html \S+ (\S+)\}\}/g),
    // Ids also stand in tables and conditions.
    ...captures(code + page, /"([a-z]+\.[\w-]+)"/g).filter((id) => topics.has(id.split(".")[0])),
  ]);
  assert.deepEqual([...used].sort(), ids.sort());
});

test("the markup has no words of its own", () => {
  const text = markup.replace(/<!--.*?-->|\{\{.*?\}\}/gs, "");
  assert.deepEqual(captures(text, />([^<]*\p{L}[^<]*)</gu), []);
  assert.deepEqual(captures(text, /\s(?:aria-label|title|alt|placeholder)="(?!ttt1-)(.+?)"/g), []);
});

test("the page bundles no library, and is at most 200 KiB gzipped", () => {
  assert.doesNotMatch(scripts, /(from |import\()"(?!\.\.?\/)|node_modules/);
  const page = readFileSync("dist/tictactoe.html");
  assert.ok(gzipSync(page).length <= 200 * 1024);
  assert.ok(
    page.every((byte) => byte < 128),
    "It is pure ASCII, which is quicker to parse",
  );
});
