// A seed or a date must give the same puzzle natively, in WebAssembly and in JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { toJavaScript } from "../../tools/script-core.js";
import { tictactoe } from "../support/command.js";

const MODULE = "build/wasm/make_puzzle.wasm";
new Function(toJavaScript(MODULE))();
const builds = Object.entries({
  WebAssembly: new WebAssembly.Instance(new WebAssembly.Module(readFileSync(MODULE))).exports,
  JavaScript: globalThis.scriptCore({}),
});

function assertSame(options, make) {
  const { record, solution } = JSON.parse(tictactoe(`puzzle --json ${options}`).stdout);
  for (const [name, exports] of builds) {
    const codes = Array.from({ length: make(exports) }, (_, index) => exports.textAt(index));
    assert.equal(String.fromCharCode(...codes), `${record} ${solution}`, `${options}, ${name}`);
  }
  return record;
}

test("a seed gives the same puzzle in all three", () => {
  const records = [2, 4, 6, 6, 2].flatMap((seeds, index) =>
    Array.from({ length: seeds }, (_, seed) =>
      assertSame(`--grade ${index + 1} --seed ${seed}`, (e) => e.makePuzzle(index + 1, seed)),
    ),
  );
  for (const game of ["vanishing", "ultimate", "9x9-5", "15x15-5"])
    assert.match(records.join(), new RegExp(game));
});

test("a date gives the same puzzle in all three", () => {
  for (const date of ["2027-01-04", "2028-02-29", "2100-03-04"])
    assertSame(`--date ${date}`, (e) => e.makeDailyPuzzle(Date.parse(date) / 86_400_000));
});
