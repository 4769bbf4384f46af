// A seeded random player. ENDURANCE_ACTIONS sets how long it goes on.
import assert from "node:assert/strict";
import { readTranslations } from "../../../tools/translations.js";
import { seeded } from "../../support/seeded.js";

const ACTIONS = Number(process.env.ENDURANCE_ACTIONS ?? 150);
const SAMPLE_EVERY = Math.ceil(ACTIONS / 10);
const LANGUAGES = ["en", ...readTranslations().map(({ tag }) => tag)];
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

function instrument() {
  window.listeners = 0;
  navigator.share = undefined;
  window.addEventListener(
    "click",
    ({ target }) => (window.probe.lastClicked = target.closest("button")?.value),
  );
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...values) {
    if (!values[2]?.once) window.listeners++;
    return addEventListener.apply(this, values);
  };
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (...values) {
    return (window.instance = new Instance(...values));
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

function chooseOption(listShare, optionShare) {
  const root = document.querySelector("dialog[open]") ?? document;
  const lists = [...root.querySelectorAll("select")].filter((list) => list.checkVisibility());
  const list = lists[Math.floor(listShare * lists.length)];
  if (!list) return;
  const options = [...list.options].filter((option) => !option.disabled);
  // Cubed, so that small boards, whose games end, come up most.
  list.value = options[Math.floor(optionShare ** 3 * options.length)].value;
  list.dispatchEvent(new Event("change", { bubbles: true }));
}

const places = () => [
  document.body.dataset.phase,
  document.querySelector("[aria-selected=true]").value,
  document.querySelector("dialog[open]")?.dataset.name,
  window.probe.lastClicked,
  document.documentElement.lang,
];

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
  return [
    [36, () => click(`.square:not([data-mark]), dialog ${CONTROLS}`)],
    [2, () => inTabOfGames("button.more", "[data-action=play-friend]")],
    [3, () => goThrough("button.more", "[value=games]")],
    [3, () => click(".send, .copy-link")],
    [2, followLink],
    [2, () => inTabOfGames(".chooser", "[value=vanishing]")],
    [2, () => inTabOfGames(".chooser", "[value=ultimate]")],
    [2, () => goThrough("#puzzles-tab")],
    [2, () => player.speak(pick(LANGUAGES))],
    [24, () => click(CONTROLS)],
    [12, press],
    [4, type],
    [4, () => page.evaluate(chooseOption, next(), next())],
    [9, async () => (await player.loadDice(next()), player.skip(pick([600, 600, 6000])))],
    [3, () => player.resize({ width: pick([320, 700, 1366]), height: pick([400, 768]) })],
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
      for (let done = 1; done <= ACTIONS; done++) {
        // A reload would hide a leak, so there is none in the second half.
        if (done < ACTIONS / 2 && random.below(50) === 0) await player.reload();
        else await random.pick(choices)();
        assert.deepEqual(player.errors, [], `at action ${done}`);
        for (const place of await player.page.evaluate(places)) reached.add(place);
        if (done % SAMPLE_EVERY !== 0) continue;
        await assertNotStuck(player);
        // The canvas adds its listeners when it is first shown.
        await player.page.evaluate(() => {
          const shown = document.querySelector("[aria-selected=true]");
          for (const tab of [document.querySelector("#hotseat-tab"), shown]) tab.click();
        });
        samples.push(await footprint(player, name));
      }
      if (process.env.ENDURANCE_ACTIONS) console.table(samples);
      const languages = process.env.ENDURANCE_ACTIONS ? LANGUAGES : [];
      for (const place of ["more", "games", "vanishing", "ultimate", "puzzles", ...languages])
        assert.ok(reached.has(place), `${place} is not among ${[...reached]}`);
      for (const { workers, listeners, coreBytes, elements } of samples) {
        assert.deepEqual([listeners, coreBytes], [samples[0].listeners, samples[0].coreBytes]);
        assert.ok(workers <= 1 && elements < 6000);
      }
      if (name === "chromium") assert.ok(samples.at(-1).heapKiB < samples[5].heapKiB + 1024);
    },
  );
}
