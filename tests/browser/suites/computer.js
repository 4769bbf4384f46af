import assert from "node:assert/strict";

const workersAlive = (player) => player.page.evaluate(() => window.probe.workers.size);

function withoutWorkers() {
  window.Worker = undefined;
}

/** Puts the page's checks on its worker in the test's hands, and ends or holds workers on demand. */
function steerWorkers() {
  const { probe } = window;
  Object.assign(probe, { intervals: new Set(), workersToEnd: 0, beats: 0 });
  window.setInterval = (callback) => (probe.intervals.add(callback), callback);
  window.clearInterval = (callback) => probe.intervals.delete(callback);
  probe.check = (times) => {
    while (times--) for (const callback of [...probe.intervals]) callback();
  };
  window.Worker = class extends Worker {
    postMessage(job) {
      super.postMessage(job);
      if (probe.workersToEnd-- > 0) this.terminate();
    }
  };
}

const steered = { prepare: steerWorkers, at: "#classic/ttt1-15x15-5-x" };
const endWorkers = (player, count) =>
  player.page.evaluate((n) => (window.probe.workersToEnd = n), count);

/** Gives the number of workers that have been started by then. */
const afterChecks = (player, times) =>
  player.page.evaluate((n) => (window.probe.check(n), window.probe.workersStarted), times);

async function playMaster(player) {
  await player.press("Player v Computer");
  await player.choose("Level", "master");
  await player.play("h8");
}

export function computer(check) {
  check(
    "a worker that is ended in mid-search gives way to a new one",
    { at: steered.at },
    async (player) => {
      await player.page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (job) {
          Worker.prototype.postMessage = postMessage;
          this.postMessage(job);
          this.addEventListener("message", () => this.terminate());
        };
      });
      await playMaster(player);
      await player.untilMarks(2);
      assert.deepEqual([await player.probe("workersStarted"), await workersAlive(player)], [2, 1]);
    },
  );

  for (const [job, ask, isDone] of [
    ["a hint", "Hint", () => document.querySelector(".lesson").textContent !== ""],
    ["a puzzle", "Puzzles", () => document.body.dataset.phase === "solving"],
  ]) {
    check(`${job} outlasts its worker, and then nothing is checked`, steered, async (player) => {
      await endWorkers(player, 1);
      await player.press(ask);
      assert.equal(await afterChecks(player, 4), 2);
      await player.until(isDone);
      await player.until(() => window.probe.intervals.size === 0);
    });
  }

  check("each new worker gets longer, and in the end the page moves", steered, async (player) => {
    await endWorkers(player, Number.MAX_SAFE_INTEGER);
    await playMaster(player);
    const started = [];
    for (const checks of [3, 1, 7, 1, 16]) started.push(await afterChecks(player, checks));
    assert.deepEqual(started, [1, 2, 2, 3, 3]);
    await player.untilMarks(2);
  });

  check("a hidden page waits for a silent worker", steered, async (player) => {
    const hide = (value) =>
      player.page.evaluate(
        (hidden) =>
          void Object.defineProperty(document, "hidden", { value: hidden, configurable: true }),
        value,
      );
    await endWorkers(player, 1);
    await playMaster(player);
    await hide(true);
    assert.equal(await afterChecks(player, 100), 1);
    await hide(false);
    assert.equal(await afterChecks(player, 4), 2);
    await player.untilMarks(2);
  });

  check("a worker that reports is kept, however long it takes", steered, async (player) => {
    await player.page.evaluate(() => {
      const { probe } = window;
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job) {
        postMessage.call(this, job);
        this.addEventListener("message", () => (probe.beats++, probe.check(3)));
      };
    });
    await playMaster(player);
    await player.untilMarks(2);
    assert.ok((await player.probe("beats")) > 2);
    assert.equal(await player.probe("workersStarted"), 1);
  });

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
