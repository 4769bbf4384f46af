// Runs the command and both libraries on an emulated x86-64 processor that has no popcnt.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const options = { skip: process.platform !== "linux" || process.arch !== "x64" };
const build = resolve("build");
const folder = mkdtempSync(join(tmpdir(), "ttt-"));
after(() => rmSync(folder, { recursive: true }));

function onOldProcessor(program, ...args) {
  const run = spawnSync("qemu-x86_64", ["-cpu", "core2duo", program, ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.ifError(run.error);
  return run;
}

function compile(name, source, ...flags) {
  const program = join(folder, name);
  execFileSync("cc", ["-Iinclude", "-o", program, "-x", "c", "-", "-x", "none", ...flags], {
    input: source,
  });
  return program;
}

test("the emulated processor refuses popcnt", options, () => {
  const source = "int main(int count, char **words) { return __builtin_popcount(count); }";
  assert.equal(onOldProcessor(compile("counts", source, "-mpopcnt")).signal, "SIGILL");
});

test("without popcnt the command gives the same answers, by the same search", options, () => {
  const command = join(build, "tictactoe");
  for (const board of ["5x5", "4x4 --misere", "12x12 --line 3"]) {
    const args = `solve --json --size ${board}`.split(" ");
    const { status, stdout } = onOldProcessor(command, ...args);
    assert.equal(status, 0);
    assert.equal(stdout, execFileSync(command, args, { encoding: "utf8" }));
  }
});

// Master's move on 15 x 15 goes through the lookahead as well as the prover.
const USER = `
#include <stdio.h>
#include <tictactoe.h>
static char game_memory[TTT_GAME_BYTES], engine_memory[TTT_ENGINE_MIN_BYTES];
int main(void) {
    ttt_game *game;
    ttt_engine *engine;
    ttt_result result;
    int square;
    if (ttt_engine_init(&engine, engine_memory, sizeof engine_memory) ||
        ttt_game_init(&game, game_memory, sizeof game_memory) ||
        ttt_game_start(game, 15, 15, 5, 0) ||
        ttt_choose_move(engine, game, TTT_MASTER, 300, 1, &square) ||
        ttt_game_start(game, 6, 5, 4, 0) ||
        ttt_solve(engine, game, TTT_NO_TIME_LIMIT, &result, &square))
        return 1;
    puts(result == TTT_X_WINS ? "X wins" : "wrong");
}`;

for (const [kind, flags] of Object.entries({
  static: [join(build, "libtictactoe.a")],
  shared: [`-L${build}`, "-ltictactoe", `-Wl,-rpath,${build}`],
})) {
  test(`without popcnt the ${kind} library solves and plays`, options, () => {
    assert.equal(onOldProcessor(compile(kind, USER, ...flags)).stdout, "X wins\n");
  });
}
