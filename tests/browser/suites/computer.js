import assert from "node:assert/strict";

const workersAlive = (player) => player.page.evaluate(() => window.probe.workers.size);

function withoutWorkers() {
  window.Worker = undefined;
}

export function computer(check) {
  check(
    "Master answers from a worker that starts on need, and a restart cancels it",
    {},
    async (player) => {
      assert.equal(await player.offers("Level"), false);
      await player.press("Player v Computer");
      await player.choose("Level", "master");
      assert.equal(await player.probe("workersStarted"), 0);
      await player.play("a1");
      await player.untilMarks(2);
      assert.equal(await player.board(), "X../.O./...");

      await player.chooseGame("15 × 15");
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
      await player.press("Player v Computer");
      await player.choose("Level", "master");
      await player.play("h8");
      await player.untilMarks(2);
      assert.equal(await player.status(), "It is X's turn");
    },
  );
}
