import assert from "node:assert/strict";
import { X_WINS } from "../../support/player.js";

/** Collects each change of a live region, which is what a screen reader speaks. */
function listen() {
  window.spoken = [];
  const observer = new MutationObserver((changes) => {
    const regions = new Set(changes.map(({ target }) => target));
    const texts = [...regions].map((region) => region.textContent.trim());
    window.spoken.push(...texts.filter(Boolean));
  });
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]"))
    observer.observe(region, { subtree: true, childList: true, characterData: true });
}

function countNotes() {
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
}

export function announcements(check) {
  check("each move is announced once, and the clock never", {}, async (player) => {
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
      "X played c3, completing the column from c1 to c3. You win!",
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

  check(
    "a restart, a repeated hint and a taken square are announced each time",
    {},
    async (player) => {
      await player.page.evaluate(listen);
      const heard = async () =>
        (await player.page.evaluate(() => window.spoken.splice(0))).join(" ");
      for (let round = 0; round < 2; round++) {
        await player.press("Start/Restart");
        assert.equal(await heard(), "New game. It is X's turn");
      }
      await player.play("a1");
      await player.press("Hint");
      await player.untilText("Hint: b2");
      assert.match(await heard(), /Hint: b2/);
      await player.press("Hint");
      assert.match(await heard(), /^Hint: b2/);
      for (let round = 0; round < 2; round++) {
        await player.play("a1");
        assert.equal(await heard(), "a1 is taken: choose an empty square.");
      }
    },
  );

  check("sentences without a full stop are announced apart", {}, async (player) => {
    await player.play("a1");
    await player.follow("classic/ttt1-3x3-3-x-b2");
    assert.deepEqual(await player.texts(".announcer p"), [
      "The game is on the board. It is O's turn",
      "Your unfinished game is in Games",
    ]);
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
      await player.inMore("Sounds", "Keep the result until the next game");
      await player.press("Start game");
      await player.play(X_WINS);
      await player.skip(60_000);
      assert.equal(await player.caption(), "Player 1 wins!");
      assert.equal(await player.page.evaluate(() => window.notes), 8);
    },
  );

  check(
    "the computer's move in the hidden tab plays no tune",
    { prepare: countNotes },
    async (player) => {
      await player.stopTime();
      await player.inMore("Sounds");
      await player.press("Player v Computer");
      await player.play("b2");
      await player.press("Hot seat", "Start game");
      await player.play(X_WINS);
      const notes = await player.page.evaluate(() => window.notes);
      assert.ok(notes > 0);
      await player.skip(1000);
      assert.equal(await player.page.evaluate(() => window.notes), notes);
      await player.press("Classic");
      assert.equal(await player.board(), "O../.X./...");
    },
  );
}
