import assert from "node:assert/strict";
import { BOARD, comeToRest, CONTROLS, outOfView } from "../../support/layout.js";
import { DOUBLE_WIN } from "../../support/player.js";
import { tour } from "../../support/states.js";

// The least windows that are promised, upright and sideways, and common ones between.
const WINDOWS = [
  [320, 480],
  [360, 640],
  [390, 664],
  [768, 1024],
  [568, 280],
  [683, 625],
  [802, 293],
  [844, 390],
  [1000, 560],
  [1280, 585],
  [1920, 1080],
];

const promisesControls = (width, height) =>
  width > height ? width >= 1000 && height >= 560 : width >= 360 && height >= 640;

async function outOfViewAtRest({ page }, selectors) {
  await page.evaluate(comeToRest);
  return page.evaluate(outOfView, selectors);
}

export function screens(check) {
  for (const tab of ["classic", "hotseat", "puzzles"]) {
    check(
      `${tab}: board, turn and controls are in view in every window and state`,
      {},
      async (player) => {
        const faults = [];
        for await (const state of tour(player, tab)) {
          for (const [width, height] of WINDOWS) {
            await player.resize({ width, height });
            const wanted = promisesControls(width, height) ? [...BOARD, ...CONTROLS] : BOARD;
            for (const fault of await outOfViewAtRest(player, wanted))
              faults.push(`${state} at ${width} × ${height}: ${fault}`);
          }
        }
        assert.deepEqual(faults, []);
      },
    );
  }

  for (const [tab, start] of [
    ["classic", "Start/Restart"],
    ["hotseat", "Start game"],
  ]) {
    const at = `#${tab}`;

    check(
      `${tab}: whatever starts or opens a game brings the board into view`,
      { at, viewport: { width: 320, height: 400 } },
      async (player) => {
        await player.stopTime();
        for (const [what, open] of Object.entries({
          "the start button": () => player.press(start),
          "the chooser": () => player.chooseGame("4 × 4"),
          "a link": () => player.follow(`${tab}/ttt1-3x3-3-x-a1-a2-b1-b2-c1`),
          "a review": () => player.press("Review"),
          "a retry": () => player.press("Try again from here"),
          Games: () => player.press("More", "Games", "X beat O"),
          "a pasted game": () => player.paste("b2 a1"),
        })) {
          await player.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
          assert.ok(await player.page.evaluate(() => scrollY > 0), what);
          await open();
          assert.deepEqual(await outOfViewAtRest(player, BOARD), [], what);
        }
      },
    );

    check(`${tab}: no text shifts the board or the controls`, { at }, async (player) => {
      const places = () =>
        Promise.all([".board", ".tools", ".start"].map((part) => player.box(part)));
      for (const [width, height] of [
        [1366, 768],
        [360, 640],
      ]) {
        await player.resize({ width, height });
        await player.press(start);
        const before = await places();
        await player.play("a1");
        await player.press("Hint");
        await player.untilText("Hint: ");
        assert.deepEqual(await places(), before);
        await player.play("a2 b1 b2 c1");
        assert.deepEqual(await places(), before);
      }
    });
  }

  check("a lesson leaves the column beside the board where it is", {}, async (player) => {
    await player.play(DOUBLE_WIN);
    const before = await player.box("header");
    await player.press("Review");
    assert.deepEqual(await player.box("header"), before);
  });

  check("the button that the canvas asks for is in view", { at: "#hotseat" }, async (player) => {
    for (const [width, height] of [
      [320, 480],
      [320, 560],
      [320, 568],
      [375, 553],
      [568, 280],
    ]) {
      await player.resize({ width, height });
      assert.deepEqual(await outOfViewAtRest(player, [".start"]), [], `${width} by ${height}`);
    }
  });

  check("nothing grows past its place while it appears", {}, async (player) => {
    await player.play(DOUBLE_WIN);
    const growth = await player.page.evaluate(() =>
      [...document.querySelectorAll("[role=status], .tools .prominent:not([hidden])")].flatMap(
        (element) =>
          Array.from({ length: 10 }, (_, tenth) => {
            element.style.animationPlayState = "paused";
            element.style.animationDuration = "1000s";
            element.style.animationDelay = `${-100 * tenth}s`;
            return new DOMMatrix(getComputedStyle(element).transform).a;
          }),
      ),
    );
    assert.ok(Math.min(...growth) < 1 && Math.max(...growth) <= 1, String(growth));
  });

  check(
    "Classic's board grows with the window",
    { viewport: { width: 1920, height: 1080 } },
    async (player) => {
      assert.ok((await player.box(".board table")).height > 800);
    },
  );
}
