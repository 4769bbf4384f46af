import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { EMPTY } from "../../support/player.js";

export function links(check) {
  check(
    "a link carries the game and no names, and takes none",
    { at: "#hotseat" },
    async (player, { newDevice, url }) => {
      await player.fill("Player 1 name", "Secret");
      await player.press("Start game");
      await player.play("b2 a1");
      const link = await player.copyLink();
      assert.match(
        link.replace(url, ""),
        /^#hotseat\/game1-[0-9a-f]{12}-any-2-[0-9a-f]{6}\/ttt1-3x3-3-x-b2-a1$/,
      );
      const other = await newDevice("#hotseat");
      await other.fill("Player 1 name", "Joe");
      await other.follow(link);
      assert.deepEqual(
        [await other.board(), await other.status()],
        ["O../.X./...", "It is X's turn"],
      );

      await player.page.evaluate(() => (window.probe.refusesCopying = true));
      await player.press("More", "Copy link");
      assert.equal(await player.property("The browser would not copy it for you", "value"), link);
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

  check(
    "a link with no moves keeps its starter through a reload",
    { at: "#classic/ttt1-3x3-3-o" },
    async (player) => {
      await player.reload();
      assert.equal(await player.status(), "It is O's turn");
    },
  );

  check(
    "a plain link keeps my game, scores nothing, and is listed once",
    { at: "#hotseat" },
    async (player) => {
      await player.press("Start game");
      await player.play("b2");
      for (let round = 0; round < 2; round++)
        await player.follow("hotseat/ttt1-3x3-3-x-b2-a1-c1-a2-a3");
      assert.deepEqual(await player.games(), {
        titles: ["X beat O", "Player 1 v Player 2"],
        score: [],
      });
      await player.press("More", "Games", "Player 1 v Player 2");
      assert.equal(await player.board(), ".../.X./...");
    },
  );

  check("a link is opened even if the page is redrawn before it is told", {}, async (player) => {
    await player.page.evaluate(() => {
      location.hash = "hotseat/ttt1-3x3-3-x-b2";
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await player.untilMarks(1);
    assert.deepEqual([await player.tab(), await player.board()], ["Hot seat", ".../.X./..."]);
  });

  check("a cut link is refused with its cause, which a good one clears", {}, async (player) => {
    const link = readFileSync("tests/samples/links-v1.txt", "utf8").match(/^.*h12$/m)[0];
    await player.follow(link.slice(0, -1));
    assert.match(await player.notice(), /cut short/);
    assert.equal(await player.board(), EMPTY);
    await player.follow(link);
    assert.equal(await player.notice(), "");
    assert.ok((await player.labels()).includes("h12, X"));
  });

  check(
    "a link with a mistyped tab still opens",
    { at: "#clasic/ttt1-3x3-3-x-b2-a1" },
    async (player) => {
      assert.equal(await player.board(), "O../.X./...");
    },
  );

  check("a pasted link opens in its own tab", {}, async (player) => {
    await player.play("c3");
    await player.paste("https://example.org/#hotseat/ttt1-3x3-3-x-b2");
    assert.deepEqual([await player.tab(), await player.board()], ["Hot seat", ".../.X./..."]);
    await player.press("Classic");
    assert.equal(await player.board(), ".../.../..X");
  });

  check("Open game reads what people paste, or names the cause", {}, async (player) => {
    await player.paste("ttt1-3x3-3-x-c3-c3");
    assert.match(await player.notice(), /move 2, c3, is on a taken square/);
    assert.equal(await player.board(), EMPTY);
    await player.press("Close");
    for (const [text, board] of [
      ["b2 a1", "O../.X./..."],
      ["Look: https://example.org/#classic/ttt1-3x3-3-o-c1?utm_source=mail\nBye", "..O/.../..."],
      ["×|○| \n-+-+-\n |×| \n-+-+-\n | | ", "XO./.X./..."],
      ["“XOO/X  /X  ”", "XOO/X../X.."],
      [" file:///elsewhere.html#classic/ttt1-4x3-\n3-o-d3!\n", "..../..../...O"],
      ["Sheet\nwon,a1,a2,a3,b1,b2,b3,c1,c2,c3\nx,x,x,,o,o,,,,", "XO./XO./..."],
      ["xo./.../..x", "XO./.../..X"],
    ]) {
      await player.paste(text);
      assert.equal(await player.board(), board, text);
    }
    await player.play("b2");
    await player.reload();
    assert.equal(await player.board(), "XO./.O./..X");
    await player.paste('[Event "Club night"]\n\n1. E5 E4 2. D1 B2 *');
    assert.equal(await player.notice(), "The rules were assumed: the ultimate game.");
  });

  check(
    "Enter opens a pasted game in a sandboxed frame",
    { hosted: true },
    async ({ page }, { url }) => {
      await page.goto(`${url}frame.html`);
      const frame = await (await page.$("iframe")).contentFrame();
      await frame.waitForSelector("body.ready");
      await frame.$eval("header .more", (button) => button.click());
      await frame.$eval("[value=open]", (button) => button.click());
      await frame.type(".pasted", "b2 a1\n");
      await frame.waitForSelector('[aria-label="a1, O"]');
    },
  );
}
