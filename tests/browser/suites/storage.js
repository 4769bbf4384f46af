import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE_FILE } from "../../support/browsers.js";
import { TIE, X_WINS } from "../../support/player.js";

const VERSION_1_KEY = "tictactoe";
const VERSION_1_SAVE = readFileSync("tests/samples/save-v1.txt", "utf8");

/** Loads the page on storage that holds nothing but what release 1.0.0 left. */
async function upgradeFrom(player, save) {
  await player.page.evaluate(
    async (key, text) => {
      for (const { name } of await indexedDB.databases())
        await new Promise((deleted) => (indexedDB.deleteDatabase(name).onsuccess = deleted));
      addEventListener("pagehide", () => (localStorage.clear(), localStorage.setItem(key, text)));
    },
    VERSION_1_KEY,
    save,
  );
  await player.reload();
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let size = 1 << 20, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

export function storage(check) {
  check(
    "a reload brings back the game, its clock, the names and the score",
    { at: "#hotseat" },
    async (player) => {
      await player.fill("Player 1 name", "Zoë");
      await player.press("Start game");
      await player.play(X_WINS);
      await player.press("Start game");
      await player.play("b2");
      await player.skip(180_000);
      await player.reload();
      assert.equal(await player.board(), ".../.X./...");
      assert.match(await player.clock(), /^3:[012]\d$/);
      assert.equal(await player.property("Player 1 name", "value"), "Zoë");
      assert.deepEqual((await player.games()).score, ["Zoë 1 0 0", "Player 2 0 1 0"]);
      assert.equal(VERSION_1_KEY in (await player.stored()), false);
    },
  );

  check(
    "the clock is stored as it runs, for a browser that ends without warning",
    {},
    async (player, { newDevice }) => {
      await player.stopTime();
      await player.play("b2");
      await player.skip(16_000);
      const restarted = await newDevice();
      await restarted.page.evaluate(
        (entries) => addEventListener("pagehide", () => Object.assign(localStorage, entries)),
        await player.stored(),
      );
      await restarted.reload();
      assert.equal(await restarted.board(), ".../.X./...");
      assert.match(await restarted.clock(), /^0:(1[6-9]|2\d)$/);
    },
  );

  check("Firefox keeps saves by the file's path", { only: "firefox" }, async (player, { t }) => {
    const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const copy = join(folder, "tictactoe.html");
    copyFileSync(PAGE_FILE, copy);
    await player.play("b2");
    await player.open("", pathToFileURL(copy).href);
    assert.equal(await player.board(), ".../.../...");
    await player.open();
    assert.equal(await player.board(), ".../.X./...");
  });

  check("two windows add to one score", {}, async (player, { newWindow }) => {
    const other = await newWindow();
    await other.play(TIE);
    await player.page.bringToFront();
    await player.untilText("1 tie", ".ties");
    await player.play(X_WINS);
    await other.untilText("1", ".chip[data-mark=x] .wins");
  });

  check("two windows keep each other's games", {}, async (player, { newWindow }) => {
    await player.play("a1 b2 c3");
    const other = await newWindow();
    await other.press("Start/Restart");
    await other.play("c1");
    await player.page.close();
    await other.play("a3");
    await other.reload();
    assert.equal(await other.board(), "..X/.../O..");
    await other.press("More", "Games");
    await other.page.click(".games li:nth-child(2) button");
    assert.equal(await other.board(), "X../.O./..X");
  });

  check("a game finished in two windows counts once", {}, async (player, { newWindow }) => {
    await player.play("a1 a2 b1 b2");
    const other = await newWindow();
    await Promise.all(
      [player, other].map(({ page }) =>
        page.$eval('[aria-label^="c1,"]', (square) => square.click()),
      ),
    );
    await other.reload();
    assert.deepEqual(await other.games(), { titles: ["X beat O"], score: ["X 1 0 0", "O 0 1 0"] });
  });

  check(
    "names from one window and an option from another are both kept",
    { at: "#hotseat" },
    async (player, { newWindow }) => {
      const other = await newWindow("#hotseat");
      await player.page.bringToFront();
      await player.fill("Player 1 name", "Joe");
      await other.page.bringToFront();
      await other.inMore("Show move values");
      await player.page.close();
      await other.reload();
      assert.equal(await other.property("Player 1 name", "value"), "Joe");
      await other.press("More");
      assert.equal(await other.property("Show move values", "checked"), true);
    },
  );

  check("a version 1 save migrates once, and its key is left as it is", {}, async (player) => {
    await upgradeFrom(player, VERSION_1_SAVE);
    assert.equal(await player.status(), "Zoë (O) to move");
    assert.equal(await player.property("Player 2 name", "value"), "小明");
    await player.play("a1");
    const migrated = await player.games();
    assert.deepEqual(migrated.score, ["Zoë 1 0 0", "小明 0 1 0"]);
    await player.reload();
    assert.equal(await player.board(), "O../.X./...");
    assert.deepEqual(await player.games(), migrated);
    await player.press("Classic");
    assert.match(await player.clock(), /^1:\d\d$/);
    assert.equal(await player.property("Level", "value"), "hard");
    assert.equal(await player.offers("Redo"), true);
    assert.deepEqual((await player.games()).score, ["You v Easy 3 2 1"]);
    assert.equal((await player.stored())[VERSION_1_KEY], VERSION_1_SAVE);
  });

  check("an unreadable save is mentioned once, and left as it is", {}, async (player) => {
    await upgradeFrom(player, "{broken");
    assert.match(await player.notice(), /could not be read/);
    await player.play("b2");
    await player.reload();
    assert.deepEqual([await player.notice(), await player.board()], ["", ".../.X./..."]);
    assert.equal((await player.stored())[VERSION_1_KEY], "{broken");
  });

  check("while storage is full the page says so, and play goes on", {}, async (player) => {
    await player.page.evaluate(fillStorage);
    await player.play("b2 a1 c1 a2 c3");
    assert.equal(await player.board(), "O.X/OX./..X");
    assert.match(await player.text(".note .unsaved"), /blocked or full/);
    await player.reload();
    assert.ok(await player.offers("Export"));
    await player.page.evaluate(() => localStorage.clear());
    await player.play("b1");
    assert.ok(!(await player.offers("Export")));
  });

  check("blocked storage is warned of throughout", { prepare: blockStorage }, async (player) => {
    assert.ok(await player.offers("Export"));
    await player.play(X_WINS);
    assert.equal(await player.status(), "X wins!");
    assert.match(await player.text(".note .unsaved"), /blocked or full/);
  });

  check("a name is one player's, composed or not", { at: "#hotseat" }, async (player) => {
    for (const name of ["Zo\u00eb", "Zoe\u0308"]) {
      await player.fill("Player 1 name", name);
      await player.press("Start game");
      await player.play(X_WINS);
    }
    assert.equal((await player.games()).score.length, 2);
  });

  check("a game is removed and put back", {}, async (player) => {
    await player.play(X_WINS);
    await player.press("More", "Games", "Remove: X beat O");
    assert.deepEqual(await player.texts(".games strong"), []);
    await player.press("Put it back");
    assert.deepEqual(await player.texts(".games strong"), ["X beat O"]);
  });
}
