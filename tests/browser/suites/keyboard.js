import assert from "node:assert/strict";
import { EMPTY, X_WINS } from "../../support/player.js";

const at = "#hotseat";

/** The Enter that confirms an input method's word, as Safari sends it. */
function confirmWord() {
  const options = { key: "Enter", keyCode: 229, isComposing: false, bubbles: true };
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
}

export function keyboard(check) {
  check(
    "Enter leads from name to name, and then to the board, where 5 is the centre",
    { at },
    async (player) => {
      await player.fill("Player 1 name", "Joe");
      await player.keys("Enter", ..."Jo Ann", "Enter", "5");
      assert.equal(await player.board(), ".../.X./...");
      assert.equal(await player.property("Player 2 name", "value"), "Jo Ann");
    },
  );

  check(
    "a button that starts a game hands the focus to the board",
    { viewport: { width: 320, height: 480 } },
    async (player) => {
      for (const [tab, name] of [
        ["Classic", "Start/Restart"],
        ["Hot seat", "Start game"],
        ["Puzzles", "Today's puzzle"],
      ]) {
        await player.press(tab);
        await (await player.control(name)).focus();
        await player.keys("Enter");
        await player.until(() => document.activeElement.matches(".square"));
        const { top, bottom } = await player.box(".square:focus");
        assert.ok(top >= 0 && bottom <= 480, name);
      }
    },
  );

  check("names typed before the first move apply at once", { at }, async (player) => {
    await player.press("Start game");
    await player.fill("Player 1 name", "Joe");
    assert.equal(await player.caption(), "Joe (X) to move");
  });

  check(
    "the Enter that confirms a word in Safari starts and opens nothing",
    { at },
    async (player) => {
      await player.fill("Player 2 name", "小明");
      await player.page.evaluate(confirmWord);
      assert.equal(await player.status(), "Press Start game to play");
      await player.press("More", "Open game");
      await player.fill("Link or game record", "b2");
      await player.page.evaluate(confirmWord);
      assert.equal(await player.board(), EMPTY);
      await player.keys("Enter");
      assert.equal(await player.board(), ".../.X./...");
    },
  );

  check(
    "Enter held on Play Again? places no mark, and leaves a square in view",
    { viewport: { width: 683, height: 625 } },
    async (player) => {
      await player.play(X_WINS);
      await (await player.control("Play Again?")).focus();
      for (let repeat = 0; repeat < 3; repeat++) await player.page.keyboard.down("Enter");
      await player.page.keyboard.up("Enter");
      assert.equal(await player.board(), EMPTY);
      const { top, bottom } = await player.box(".square:focus");
      assert.ok(top >= 0 && bottom <= 625);
    },
  );
}
