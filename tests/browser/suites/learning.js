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

  for (const tab of ["classic", "hotseat"]) {
    const at = `#${tab}/ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2`;
    check(
      `#${tab} shows why, answers a tried move, and plays from there`,
      { at },
      async (player) => {
        const drawn = (selector) =>
          player.page.$$eval(`.overlay ${selector}`, (all) => all.map((part) => part.textContent));
        await player.press("Review");
        await player.untilText("changed the result");
        assert.deepEqual(await drawn(".badge"), ["1", "2"]);
        await player.press("Show why");
        await player.untilText("Why: ", "[role=status]");
        assert.deepEqual((await drawn(".badge")).sort(), ["1", "2", "3", "4", "5"]);
        assert.ok((await drawn(".coming-mark")).length > 0);
        assert.match(
          await player.text(".announcer"),
          /^1: X plays \w\d, and makes a threat\. 2: O must block .* X wins\.$/,
        );
        await player.keys("Escape");
        await player.play("b2");
        await player.untilText("b2: draws. X answers", ".lesson");
        await player.press("Play from here", "Master");
        assert.equal(await player.status(), "It is O's turn");
        assert.equal(await player.property("Level", "value"), "master");
      },
    );
  }

  for (const tab of ["classic", "hotseat"]) {
    const at = `#${tab}/ttt1-15x15-5-x-h8-a1-i8-c1-j8-e1-k8-g1-l8`;
    check(`#${tab} keeps a review's numbers off the marks`, { at }, async (player) => {
      await player.press("Review", "Previous move");
      const shares = () =>
        player.page.$$eval(".overlay g", (all) => {
          const square = document.querySelector(".square").getBoundingClientRect().height;
          const digits = all.map((number) => number.querySelector("text"));
          return digits.map((text) => text.getBoundingClientRect().width / square);
        });
      assert.ok((await shares()).every((share) => share > 0.1 && share < 0.25));
      await player.resize({ width: 390, height: 664 });
      assert.deepEqual(new Set(await shares()), new Set([0]));
    });

    const vanishing = `#${tab}/ttt1-3x3-3-vanishing-o-a2-c2-c1-a3-a1-b1`;
    check(`#${tab} dots each mark's moves, in print too`, { at: vanishing }, async (player) => {
      for (const media of ["screen", "print"]) {
        await player.page.emulateMediaType(media);
        const dots = await player.page.$$eval(".board .life", (all) =>
          all.map((row) => row.checkVisibility() && row.getAttribute("d").match(/h0/g).length),
        );
        assert.deepEqual(dots, [3, 3, 2, 1, 1, 2]);
      }
      await player.untilText("Each dot", ".printed-rules");
    });
  }

  check("a hint draws both arms of a fork in a position that was set up", {}, async (player) => {
    await player.press("More", "Set up a position");
    await player.play("a1 b1 b1 b2 c3 c3");
    await player.press("Play from here", "Someone at this device", "Hint");
    await player.untilText("two threats", ".lesson");
    assert.equal((await player.page.$$(".overlay .reason")).length, 2);
  });

  check(
    "a review opens on its lesson, and a phone shows that it is still at work",
    { at: "#classic/ttt1-15x15-5-o-h8-h7-i8-i7-j8-g6-k8-g8-l8" },
    async (player) => {
      await player.resize({ width: 390, height: 664 });
      await player.press("Review");
      await player.untilText("g6 does not block O's open three.", ".lesson");
      const stopsAt = await player.page.$eval(
        ".judging",
        (row) => row.getBoundingClientRect().bottom,
      );
      assert.ok(stopsAt < 664);
      assert.equal(await player.status(), "Review: move 6 of 9");
      assert.equal((await player.page.$$(".overlay .reason")).length, 1);
      await player.press("Show why");
      await player.untilText("1: O plays k8, and makes two threats.", ".announcer");
    },
  );

  check(
    "a long review shows progress, and can be stopped",
    {
      at: "#classic/ttt1-15x15-5-x-a1-h8-c2-i8-e1-j8-g2-a15-i1-c14-k2-e15-m1-g14-o2-i15-a4-k14-c5-m15-e4-o14-g5-k8-i4-l8",
    },
    async (player) => {
      await player.press("Review");
      await player.until(
        () =>
          document.querySelector(".judging progress").value > 0 &&
          document.querySelector(".judging progress").checkVisibility(),
      );
      await player.press("Stop");
      assert.match(await player.text(".summary"), /Stopped after the last \d+ of 26 moves/);
      assert.equal(await player.page.evaluate(() => window.probe.workers.size), 0);
    },
  );
}
