// The page's size, load time and responsiveness. With an argument, only the size and the load,
// and those of the page in that file too: node bench/page.js [OTHER.html]
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch, PAGE_FILE, PAGE_URL } from "../tests/support/browsers.js";
import { Host } from "../tests/support/host.js";
import { pause, Player } from "../tests/support/player.js";
import { interleave, median, rounded } from "./figures.js";

const OTHER_URL = process.argv[2] && pathToFileURL(process.argv[2]).href;

/** From asking for the address in a new tab until a frame has drawn the live board, or all of an empty page. */
async function loadTime(browser, url, language) {
  const page = await browser.newPage();
  if (language)
    await page.evaluateOnNewDocument(
      `Object.defineProperty(navigator, "languages", { value: ["${language}"] })`,
    );
  await page.evaluateOnNewDocument((isGame) => {
    // A message posted from a frame's callback arrives as soon as that frame has been drawn.
    window.shown = new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      const check = () => {
        const complete = isGame
          ? document.querySelectorAll(".ready td button").length === 9
          : document.readyState !== "loading";
        if (complete) port2.postMessage("");
        else requestAnimationFrame(check);
      };
      requestAnimationFrame(check);
    });
  }, !url.endsWith("/empty.html"));
  await pause(300);
  await page.goto(url);
  const time = await page.evaluate(() => window.shown);
  await page.close();
  return time;
}

async function compareLoads(browser, name, rounds = 41) {
  const folder = mkdtempSync(join(tmpdir(), "ttt-"));
  const empty = join(folder, "empty.html");
  writeFileSync(empty, "<!doctype html><title>Empty</title>");
  const urls = [pathToFileURL(empty).href, PAGE_URL, OTHER_URL].filter(Boolean);
  const [bare, full, other] = await interleave(
    rounds,
    urls.map((url) => () => loadTime(browser, url)),
  );
  rmSync(folder, { recursive: true });
  console.log(
    `${name}: playable in ${rounded(full)} ms, ${rounded(full / bare, 2)} times an empty page's ${rounded(bare)} ms`,
  );
  if (other)
    console.log(`  ${rounded(full / other, 2)} times the other page's ${rounded(other)} ms`);
}

async function compareLanguages(browser) {
  const [english, german, arabic] = await interleave(
    15,
    ["en", "de", "ar"].map((language) => () => loadTime(browser, PAGE_URL, language)),
  );
  console.log(
    `Beside English, German takes ${rounded(german / english, 2)} times as long to load, and Arabic ${rounded(arabic / english, 2)}`,
  );
}

const gzippedKiB = (files) =>
  rounded(files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1024);

/** What the site's page has fetched when it becomes playable. */
async function measureFirstVisits(browser) {
  for (const [visitor, prepare] of Object.entries({
    "in English": "",
    "in German": `Object.defineProperty(navigator, "languages", { value: ["de"] })`,
    "without WebAssembly": "delete window.WebAssembly",
  })) {
    const host = new Host();
    await host.start();
    host.publish("/", "1");
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(`navigator.serviceWorker.register = () => {}; ${prepare}`);
    await page.goto(`${host.origin}/index.html`);
    await page.waitForSelector(".ready");
    const awaited = host.requests.filter((url) => /index|parts/.test(url));
    await page.close();
    host.stop();
    const size = gzippedKiB(awaited.map((url) => host.files.get(url)));
    console.log(`The site ${visitor}: playable after ${size} KiB gzipped`);
  }
  const names = readdirSync("dist/site", { recursive: true }).filter(extname);
  const size = gzippedKiB(names.map((name) => readFileSync(join("dist/site", name))));
  console.log(`The whole site: ${size} KiB gzipped`);
}

function watchResponses() {
  window.clicks = [];
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  const marks = () => document.querySelectorAll(".square[data-mark]").length;
  let before;
  addEventListener(
    "click",
    () => (before = { marks: marks(), paints: window.probe.paints, time: performance.now() }),
    true,
  );
  addEventListener("click", ({ target }) => {
    if (!target.closest("td")) return;
    const handledMs = performance.now() - before.time;
    requestAnimationFrame(() => {
      const painted =
        !document.body.matches("[data-on-canvas]") || window.probe.paints > before.paints;
      window.clicks.push({ handledMs, inNextFrame: marks() > before.marks && painted });
    });
  });
}

const emptySquare = async (player, index) =>
  (await player.labels()).filter((label) => label.includes("empty"))[index].split(",")[0];

async function measureResponses(browser) {
  const player = await Player.join(browser, {
    prepare: watchResponses,
  });
  await player.open();
  await player.chooseGame("15 × 15");
  await player.press("Player v Computer");
  await player.choose("Level", "master");
  const replies = [];
  for (let move = 0; move < 4; move++) {
    const square = await emptySquare(player, 112 - 17 * move);
    const began = performance.now();
    await player.play(square);
    await player.untilMarks(2 * move + 2);
    replies.push(performance.now() - began);
  }
  const takeLongTasks = async () =>
    (await player.page.evaluate(() => window.longTasks.splice(0))).join(", ") || "none";
  console.log(
    `15 x 15 against Master: slowest reply ${Math.round(Math.max(...replies))} ms; tasks over 50 ms: ${await takeLongTasks()}`,
  );

  await player.press("Hot seat");
  await player.chooseGame("15 × 15");
  await player.press("Start game");
  await player.inMore("Show move values");
  for (let move = 0; move < 16; move++) {
    await player.play(await emptySquare(player, move * 11));
    await pause(250);
  }
  console.log(
    `15 x 15 with move values, four moves a second: tasks over 50 ms: ${await takeLongTasks()}`,
  );
  const clicks = await player.page.evaluate(() => window.clicks);
  console.log(
    `15 x 15: ${clicks.filter((click) => click.inNextFrame).length} of ${clicks.length} clicks in the next frame, each handled in ${rounded(median(clicks.map((click) => click.handledMs)))} ms`,
  );

  await player.chooseGame("3 × 3");
  await player.inMore("Show move values");
  await player.press("Start game");
  await pause(500);
  const [paints, wakes] = [await player.probe("paints"), await player.probe("wakes")];
  await pause(5000);
  console.log(
    `5 s with the clock running: ${(await player.probe("paints")) - paints} paints, ${(await player.probe("wakes")) - wakes} wakes`,
  );
}

/** From choosing a file of so many solved puzzles until the page says that it has them. */
async function importTime(browser, count) {
  const folder = mkdtempSync(join(tmpdir(), "ttt-"));
  const lines = Array.from({ length: count }, (_, index) => {
    return `solved.${(index + 1).toString(16).padStart(12, "0")}\tgrade=1\twhen=${index + 1}\n`;
  });
  writeFileSync(join(folder, "save.txt"), `tictactoe-save\t2\n${lines.join("")}end\n`);
  const context = await browser.createBrowserContext();
  const player = await Player.join(context);
  await player.open();
  await player.press("More", "Games");
  const picker = await player.page.$("[type=file]");
  const began = performance.now();
  await picker.uploadFile(join(folder, "save.txt"));
  await player.untilText("solved puzzles");
  const time = performance.now() - began;
  await context.close();
  rmSync(folder, { recursive: true });
  return time;
}

async function compareImports(browser) {
  const [few, many] = await interleave(
    3,
    [2000, 20000].map((count) => () => importTime(browser, count)),
  );
  console.log(
    `Importing 20,000 puzzles: ${rounded(many)} ms, ${rounded(many / few)} times as long as 2,000`,
  );
}

async function withBrowser(kind, measure) {
  const browser = await launch(kind);
  try {
    // A browser is busy with itself for a while after it starts.
    await pause(3000);
    await measure(browser);
  } finally {
    await browser.close();
  }
}

const file = readFileSync(PAGE_FILE);
console.log(`The one file: ${rounded(file.length / 1024)} KiB, ${gzippedKiB([file])} KiB gzipped`);
await withBrowser({ name: "chromium" }, async (browser) => {
  await measureFirstVisits(browser);
  await compareLoads(browser, "chromium");
  await compareLanguages(browser);
  if (OTHER_URL) return;
  await measureResponses(browser);
  await compareImports(browser);
});
await withBrowser({ name: "firefox" }, (browser) => compareLoads(browser, "firefox"));
await withBrowser({ name: "chromium", wasm: false }, (browser) =>
  compareLoads(browser, "chromium without WebAssembly or a JIT", 9),
);
