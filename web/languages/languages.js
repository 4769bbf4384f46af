// Chooses the page's language, and hands its translation to the core.
import { embedded } from "../core/embedded.js";
import { deflatedText } from "../core/load.js";
import { fillInWords } from "../shell/controls.js";
import { find, findAll, setAttribute, watchChanges } from "../shell/dom.js";

const ENGLISH = "en";

export const OFFERED = embedded("language-tags").split(" ");

/** @param {string} tag */
const withoutRegion = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/**
 * The first of the wanted languages that the page has, in that form or another.
 * @param {readonly string[]} wanted
 */
function firstOffered(wanted) {
  for (const tag of wanted) {
    const found =
      OFFERED.find((own) => own.toLowerCase() === tag.toLowerCase()) ??
      OFFERED.find((own) => withoutRegion(own) === withoutRegion(tag));
    if (found) return found;
  }
  return ENGLISH;
}

/**
 * In the page's language, as the browser's region writes it. Other numbers have Western digits too.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateFormat(parts) {
  const { lang } = document.documentElement;
  const regional = navigator.languages.find((tag) => withoutRegion(tag) === withoutRegion(lang));
  const options = { ...parts, calendar: "gregory", numberingSystem: "latn" };
  try {
    // A translation that names its own script or region keeps it.
    return new Intl.DateTimeFormat(lang.includes("-") ? lang : (regional ?? lang), options);
  } catch {
    // Some systems report a tag that is not well formed.
    return new Intl.DateTimeFormat(lang, options);
  }
}

/** @param {string} tag Its text is as src/words/language.h reads it, and empty for English. */
function translationOf(tag) {
  if (tag === ENGLISH) return "";
  const [plurals, ...forms] = deflatedText(`words-${tag}`).split("\n");
  const ids = deflatedText("word-ids").split("\n");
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
 * Returns the function that has the page speak the chosen language, or else the browser's. It says
 * whether the core's words have changed.
 * @param {import("../core/types.js").Page} page
 */
export function languages({ core, dispatch }) {
  const tagChanged = watchChanges();
  let spoken = ENGLISH;
  const tick = () => dispatch("tick");
  addEventListener("languagechange", tick);

  /** @param {string} chosen */
  return (chosen) => {
    const wanted = firstOffered([chosen, ...navigator.languages]);
    // The translations come last in the file, so that they delay no one who needs none.
    const tag = document.readyState === "loading" ? ENGLISH : wanted;
    if (tag !== wanted) addEventListener("DOMContentLoaded", tick, { once: true });
    document.body.classList.toggle("ready", tag === wanted);
    if (!tagChanged(tag)) return false;
    const differs = tag !== spoken;
    if (differs) core.speak(translationOf((spoken = tag)));
    Object.assign(document.documentElement, { lang: tag, dir: core.words("language.direction") });
    setAttribute(find("meta[name=description]"), "content", core.words("page.description"));
    showName(core.words("page.name"));
    for (const root of findAll("header, #game, dialog[open]")) fillInWords(core, root);
    return differs;
  };
}
