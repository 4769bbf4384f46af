// Chooses the page's language, and hands its translation to the core.
import { embeddedBytes, restOfPage } from "../core/embedded.js";
import { fillInWords } from "../shell/controls.js";
import { find, findAll, setAttribute } from "../shell/dom.js";
import { ENGLISH, firstOffered } from "./tags.js";

/** @param {string} id */
const linesOf = async (id) => new TextDecoder().decode(await embeddedBytes(id)).split("\n");

/** @param {string} tag Its text is as src/words/language.h reads it, and empty for English. */
async function translationOf(tag) {
  if (tag === ENGLISH) return "";
  await restOfPage();
  const [plurals, ...forms] = await linesOf(`words-${tag}`);
  const ids = await linesOf("word-ids");
  return [plurals, ...forms.flatMap((line, i) => (line ? `${ids[i]}\t${line}` : []))].join("\n");
}

/** @param {string} name "tic·tac·toe", whose dots take the marks' colours. */
function showName(name) {
  find("h1").replaceChildren(
    ...name.split(/(\u00b7)/).map((part, index) => {
      const span = Object.assign(document.createElement("span"), { textContent: part });
      setAttribute(span, "data-mark", index % 2 ? ["x", "o"][(index >> 1) % 2] : null);
      return span;
    }),
  );
}

/**
 * The words that no view carries.
 * @param {import("../core/bridge.js").Core} core
 * @param {string} tag
 */
function showFixedWords(core, tag) {
  Object.assign(document.documentElement, { lang: tag, dir: core.words("language.direction") });
  setAttribute(find("meta[name=description]"), "content", core.words("page.description"));
  showName(core.words("page.name"));
  for (const root of findAll("header, #game, dialog[open]")) fillInWords(core, root);
}

/**
 * @param {import("../core/types.js").Page} page
 * @returns {(view: import("../core/types.js").View) => boolean} Follows each view's language, and
 *   says whether the first one that was wanted has arrived.
 */
export function languages({ core, dispatch }) {
  let wanted = ENGLISH;
  let spoken = ENGLISH;
  let hasArrived = false;
  showFixedWords(core, spoken);
  addEventListener("languagechange", () => dispatch("tick"));

  /** @param {string} tag */
  async function changeTo(tag) {
    wanted = tag;
    const translation = await translationOf(tag);
    if (tag !== wanted) return;
    core.speak(translation);
    spoken = tag;
    showFixedWords(core, tag);
    dispatch("tick");
  }

  return ({ options }) => {
    const tag = firstOffered([options.language, ...navigator.languages]);
    if (tag !== wanted) changeTo(tag);
    hasArrived ||= tag === spoken;
    document.body.classList.toggle("ready", hasArrived);
    return hasArrived;
  };
}
