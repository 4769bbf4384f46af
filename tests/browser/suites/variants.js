import assert from "node:assert/strict";

const ULTIMATE = "ttt1-9x9-3-ultimate-x-e4-e2-e6-e8-e5-c3-i7";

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
}
