// A seeded random player. ENDURANCE_ACTIONS sets how long it goes on.
import assert from "node:assert/strict";
import { readTranslations } from "../../../tools/translations.js";
import { seeded } from "../../support/seeded.js";

const ACTIONS = Number(process.env.ENDURANCE_ACTIONS ?? 400);
// Real input waits for the browser's frames. So a round has one action by the mouse or the keyboard,
// and then some that a script in the page makes, which are far quicker.
const ROUNDS = Math.min(Math.ceil(ACTIONS / 10), 1000);
const SCRIPTED = Math.ceil(ACTIONS / ROUNDS) - 1;
const SAMPLE_EVERY = Math.ceil(ROUNDS / 10);
const LANGUAGES = ["en", ...readTranslations().map(({ tag }) => tag)];
const ACTIVITIES = ["game", "puzzle", "review", "trial", "why", "editor"];
const CONTROLS = ":is(button, summary, label):not(.square, .export, .import, .field)";
const KEYS = [
  "Tab",
  "Enter",
  " ",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Home",
  "End",
  "1",
  "5",
  "9",
];
const TEXTS = [
  "",
  "Ann",
  "👩‍👩‍👧".repeat(30),
  "<i>שרה",
  "ttt1-3x3-3-o-b2-a1",
  "ttt1-9x9-5-x-e5-e5",
  "ttt1-4x4-3-x-a1-a2-b1-b2-c1",
];
const LOST_GAMES = [
  "#classic/ttt1-3x3-3-x-a1-c3-c1-b1-a3-a2-b2",
  "#hotseat/ttt1-15x15-5-o-h8-h7-i8-i7-j8-g6-k8-g8-l8",
];

function instrument() {
  window.listeners = 0;
  navigator.share = undefined;
  // Which controls have been pressed, by their values.
  window.addEventListener("click", ({ target }) => {
    const value = target.closest("button")?.value;
    if (value) sessionStorage.setItem(value, "");
  });
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...values) {
    if (!values[2]?.once) window.listeners++;
    return addEventListener.apply(this, values);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    window.instance = result.instance;
    return result;
  };
}

/** Scrolls to one of the usable elements, and gives its centre. Runs in the page. */
function aim(selector, share) {
  const root = document.querySelector("dialog[open]") ?? document;
  const usable = [...root.querySelectorAll(selector)].filter((element) =>
    element.checkVisibility(),
  );
  const element = usable[Math.floor(share * usable.length)];
  if (!element) return null;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return point[0] > 0 && point[0] < innerWidth && point[1] > 0 && point[1] < innerHeight
    ? point
    : null;
}

/** Makes one action for each three random numbers, and gives the places passed. Runs in the page. */
async function actByScript(rolls, controls) {
  const places = [];
  for (const [kind, which, how] of rolls) {
    const root = document.querySelector("dialog[open]") ?? document;
    const squares = `.square:not([data-mark]), dialog ${controls}`;
    const selector = kind < 0.5 ? squares : kind < 0.85 ? controls : "select";
    const usable = [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const element = usable[Math.floor(which * usable.length)];
    if (kind > 0.92 || !element) {
      window.probe.dice = which;
      window.probe.skip(how < 0.7 ? 600 : 6000);
    } else if (element.options) {
      // Cubed, so that small boards, whose games end, come up most.
      element.selectedIndex = Math.floor(how ** 3 * element.options.length);
      element.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      element.click();
    }
    const { shows, phase } = document.body.dataset;
    places.push(shows, phase, document.documentElement.lang);
    // This lets the worker's answers in.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => ((port1.onmessage = resume), port2.postMessage(0)));
    port1.close();
  }
  return places;
}

function actions(player, { next, pick }) {
  const { page } = player;
  const click = async (selector) => {
    const point = await page.evaluate(aim, selector, next());
    if (point) await page.mouse.click(...point);
  };
  const press = async () => {
    // A key on a list or a file button would open the browser's own window, and Tab can leave the page.
    await page.evaluate(() => {
      if (document.activeElement.matches("select, body, .start, summary, .export, .import"))
        (
          document.querySelector("dialog[open] h2") ??
          document.querySelector("[aria-selected=true]")
        ).focus();
    });
    await player.keys(pick(KEYS));
  };
  const type = async () => {
    await click("input[type=text], textarea");
    await page.evaluate(
      (text) => (
        document.activeElement.select?.(),
        document.execCommand("insertText", false, text)
      ),
      pick(TEXTS),
    );
  };
  // By their actions and not their names, which change with the language.
  const goThrough = async (...selectors) => {
    await player.keys("Escape");
    for (const selector of selectors) await click(selector);
  };
  const inTabOfGames = (...selectors) => goThrough("#classic-tab, #hotseat-tab", ...selectors);
  const followLink = async () => {
    const link = (await player.probe("copied")) ?? "#hotseat/ttt1-3x3-3-x-b2";
    await player.follow(next() < 0.3 ? link.slice(0, -1) : link);
  };
  const askWhy = async () => {
    await player.keys("Escape");
    await player.follow(pick(LOST_GAMES));
    await click("[data-action=review]");
    await player.until(() => document.body.dataset.phase !== "opening-review");
    await click("[data-action=show-why]");
  };
  return [
    [10, () => click(`.square:not([data-mark]), dialog ${CONTROLS}`)],
    [10, () => click(CONTROLS)],
    [12, press],
    [4, type],
    [2, () => inTabOfGames("button.more", "[data-action=play-friend]")],
    [2, () => goThrough("button.more", "[value=games]")],
    [2, () => click(".send, .copy-link")],
    [2, followLink],
    [2, askWhy],
    [2, () => inTabOfGames(".chooser", "[value=vanishing]")],
    [2, () => inTabOfGames(".chooser", "[value=ultimate]")],
    [2, () => goThrough("#puzzles-tab")],
    [2, () => goThrough("#puzzles-tab", "[value=learn]", ".courses button")],
    [2, () => player.speak(pick(LANGUAGES))],
    [2, () => player.resize({ width: pick([320, 700, 1366]), height: pick([400, 768]) })],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
}

/** Whatever came before, the computer gets to its move, and a new game or puzzle comes. */
async function assertNotStuck(player) {
  await player.keys("Escape");
  await player.until(() => document.body.dataset.phase !== "computer-to-move");
  await player.loadDice(0);
  if (await player.page.$("#puzzles-tab[aria-selected=true]")) {
    await player.page.evaluate(() => document.querySelector(".next-puzzle").click());
    await player.untilPhase("solving");
    return;
  }
  await player.page.evaluate(() => document.querySelector(".start").click());
  // The computer may have been set to start.
  await player.untilPhase("person-to-move");
  const before = await player.board();
  await player.page.evaluate(() => document.querySelector(".square:not([data-mark])").click());
  assert.notEqual(await player.board(), before);
}

async function footprint({ page }, browser) {
  const own = await page.evaluate(() => ({
    workers: window.probe.workers.size,
    listeners: window.listeners,
    coreBytes: window.instance.exports.memory.buffer.byteLength,
    elements: document.querySelectorAll("*").length,
  }));
  if (browser !== "chromium") return own;
  const session = await page.createCDPSession();
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return { ...own, heapKiB: Math.round(usedSize / 1024) };
}

export function randomPlayer(check, { name }) {
  check(
    `${ACTIONS} random actions cause no error, no stuck state and no growth`,
    { prepare: instrument },
    async (player) => {
      const random = seeded(Number(process.env.ENDURANCE_SEED ?? 20261225));
      const choices = actions(player, random);
      const samples = [];
      const reached = new Set();
      for (let done = 1; done <= ROUNDS; done++) {
        // A reload would hide a leak, so there is none in the second half.
        if (done < ROUNDS / 2 && random.below(20) === 0) await player.reload();
        else await random.pick(choices)();
        const rolls = Array.from({ length: SCRIPTED }, () => [0, 0, 0].map(random.next));
        for (const place of await player.page.evaluate(actByScript, rolls, CONTROLS))
          reached.add(place);
        assert.deepEqual(player.errors, [], `in round ${done}`);
        if (done % SAMPLE_EVERY !== 0) continue;
        await assertNotStuck(player);
        // The canvas adds its listeners when it is first shown.
        await player.page.evaluate(() => {
          const shown = document.querySelector("[aria-selected=true]");
          for (const tab of [document.querySelector("#hotseat-tab"), shown]) tab.click();
        });
        samples.push(await footprint(player, name));
        if (process.env.ENDURANCE_ACTIONS) console.log(done, JSON.stringify(samples.at(-1)));
      }
      for (const value of await player.page.evaluate(() => Object.keys(sessionStorage)))
        reached.add(value);
      // A short run is not sure to come everywhere.
      const places = ["classic", "hotseat", "puzzles", "more", "person-to-move"];
      if (ACTIONS >= 20000)
        places.push("vanishing", "ultimate", "learn", "solved", ...ACTIVITIES, ...LANGUAGES);
      for (const place of places)
        assert.ok(reached.has(place), `${place} is not among ${[...reached]}`);
      for (const { workers, listeners, coreBytes, elements } of samples) {
        assert.deepEqual([listeners, coreBytes], [samples[0].listeners, samples[0].coreBytes]);
        assert.ok(workers <= 1 && elements < 6000);
      }
      if (name === "chromium") assert.ok(samples.at(-1).heapKiB < samples[5].heapKiB + 1024);
    },
  );
}
