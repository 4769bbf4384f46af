// Visits the site on a local host, which is then changed, broken or stopped.
import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { launch } from "../support/browsers.js";
import { Host } from "../support/host.js";

const PATH = "/games/noughts%20and%20crosses/";

let browser, host, pages, errors;

function watch() {
  window.violations = [];
  window.timesAsked = 0;
  addEventListener("securitypolicyviolation", (event) => window.violations.push(event.blockedURI));
  navigator.storage.persist = async () => void window.timesAsked++;
}

async function newPage() {
  const page = await browser.newPage();
  pages.push(page);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.evaluateOnNewDocument(watch);
  return page;
}

const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 25 }, ...values);

async function visit(path = PATH) {
  const page = await newPage();
  await page.goto(host.origin + path);
  await until(page, () => document.body.matches(".ready"));
  assert.deepEqual(await page.evaluate(() => window.violations), []);
  return page;
}

/** A visit that lasts until the site is stored. */
async function firstVisit(path = PATH) {
  const page = await visit(path);
  await until(page, async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const ours = registration?.scope === new URL(".", location).href;
    return ours && registration.active?.state === "activated";
  });
  return page;
}

const versionOf = (page) => page.$eval("meta[name=version]", (meta) => meta.content);

const untilStored = (page, version) =>
  until(
    page,
    async (wanted) => (await (await caches.match("index.html")).text()).includes(wanted),
    `name="version" content="${version}"`,
  );

const square = (page, label) =>
  until(
    page,
    (start) =>
      [...document.querySelectorAll(`td button[aria-label^="${start}"]`)].find(
        (button) => button.getClientRects().length > 0,
      ),
    label,
  );

async function play(page, name, mark) {
  await page.bringToFront();
  await (await square(page, `${name}, empty`)).click();
  await square(page, `${name}, ${mark}`);
}

function inBrowser(name, tests) {
  describe(`the site in ${name}`, () => {
    before(async () => (browser = await launch({ name })));
    after(() => browser?.close());
    // A new port is a new origin, with nothing stored.
    beforeEach(async () => {
      [host, pages, errors] = [new Host(), [], []];
      await host.start();
      host.publish(PATH, "1");
    });
    afterEach(async () => {
      host.stop();
      for (const page of pages) await page.close();
      assert.deepEqual(errors, []);
    });

    it("opens and plays with the host gone, at any query or fragment", async () => {
      await firstVisit();
      host.stop();
      for (const rest of ["", "index.html", "?from=a/friend"])
        assert.equal(await versionOf(await visit(PATH + rest)), "1");
      const page = await visit(`${PATH}index.html?a=1#hotseat/ttt1-3x3-3-x-b2`);
      await play(page, "a1", "O");
    });

    it("takes a new version at the next visit, and leaves an open game alone", async () => {
      await firstVisit();
      const playing = await visit(`${PATH}#classic/ttt1-3x3-3-x-b2`);
      host.publish(PATH, "2");
      const worker = `${PATH}service-worker.js`;
      host.files.set(worker, `${host.files.get(worker)}// Changed\n`);
      await playing.evaluate(() => {
        navigator.serviceWorker.oncontrollerchange = () => (window.replaced = true);
      });

      const next = await visit();
      assert.equal(await versionOf(next), "2");
      await untilStored(next, "2");
      await next.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await until(playing, () => window.replaced);
      await play(playing, "a1", "O");
      assert.equal(await versionOf(playing), "1");

      host.stop();
      assert.equal(await versionOf(await visit()), "2");
    });

    tests();
  });
}

const timesAsked = (page) => page.evaluate(() => window.timesAsked);

inBrowser("chromium", () => {
  it("can be installed, and asks for lasting storage", async () => {
    const page = await firstVisit();
    const session = await page.createCDPSession();
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    assert.equal(await timesAsked(page), 1);
  });

  it("opens from its copy when the host fails or breaks off", async () => {
    await firstVisit();
    for (const fault of [
      (response) => response.writeHead(503).end("Busy"),
      (response) => response.writeHead(404).end("Gone"),
      (response) => response.write("<!doctype html>", () => response.destroy()),
    ]) {
      host.intercept = (_, response) => (fault(response), true);
      assert.equal(await versionOf(await visit()), "1");
    }
  });

  it("opens from its copy when the host is slow, and stores the late answer", async () => {
    host.publish(PATH, "1", { impatient: true });
    await firstVisit();
    const held = [];
    host.intercept = (request, response) => request.url.endsWith(".html") && held.push(response);
    const page = await visit();
    host.publish(PATH, "2");
    held[0].end(host.files.get(`${PATH}index.html`));
    await untilStored(page, "2");
    assert.equal(await versionOf(page), "1");
  });

  it("shows a host's own notice, but keeps the game", async () => {
    await firstVisit();
    host.files.set(`${PATH}index.html`, "<title>Back soon</title>");
    const page = await newPage();
    await page.goto(host.origin + PATH);
    assert.equal(await page.title(), "Back soon");
    host.stop();
    assert.equal(await versionOf(await visit()), "1");
  });

  it("works on a host that redirects index.html to its folder", async () => {
    host.intercept = (request, response) =>
      request.url.endsWith("index.html") && response.writeHead(308, { Location: "./" }).end();
    await firstVisit();
    host.publish(PATH, "2");
    await untilStored(await visit(), "2");
    host.stop();
    assert.equal(await versionOf(await visit(`${PATH}index.html`)), "2");
  });

  it("leaves other copies and other pages of its origin alone", async () => {
    host.publish("/", "outer");
    host.files.set("/about.html", "<title>About</title>");
    await firstVisit("/");
    assert.equal(await versionOf(await firstVisit()), "1");
    host.publish("/", "outer 2");
    const page = await visit("/");
    await untilStored(page, "outer 2");
    await page.goto(`${host.origin}/about.html`);
    assert.equal(await page.title(), "About");
    host.stop();
    assert.equal(await versionOf(await visit("/")), "outer 2");
    assert.equal(await versionOf(await visit()), "1");
  });
});

inBrowser("firefox", () => {
  it("asks for lasting storage, which shows a prompt, only at the second visit", async () => {
    assert.equal(await timesAsked(await firstVisit()), 0);
    assert.equal(await timesAsked(await visit()), 1);
    assert.equal(await timesAsked(await visit()), 0);
  });
});
