import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { COMMAND, tictactoe } from "../support/command.js";

function solved(args) {
  const { nodes, ...rest } = JSON.parse(tictactoe(`solve --json ${args}`).stdout);
  assert.ok(Number.isInteger(nodes));
  return rest;
}

test("solve prints the result and a move", () => {
  assert.equal(tictactoe("solve x../.../...").stdout, "draw with best play: O plays b2\n");
  assert.deepEqual(solved("xx./oo./..."), {
    position: "xx./oo./...",
    turn: "x",
    result: "x",
    move: "c1",
  });
  assert.equal(solved("--first o xx./oo./...").move, "c2");
  assert.equal(solved("--size 4x4 --line=3").result, "x");
  assert.equal(solved("--size 4X4 --line 3 --misere").result, "o");
  assert.equal(solved("--x/-o-/---").position, "..x/.o./...");
});

test("--moves counts plies, with null for a draw and 0 once won", () => {
  const { plies, moves } = solved("--moves xx./oo./...");
  assert.equal(plies, 1);
  assert.deepEqual(moves.slice(0, 3), [
    { square: "c1", result: "x", plies: 1 },
    { square: "c2", result: "draw", plies: null },
    { square: "a3", result: "o", plies: 2 },
  ]);
  assert.deepEqual(solved("--moves xxx/oo./..."), {
    position: "xxx/oo./...",
    turn: "o",
    result: "x",
    move: null,
    plies: 0,
    moves: [],
  });
});

test("out of time, the result is unknown", () => {
  const { result, move, plies, moves } = solved("--moves --time 20 --size 15x15");
  assert.deepEqual([result, move, plies], ["unknown", null, null]);
  assert.deepEqual(moves[224], { square: "o15", result: "unknown", plies: null });
});

test("a batch answers every good line, and numbers the bad ones", () => {
  const input = `\ufeffX../.../...\r\n,,,\r\nxx\n${"x".repeat(1e6)}\nx\0./.../...\rx,b,b,b,b,b,b,b,b`;
  const { status, lines, stderr } = tictactoe("solve --moves -", input);
  assert.equal(status, 1);
  assert.equal(lines.length, 2);
  assert.equal(lines[0], lines[1]);
  assert.match(
    stderr,
    /line 3: .*9 squares.*\n.*line 4: longer than 4096 bytes\n.*line 5: a control character/,
  );
});

test("move prints one square, the same for the same seed", () => {
  assert.equal(tictactoe("move --level EASY xx./oo./...").stdout, "c1\n");
  assert.equal(tictactoe("move x../.../...").stdout, "b2\n");
  const moves = (seed) =>
    new Set(tictactoe(`move --level random ${seed} -`, ".........\n".repeat(200)).lines);
  assert.equal(moves("").size, 9);
  assert.equal(moves("--seed 7").size, 1);
  assert.deepEqual(moves("--seed 7"), moves("--seed 7"));
});

test("errors name their cause on standard error, with a documented status", () => {
  for (const [args, status, cause] of [
    ["solve xxx/ooo/...", 1, /both X and O/],
    ["solve --size 4x4 .........", 1, /--size says 4x4/],
    ["move xxx/oo./...", 1, /game is over/],
    ["review ttt1-3x3-3-x-b2-b2", 1, /move 2, b2/],
    ["review ttt1-3x3-3-x-b2", 1, /not finished/],
    ["slove", 1, /'slove' is no command/],
    ["solve", 2, /give a position/],
    ["solve --size 16x3", 2, /16x3/],
    ["solve --time soon x", 2, /--time takes .* not 'soon'/],
    ["solve --memory", 2, /--memory needs/],
    ["move --json x", 2, /move has no option --json/],
    ["play --line 4", 2, /does not fit/],
    ["play --vs \x1b[2J", 2, /not '\?\[2J'/],
    [`play --names ${"a".repeat(25)}`, 2, /24 characters/],
  ]) {
    const result = tictactoe(args);
    assert.deepEqual([result.status, result.stdout], [status, ""], args);
    assert.match(result.stderr, cause);
  }
});

test("help and the man page cover every option, and the examples run", () => {
  const manual = spawnSync("groff", ["-man", "-ww", "-Tascii", "-P-cbou", "docs/tictactoe.6"], {
    encoding: "utf8",
  });
  assert.equal(manual.stderr, "");
  assert.match(tictactoe("--version").stdout, /^tictactoe \d+\.\d+\.\d+\n$/);
  for (const command of ["", "play", "solve", "move", "review"]) {
    const { stdout } = tictactoe(`${command} --help`);
    for (const option of stdout.match(/--\w+/g) ?? [])
      assert.ok(manual.stdout.includes(option), option);
    const examples = stdout.match(/(?<=^ {2}tictactoe ).*/gm);
    for (const example of examples) assert.equal(tictactoe(example).status, 0, example);
  }
});

test("a closed pipe ends it quietly, and a full disk does not", () => {
  const shell = (script) => spawnSync("sh", ["-c", script, COMMAND], { encoding: "utf8" });
  const piped = shell('yes x........ 2>/dev/null | { "$0" solve -; echo $? >&2; } | head -1');
  assert.deepEqual([piped.stdout, piped.stderr], ["draw with best play: O plays b2\n", "0\n"]);
  assert.equal(shell('"$0" solve x........ >/dev/full').status, 3);
});
