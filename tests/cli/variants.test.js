// Vanishing and Ultimate, in every command but the full-screen game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { tictactoe } from "../support/command.js";

const [, , VANISHING_TIE, , ULTIMATE_WIN] = readFileSync(
  "tests/samples/records-variants.txt",
  "utf8",
).split("\n");

const solved = (args) => JSON.parse(tictactoe(`solve --json ${args}`).stdout);

test("Vanishing is won from an edge in 13 plies, and drawn from the rest", () => {
  const { moves, ...whole } = solved("--moves --variant Vanishing");
  assert.deepEqual(Object.keys(whole), ["position", "turn", "result", "move", "nodes", "plies"]);
  assert.deepEqual([whole.result, whole.plies], ["x", 13]);
  assert.deepEqual(
    moves.map(({ result, plies }) => plies ?? result),
    ["draw", 13, "draw", 13, "draw", 13, "draw", 13, "draw"],
  );
  assert.equal(solved("--variant vanishing --first o").result, "o");
  assert.equal(tictactoe(`solve ${VANISHING_TIE}`).stdout, "draw: the game is over\n");
});

test("Ultimate's legal moves are listed, and its ending is solved", () => {
  const squares = (args) => solved(`--moves --time 0 ${args}`).moves.map(({ square }) => square);
  assert.equal(squares("--variant ultimate").length, 81);
  assert.equal(squares("ttt1-9x9-3-ultimate-x-e5").join(" "), "d4 e4 f4 d5 f5 d6 e6 f6");
  assert.deepEqual(squares("--variant ultimate e5"), squares("ttt1-9x9-3-ultimate-x-e5"));
  const { result, plies } = solved(`--moves ${ULTIMATE_WIN.slice(0, -3)}`);
  assert.deepEqual([result, plies], ["x", 1]);
});

test("solve gives up on an early position of Ultimate by itself", () => {
  assert.equal(tictactoe("solve --variant ultimate").stdout, "unknown: out of time or memory\n");
});

test("every level moves in the small board that is in play", () => {
  for (const level of ["random", "easy", "hard", "master"])
    assert.match(
      tictactoe(`move --level ${level} --time 20 --variant ultimate c3`).stdout,
      /^[g-i][7-9]\n$/,
    );
});

test("review takes bare moves of a variant", () => {
  const { record, moves } = JSON.parse(tictactoe("review --json --variant vanishing b2,b1").stdout);
  assert.equal(record, "ttt1-3x3-3-vanishing-x-b2-b1");
  assert.deepEqual([moves[0].mistake, moves[0].proven], [true, true]);
  assert.match(moves[0].better, /b1|a2|c2|b3/);
});

test("what a variant cannot take is refused with the cause", () => {
  for (const [args, status, cause] of [
    ["solve --variant vanishing xo./.x./...", 1, /whole state of the vanishing game/],
    ["move --variant ultimate xo./.x./...", 1, /whole state of the ultimate game/],
    ["solve --variant vanishing d4", 1, /move 1, d4, is off the board/],
    ["review --variant ultimate e5,a1", 1, /outside the small board in play, d4 to f6/],
    ["solve --variant vanishing ttt1-3x3-3-x-b2", 1, /not vanishing: leave out --variant/],
    ["solve --misere ttt1-3x3-3-vanishing-x", 1, /leave out --misere/],
    ["play --variant vanishing --misere", 2, /no misère form/],
    ["solve --size 4x4 --variant vanishing", 2, /only on a 3x3 board/],
    ["move --variant ultimate --line 5", 2, /with a line of 3/],
    ["solve --variant ultimately", 2, /takes vanishing or ultimate, not 'ultimately'/],
  ]) {
    const result = tictactoe(args);
    assert.deepEqual([result.status, result.stdout], [status, ""], args);
    assert.match(result.stderr, cause);
  }
  assert.equal(tictactoe("move --time 0 --variant ultimate --size 9x9 --line 3").status, 0);
});

test("a plain game of Vanishing teaches, and shows which mark goes", () => {
  const { lines, stdout } = tictactoe(
    "play --vs player --first x --variant vanishing",
    "1\n4\n2\n5\n9\n7\n3\nundo\n",
  );
  assert.match(lines[1], /three marks/);
  assert.match(stdout, /on a1 has vanished.*\n.*\n 1 \. X X\n 2 o O \.\n 3 O \. X\n/);
  assert.match(
    stdout,
    /X on a1 vanishes next\.\n.*\n 1 x X \.\n 2 O O \.\n 3 O \. X\nX.*: a1 b1 c3\nO.*: a2 b2 a3\n.*\nTo continue/,
  );
  assert.match(lines.at(-1), / ttt1-3x3-3-vanishing-x-a1-a2-b1-b2-c3-a3$/);
  assert.match(tictactoe(`play ${VANISHING_TIE}`).stdout, /Tie.*\n.* after 100 moves/);
});

test("a plain game of Ultimate shows the boards in play and those won", () => {
  const { lines, stderr } = tictactoe(
    "play --vs player --first x --variant ultimate",
    "e5\na1\nd4\nb2\ne4\ne2\nf4\nh2\nd5\n",
  );
  assert.match(lines[1], /three small boards/);
  assert.match(stderr, /^.*sent you to the centre board.*\n.*closed.*\n$/);
  assert.deepEqual(
    lines.slice(lines.indexOf("X played e5. O must play in the centre board.")).slice(4, 7),
    [" 3 - - - | - - - | - - -", "   ------+-------+------", " 4 - - - | . . . | - - -"],
  );
  assert.ok(lines.includes(" 5 . . . | O O O | . . ."));
});
