// Drives the page as a person would: by visible names, with real clicks and keys.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { launch, PAGE_FILE, PAGE_URL } from "./browsers.js";
import { Host } from "./host.js";
import { installProbe } from "./probe.js";

export const EMPTY = ".../.../...";
export const X_WINS = "a1 a2 b1 b2 c1";
export const DOUBLE_WIN = "b1 b2 c1 c2 a2 b3 a3 c3 a1";
export const TIE = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

export const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };

export class Player {
  errors = [];

  static async join(context, { viewport, prepare } = {}) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    page.setDefaultTimeout(20000);
    page.on("pageerror", (error) => player.errors.push(error.message));
    await player.resize({ width: 1366, height: 768, ...viewport });
    await page.evaluateOnNewDocument(installProbe);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    return player;
  }

  async resize(viewport) {
    try {
      await this.page.setViewport(viewport);
    } catch (error) {
      // Firefox 140 takes the size, but lacks the command that the driver sends along with it.
      if (!error.message.includes("setScreenOrientationOverride")) throw error;
      await this.until(
        (width, height) => innerWidth === width && innerHeight === height,
        viewport.width,
        viewport.height,
      );
    }
  }

  async open(fragment = "", url = PAGE_URL) {
    await this.page.goto(url + fragment);
    await this.until(() => document.body.matches(".ready"));
  }

  async reload() {
    await this.page.reload();
    await this.until(() => document.body.matches(".ready"));
  }

  /** Polls from outside, so that waiting adds no timer or frame to the page. */
  async until(condition, ...values) {
    for (const deadline = Date.now() + 30000; Date.now() < deadline; await pause(15)) {
      if (await this.page.evaluate(condition, ...values)) return;
    }
    assert.fail(`Never true: ${condition} ${values}. The page reads: ${await this.texts("#game")}`);
  }

  untilText(part, selector = "body") {
    return this.until((s, p) => document.querySelector(s)?.innerText.includes(p), selector, part);
  }

  untilPhase(...phases) {
    return this.until((wanted) => wanted.includes(document.body.dataset.phase), phases);
  }

  /** While time stands still, lets just enough pass for the computer to answer a puzzle's move. */
  async untilAnswered() {
    await this.until(() => (window.probe.skip(100), document.body.dataset.phase !== "defending"));
  }

  untilMarks(count) {
    const selector = ".square[data-mark]";
    return this.until((s, n) => document.querySelectorAll(s).length === n, selector, count);
  }

  /** The visible button, summary or labelled field with this name, in the open dialog if any. */
  #find(name) {
    return this.page.evaluateHandle((wanted) => {
      const nameOf = (element) =>
        element.getAttribute("aria-label") ??
        (element.querySelector("strong, [data-words]") ?? element).textContent.trim();
      const root = document.querySelector("dialog[open]") ?? document;
      const found = [...root.querySelectorAll("button, label, summary, select")].find(
        (element) => nameOf(element) === wanted && element.checkVisibility(),
      );
      return found?.control ?? found;
    }, name);
  }

  async offers(name) {
    return Boolean((await this.#find(name)).asElement());
  }

  async control(name) {
    const handle = await this.#find(name);
    assert.ok(handle.asElement(), `No control named ${name}`);
    return handle;
  }

  /** Two clicks or touches on one spot, which the page sees 150 ms apart. */
  async doubleTap([x, y], { touch = false } = {}) {
    const tap = () => (touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await tap();
    await this.page.evaluate(() => (window.probe.nextTapAfter = 150));
    await tap();
  }

  async centreOfControl(name) {
    return (await this.control(name)).evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  async press(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.centreOfControl(name)));
  }

  /** Presses something behind More, and closes that again if it is still open. */
  async inMore(...names) {
    await this.press("More", ...names);
    if (await this.page.$("dialog[data-name=more][open]")) await this.keys("Escape");
  }

  async chooseGame(title) {
    await this.press("Choose the game", title);
  }

  /** Opens a link, or just its fragment, in the page as it stands. */
  async follow(link) {
    await this.page.evaluate(
      (hash) =>
        new Promise((followed) => {
          addEventListener("hashchange", () => followed(), { once: true });
          location.hash = hash;
        }),
      link.split("#").at(-1),
    );
  }

  async copyLink() {
    await this.press("More", "Copy link");
    await this.untilText("Link copied");
    return this.probe("copied");
  }

  tab() {
    return this.text("[role=tab][aria-selected=true]");
  }

  /** The lesson or prompt by the board. */
  async prompt() {
    return (await this.texts(".lesson, .prompt")).join("");
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Stops the page's clock, so that no countdown ends a state while it is examined. */
  stopTime() {
    return this.page.evaluate(() => window.probe.stopTime());
  }

  async paste(text) {
    await this.press("More", "Open game");
    await this.fill("Link or game record", text);
    await this.keys("Enter");
  }

  notice() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll(".notice")].map((notice) => notice.textContent).join(""),
    );
  }

  /** The titles in the list of games, and the rows of the score. */
  async games() {
    await this.press("More", "Games");
    const found = {
      titles: await this.texts(".games strong"),
      score: await this.texts(".score tbody tr"),
    };
    await this.keys("Escape");
    return found;
  }

  async property(name, property) {
    return (await this.control(name)).evaluate((element, key) => element[key], property);
  }

  async fill(name, text) {
    const field = await this.control(name);
    await field.evaluate((element) => (element.focus(), element.select()));
    // Inserted whole, as a paste or an input method does.
    await this.page.evaluate(
      (value) => document.execCommand(value ? "insertText" : "delete", false, value),
      text,
    );
  }

  async choose(name, value) {
    await (await this.control(name)).select(String(value));
  }

  /** Chooses each language, or "" for the browser's, by a list of its own, and so leaves More alone. */
  async speak(...tags) {
    await this.page.evaluate((values) => {
      for (const value of values) {
        const list = document.body.appendChild(document.createElement("select"));
        list.dataset.action = "language";
        list.add(new Option("", value));
        list.dispatchEvent(new Event("change", { bubbles: true }));
        list.remove();
      }
    }, tags);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  centre(square) {
    return this.page.evaluate((selector) => {
      const button = document.querySelector(selector);
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, `button[aria-label^="${square},"]`);
  }

  async play(moves) {
    for (const square of moves.split(" "))
      await this.page.mouse.click(...(await this.centre(square)));
  }

  text(selector) {
    return this.page.evaluate(
      (s) => document.querySelector(s)?.textContent.replace(/\s+/g, " ").trim(),
      selector,
    );
  }

  texts(selector) {
    return this.page.evaluate(
      (s) =>
        [...document.querySelectorAll(s)].map((element) =>
          element.innerText.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  status() {
    return this.text("[role=status]");
  }

  clock() {
    return this.text("[role=timer]");
  }

  /** The cells' own text, as rows such as "XO./.X./...". */
  board() {
    return this.page.evaluate(
      (s) =>
        [...document.querySelector(s).rows]
          .map((row) => [...row.cells].map((cell) => cell.textContent || ".").join(""))
          .join("/"),
      ".board table",
    );
  }

  labels() {
    return this.page.evaluate(
      (s) => [...document.querySelectorAll(s)].map((button) => button.ariaLabel),
      ".board button",
    );
  }

  focused() {
    return this.page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim(),
    );
  }

  box(selector) {
    return this.page.evaluate(
      (s) => document.querySelector(s).getBoundingClientRect().toJSON(),
      selector,
    );
  }

  loadDice(value) {
    return this.page.evaluate(
      (dice) => void Object.assign(window.probe, { dice, rolls: 0 }),
      value,
    );
  }

  probe(key) {
    return this.page.evaluate((name) => window.probe[name], key);
  }

  skip(duration) {
    return this.page.evaluate((ms) => window.probe.skip(ms), duration);
  }

  /** @param {string} time Local, as in "2027-01-04T12:00". */
  skipTo(time) {
    return this.page.evaluate((when) => window.probe.skip(Date.parse(when) - Date.now()), time);
  }

  /** The canvas calls of the latest frame once drawing has come to rest, in CSS pixels. */
  async drawn(call) {
    const frame = await this.page.evaluate(async () => {
      const nextFrame = () => new Promise(requestAnimationFrame);
      for (let paints; paints !== window.probe.paints; await nextFrame()) {
        paints = window.probe.paints;
        await nextFrame();
      }
      return window.probe.frame;
    });
    return frame.filter((entry) => entry.call === call);
  }

  async caption() {
    return (await this.drawn("fillText"))[0].values[0];
  }
}

export const pause = (duration) => new Promise((done) => setTimeout(done, duration));

/** Serves the page, and frame.html with it in a sandbox, while the test runs, and gives its address. */
async function hostPage(t) {
  const host = new Host();
  host.files.set("/game/index.html", readFileSync(PAGE_FILE));
  host.files.set(
    "/game/frame.html",
    `<iframe sandbox="allow-scripts" src="./" width="900" height="700"></iframe>`,
  );
  await host.start();
  t.after(() => host.stop());
  return `${host.origin}/game/`;
}

/**
 * Runs the suites in one browser. Each gets `check(title, options, body)`, whose body has a fresh
 * page with empty storage, and fails on any error or policy violation there. The body's second
 * argument opens more: `newWindow` on the same storage, and `newDevice` on storage of its own.
 */
export function inBrowser(kind, suites) {
  describe(`${kind.name}${kind.wasm === false ? " without WebAssembly" : ""}`, () => {
    let browser;
    before(async () => (browser = await launch(kind)));
    after(() => browser?.close());

    function check(title, options, body) {
      if (options.only && options.only !== kind.name) return;
      it(title, async (t) => {
        const players = [];
        const url = options.hosted ? await hostPage(t) : PAGE_URL;
        async function join(context, at) {
          const player = await Player.join(context, options);
          players.push(player);
          await player.open(at, url);
          return player;
        }
        async function newDevice(at) {
          const context = await browser.createBrowserContext(options.context);
          t.after(() => context.close());
          return join(context, at);
        }
        const first = await newDevice(options.at);
        const context = first.page.browserContext();
        await body(first, { newDevice, newWindow: (at) => join(context, at), url, t });
        for (const player of players) {
          assert.deepEqual(player.errors, []);
          if (!player.page.isClosed())
            assert.deepEqual((await player.probe("violations")) ?? [], []);
        }
      });
    }
    for (const suite of suites) suite(check, kind);
  });
}
