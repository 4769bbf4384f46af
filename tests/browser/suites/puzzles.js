import assert from "node:assert/strict";
import { tictactoe } from "../../support/command.js";
import { FORK_PUZZLE } from "../../support/states.js";

/** Asks for the square at each move, and plays it. */
async function solveByHints(player) {
  await player.untilPhase("solving");
  while ((await player.status()) !== "Solved!") {
    await player.press("Hint", "Hint");
    await player.play((await player.prompt()).match(/^Play (\w+)\./)[1]);
    await player.untilPhase("solving", "solved");
  }
}

export function puzzles(check, kind) {
  check(
    "today's puzzle is the command's, and solving it gives a line to share",
    { at: "#puzzles" },
    async (player) => {
      await player.skipTo("2027-01-04T12:00");
      await player.press("Today's puzzle");
      await player.untilText("Mon, Jan 4");
      await solveByHints(player);
      assert.deepEqual(await player.texts(".tally span"), ["1 solved", "1 day in a row"]);
      await player.page.evaluate(() => (navigator.share = undefined));
      await player.press("Share");
      await player.untilText("Link copied");
      const [, words, record] = (await player.probe("copied")).match(/^(.*) \S+\/(ttt1-\S+)$/);
      assert.equal(words, "I solved the tic-tac-toe puzzle of 2027-01-04 in 1 try, with hints.");
      const { stdout } = tictactoe(["puzzle", "--date", "2027-01-04", "--json"]);
      assert.equal(record, JSON.parse(stdout).record);
    },
  );
  if (kind.name !== "chromium" || kind.wasm === false) return;

  check("no worker starts until the tab of puzzles is opened", {}, async (player) => {
    await player.play("b2");
    assert.equal(await player.probe("workersStarted"), 0);
    await player.press("Puzzles");
    await player.untilPhase("solving");
    assert.match(await player.status(), /^[XO] to play and win in [12]$/);
    const board = await player.board();
    await player.reload();
    await player.untilPhase("solving");
    assert.equal(await player.board(), board);
    await player.press("Classic");
    assert.equal(await player.board(), ".../.X./...");
  });

  check(
    "a wrong move is answered, taken back and announced",
    { at: `#${FORK_PUZZLE}` },
    async (player) => {
      await player.untilPhase("solving");
      await player.stopTime();
      await player.play("b3");
      await player.untilPhase("defending");
      await player.untilAnswered();
      assert.equal((await player.board()).replace(/[./]/g, "").length, 6);
      assert.match(await player.text(".announcer"), /^Not b3: O .*Try again/);
      await player.skip(3000);
      assert.equal(await player.board(), "XO./.X./..O");
    },
  );

  check("a double tap on Hint gives only the idea", { at: `#${FORK_PUZZLE}` }, async (player) => {
    await player.untilPhase("solving");
    await player.doubleTap(await player.centreOfControl("Hint"));
    assert.match(await player.prompt(), /two threats/);
  });

  check(
    "a puzzle's link opens the same on another device",
    { at: "#puzzles" },
    async (player, { newDevice }) => {
      await player.untilPhase("solving");
      await player.choose("Grade", 3);
      await player.untilPhase("solving");
      const friend = await newDevice(new URL(await player.copyLink()).hash);
      await friend.untilPhase("solving");
      assert.deepEqual(
        [await friend.labels(), await friend.status()],
        [await player.labels(), await player.status()],
      );
    },
  );
}
