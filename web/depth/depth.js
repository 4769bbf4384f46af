// What lies a step away from the first screen: lessons, puzzles and dialogs. Its markup, style and
// script stay inert until a view needs any of it, so that the page opens sooner.
import { embedded, runScript } from "../core/embedded.js";
import { fillInWords, showControls } from "../shell/controls.js";
import { find, findAll } from "../shell/dom.js";

/** @param {import("../core/types.js").View} view */
const isNeeded = ({ dialog, isAside, puzzle, overlay }) =>
  dialog || isAside || puzzle || overlay.lines.length > 0 || overlay.numbers.length > 0;

/**
 * @param {import("../core/types.js").Page} page
 * @param {import("../core/types.js").View} view
 */
function start(page, view) {
  for (const part of findAll(".depth")) part.outerHTML = part.textContent ?? "";
  fillInWords(page.core, find("#game"));
  showControls(view);
  runScript("live-depth", embedded("depth"));
  /** @type {import("../core/types.js").Feature[]} */
  const features = Reflect.get(globalThis, "depthFeatures");
  return features.map((feature) => feature(page));
}

/** @type {import("../core/types.js").Feature} */
export function depth(page) {
  /** @type {ReturnType<typeof start> | undefined} */
  let shows;
  return (view) => {
    if (isNeeded(view)) shows ??= start(page, view);
    for (const show of shows ?? []) show(view);
  };
}
