import assert from "node:assert/strict";

export function learning(check) {
  for (const at of ["#classic", "#hotseat"]) {
    check(`${at} has undo, hints, values, and a review that resumes`, { at }, async (player) => {
      if (at === "#hotseat") await player.press("Start game");
      await player.play("a1 c3");
      await player.press("Undo");
      assert.equal(await player.text("[aria-live]"), "Took back c3.");
      await player.press("Undo", "Undo", "Redo", "Hint");
      await player.untilText("b2 is the only move that holds the draw", ".lesson");
      assert.equal((await player.labels())[8], "c3, empty");
      await player.inMore("Show move values");
      assert.deepEqual((await player.labels()).slice(3, 5), [
        "a2, empty, loses in 3",
        "b2, empty, draws, suggested",
      ]);
      await player.inMore("Show move values");
      await player.press("Redo");
      await player.play("c1 b1 a3 a2 b2");
      await player.skip(5000);

      await player.press("Review");
      await player.untilText("played c3, which loses; b2 draws", ".lesson");
      assert.equal((await player.texts(".verdicts li")).length, 7);
      assert.equal(await player.board(), "X../.../..O");
      await player.press("Next move");
      assert.equal(await player.board(), "X.X/.../..O");
      await player.press("Previous move", "Try again from here");
      assert.match(await player.prompt(), /^Practice, not scored/);
      await player.keys("5");
      assert.equal(await player.board(), "X../.O./...");
    });
  }

  check(
    "a long review shows progress, and can be stopped",
    {
      at: "#classic/ttt1-15x15-5-x-a1-h8-c2-i8-e1-j8-g2-a15-i1-c14-k2-e15-m1-g14-o2-i15-a4-k14-c5-m15-e4-o14-g5-k8-i4-l8",
    },
    async (player) => {
      await player.press("Review");
      await player.until(
        () =>
          document.querySelector(".summary progress").value > 0 &&
          document.querySelector(".summary progress").checkVisibility(),
      );
      await player.press("Stop");
      assert.match(await player.text(".summary"), /Stopped after the last \d+ of 26 moves/);
      assert.equal(await player.page.evaluate(() => window.probe.workers.size), 0);
    },
  );
}
