import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { PAGE_FILE } from "../support/browsers.js";
import { Visitor } from "../support/visitor.js";
import { launchWebKit, NEEDS_WEBKIT } from "../support/webdriver.js";

for (const wasm of [true, false]) {
  describe(`WebKit${wasm ? "" : " without WebAssembly"}`, NEEDS_WEBKIT, () => {
    let driver, visitor;
    before(async () => {
      driver = await launchWebKit({ wasm });
      visitor = new Visitor(driver);
      await driver.resize(1366, 768);
      assert.equal(await driver.evaluate(() => "WebAssembly" in window), wasm);
    });
    after(() => driver?.close());

    it("plays a game of Classic, through a reload", async () => {
      await visitor.open(PAGE_FILE, "#classic");
      await visitor.play("a1 a2 b1");
      const marks = await visitor.marks();
      assert.match(marks, /^(XX\.O|OO\.X)\.{5}$/);
      await visitor.reload();
      assert.equal(await visitor.marks(), marks);
      await visitor.play("b2 c1");
      await visitor.untilStatus(`${marks[0]} wins!`);
    });

    it("plays a game of Hot seat", async () => {
      await visitor.open(PAGE_FILE, "#hotseat");
      await visitor.press("Start game");
      await visitor.play("a1 a2 b1 b2 c1");
      await visitor.untilStatus("Player [12] wins!");
    });

    it("has Master answer a corner with the centre, the only move that draws", async () => {
      await visitor.open(PAGE_FILE, "#classic");
      // Chance decides who starts, and with these dice it is X.
      await driver.evaluate(() => void (Math.random = () => 0));
      await visitor.press("Player v Computer");
      await visitor.choose("Level", "master");
      await visitor.press("Start/Restart");
      await visitor.play("a1");
      await visitor.find("td button", "^\\w+, O");
      assert.equal(await visitor.marks(), "X...O....");
    });
  });
}
