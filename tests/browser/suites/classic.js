import assert from "node:assert/strict";
import { DOUBLE_WIN, EMPTY, TIE, X_WINS } from "../../support/player.js";

export function classic(check, { name }) {
  check(`C11 a whole game is played in ${name}`, {}, async (player) => {
    await player.play(X_WINS);
    assert.deepEqual([await player.board(), await player.status()], ["XXX/OO./...", "X wins!"]);
  });

  check("C1 C2 C4 clicks fill empty cells in turn", {}, async (player) => {
    assert.equal(await player.board(), EMPTY);
    assert.equal(await player.status(), "It is X's turn");
    await player.play("b2 b2");
    assert.equal(await player.status(), "It is O's turn");
    await player.page.evaluate(() => document.querySelector("td").click());
    assert.equal(await player.board(), "O../.X./...");
    assert.ok((await player.box("[role=status]")).top >= (await player.box(".board table")).bottom);
  });

  check("C2 each cell has its own onclick handler, which marks that cell", {}, async (player) => {
    const handlers = await player.page.$$eval(
      ".board td",
      (cells) => new Set(cells.map((cell) => cell.onclick).filter(Boolean)).size,
    );
    assert.equal(handlers, 9);
    await player.page.$$eval(".board td", (cells) => cells[5].onclick(new MouseEvent("click")));
    assert.equal(await player.board(), ".../..X/...");
  });

  check("C3 C5 a restart abandons the game, and chance picks who starts", {}, async (player) => {
    await player.play("a1 b1");
    await player.loadDice(0.75);
    await player.press("Start/Restart");
    assert.equal(await player.board(), EMPTY);
    assert.equal(await player.status(), "It is O's turn");
    assert.equal(await player.probe("rolls"), 1);
  });

  check("C6 Play Again? is offered only after the end", {}, async (player) => {
    for (const game of [X_WINS, TIE]) {
      assert.equal(await player.offers("Play Again?"), false);
      assert.doesNotMatch(await player.prompt(), /play again/);
      await player.play(game);
      assert.match(await player.prompt(), /Would you like to play again\?/);
      await player.press("Play Again?");
      assert.equal(await player.board(), EMPTY);
      assert.match(await player.focused(), /, empty$/);
    }
  });

  check(
    "C7 the computer is O, may start, and a change of opponent restarts",
    {},
    async (player) => {
      assert.equal(await player.property("Player v Player", "checked"), true);
      await player.play("c3");
      await player.loadDice(0.5);
      await player.press("Player v Computer");
      await player.untilMarks(1);
      assert.equal(await player.board(), ".../.O./...");
      await player.play("a1");
      await player.press("Player v Player");
      await player.skip(1000);
      assert.equal(await player.board(), EMPTY);
    },
  );

  check("C8 the computer rolls once a move, after half a second", {}, async (player) => {
    await player.press("Player v Computer");
    for (const [square, dice, marks, board] of [
      ["a1", 0.99, 2, "X../.../..O"],
      ["b2", 0.2, 4, "X.O/.X./..O"],
    ]) {
      await player.loadDice(dice);
      const began = Date.now();
      await player.play(square);
      await player.untilMarks(marks);
      assert.ok(Date.now() - began >= 490);
      assert.equal(await player.board(), board);
      assert.equal(await player.probe("rolls"), 1);
    }
    assert.equal(await player.probe("workersStarted"), 0);
  });

  check("C9 the clock starts, survives the background, stops and resets", {}, async (player) => {
    await player.skip(60_000);
    assert.equal(await player.clock(), "0:00");
    await player.play("a1");
    await player.skip(120_000);
    assert.match(await player.clock(), /^2:0\d$/);
    await player.skip(3_600_000);
    await player.play("a2 b1 b2 c1");
    const final = await player.clock();
    assert.match(final, /^1:02:\d\d$/);
    await player.skip(60_000);
    await player.press("Hot seat", "Classic");
    assert.equal(await player.clock(), final);
    await player.press("Start/Restart");
    await player.skip(60_000);
    assert.match(await player.clock(), /^1:0\d$/);
  });

  check("C10 each result is stated, with every line", {}, async (player) => {
    for (const [game, result, lines] of [
      [DOUBLE_WIN, "X wins!", 2],
      ["a1 c1 a2 b2 c3 a3", "O wins!", 1],
      [TIE, "Tie: cat's game", 0],
    ]) {
      await player.press("Start/Restart");
      await player.play(game);
      const board = await player.board();
      await player.play("b3");
      assert.equal(await player.board(), board);
      assert.equal(await player.status(), result);
      assert.equal((await player.page.$$(".lines path")).length, lines);
    }
  });
}
