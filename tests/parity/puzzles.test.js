// A seed or a date must give the same puzzle natively, in WebAssembly and in JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { tictactoe } from "../support/command.js";
import { bothWays } from "../support/translator.js";

const builds = Object.entries(bothWays(readFileSync("build/wasm/make_puzzle.wasm")));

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
