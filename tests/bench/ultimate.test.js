import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

/** Two games against a program that reads the moves on offer, and then runs `answer`. */
function against(context, answer) {
  const folder = mkdtempSync(`${tmpdir()}/tictactoe-ultimate-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const script = `#!/bin/sh
while read -r last && read -r count; do
  while [ $((count -= 1)) -ge 0 ]; do read -r offer; done
  ${answer}
done`;
  writeFileSync(`${folder}/program`, script, { mode: 0o755 });
  const args = ["master", `${folder}/program`, "2", "2"];
  return spawnSync("build/check/bench/ultimate_match", args, { encoding: "utf8" });
}

test("a CodinGame program plays whole games, and may add a remark to a move", (context) => {
  assert.match(against(context, 'echo "$offer hello"').stdout, /: 2 won, 0 drawn, 0 lost, 100.0%/);
});

test("a move that was not offered, or none, ends the match without a score", (context) => {
  for (const answer of ["echo 4 4", "exit"]) {
    const { status, stdout, stderr } = against(context, answer);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /program did not answer in time with a move that was offered/);
  }
});

test("fitting moves Ultimate's weights, the same way for the same seed", () => {
  const fit = (...args) =>
    execFileSync("build/check/bench/ultimate_fit", args, { encoding: "utf8", stdio: "pipe" });
  const fitted = fit("1", "3");
  assert.equal(fitted, fit("1", "3"));
  assert.notEqual(fitted, fit("0", "3"));
});
