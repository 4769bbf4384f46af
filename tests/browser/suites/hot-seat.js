import assert from "node:assert/strict";
import { DOUBLE_WIN, EMPTY, TIE, X_WINS } from "../../support/player.js";

const at = "#hotseat";

async function start(player) {
  await player.fill("Player 1 name", "Joe");
  await player.fill("Player 2 name", "Ann");
  await player.press("Start game");
}

async function longStrokes(player) {
  const [starts, ends] = [await player.drawn("moveTo"), await player.drawn("lineTo")];
  return starts
    .map(({ values }, i) => [...values, ...ends[i].values])
    .filter(([x, y, toX, toY]) => y > 70 && Math.hypot(toX - x, toY - y) > 320);
}

export function hotSeat(check) {
  check(
    "H1 the canvas is 600 pixels, shrinks only to fit, and stays sharp",
    { at },
    async (player) => {
      for (const [width, height, deviceScaleFactor, side] of [
        [1366, 768, 1, 600],
        [1000, 650, 2, 600],
        [640, 900, 1.5, 600],
        [900, 400, 2, 400],
        [360, 640, 3, 360],
      ]) {
        await player.resize({ width, height, deviceScaleFactor });
        await player.until(() => {
          const canvas = document.querySelector("canvas");
          return (
            Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) < 1
          );
        });
        const box = await player.box("canvas");
        assert.equal(box.width, box.height);
        assert.ok(
          side === 600 ? box.width === side : box.width > side - 40,
          `${box.width} at ${width}`,
        );
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
      }
    },
  );

  check("H1 H2 the grid is four long, thin, filled rectangles", { at }, async (player) => {
    const bars = await player.drawn("fillRect");
    assert.equal(bars.length, 4);
    for (const { values } of bars) {
      assert.ok(Math.max(values[2], values[3]) >= 480 && Math.min(values[2], values[3]) <= 10);
    }
    assert.deepEqual(await player.drawn("lineTo"), []);
  });

  check("H3 H7 H8 the players take turns, and the canvas shows it", { at }, async (player) => {
    await start(player);
    assert.equal(await player.caption(), "Joe (X) to move");
    await player.play("a1");
    assert.equal(await player.caption(), "Ann (O) to move");
    assert.equal((await player.drawn("lineTo")).length, 2);
    await player.play("b2");
    assert.equal((await player.drawn("arc")).filter(({ values }) => values[2] > 30).length, 1);
    assert.equal(await player.board(), "X../.O./...");
    assert.equal(await player.status(), "Joe (X) to move");
  });

  check("H4 attract mode ignores clicks", { at }, async (player) => {
    await player.play("a1 b2");
    assert.equal(await player.board(), EMPTY);
    assert.deepEqual([...(await player.drawn("lineTo")), ...(await player.drawn("arc"))], []);
  });

  check(
    "H5 H6 Start game works at any time, and deals the marks by chance",
    { at },
    async (player) => {
      await start(player);
      await player.play("a1 b2");
      await player.loadDice(0.9);
      await player.press("Start game");
      assert.equal(await player.board(), EMPTY);
      assert.equal(await player.caption(), "Ann (X) to move");
      await player.play(X_WINS);
      await player.press("Start game");
      await player.play("c3");
      await player.skip(6000);
      assert.equal(await player.board(), ".../.../..X");
    },
  );

  check("H9 a taken square and the margin change nothing", { at }, async (player) => {
    await start(player);
    await player.play("b2 b2");
    const { x, y } = await player.box("canvas");
    for (const [dx, dy] of [
      [25, 300],
      [300, 30],
      [580, 300],
      [300, 585],
    ])
      await player.page.mouse.click(x + dx, y + dy);
    assert.equal(await player.board(), ".../.X./...");
    assert.equal(await player.caption(), "Ann (O) to move");
  });

  check("H10 every completed line is drawn", { at }, async (player) => {
    await start(player);
    await player.play(DOUBLE_WIN);
    assert.equal(await player.caption(), "Joe wins!");
    const [row, column, ...others] = await longStrokes(player);
    const canvas = await player.box("canvas");
    const [x, y] = await player.centre("a1");
    assert.ok(row[1] === row[3] && Math.abs(canvas.y + row[1] - y) < 1);
    assert.ok(column[0] === column[2] && Math.abs(canvas.x + column[0] - x) < 1);
    assert.deepEqual(others, []);
  });

  check(
    "H11 H12 both endings return to attract mode after five seconds",
    { at },
    async (player) => {
      await start(player);
      await player.play(TIE);
      assert.equal(await player.caption(), "tie game");
      await player.skip(5000);
      assert.equal(await player.board(), EMPTY);

      await player.press("Start game");
      await player.play("a1 a2 b1 b2");
      const beforeEnd = await player.page.evaluate(() => Date.now());
      await player.play("c1");
      await player.skip(3500);
      await player.untilMarks(0);
      assert.ok((await player.page.evaluate(() => Date.now())) - beforeEnd >= 5000);
      assert.deepEqual(await player.drawn("lineTo"), []);
      assert.equal(await player.property("Player 1 name", "value"), "Joe");
    },
  );

  check(
    "names are trimmed, have defaults, stay text, and wait for the next game",
    { at },
    async (player) => {
      await player.fill("Player 1 name", "  <b>Jo</b> ");
      await player.fill("Player 2 name", "  ");
      await player.keys("Enter");
      assert.equal(await player.status(), "<b>Jo</b> (X) to move");
      await player.play("a1");
      await player.fill("Player 2 name", "Later");
      await player.keys("Enter");
      assert.equal(await player.caption(), "Player 2 (O) to move");
    },
  );

  check("a name takes 24 whole characters of any script, and fits", { at }, async (player) => {
    for (const character of ["W", "👩‍👩‍👧‍👦", "कि", "e\u0301", "𠮷"]) {
      await player.fill("Player 1 name", character.repeat(30));
      assert.equal(await player.property("Player 1 name", "value"), character.repeat(24));
      await player.press("Start game");
      const [{ values, textWidth }] = await player.drawn("fillText");
      assert.equal(values[0], `${character.repeat(24)} (X) to move`.normalize());
      assert.ok(textWidth < 580);
    }
  });
}
