import assert from "node:assert/strict";
import { DOUBLE_WIN, pause, X_WINS } from "../../support/player.js";

const styleOf = (player, selector, property) =>
  player.page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);

const visibleControls = (player) =>
  player.page.$$eval("button:not(.square), input, select, textarea, summary, a[href]", (all) =>
    all.filter((control) => control.checkVisibility()).map((control) => control.outerHTML),
  );

export function looks(check) {
  check("a win is cheered briefly, and with reduced motion by a still ring", {}, async (player) => {
    const flying = () =>
      player.page.evaluate(
        () => document.getAnimations().filter((a) => a.animationName === "burst").length,
      );
    for (const motion of ["no-preference", "reduce"]) {
      await player.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: motion }]);
      await player.press("Start/Restart");
      await player.play("a1 a2 b1 b2");
      await player.page.$eval('[aria-label^="c1,"]', (square) => square.click());
      assert.equal((await flying()) > 0, motion !== "reduce");
      await player.until(() => document.getAnimations().length === 0);
      assert.notEqual(
        await player.page.$eval(".confetti", (ring) => getComputedStyle(ring).boxShadow),
        "none",
      );
    }
  });
  for (const at of ["#classic", "#hotseat"]) {
    check(`${at} opens with at most 11 controls besides the squares`, { at }, async (player) => {
      const controls = await visibleControls(player);
      assert.ok(controls.length >= 6 && controls.length <= 11, controls.join("\n"));
      for (const name of ["Redo", "Review", "Level", "Play Again?"])
        assert.equal(await player.offers(name), false, name);
    });

    check(
      `${at} is printed as its board and moves, with no controls`,
      { at: `${at}/ttt1-3x3-3-x-b2-a1` },
      async (player) => {
        await player.press("More");
        await player.page.emulateMediaType("print");
        assert.deepEqual(await visibleControls(player), []);
        const printed = await player.page.$$eval(
          ".board .grid, .board .mark, .printed-moves li",
          (all) => all.map((element) => element.checkVisibility()),
        );
        assert.deepEqual(printed, Array(5).fill(true));
        assert.deepEqual(await player.texts(".printed-moves li"), ["X b2", "O a1"]);
      },
    );
  }

  check("the chips show whose turn it is, and the running score", {}, async (player) => {
    const featured = () => player.page.$eval(".chip[aria-current]", (chip) => chip.dataset.mark);
    assert.equal(await featured(), "x");
    await player.play("a1");
    assert.equal(await featured(), "o");
    await player.play("a2 b1 b2 c1");
    assert.deepEqual(await player.texts(".chip .wins"), ["1", "0"]);
  });

  check(
    "the end has one prominent control, and a line that differs from the marks",
    {},
    async (player) => {
      for (const [moves, mark] of [
        [X_WINS, "x"],
        ["a1 c1 a2 b2 c3 a3", "o"],
      ]) {
        await player.play(moves);
        const prominent = (await visibleControls(player)).filter((html) =>
          html.includes("prominent"),
        );
        assert.deepEqual(
          prominent.map((html) => html.includes("Play Again?")),
          [true],
        );
        const parts = [".lines", ".line-edges", `.square[data-mark=${mark}]`];
        const colours = await Promise.all(
          parts.map((part) => styleOf(player, `${part} path`, "stroke")),
        );
        assert.equal(new Set(colours).size, 3);
        await player.press("Play Again?");
      }
    },
  );

  check(
    "the last move's square stands out whole on 15 × 15, after a win too",
    {},
    async (player) => {
      await player.follow("classic/ttt1-15x15-5-x-h8-a1-i8-a2-j8-a3-k8");
      for (const square of ["a4", "l8"]) {
        await player.play(square);
        const [patch, cell] = [
          await player.box(".last-move"),
          await player.box(`[aria-label^="${square},"]`),
        ];
        assert.ok(
          patch.width > cell.width * 0.8 &&
            Math.hypot(patch.x - cell.x, patch.y - cell.y) < cell.width / 4,
        );
      }
    },
  );

  check("coordinates show while a sentence names a square", {}, async (player) => {
    const areShown = async () => (await styleOf(player, ".coordinates", "display")) !== "none";
    await player.chooseGame("Vanishing");
    await player.play("a1");
    assert.equal(await areShown(), false);
    await player.play("b2 c3 b1 b3 a3");
    assert.match(await player.prompt(), /on a1 vanishes/);
    assert.equal(await areShown(), true);
  });

  check("Classic previews the mark under the pointer", {}, async (player) => {
    const previewed = () => player.page.$eval(".preview", (path) => path.getBBox().width > 0);
    await player.page.mouse.move(...(await player.centre("a1")));
    assert.equal(await previewed(), true);
    await player.play("b2");
    assert.equal(await previewed(), false);
  });

  check(
    "the canvas previews, animates, follows the system, and then rests",
    { at: "#hotseat" },
    async (player) => {
      await player.press("Start game");
      await player.page.mouse.move(...(await player.centre("b2")));
      const [light] = await player.drawn("lineTo");
      assert.ok(light.opacity < 0.5);
      await player.page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value: "dark" },
        { name: "prefers-reduced-motion", value: "reduce" },
      ]);
      await player.until(
        (colour) => window.probe.frame.find(({ call }) => call === "lineTo").colour !== colour,
        light.colour,
      );
      await player.drawn("lineTo");
      const paints = await player.probe("paints");
      await player.play("b2");
      await player.drawn("lineTo");
      await player.skip(1000);
      await player.drawn("lineTo");
      assert.equal(await player.probe("paints"), paints + 1);

      await player.press("Start game");
      await player.play(DOUBLE_WIN);
      await player.skip(5000);
      await player.drawn("lineTo");
      const activity = async () => [await player.probe("paints"), await player.probe("wakes")];
      const before = await activity();
      await pause(1200);
      assert.deepEqual(await activity(), before);
    },
  );
}
