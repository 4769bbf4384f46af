import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE_URL } from "../../support/browsers.js";
import { Player, TIE, X_WINS } from "../../support/player.js";

const notice = (player) => player.page.$eval(".toast p", (element) => element.textContent);
const stored = (player) => player.page.evaluate(() => ({ ...localStorage }));

async function reloadWith(player, save) {
  await player.page.evaluate((text) => localStorage.setItem("tictactoe", text), save);
  await player.reload();
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

function recordClipboard() {
  if (!navigator.clipboard) return;
  navigator.clipboard.writeText = async (text) => {
    if (window.copied) throw new DOMException("Refused", "NotAllowedError");
    window.copied = text;
  };
}

export function keeping(check) {
  check(
    "a reload brings back the game, its clock, the names and the score",
    { at: "#hotseat" },
    async (player) => {
      await player.fill("Player 1 name", "Zoë");
      await player.press("Start game");
      await player.skip(60_000);
      await player.play(X_WINS);
      await player.press("Start game");
      await player.play("b2");
      await player.skip(180_000);
      await player.reload();
      assert.equal(await player.board(), ".../.X./...");
      assert.match(await player.clock(), /^3:[012]\d$/);
      assert.equal(await player.property("Player 1 name", "value"), "Zoë");
      await player.press("Score");
      assert.deepEqual(await player.texts(".tallies tbody tr"), ["Zoë 1 0 0", "Player 2 0 1 0"]);
      assert.match(
        (await player.texts("[data-bind=recent] li"))[0],
        /^Zoë beat Player 2 3 × 3 · 1:0\d$/,
      );
      await player.page.click("[data-bind=recent] button");
      assert.match(await player.status(), /^Review/);
      await player.press("Reset score");
      assert.deepEqual(await player.texts(".tallies tbody tr"), []);
    },
  );

  check("two windows add to one score", {}, async (player, context) => {
    const other = await Player.join(context);
    await other.open();
    await other.play(TIE);
    await player.page.bringToFront();
    await player.untilText("ties 1");
    await player.play(X_WINS);
    await other.untilText("X 1 · O 0 · ties 1");
  });

  check("the version 1 save opens, and unreadable ones are set aside", {}, async (player) => {
    for (const [save, told] of [
      ["{broken", /could not be read/],
      ["tictactoe-save\t2\nnew", /newer version/],
    ]) {
      await reloadWith(player, save);
      assert.match(await notice(player), told);
    }
    const kept = await stored(player);
    assert.deepEqual(
      [kept["tictactoe.aside.1"], kept["tictactoe.aside.2"]],
      ["{broken", "tictactoe-save\t2\nnew"],
    );
    await reloadWith(player, readFileSync("tests/samples/save-v1.txt", "utf8"));
    assert.equal(await player.status(), "Zoë (O) to move");
  });

  check("full storage overwrites nothing, and stops nothing", {}, async (player) => {
    await player.page.evaluate(() => {
      localStorage.setItem("tictactoe", "{broken");
      for (let size = 1 << 20, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await player.play("b2");
    assert.match(await notice(player), /blocked or full/);
    assert.equal(await player.page.evaluate(() => localStorage.getItem("tictactoe")), "{broken");
  });

  check("blocked storage is mentioned once", { prepare: blockStorage }, async (player) => {
    assert.match(await notice(player), /blocked or full/);
    await player.play(X_WINS);
    assert.deepEqual([await player.status(), await notice(player)], ["X wins!", ""]);
  });

  check(
    "a link carries the game and no names, and what it replaces comes back",
    { at: "#hotseat", prepare: recordClipboard },
    async (player) => {
      await player.fill("Player 1 name", "Secret");
      await player.press("Start game");
      await player.play("b2 a1");
      await player.press("Copy link");
      const link = `${PAGE_URL}#hotseat/ttt1-3x3-3-x-b2-a1`;
      assert.equal(await player.page.evaluate(() => window.copied), link);
      await player.press("Copy link");
      assert.equal(await player.property("The browser would not copy it for you", "value"), link);
      await player.keys("Escape");

      await player.press("Open game");
      await player.fill("Link or game record", "ttt1-3x3-3-x-c3-c3");
      await player.press("Open");
      assert.match(
        await player.page.$eval(".problem", (element) => element.textContent),
        /move 2, c3, is on a taken square/,
      );
      assert.equal(await player.board(), "O../.X./...");
      await player.fill(
        "Link or game record",
        " file:///elsewhere.html#classic/ttt1-4x3-\n3-o-d3!\n",
      );
      await player.press("Open");
      assert.equal(await player.board(), "..../..../...O");
      await player.press("Bring back my game");
      assert.equal(await player.board(), "O../.X./...");
    },
  );

  check(
    "an opened link is played on, and is not opened again by a reload",
    { at: "#classic/ttt1-3x3-3-o-b2" },
    async (player) => {
      await player.play("a1");
      await player.reload();
      assert.equal(await player.board(), "X../.O./...");
    },
  );
}
