import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

test("the relays' benchmark runs, and in 20 games none loses a move", () => {
  const table = execFileSync(process.execPath, ["bench/relay.js", "1", "1", "20"], {
    encoding: "utf8",
  });
  for (const name of ["tictactoe-server", "Nchan alone", "Nchan and Redis"])
    assert.match(table, new RegExp(`${name} +│ 0 +│`));
});
