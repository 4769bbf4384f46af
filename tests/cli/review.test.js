import assert from "node:assert/strict";
import { test } from "node:test";
import { tictactoe } from "../support/command.js";

const reviewed = (args) => JSON.parse(tictactoe(`review --json ${args}`).stdout);
const LOST = "ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2";

test("review --json names each move, and the one that decided the game", () => {
  const { record, moves, decisive } = reviewed(LOST);
  assert.deepEqual([record, moves.length, decisive], [LOST, 7, 2]);
  assert.deepEqual(moves.slice(0, 2), [
    { square: "a1", mark: "x", mistake: false, better: null, proven: true },
    { square: "c3", mark: "o", mistake: true, better: "b2", proven: true },
  ]);
  assert.deepEqual(reviewed(`--time 600000 ${LOST}`), reviewed(LOST));
});

test("the lesson has its idea, and the line after the move played", () => {
  const game = "--time 0 ttt1-15x15-5-o-h8-h7-i8-i7-j8-g6-k8-g8-l8";
  assert.deepEqual(reviewed(game).lesson, {
    move: 6,
    better: "k8",
    reason: "stop-three",
    continuation: ["k8", "g8", "l8"],
  });
  assert.match(
    tictactoe(`review ${game}`).stdout,
    /The lesson is move 6\. g6 does not block O's open three\..*\n {2}1: O plays k8, and makes two/,
  );
  const missed = reviewed("ttt1-3x3-3-o-a1-a2-b1-b2-c3-c2").lesson;
  assert.deepEqual(missed, { move: 5, better: "c1", reason: "win", continuation: ["c2"] });
});

test("the deciding move is the last mistake, counted from 1, or null", () => {
  const { moves, decisive } = reviewed("ttt1-3x3-3-o-a1-a2-b1-b2-c3-c2");
  assert.deepEqual([decisive, moves[4].mark, moves[4].better], [5, "o", "c1"]);
  assert.equal(reviewed("ttt1-3x3-3-x-b2-a1").decisive, null);
});

test("an unfinished game is reviewed, and so is one with no moves", () => {
  const { status, lines } = tictactoe("review ttt1-3x3-3-x-a1-c3");
  assert.equal(status, 0);
  assert.deepEqual(lines.slice(0, 2), tictactoe(`review ${LOST}`).lines.slice(0, 2));
  assert.match(lines[2], /not finished/);
  assert.deepEqual(reviewed("xo./.x./..."), {
    record: "ttt2-3x3-3-o-xo2x4",
    moves: [],
    decisive: null,
    lesson: null,
  });
});

test("with no time, every move still gets a verdict, and an estimate says that it is one", () => {
  const { moves } = reviewed("--time 0 ttt1-15x15-5-x-h8-h9-i9-g7");
  assert.deepEqual(
    moves.map(({ proven }) => proven),
    [false, false, false, false],
  );
});

test("a batch gives one line of JSON a game, whatever came before", () => {
  const games = [LOST, "ttt1-4x4-3-x-a1-b2-d4", LOST];
  const { lines, stderr } = tictactoe("review --json -", games.join("\n"));
  assert.deepEqual([lines.map((line) => JSON.parse(line)), stderr], [games.map(reviewed), ""]);
});
