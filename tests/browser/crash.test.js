// Chromium on a profile of its own, ended before it has put localStorage on the disk.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { launch, PAGE_FILE } from "../support/browsers.js";
import { Host } from "../support/host.js";
import { EMPTY, Player, X_WINS } from "../support/player.js";

const WON = "XXX/OO./...";

/** Whether the journal has the end of the game. Its reading waits for all that is being written. */
async function journalHasWin() {
  const outcome = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const [found] = await indexedDB.databases();
  if (!found) return false;
  const database = await outcome(indexedDB.open(found.name));
  const notes = await outcome(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  return notes.some(({ fields }) => fields.includes("a1-a2-b1-b2-c1"));
}

async function device(t) {
  const profile = mkdtempSync(join(tmpdir(), "tictactoe-"));
  const host = new Host();
  host.files.set("/index.html", readFileSync(PAGE_FILE));
  await host.start();
  let browser;
  t.after(async () => {
    await browser?.close();
    await host.stop();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  return {
    origin: host.origin,
    /** Kills the browser if it runs, starts it, and opens the page. */
    async start(url) {
      if (browser) {
        const ended = once(browser.process(), "exit");
        process.kill(-browser.process().pid, "SIGKILL");
        await ended;
      }
      browser = await launch({ name: "chromium", profile });
      const player = await Player.join(browser);
      await player.open("", url);
      return player;
    },
  };
}

async function win(player) {
  await player.play(X_WINS);
  await player.until(journalHasWin);
}

it("a win on the very first visit outlasts a killed browser, twice over", async (t) => {
  const { start } = await device(t);
  await win(await start());
  for (let kills = 0; kills < 2; kills++) {
    const player = await start();
    await player.untilText("X wins!");
    assert.equal(await player.board(), WON);
    assert.deepEqual((await player.games()).score, ["X 1 0 0", "O 0 1 0"]);
  }
});

it("a site's data stays cleared, and what is played next is kept", async (t) => {
  const { start, origin } = await device(t);
  const clear = async ({ page }) =>
    (await page.createCDPSession()).send("Storage.clearDataForOrigin", {
      origin,
      storageTypes: "all",
    });
  const first = await start(`${origin}/`);
  await win(first);
  await clear(first);
  await first.reload();
  assert.equal(await first.page.evaluate(journalHasWin), false);
  assert.deepEqual([await first.board(), (await first.games()).titles], [EMPTY, []]);

  await first.play("a1");
  await clear(first);
  await first.play("a2 b1 b2 c1");
  await first.until(journalHasWin);
  await (await start(`${origin}/`)).untilText("X wins!");
});
