import assert from "node:assert/strict";

const ULTIMATE = "ttt1-9x9-3-ultimate-x-e4-e2-e6-e8-e5-c3-i7";
const O_ABOUT_TO_WIN =
  "ttt1-9x9-3-ultimate-x-e5-f5-h4-d2-c4-i1-i3-i9-h9-d7-b2-f6-i8-h6-d9-c9-h8-d5-c5-i5-h5-e4-f1-g2-a4-b3-e8-d6-c8-i6-g7-a1-c3-g9-c7-i2-g4-b1-f2-i4-h1-e2-d4-c2-b8-f4-g1-a3-a9-a6-g3-c6-g8";
const NEAR_THE_LIMIT = `ttt1-3x3-3-vanishing-x${"-b1-a1-a2-c1-c3-b3-c2".repeat(14)}`;

export function variants(check) {
  for (const [tab, start] of [
    ["classic", "Start/Restart"],
    ["hotseat", "Start game"],
  ]) {
    check(`#${tab} teaches Vanishing, and plays it by keys`, { at: `#${tab}` }, async (player) => {
      await player.chooseGame("Vanishing");
      assert.match(await player.text(".rules-lesson:not([hidden])"), /three marks/);
      await player.press(start);
      await player.keys(..."159463");
      assert.equal((await player.labels())[0], "a1, X, vanishes next");
      await player.keys("7");
      assert.equal(await player.board(), "..O/OOX/X.X");
    });

    check(
      `#${tab} shows Ultimate's boards, and where a square leads`,
      { at: `#${tab}/${ULTIMATE}` },
      async (player) => {
        const covers = async (selector, square) => {
          const [{ left, top, right, bottom }, [x, y]] = [
            await player.box(selector),
            await player.centre(square),
          ];
          return left < x && x < right && top < y && y < bottom;
        };
        assert.equal((await player.page.$$(".board .in-play")).length, 1);
        assert.ok(await covers(".board .in-play", "h2"));
        assert.match(
          await player.page.$eval(".square[tabindex='0']", (square) => square.ariaLabel),
          /^g1, empty, leads to/,
        );
        await player.page.mouse.move(...(await player.centre("g3")));
        assert.ok(await covers(".led-to", "b8"));
        await player.play("a1");
        assert.match(await player.text(".lesson"), /sent you to the top right board/);
        await player.press("More", "Play from here", "Master");
        await player.play("g3");
        await player.untilMarks(9);
      },
    );
  }

  check("a win in Ultimate is a line of boards", { at: `#${O_ABOUT_TO_WIN}` }, async (player) => {
    await player.play("b6");
    assert.equal((await player.page.$$(".board .lines [data-mark=o]")).length, 1);
    assert.match(
      await player.text(".announcer"),
      /from the middle left board to the middle right board/,
    );
  });

  check("Vanishing warns of its limit", { at: `#${NEAR_THE_LIMIT}` }, async (player) => {
    assert.match(await player.text(".prompt"), /a tie after 2 more moves/);
  });

  check("misère says that it leaves a variant", { at: `#${ULTIMATE}` }, async (player) => {
    await player.press("Choose the game");
    await player.page.click("[data-action=misere]");
    assert.match(await player.text("dialog[open] .notice"), /this is the ordinary game/);
  });
}
