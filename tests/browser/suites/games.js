import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EMPTY, pause, X_WINS } from "../../support/player.js";

async function exportTo(folder, { page }, press) {
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    downloadPath: folder,
    browserContextId: page.browserContext().id,
  });
  await press();
  for (let tries = 0; tries < 1000; tries++, await pause(20)) {
    const name = readdirSync(folder).find((file) => /^tictactoe-.*\.txt$/.test(file));
    if (name) return join(folder, name);
  }
  assert.fail("Nothing was downloaded");
}

async function importFrom(file, player) {
  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.press("Import")]);
  await chooser.accept([file]);
}

export function games(check) {
  check("Games lists each game with its picture, to continue or review", {}, async (player) => {
    await player.play("a1");
    await player.skip(60_000);
    await player.play("a2 b1 b2 c1");
    await player.press("Play Again?");
    await player.play("b2");
    await player.press("Start/Restart", "Your unfinished game is in Games");
    const [unfinished, finished] = await player.texts(".games li");
    assert.match(unfinished, /^X v O Classic .* Continue$/);
    assert.match(finished, /^X beat O Classic · 1:[012]\d .* Review$/);
    assert.equal((await player.page.$$(".games .picture:has(path)")).length, 2);
    await player.press("X v O");
    assert.equal(await player.board(), ".../.X./...");
    await player.press("More", "Games", "X beat O");
    assert.match(await player.status(), /^Review/);
  });

  check("a change of rules, opponent or level puts the game away", {}, async (player) => {
    const misere = "Misère: completing a line loses";
    await player.stopTime();
    for (const [square, title, change] of [
      ["a1", "X v O", () => player.press("Choose the game", misere, misere, "Done")],
      ["b1", "X v O", () => player.press("Player v Computer")],
      ["c1", "You v Random", () => player.choose("Level", "easy")],
    ]) {
      await player.press("Start/Restart");
      await player.play(square);
      const board = await player.board();
      await change();
      assert.equal(await player.board(), EMPTY);
      await player.press("Your unfinished game is in Games", title);
      assert.equal(await player.board(), board);
      if (square === "b1") await player.press("Player v Computer");
    }
  });

  check(
    "the score follows the ending that stands, and a reset outlasts a reload",
    {},
    async (player) => {
      await player.play("a1 a2 b1 b2 c3 c2");
      assert.equal(await player.status(), "O wins!");
      await player.press("Undo", "Undo");
      await player.play("c1");
      const standing = { titles: ["X beat O"], score: ["X 1 0 0", "O 0 1 0"] };
      assert.deepEqual(await player.games(), standing);
      await player.press("More", "Games", "Reset score");
      await player.reload();
      assert.deepEqual((await player.games()).score, []);
      await player.press("More", "Games", "Undo reset", "Close");
      assert.deepEqual(await player.games(), standing);
    },
  );

  check(
    "names that differ in case are one player, and equal ones have marks",
    { at: "#hotseat" },
    async (player) => {
      for (const [first, second] of [
        ["Zoë", "Ann"],
        ["ZOË", "ann"],
        ["Sam", "Sam"],
      ]) {
        await player.fill("Player 1 name", first);
        await player.fill("Player 2 name", second);
        await player.press("Start game");
        await player.play(X_WINS);
      }
      assert.equal(await player.status(), "Sam (X) wins!");
      const rows = (await player.games()).score.map((row) => row.toLowerCase());
      assert.deepEqual(
        rows.filter((row) => !row.startsWith("sam")),
        ["zoë 2 0 0", "ann 0 2 0"],
      );
    },
  );

  check(
    "an exported file brings everything to another device, once",
    {},
    async (player, { newDevice, t }) => {
      const folder = mkdtempSync(join(tmpdir(), "ttt-"));
      t.after(() => rmSync(folder, { recursive: true }));
      await player.play(X_WINS);
      await player.press("Play Again?");
      await player.play("b2");
      const kept = await player.games();
      const file = await exportTo(folder, player, () => player.press("More", "Games", "Export"));
      const stranger = join(folder, "shopping.txt");
      writeFileSync(stranger, "eggs\n");

      const other = await newDevice();
      await other.press("More", "Games");
      for (const [chosen, told] of [
        [file, "Imported 2 games."],
        [file, "no new game"],
        [stranger, "not an export"],
      ]) {
        await importFrom(chosen, other);
        await other.untilText(told, "dialog[open]");
      }
      await other.reload();
      assert.deepEqual(await other.games(), kept);
    },
  );
}
