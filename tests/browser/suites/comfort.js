import assert from "node:assert/strict";
import { DOUBLE_WIN, pause, X_WINS } from "../../support/player.js";

const only = "chromium";
const phone = { width: 360, height: 740, hasTouch: true, isMobile: true };

/** Collects each change of a live region, which is what a screen reader speaks. */
function listen() {
  window.spoken = [];
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
    const note = () => region.textContent.trim() && window.spoken.push(region.textContent.trim());
    new MutationObserver(note).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  }
}

function countNotes() {
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
}

export function comfort(check) {
  for (const [at, start] of [
    ["#classic", "Start/Restart"],
    ["#hotseat", "Start game"],
  ]) {
    check(`${at} is in view at once, and no text shifts it`, { at }, async (player) => {
      const places = async () =>
        Promise.all(
          [".board", ".primary", ".tools", "details", ".caption"].map((part) => player.box(part)),
        );
      for (const width of [1366, 320]) {
        await player.resize({ width, height: width === 320 ? 1200 : 768 });
        await player.press(start);
        const before = await places();
        assert.ok(before.every(({ bottom }) => bottom <= 768) || width === 320);
        await player.play("a1");
        await player.press("Hint");
        await player.untilText("Hint: ");
        assert.deepEqual(await places(), before);
        await player.play("a2 b1 b2 c1");
        assert.deepEqual(await places(), before);
      }
    });

    check(
      `${at} takes two taps on small squares, and one on large`,
      { at, only, viewport: phone },
      async (player) => {
        const tap = async (square) => player.page.touchscreen.tap(...(await player.centre(square)));
        await player.press(start);
        await tap("b2");
        await player.untilMarks(1);
        await player.press("Options");
        await player.choose("Board size", 3);
        await tap("h8");
        await player.untilText("Tap h8 again");
        await tap("k4");
        await player.untilText("Tap k4 again");
        await tap("k4");
        await player.untilMarks(1);
        assert.ok((await player.labels()).includes("k4, X"));
      },
    );
  }

  check("each move is announced once, and the clock never", { only }, async (player) => {
    await player.press("Player v Computer");
    await player.page.evaluate(listen);
    await player.play("c1");
    await player.untilMarks(2);
    await player.skip(3000);
    await player.play("c2");
    await player.untilMarks(4);
    await player.play("c3");
    assert.deepEqual(await player.page.evaluate(() => window.spoken), [
      "X played c1.",
      "It is O's turn",
      "O played a1.",
      "It is X's turn",
      "X played c2.",
      "It is O's turn",
      "O played b1.",
      "It is X's turn",
      "X played c3, completing the column from c1 to c3.",
      "X wins!",
    ]);

    const { nodes } = await (
      await player.page.createCDPSession()
    ).send("Accessibility.getFullAXTree");
    const exposed = nodes.filter((node) => !node.ignored);
    const withRole = (role) => exposed.filter((node) => node.role.value === role);
    const liveness = (node) =>
      node.properties.find(({ name }) => name === "live")?.value.value ?? "off";
    assert.deepEqual(
      [withRole("status").map(liveness), withRole("timer").map(liveness)],
      [["polite"], ["off"]],
    );
    assert.equal(withRole("grid").length, 1);
    assert.equal(
      withRole("button").filter(({ name }) => /^[a-c][1-3], (X|O|empty)$/.test(name.value)).length,
      9,
    );
  });

  check("Classic previews the mark under the pointer", {}, async (player) => {
    const preview = () =>
      player.page.$eval("td button", (button) => getComputedStyle(button, "::before").content);
    await player.page.mouse.move(...(await player.centre("a1")));
    assert.equal(await preview(), '""');
    await player.play("b2");
    assert.equal(await preview(), "none");
  });

  check(
    "a right-to-left name is set apart, and the title shows the turn",
    { at: "#hotseat" },
    async (player) => {
      await player.fill("Player 1 name", "שרה 2!");
      await player.press("Start game");
      assert.equal(await player.caption(), "\u2068שרה 2!\u2069 (X) to move");
      await player.play("a1");
      assert.equal(await player.page.title(), "Player 2 (O) to move · Tic-tac-toe");
    },
  );

  check(
    "the result can be kept, and sounds wait to be switched on",
    { at: "#hotseat", prepare: countNotes },
    async (player) => {
      await player.press("Start game");
      await player.play("a1");
      assert.equal(await player.page.evaluate(() => window.notes), 0);
      await player.press("Options", "Sounds", "Keep the result until the next game", "Start game");
      await player.play(X_WINS);
      await player.skip(60_000);
      assert.equal(await player.caption(), "Player 1 wins!");
      assert.equal(await player.page.evaluate(() => window.notes), 8);
    },
  );

  check(
    "the canvas previews, animates, follows the system, and then rests",
    { at: "#hotseat", only },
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
