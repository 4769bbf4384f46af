// Chooses the page's language, and hands its translation to the core.
import { readTextPart } from "../core/parts.js";
import { fillInWords } from "../shell/controls.js";
import { find, findAll, setAttribute } from "../shell/dom.js";
import { ENGLISH, firstOffered } from "./tags.js";

/** @param {string} tag Its translation is empty for English, and undefined if it cannot be fetched. */
const translationOf = async (tag) =>
  tag === ENGLISH ? "" : readTextPart(`${tag}.txt`).catch(() => undefined);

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
 * The words of the markup, which change only with the language.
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
 * @returns {(view: import("../core/types.js").View) => boolean} Follows each view's language. It
 *   returns false while the page still waits for its first one.
 */
export function languages({ core, dispatch }) {
  let wanted = ENGLISH;
  let spoken = ENGLISH;
  let isLoading = false;
  showFixedWords(core, spoken);
  addEventListener("languagechange", () => dispatch("tick"));
  addEventListener("online", () => wanted !== spoken && changeTo(wanted));

  /** @param {string} tag If it cannot be fetched, the page goes on in the language that it has. */
  async function changeTo(tag) {
    wanted = tag;
    isLoading = true;
    const translation = await translationOf(tag);
    if (tag !== wanted) return;
    isLoading = false;
    if (translation !== undefined) {
      core.speak(translation);
      spoken = tag;
      showFixedWords(core, tag);
    }
    dispatch("tick");
  }

  return ({ language }) => {
    const tag = firstOffered([language, ...navigator.languages]);
    if (tag !== wanted) changeTo(tag);
    if (document.body.matches(".ready")) return true;
    if (isLoading) return false;
    document.body.classList.add("ready");
    dispatchEvent(new Event("playable"));
    return true;
  };
}
