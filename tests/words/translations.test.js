import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { po } from "gettext-parser";
import { readTranslations } from "../../tools/translations.js";

const TEMPLATE = "build/tictactoe.pot";
execFileSync("tools/words.sh");

function entriesOf(file) {
  const { translations } = po.parse(readFileSync(file));
  delete translations[""];
  return new Map(
    Object.entries(translations).map(([id, entries]) => [id, Object.values(entries)[0]]),
  );
}

const argumentsOf = (words) => [...new Set(words.match(/\{.*?\}/g))].sort();
const english = entriesOf(TEMPLATE);
const translations = readTranslations();

test("the page has its eleven languages", () => {
  const tags = translations.map(({ tag }) => tag);
  for (const tag of ["ar", "de", "es", "fr", "hi", "ja", "pt", "ru", "zh-Hans", "zh-Hant"])
    assert.ok(tags.includes(tag), tag);
});

for (const { tag, forms, plurals } of translations) {
  const file = `po/${tag}.po`;

  test(`gettext finds nothing wrong, missing or unfinished in ${file}`, () => {
    for (const [tool, ...options] of [
      ["msgfmt", "--check", "--output-file=/dev/null", file],
      ["msgcmp", file, TEMPLATE],
    ]) {
      const { status, stderr } = spawnSync(tool, options, { encoding: "utf8" });
      assert.deepEqual([status, stderr], [0, ""]);
    }
  });

  test(`${file} has the catalogue's sentences and no other, with the same arguments`, () => {
    assert.deepEqual([...entriesOf(file).keys()].sort(), [...english.keys()].sort());
    assert.match(forms.get("language.direction")[0], /^(ltr|rtl)$/);
    for (const [id, { msgid }] of english) {
      forms.get(id).forEach((form, index, all) => {
        // A form for one count alone may spell it out, as Arabic's dual does.
        const isForOneCount = all.length > 1 && plurals.split(index).length === 2;
        const given = argumentsOf(isForOneCount ? `${form}{count}` : form);
        assert.deepEqual(given, argumentsOf(msgid), id);
      });
    }
  });
}
