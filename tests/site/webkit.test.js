import assert from "node:assert/strict";
import { test } from "node:test";
import { launchWebKit, NEEDS_WEBKIT } from "../support/webdriver.js";
import { Host } from "../support/host.js";

test("in WebKit the site takes a new version, and opens offline", NEEDS_WEBKIT, async (t) => {
  const driver = await launchWebKit();
  t.after(() => driver.close());
  const host = new Host();
  await host.start();
  t.after(() => host.stop());

  async function visit(path) {
    await driver.goto("about:blank");
    await driver.goto(host.origin + path);
    await driver.until(() => document.body.matches(".ready"));
    return driver.evaluate(() => document.querySelector("meta[name=version]").content);
  }

  host.publish("/game/", "1");
  await visit("/game/");
  await driver.until(
    async () => (await navigator.serviceWorker.ready).active.state === "activated",
  );
  // The very first page came without the worker, and stays in this tab's memory until a reload.
  await driver.reload();
  host.publish("/game/", "2");
  assert.equal(await visit("/game/"), "2");
  await driver.until(async () =>
    (await (await caches.match("index.html")).text()).includes('name="version" content="2"'),
  );
  host.stop();
  assert.equal(await visit("/game/?a=1#hotseat"), "2");
});
