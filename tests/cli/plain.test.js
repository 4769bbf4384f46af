import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { COMMAND, tictactoe } from "../support/command.js";

const TWO = "play --vs player --first x";

test("a piped game takes squares and digits as typed, and prints no escape code", () => {
  const { status, lines, stdout, stderr } = tictactoe(
    TWO,
    "\ufeffA1\r\n\r\n 4 \nb 1\nb1\nz9\n5\nc1",
  );
  assert.equal(status, 0);
  assert.ok(lines.includes("X wins!"));
  assert.ok(!stdout.includes("\x1b"));
  assert.match(stderr, /^b1 is taken.*\nThat is not a square.*\n$/);
});

test("hint, undo, restart and again work, and the score runs on", () => {
  const { stdout, stderr } = tictactoe(
    TWO,
    "1\nhint\n2\nundo\nagain\nrestart\n1\n5\n9\n2\n8\n7\n3\n6\n4\n1\nagain\n1\n4\n2\n5\n3\nquit\nagain",
  );
  assert.match(stdout, /Hint: b2 is the only move that holds the draw/);
  assert.match(
    stdout,
    /Tie: cat's game\nScore: X 0, O 0, ties 1[^]*X wins!\nScore: X 1, O 0, ties 1.*\nTo review/,
  );
  assert.match(stderr, /not over.*\nThe game is over/);
});

test("a bare command plays, and a seed repeats the game", () => {
  const game = (seed) => tictactoe(`--seed ${seed}`, "1\n2\n3\n4\n5\n6\n7\n8\n9\n").stdout;
  assert.equal(game(1), game(1));
  assert.match(game(1), /O played/);
  assert.deepEqual(
    new Set([1, 2, 3, 4, 5, 6].map((seed) => game(seed).split("\n")[1][0])),
    new Set(["O", " "]),
  );
});

test("a seed continues a record as it did in release 1.0.0", () => {
  const { lines } = tictactoe("play ttt1-3x3-3-x-b2 --seed 1", "1\n");
  assert.equal(lines.at(-1), "To continue: tictactoe play --vs random ttt1-3x3-3-x-b2-c3-a1-a2");
});

test("names lose their control characters and keep their letters", () => {
  const { stdout } = tictactoe(
    [...TWO.split(" "), "--names", " Zo\x1b]0;ë\x07 ,%s"],
    "1\n4\n2\n5\n3\n",
    { LC_ALL: "C" },
  );
  assert.match(stdout, /^%s \(O\) to move$[^]*^Zo\]0;ë wins!$/m);
});

test("a link from the page is continued, and the end of input tells how to go on", () => {
  const { lines } = tictactoe([
    "play",
    "--vs",
    "master",
    "file:///t.html#classic/ttt1-3x3-3-x-a1.",
  ]);
  assert.ok(lines.includes("O played b2."));
  assert.equal(lines.at(-1), "To continue: tictactoe play --vs master ttt1-3x3-3-x-a1-b2");
});

test("Ctrl-C tells how to continue, with the names", async () => {
  const game = spawn(COMMAND, [...TWO.split(" "), "--names", "Ann,O'Neil"]);
  let output = "";
  game.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (!game.killed && output.endsWith("O'Neil (O) to move\n")) game.kill("SIGINT");
  });
  game.stdin.write("b2\n");
  assert.deepEqual(await once(game, "close"), [null, "SIGINT"]);
  assert.equal(
    output.trimEnd().split("\n").at(-1),
    "To continue: tictactoe play --vs player --names 'Ann,O'\\''Neil' ttt1-3x3-3-x-b2",
  );
});

test("review prints the page's lines", () => {
  const { lines } = tictactoe("review TTT1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2");
  assert.equal(lines[1], "  2. O played c3, which loses; b2 draws");
  assert.deepEqual(lines.slice(7, 9), ["X wins!", "1 move changed the result"]);
});
