import assert from "node:assert/strict";
import { EMPTY, PHONE, X_WINS } from "../../support/player.js";

export function pointer(check) {
  for (const [at, start] of [
    ["#classic", "Start/Restart"],
    ["#hotseat", "Start game"],
  ]) {
    check(
      `${at} takes two taps on small squares, and one on large`,
      { at, viewport: { ...PHONE, height: 740 } },
      async (player) => {
        const tap = async (square) => player.page.touchscreen.tap(...(await player.centre(square)));
        await player.press(start);
        await tap("b2");
        await player.untilMarks(1);
        await player.chooseGame("15 × 15");
        assert.ok((await player.box(".surface")).width >= PHONE.width - 8);
        await tap("h8");
        await player.untilText("Tap h8 again");
        const next = await player.box('[aria-label^="i8,"]');
        await player.page.touchscreen.tap(next.left + 2, next.top + next.height / 2);
        await player.untilText("Tap i8 again");
        assert.equal(await player.text(".aim-name"), "i8");
        await tap("i8");
        await player.untilMarks(1);
        assert.ok((await player.labels()).includes("i8, X"));
      },
    );
  }

  for (const [device, viewport] of [
    ["touch", PHONE],
    ["mouse", {}],
  ]) {
    check(`a double tap by ${device} is one action`, { viewport }, async (player) => {
      const twice = async (name) =>
        player.doubleTap(await player.centreOfControl(name), { touch: device === "touch" });
      await player.play(X_WINS);
      await twice("Review");
      await player.untilText("changed the result");
      assert.equal(await player.status(), "Review: move 4 of 5");
      await twice("Try again from here");
      assert.equal(await player.board(), "XX./O../...");
      assert.equal(await player.prompt(), "Practice, not scored. The better move was c1.");
      await twice("More");
      assert.equal(await player.offers("Play a friend"), true);
      await twice("Play a friend");
      assert.equal(await player.board(), EMPTY);
      assert.match(await player.prompt(), /Make your move/);
    });
  }

  check(
    "Ultimate takes two taps on squares of any size, and the first shows where it leads",
    { viewport: { ...PHONE, width: 768, height: 1024 } },
    async (player) => {
      await player.chooseGame("Ultimate");
      await player.page.touchscreen.tap(...(await player.centre("d4")));
      await player.untilText("Tap d4 again");
      const [led, [x, y]] = [await player.box(".led-to"), await player.centre("b2")];
      assert.ok(led.left < x && x < led.right && led.top < y && y < led.bottom);
      await player.page.touchscreen.tap(...(await player.centre("d4")));
      await player.untilMarks(1);
    },
  );

  check("a double tap across a grid line places one mark", { viewport: PHONE }, async (player) => {
    for (const [tab, start] of [
      ["Classic", "Start/Restart"],
      ["Hot seat", "Start game"],
    ]) {
      for (const device of [
        player.page.touchscreen.tap.bind(player.page.touchscreen),
        player.page.mouse.click.bind(player.page.mouse),
      ]) {
        await player.press(tab, start);
        const { right, top, height } = await player.box('[aria-label^="a1,"]');
        await device(right - 4, top + height / 2);
        await player.untilMarks(1);
        await player.page.evaluate(() => (window.probe.nextTapAfter = 200));
        await device(right + 4, top + height / 2);
        await player.play("c3");
        assert.equal(await player.board(), "X../.../..O");
      }
    }
  });

  check("two quick taps on a control that stays are two actions", {}, async (player) => {
    await player.play("a1 b2 c3");
    await player.doubleTap(await player.centreOfControl("Undo"));
    assert.equal(await player.board(), "X../.../...");
  });
}
