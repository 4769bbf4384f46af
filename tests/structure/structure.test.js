import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { circlesIn, describeUse, usesAmong } from "../support/objects.js";

const CORE = [
  "base",
  "rules",
  "notation",
  "search",
  "coach",
  "store",
  "app",
  "play",
  "words",
  "view",
];
const ENGINE = [...CORE.slice(0, CORE.indexOf("store")), "words"];
const FREESTANDING = ["stdarg.h", "stdbool.h", "stddef.h", "stdint.h"];
const MAY_INCLUDE = {
  ...Object.fromEntries(CORE.map((layer, height) => [layer, CORE.slice(0, height)])),
  wasm: CORE,
  system: ENGINE,
  library: [...ENGINE, "system"],
  cli: [...CORE, "system"],
  server: [],
};
const HAS_LIBC = ["system", "library", "cli", "server"];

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

const upwardUses = (uses) =>
  uses
    .filter(
      ({ from, to }) => ![folderOf(from), ...MAY_INCLUDE[folderOf(from)]].includes(folderOf(to)),
    )
    .map(describeUse);

test("the compiled objects form no circle, and use no higher layer", () => {
  // The build's own list, since its folders also keep the objects of files that are gone.
  const objects = new Map(
    JSON.parse(readFileSync("build/check/compile_commands.json", "utf8"))
      .map(({ file, directory, command }) => [
        relative("src", file),
        join(directory, command.match(/ -o (\S+)/)[1]),
      ])
      .filter(([source]) => !source.startsWith("..")),
  );
  const sources = c.map(({ name }) => name).filter((name) => name.endsWith(".c"));
  assert.deepEqual([...objects.keys()].sort(), sources.sort());
  const uses = usesAmong(objects);
  assert.ok(uses.some(({ symbol }) => symbol === "board_place"));
  assert.deepEqual([...circlesIn(uses), ...upwardUses(uses)], []);
});

test("a circle of three files, through a table and with no include, is found", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "circle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const objects = Object.entries({
    "search/a.c": "int b(void); int a(void) { return b(); }",
    "rules/b.c": "extern int (*table)(void); int b(void) { return table(); }",
    "base/c.c": "int a(void); int (*table)(void) = a;",
  }).map(([source, input], i) => {
    const object = join(folder, `${i}.o`);
    execFileSync("cc", ["-c", "-x", "c", "-", "-o", object], { input });
    return [source, object];
  });
  const uses = usesAmong(new Map(objects));
  assert.deepEqual(circlesIn(uses), [
    "search/a.c uses b of rules/b.c; rules/b.c uses table of base/c.c; base/c.c uses a of search/a.c",
  ]);
  assert.deepEqual(upwardUses(uses), ["base/c.c uses a of search/a.c"]);
});

test("every variant that a record can name has a preset, which gives its title", () => {
  const variantsIn = (file) =>
    captures(c.find(({ name }) => name === file).text, /\.variant = &(\w+)/g).sort();
  assert.ok(variantsIn("notation/variants.c").length > 0);
  assert.deepEqual(variantsIn("app/presets.c"), variantsIn("notation/variants.c"));
});

test("above rules and search, only a layer's table and a variant's own files name a variant", () => {
  const mayName =
    /^(rules|search|words\/english)\/|\/variants(\/|\.[ch]$)|^app\/presets\.c$|^coach\/puzzle_kinds\.c$/;
  const variants = captures(allText(c), /^const Variant (\w+) =/gm).join("|");
  // In an identifier, in a header's path, or as a whole string. Comments and sentences may name one.
  const naming = new RegExp(
    `\\w*(${variants})\\w*|(?<![.>"])\\b(has_)?small_boards\\b|search/line/`,
    "gi",
  );
  const namesIn = (text) =>
    text
      .replace(/(#include .*|"\w+")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|\/\/.*/g, "$1")
      .match(naming) ?? [];
  assert.deepEqual(
    namesIn('a == &ULTIMATE || has_small_boards(b); f("A vanishing mark"); // Ultimate'),
    ["ULTIMATE", "has_small_boards"],
  );
  assert.deepEqual(
    c
      .filter(({ name }) => !mayName.test(name))
      .flatMap(({ name, text }) => [...new Set(namesIn(text))].map((word) => `${name}: ${word}`)),
    [],
  );
});

test("every action that the page names is in the table", () => {
  const table = captures(allText(c), /\{"([\w-]+)", \./g);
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
    markup + scripts + readFileSync("tools/assemble.js", "utf8").replace(/\bmarkup\(".*?"/, "");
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

test("C12 the page's script imports no library", () => {
  assert.doesNotMatch(scripts, /(from |import\()"(?!\.\.?\/)|node_modules/);
});
