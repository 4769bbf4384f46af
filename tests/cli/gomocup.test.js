import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { COMMAND, tictactoe } from "../support/command.js";

function answers(...commands) {
  const input = ["INFO timeout_turn 50", ...commands, ""].join("\r\n");
  const { status, stderr, stdout } = tictactoe("gomocup", input);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout.split("\n").slice(0, -1);
}

function assertAnswers(commands, expected) {
  const lines = answers(...commands);
  assert.equal(lines.length, expected.length, lines.join("\n"));
  expected.forEach((pattern, index) => assert.match(lines[index], pattern));
}

const OK = /^OK$/;
const MOVE = /^\d+,\d+$/;
const four = (field, y) => [0, 1, 2, 3].map((x) => `${x},${y},${field}`);
const scattered = (field, y) => [0, 2, 4].map((x) => `${x},${y},${field}`);

test("it wins and blocks, with columns first and the stones in any order", () => {
  assert.deepEqual(answers("START 15", "BOARD", ...four(2, 9), ...four(1, 2), "DONE"), [
    "OK",
    "4,2",
  ]);
  assert.deepEqual(answers("rectstart 6, 12", "board", ...four(2, 9), ...scattered(1, 2), "done"), [
    "OK",
    "4,9",
  ]);
});

test("six in a row win, as freestyle has it", () => {
  const own = [0, 1, 2, 4, 5].map((x) => `${x},0,1`);
  assert.equal(answers("START 15", "BOARD", ...own, ...four(2, 9), "9,9,2", "DONE")[1], "3,0");
});

test("TAKEBACK frees a square, and RESTART all of them", () => {
  const blocked = ["START 15", "BOARD", ...four(2, 9), ...scattered(1, 2), "DONE"];
  assert.deepEqual(answers(...blocked, "TAKEBACK 4,9", "TAKEBACK 3,9", "TURN 3,9").slice(2), [
    "OK",
    "OK",
    "4,9",
  ]);
  assertAnswers([...blocked, "TURN 4,9", "RESTART", "TURN 4,9"], [OK, MOVE, /taken/, OK, MOVE]);
});

test("other sizes are refused at once, and other rules and too little memory at the move", () => {
  assertAnswers(
    ["START 15", "START 20", "BEGIN", "START 4", "RECTSTART 15,16", "START 5"],
    [OK, /^ERROR .*20x20/, /^ERROR .*START/, /^ERROR .*4x4/, /^ERROR .*15x16/, OK],
  );
  for (const rule of [1, 2, 4, 8, 9])
    assertAnswers(
      [`INFO rule ${rule}`, "START 15", "TURN 7,7", "INFO RULE 0", "TURN 7,7"],
      [OK, /^ERROR .*freestyle/, MOVE],
    );
  assertAnswers(
    ["START 15", "INFO max_memory 8388607", "BEGIN", "INFO max_memory 8388608", "BEGIN"],
    [OK, /^ERROR max_memory must be at least 8388608$/, MOVE],
  );
});

test("START takes both sides too", () => {
  assertAnswers(
    ["START 15 15", "TURN 14,14", "START 9,7", "TURN 8,7", "START 20 20", "START 15 x"],
    [OK, MOVE, OK, /off the board/, /^ERROR .*20x20/, /^ERROR expected/],
  );
});

test("each bad command gets one answer, and changes nothing", () => {
  for (const [commands, cause] of [
    [["TURN 15,0"], /^ERROR 15,0 is off the board$/],
    [["TURN -1,0"], /^ERROR expected X,Y/],
    [["TURN 1"], /^ERROR expected X,Y/],
    [["TURN 1,2,3"], /^ERROR expected X,Y/],
    [["TAKEBACK 1,1"], /^ERROR 1,1 is empty$/],
    [["BOARD", "7,7,1", "7,7,2", "x", "DONE"], /^ERROR 7,7 is taken$/],
    [["BOARD", "7,7,3", "DONE"], /^ERROR a field must be 1 or 2$/],
    [["BOARD", "7,7,1", "DONE"], /^ERROR .*as many stones/],
    [["BOARD", ...four(1, 0), ...four(2, 7), "4,7,2", "DONE"], /^ERROR .*over/],
    [["SWAP2BOARD"], /^UNKNOWN /],
    [["SWAP2BOARD", "7,7", "8,7", "9,9", "DONE"], /^UNKNOWN /],
    [["x".repeat(1e5)], /^UNKNOWN /],
  ])
    assertAnswers(["START 15", ...commands, "TURN 7,7"], [OK, cause, MOVE]);
});

test("INFO, blank lines and END get no answer", () => {
  assert.deepEqual(answers("INFO folder /a b", "INFO", "INFO rule", "", "END", "ABOUT"), []);
  assert.deepEqual(answers("START 15", "BOARD", "7,7,2", "END", "ABOUT"), ["OK"]);
});

// A limit that is overlooked leaves a search of a day, which the test's own limit ends.
test("the least of the time limits holds", () => {
  const day = 86400000;
  for (const limits of [
    { timeout_turn: 0, timeout_match: 20 * day },
    { timeout_turn: day, timeout_match: 100 },
    { timeout_turn: day, time_left: 100, timeout_match: 20 * day },
    { timeout_turn: day, time_left: -5 },
  ]) {
    const info = Object.entries(limits).map((entry) => `INFO ${entry.join(" ")}\n`);
    const input = `START 15\n${info.join("")}TURN 7,7\n`;
    const { stdout } = spawnSync(COMMAND, ["gomocup"], { input, encoding: "utf8", timeout: 60000 });
    assert.match(stdout, /^OK\n\d+,\d+\n$/, input);
  }
});

// Without the sanitizers, whose own memory would hide the brain's.
test("move after move, the memory stays within its limit", async () => {
  const brain = spawn("build/pbrain-tictactoe");
  const lines = createInterface({ input: brain.stdout })[Symbol.asyncIterator]();
  // The peak would count the mapping, never touched, by which it finds how much memory there is.
  const sizeKiB = () =>
    Number(readFileSync(`/proc/${brain.pid}/status`, "utf8").match(/VmSize:\s*(\d+)/)[1]);
  try {
    brain.stdin.write(`INFO max_memory ${20 << 20}\nINFO timeout_turn 0\nSTART 15\n`);
    await lines.next();
    const before = sizeKiB();
    for (let game = 0; game < 6; game++) {
      brain.stdin.write("TURN 7,7\nRESTART\n");
      assert.match((await lines.next()).value, MOVE);
      await lines.next();
      assert.equal(Math.floor((sizeKiB() - before) / 1024), 20 - 7);
    }
  } finally {
    brain.stdin.end();
  }
});

test("as pbrain-tictactoe, it answers each line before the next is sent", async () => {
  const brain = spawn(join(dirname(COMMAND), "pbrain-tictactoe"));
  const lines = createInterface({ input: brain.stdout })[Symbol.asyncIterator]();
  const ask = async (command) => {
    brain.stdin.write(`${command}\r\n`);
    return (await lines.next()).value;
  };
  try {
    assert.match(await ask("ABOUT"), /^name="tictactoe", version="[\d.]+"$/);
    assert.equal(await ask("START 9"), "OK");
    const move = await ask("INFO timeout_turn 0\r\nBEGIN");
    assert.equal(await ask(`TURN ${move}`), `ERROR ${move} is taken`);
    assert.equal(await ask("END"), undefined);
  } finally {
    brain.stdin.end();
  }
});
