import assert from "node:assert/strict";
import { readTranslations } from "../../../tools/translations.js";
import { axeFindings } from "../../support/axe.js";
import { TAGS } from "../../support/languages.js";
import { BOARD, comeToRest, CONTROLS, cutTexts, outOfView } from "../../support/layout.js";
import { X_WINS } from "../../support/player.js";
import { tour } from "../../support/states.js";

const translations = new Map(readTranslations().map(({ tag, forms }) => [tag, forms]));
const wordsOf = (tag, id) => translations.get(tag).get(id)[0];

const preferring = (...tags) =>
  `Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(tags)}, configurable: true })`;

const spoken = ({ page }) => page.evaluate(() => [document.documentElement.lang, document.dir]);

/** The Latin words that are shown or read out, less names, keys and records. Runs in the page. */
function latinWords() {
  const texts = [document.title, document.querySelector("meta[name=description]").content];
  for (const element of document.querySelectorAll("body *:not([lang], textarea)")) {
    if (!(element.closest("select") ?? element).checkVisibility()) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    texts.push(element.ariaLabel, element.placeholder, element.dataset.note);
  }
  if (document.querySelector("canvas").checkVisibility())
    texts.push(...window.probe.frame.map(({ values }) => values[0]));
  return texts.join(" ").match(/\b(?!Joe|Ann|Home|End|Enter|Space|ttt)[a-z]{3,}|\{.*?\}/gi) ?? [];
}

// These hold each kind of control between them.
const STATES_FOR_AXE = ["first", "review", "mid-game", "more", "games", "boards", "daily"];

const PHONES = [
  { width: 360, height: 640, inView: [...BOARD, ...CONTROLS] },
  { width: 568, height: 280, inView: BOARD },
  { width: 320, height: 480, inView: BOARD },
];

async function faultsIn({ page }, tag, state, phone) {
  await page.evaluate(comeToRest);
  const faults = [
    ...(await page.evaluate(outOfView, phone.inView)),
    ...(await page.evaluate(cutTexts)).map((text) => `"${text}" is cut`),
  ];
  if (phone === PHONES[0] && tag.startsWith("zh"))
    faults.push(...(await page.evaluate(latinWords)));
  if (phone === PHONES[0] && ["ar", "ja"].includes(tag) && STATES_FOR_AXE.includes(state))
    faults.push(...(await axeFindings(page)));
  return faults.map((fault) => `${tag}, ${state}: ${fault} at ${phone.width}`);
}

export function languages(check) {
  check("the page follows the first of the browser's languages that it has", {}, async (player) => {
    for (const [wanted, tag] of [
      [["pt-BR", "en"], "pt"],
      [["nl", "de-CH", "fr"], "de"],
      [["en-GB", "es"], "en"],
      [["zh-TW"], "zh-Hant"],
      [["zh-Hant-HK"], "zh-Hant"],
      [["zh-SG"], "zh-Hans"],
      [["ar-EG"], "ar"],
      [["sw", "est"], "en"],
      [[], "en"],
    ]) {
      await player.page.evaluateOnNewDocument(preferring(...wanted));
      await player.reload();
      assert.deepEqual(await spoken(player), [tag, tag === "ar" ? "rtl" : "ltr"]);
      if (tag !== "en") assert.ok((await player.page.title()).endsWith(wordsOf(tag, "page.title")));
    }
  });

  check(
    "a chosen language applies at once, keeps the game, and is remembered",
    {},
    async (player) => {
      await player.play(X_WINS);
      const link = await player.copyLink();
      const games = async () =>
        Object.entries(await player.stored()).filter(([key]) => key.includes(".game."));
      const before = await games();
      await player.press("More");
      await player.choose("Language", "ru");
      assert.equal(await player.text("dialog[open] h2"), wordsOf("ru", "control.more"));
      await player.press(wordsOf("ru", "control.copy-link"));
      await player.untilText(wordsOf("ru", "notice.local-link-copied"));
      assert.equal(await player.probe("copied"), link);
      await player.reload();
      assert.equal(await player.status(), wordsOf("ru", "result.wins").replace("{player}", "X"));
      assert.deepEqual([await player.board(), await games()], ["XXX/OO./...", before]);
      await player.speak("");
      assert.equal(await player.status(), "X wins!");
    },
  );

  check(
    "a link that opens the page is announced in its reader's language",
    { prepare: preferring("de"), at: "#classic/ttt1-3x3-3-x-b2" },
    async (player) => {
      assert.ok((await player.text(".announcer")).startsWith(wordsOf("de", "news.game-opened")));
    },
  );

  check("a refused link's cause can be read in another language", {}, async (player) => {
    await player.follow("classic/ttt1-3x3-3-x-b2-b2");
    await player.press("More");
    await player.choose("Language", "es");
    assert.ok(
      (await player.notice()).startsWith(wordsOf("es", "notice.cannot-open").split("{")[0]),
    );
  });

  check(
    "what starts after the first screen speaks the language too",
    { prepare: preferring("zh"), at: "#puzzles" },
    async (player) => {
      await player.untilPhase("solving");
      assert.equal(
        await player.text("[data-action=daily-puzzle]"),
        wordsOf("zh-Hans", "control.daily-puzzle"),
      );
      assert.deepEqual(await player.page.evaluate(latinWords), []);
    },
  );

  check("digits and moves are taken as other keyboards type them", {}, async (player) => {
    await player.page.evaluate(() =>
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "(", code: "Digit5" })),
    );
    assert.equal(await player.board(), ".../.X./...");
    await player.paste("ａ１　ｂ２");
    assert.equal(await player.board(), "X../.O./...");
  });

  check("dates are in the page's language", { at: "#puzzles" }, async (player) => {
    await player.skipTo("2027-01-04T12:00");
    await player.press("Today's puzzle");
    await player.speak("fr");
    assert.equal(await player.text("time"), "lun. 4 janv.");
  });

  check(
    "in Arabic the page is mirrored, but not the board or the arrow keys",
    { prepare: preferring("ar") },
    async (player) => {
      const left = async (selector) => (await player.box(selector)).left;
      assert.ok((await left("#classic-tab")) > (await left("#hotseat-tab")));
      assert.ok((await left(".board")) > (await left(".tools")));
      assert.ok((await left("td:nth-child(1)")) < (await left("td:nth-child(2)")));
      await player.page.focus(".square");
      await player.keys("ArrowRight", "Enter");
      assert.equal(await player.board(), ".X./.../...");
      assert.match(await player.focused(), /^\u2068b1\u2069/);
      await player.page.focus("#classic-tab");
      await player.keys("ArrowLeft");
      assert.equal(await player.tab(), wordsOf("ar", "tab.hot-seat"));
    },
  );

  for (const tab of ["classic", "hotseat", "puzzles"]) {
    check(
      `${tab}: every state is translated, and fits a phone, in every language`,
      {},
      async (player) => {
        const faults = [];
        for await (const state of tour(player, tab)) {
          for (const phone of PHONES) {
            await player.resize({ width: phone.width, height: phone.height });
            for (const tag of TAGS) {
              await player.speak(tag);
              faults.push(...(await faultsIn(player, tag, state, phone)));
            }
          }
          // From here on, Hot seat has the words of Classic.
          if (tab === "hotseat" && state === "review") break;
          await player.speak("en");
          await player.resize({ width: 1366, height: 768 });
        }
        assert.deepEqual(faults, []);
      },
    );
  }
}
