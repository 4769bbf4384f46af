import assert from "node:assert/strict";
import { EMPTY } from "../../support/player.js";

export function options(check) {
  check(
    "any board can be made, and misère says why it ends so",
    { at: "#hotseat" },
    async (player) => {
      await player.press("Choose the game");
      await player.choose("Width", 7);
      await player.choose("Height", 4);
      await player.choose("Line length", 4);
      await player.press("Misère: completing a line loses", "Done");
      assert.equal((await player.drawn("fillRect")).length, 9);
      await player.press("Start game");
      await player.play("a1 a4 b1 b4 d1 d4 e1 e4 c1");
      assert.equal(await player.caption(), "Player 2 wins!");
      assert.match(await player.text("[aria-live]"), /row from a1 to e1/);
      assert.match(await player.prompt(), /X made a line, which loses/);
      await player.press("Classic");
      assert.equal(await player.board(), EMPTY);
    },
  );

  check("a change of size keeps the line, or says that it no longer fits", {}, async (player) => {
    await player.chooseGame("4 × 4");
    await player.press("Choose the game");
    await player.choose("Height", 7);
    assert.deepEqual(
      [await player.property("Line length", "value"), await player.notice()],
      ["4", ""],
    );
    await player.choose("Width", 3);
    await player.choose("Height", 3);
    assert.equal(await player.property("Line length", "value"), "3");
    assert.match(await player.notice(), /The line is now 3/);
  });

  check("who starts is left to chance until it is chosen", {}, async (player) => {
    await player.press("More");
    assert.equal(await player.property("Who starts", "value"), "chance");
    await player.choose("Who starts", "second");
    await player.press("Close", "Start/Restart");
    assert.equal(await player.status(), "It is O's turn");
  });

  check("whoever loses to the computer is offered the reason", {}, async (player) => {
    await player.stopTime();
    await player.press("Player v Computer");
    for (const square of ["a2", "b3", "c3"]) {
      await player.play(square);
      await player.skip(600);
    }
    assert.equal(await player.status(), "O wins!");
    await player.press("See why you lost");
    await player.untilText("O's row", ".lesson");
  });
}
