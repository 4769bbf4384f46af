// Visits the site on a local host, which is then changed, broken or stopped.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

async function visit(path = PATH, prepare = "") {
  const page = await newPage();
  if (prepare) await page.evaluateOnNewDocument(prepare);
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
    async (wanted) => (await (await caches.match("index.html"))?.text())?.includes(wanted),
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

const IN_GERMAN = `Object.defineProperty(navigator, "languages", { value: ["de"] });`;
const WITHOUT_WASM = "delete window.WebAssembly;";
const WITHOUT_WORKER = "navigator.serviceWorker.register = async () => {};";
const WON = `${PATH}#classic/ttt1-3x3-3-x-a1-a2-b1-b2-c1`;

const untilShown = (page, words) =>
  until(page, (wanted) => document.body.innerText.includes(wanted), words);

const chooseLanguage = (page, tag) => page.select("[data-action=language]", tag);

const withoutHash = (url) => url.replace(/.*\/|\.[\da-f]{12,}/g, "");
const partsAskedFor = () =>
  host.requests
    .splice(0)
    .filter((url) => url.includes("/parts/"))
    .map(withoutHash);

const failParts = () => {
  host.intercept = (request, response) =>
    request.url.includes("/parts/") &&
    response.writeHead(200, { "Cache-Control": "max-age=3600" }).end("<title>Not found</title>");
};

/** Release 1.1.0's own worker, and a stand-in for its page, which was one file. */
function publish110() {
  const worker = readFileSync("tests/site/service-worker-1.1.0.txt", "utf8");
  host.files.set(`${PATH}service-worker.js`, `setTimeout = () => {};\n${worker}`);
  host.files.set(
    `${PATH}index.html`,
    `<meta name="version" content="1.1.0"><body class="ready">
     <script>navigator.serviceWorker.register("service-worker.js")</script>`,
  );
}

/** Waits until the newest worker has taken over, or has failed to install. */
const updateWorker = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((changed) => (worker.onstatechange = changed));
  });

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

    it("opens a link whose # has become %23, with the host gone", async () => {
      await firstVisit();
      host.stop();
      for (const rest of ["", "index.html"])
        await square(await visit(`${PATH}${rest}%23classic/ttt1-3x3-3-x-b2`), "b2, X");
    });

    it(
      "opens without the final slash, with the host gone",
      { skip: name === "firefox" },
      async () => {
        const bare = PATH.slice(0, -1);
        host.intercept = ({ url }, response) =>
          url === bare && response.writeHead(301, { Location: PATH }).end();
        const first = await firstVisit();
        await until(
          first,
          (url) => performance.getEntriesByName(url).length > 0,
          host.origin + bare,
        );
        host.stop();
        assert.equal(await versionOf(await visit(bare)), "1");
      },
    );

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
      await chooseLanguage(playing, "de");
      await playing.evaluate((link) => (location.href = link), WON);
      await untilShown(playing, "X gewinnt 1");

      host.stop();
      await untilShown(await visit(WON), "X gewinnt 2");
    });

    it("has every language and the JavaScript core with the host gone", async () => {
      const first = await firstVisit(WON);
      host.stop();
      await untilShown(await visit(WON, IN_GERMAN + WITHOUT_WASM), "X gewinnt 1");
      await chooseLanguage(first, "de");
      await untilShown(first, "X gewinnt 1");
    });

    it("takes over from an installed 1.1.0, which stays whole until then", async () => {
      publish110();
      await firstVisit();
      host.publish(PATH, "2");
      failParts();
      const early = await newPage();
      await early.goto(host.origin + PATH);
      await updateWorker(early);
      host.intercept = (_, response) => response.writeHead(503).end();
      assert.equal(await versionOf(await visit()), "1.1.0");

      host.intercept = () => false;
      host.publish(PATH, "3");
      await updateWorker(early);
      host.stop();
      const page = await visit(WON, IN_GERMAN);
      await untilShown(page, "X gewinnt 3");
      assert.equal((await page.evaluate(() => caches.keys())).length, 1);
      // Firefox reports the parts that it refused.
      errors = errors.filter((message) => !message.includes("integrity"));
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

  it("fetches only the parts that it needs, before it is playable", async () => {
    for (const [prepare, parts] of [
      [WITHOUT_WASM, ["core.js"]],
      [IN_GERMAN, ["core.wasm", "de.txt"]],
    ]) {
      await visit(PATH, WITHOUT_WORKER + prepare);
      assert.deepEqual(partsAskedFor(), parts);
    }
  });

  it("says so if the core does not arrive, and a reload then mends it", async () => {
    failParts();
    const page = await newPage();
    await page.goto(host.origin + PATH);
    await untilShown(page, "The game could not be loaded");
    host.intercept = () => false;
    await page.reload();
    await untilShown(page, "turn");
  });

  it("plays in English if its language does not arrive, until it is back online", async () => {
    host.intercept = (request, response) => request.url.includes("/de.") && response.destroy();
    const page = await visit(WON, WITHOUT_WORKER + IN_GERMAN);
    await untilShown(page, "X wins!");
    host.intercept = () => false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await untilShown(page, "X gewinnt 1");
  });

  it("keeps to its stored version while the host lacks a part of the new one", async () => {
    await firstVisit();
    host.publish(PATH, "2");
    failParts();
    await untilShown(await visit(WON, IN_GERMAN), "X gewinnt 1");
    host.intercept = () => false;
    await untilShown(await visit(WON, IN_GERMAN), "X gewinnt 2");
  });

  it("downloads only the parts that changed, and keeps those of two versions", async () => {
    const page = await firstVisit();
    partsAskedFor();
    for (const version of ["2", "3", "4"]) {
      host.publish(PATH, version);
      await untilStored(await visit(), version);
      assert.deepEqual(partsAskedFor(), ["de.txt"]);
    }
    const stored = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    assert.equal(stored.filter((url) => url.includes("/de.")).length, 2);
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
