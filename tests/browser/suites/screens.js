import assert from "node:assert/strict";
import { TAGS } from "../../support/languages.js";
import {
  BOARD,
  comeToRest,
  CONTROLS,
  coveredLinks,
  cutTexts,
  outOfView,
  strayCoordinates,
} from "../../support/layout.js";
import { DOUBLE_WIN, TIE, X_WINS } from "../../support/player.js";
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

// Less than is promised: a folded phone, and windows that are nearly square.
const SMALL_WINDOWS = [
  [280, 653],
  [360, 330],
  [500, 450],
];

// Those in which the players' row is at its narrowest, or changes its shape.
const TIGHT_WINDOWS = [
  [280, 653],
  [320, 480],
  [568, 280],
  [667, 331],
  [667, 375],
  [736, 414],
  [740, 360],
  [802, 293],
];

const promisesControls = (width, height) =>
  width > height ? width >= 1000 && height >= 560 : width >= 360 && height >= 640;

async function outOfViewAtRest({ page }, selectors) {
  await page.evaluate(comeToRest);
  return page.evaluate(outOfView, selectors);
}

/** Gives the score and Rival's level two digits, as a long evening would. Runs in the page. */
function widenNumbers() {
  for (const element of document.querySelectorAll(".chip .wins, .chip option"))
    element.textContent = element.textContent.replace(/\d+/, "12");
}

export function screens(check) {
  for (const tab of ["classic", "hotseat", "puzzles"]) {
    check(
      `${tab}: board, turn and controls are in view in every window and state`,
      {},
      async (player) => {
        const faults = [];
        for await (const state of tour(player, tab)) {
          for (const [width, height] of [...WINDOWS, ...SMALL_WINDOWS]) {
            await player.resize({ width, height });
            const wanted = promisesControls(width, height) ? [...BOARD, ...CONTROLS] : BOARD;
            const found = await outOfViewAtRest(player, wanted);
            for (const faultsOf of [strayCoordinates, coveredLinks])
              found.push(...(await player.page.evaluate(faultsOf)));
            if (
              state === "first" &&
              (await player.box(".surface")).width < 0.6 * Math.min(width, height, 1000)
            )
              found.push("a small board");
            faults.push(...found.map((fault) => `${state} at ${width} × ${height}: ${fault}`));
          }
          await player.resize({ width: 1920, height: 1080 });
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
          "a retry": async () => {
            await player.untilPhase("reviewing");
            await player.press("Try again from here");
          },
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

  check("names, levels and a spent Redo are whole in every language", {}, async (player) => {
    const faults = [];
    async function examine(state) {
      for (const [width, height] of TIGHT_WINDOWS) {
        await player.resize({ width, height });
        for (const tag of TAGS) {
          await player.speak(tag);
          await player.page.evaluate(widenNumbers);
          const found = await player.page.evaluate(cutTexts);
          found.push(...(await player.page.evaluate(outOfView, [".face"])));
          faults.push(
            ...found.map((fault) => `${tag}, ${state} at ${width} × ${height}: ${fault}`),
          );
        }
      }
      await player.speak("en");
    }
    await player.stopTime();
    await player.play(TIE);
    await player.press("Undo", "Redo");
    await examine("a tie");
    await player.press("Player v Computer");
    await player.choose("Level", "rival");
    await examine("the computer");
    await player.press("Hot seat", "Start game");
    await examine("Hot seat");
    assert.deepEqual(faults, []);
  });

  check("Undo and Redo keep their places, however often they are pressed", {}, async (player) => {
    await player.play(X_WINS);
    for (const [width, height] of [
      [320, 480],
      [568, 280],
      [1000, 560],
    ]) {
      await player.resize({ width, height });
      for (const [name, board] of [
        ["Undo", ".../.../..."],
        ["Redo", "XXX/OO./..."],
      ]) {
        const { left, right, top } = await player.box(`.${name.toLowerCase()}`);
        for (let press = 0; press < 7; press++)
          await player.page.mouse.click(press % 2 ? left + 6 : right - 6, top + 20);
        assert.equal(await player.board(), board, `${name} at ${width}`);
      }
    }
  });

  check(
    "Play Again? stays where it is when the canvas clears",
    { at: "#hotseat" },
    async (player) => {
      await player.stopTime();
      const place = async () => {
        await player.page.evaluate(comeToRest);
        const { x, y } = await player.box("[data-action=play-again]");
        return [x, y].map(Math.round);
      };
      for (const [width, height] of [
        [320, 480],
        [375, 553],
        [568, 280],
        [802, 293],
        [1000, 560],
      ]) {
        await player.resize({ width, height });
        await player.press("Start game");
        await player.play(X_WINS);
        const before = await place();
        await player.skip(5000);
        await player.untilPhase("attract");
        assert.deepEqual(await place(), before, `${width} by ${height}`);
      }
    },
  );

  check(
    "a long lesson and its buttons are in view with the board, in every language",
    { viewport: { width: 320, height: 480 } },
    async (player) => {
      const faults = [];
      async function examine(state) {
        for (const tag of [...TAGS, "en"]) {
          await player.speak(tag);
          const found = await outOfViewAtRest(player, [
            ...BOARD,
            ".note",
            ".aside button",
            ".tools button",
          ]);
          faults.push(...found.map((fault) => `${tag}, ${state}: ${fault}`));
        }
      }
      await player.play("a1 c3 c1 b1 a3 a2 b2");
      await player.press("Review");
      await player.untilText("changed the result");
      await examine("review");
      await player.press("Puzzles", "Learn", "Stop a fork");
      await player.untilText("and not lose");
      await examine("lesson");
      assert.deepEqual(faults, []);
    },
  );

  check("a lesson leaves the column beside the board where it is", {}, async (player) => {
    await player.play(DOUBLE_WIN);
    const before = await player.box("header");
    await player.press("Review");
    assert.deepEqual(await player.box("header"), before);
  });

  check("the button that the canvas asks for is in view", { at: "#hotseat" }, async (player) => {
    for (const [width, height] of [
      [667, 331],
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
