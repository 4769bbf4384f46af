// Joins the markup to the core, by these attributes:
//   data-action   the action that a control asks for, with its value as the argument
//   data-needs    shown only while those actions apply
//   data-unless   hidden while that action applies
//   data-activity shown only while that activity is on top
//   data-tool     shown only while the activity asks for that tool
//   data-words, data-label, data-placeholder   the catalogue's id for its text, name or placeholder
// A button whose action does not apply is disabled. See also data-once in double-tap.js, and
// data-on-board in attention.js.
import { findAll, setAttribute, setShown, setText } from "./dom.js";

/**
 * @param {import("../core/bridge.js").Core} core
 * @param {HTMLElement} root
 */
export function fillInWords(core, root) {
  for (const element of findAll("[data-words], [data-label], [data-placeholder]", root)) {
    const { words, label, placeholder } = element.dataset;
    if (words) setText(element, core.words(words));
    if (label) setAttribute(element, "aria-label", core.words(label));
    if (placeholder) setAttribute(element, "placeholder", core.words(placeholder));
  }
}

/** @param {import("../core/types.js").View} view */
function showControls({ activity, phase, isAside, tools, can }) {
  setAttribute(document.body, "data-shows", activity);
  setAttribute(document.body, "data-phase", phase);
  document.body.toggleAttribute("data-aside", isAside);
  for (const element of findAll("[data-needs], [data-unless], [data-activity], [data-tool]")) {
    const { needs, unless = "", activity: owner = activity, tool } = element.dataset;
    const applies = !needs || needs.split(" ").every((action) => can[action]);
    setShown(element, applies && !can[unless] && owner === activity && (!tool || tools[tool]));
  }
  // Unlike `disabled`, this keeps the focus, so that a repeated key press does no harm.
  for (const button of findAll("button[data-action]"))
    setAttribute(button, "aria-disabled", !can[button.dataset.action ?? ""] || null);
}

/** @type {import("../core/types.js").Feature} */
export function controls({ dispatch }) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button && button.dataset.action) dispatch(button.dataset.action, button.value);
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const argument = target.type === "checkbox" ? target.checked : target.value;
    if (target.dataset.action && target.type !== "text") dispatch(target.dataset.action, argument);
  });

  return showControls;
}
