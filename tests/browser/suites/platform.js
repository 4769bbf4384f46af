import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PAGE_FILE } from "../../support/browsers.js";
import { X_WINS } from "../../support/player.js";

function refuseWasm() {
  WebAssembly.instantiate = function () {
    throw new WebAssembly.CompileError("refused");
  };
}

const whatRuns = () => ["WebAssembly", "scriptCore"].filter((name) => name in window);

export function platform(check, { wasm = true }) {
  check("C12 the JavaScript core is evaluated only without WebAssembly", {}, async (player) => {
    assert.deepEqual(await player.page.evaluate(whatRuns), wasm ? ["WebAssembly"] : ["scriptCore"]);
  });

  check("of languages chosen in quick succession, the last is spoken", {}, async (player) => {
    await player.play(X_WINS);
    await player.speak("ru", "de");
    await player.untilText("X gewinnt");
    await player.speak("ar", "en");
    await player.untilText("X wins!");
    await player.press("More", "Close");
    assert.equal(await player.status(), "X wins!");
  });

  if (wasm) {
    check(
      "C12 a browser that refuses WebAssembly still plays",
      { prepare: refuseWasm },
      async (player) => {
        await player.play(X_WINS);
        assert.equal(await player.status(), "X wins!");
      },
    );
  }

  check(
    "tabs follow the address, then the last one used, and keep their games",
    {},
    async (player, { newWindow }) => {
      assert.equal(await player.tab(), "Classic");
      await player.play("a1");
      await player.press("Hot seat", "Start game");
      await player.play("c3");
      await player.press("Classic");
      assert.equal(await player.board(), "X../.../...");
      await player.keys("ArrowRight");
      assert.equal(await player.board(), ".../.../..X");
      await player.reload();
      assert.equal(await player.tab(), "Hot seat");
      const other = await newWindow("#classic");
      assert.equal(await other.tab(), "Classic");
      await other.page.evaluate(() => (location.hash = "#hotseat"));
      await other.untilText("Start game");
    },
  );

  for (const at of ["#classic", "#hotseat"]) {
    check(`${at} is played by keyboard, as one tab stop`, { at }, async (player) => {
      if (at === "#hotseat") await player.press("Start game");
      await player.page.focus("header .more");
      await player.keys("Tab");
      assert.equal(await player.focused(), "a1, empty");
      await player.keys("ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "Enter");
      assert.equal(await player.focused(), "b2, X");
      await player.keys("End", " ");
      assert.equal(await player.focused(), "c2, O");
      await player.keys("Home");
      assert.equal(await player.focused(), "a2, empty");
      await player.keys("Tab");
      assert.doesNotMatch(await player.focused(), /^[a-c]\d,/);
      assert.match(await player.clock(), /^0:\d\d$/);
    });
  }

  check(
    "from a host, even one that names another encoding, it asks for nothing and allows nothing more",
    {},
    async (player) => {
      const requests = [];
      const server = createServer((request, response) => {
        requests.push(request.url);
        response
          .setHeader("Content-Type", "text/html; charset=iso-8859-1")
          .end(readFileSync(PAGE_FILE));
      });
      await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
      try {
        await player.open("", `http://127.0.0.1:${server.address().port}/game/`);
        await player.play(X_WINS);
        assert.equal(await player.status(), "X wins!");
        assert.deepEqual(await player.probe("violations"), []);
        assert.equal(
          await player.page.evaluate(() =>
            fetch("/more").then(
              () => "sent",
              () => "refused",
            ),
          ),
          "refused",
        );
        assert.deepEqual(requests, ["/game/"]);
        await player.reload();
        // That refusal was the point, so it is no error.
        player.errors = player.errors.filter((message) => !message.includes("/more"));
      } finally {
        server.closeAllConnections();
        server.close();
      }
    },
  );

  check("with scripts off, it says that it needs them", { only: "chromium" }, async ({ page }) => {
    await page.setJavaScriptEnabled(false);
    await page.reload();
    assert.match(await page.evaluate(() => document.body.innerText), /needs JavaScript/);
  });

  check(
    "a browser that is too old is told what it needs",
    { only: "chromium" },
    async ({ page }) => {
      const shown = () => page.evaluate(() => document.body.innerText.trim());
      assert.doesNotMatch(await shown(), /too old/);
      await page.evaluateOnNewDocument(() => delete window.CSSLayerBlockRule);
      await page.reload();
      assert.match(await shown(), /^This browser is too old.*15\.4.*99.*102.*later one\.\n/);
    },
  );
}
