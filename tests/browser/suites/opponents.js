import assert from "node:assert/strict";

const workersAlive = (player) => player.page.evaluate(() => window.probe.workers.size);

function withoutWorkers() {
  window.Worker = undefined;
}

export function opponents(check) {
  check(
    "Master answers from a worker that starts on need, and a restart cancels it",
    {},
    async (player) => {
      await player.choose("Level", "master");
      assert.equal(await player.property("Player v Computer", "checked"), true);
      assert.equal(await player.probe("workersStarted"), 0);
      await player.play("a1");
      await player.untilMarks(2);
      assert.equal(await player.board(), "X../.O./...");

      await player.press("Options");
      await player.choose("Board size", 3);
      // In one task, so that the search cannot finish between the move and the restart.
      const prompt = await player.page.evaluate(() => {
        document.querySelector('[aria-label^="h8"]').click();
        const shown = document.querySelector(".prompt").textContent;
        document.querySelector("[data-action=start]").click();
        return shown;
      });
      assert.match(prompt, /thinking/);
      assert.equal(await workersAlive(player), 0);
      await player.play("c3");
      await player.untilMarks(2);
      assert.equal(await workersAlive(player), 1);
    },
  );

  check(
    "without workers, Master still answers",
    { prepare: withoutWorkers, at: "#classic/ttt1-15x15-5-x" },
    async (player) => {
      await player.choose("Level", "master");
      await player.play("h8");
      await player.untilMarks(2);
      assert.equal(await player.status(), "It is X's turn");
    },
  );

  check(
    "options give any board, a fitting line, and misère",
    { at: "#hotseat" },
    async (player) => {
      await player.press("Options");
      await player.choose("Width", 7);
      assert.equal(await player.property("Line length", "value"), "3");
      await player.choose("Height", 4);
      assert.equal(await player.property("Line length", "value"), "4");
      assert.equal(await player.property("Line length", "length"), 5);
      assert.equal((await player.drawn("fillRect")).length, 9);
      await player.press("Misère: completing a line loses", "Start game");
      await player.play("a1 a4 b1 b4 d1 d4 e1 e4 c1");
      assert.equal(await player.caption(), "Player 2 wins!");
      assert.match(await player.text("[aria-live]"), /row from a1 to e1/);
      await player.press("Classic");
      assert.equal(await player.board(), ".../.../...");
    },
  );
}
